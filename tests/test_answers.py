"""What an answer says beside its number, at the command line and in Python."""

import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import generator
from tests.conftest import ROOT

REPORT = """format = 2
[game]
deck = "keys.txt"
hand = 2
ladder = [{ name = "Both", when = "count(key) == 2" }, { name = "Less" }]
[let]
key = "Iron | Brass"
"""


def test_one_method_alone_prints_no_rows_for_the_others(deckproof):
    for line in ("count flush", "table 'count(A)'", "count 'has(A)' --hand 2..4"):
        for method in ("derive", "enumerate", "simulate"):
            flag = "" if method == "simulate" else "--explain"
            shown = deckproof(f"{line} --method {method} --trials 100 {flag}").out
            assert "%" in shown and "not run" not in shown
    skipped = deckproof("count 'has(A)' --hand 13 --trials 100 --explain").out
    assert "Enumerated          not run" in skipped


@pytest.mark.parametrize(
    ("asked", "line"),
    [
        ("count pair --hand 3", "The derived, enumerated and simulated answers agree."),
        (
            "table 'count(A)' --hand 13",
            "The derived and simulated answers agree, but there is no enumerated one.",
        ),
        ("table best --hand 2 --method enumerate", "This is the enumerated answer, and no other"),
        ("count 'has(A)' --hand 50..51", "The derived, enumerated and simulated answers agree."),
        (
            "count 'has(A)' --hand 1..12 --deck '4 A, 76 b'",
            "no enumerated one at 7 of the 12 points.",
        ),
        (
            "count 'has(AS) given royal_flush'",
            "enumerated answers agree, but there is no simulated",
        ),
        ("count 'has(A)' --hand 2 --keep 'has(K)' --tries 2", "and simulated answers agree."),
        ("table 'pay(1 if has(6), else -1)' --deck 2d6", "and simulated answers agree."),
    ],
)
def test_one_line_says_which_methods_agreed_and_explain_says_how_each_went(deckproof, asked, line):
    plain, explained = (deckproof(f"{asked} --trials 100 {flag}").out for flag in ("", "--explain"))
    assert line in plain
    how = re.compile("Derived|Enumerated|Simulated|Not |interval|Linearity|equally likely")
    assert not how.search(plain)
    assert how.search(explained)


def test_an_estimate_says_that_it_is_one_and_why(deckproof):
    wait = "until(count(a) > count(b)) is odd"
    shown = deckproof("count --deck '0.9 a, rest b' --trials 500", wait).out
    assert "This is a simulated estimate from 500 trials, and no exact method checks it." in shown
    assert "Not derived: " in shown
    assert "Count" not in shown


def test_a_plain_answer_has_its_count_and_says_how_it_was_read(deckproof):
    shown = deckproof("count 'flush given has(8s)' --method derive").out
    assert "490 out of 249,900 hands, given the condition" in shown
    assert "8s is the eight of spades" in shown


def test_three_coins_have_eight_outcomes(deckproof):
    assert "Out of 8 outcomes." in deckproof("table 'count(heads)' --deck coin --hand 3").out


def test_the_answer_says_which_routes_ran(deckproof):
    small = deckproof("count flush --trials 100 --json").json
    assert (small["route"], small["second_route"]) == ("counting patterns of ranks and suits", None)
    bridge = deckproof("count 'points(A=4, K=3, Q=2, J=1) == 10' --hand 13 --trials 100 --explain")
    assert (
        "Derived by multiplying generating functions, and again by walking the deck." in bridge.out
    )


def test_the_answer_says_what_its_total_counts(deckproof):
    def outcomes(line):
        answer = deckproof(f"count {line} --method derive --json").json
        return answer["total"], answer["outcomes"]

    assert outcomes("flush") == (2598960, "the ways to choose 5 cards from 52")
    assert outcomes("'card 1: has(A) and card 2: has(K)'") == (
        52 * 51,
        "the ways to deal 2 cards in order from 52",
    )
    assert outcomes("'until(has(A)) == 14'") == (
        270725,
        "the orders of 52 cards, "
        "where cards that the question does not tell apart count as the same",
    )


def test_a_table_has_at_least_and_the_standard_deviation(deckproof):
    line = "table 'count(A)' --hand 13 --method derive"
    shown = deckproof(line).out
    assert [row.split()[-1] for row in shown.splitlines()[2:5]] == ["least", "100%", "69.62%"]
    assert "The standard deviation is 0.8402." in shown
    variance = 13 * Fraction(1, 13) * Fraction(12, 13) * Fraction(39, 51)
    assert deckproof(line, "--json").json["variance"] == str(variance)
    assert generator.table("count(A)", hand=13, method="derive").variance == variance


def test_a_wait_that_may_never_end_has_no_mean(deckproof):
    line = "table 'until(count(a) > count(b))' --deck '2 a, 2 b' --hand 1 --trials 1000"
    answer = deckproof(line, "--json").json
    rows = {row["value"]: row["probability"] for row in answer["rows"]}
    assert (rows, answer["mean"]) == ({1: "1/2", 3: "1/6", "never": "1/3"}, None)
    assert "has no mean" in deckproof(line).out


