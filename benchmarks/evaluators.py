"""Poker evaluators, each driven in the fastest way that we found.

The loops are in C (`map`, `starmap`, `Counter`), and scores become types only at the end.
"""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import combinations, islice, repeat, starmap
from typing import Any

from benchmarks.measure import Work

TYPES = [
    "straight_flush", "four_of_a_kind", "full_house", "flush", "straight", "three_of_a_kind",
    "two_pair", "one_pair", "high_card",
]  # fmt: skip
_WORST_OF_EACH_TYPE = [10, 166, 322, 1599, 1609, 2467, 3325, 6185, 7462]


def _hands(deck: Sequence[Any], size: int, dealt: str, number: int) -> Iterator[Any]:
    if dealt == "random":
        return map(random.sample, repeat(deck, number), repeat(size))
    return islice(combinations(deck, size), number)


def _by_type(scores: Iterable[int], place: Callable[[int], int] | None = None) -> Counter[str]:
    types: Counter[str] = Counter()
    for score, hands in Counter(scores).items():
        types[TYPES[place(score) if place else bisect_left(_WORST_OF_EACH_TYPE, score)]] += hands
    return types


def phevaluator_native(size: int, dealt: str, number: int) -> Work:
    evaluate = getattr(import_module("phevaluator._pheval"), f"evaluate_{size}cards")
    return lambda: _by_type(starmap(evaluate, _hands(list(range(52)), size, dealt, number)))


def phevaluator_cards(size: int, dealt: str, number: int) -> Work:
    from phevaluator import evaluate_cards

    return lambda: _by_type(starmap(evaluate_cards, _hands(list(range(52)), size, dealt, number)))


def phevaluator_numpy(size: int, dealt: str, number: int) -> Work:
    """Not something that it offers: its native call, fed by a dealer written in NumPy."""
    import numpy as np

    evaluate = getattr(import_module("phevaluator._pheval"), f"evaluate_{size}cards")

    def scores() -> Iterator[Iterator[int]]:
        generator = np.random.default_rng()
        for start in range(0, number, chunk := 1 << 16):
            cards: list[Any] = []
            for last in range(52 - size, 52):
                picked = generator.integers(
                    last + 1, size=min(chunk, number - start), dtype=np.uint8
                )
                for earlier in cards:  # Floyd's method
                    picked[picked == earlier] = last
                cards.append(picked)
            yield map(evaluate, *(column.tobytes() for column in cards))

    return lambda: sum(map(_by_type, scores()), Counter())


def eval7(size: int, dealt: str, number: int) -> Work:
    import eval7

    deck = eval7.Deck().cards
    return lambda: _by_type(
        map(eval7.evaluate, _hands(deck, size, dealt, number)), lambda score: 8 - (score >> 24)
    )


def treys(size: int, dealt: str, number: int) -> Work:
    from treys import Deck, Evaluator

    evaluate, deck = Evaluator().hand_size_map[size], Deck.GetFullDeck()
    return lambda: _by_type(map(evaluate, _hands(deck, size, dealt, number)))


def plain_python(size: int, dealt: str, number: int) -> Work:
    def place(hand: Sequence[int]) -> int:
        ranks = sorted(card % 13 for card in hand)
        shape = sorted(Counter(ranks).values(), reverse=True)
        flush = len({card // 13 for card in hand}) == 1
        straight = shape[0] == 1 and (ranks[4] - ranks[0] == 4 or ranks == [0, 1, 2, 3, 12])
        tests = [flush and straight, shape[0] == 4, shape == [3, 2], flush, straight]
        return [*tests, shape[0] == 3, shape[1] == 2, shape[0] == 2, True].index(True)

    return lambda: _by_type(map(place, _hands(list(range(52)), size, dealt, number)), int)
