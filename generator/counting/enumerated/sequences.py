"""Enumeration of weighted draws: every sequence of classes of kind is judged, and weighed."""

from collections import Counter
from itertools import product
from math import prod

import numpy as np

from generator.cards.deck import members
from generator.cores import on_every_core
from generator.counting.arrays.weighted import Array, DrawSorter, Kinds, sorted_by
from generator.counting.enumerated.line_ups import enumerate_line_ups, number_of_line_ups
from generator.errors import OutOfReach
from generator.events.draws import Draws
from generator.events.question import Key, Outcome, Tally
from generator.events.tree import Node
from generator.printing import decimal

QUICK = 30_000_000  # draws in all the sequences together
MOST = 5_000_000_000
_BLOCK = 1 << 15  # sequences
_LONG_WEIGHTS = 12  # how much slower they are when a weight passes 64 bits


def enumerate_draws(draws: Draws, key: Key, given: Node, hurry: int) -> tuple[Tally, str]:
    """Return the weight of each outcome, and a sentence on what was visited, if one is needed."""
    game, nouns = draws.game, draws.game.nouns
    if draws.length is None:
        raise OutOfReach(f"the wait has no last {nouns.draw}, so the sequences cannot be listed")
    sources = [game.source_at(place) for place in members(draws.looked_at)]
    kinds_of = {source.cards: draws.kinds_of(source) for source in draws.sources}
    choices = [kinds_of[source.cards] for source in sources]
    sequences, long = prod(map(len, choices)), draws.total * draws.orders >= 1 << 63
    if runs_out := draws.ordered and not all(source.put_back for source in sources):
        sequences, long = number_of_line_ups(draws), False
    cost = sequences * len(choices) * (_LONG_WEIGHTS if long else 1)
    if cost > (QUICK // hurry if hurry else MOST):
        advice = '. The method "enumerate" takes the time' if cost <= MOST else ""
        raise OutOfReach(f"there are {decimal(sequences)} sequences of {nouns.draws}{advice}")
    visited = ""
    if sequences != draws.total:
        visited = (
            f"Enumeration visited {sequences:,} sequences, each with its weight. It takes kinds "
            "that the question does not tell apart as one."
        )
    if runs_out:
        return enumerate_line_ups(draws, key, given), visited

    cut = len(choices) - 1
    while cut and prod(map(len, choices[cut - 1 :])) <= _BLOCK:
        cut -= 1
    block = np.empty(
        (len(choices), prod(map(len, choices[cut:]))), np.min_scalar_type(len(game.deck))
    )
    repeats = block.shape[1]
    for row in range(cut, len(choices)):
        repeats //= len(choices[row])
        block[row].reshape(-1, len(choices[row]), repeats)[:] = np.array(choices[row])[
            :, np.newaxis
        ]
    weight_of = np.zeros(len(game.deck), object if long else np.int64)
    weight_of[list(draws.weights)] = list(draws.weights.values())
    sorter = DrawSorter(draws, key, given)

    def weights(kinds: Kinds) -> Array:
        found = np.ones(kinds.shape[1], weight_of.dtype)
        for row, source in enumerate(sources):
            left = weight_of.take(kinds[row])
            if not source.put_back:  # a kind that has run out makes the weight 0 for good
                left = left - (kinds[:row] == kinds[row]).sum(axis=0)
            found *= left
        return found

    def count_block(start: tuple[int, ...]) -> Counter[Outcome | None]:
        kinds = block.copy()
        kinds[:cut] = np.array(start)[:, np.newaxis]
        outcomes, numbers = sorted_by(sorter.values(kinds)[0])
        sums = np.zeros(len(outcomes), weight_of.dtype)
        np.add.at(sums, numbers, weights(kinds))
        found = Counter[Outcome | None]()
        for outcome, weight in zip(outcomes, sums.tolist(), strict=True):
            found[outcome] += weight
        return found

    tally, starts = Counter[Outcome | None](), list(product(*choices[:cut]))
    for some in on_every_core(count_block, starts, "Enumerating", heavy=cost > QUICK):
        tally.update(some)
    return {o: n // draws.orders for o, n in tally.items() if n and o is not None}, visited
