"""Mulligans, against sums that a player could do."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest
from scipy.stats import chisquare

import generator
from generator.counting import mulligans

GAME = {"deck": "2 a, 4 b", "hand": 2, "keep": "has(a)"}
MISS = Fraction(comb(4, 2), comb(6, 2))


@pytest.mark.parametrize("tries", [1, 2, 5])
def test_each_try_is_kept_only_if_all_before_it_failed(tries):
    odds = generator.count("has(a)", tries=tries, trials=20_000, **GAME)
    assert odds.probability == 1 - MISS**tries
    assert odds.derived == odds.enumerated
    assert odds.kept == [*(MISS**n * (1 - MISS) for n in range(tries - 1)), MISS ** (tries - 1)]


def test_with_no_limit_a_mulligan_is_a_condition():
    odds = generator.count("count(a) == 2", trials=20_000, **GAME)
    assert (odds.favourable, odds.total, odds.kept) == (1, 9, [1 - MISS])


def test_a_table_is_of_the_hand_that_was_kept():
    table = generator.table("count(a)", tries=2, trials=20_000, **GAME)
    again = 1 + MISS
    assert dict(table) == {0: MISS**2, 1: again * Fraction(8, 15), 2: again * Fraction(1, 15)}


def test_a_condition_is_on_the_hand_that_was_kept():
    odds = generator.count("has(a) given has(b)", tries=2, trials=20_000, **GAME)
    one_of_each = (1 + MISS) * Fraction(8, 15)
    assert odds.probability == one_of_each / (one_of_each + MISS**2)


def test_hands_are_dealt_as_often_as_they_are_kept():
    dealt = Counter(hand.count("a") for hand in generator.deal(n=4000, seed=1, tries=2, **GAME))
    exact = generator.table("count(a)", tries=2, method="derive", **GAME)
    assert chisquare([dealt[n] for n in exact], [float(4000 * p) for p in exact.values()])[1] > 1e-4


def test_the_answer_shows_the_chance_of_keeping_at_each_try(deckproof):
    line = "count 'has(a)' --deck '2 a, 4 b' --hand 2 --keep 'has(a)' --tries 3 --method derive"
    rows = [row.split() for row in deckproof(line).out.splitlines() if row.startswith("  Try")]
    assert [row[2:] for row in rows] == [["60%", "60%"], ["24%", "84%"], ["16%", "100%"]]
    kept = deckproof(line, "--json").json["kept"]
    assert [row["probability"] for row in kept] == ["3/5", "6/25", "4/25"]


@pytest.mark.parametrize("command", ["count 'has(A)'", "table size", "deal"])
@pytest.mark.parametrize("tries", ["", "--tries 3"])
def test_a_keep_that_no_hand_meets_is_refused(deckproof, command, tries):
    assert deckproof(f"{command} --keep 'count(A) == 5' {tries}").refused("keep: no hand meets it")


def test_too_many_tries_are_refused_at_once(deckproof):
    assert deckproof("deal --keep 'has(A)' --tries 1000000000").refused("tries", "1 to 50")


def test_the_simulation_catches_wrong_weights(deckproof, monkeypatch):
    monkeypatch.setattr(mulligans, "weights", lambda total, kept, tries: (total, total))
    ran = deckproof("count 'has(a)' --deck '2 a, 4 b' --hand 2 --keep 'has(a)' --tries 2")
    assert (ran.code, ran.out) == (1, "")
