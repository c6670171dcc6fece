"""A half rounds up, wherever a figure is printed."""

from fractions import Fraction

import pytest

from generator.document.misses import one_in_about
from generator.document.showdown.showdowns import _tenths
from generator.printing import decimal, percent, signed
from generator.site.charts.sweeps import _brief
from generator.site.handouts.quiz import _chance_form

HALF = Fraction(17, 32)
TINY = Fraction(1, 7**500)


@pytest.mark.parametrize(
    ("shown", "wanted"),
    [
        (percent(HALF), "53.13%"),
        (percent(HALF + TINY), "53.13%"),
        (percent(HALF - TINY), "53.12%"),
        (decimal(-HALF), "−0.5313"),
        (decimal(Fraction(12_345, 10**300)), "1.235e-296"),
        (decimal(12_345 * 10**200), "1.235e+204"),
        (decimal(12_345 * 10**200 - 1), "1.234e+204"),
        (signed(-0.125), "−0.13"),
        (signed(-0.001), "+0.00"),
        (one_in_about(Fraction(1, 1250)), "about 1 run in 1,300"),
        (_tenths(Fraction(1, 16)), "6.3%"),
        (_brief(Fraction(1, 16)), "6.3"),
        (str(_chance_form(HALF)[1].value), "0.5313"),
        (str(_chance_form(HALF - TINY)[1].value), "0.5312"),
    ],
)
def test_a_half_rounds_up_and_anything_less_rounds_down(shown, wanted):
    assert shown == wanted
