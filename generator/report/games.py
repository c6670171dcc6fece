"""The games of a report: its [game] and [let], with each section's own keys laid over them."""

from pathlib import Path
from typing import Any

from generator.cards.lookup import is_deck_file
from generator.cards.notation import fold
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.files import inside
from generator.language.make_game import make_game
from generator.language.sweeps import read_sizes
from generator.report.faults import SHARED, Faults, places
from generator.report.schema import GameKeys, ReportKeys, RungKeys, SharedKeys

# The default hand of five need not fit the deck, if every question gives its own size.
_ANY_HAND = {"hand": 1, "known": [], "keep": "", "tries": None}


class Games:
    def __init__(self, folder: Path, top: ReportKeys, faults: Faults) -> None:
        self.faults, self._folder = faults, folder
        self._made: dict[str, Game] = {}
        keys = faults.keys(SharedKeys, top.game, SHARED) or SharedKeys()
        self.vary = keys.vary
        self._shared = _overlaid({"let": top.let} if top.let else {}, self.own(keys, SHARED))
        with faults.noting(SHARED):
            hand = self._shared.get("hand")
            self.game(self.settings({"hand": read_sizes(hand)[0]} if hand else _ANY_HAND))

    def own(self, keys: GameKeys, place: str) -> dict[str, Any]:
        """The settings that one section gives."""
        given = keys.model_fields_set
        own = {name: getattr(keys, name) for name in GameKeys.model_fields if name in given}
        if "ladder" in own:
            rungs = (
                self.faults.keys(RungKeys, rung, f"{place}, {where}")
                for where, rung in places("ladder hand", keys.ladder)
            )
            own["ladder"] = tuple(Rung(rung.name, rung.when) for rung in rungs if rung)
        return own

    def settings(self, own: dict[str, Any] | None = None) -> dict[str, Any]:
        """As `make_game` takes them, but that `hand` may be a range."""
        settings = _overlaid(self._shared, own or {})
        if is_deck_file(settings.get("deck", "")):
            settings["deck"] = str(inside(self._folder, settings["deck"]))
        if "known" in settings:
            # With one hand, a colon may be part of a card's name.
            by_hand = settings.get("hands") and all(":" in item for item in settings["known"])
            settings["known"] = ("; " if by_hand else ", ").join(settings["known"])
        return settings

    def game(self, settings: dict[str, Any]) -> Game:
        if (key := repr(settings)) not in self._made:
            self._made[key] = make_game(**settings)
        return self._made[key]


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Names add up, and any other setting is replaced."""
    settings = under | over
    if over.get("keep") == "" and "tries" not in over:  # TOML has no way to say "no tries"
        settings.pop("tries", None)
    if "let" in under and "let" in over:
        replaced = set(map(fold, over["let"]))
        kept = {name: text for name, text in under["let"].items() if fold(name) not in replaced}
        settings["let"] = kept | over["let"]
    return settings
