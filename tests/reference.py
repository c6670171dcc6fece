"""The slow, obvious truth. It shares no code with the generator."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]
LADDER = [
    "five_of_a_kind", "straight_flush", "four_of_a_kind", "full_house", "flush", "straight",
    "three_of_a_kind", "two_pair", "one_pair", "high_card",
]  # fmt: skip


class Card(NamedTuple):
    name: str
    rank: str = ""
    suit: str = ""
    tag: str = ""


class Rules(NamedTuple):
    deck: tuple
    ranks: tuple  # rising
    aces: str = "both"
    wild: frozenset = frozenset()


STANDARD = Rules(
    tuple(Card(rank + suit[0].upper(), rank, suit) for suit in SUITS for rank in RANKS),
    tuple(RANKS),
)


def longest_run(hand, rules):
    high = list(rules.ranks)
    low = ["A", *high[:-1]] if "A" in high else high
    held = {card.rank for card in hand}
    longest = 0
    for order in {"high": [high], "low": [low], "both": [high, low]}[rules.aces]:
        length = 0
        for rank in order:
            length = length + 1 if rank in held else 0
            longest = max(longest, length)
    return longest


def shape(hand, by):
    sizes = Counter(getattr(card, by) for card in hand if getattr(card, by))
    return sorted(sizes.values(), reverse=True)


def piles(hand, by, rules):
    """The hand's cards of each rank, suit or name that the deck has."""
    labels = {getattr(card, by) for card in rules.deck} - {""}
    return [tuple(card for card in hand if getattr(card, by) == label) for label in labels]


def poker_hands(hand, rules):
    """Every named hand in these cards, taken as printed."""
    most, second = [*shape(hand, "rank"), 0, 0][:2]
    suits = piles(hand, "suit", rules)
    holds = {
        "five_of_a_kind": most >= 5,
        "straight_flush": any(longest_run(suit, rules) >= 5 for suit in suits),
        "four_of_a_kind": most >= 4,
        "full_house": most >= 3 and second >= 2,
        "flush": any(len(suit) >= 5 for suit in suits),
        "straight": longest_run(hand, rules) >= 5,
        "three_of_a_kind": most >= 3,
        "two_pair": second >= 2,
        "one_pair": most >= 2,
        "high_card": True,
    }
    return {name for name in holds if holds[name]}


def readings(hand, rules):
    """The hand with each wild card replaced by each card of the deck."""
    natural = tuple(card for card in hand if card not in rules.wild)
    stand_ins = combinations_with_replacement(set(rules.deck), len(hand) - len(natural))
    return [natural + cards for cards in stand_ins]


@cache
def contained(hand, rules):
    return set().union(*(poker_hands(reading, rules) for reading in readings(hand, rules)))


def best(hand, rules):
    return min(contained(hand, rules), key=LADDER.index)


def every_hand(deck, size, known=(), dead=()):
    stock = list(deck)
    for card in (*known, *dead):
        stock.remove(card)
    return [(*known, *drawn) for drawn in combinations(stock, size - len(known))]
