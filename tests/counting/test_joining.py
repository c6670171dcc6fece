"""Functions of independent rolls, and exploding dice that are followed only as far as matters."""

from fractions import Fraction

import pytest

import generator


@pytest.mark.parametrize(
    "quantity",
    ["max(2d6, d12)", "min(3d4kh2, 2dF) * d6 - 1", "d6 * d6 + d4 + max(d4, d3)", "d4 * d8 // 3"],
)
def test_a_function_of_rolls_is_derived_as_it_is_enumerated(quantity: str) -> None:
    derived, enumerated = (
        dict(generator.table(quantity, given="d4 * d3 > 2", method=method))
        for method in ("derive", "enumerate")
    )
    assert derived == enumerated


def test_the_higher_of_two_large_rolls_is_lowest_when_every_die_shows_one() -> None:
    table = generator.table("max(200d10, 200d12)", method="derive")
    assert table[200] == Fraction(1, 120**200)


@pytest.mark.parametrize(
    ("question", "chance"),
    [("abs(d6! - 6) <= 1", Fraction(7, 36)), ("d6! * dF <= -7", Fraction(1, 18))],
)
def test_an_exploding_die_is_exact_inside_abs_or_a_product(question: str, chance: Fraction) -> None:
    assert generator.count(question, trials=1000).probability == chance
