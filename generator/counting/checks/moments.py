"""The check on a table's mean and variance, which are worked out after its rows were checked."""

from generator.counting.answer import Answer
from generator.errors import Disagreement


def check_moments(answer: Answer) -> None:
    """The rows must balance about the mean, and their squared distances average to the variance.

    `Answer` sums powers of the values, so this shares no arithmetic with it.
    """
    mean, variance = answer.mean, answer.variance
    if mean is None or variance is None or answer.moments:  # `endless_tables` checks those
        return
    # Scaled by the mean's denominator, so that a long table is summed in whole numbers.
    top, scale = mean.as_integer_ratio()
    rows = [
        (figure.value * scale - top, (figure.favourable if answer.exact else figure.hits) or 0)
        for figure in answer.figures
        if not isinstance(figure.value, str)
    ]
    if sum(distance * count for distance, count in rows):
        raise Disagreement(f"The mean came to {mean}, but the rows do not balance about it.")
    outcomes = answer.total if answer.exact else answer.condition.hits
    if sum(distance**2 * count for distance, count in rows) != variance * scale**2 * (
        outcomes or 0
    ):
        raise Disagreement(f"The variance came to {variance}, which the rows do not bear out.")
