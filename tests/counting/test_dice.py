"""Dice as players write them, and the functions of quantities."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import generator
from generator.counting.arrays import weighted
from generator.counting.derived.draws import keeping
from generator.counting.enumerated import sequences
from generator.counting.plan import Plan
from generator.counting.simulated import draws as simulation
from generator.counting.tables import exploding
from generator.language import rolls
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.solve import solve
from tests import reference
from tests.conftest import ROOT, methods_in, rows_of
from tests.counting.test_planted_faults import after
from tests.random_dice import FUNCTIONS, random_quantity
from tests.random_questions import SIGNS
from tests.working.claims import check_claims
from tests.working.solutions import WorkedAnswer

KNOWN = tomllib.loads((ROOT / "tests" / "known_dice.toml").read_text(encoding="utf-8"))
QUICK = Plan(trials=2_000)


@pytest.mark.parametrize(("flags", "ask", "chance"), KNOWN["chance"] + KNOWN["large"])
def test_each_known_chance_is_derived_and_checked(deckproof, flags, ask, chance):
    answer = deckproof(f"count {flags} --trials 3000 --json", ask).json
    error = 1e-12 if "." in chance else 0
    assert abs(Fraction(answer["probability"]) - Fraction(chance)) <= error
    assert methods_in(answer) >= {"derive", "simulate"}


@pytest.mark.parametrize(("flags", "ask", "mean"), KNOWN["mean"])
def test_each_known_mean_is_exact(deckproof, flags, ask, mean):
    assert deckproof(f"table {flags} --trials 3000 --json", ask).json["mean"] == mean


@pytest.mark.parametrize(
    ("ask", "ways"),
    [
        ("5d10!k3 >= 25", ["5d10!!k3", "20 + 5d9k1 if tops == 2, else 30"]),
        ("4d6r1 >= 15", ["4d6ro1", "4d{2,3,4,5,6}"]),
        ("5d10>7", ["5d10 > 7", "5d{0,0,0,0,0,0,0,1,1,1}"]),
        ("d6!>4", ["d6! > 4", "top face"]),
    ],
)
def test_what_rollers_differ_on_is_asked_back(deckproof, ask, ways):
    ran = deckproof("count", ask)
    assert ran.refused() and all(way in ran.err for way in ways)


def test_the_formula_for_extra_dice_in_the_pool_is_right(deckproof):
    """Two tops: the first two rolls, or one and its extra roll."""
    pay, tops = re.search(
        r"write (pay.*) with --let 'tops = (.*)'", deckproof("table 2d3!k2").err
    ).groups()
    chance = generator.count(f"{pay} == 6", let={"tops": tops}, trials=1_000).probability
    assert chance == Fraction(1, 9) + 2 * Fraction(1, 3) * Fraction(2, 3) * Fraction(1, 3)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        ("4d6kh5 > 3", "keeps 5 of 4 dice"),
        ("4d6dl4 > 3", "drops 4 of 4 dice"),
        ("highest(6) > 3", "keeps 6 of 5 cards"),
        ("d{2,2}! > 3", "explodes on every face"),
        ("d6ro<9 > 3", "Every face"),
        ("d6 // 0 > 3", "divides by zero"),
        ("d6 % d4 > 3", "A number above 0"),
        ("1000000d6 > 3", "Roll from 1 to 10,000"),
        ("d0 > 3", "from 1 to 1,000 sides"),
        ("until(d6 == 6) > 3", "totals of d6"),
        ("until(count(A) >= 5) % 3 == 1", "may never end"),
    ],
)
def test_bad_dice_name_their_cause(deckproof, ask, cause):
    ran = deckproof("count", ask)
    assert ran.refused() and cause in ran.err


def test_the_askers_own_names_win_over_dice():
    assert generator.count("has(2d)", method="derive").probability == Fraction(5, 52)
    assert generator.count("d6 == 2", let={"d6": "2"}, method="derive").probability == 1


def test_a_named_roll_is_made_once_and_any_other_afresh():
    assert generator.count("x == x", let={"x": "d6"}, trials=100).probability == 1
    assert generator.count("d6 == d6", trials=100).probability == Fraction(1, 6)
    assert generator.table("d6", given="d6 > 3", trials=100).mean == Fraction(7, 2)
    assert generator.table("x", given="x > 3", let={"x": "d6"}, trials=100).mean == 5


def test_dice_mix_with_a_hand_of_cards():
    odds = generator.count("count(aces) + d6 >= 7", hand=1, trials=2_000)
    assert odds.probability == Fraction(1, 13) * Fraction(1, 6)


def test_an_exploding_table_ends_in_more_and_has_exact_moments(deckproof):
    answer = deckproof("table 2d6!+1 --trials 3000 --json").json
    assert (answer["mean"], answer["variance"]) == ("47/5", "532/25")
    assert answer["rows"][-1]["value"] == "more"
    assert sum(Fraction(row["probability"]) for row in answer["rows"]) == 1


def test_a_mean_that_leaves_out_the_rarest_rolls_is_not_called_exact(deckproof):
    answer = deckproof("table 'max(d4!, d6!)' --method derive --json").json
    assert (answer["mean"], answer["variance"]) == (None, None)
    assert "The mean is about 5.292" in deckproof("table 'max(d4!, d6!)' --method derive").out


def test_exploding_dice_with_no_bound_are_estimated(deckproof):
    answer = deckproof("count 'd2! > d2!' --trials 100000 --json").json
    assert methods_in(answer) == {"simulate"}
    assert answer["decimal"] == pytest.approx(1 / 3, abs=0.01)


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.quick), *range(1, 40)])
def test_random_tables_agree_with_the_reference(seed):
    text, truth = random_quantity(Random(seed))
    result = solve(read_table(text, make_game()), QUICK)
    assert rows_of(result.answer) == truth, text
    assert result.solution.mean == sum(value * chance for value, chance in truth.items())


@pytest.mark.parametrize("seed", range(40))
def test_random_chances_agree_with_the_reference(seed):
    random = Random(seed)
    text, truth = random_quantity(random, random.randint(0, 2), explodes=seed % 2)
    sign, number = random.choice(list(SIGNS)), random.randint(1, 12)
    result = solve(read_question(f"{text} {sign} {number}", make_game()), QUICK)
    chance = sum(p for value, p in truth.items() if SIGNS[sign](value, number))
    assert result.answer.figure.probability == chance, (text, sign, number)
    check_claims(result.solution)


@pytest.mark.parametrize("seed", range(30))
def test_functions_of_cards_and_urns_agree_with_the_reference(seed):
    random, values = Random(seed), [-2, 1, 1, 3, 4, 4, 4, 7]
    put_back, size, k = seed % 3 == 0, random.randint(2, 4), random.randint(1, 2)
    choices = {
        f"highest({k})": lambda hand: sum(sorted(hand)[-k:]),
        f"lowest({k})": lambda hand: sum(sorted(hand)[:k]),
        f"(sum(rank) // {k + 1})": lambda hand: sum(hand) // (k + 1),
        f"(sum(rank) % {k + 2})": lambda hand: sum(hand) % (k + 2),
        "count(4)": lambda hand: hand.count(4),
    }
    (one, first), (other, second) = random.sample(list(choices.items()), 2)
    form, how = random.choice(list(FUNCTIONS.items()))
    deck = ", ".join(f'{n} "{value}"' for value, n in Counter(values).items())
    table = read_table(form.format(one, other), make_game(deck=deck, hand=size, replace=put_back))
    answer = solve(table, QUICK).answer
    hands = reference.every_sequence([(Counter(values), put_back, size)])
    truth = reference.weighted_chances(hands, lambda hand: how(first(hand), second(hand)))
    assert rows_of(answer) == truth, table.text
    assert all(figure.derived == figure.enumerated for figure in answer.figures)


def test_decimals_go_through_the_functions():
    table = generator.table("1.5 * d4 // 1 + max(0.5 * d2, 0.75)", trials=100)
    assert table.mean == Fraction(1 + 3 + 4 + 6, 4) + Fraction(7, 8)


@pytest.mark.parametrize(
    ("ask", "formula"), [("2d20kh1 + 3 >= 18", "1 - (14/20)^2"), ("d6! >= 20", "(1/6)^3*5/6")]
)
def test_the_working_is_a_persons(ask, formula):
    assert WorkedAnswer(ask).entries[0]["chance_expression"] == formula


def test_rolls_that_are_compared_get_a_table_of_cases():
    assert "The 1d12 comes to 2 35/432" in WorkedAnswer("2d6 > 1d12").prose


def test_the_highest_of_some_dice_has_a_law(deckproof):
    assert "(k^2 − (k − 1)^2)/20^2" in deckproof("table 2d20kh1 --explain --method derive").out


def shifted(tally):
    return dict(zip(tally, list(tally.values())[::-1], strict=True))


@pytest.mark.parametrize(
    ("line", "owner", "name", "spoil"),
    [
        ("count '4d6kh3 >= 15'", keeping, "_ways", lambda ways: [ways[0] + 1, *ways[1:]]),
        ("table 30d6kh3", keeping, "_kept", lambda found: found[::-1]),
        ("count '3d6 // 2 >= 7'", sequences, "enumerate_draws", lambda r: (shifted(r[0]), r[1])),
        ("count '9d6kh3 >= 15' --method simulate", weighted, "_highest", lambda rows: rows[1:]),
        ("count 'd6! >= 8'", simulation, "rolled", lambda values: values % 6 + 1),
        ("count '3d6ro1 >= 12'", rolls, "die_for", lambda d: replace(d, weights=d.weights[::-1])),
        ("table 2d6!", exploding, "_of_independent_dice", lambda two: (two[0], 2 * two[1])),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_planted_fault_stops_the_command(deckproof, monkeypatch, line, owner, name, spoil):
    assert deckproof(f"{line} --trials 5000").code == 0
    after(monkeypatch, owner, name, spoil)
    ran = deckproof(f"{line} --trials 5000")
    assert (ran.code, ran.out) == (1, "")
