"""A formula that a lesson prints beside a figure must come to that figure."""

from fractions import Fraction

from generator.counting.figure import Figure
from generator.errors import Disagreement


def check_formula(chance: Fraction | int, figure: Figure) -> None:
    if chance != figure.probability:
        raise Disagreement(
            f"The methods disagree. {figure.title}: the lesson's formula comes to {chance}, "
            f"but the count gives {figure.probability}."
        )
