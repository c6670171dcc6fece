"""A formula that a lesson prints beside a figure must come to that figure."""

from fractions import Fraction

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.errors import Disagreement


def check_formula(chance: Fraction | int, figure: Figure) -> None:
    if chance != figure.probability:
        raise Disagreement(
            f"The methods disagree. {figure.title}: the lesson's formula comes to {chance}, "
            f"but the count gives {figure.probability}."
        )


def check_mean(mean: Fraction, table: Answer) -> None:
    if mean != table.mean:
        raise Disagreement(
            f"The methods disagree. {table.words} The lesson's formula for the mean comes to "
            f"{mean}, but the count gives {table.mean}."
        )
