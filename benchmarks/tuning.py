"""A sweep against one answer, and a deck of many names against one of few."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Measured, Work, measure
from benchmarks.ours import run

_LANDS = ("count(land) >= 3", "--deck", "24 land, 36 other", "--method", "derive")
_TAGS = {"land": 37, "ramp": 10, "spell": 53}
_ABOUT_TAGS = "count(land) in 2..4 and has(ramp)"


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """Whole commands, with start-up. The last point of a sweep is the one answer."""
    one = measure("tuning.command", *_LANDS, "--hand", "12")
    swept = measure("tuning.command", *_LANDS, "--hand", "7..12", "--vary", "land=16..24")
    yield _same("A derived sweep of 9 counts by 6 sizes", "one answer", one, swept)
    with TemporaryDirectory() as folder:
        few, many = Path(folder, "few.csv"), Path(folder, "many.csv")
        header = "name,count,tags\n"
        few.write_text(header + "".join(f"Any {t},{n},{t}\n" for t, n in _TAGS.items()))
        many.write_text(
            header + "".join(f"{t} {k},1,{t}\n" for t, n in _TAGS.items() for k in range(n))
        )
        for method in ("derive", "all"):
            flags = ("--hand", "7", "--method", method, "--deck")
            runs = (measure("tuning.command", _ABOUT_TAGS, *flags, str(d)) for d in (few, many))
            yield _same(f"100 cards with 100 names, `{method}`", "3 names", *runs)


def _same(work: str, peer: str, *runs: Measured) -> tuple[str, str, Measured, Measured]:
    theirs, ours = runs
    if theirs.answer != ours.answer:
        sys.exit(f"{work} gives {ours.answer}, and {peer} gives {theirs.answer}")
    return work, peer, theirs, ours


def command(*arguments: str) -> Work:
    def work() -> object:
        answer = json.loads(run("count", *arguments, "--json"))
        return answer.get("rows", [answer])[-1]["probability"]

    return work
