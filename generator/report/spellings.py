"""What a report may write as a list or a table, turned into what the flag would say.

Each function raises ValueError with advice, for a value of another kind.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from generator.events.game.settings import is_all
from generator.language.sweeps import is_range


def _is_plain(value: object) -> bool:
    return type(value) in (str, int)


def cards(value: object) -> str:
    """`wild = 2` and `dead = ["AS", "KS"]`."""
    return ", ".join(_items(value, 'Give cards in quotes, such as "AS KS", or a list of them.'))


def _items(value: object, advice: str) -> list[str]:
    items = value if isinstance(value, list) else [value]
    if not all(map(_is_plain, items)):
        raise ValueError(advice)
    return [str(item) for item in items]


def _known(value: object) -> list[str]:
    """A list, because what joins its items depends on whether the game has several hands."""
    if isinstance(value, dict):
        return [f"{hand}: {cards(held)}" for hand, held in value.items()]
    return _items(value, 'Give cards, such as "AS KS", or a table such as { north = "AS KS" }.')


def _hand(value: object) -> object:
    if type(value) is int and value < 1:
        raise ValueError("Give 1 or more.")
    if type(value) is not int and value != "" and not (is_range(value) or is_all(value)):
        raise ValueError('Give a whole number, with no quotes, or a range such as "7..12".')
    return value


def _hands(value: object) -> object:
    if isinstance(value, dict) and all(type(size) is int for size in value.values()):
        return ", ".join(f"{name}={size}" for name, size in value.items())
    advice = 'Give a number, names such as ["north", "east"], or sizes such as { me = 7, you = 5 }.'
    return value if type(value) is int else ", ".join(_items(value, advice))


def _deck(value: object) -> object:
    counts = isinstance(value, dict) and all(type(copies) is int for copies in value.values())
    if not (counts or isinstance(value, str)):
        raise ValueError(
            "Give a deck's name or file in quotes, or counts such as { land = 24, other = 36 }."
        )
    return value


def _draw(value: object) -> list[str]:
    """`draw = ["a = 1 from d6", …]`, or a table: `draw.a = "1 from d6"`."""
    if isinstance(value, dict) and all(isinstance(text, str) for text in value.values()):
        return [f"{name} = {text}" for name, text in value.items()]
    if value == "":
        return []
    return _items(value, 'Give a list such as ["a = 2 from d6", "b = 1 from 4 red, 2 blue"].')


def names(value: object) -> dict[str, str]:
    if not isinstance(value, dict) or not all(map(_is_plain, value.values())):
        raise ValueError('Give each name its meaning in quotes, such as land = "Forest | Island".')
    return {name: str(meaning) for name, meaning in value.items()}


def vary(value: object) -> str:
    if isinstance(value, dict) and len(value) == 1 and all(map(_is_plain, value.values())):
        return "=".join(map(str, *value.items()))
    if not isinstance(value, str):
        raise ValueError('Name one set of cards and its numbers, such as "land=20..28".')
    return value


def quantities(value: object) -> str | tuple[str, ...]:
    texts = value if isinstance(value, list) else [value]
    if not (texts and all(isinstance(text, str) for text in texts)):
        raise ValueError('Give a quantity in quotes, or a list such as ["2d6", "1d12"].')
    return tuple(map(str, texts)) if texts[1:] else str(texts[0])


def answer(value: object) -> tuple[str, ...]:
    kinds = _items(value, 'Give a kind such as "chance", or a list such as ["mean", "variance"].')
    return tuple(filter(None, kinds))


def marks(value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1000:
        raise ValueError("Give a number from 0 to 1,000, with no quotes.")
    return Decimal(f"{value:g}")


def _aces(value: object) -> str:
    if not isinstance(value, str) or value.lower() not in ("high", "low", "both"):
        raise ValueError('Use "high", "low" or "both".')
    return value.lower()


SPELLINGS: dict[str, Callable[[object], Any]] = {
    "deck": _deck,
    "draw": _draw,
    "wild": cards,
    "hand": _hand,
    "hands": _hands,
    "aces": _aces,
    "known": _known,
    "dead": cards,
    "let": names,
}
