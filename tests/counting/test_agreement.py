"""The arithmetic of the check that simulation agrees with an exact count."""

from fractions import Fraction

import pytest
from scipy.stats import binom, binomtest

from generator.counting.checks.agreement import FALSE_ALARMS, tail, verify
from generator.counting.figure import Figure
from generator.errors import Disagreement

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("hits", "trials", "chance"),
    [
        (0, 100, 0.1),
        (14, 2_598_960, 1 / 649_740),
        (1_300_000, 2_598_960, 0.5),
        (9, 9, 0.3),
        (95, 99, 0.99),
    ],
)
def test_the_tail_is_the_exact_binomial_one(hits, trials, chance):
    smaller = min(binom.cdf(hits, trials, chance), binom.sf(hits - 1, trials, chance))
    assert tail(hits, trials, Fraction(chance)) == pytest.approx(smaller, rel=1e-6)


def test_false_alarms_are_shared_among_all_the_tests():
    def figure(hits):
        return "test", Figure("f", "f", 10, 1, 1, hits, 200)

    def rejected(hits):
        try:
            verify([figure(hits), *[figure(20)] * 99])
        except Disagreement:
            return True
        return False

    alarms = sum(binom.pmf(hits, 200, 0.1) for hits in range(201) if rejected(hits))
    assert FALSE_ALARMS / 1000 < alarms <= FALSE_ALARMS / 100


def test_one_hit_of_an_impossible_event_is_a_disagreement():
    with pytest.raises(Disagreement):
        verify([("test", Figure("f", "f", 10, 0, 0, 1, 10**6))])


@pytest.mark.parametrize(("hits", "trials"), [(0, 50), (3, 20_000), (50, 50), (400, 1000)])
def test_intervals_are_wilsons(hits, trials):
    theirs = binomtest(hits, trials).proportion_ci(method="wilson")
    assert Figure("f", "f", None, None, None, hits, trials).interval == pytest.approx(theirs)
