"""Multisets of ranks: cards with their suits forgotten. Each is known by its place in a list.

>>> len(multisets(5).ranks)
6175
>>> int(multisets(2).ways(np.full((1, 13), 4)).sum())  # every pair of cards is in one of them
1326
"""

from dataclasses import dataclass
from functools import cache, cached_property
from math import comb

import numpy as np
from numpy.typing import NDArray

from generator.showdown.seatings import Integers

_CHOOSE = np.array([[comb(left, taken) for taken in range(5)] for left in range(5)], np.int16)


def key_of(ranks: Integers) -> Integers:
    """An octal digit for each rank, so the key of two multisets together is the sum of theirs."""
    keys: Integers = (1 << 3 * ranks).sum(axis=-1)
    return keys


@dataclass(frozen=True)
class Multisets:
    """All those of one size that a deck can give."""

    ranks: Integers  # a row for each, rising
    keys: Integers  # rising

    def place(self, keys: Integers) -> Integers:
        """A key that no deck can give gets some place or other, and no way to happen."""
        return np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)

    @cached_property
    def _factors(self) -> Integers:
        """Where each rank's binomial lies among those of all ranks. A repeat points at a 1."""
        ranks = self.ranks.T
        taken = self.keys >> 3 * ranks & 7
        taken[1:][ranks[1:] == ranks[:-1]] = 0
        return np.ascontiguousarray(ranks * 5 + taken)

    def ways(self, left: Integers) -> NDArray[np.int16]:
        """For each row of cards left by rank, the ways to draw each multiset."""
        binomials = _CHOOSE.take(left, axis=0).reshape(len(left), -1)
        ways: NDArray[np.int16] = binomials.take(self._factors, axis=1).prod(1, np.int16)
        return ways


@cache
def multisets(size: int) -> Multisets:
    if size == 0:
        return Multisets(np.zeros((1, 0), np.intp), np.zeros(1, np.intp))
    fewer = multisets(size - 1)
    rank = np.arange(13)[:, None]
    fits = (fewer.ranks.max(axis=1, initial=0) <= rank) & (fewer.keys >> 3 * rank & 7 < 4)
    top, rest = fits.nonzero()
    ranks = np.column_stack([fewer.ranks[rest], top])
    return Multisets(ranks, key_of(ranks))


@cache
def with_one_more(size: int) -> Integers:
    """For each rank and each multiset of this size, the place of the two together."""
    return multisets(size + 1).place(key_of(np.arange(13)[:, None])[:, None] + multisets(size).keys)


@cache
def rank_sets(size: int) -> Integers:
    """Every set of this many ranks, as a bit for each rank."""
    return np.flatnonzero(np.bitwise_count(np.arange(1 << 13)) == size)
