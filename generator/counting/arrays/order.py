"""The array engine's reading of order: a row for each draw, and a column for each trial."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import CardSet, members
from generator.events.tree import InARow, Matches, Ordered

Array = NDArray[Any]


def endings(node: Ordered, kinds: Array, faces: int) -> Array:
    """Return, for each draw, whether a row or a match ends there, or else the streak that does."""
    size, sets = len(kinds), node.sets
    if isinstance(node, InARow):
        found = np.full(kinds.shape, len(sets) <= size)
        inside = {cards: _numbered([cards], kinds, faces) > 0 for cards in set(sets)}
        for back, cards in enumerate(reversed(sets) if len(sets) <= size else ()):
            found[back:] &= inside[cards][: size - back]
            found[:back] &= inside[cards][size - back :] if node.circle else False
        return found
    numbers = {cards: number for number, cards in enumerate(dict.fromkeys(sets), start=1)}
    which = _numbered(list(numbers), kinds, faces)
    if isinstance(node, Matches):
        homes = np.array([*map(numbers.get, sets), *[-1] * size][:size], np.int16)
        return np.asarray(which == homes[:, np.newaxis])
    which = np.concatenate([which, which]) if node.circle else which
    lengths = (which > 0).astype(np.min_scalar_type(-len(which) - 1))
    goes_on = (which[1:] == which[:-1]).view(np.int8)
    for row in range(1, len(which)):
        lengths[row] += lengths[row - 1] * goes_on[row - 1]
    return np.asarray(np.minimum(lengths[-size:], size))


def _numbered(sets: list[CardSet], kinds: Array, faces: int) -> Array:
    """Return the number of the set that each draw is in, or 0."""
    table = np.zeros(faces, np.min_scalar_type(len(sets)))
    for number, cards in enumerate(sets, start=1):
        table[members(cards)] = number
    return table.take(kinds)
