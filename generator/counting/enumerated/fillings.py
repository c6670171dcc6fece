"""Every way to put some items into bins of given sizes, with a bit for each way.

The ways form blocks. Each row is one way to fill all but the two largest bins, and along it run
the ways to part the other items between those two, 64 to a word. Here are the six ways to put
three items into three bins; for each bin and item, each row's word says where the item is in it:

>>> (block,) = blocks((1, 1, 1))
>>> filled = fill(block)
>>> [(planes & filled.real)[0].ravel().tolist() for planes in filled.bins]
[[3, 0, 0], [0, 1, 1], [0, 2, 2]]
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.counting.arrays.circuit import Plane
from generator.counting.arrays.sorter import first_hands, packed, words_for
from generator.counting.enumerated.choices import (
    Choices,
    every_choice,
    held_by,
    longest_stretch,
    stretches,
)

_BLOCK_WORDS = 1 << 19  # over all the items

Sizes = tuple[int, ...]


class Block(NamedTuple):
    sizes: Sizes
    rows: range
    along: Choices


class Filled(NamedTuple):
    bins: list[Plane]  # for each bin, a plane for each item
    real: Plane  # masks out the padding


class Extent(NamedTuple):
    """How much there is to visit."""

    blocks: int
    rows: int
    words: int


def ways_to_fill(sizes: Sizes) -> int:
    ways, left = 1, sum(sizes)
    for size in sizes:
        ways, left = ways * comb(left, size), left - size
    return ways


def extent(sizes: Sizes) -> Extent:
    items, size, rows = _shape(sizes)
    along = comb(items, size)
    across = -(-along // longest_stretch(items))
    return Extent(across * -(-rows // _height(sizes)), across * rows, rows * words_for(along))


def blocks(sizes: Sizes) -> list[Block]:
    items, size, rows = _shape(sizes)
    height = _height(sizes)
    return [
        Block(sizes, range(start, min(start + height, rows)), along)
        for along in stretches(items, size)
        for start in range(0, rows, height)
    ]


def _shape(sizes: Sizes) -> tuple[int, int, int]:
    """The items in the two largest bins, those in the smaller of them, and the number of rows."""
    second, largest = sorted((0, 0, *sizes))[-2:]
    return second + largest, second, ways_to_fill(sizes) // comb(second + largest, second)


def _height(sizes: Sizes) -> int:
    items, size, _ = _shape(sizes)
    words = words_for(min(comb(items, size), longest_stretch(items)))
    return max(1, _BLOCK_WORDS // (max(sum(sizes), 32) * words))


def fill(block: Block) -> Filled:
    sizes = (*block.sizes, 0, 0)[: max(2, len(block.sizes))]
    *smaller, second, largest = sorted(range(len(sizes)), key=sizes.__getitem__)
    left, row = sum(sizes), np.arange(block.rows.start, block.rows.stop)
    free = np.ones((left, len(row)), np.bool_)
    bins: dict[int, Plane] = {}
    for number in smaller:
        row, choice = np.divmod(row, comb(left, sizes[number]))
        taken = free & every_choice(left, sizes[number])[_turns(free), choice] if left else free
        bins[number] = _whole_words(taken)
        free, left = free ^ taken, left - sizes[number]
    real = first_hands(ways := block.along.stop - block.along.start, words_for(ways))
    spare = _whole_words(free)
    bins[second] = _along(block.along)[_turns(free)] & spare if left else spare
    bins[largest] = bins[second] ^ spare
    shape = (len(block.rows), len(real))
    return Filled([bins[n] for n in range(len(block.sizes))], np.broadcast_to(real, shape))


def _turns(free: NDArray[np.bool_]) -> NDArray[np.intp]:
    """For each free item, how many free ones come before it."""
    turns = np.empty(free.shape, np.intp)
    so_far = np.full(free.shape[1], -1)
    for item, is_free in enumerate(free):  # far quicker than `cumsum` down the columns
        so_far = np.add(so_far, is_free, out=turns[item])
    return turns


def _whole_words(held: NDArray[np.bool_]) -> Plane:
    return -held[..., np.newaxis].astype(np.uint64)


@lru_cache(maxsize=8)
def _along(choices: Choices) -> Plane:
    return packed(held_by(choices))
