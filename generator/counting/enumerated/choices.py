"""The ways to choose some of a row of cards, as a table with a column for each way."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.counting.arrays.sorter import WORD, words_for

_TABLE_BYTES = 1 << 21


class Choices(NamedTuple):
    """A stretch of the ways to choose `size` of `cards`, in colexicographic order."""

    cards: int
    size: int
    start: int
    stop: int


def longest_stretch(cards: int) -> int:
    return _TABLE_BYTES // max(cards, 16) // WORD * WORD


def stretches(cards: int, size: int) -> list[Choices]:
    """Every choice, cut into whole words so that no table is large."""
    ways, longest = comb(cards, size), longest_stretch(cards)
    return [Choices(cards, size, n, min(n + longest, ways)) for n in range(0, ways, longest)]


def held_by(choices: Choices) -> NDArray[np.bool_]:
    """Whether each choice holds each card, padded to whole words."""
    cards, size, start, stop = choices
    if size > cards - size:  # it is quicker to choose the cards to leave out
        return ~held_by(choices._replace(size=cards - size))
    held = np.zeros((cards, words_for(stop - start) * WORD), np.bool_)
    _mark(held[:, : stop - start], cards, size, start)
    return held


def _mark(held: NDArray[np.bool_], cards: int, size: int, start: int) -> None:
    """Fills the columns with the choices from number `start` on.

    The choices whose highest card is c begin at number C(c, size). Below that card they are
    the first choices of one card fewer, so they can be copied from the list of those.
    """
    stop = start + held.shape[1]
    for highest in range(size - 1, len(held)) if size else ():
        first = comb(highest, size)
        low, high = max(start, first), min(stop, comb(highest + 1, size))
        if low < high:
            columns = held[:, low - start : high - start]
            columns[highest] = True
            if cards * comb(cards, size - 1) <= _TABLE_BYTES:
                columns[:highest] = every_choice(cards, size - 1)[
                    :highest, low - first : high - first
                ]
            else:
                _mark(columns[:highest], cards, size - 1, low - first)


@lru_cache(maxsize=16)
def every_choice(cards: int, size: int) -> NDArray[np.bool_]:
    return held_by(Choices(cards, size, 0, comb(cards, size)))
