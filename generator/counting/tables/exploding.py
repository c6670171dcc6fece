"""The table of a quantity that exploding dice give no highest value."""

from fractions import Fraction

from generator.counting.method_counts import MethodCounts
from generator.counting.tables.endless_tables import Folded, first_left_out, moments_in, with_more
from generator.counting.tables.linearity import Addend, Burst, Draw, addends_of
from generator.errors import Disagreement
from generator.events.question import TableQuestion
from generator.printing import decimal

_NEARLY = Fraction(1, 500)


def folded_dice(table: TableQuestion, tallies: MethodCounts) -> Folded:
    """The rows stop at a cap that is very seldom reached, so their moments are all but exact."""
    rows = tallies.exact or tallies.simulated[-1]
    if not rows or table.cap is None:
        return Folded(tallies, None)
    more = min(first_left_out(rows, len(rows)), table.cap)
    near, exact = moments_in(rows), tallies.exact and _of_independent_dice(table)
    for ours, theirs in zip(near, exact or near, strict=True):
        if abs(ours - theirs) > _NEARLY * (1 + abs(theirs)):
            raise Disagreement(f"A formula gives {decimal(theirs)}, but the rows {decimal(ours)}.")
    return Folded(with_more(tallies, more), exact or near, is_rough=not exact)


def _of_independent_dice(table: TableQuestion) -> tuple[Fraction, Fraction] | None:
    """Return the mean and the variance of the key, if it just adds up dice, each of them once."""
    addends, scale = addends_of(table), getattr(table, "scale", 1)
    dice = [addend for addend in addends if isinstance(addend, Burst | Draw)]
    others = [addend for addend in addends if type(addend) is not Addend and addend not in dice]
    each_once = sum(d.times for d in dice) == sum(s.places.bit_count() for s in table.game.rolls)
    if others or not each_once or len(table.game.rolls) < len(table.game.sources):
        return None
    variance = sum((d.factor * scale) ** 2 * d.times * d.variance_of_one for d in dice)
    return scale * sum((a.mean for a in addends), Fraction()), Fraction(variance)
