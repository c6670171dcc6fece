"""The check can fail: each method, once broken, stops the build."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from scipy.stats import binom, binomtest

from generator.counting.agreement import FALSE_ALARMS, tail, verify
from generator.counting.arrays import simulation
from generator.counting.arrays.wiring import Wiring
from generator.counting.derived import lanes
from generator.counting.figure import Figure
from generator.errors import Disagreement
from generator.events.tree import Run
from generator.working.book import BOOK
from generator.working.mistakes import mistakes_about


def assert_build_stops(deckproof):
    ran = deckproof("build --trials 100000")
    assert ran.code == 1
    assert "The methods disagree" in ran.err
    assert not Path("site").exists()
    return ran.err


def test_a_wrong_recipe_stops_the_build(deckproof, monkeypatch):
    wrong = replace(BOOK["two_pair"], recipe=mistakes_about("two_pair")[0].recipe)
    monkeypatch.setitem(BOOK, "two_pair", wrong)
    assert "comes to 247,104, but the count is 123,552" in assert_build_stops(deckproof)


def test_a_wrong_classifier_stops_the_build(deckproof, monkeypatch):
    right = Wiring._wire

    def four_in_a_row_will_do(self, node, scope):
        return right(self, replace(node, length=4) if isinstance(node, Run) else node, scope)

    monkeypatch.setattr(Wiring, "_wire", four_in_a_row_will_do)
    assert "Straights: derived 9,216, but enumerated" in assert_build_stops(deckproof)


def test_a_biased_shuffle_stops_the_build(deckproof, monkeypatch):
    fair = simulation._one_of

    def second_card_never(cards, words, random):
        planes = fair(cards, words, random)
        planes[0] |= planes[1]
        planes[1] = 0
        return planes

    monkeypatch.setattr(simulation, "_one_of", second_card_never)
    assert "simulated" in assert_build_stops(deckproof)


def test_a_wrong_counter_fails_a_count(deckproof, monkeypatch):
    monkeypatch.setattr(lanes, "ways_to_take", lambda piles, taking: 1)
    ran = deckproof("count 'count(face) == count(red)' --json")
    assert (ran.code, ran.out) == (1, "")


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
