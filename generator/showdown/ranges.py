"""Ranges as players write them.

>>> len(read_range("QQ+,AKs").holdings), len(read_range("A2s-A5s AsKd").holdings)
(22, 17)
"""

import re
from typing import NamedTuple

from generator.language.parse.syntax import Misread, pointing_into
from generator.showdown.holdings import (
    ACE,
    CARD,
    HOLDEM,
    RANK_LETTERS,
    HoleCards,
    highest_first,
    holdings_of,
    short_cards,
    start_at,
)

_DASH = r"\s*[-–—−]\s*"
_ITEM = re.compile(rf"(?:{_DASH}|[^\s,;])+")
_RANK = re.compile("10|[2-9tjqka]", re.I)
_FORMS = "Write a range like QQ+,AKs,A2s-A5s, cards like AsKd, or random."


class Range(NamedTuple):
    holdings: set[HoleCards]
    notices: list[str]


class _Ranks(NamedTuple):
    """A hand as a range writes it, such as `AK` or `T9s`."""

    high: int
    low: int
    suits: str  # "s" for suited, "o" for offsuit, and empty for either

    def __str__(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suits


def read_range(text: str) -> Range:
    """A holding that is named twice counts once."""
    found = Range(set(), [])
    with pointing_into(text):
        for item in _ITEM.finditer(text):
            if re.fullmatch(f"(?:{CARD})+", item[0], re.I):
                cards = short_cards(item[0])
                if len(cards) != HOLDEM or cards[0] == cards[1]:
                    raise Misread(item.start(), "A range takes two different cards, like AsKd.")
                found.holdings.add(highest_first(cards))
                continue
            for high, low, suits in _read_item(text[: item.end()], item.start(), found.notices):
                for suited in {"s": [True], "o": [False], "": [True, False]}[suits]:
                    found.holdings.update(holdings_of(start_at(high, low, suited)))
        if not found.holdings:
            raise Misread(0, f"This names no hand. {_FORMS}")
    return found


def _read_item(text: str, start: int, notices: list[str]) -> list[_Ranks]:
    """The item runs from `start` to the end of the text."""
    if re.fullmatch(r"[\d.]+%", text[start:]):
        raise Misread(start, f"Players order hands differently, so name the hands. {_FORMS}")
    first, place = _read_ranks(text, start)
    hands = [first]
    if text.startswith("+", place):
        hands, place = _and_better(first), place + 1
        if hands == [first] and first.high < ACE:
            connectors = f"{first}-{_Ranks(ACE, ACE - 1, first.suits)}"
            notices.append(
                f"{first}+ is {first} alone, as + raises only the second card. "
                f"To raise both, write {connectors}."
            )
    elif dash := re.compile(_DASH).match(text, place):
        last, place = _read_ranks(text, dash.end())
        hands = _between(first, last, dash.end())
    if text.startswith((":", "@"), place):
        raise Misread(place, "A range takes no weights: each of its hands counts once.")
    if place < len(text):
        raise Misread(place, f'"{text[place]}" cannot follow {text[start:place]}. {_FORMS}')
    return hands


def _read_ranks(text: str, place: int) -> tuple[_Ranks, int]:
    ranks = []
    for _ in range(2):
        if not (rank := _RANK.match(text, place)):
            fault = f'"{text[place]}" is not a rank' if text[place:] else "A rank is missing"
            raise Misread(place, f"{fault}: the ranks are 2 to 9, T, J, Q, K and A. {_FORMS}")
        ranks.append(RANK_LETTERS.index(rank[0].casefold().upper().replace("10", "T")))
        place = rank.end()
    suits = text[place].lower() if text.startswith(("s", "o", "S", "O"), place) else ""
    if suits and ranks[0] == ranks[1]:
        raise Misread(place, f'A pair is neither suited nor offsuit. Leave out the "{suits}".')
    return _Ranks(max(ranks), min(ranks), suits), place + len(suits)


def _and_better(hand: _Ranks) -> list[_Ranks]:
    if hand.high == hand.low:
        return [_Ranks(rank, rank, "") for rank in range(hand.low, ACE + 1)]
    return [hand._replace(low=low) for low in range(hand.low, hand.high)]


def _between(first: _Ranks, last: _Ranks, place: int) -> list[_Ranks]:
    """Both cards climb, as in `77-99` and `54s-T9s`, or only the second, as in `A2s-A5s`."""
    bottom, top = sorted((first, last))
    if first.suits != last.suits:
        raise Misread(place, 'Both ends need the same letter: "s", "o" or none.')
    if top.high - top.low == bottom.high - bottom.low:
        steps = range(top.low - bottom.low + 1)
        return [_Ranks(bottom.high + step, bottom.low + step, top.suits) for step in steps]
    if top.high == bottom.high != top.low:
        return [top._replace(low=low) for low in range(bottom.low, top.low + 1)]
    raise Misread(
        place,
        f"No steps lead from {first} to {last}. Keep the first card, like A2s-A5s, "
        "or the gap, like 77-99 and 54s-T9s.",
    )
