"""What a table says about its mean."""

from fractions import Fraction

from generator.counting.answer import Answer
from generator.printing import decimal, square_root
from generator.working.means.words import short_fraction

_PERHAPS_INFINITE = (
    "No mean is given: the wait has no limit, and its mean may be infinite, "
    "which a simulation would not show."
)


def moments(answer: Answer) -> dict[str, str]:
    found = {}
    if answer.mean is not None:
        found["Mean"] = _about(answer.mean, answer.mean_is_exact)
    if answer.variance is not None:
        found["Standard deviation"] = _about(square_root(answer.variance), answer.variance_is_exact)
    return found


def mean_lines(answer: Answer, brief: bool = False) -> list[str]:
    """The mean and the standard deviation, how they were found, or why there are none."""
    mean = answer.mean
    if mean is None:
        if any(figure.value == "never" for figure in answer.figures):
            return ["The wait may never end, so it has no mean."]
        return [_PERHAPS_INFINITE] if answer.may_be_infinite else []
    deviation = moments(answer).get("Standard deviation", "")
    if not answer.mean_is_exact:
        return [f"The mean is about {decimal(mean)}, and the standard deviation {deviation}."]
    exact = f" ({fraction})" if (fraction := short_fraction(mean)) else ""
    spread = f" The standard deviation is {deviation}." if deviation else ""
    lines = [f"The mean is {decimal(mean, 6)}{exact}.{spread}"]
    if answer.linear and answer.exact and not brief:
        lines.append("Linearity of expectation gives the same mean, without the table.")
    elif answer.linear and not answer.exact:
        checked = "The simulation agrees" if answer.figures else "Nothing here checks it"
        lines.append(
            "The exact table is out of reach, so the mean comes from linearity of expectation "
            f"alone. {checked}."
        )
    return lines


def _about(value: Fraction, is_exact: bool) -> str:
    return ("" if is_exact else "about ") + decimal(value)
