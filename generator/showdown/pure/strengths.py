"""The strength of one hand, from how many cards it has of each rank. The stronger is the larger.

A multiset of ranks is a number with a hexadecimal digit for each rank, so the key of two multisets
together is the sum of theirs. A set of ranks in one suit has a bit for each rank.

>>> from generator.showdown.players.holdings import short_cards
>>> HAND_TYPES[strength(short_cards("AhKh"), short_cards("Qh8h3h3d")) >> TYPE_SHIFT].key
'flush'
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from generator.cards.deck import members, set_of
from generator.showdown.players.holdings import ACE, HOLDEM, HoleCards
from generator.showdown.question import HAND_TYPES

OnBoard = Callable[[int], int]  # from a board, as a multiset or a set, to a holding's strength

TYPE_SHIFT = 20  # below it are the ranks that break a tie, a hexadecimal digit for each

_TYPES = {rung.key: place << TYPE_SHIFT for place, rung in enumerate(HAND_TYPES)}
_FALLING = range(ACE, -1, -1)
_RUNS = [(top, set_of((top - step) % 13 for step in range(5))) for top in range(ACE, 2, -1)]
# From the two largest sets to the hand's type, how many sets play, and how many kickers.
_SHAPES = {
    (4, 2): ("four_of_a_kind", 1, 1),
    (4, 1): ("four_of_a_kind", 1, 1),
    (3, 2): ("full_house", 2, 0),
    (3, 1): ("three_of_a_kind", 1, 2),
    (2, 2): ("two_pair", 2, 1),
    (2, 1): ("one_pair", 1, 3),
    (1, 1): ("high_card", 0, 5),
}


def key_of(ranks: Iterable[int]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


def _graded(hand_type: str, ranks: Iterable[int]) -> int:
    return _TYPES[hand_type] + sum(rank << 4 * (4 - place) for place, rank in enumerate(ranks))


@cache
def _run(ranks: int, hand_type: str) -> int:
    return next((_graded(hand_type, [top]) for top, run in _RUNS if ranks & run == run), 0)


@cache
def _of_multiset(key: int) -> int:
    """Return the strength of five to seven ranks, as if no flush could be made."""
    sets = sorted(((size, r) for r in _FALLING if (size := key >> 4 * r & 15)), reverse=True)
    if sets[0][0] > 4:  # no deck deals this
        return 0
    hand_type, playing, kickers = _SHAPES[sets[0][0], min(sets[1][0], 2)]
    ranks = [rank for _, rank in sets]
    others = sorted(ranks[playing:], reverse=True)[:kickers]
    return max(_graded(hand_type, ranks[:playing] + others), _run(set_of(ranks), "straight"))


@cache
def _of_suit(ranks: int) -> int:
    """Return the strength of some ranks of one suit, which is 0 for no flush."""
    if ranks.bit_count() < 5:
        return 0
    return _run(ranks, "straight_flush") or _graded("flush", members(ranks)[:-6:-1])


@lru_cache(maxsize=256)
def without_suits(ranks: tuple[int, ...]) -> OnBoard:
    """Return the strength of a holding's ranks on any multiset of the board's."""
    own, pairs = key_of(ranks), set(map(key_of, combinations(ranks, 2)))
    if len(ranks) == HOLDEM:
        return lambda board: _of_multiset(own + board)

    @cache
    def omaha(board: int) -> int:
        if board % 15 == 3:  # the sum of its digits: three cards
            return max(_of_multiset(pair + board) for pair in pairs)
        return max(omaha(board - (1 << 4 * r)) for r in _FALLING if board >> 4 * r & 15)

    return omaha


def in_one_suit(own: int, board: int, size: int) -> int:
    """Return the strength of a holding's ranks in a suit with the board's, or 0 for no flush."""
    if size == HOLDEM:
        return _of_suit(own | board)
    return _two_with_three(own, board) if own.bit_count() > 1 and board.bit_count() > 2 else 0


@lru_cache(maxsize=1 << 16)
def _two_with_three(own: int, board: int) -> int:
    if board.bit_count() == 3:
        return max(_of_suit(set_of(two) | board) for two in combinations(members(own), 2))
    return max(_two_with_three(own, board ^ 1 << rank) for rank in members(board))


def ranks_in(cards: int, suit: int) -> int:
    return cards >> 13 * suit & 0x1FFF


def strength(holding: HoleCards, board: Sequence[int]) -> int:
    """Return the strength of a holding on a board of three cards or more."""
    plain = without_suits(tuple(card % 13 for card in holding))(key_of(c % 13 for c in board))
    held, shown = set_of(holding), set_of(board)
    flushes = (in_one_suit(ranks_in(held, s), ranks_in(shown, s), len(holding)) for s in range(4))
    return max(plain, *flushes)
