"""Reading what one question, table or showdown asks."""

from collections.abc import Mapping
from typing import Any

from generator.errors import BadInput
from generator.language.questions import read_question, read_table
from generator.language.sweeps import is_sweep, read_sizes, read_sweep
from generator.report.games import Games
from generator.report.problems.wanted import Wanted, wanted_of
from generator.report.report import QuestionSection, TableSection
from generator.report.schema import PartKeys, QuestionKeys, TableKeys
from generator.report.showdowns import ShowdownKeys, ShowdownSection, read_staged

Whole = QuestionKeys | TableKeys  # what a part belongs to, which may have no other part


def question_section(
    name: str, keys: PartKeys, whole: Whole, settings: dict[str, Any], games: Games
) -> QuestionSection:
    assert isinstance(whole, QuestionKeys) and keys.ask is not None
    hand = settings.get("hand")
    vary = whole.vary if "vary" in whole.model_fields_set else games.vary
    if (ranged := is_sweep(hand, "")) and whole.sweep:
        raise BadInput('"hand" and "sweep" both give a range of sizes. Keep one of them.')
    first = {"hand": read_sizes(settings["hand"])[0]} if ranged else {}
    question = read_question(keys.ask, games.game(settings | first))
    sweep = None
    if ranged or whole.sweep or vary:
        sizes = read_sizes(whole.sweep, "sweep") if whole.sweep else hand
        sweep = read_sweep(keys.ask, lambda n: games.game(settings | {"hand": n}), sizes, vary)
    wanted = wanted_of(question, keys.answer or whole.answer, keys.text, whole.text)
    if ranged or vary:  # "How many lands…?" is answered by the sweep's table of chances
        wanted = wanted if keys.answer or whole.answer else Wanted()
    settings = settings | ({"vary": vary} if vary else {})
    note, text = keys.note or whole.note, _wording(name, keys, whole)
    return QuestionSection(name, question, note, text, sweep, ranged, settings, wanted)


def table_section(
    name: str, keys: PartKeys, whole: Whole, settings: dict[str, Any], games: Games
) -> TableSection:
    assert keys.of is not None
    if is_sweep(settings.get("hand"), ""):
        raise BadInput("A table is for one size of hand. Give it its own, as hand = 7.")
    table = read_table(keys.of, games.game(settings), keys.given)
    wanted = wanted_of(table, keys.answer, keys.text, whole.text)
    note, text = keys.note or whole.note, _wording(name, keys, whole)
    return TableSection(name, table, note, settings, text, wanted)


def _wording(name: str, keys: PartKeys, whole: Whole) -> str:
    """A part has a page of its own, so it takes its question's text along."""
    return keys.text if name == whole.name else f"{whole.text}\n\n{keys.text}".strip()


def read_showdown(raw: Mapping[str, Any], place: str, games: Games) -> ShowdownSection | None:
    """Return the section, or None if it has a fault, which is noted."""
    with games.faults.noting(place):
        if keys := games.faults.keys(ShowdownKeys, raw, place):
            return read_staged(keys, games.settings())
    return None
