"""Reading a report of format 1, which assumed what format 2 asks for.

Each question is answered as format 1 would have answered it, and the author is told what to write.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.cards.deck import Deck
from generator.cards.lookup import find_deck, is_deck_file
from generator.errors import Ambiguous, BadInput, Unsaid
from generator.events.game.game import Game
from generator.language.draws import deck_in
from generator.report.report import Section

_HAND = 5
_AFTER_A_NAME = r'(?=\s*(?:[,;()&\n]|and |\.?$))(?=[^"]*(?:"[^"]*"[^"]*)*$)'
_WITH_ONLY = re.compile(rf'(?<=[\d%t] )(only [^,;()"&]+?|[^\W\d][^,;()"&\d]*? only){_AFTER_A_NAME}')

Settings = dict[str, Any]


class Format1:
    def __init__(self) -> None:
        self._advice: dict[tuple[str, str], None] = {}  # each place, with what to write there
        self._decks: dict[str, str] = {}

    def notices(self, path: Path) -> tuple[str, ...]:
        lines = [f"  {place}: {line}" if place else f"  {line}" for place, line in self._advice]
        opening = (
            f"{path} has format = 1, which assumes what its wording may not mean. It was read as "
            "below. Write these lines out, or the right ones, and then set format = 2."
        )
        return (opening, *lines) if lines else ()

    @staticmethod
    def find(name: str | Mapping[str, int]) -> Deck:
        """A total left out whatever was not a number."""
        return replace(find_deck(name), unknown_worth="")

    def settings(self, settings: Settings) -> Settings:
        """Return them with quotes round each doubtful name, since a name could be anything."""
        changed = dict(settings)
        if isinstance(deck := settings.get("deck"), str):
            changed["deck"] = self._deck(deck)
        if draws := settings.get("draw"):
            names = "|".join(re.escape(draw.partition("=")[0].strip()) for draw in draws)
            staged = re.compile(rf"(?i)(\b(if|plus)\b|=\s*\().*\b({names})\b").search
            changed["draw"] = [
                d if staged(d) else d.replace(deck_in(d), self._deck(deck_in(d))) for d in draws
            ]
        return changed

    def _deck(self, typed: str) -> str:
        if typed not in self._decks:
            self._decks[typed] = quoted = typed if is_deck_file(typed) else _with_quotes(typed)
            if quoted != typed:
                self._advice["", f"write the deck '{typed}' as '{quoted}'"] = None
        return self._decks[typed]

    def section(
        self,
        place: str,
        letter: str,
        settings: Settings,
        game: Callable[[Settings], Game],
        read: Callable[[Settings, dict[str, str]], Section],
    ) -> Section:
        """Return what `read` makes of the settings, once nothing is left to ask."""
        added: Settings = {}
        formulas: dict[str, str] = {}  # for phrases
        while True:
            try:
                section = read(settings | added, formulas)
                if section.question.game.sizing == "given" and not (settings | added).get("hand"):
                    _check_usual_size(section.question.game, game(settings))
                break
            except Unsaid as fault:
                if fault.setting in added or not (old := _assumed(fault, settings, game)):
                    raise
                added |= old
            except Ambiguous as fault:  # a phrase had only the first of its readings
                if not fault.phrase or fault.phrase in formulas:
                    raise
                formulas[fault.phrase] = formula = fault.readings[0].formula
                self._advice[place, f"write '{fault.phrase}' as '{formula}'"] = None
        for key, value in added.items():
            self._advice[place, f"add {key} = {json.dumps(value)}"] = None
        if section.wanted.doubt:  # the key gave every fair reading
            where = f"{place}, part ({letter})" if letter else place
            self._advice[where, f"add answer = {json.dumps(section.wanted.kinds)}"] = None
        return replace(section, assumed=tuple(added), wanted=section.wanted._replace(doubt=""))


def _check_usual_size(asked: Game, usual: Game) -> None:
    """A phrase such as "drawing a king" did not change the size."""
    if usual.sizing == "usual" and asked.hand != usual.hand:
        raise Unsaid("", "hand")


def _assumed(fault: Unsaid, settings: Settings, game: Callable[[Settings], Game]) -> Settings:
    """Return what format 1 took the setting to be."""
    if fault.setting == "replace":
        return {"replace": False}
    deck = game({"deck": settings.get("deck", "standard"), "hands": "a=1"}).deck
    if fault.setting == "deck":  # a wait rolled single dice
        return {"deck": f"d{len(deck)}", "hand": deck.hand}
    return {"hand": 1 if deck.is_endless else _HAND} if fault.setting == "hand" else {}


def _with_quotes(deck: str) -> str:
    deck = _WITH_ONLY.sub(r'"\1"', deck)
    with suppress(BadInput):  # any other fault is told where the deck is used
        while True:
            try:
                find_deck(deck)
                break
            except Unsaid as doubt:
                name = r"\s+".join(map(re.escape, doubt.word.split()))
                before = r"(?:(?<=[\d%&x×])|(?<=rest))(\s*)"
                deck, found = re.subn(
                    f"{before}({name}){_AFTER_A_NAME}", r'\1"\2"', deck, flags=re.I
                )
                if not found:
                    break
    return deck
