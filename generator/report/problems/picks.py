"""The values that a question lists under `pick`, and the question as it reads with some of them."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from math import perm, prod
from random import Random
from typing import Any

from generator.cards.deck import Deck
from generator.cards.standard import RANK_WORDS, SUITS
from generator.errors import BadInput, about
from generator.events.game.settings import SETTINGS
from generator.report.problems.blanks import (
    Value,
    Values,
    fill_ask,
    fill_wording,
    has_blank,
    whole_value,
)
from generator.report.schema import as_written

MOST_VALUES = 200  # in one pick

Bundle = dict[str, Value]
Version = tuple[tuple[int, ...], ...]  # for each pick, the places of the values that it took

_FORMS = 'Give a list, a range such as "5..7", "ranks" or "suits".'
_WORDING = ("text", "solution", "note")
_ASKING = ("ask", "of", "given")
# A blank may be called "draw" or "noun" without setting that key.
_SET_BY_NAME = SETTINGS.keys() - {"draw", "noun", "replace", "circle"}


@dataclass(frozen=True)
class ValueList:
    """Its names take different values. A row of values that go together brings its own names."""

    names: list[str]
    values: list[Value | Bundle]

    @property
    def blanks(self) -> list[str]:
        return list(self.values[0]) if isinstance(self.values[0], dict) else self.names

    def taking(self, taken: tuple[int, ...]) -> Bundle:
        filled: Bundle = {}
        for name, place in zip(self.names, taken, strict=True):
            value = self.values[place]
            filled |= value if isinstance(value, dict) else {name: value}
        return filled


class Picks:
    def __init__(self, keys: dict[str, Any], deck: Callable[[], Deck]) -> None:
        self.name = str(keys.get("name"))
        self.each = [_read_pick(key, listed, deck) for key, listed in keys["pick"].items()]
        self._keys = {key: value for key, value in keys.items() if key != "pick"}
        blanks = Counter(name for pick in self.each for name in pick.blanks)
        for name, times in blanks.items():
            if times > 1:
                raise BadInput(f'"{name}" is picked twice. Rename one.')
            if name in _SET_BY_NAME and name in keys and not has_blank(keys[name]):
                raise BadInput(f'"{name}" is both picked and given. Keep one of them.')
        if has_blank(self.name):
            raise BadInput('A name is the same in every version. Put the blanks in "text".')

    @property
    def versions(self) -> int:
        return prod(perm(len(pick.values), len(pick.names)) for pick in self.each)

    def any_version(self, random: Random) -> Version:
        return tuple(tuple(random.sample(range(len(p.values)), len(p.names))) for p in self.each)

    def values(self, version: Version) -> Values:
        rows = (pick.taking(taken) for pick, taken in zip(self.each, version, strict=True))
        return {name: value for row in rows for name, value in row.items()}

    def keys(self, version: Version) -> dict[str, Any]:
        """The question's keys, filled in. A picked name that is a key of the game sets it."""
        values = self.values(version)
        setting = {name: value for name, value in values.items() if name in _SET_BY_NAME}
        return setting | _filled(self._keys, values)


def _filled(keys: dict[str, Any], values: Values, stem: object = "") -> dict[str, Any]:
    """Return the keys of a question, or of a part of one whose text is `stem`, filled in."""
    keys = {key.lower(): value for key, value in keys.items()}
    wording = f"{stem} {keys.get('text')}".lower()

    def as_plural(blank: re.Match[str]) -> str:
        """`{rank}s` could name a spade, but not where the wording has that plural too."""
        spelled = f"{{{blank[1]}s}}".lower()
        return spelled if spelled in wording or blank[0].lower() in wording else blank[0]

    def filled(key: str, value: Any) -> Any:
        if key == "part" and isinstance(value, list):
            return [_filled(p, values, wording) if isinstance(p, dict) else p for p in value]
        if key in _WORDING and isinstance(value, str):
            return fill_wording(value, values)
        if key in _ASKING and isinstance(value, str):
            return fill_ask(re.sub(r"\{(\w+)\}s\b", as_plural, value), values)
        return _throughout(value, values)

    return {key: filled(key, value) for key, value in keys.items()}


def _throughout(value: Any, values: Values) -> Any:
    if isinstance(value, list):
        return [_throughout(item, values) for item in value]
    if isinstance(value, dict):
        return {key: _throughout(item, values) for key, item in value.items()}
    return whole_value(value, values) if isinstance(value, str) else value


def _read_pick(key: str, listed: object, deck: Callable[[], Deck]) -> ValueList:
    names = [name.strip().lower() for name in key.split(",")]
    with about(f'pick "{key}"'):
        pick = ValueList(names, _read_values(listed, deck))
        if len(pick.values) < len(names):
            raise BadInput(f"there are too few values: it needs {len(names)} or more.")
        if len(names) > 1 and isinstance(pick.values[0], dict):
            raise BadInput("rows bring their own names, so give the list one name.")
        if odd := [name for name in pick.blanks if not name.isidentifier()]:
            raise BadInput(f'"{odd[0]}" cannot be a name. Use one word, with commas between names.')
    return pick


def _read_values(listed: object, deck: Callable[[], Deck]) -> list[Value | Bundle]:
    if isinstance(listed, str) and listed.strip().lower() in ("ranks", "suits"):
        return [*_words_of(deck(), listed.strip().lower())]
    ends = re.fullmatch(r"\s*([0-9]{1,9})\s*\.\.\s*([0-9]{1,9})\s*", str(listed))
    items = range(int(ends[1]), int(ends[2]) + 1) if ends else listed
    if not isinstance(items, list | range):
        raise BadInput(f"it is {as_written(listed)}. {_FORMS}")
    if not items:
        raise BadInput("it has no values. List some, or give a range from low to high.")
    if len(items) > MOST_VALUES:
        raise BadInput(f"it has {len(items):,} values. The limit is {MOST_VALUES}.")
    values = [_read_value(item) for item in items]
    if len({frozenset(value) if isinstance(value, dict) else None for value in values}) > 1:
        raise BadInput("its rows do not all have the same names. Give each row every name.")
    return [value for place, value in enumerate(values) if value not in values[:place]]


def _read_value(item: Any) -> Value | Bundle:
    if isinstance(item, dict):
        return {name.lower(): _plain(value) for name, value in item.items()}
    return _plain(item)


def _plain(value: object) -> Value:
    if isinstance(value, float):
        return f"{Decimal(str(value)):f}"
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadInput(f"{as_written(value)} is neither text nor a number.")
    return value


def _words_of(deck: Deck, kind: str) -> list[str]:
    """In the singular, as both a question and its wording can use them."""
    if kind == "suits":
        words = [suit[:-1] if suit in SUITS else suit for suit in deck.suits]
    else:
        words = [rank if deck.ace is None else RANK_WORDS.get(rank, rank) for rank in deck.ranks]
    if not words:
        raise BadInput(f"the deck has no {kind}. List the values to pick from.")
    return words
