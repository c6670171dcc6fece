"""Icepool and NumPy on dice. Each question is put in the quickest form that we found for it."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np
from icepool import Die, d

from benchmarks.measure import Work


def _first_repeat(days: int) -> Any:
    def step(seen: int, done: bool) -> Any:
        return (seen, done) if done else Die({(seen + 1, False): days - seen, (seen, True): seen})

    return Die([(0, False)]).map(step, star=True, repeat=days + 1).marginals[0] + 1


def _distinct(rolls: int, sides: int) -> Any:
    """Following the number seen is far quicker than `pool(rolls).unique().size()`."""
    return Die([0]).map(lambda seen: Die({seen: seen, seen + 1: sides - seen}), repeat=rolls)


def _successes(one: Any, trials: int, most: int) -> Any:
    """By doubling, and no higher than matters. `trials @ one` is slower, and recurses too deep."""
    if trials == 1:
        return one
    half = _successes(one, trials // 2, most)
    return (half + half + one if trials % 2 else half + half).clip(None, most)


def _three_share(people: int, days: int) -> Any:
    """Following the days seen once and twice is far quicker than `largest_count`."""

    def step(once: int, twice: int) -> Any:
        if once < 0:
            return once, twice
        moves = {(once + 1, twice): days - once - twice, (once - 1, twice + 1): once}
        return Die(moves | {(-1, 0): twice})

    return Die([(0, 0)]).map(step, star=True, repeat=people).marginals[0] < 0


FORMS: dict[str, Callable[[], Any]] = {
    "heads": lambda: _successes(Die([0, 1]), 1000, 521) > 520,
    "crashes": lambda: _successes(Die({0: 799, 1: 1}), 4000, 10) < 10,
    "100d6": lambda: 100 @ d(6) == 350,
    "50d20": lambda: 50 @ d(20) >= 600,
    "20d100": lambda: 20 @ d(100) >= 1200,
    "contest": lambda: 60 @ d(6) > 30 @ d(12),
    "highest": lambda: d(100).highest(50) == 99,
    "spread": lambda: d(20).pool(10)[-1, ..., 1].sum() >= 15,
    "wide spread": lambda: d(100).pool(10)[-1, ..., 1].sum() >= 75,
    "many": lambda: d(6).highest(100, 99) >= 360,
    "big contest": lambda: 200 @ d(6) > 100 @ d(12),
    "drop lowest": lambda: d(6).highest(30, 29) >= 110,
    "triple": lambda: _three_share(88, 365),
    "ten alike": lambda: d(10).pool(40).largest_count() >= 10,
    "birthday": lambda: _distinct(23, 365) < 23,
    "every face": lambda: _distinct(100, 20) == 20,
    "straight": lambda: d(20).pool(12).largest_straight() >= 5,
    "shape": lambda: (
        d(10).pool(12).all_counts().map(lambda sizes: sizes == (4, 3, 2, 1, 1, 1), star=False)
    ),
    "product": lambda: Die([1]).map(lambda n: (n * d(6)).clip(None, 10**6), repeat=12) >= 10**6,
    "wait": lambda: _first_repeat(365) % 2 == 1,
}


def chance(form: str) -> Work:
    (d(2) + d(3)).probability(2)  # so that loading is left out of the time

    def work() -> str:
        value: Fraction = FORMS[form]().probability(True)
        return f"{value.numerator:x}/{value.denominator:x}"  # too long, perhaps, for decimal

    return work


def numpy_rolls(rolls: int, dice: int) -> Work:
    """It only draws them, in the narrowest type that will do."""
    random = np.random.default_rng(1)
    return lambda: random.integers(1, 7, (rolls, dice), dtype=np.uint8).size
