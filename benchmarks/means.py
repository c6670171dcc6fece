"""A pay table against `table best`, and each table with --explain against the same without."""

import json
import sys
from collections.abc import Iterator

from benchmarks.measure import Measured, Work, measure
from benchmarks.ours import run

_TEN_HANDS = (
    "pay(800 if royal_flush, 50 if straight_flush, 25 if quads, 9 if full_house, 6 if flush, "
    "4 if straight, 3 if trips, 2 if two_pair, 1 if pair, -1 if high_card)"
)
TABLES = {
    "A pay table of ten poker hands": (_TEN_HANDS,),
    "Holding two jacks": (
        "pay(25 if quads, 9 if full_house, 3 if trips, 2 if two_pair, 1 if pair)",
        *("--known", "JS JH", "--dead", "2C 5D 9C"),
    ),
    "Chuck-a-luck": ("pay(count(6) if has(6), else -1)", "--deck", "3d6"),
    "Faces seen in ten rolls": ("ranks", "--deck", "10d6"),
    "High-card points": ("points(A=4, K=3, Q=2, J=1)", "--hand", "13"),
    "Cards to the first ace": ("until(has(ace))",),
}


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """Whole commands, by all three methods and by the derived one alone."""
    for flags in ((), ("--method", "derive")):
        how = ", derived alone" if flags else ""
        best, pays = (measure("means.command", table, *flags) for table in ("best", _TEN_HANDS))
        yield f"A pay table of ten poker hands{how}", "`table best`", best, pays
        for work, table in TABLES.items():
            plain = measure("means.command", *table, *flags)
            explained = measure("means.command", *table, *flags, "--explain")
            if plain.answer != explained.answer:
                sys.exit(f"{work}: the mean is {explained.answer}, not {plain.answer}")
            yield f"{work}{how}, `--explain`", "without it", plain, explained


def command(*arguments: str) -> Work:
    return lambda: json.loads(run("table", *arguments, "--json"))["mean"]
