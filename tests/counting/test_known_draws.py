"""Dice, coins, urns and given chances, against known values. Every method that can run does."""

import tomllib
from fractions import Fraction
from math import comb

import pytest

from tests.conftest import ROOT, methods_for, methods_in

KNOWN = tomllib.loads((ROOT / "tests" / "known_draws.toml").read_text(encoding="utf-8"))
CRASHES = "--deck '1/800 crashed, rest fine' --hand 4000"


def rows(kind):
    return pytest.mark.parametrize("row", KNOWN[kind], ids=lambda row: row["what"])


@rows("chance")
def test_each_chance_is_derived_and_the_other_methods_agree(deckproof, row):
    answer = deckproof(f"count {row['flags']} --trials 5000 --json", row["ask"]).json
    assert Fraction(answer["probability"]) == Fraction(row["value"])
    assert methods_in(answer) == methods_for(row)


@rows("large")
def test_each_large_question_is_exact(deckproof, row):
    answer = deckproof(f"count {row['flags']} --trials 2000 --json", row["ask"]).json
    assert answer["decimal"] == pytest.approx(row["value"], abs=1e-12)
    assert answer["route"]
    assert answer["second_route"] or "ranks" in row["ask"]
    assert answer["trials"] == 2000


@rows("wait")
def test_an_endless_wait_has_an_exact_mean_and_a_row_for_more(deckproof, row):
    answer = deckproof(f"table {row['flags']} --trials 20000 --json", row["ask"]).json
    assert (answer["mean"], answer["variance"]) == (row["mean"], row["variance"])
    assert answer["rows"][-1]["value"] == "more"
    assert methods_in(answer["rows"][0]) == {"derive", "simulate"}
    assert sum(Fraction(line["probability"]) for line in answer["rows"]) == 1


def test_a_wait_that_may_never_end_has_that_row_and_no_mean(deckproof):
    answer = deckproof("table 'until(sum(rank) == 2)' --deck d6 --method derive --json").json
    chances = {line["value"]: line["probability"] for line in answer["rows"]}
    assert chances == {1: "1/6", 2: "1/36", "never": "29/36"}
    assert answer["mean"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("'until(count(heads) > count(tails)) is odd' --deck coin", "wander off without limit"),
        ("'until(has(bad)) is odd' --deck '6 bad, 124994 good'", "may last over 40,000 draws"),
        ("'product(rank) > sum(rank)' --deck 30d6", "too large to tabulate"),
    ],
)
def test_what_cannot_be_solved_names_its_cause(deckproof, line, cause):
    ran = deckproof(f"count {line} --method derive")
    assert ran.code == 2
    assert cause in ran.err


def test_a_count_of_thousands_of_digits_is_null_in_json_and_a_size_in_text(deckproof):
    line = f"count 'count(crashed) < 10' {CRASHES} --method derive"
    answer = deckproof(f"{line} --json").json
    assert [answer[key] for key in ("favourable", "total", "derived", "probability")] == [None] * 4
    assert "about 2.291e+11612" in deckproof(line, "--explain").out


def test_shares_are_not_called_equally_likely(deckproof):
    line = "count --trials 100 --explain --deck"
    assert "The equally likely outcomes" in deckproof(line, "2d6", "has(6)").out
    assert "equally" not in deckproof(line, "0.3 hit, rest miss", "has(hit)").out


URN = "--deck '600 red, 900 blue, 3 green' --trials 20000 --json"


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        (
            "'count(red) >= 3' --hand 5 --known '2 red' --dead 'blue blue'",
            1 - Fraction(comb(901, 3), comb(1499, 3)),
        ),
        ("'names == 3' --hand 3 --known green", Fraction(600 * 900, comb(1502, 2))),
        (
            "'until(has(green)) == 3' --known red --dead green",
            Fraction(1499, 1501) * Fraction(2, 1500),
        ),
        ("'a: has(green)' --hands 'a=1, b=2' --known 'b: green'", Fraction(2, 1502)),
    ],
)
def test_things_in_a_large_urn_may_be_known_or_dead(deckproof, line, chance):
    answer = deckproof(f"count {line} {URN}").json
    assert Fraction(answer["probability"]) == chance
    assert methods_in(answer) == {"derive", "enumerate", "simulate"}


def test_a_sample_from_a_large_urn_shows_each_thing(deckproof):
    ran = deckproof("deal 'count(red) == 4' --deck '600 red, 900 blue' --hand 5 --known red")
    assert sorted(ran.out.split()) == ["blue", "red", "red", "red", "red"]


def test_the_highest_of_ten_from_a_thousand_has_an_exact_table(deckproof):
    rows = deckproof("table 'max(rank)' --deck 1..1000 --hand 10 --trials 5000 --json").json["rows"]
    assert {row["value"]: row["derived"] for row in rows} == {
        n: comb(n - 1, 9) for n in range(10, 1001)
    }


@pytest.mark.parametrize("quantity", ["sum(rank)", "max(rank)", "min(rank) - max(rank)"])
@pytest.mark.parametrize("settings", ["--deck 1..45", "--deck 1..45 --decks 2", "--deck d45"])
def test_many_numbers_are_counted_as_they_are_visited(deckproof, quantity, settings):
    rows = deckproof(f"table '{quantity}' {settings} --hand 3 --trials 5000 --json").json["rows"]
    assert methods_in(rows[0]) == {"derive", "enumerate", "simulate"}


def test_a_wait_for_many_groups_is_simulated_as_it_is_derived(deckproof):
    table = deckproof("table 'until(ranks(size >= 2) == 3)' --deck d30 --trials 20000 --json").json
    assert methods_in(table["rows"][0]) == {"derive", "simulate"}


def test_the_points_of_a_sweep_share_the_time_of_one_question(deckproof):
    ran = deckproof("count 'count(heads) >= 50' --deck coin --hand 100..199 --explain")
    assert "Simulated" in ran.out
    assert "To be quick" in ran.out