def test_an_answer_on_a_deck_file_says_what_was_read(deckproof):
    Path("d.csv").write_text("name,rank,count\nx,low,3\ny,high,2\nz,middle,2\n")
    about_sets, about_runs = (
        deckproof("count --deck d.csv --hand 5 --method derive", ask).out
        for ask in ("has(x)", "run >= 2")
    )
    assert "7 cards" in about_sets.splitlines()[-1]
    assert "middle" not in about_sets
    assert "low, high" in about_runs.splitlines()[-1]
    Path("d.txt").write_text("9 Opt\nSideboard\n4 Shock\n")
    assert "sideboard" in " ".join(
        generator.count("has(Opt)", deck="d.txt", hand=5, trials=10).notes
    )


def test_a_report_lends_its_game_ladder_and_names(deckproof):
    Path("mine").mkdir()
    Path("mine/keys.txt").write_text("1 Iron\n1 Brass\n3 Stone\n")
    Path("mine/r.toml").write_text(REPORT)
    flags = "--report mine/r.toml --method derive --json"
    assert deckproof(f"count both {flags}").json["probability"] == "1/10"
    assert deckproof(f"count both {flags} --hand 3").json["probability"] == "3/10"
    more = deckproof(f"count lucky {flags} --let 'lucky = has(key)'")
    assert more.json["probability"] == "7/10"
    assert generator.table("best", report="mine/r.toml", trials=100)["both"] == Fraction(1, 10)
    assert generator.deal("both", report=Path("mine/r.toml")) == [("Iron", "Brass")]


def test_a_reports_mulligans_can_be_turned_off(deckproof):
    Path("r.toml").write_text('format = 2\n[game]\nhand = 1\nkeep = "has(A)"\ntries = 2\n')
    line = "count 'has(A)' --report r.toml --method derive --json"
    assert deckproof(line).json["probability"] == "25/169"
    assert deckproof(line, "--keep", "").json["probability"] == "1/13"


def test_a_name_may_be_given_only_once(deckproof):
    assert deckproof("count x --let 'x = flush' --let 'x = pair'").refused('"x" twice')


def test_a_deal_has_a_labelled_line_for_each_hand(deckproof):
    ran = deckproof("deal 'north: count(A) == 4' --hands 'north, east' --hand 4 -n 2 --seed 1")
    first, second = (deal.splitlines() for deal in ran.out.split("\n\n"))
    assert first[0] == second[0] == "north: AS AH AD AC"
    assert first[1].startswith("east:  ") and first[1] != second[1]
    (hands,) = generator.deal(hands=4, hand=13, seed=1)
    assert list(hands) == ["hand 1", "hand 2", "hand 3", "hand 4"]
    assert len({card for hand in hands.values() for card in hand}) == 52


def test_cards_in_order_are_shown_as_far_as_the_question_looks():
    for cards in generator.deal("until(has(ace)) == 7", 20, seed=1):
        assert [card[0] == "A" for card in cards] == [False] * 6 + [True]
    for cards in generator.deal("count(A) == 2 and card 4: has(K)", 20, hand=2, seed=1):
        assert [card[0] for card in (*cards[:2], *cards[3:])] == ["A", "A", "K"]


def test_the_working_is_text_or_typeset_and_ends_with_the_answer(deckproof):
    working = generator.count("has(king)", method="derive").working
    assert working.expression.replace(" ", "") == "C(52,5)-C(48,5)"
    assert str(working).splitlines()[-1].startswith("Answer: 18,472/54,145")
    assert "<math" in working._repr_html_()
    shown = deckproof("count 'has(king)' --explain --trials 100").out
    assert shown.index("C(48,5)") < shown.index("Simulated") < shown.index("Answer: ")


def test_without_numpy_the_other_methods_are_left_out_with_a_note():
    script = (
        "import sys; sys.modules['numpy'] = None; import generator\n"
        "odds = generator.count('flush'); print(odds.derived, odds.hits, *odds.notes[:2])\n"
        "print(generator.count('hands(has(A)) == 4', hands=4, hand=13).probability)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    why = "it needs NumPy, which is not installed here."
    assert ran.stdout == f"5108 None Not enumerated: {why} Not simulated: {why}\n2197/20825\n"


def test_what_each_hand_scores_is_said_as_a_player_would():
    game = {"hands": 4, "hand": 13, "method": "derive", "let": {"aces_up": "points(A=4)"}}
    named = generator.count("hands(aces_up >= 8) == 0", **game).words
    assert named.endswith("that no hand scores at least 8 for “aces_up”?")
    plain = generator.count("hands(points(A=4) == 4) == 4", **game).words
    assert plain.endswith("that every hand scores exactly 4 in points (4 for each ace)?")
