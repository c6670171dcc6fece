"""The checks on a table's mean and variance, which are worked out after its rows were checked."""

from fractions import Fraction

from generator.counting.answer import Answer
from generator.errors import Disagreement
from generator.printing import decimal, square_root

# With these, the empirical Bernstein bound fails a true mean less than once in a billion runs.
_STANDARD_ERRORS, _REACHES = 8, 60


def check_moments(answer: Answer) -> None:
    mean, variance = (
        answer.mean_of_rows if answer.linear and not answer.exact else answer.mean,
        answer.variance,
    )
    if mean is None or variance is None:
        return
    if not answer.moments:  # `endless_tables` checks those
        _check_balance(answer, mean, variance)
    if answer.lines and (parts := sum(line.part for line in answer.lines)) != mean:
        raise Disagreement(f"The mean came to {_shown(mean)}, but its parts to {_shown(parts)}.")
    if answer.linear:
        allowed, trials = Fraction(), answer.condition.hits or 1
        if not answer.exact:
            allowed = _STANDARD_ERRORS * square_root(variance / trials)
            allowed += _REACHES * answer.linear.reach / trials
        if abs(mean - answer.linear.mean) > allowed:
            raise Disagreement(
                f"The mean came to {_shown(mean)} from the table, "
                f"but to {_shown(answer.linear.mean)} by linearity."
            )


def _check_balance(answer: Answer, mean: Fraction, variance: Fraction) -> None:
    """The rows must balance about the mean, and their squared distances average to the variance.

    `Answer` sums powers of the values, so this shares no arithmetic with it.
    """
    # Scaled by the mean's denominator, so that a long table is summed in whole numbers.
    top, scale = mean.as_integer_ratio()
    rows = [
        (figure.value * scale - top, (figure.favourable if answer.exact else figure.hits) or 0)
        for figure in answer.figures
        if not isinstance(figure.value, str)
    ]
    if sum(distance * count for distance, count in rows):
        raise Disagreement(f"The mean came to {_shown(mean)}, but the rows do not balance there.")
    outcomes = (answer.total if answer.exact else answer.condition.hits) or 0
    if sum(distance**2 * count for distance, count in rows) != variance * scale**2 * outcomes:
        raise Disagreement(f"The variance came to {_shown(variance)}, against the rows.")


def _shown(value: Fraction | int) -> str:
    return decimal(value, 15)
