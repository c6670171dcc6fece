"""Tables of strength, built from the ladder's tie-breaks. The stronger hand has the larger number.

A hand's strength is the greater of two: its plain strength, which its ranks give when suits are
forgotten, and its flush strength, which its ranks in one suit give, and which is 0 for no flush.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.events.ladder import TieBreak
from generator.showdown.derived.multisets import key_of, multisets, rank_sets, with_one_more
from generator.showdown.players.holdings import HOLDEM
from generator.showdown.question import HAND_TYPES
from generator.showdown.seatings import Integers

Strengths = NDArray[np.uint16]

TYPE_SHIFT = 12  # the bits below this order the hands of one type


def _rising(tie_break: TieBreak) -> list[tuple[int, ...]]:
    """The five ranks of each hand that fits the tie-break, the weakest first."""
    if tie_break.run:
        return Game(STANDARD).runs(5)
    return list(_of_sets(tie_break.sets, (), 13))


def _of_sets(sizes: tuple[int, ...], used: tuple[int, ...], end: int) -> Iterator[tuple[int, ...]]:
    size, *later = sizes
    for rank in range(end):
        if rank not in used:
            hand = used + (rank,) * size
            if later:  # sets of one size fall in rank
                yield from _of_sets(sizes[1:], hand, rank if later[0] == size else 13)
            else:
                yield hand


@cache
def five_cards() -> tuple[Strengths, Strengths]:
    """Plain strength by multiset of five ranks, and flush strength by set of five ranks."""
    plain, flush = np.zeros(len(multisets(5).keys), np.uint16), np.zeros(1 << 13, np.uint16)
    # A higher rung writes over a lower, as a straight does over its five high cards.
    for hand_type, rung in enumerate(HAND_TYPES):
        assert rung.tie_break
        ranks = np.array(_rising(rung.tie_break))
        strengths = (hand_type << TYPE_SHIFT) + np.arange(len(ranks))
        if rung.tie_break.suited:
            flush[(1 << ranks).sum(axis=1)] = strengths
        else:
            plain[multisets(5).place(key_of(ranks))] = strengths
    return plain, flush


@cache
def _one_fewer(size: int) -> Integers:
    """For each multiset, the places of those that leave out one of its cards."""
    larger = multisets(size)
    return multisets(size - 1).place(larger.keys - key_of(larger.ranks.T[..., None]))


def _best_of_multisets(strengths: Strengths, size: int) -> Strengths:
    """From a column for each multiset of this size to one for each with two cards more."""
    for larger in (size + 1, size + 2):
        strengths = strengths.take(_one_fewer(larger), axis=-1).max(axis=-2)
    return strengths


@cache
def _one_rank_fewer(size: int) -> Integers:
    sets, bits = rank_sets(size)[:, None], 1 << np.arange(13)
    return np.ascontiguousarray((sets ^ bits)[sets & bits > 0].reshape(-1, size).T)


def _fill_larger_sets(strengths: Strengths, size: int) -> Strengths:
    """Gives each set of one or two ranks more the strength of its best subset."""
    for larger in (size + 1, size + 2):
        best = strengths.take(_one_rank_fewer(larger), axis=-1).max(axis=-2)
        strengths[..., rank_sets(larger)] = best
    return strengths


@cache
def seven_cards() -> tuple[Strengths, Strengths]:
    """Plain strength by multiset of seven ranks, and flush strength by set of up to seven."""
    plain, flush = five_cards()
    return _best_of_multisets(plain, 5), _fill_larger_sets(flush.copy(), 5)


def _with_two_more(
    size: int, first: Integers, second: Integers, places: Integers | slice
) -> Integers:
    """A row for each two ranks, with the places of some multisets of this size joined to them."""
    last = with_one_more(size + 1)
    with_first = with_one_more(size)[:, places].take(first, axis=0)
    joined: Integers = last.take(with_first + (second * last.shape[1])[:, None])
    return joined


def plain_strengths(ranks: Integers, boards: Integers | slice) -> Strengths:
    """A row for each holding's ranks, and a column for each of these multisets of five."""
    if ranks.shape[1] == HOLDEM:
        return seven_cards()[0].take(_with_two_more(5, ranks[:, 0], ranks[:, 1], boards))
    pairs = combinations(ranks.T, 2)
    with_three = [five_cards()[0].take(_with_two_more(3, *pair, slice(None))) for pair in pairs]
    return _best_of_multisets(np.max(with_three, axis=0), 3)[:, boards].copy()


def flush_strengths(suited: Integers, boards: Integers) -> Strengths:
    """A row for each holding and a column for each set of the board's ranks in one suit.

    `suited` has a column for each card of a holding: its rank's bit, or 0 if it is of another suit.
    """
    if suited.shape[1] == HOLDEM:
        together: Integers = suited.sum(axis=1)[:, None] | boards
        return seven_cards()[1].take(together)
    _, first, same_as = np.unique(suited.sum(axis=1), return_index=True, return_inverse=True)
    threes, flush = rank_sets(3), five_cards()[1]
    pairs = (one | other for one, other in combinations(suited[first].T, 2))
    strengths = np.zeros((len(first), 1 << 13), np.uint16)
    strengths[:, threes] = np.max([flush.take(pair[:, None] | threes) for pair in pairs], axis=0)
    return _fill_larger_sets(strengths, 3).take(boards, axis=1).take(same_as, axis=0)
