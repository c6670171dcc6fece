"""The table of an endless wait or of exploding dice. It ends in one row for all that is higher."""

from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from generator.counting.method_counts import MethodCounts
from generator.errors import Disagreement
from generator.events.game.seats import ENDLESS
from generator.events.question import Tally
from generator.events.tree import Until, addends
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
    is_rough: bool = False  # they leave out a very rare tail


def folded(space: "OpenWait", tallies: MethodCounts) -> Folded:
    """Return the tallies with the rare long waits in one row, and the moments of the whole."""
    waits = any(isinstance(part, Until) for _, part in addends(space.key[0]))
    seen = tallies.simulated[-1] if tallies.simulated else {}
    if not (waits and space.game.never == ENDLESS and (rows := tallies.derived or seen)):
        return Folded(tallies, None)
    first = first_left_out(rows, _MOST_ROWS)
    moments = moments_in(seen) if seen else None
    if tallies.derived:
        cap = space.solution.cap or MORE
        first = min(first, cap) if (cap,) in rows else MORE
        exact = space.solution.moments
        if exact and moments:
            (mean, variance), trials = moments, sum(seen.values())
            check_moment("mean", exact.mean, exact.variance, mean, trials)
            squares = variance + (mean - exact.mean) ** 2
            check_moment("variance", exact.variance, exact.fourth, squares, trials)
        moments = exact[:2] if exact else None

    return Folded(with_more(tallies, first), moments)


def first_left_out(rows: Tally, most: int) -> int:
    values = sorted(value for (value,) in rows if value < MORE)
    enough = (1 - _LEFT_OVER) * sum(rows[value,] for value in values)
    shown = sum(so_far < enough for so_far in accumulate(rows[value,] for value in values)) + 1
    return min([*values[min(shown, most) :], MORE])


def with_more(tallies: MethodCounts, first: int) -> MethodCounts:
    return tallies.merged(lambda outcome: (MORE,) if first <= outcome[0] < MORE else outcome)


def moments_in(tally: Tally) -> tuple[Fraction, Fraction]:
    mean, square = (
        Fraction(sum(value**power * n for (value,), n in tally.items()), sum(tally.values()))
        for power in (1, 2)
    )
    return mean, square - mean**2


def check_moment(name: str, exact: Fraction, spread: Fraction, seen: Fraction, trials: int) -> None:
    """The rows cannot bear out a moment that counts the waits past them, so the simulation must.

    `spread` is at least the variance of what one trial adds to it.
    """
    if trials >= _MANY_TRIALS and (seen - exact) ** 2 * trials > _STANDARD_ERRORS**2 * spread:
        raise Disagreement(
            f"The {name} came to {decimal(exact)}, but the simulated {name} is {decimal(seen)}."
        )
