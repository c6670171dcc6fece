"""The games of a report: its [game] and [let], with each section's own keys laid over them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.cards.lookup import find_deck
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.files import inside
from generator.language.make_game import make_game
from generator.language.overlay import of_any_size, overlaid, with_files_moved
from generator.language.sweeps import at_first_size, sizes_in
from generator.report.faults import SHARED, Faults, places
from generator.report.migration import Format1
from generator.report.schema import GameKeys, ReportKeys, RungKeys, SharedKeys


class Games:
    def __init__(self, folder: Path, top: ReportKeys, faults: Faults) -> None:
        self.faults, self._folder = faults, folder
        self._made: dict[str, Game] = {}
        self.older = Format1() if top.format == 1 else None
        keys = faults.keys(SharedKeys, top.game, SHARED) or SharedKeys()
        self.vary = keys.vary
        self._shared = overlaid({"let": top.let} if top.let else {}, self.own(keys, SHARED))
        with faults.noting(SHARED):
            if self._shared.get("hand") or sizes_in(self._shared):
                self.game(at_first_size(self.settings()))
            else:  # the default need not fit the deck, if every question gives its own size
                self.game(of_any_size(self.settings({"known": [], "keep": ""})))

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
        settings = overlaid(self._shared, own or {})
        settings = with_files_moved(settings, lambda name: str(inside(self._folder, name)))
        if "known" in settings:
            # With one hand, a colon may be part of a card's name.
            by_hand = settings.get("hands") and all(":" in item for item in settings["known"])
            settings["known"] = ("; " if by_hand else ", ").join(settings["known"])
        return self.older.settings(settings) if self.older else settings

    def game(self, settings: Mapping[str, Any]) -> Game:
        if (key := repr(settings)) not in self._made:
            find = self.older.find if self.older else find_deck
            self._made[key] = make_game(**settings, find=find)
        return self._made[key]
