"""The table of a wait that has no last draw: it ends in one row for all the longer waits."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from generator.counting.method_counts import MethodCounts
from generator.errors import Disagreement
from generator.events.game.seats import ENDLESS
from generator.events.question import Tally
from generator.events.tree import Until
from generator.events.waits import addends
from generator.printing import decimal

if TYPE_CHECKING:
    from generator.counting.weighted_space import OpenWait

MORE = ENDLESS // 2  # the outcome of that row; a wait that never ends comes after it
_LEFT_OVER = Fraction(1, 1_000)
_MOST_ROWS = 400
_MANY_TRIALS, _STANDARD_ERRORS = 10_000, 8


class Folded(NamedTuple):
    tallies: MethodCounts
    moments: tuple[Fraction, Fraction] | None  # the mean and the variance, if every wait ends


def folded(space: "OpenWait", tallies: MethodCounts) -> Folded:
    """Return the tallies with the rare long waits in one row, and the moments of the whole."""
    waits = any(isinstance(part, Until) for _, part in addends(space.key[0]))
    seen = tallies.simulated[-1] if tallies.simulated else {}
    if not (waits and space.game.never == ENDLESS and (rows := tallies.derived or seen)):
        return Folded(tallies, None)
    values = sorted(value for (value,) in rows if value < MORE)
    enough = (1 - _LEFT_OVER) * sum(rows[value,] for value in values)
    shown = sum(so_far < enough for so_far in accumulate(rows[value,] for value in values)) + 1
    first_left_out = min([*values[min(shown, _MOST_ROWS) :], MORE])
    moments = _moments(seen) if seen else None
    if tallies.derived:
        cap = space.solution.cap or MORE
        first_left_out = min(first_left_out, cap) if cap in values else MORE
        moments, estimate = space.solution.moments, moments
        if moments and estimate:
            check_mean(*moments, estimate[0], sum(seen.values()))

    def fold(tally: Tally) -> Tally:
        found = Counter[tuple[int, ...]]()
        for (value,), count in tally.items():
            found[MORE if first_left_out <= value < MORE else value,] += count
        return dict(found)

    derived = tallies.derived and fold(tallies.derived)
    simulated = list(map(fold, tallies.simulated))
    return Folded(replace(tallies, derived=derived, simulated=simulated), moments)


def _moments(tally: Tally) -> tuple[Fraction, Fraction]:
    mean, square = (
        Fraction(sum(value**power * n for (value,), n in tally.items()), sum(tally.values()))
        for power in (1, 2)
    )
    return mean, square - mean**2


def check_mean(mean: Fraction, variance: Fraction, estimate: Fraction, trials: int) -> None:
    """The rows cannot bear out a mean that counts the waits past them, so the simulation must."""
    if trials >= _MANY_TRIALS and (estimate - mean) ** 2 * trials > _STANDARD_ERRORS**2 * variance:
        raise Disagreement(
            f"The mean came to {decimal(mean)}, but the simulated mean is {decimal(estimate)}."
        )
