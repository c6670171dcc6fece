"""Enumeration of the orders of things that run out: only sequences that can happen are listed."""

from collections import Counter
from collections.abc import Iterator
from math import comb, perm, prod

import numpy as np

from generator.cards.deck import members
from generator.counting.arrays.weighted import Array, DrawSorter, sorted_by
from generator.events.draws import Draws
from generator.events.question import Key, Tally
from generator.events.tree import Node

_BLOCK = 1 << 15  # sequences
_MOST_TERMS = 50_000


def number_of_line_ups(draws: Draws) -> int:
    """Where they would be slow even to count, like things are told apart."""
    found = 1
    for source in draws.sources:
        size = (draws.looked_at & source.places).bit_count()
        copies = [size if source.put_back else draws.weights[k] for k in draws.kinds_of(source)]
        if size * sum(min(n, size) for n in copies) > _MOST_TERMS:
            return draws.total
        ways = [1] + [0] * size  # to fill so many places with the classes so far
        for most in copies:
            ways = [
                sum(comb(filled, n) * ways[filled - n] for n in range(min(most, filled) + 1))
                for filled in range(size + 1)
            ]
        found *= ways[size]
    return found


def enumerate_line_ups(draws: Draws, key: Key, given: Node) -> Tally:
    sources = [draws.game.source_at(place) for place in members(draws.looked_at)]
    kinds, weights = list(draws.weights), list(draws.weights.values())
    endless = [any(s.put_back and s.cards >> kind & 1 for s in sources) for kind in kinds]
    supply = np.array([len(sources) if e else n for e, n in zip(endless, weights, strict=True)])
    limits = [np.array([[s.cards >> k & 1] for k in kinds]) * supply[:, None] for s in sources]

    def completed(drawn: Array, taken: Array) -> Iterator[tuple[Array, Array]]:
        """Yield every way to go on from these starts, and how many of each class it takes."""
        while len(drawn) < len(sources) and drawn.shape[1] <= _BLOCK:
            classes, starts = np.nonzero(taken < limits[len(drawn)])
            row = np.array(kinds, drawn.dtype).take(classes)
            drawn, taken = np.vstack([drawn.take(starts, axis=1), row]), taken.take(starts, axis=1)
            taken[classes, np.arange(len(starts))] += 1
        if len(drawn) == len(sources):
            yield drawn, taken
        else:
            for half in np.array_split(np.arange(drawn.shape[1]), 2):
                yield from completed(drawn.take(half, axis=1), taken.take(half, axis=1))

    tally, sorter = Counter[tuple[int, ...]](), DrawSorter(draws, key, given)
    nothing = np.empty((0, 1), np.min_scalar_type(len(draws.game.deck)))
    for drawn, taken in completed(nothing, np.zeros((len(kinds), 1), np.int16)):
        repeated = [n for n, weight in enumerate(weights) if weight > 1]  # the others weigh 1
        outcomes, numbers = sorted_by([*sorter.values(drawn)[0], *taken[repeated]])
        for outcome, sequences in zip(outcomes, np.bincount(numbers).tolist(), strict=False):
            if outcome is not None and sequences:
                each = zip(repeated, outcome[len(key) :], strict=True)
                ways = prod((pow if endless[n] else perm)(weights[n], times) for n, times in each)
                tally[outcome[: len(key)]] += sequences * ways
    return dict(tally)
