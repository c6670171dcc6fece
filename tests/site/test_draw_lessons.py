from fractions import Fraction

import pytest

from generator.counting.plan import Plan
from generator.errors import Disagreement
from generator.textbook.lessons import bets, dice, orders, positive_test

PLAN = Plan(trials=500, batched=True)


def test_the_old_puzzles_have_their_published_answers():
    counted = dice.count_dice(PLAN)
    assert [counted.totals[total].favourable for total in (9, 10)] == [25, 27]
    assert [round(float(f.probability), 4) for f in counted.bets.values()] == [
        0.5177,
        0.4914,
        0.5055,
    ]
    assert [mark.point.hand for mark in counted.rooms.reached] == [23, 41, 47]
    page = dice.page(counted).striptags()
    assert all(words in page for words in ("23 people are enough", "50.73%", "5.857%"))


@pytest.mark.quick
def test_most_positive_tests_are_false_until_a_second_agrees():
    counted = positive_test.count_positive_test(PLAN)
    assert counted.by_rate[Fraction(1, 100)].probability == Fraction(90, 90 + 396)
    assert counted.twice.probability == Fraction(8100, 8100 + 1584)
    assert "one of the 486" in positive_test.page(counted)


def test_hats_and_streaks_have_their_published_answers():
    counted = orders.count_orders(PLAN)
    derangements = [figure.enumerated for figure in counted.no_match.values()]
    assert derangements == [1, 2, 9, 44, 265, 1854, None]
    assert counted.no_match[20].derived == 895014631192902121
    # The page says which were enumerated, and that all were simulated alike.
    assert [f.enumerated for f in (counted.together, counted.apart, counted.few)] == [720, 1440, 96]
    assert counted.longest.figure.enumerated is None
    assert {f.trials for figures in counted.tables.values() for f in figures} == {PLAN.trials}
    page = orders.page(counted).striptags()
    assert all(words in page for words in ("80.68% of real sequences", "The mean is 6.977"))


def test_a_slip_in_the_recurrence_stops_the_build(monkeypatch):
    without = orders._without
    monkeypatch.setattr(orders, "_without", lambda streak: without(streak + (streak == 9)))
    with pytest.raises(Disagreement, match="the lesson's formula"):
        orders.count_orders(PLAN)


def test_the_bets_have_their_published_means():
    means = {name: bet.mean for name, bet in bets.count_bets(PLAN).by_name.items()}
    assert means["red"] == means["one number"] == Fraction(-1, 19)
    assert means["pair plus"] == Fraction(-402, 5525)
    assert round(float(means["more for a flush"]), 4) == -0.0232
    assert means["jacks, pair"] == Fraction(1661, 1081) > means["jacks, draw"] == Fraction(56, 47)
    assert means["fives, draw"] == Fraction(54, 47)
    assert round(float(means["fives, pair"]), 4) == 0.8237


def test_a_lesson_whose_formula_is_wrong_stops_the_build(monkeypatch):
    monkeypatch.setattr(bets.Bet, "mean", Fraction(0))
    with pytest.raises(Disagreement, match="formula for the mean"):
        bets.count_bets(PLAN)


def test_a_slip_in_counting_the_ways_stops_the_build(monkeypatch):
    every, hearts, jacks = bets._WAYS["jacks, draw"]
    monkeypatch.setitem(bets._WAYS, "jacks, draw", [every, jacks, hearts])
    with pytest.raises(Disagreement, match="Flush: the recipe comes to 2, but the count is 9"):
        bets.count_bets(PLAN)
