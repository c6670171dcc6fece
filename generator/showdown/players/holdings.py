"""A holding is a player's own cards. In hold'em it is one of 169 starting hands, such as `AKs`.

The starting hands lie on a square, aces first: pairs on the diagonal, and suited hands above it.

>>> START_NAMES[:2], START_NAMES[13]
(('AA', 'AKs'), 'AKo')
>>> [written(holding) for holding in holdings_of(1)]
['AcKc', 'AdKd', 'AhKh', 'AsKs']
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from generator.cards.standard import RANK_SPELLINGS, RANKS, SUIT_SPELLINGS, SUITS

# Cards of the standard deck, highest first. Card n has suit n // 13 and rank n % 13.
HoleCards = tuple[int, ...]
Start = int  # a place on the square

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
ACE = 12
HOLDEM, OMAHA = 2, 4  # cards in a holding
BOARD = 5
CARD = "(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])\ufe0f?"


def short_cards(text: str) -> tuple[int, ...]:
    """The cards written like `As` or `10♥`, in their order."""
    return tuple(
        SUITS.index(SUIT_SPELLINGS[suit]) * 13 + RANKS.index(RANK_SPELLINGS[rank])
        for rank, suit in re.findall(CARD, text.casefold())
    )


def highest_first(cards: Iterable[int]) -> HoleCards:
    return tuple(sorted(cards, key=lambda card: (-(card % 13), card)))


def written(cards: Iterable[int], between: str = "") -> str:
    return between.join(RANK_LETTERS[card % 13] + SUIT_LETTERS[card // 13] for card in cards)


def start_at(high: int, low: int, suited: bool) -> Start:
    row, column = (high, low) if suited else (low, high)
    return (ACE - row) * 13 + ACE - column


@lru_cache(maxsize=2048)
def start_of(holding: HoleCards) -> Start:
    """Omaha has no square, so all of its holdings count as the first place."""
    if len(holding) == OMAHA:
        return 0
    high, low = holding
    return start_at(high % 13, low % 13, high // 13 == low // 13)


def _name(start: Start) -> str:
    row, column = (ACE - place for place in divmod(start, 13))
    kind = "" if row == column else "s" if row > column else "o"
    return RANK_LETTERS[max(row, column)] + RANK_LETTERS[min(row, column)] + kind


START_NAMES = tuple(map(_name, range(13 * 13)))


@cache
def holdings_of(start: Start) -> tuple[HoleCards, ...]:
    ranks = {ACE - place for place in divmod(start, 13)}
    cards = highest_first(suit * 13 + rank for rank in ranks for suit in range(4))
    return tuple(holding for holding in combinations(cards, 2) if start_of(holding) == start)


@lru_cache(maxsize=2048)  # room for all of hold'em's
def kind_of(holding: HoleCards) -> tuple[int, ...]:
    """Holdings of one kind have the same ranks and, in hold'em, are the same starting hand."""
    return (start_of(holding), *(card % 13 for card in holding))
