"""A seating gives every player a holding, with no card used twice. Both exact methods list them.

Wide ranges have millions, so the ranges are first cut into pieces that are counted apart.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import prod

import numpy as np
from numpy.typing import NDArray

from generator.showdown.players.holdings import HoleCards, start_of
from generator.showdown.question import Kinds, Showdown

Integers = NDArray[np.intp]
Counts = NDArray[np.int64]  # or Python's integers, where weights could pass that

PIECE = 60_000  # seatings, before those that clash are left out
_BITS = 63  # of a count


@dataclass(frozen=True)
class Seatings:
    cards: Integers  # a row for each holding of each player
    kinds: Integers  # each holding's kind, numbered from 0 for each player
    starts: Integers  # each holding's starting hand
    chosen: Integers  # a row for each player and a column for each seating: which holding
    weights: Counts | None = None  # of each seating, where a range has weights


def most_seatings(ranges: list[Kinds]) -> int:
    return prod(sum(map(len, kinds)) for kinds in ranges)


def pieces(ranges: list[Kinds]) -> Iterator[list[Kinds]]:
    """Halves the widest range until the pieces are small, keeping a kind whole if it can."""
    if most_seatings(ranges) <= PIECE:
        yield ranges
        return
    seat = max(range(len(ranges)), key=lambda seat: (len(ranges[seat]), len(ranges[seat][0])))
    kinds = ranges[seat]
    if len(kinds) == 1:
        kinds = [kinds[0][::2], kinds[0][1::2]]
    for half in (kinds[: len(kinds) // 2], kinds[len(kinds) // 2 :]):
        yield from pieces([*ranges[:seat], half, *ranges[seat + 1 :]])


def list_seatings(ranges: list[Kinds]) -> Seatings:
    holdings: list[HoleCards] = []
    numbers, firsts = [], [0]
    for kinds in ranges:
        for number, kind in enumerate(kinds):
            holdings += kind
            numbers += [number] * len(kind)
        firsts.append(len(holdings))
    cards = np.array(holdings)
    sets = (1 << cards).sum(axis=1)
    chosen, used = np.arange(firsts[1])[None], sets[: firsts[1]]
    for first, end in pairwise(firsts[1:]):
        earlier, own = ((used[:, None] & sets[first:end]) == 0).nonzero()
        own += first
        chosen, used = np.concatenate([chosen[:, earlier], own[None]]), used[earlier] | sets[own]
    return Seatings(cards, np.array(numbers), np.array(list(map(start_of, holdings))), chosen)


def weighed(
    showdown: Showdown, ranges: list[Kinds], count: Callable[[Seatings], Counts], most: int
) -> Counts:
    """Return `count` of the ranges' seatings, to which one of weight 1 adds `most` or less.

    A count is linear in the weights. So where it could overflow, the weights are written in a large
    base and it is counted once for each digit, as in long multiplication.
    """
    seatings = list_seatings(ranges)
    if not showdown.weighted:
        return count(seatings)
    own = [
        player.weight(holding)
        for player, kinds in zip(showdown.players, ranges, strict=True)
        for kind in kinds
        for holding in kind
    ]
    weights = np.array(own, integers_for(showdown.most_weight))[seatings.chosen].prod(axis=0)
    fits = integers_for(showdown.most_weight * most)
    if int(weights.sum()) * most >> _BITS == 0:
        return count(replace(seatings, weights=weights.astype(np.int64))).astype(fits)
    bits = _BITS - (len(weights) * most).bit_length()
    total: Counts = np.zeros((), object)
    for place in range(0, int(weights.max()).bit_length(), bits):
        digits = (weights >> place & (1 << bits) - 1).astype(np.int64)
        total = total + (count(replace(seatings, weights=digits)).astype(object) << place)
    return total


def integers_for(largest: int) -> type:
    """Return the quickest type of array that holds numbers up to this."""
    return object if largest >> _BITS else np.int64
