"""Two shuffles of a few cards, and how often each leaves every order, three ways."""

from collections import Counter
from collections.abc import Callable
from itertools import permutations, product
from math import prod

import numpy as np

from generator.counting.figure import Figure
from generator.counting.simulated.hands import stream

CARDS = "ABCD"
_CHUNK = 1 << 16

# A shuffle swaps each place in turn with one of the places that this gives.
Shuffle = Callable[[int], range]


def fisher_yates(place: int) -> range:
    return range(place, len(CARDS))


def swap_with_any(place: int) -> range:
    return range(len(CARDS))


def order_figures(shuffle: Shuffle, trials: int, seed: int) -> list[Figure]:
    partners = [shuffle(place) for place in range(len(CARDS))]
    total = prod(map(len, partners))
    derived, enumerated = _derive(partners), _enumerate(partners)
    simulated = _simulate(partners, trials, stream(seed, shuffle.__name__))
    orders = ("".join(order) for order in permutations(CARDS))
    return [Figure(o, o, total, derived[o], enumerated[o], simulated[o], trials) for o in orders]


def _derive(partners: list[range]) -> Counter[str]:
    """The ways to reach an order are the ways to reach the orders one swap before it."""
    ways = Counter({CARDS: 1})
    for place, others in enumerate(partners):
        before, ways = ways, Counter()
        for order in map("".join, permutations(CARDS)):
            for pair in (order[place] + order[other] for other in others):
                ways[order] += before[order.translate(str.maketrans(pair, pair[::-1]))]
    return ways


def _enumerate(partners: list[range]) -> Counter[str]:
    orders: Counter[str] = Counter()
    for swaps in product(*partners):
        cards = list(CARDS)
        for place, other in enumerate(swaps):
            cards[place], cards[other] = cards[other], cards[place]
        orders["".join(cards)] += 1
    return orders


def _simulate(partners: list[range], trials: int, random: np.random.Generator) -> Counter[str]:
    orders: Counter[str] = Counter()
    for start in range(0, trials, _CHUNK):
        size = min(_CHUNK, trials - start)
        cards = np.tile(np.frombuffer(CARDS.encode(), np.uint8), size)
        firsts = np.arange(size) * len(CARDS)
        for place, others in enumerate(partners):
            here, there = firsts + place, firsts + random.integers(others.start, others.stop, size)
            cards[here], cards[there] = cards[there], cards[here]
        # Each order's four letters are read as one number.
        for order, times in zip(*np.unique(cards.view(np.uint32), return_counts=True), strict=True):
            orders[order.tobytes().decode()] += int(times)
    return orders
