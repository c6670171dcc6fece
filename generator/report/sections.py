"""Reading what one question or table asks."""

import re
from dataclasses import replace
from typing import Any

from generator.errors import BadInput, Unsaid
from generator.events.game.game import Game
from generator.events.piles import ALIKE, WAYS
from generator.language.comparisons import Comparison, read_tables
from generator.language.questions import read_count, read_question
from generator.language.sweeps import at_first_size, read_sizes, read_sweep, sizes_in
from generator.report.games import Games
from generator.report.problems.wanted import wanted_of
from generator.report.report import QuestionSection, TableSection
from generator.report.schema import PartKeys, QuestionKeys, TableKeys

Whole = QuestionKeys | TableKeys  # what a part belongs to, which may have no other part
_PUTTING_BACK = re.compile(
    r"\breplac\w+|\breturn(s|ed|ing)?\b|\bre-?shuffl\w+|\brepetitions?\b|\brepeats\b"
    r"|\b(may|can|cannot|not) (be )?(repeat|reus)\w+"
    r"|\b(put|plac|go|went|throw|drop|shuffl|toss)\w*( \w+){0,3} back\b",
    re.I,
)


def question_section(
    name: str, keys: PartKeys, whole: Whole, settings: dict[str, Any], games: Games
) -> QuestionSection:
    assert isinstance(whole, QuestionKeys) and keys.ask is not None
    vary = whole.vary if "vary" in whole.model_fields_set else games.vary
    if (ranged := bool(sizes_in(settings))) and whole.sweep:
        raise BadInput('"hand" and "sweep" both give a range of sizes. Keep one of them.')
    answer = {kind.strip().lower() for kind in keys.answer or whole.answer}
    is_a_count = answer & {*ALIKE} or (answer and answer <= {*WAYS} and not keys.ask)
    read = read_count if is_a_count else read_question
    question = read(keys.ask, _game(keys, whole, at_first_size(settings), games))
    sweep = None
    if ranged or whole.sweep or vary:
        sizes = {"hand": read_sizes(whole.sweep, "sweep")} if whole.sweep else {}
        sweep = read_sweep(keys.ask, settings | sizes, vary, games.game)
    # "How many lands…?" is answered by a sweep's table of chances.
    texts = () if ranged or vary else (keys.text, whole.text)
    wanted = wanted_of(question, keys.answer or whole.answer, *texts)
    settings = settings | ({"vary": vary} if vary else {})
    note, text = keys.note or whole.note, _wording(name, keys, whole)
    return QuestionSection(
        name, question, sweep, ranged, note=note, text=text, settings=settings, wanted=wanted
    )


def table_section(
    name: str, keys: PartKeys, whole: Whole, settings: dict[str, Any], games: Games
) -> TableSection:
    assert keys.of is not None
    if sizes_in(settings):
        raise BadInput("A table is for one size of hand. Give it its own, as hand = 7.")
    texts = [keys.of] if isinstance(keys.of, str) else keys.of
    table = read_tables(texts, _game(keys, whole, settings, games), keys.given)
    if isinstance(table, Comparison):
        if isinstance(whole, QuestionKeys) or keys.text or keys.answer or keys.marks or whole.pick:
            raise BadInput(
                "Quantities side by side are no problem for a worksheet. Give them a [[table]] "
                'with no "text", "answer", "marks" or "pick". A "note" can introduce them.'
            )
        return TableSection(name, table.tables[0], table, note=keys.note, settings=settings)
    wanted = wanted_of(table, keys.answer, keys.text, whole.text)
    note, text = keys.note or whole.note, _wording(name, keys, whole)
    return TableSection(name, table, note=note, text=text, settings=settings, wanted=wanted)


def _game(keys: PartKeys, whole: Whole, settings: dict[str, Any], games: Games) -> Game:
    """Return the game. Where an author's wording may say otherwise, it assumes nothing."""
    game, wording = games.game(settings), f"{whole.text} {keys.text}".strip()
    is_open = "replace" not in settings and not all(s.deck.is_endless for s in game.sources)
    if is_open and (found := _PUTTING_BACK.search(wording)):
        raise Unsaid(
            f'The text says "{found[0]}". Is each {game.nouns.one} put back before the next is '
            "drawn? Add replace = true or replace = false.",
            "replace",
        )
    return replace(game, sizing="unknown") if wording and game.sizing == "usual" else game


def _wording(name: str, keys: PartKeys, whole: Whole) -> str:
    """A part has a page of its own, so it takes its question's text along."""
    return keys.text if name == whole.name else f"{whole.text}\n\n{keys.text}".strip()
