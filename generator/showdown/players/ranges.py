"""Ranges as players write them.

>>> len(read_range("QQ+,AKs").holdings), len(read_range("A2s-A5s AsKd:0.5").holdings)
(22, 17)
>>> without_words("pocket aces"), without_words("ace-king suited")
('AA', 'AKs')
"""

import re
from typing import NamedTuple

from generator.cards.standard import RANK_SPELLINGS, RANKS
from generator.language.parse.syntax import Misread, pointing_into
from generator.showdown.players.holdings import (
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
from generator.showdown.players.weights import DASH, Weight, weighted_items

_RANK = re.compile("10|[2-9tjqka]", re.I)
_CARDS = re.compile(f"(?:{CARD})+", re.I)
_LOOSE = re.compile("[x%]|top", re.I)
_FORMS = "Write a range like QQ+,AKs,A2s-A5s, cards like AsKd, or random."

_LETTERS = {
    word: RANK_LETTERS[RANKS.index(rank)] for word, rank in RANK_SPELLINGS.items() if word[1:]
}
_MANY = "|".join(word for word in _LETTERS if word.endswith("s"))
_ONE = "|".join(word for word in _LETTERS if word.isalpha() and not word.endswith("s"))
_PAIR_WORDS = re.compile(rf"(?:pocket |(?:a )?pair of |two )?({_MANY})( or (?:better|higher))?")
_RANK_WORDS = re.compile(rf"({_ONE})[- ]({_ONE})(?: (s)uited| (o)ff-?(?:suit)?)?")
_RANDOM_WORDS = re.compile(r"(?:an? |one )?random (?:hand|cards)|any two(?: cards)?|any hand")


class Range(NamedTuple):
    holdings: dict[HoleCards, Weight]  # with the weight of each, which is not 0
    notices: list[str]


class _Ranks(NamedTuple):
    """A hand as a range writes it, such as `AK` or `T9s`."""

    high: int
    low: int
    suits: str  # "s" for suited, "o" for offsuit, and empty for either

    def __str__(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suits


def without_words(player: str) -> str:
    """Return the player as a range writes it, if it is a hand in words, and otherwise as it is."""
    words = player.lower()
    if pair := _PAIR_WORDS.fullmatch(words):
        return 2 * _LETTERS[pair[1]] + ("+" if pair[2] else "")
    if two := _RANK_WORDS.fullmatch(words):
        return _LETTERS[two[1]] + _LETTERS[two[2]] + (two[3] or two[4] or "")
    return "random" if _RANDOM_WORDS.fullmatch(words) else player


def read_range(text: str) -> Range:
    """A holding that is named twice counts once, with the weight that it is given last."""
    weights: dict[HoleCards, Weight] = {}
    notices: list[str] = []
    changed: dict[str, None] = {}
    with pointing_into(text):
        for item, weight in weighted_items(text):
            for holding in _read_holdings(text[: item.stop], item.start, notices):
                if (earlier := weights.get(holding)) is not None and earlier != weight:
                    changed[text[item]] = None
                weights[holding] = weight
        if not weights:
            raise Misread(0, f"This names no hand. {_FORMS}")
        if not any(weights.values()):
            raise Misread(0, "Every hand of this range has a weight of 0. Give one a larger one.")
    if changed:
        named = ", ".join(list(changed)[:5]) + (" and others" if len(changed) > 5 else "")
        notices.append(f"Some hands are given two weights, and the later one counts: {named}.")
    if comma := re.search(r":\s*0,(\d\d)(?![\w:@+-])", text):
        notices.append(
            f'"0,{comma[1]}" was read as a weight of 0 and then the hand {comma[1]}. '
            f"If it is one number, write 0.{comma[1]}."
        )
    return Range({holding: weight for holding, weight in weights.items() if weight}, notices)


def _read_holdings(text: str, start: int, notices: list[str]) -> list[HoleCards]:
    """The item runs from `start` to the end of the text."""
    if _CARDS.fullmatch(text, start):
        cards = short_cards(text[start:])
        if len(cards) != HOLDEM or cards[0] == cards[1]:
            raise Misread(start, "A range takes two different cards, like AsKd.")
        return [highest_first(cards)]
    return [
        holding
        for high, low, suits in _read_item(text, start, notices)
        for suited in {"s": [True], "o": [False], "": [True, False]}[suits]
        for holding in holdings_of(start_at(high, low, suited))
    ]


def _read_loosely(item: str, start: int, notices: list[str]) -> list[_Ranks]:
    """Return the hands of a form such as `Ax`, if it is one. Any with two readings is refused."""
    if re.fullmatch(r"top[\d.%]*|[\d.]+%?(?:-[\d.]+)?%", item, re.I):
        raise Misread(
            start,
            "Programs differ on which hands are the best, so name the hands. Write a range "
            "like 77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo, which is about 15% of them.",
        )
    if found := re.fullmatch(rf"({_RANK.pattern})x({_RANK.pattern})[xy]", item, re.I):
        hand = _read_ranks(found[1] + found[2], 0)[0]
        forms = f"{hand} for any suits, {hand}s for one suit, or {hand}o for two suits"
        raise Misread(
            start,
            f"Programs read the letters in {item} in different ways. "
            f"Write {hand if hand.high == hand.low else forms}.",
        )
    if not (found := re.fullmatch(rf"({_RANK.pattern})x([so]?)", item, re.I)):
        if re.search(CARD, item, re.I):
            raise Misread(start, "Write each hand with a known suit in full, like AhKs,AhKd.")
        return []
    pair, suits = _read_ranks(2 * found[1], 0)[0], found[2].lower()
    others = [rank for rank in range(ACE + 1) if rank != pair.high]
    hands = [_Ranks(max(pair.high, rank), min(pair.high, rank), suits) for rank in others]
    without = "" if suits else f" It leaves out {pair}."
    notices.append(f"{item} was read as {hands[0]}, {hands[1]} and so on to {hands[-1]}.{without}")
    return hands


def _read_item(text: str, start: int, notices: list[str]) -> list[_Ranks]:
    if _LOOSE.search(text, start) and (loose := _read_loosely(text[start:], start, notices)):
        return loose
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
    elif dash := re.compile(DASH).match(text, place):
        last, place = _read_ranks(text, dash.end())
        hands = _between(first, last, dash.end())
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
