"""Reading a report file, and finding all of its mistakes before anything is counted."""

import re
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from generator.counting.plan import DEFAULT_SEED, Plan
from generator.errors import BadInput
from generator.files import read_text
from generator.report.chapters import read_chapters
from generator.report.faults import Faults, name_of, places
from generator.report.games import Games
from generator.report.pages import read_page
from generator.report.problems.read import ProblemReader
from generator.report.problems.stories import doubts_about
from generator.report.quotes import Named, Quotable
from generator.report.report import References, Report
from generator.report.schema import FORMAT, PageKeys, QuestionKeys, ReportKeys, TableKeys, validated
from generator.report.showdowns import showdown_section

MOST_SECTIONS = 500  # questions, tables, showdowns and pages together
_MOST_REPEATS = 250  # seeds in a row with no new version, before we say that there is none


def read_report(path: Path, scan: Callable[[str], References], seed: int | None = None) -> Report:
    """`scan` finds what a page's Markdown refers to. `seed` takes the place of the report's own."""
    return next(read_versions(path, scan, seed, DEFAULT_SEED))


def read_versions(
    path: Path, scan: Callable[[str], References], seed: int | None, unseeded: int
) -> Iterator[Report]:
    """Yield what `read_report` gives, and then each version that later seeds give, once each.

    The first seed is `seed`, or else the report's own, or else `unseeded`.
    """
    faults = Faults(path)
    top = _read_top(path, faults)
    if (sections := len(top.question + top.table + top.showdown + top.page)) > MOST_SECTIONS:
        limit = f"The limit is {MOST_SECTIONS}: split the report."
        raise BadInput(f"{path}: {sections:,} questions, tables, showdowns and pages. {limit}")
    own_seed = unseeded if top.seed is None else top.seed
    plan = Plan(seed=own_seed if seed is None else seed, trials=top.trials)
    games, scan = Games(path.parent, top, faults), cache(scan)
    listed, pickers = [], []
    for kind, place, keys in _in_order(path, top):
        reader = ProblemReader(
            QuestionKeys if kind == "question" else TableKeys, place, games, scan, top.setting
        )
        problem = None
        if picker := reader.versions(keys):
            pickers.append(picker)
            with faults.noting(place):
                problem = picker(plan.seed)
        listed.append((kind, Named(name_of(keys), problem)))
    showdowns = [showdown_section(keys, at, games) for at, keys in places("showdown", top.showdown)]
    pages = []
    for place, keys in places("page", top.page):
        with faults.noting(place):
            if page := faults.keys(PageKeys, keys, place):
                pages.append(read_page(path.parent, page, scan, Quotable.of(listed)))
    chapters = read_chapters(top, [named for _, named in listed], faults)
    if not (sections or faults):
        kinds = "a [[question]], a [[table]], a [[showdown]] or a [[page]]"
        faults.note("", f"The report is empty. Add {kinds}.")
    elif top.practice and not faults and not any(p and p.is_set for _, (_, p) in listed):
        faults.note("", "There is nothing to practise. Add a [[question]], or remove practice.")
    faults.refuse()
    report = Report(
        top.title,
        top.description,
        plan,
        pages=tuple(pages),
        source=str(path),
        showdowns=tuple(filter(None, showdowns)),
        practice=top.practice,
        ask=top.ask,
        settings=games.settings(),
        chapters=chapters,
        upgrades=games.older.notices(path) if games.older else (),
    )
    seen, last_new = set(), plan.seed
    doubts_in = cache(lambda problem: [*doubts_about(problem, games)])
    for turn in count(plan.seed):
        version = replace(report, plan=replace(plan, seed=turn))
        problems = [picker(turn) for picker in pickers]
        if doubts := [f"{path}, {doubt}" for problem in problems for doubt in doubts_in(problem)]:
            if not games.older:
                raise BadInput("\n".join(doubts))
            advice = f"{path} was read all the same. With format = {FORMAT}, this stops the build."
            version = replace(version, upgrades=(*version.upgrades, *doubts, advice))
        version = version.with_problems(problems)
        if not ("title" in top.model_fields_set or version.is_about_cards):
            version = replace(version, title="Exact odds")
        if version.problems not in seen:
            seen.add(version.problems)
            last_new = turn
            yield version
        elif not version.has_versions or turn - last_new > _MOST_REPEATS:
            return


def _in_order(path: Path, top: ReportKeys) -> list[tuple[str, str, dict[str, Any]]]:
    """Return the kind, place and keys of each question and table, as they stand in the file."""
    waiting = {
        "question": list(places("question", top.question)),
        "table": list(places("table", top.table)),
    }
    kinds = [kind for kind, sections in waiting.items() for _ in sections]
    headed = re.findall(r"(?m)^\s*\[\[ *(question|table) *\]\]", read_text(path).lower())
    # TOML keeps no order between the two lists, and they may be written with no headings.
    return [(k, *waiting[k].pop(0)) for k in (headed if sorted(headed) == kinds else kinds)]


def read_game(path: Path) -> dict[str, Any]:
    """Its [game] and [let] as `make_game` takes them, but for a sweep's `hand` and `vary`."""
    faults = Faults(path)
    games = Games(path.parent, _read_top(path, faults), faults)
    faults.refuse()
    return games.settings() | ({"vary": games.vary} if games.vary else {})


def _read_top(path: Path, faults: Faults) -> ReportKeys:
    data = _read_toml(path)
    top = faults.keys(ReportKeys, data, "") or validated(ReportKeys, data | {"format": FORMAT})[0]
    assert top is not None  # its only required key is the format
    return top


def _read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise BadInput(
            f"{path}: not valid TOML: {error}. "
            + _toml_advice(text.split("\n")[int(line[1]) - 1] if line else "")
        ) from None
    version = next((value for key, value in data.items() if key.lower() == "format"), FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(
            f"{path}: format {version} is newer than this Deckproof, which reads up to {FORMAT}. "
            "Upgrade Deckproof."
        )
    return data


def _toml_advice(line: str) -> str:
    if re.search("[“”‘’]", line):
        return 'Use straight quotes (") round text, not curly ones.'
    if "\xa0" in line:
        return "The line has a no-break space. Type its spaces again."
    if "\r" in line.rstrip():
        return "Save the file with Windows or Unix line endings."
    if line.startswith("```"):
        return "Remove the lines of backticks."
    if "\\" in line:
        return "Put a formula's text in single quotes, and write a path with / in place of \\."
    return 'Each line is key = "text", key = 5, a [section], or a # comment.'
