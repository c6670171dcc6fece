"""Reading one question, table or showdown. Each gives None if it has a fault, which is noted."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from generator.cards.deck import Deck
from generator.errors import BadInput
from generator.language.overlay import of_any_size
from generator.language.parse.syntax import parse, pointing_into
from generator.language.questions import read_question, read_table
from generator.language.sweeps import is_sweep, read_sizes, read_sweep
from generator.report.games import Games
from generator.report.picks import Picks
from generator.report.report import QuestionSection, TableSection
from generator.report.schema import QuestionKeys, TableKeys, validated
from generator.report.showdowns import ShowdownKeys, ShowdownSection, read_staged
from generator.report.versions import choose_version


def read_asked(
    raw: Mapping[str, Any], place: str, games: Games, seed: int
) -> QuestionSection | None:
    lowered = {key.lower(): value for key, value in raw.items()}
    with games.faults.noting(place):
        if isinstance(lowered.get("pick"), dict):
            return _picked(lowered, place, games, seed)
        if keys := games.faults.keys(QuestionKeys, raw, place):
            with _grammar_too(keys.ask, place, games):
                return _asked(keys, place, games)
    return None


def read_tabled(raw: Mapping[str, Any], place: str, games: Games) -> TableSection | None:
    with games.faults.noting(place):
        if keys := games.faults.keys(TableKeys, raw, place):
            with _grammar_too(keys.of, place, games):
                settings = games.settings(games.own(keys, place))
                if is_sweep(settings.get("hand"), ""):
                    raise BadInput("A table is for one size of hand. Give it its own, as hand = 7.")
                table = read_table(keys.of, games.game(settings), keys.given)
            return TableSection(keys.name, table, keys.note, settings)
    return None


def read_showdown(raw: Mapping[str, Any], place: str, games: Games) -> ShowdownSection | None:
    with games.faults.noting(place):
        if keys := games.faults.keys(ShowdownKeys, raw, place):
            return read_staged(keys, games.settings())
    return None


@contextmanager
def _grammar_too(text: str, place: str, games: Games) -> Iterator[None]:
    """With no game to read it in, a question's grammar can still be checked."""
    try:
        yield
    except BadInput:
        with games.faults.noting(place), pointing_into(text):
            parse(text)
        raise


def _asked(keys: QuestionKeys, place: str, games: Games) -> QuestionSection:
    settings = games.settings(games.own(keys, place))
    hand = settings.get("hand")
    vary = keys.vary if "vary" in keys.model_fields_set else games.vary
    if (ranged := is_sweep(hand, "")) and keys.sweep:
        raise BadInput('"hand" and "sweep" both give a range of sizes. Keep one of them.')
    first = {"hand": read_sizes(settings["hand"])[0]} if ranged else {}
    question = read_question(keys.ask, games.game(settings | first))
    sweep = None
    if ranged or keys.sweep or vary:
        sizes = read_sizes(keys.sweep, "sweep") if keys.sweep else hand
        sweep = read_sweep(keys.ask, lambda n: games.game(settings | {"hand": n}), sizes, vary)
    whole = settings | ({"vary": vary} if vary else {})
    return QuestionSection(keys.name, question, keys.note, keys.text, sweep, ranged, settings=whole)


def _picked(raw: dict[str, Any], place: str, games: Games, seed: int) -> QuestionSection:
    def deck() -> Deck:
        settings = games.settings({"deck": raw["deck"]} if isinstance(raw.get("deck"), str) else {})
        return games.game(
            of_any_size({k: settings[k] for k in {"deck", "draw"} & {*settings}})
        ).deck

    def read(filled: dict[str, Any]) -> QuestionSection:
        keys, faults = validated(QuestionKeys, filled)
        if faults or not keys:
            raise BadInput(" ".join(faults))
        return _asked(keys, place, games)

    return choose_version(Picks(raw, deck), read, seed)
