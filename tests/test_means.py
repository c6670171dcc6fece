"""Means and pay tables. The known answers were found by brute force or by a separate formula."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from generator import count, table
from generator.counting.tables import linearity, pay_lines
from generator.errors import OutOfReach
from generator.working.means import explain
from tests.counting.test_planted_faults import after, nothing_is_derived
from tests.working.solutions import value_of

ROULETTE = "'pay(1 if has(red), else -1)' --deck '18 red, 18 black, 2 green' --hand 1"
THREE_CARDS = (
    "'pay(40 if suits(run >= 3) >= 1, 30 if ranks == 1, 6 if run >= 3, 3 if suits == 1, "
    "1 if ranks == 2, else -1)' --hand 3"
)
JACKS = (
    "'pay(25 if quads, 9 if full_house, 3 if trips, 2 if two_pair, 1 if pair)' "
    "--known 'JS JH' --dead '2C 5D 9C'"
)
KENO = (
    "'pay(120 if count(drawn) == 4, 3 if count(drawn) == 3, 1 if count(drawn) == 2) - 1' "
    "--deck '20 drawn, 60 undrawn' --hand 4"
)
WORTHS = "'points(black=2.5, white=-0.75)' --deck '8 white, 4 black, 2 orange' --hand 2"
KNOWN = {
    ROULETTE: ("-1/19", "360/361"),
    "'pay(count(6) if has(6), else -1)' --deck 3d6": ("-17/216", "57815/46656"),
    "'pay(1.10 if names == 1, else -1)' --deck '5 red, 5 blue' --hand 2": ("-1/15", "49/45"),
    "'9*full_house + 6*flush'": ("383/15470", "6387413/34188700"),
    THREE_CARDS: ("-402/5525", "247866696/30525625"),
    JACKS: ("1661/1081", "15069176/5842805"),
    KENO: ("-22934/79079", "276470687580/6253488241"),
    "'product(rank)' --deck 2d6": ("49/4", "11515/144"),
    WORTHS: ("4/7", "2382/637"),
    "'until(has(6))' --deck d6": ("6", "30"),
    "'until(ranks == 6)' --deck d6": ("147/10", "3899/100"),
}
BOOK = {
    "'count(aces)' --hand 13": "13*4/52",
    "'sum(rank)' --deck 10d6": "10*(1 + 2 + 3 + 4 + 5 + 6)*1/6",
    "ranks --deck 10d6": "6*(1 - (5/6)^10)",
    "suits": "4*(1 - C(39,5)/C(52,5))",
    ROULETTE: "18/38 - 20/38",
    "'until(has(ace))'": "1 + 48/5",
}


@pytest.mark.parametrize("asked", KNOWN)
def test_a_known_mean_and_variance(asked, deckproof):
    found = deckproof(f"table {asked} --trials 2000 --explain --json").json
    assert (found["mean"], found["variance"]) == KNOWN[asked]
    assert value_of(found["mean_expression"], of_a_chance=True) == Fraction(found["mean"])


@pytest.mark.quick
@pytest.mark.parametrize("asked", BOOK)
def test_the_formula_for_a_mean_is_the_books(asked, deckproof):
    found = deckproof(f"table {asked} --method derive --explain --json").json
    assert found["mean_expression"] == BOOK[asked]


@pytest.mark.parametrize("asked", [ROULETTE, KENO, WORTHS, "ranks --deck 3d6"])
def test_the_words_of_a_mean(asked, deckproof, snapshot):
    assert deckproof(f"table {asked} --method derive --explain").out == snapshot


def test_a_pay_table_has_the_authors_lines_in_order_and_ends_in_plain_words(deckproof):
    asked = "table 'pay(1 if pair, 5 if flush, 1 if two_pair, else -1)' --method derive"
    found = deckproof(f"{asked} --json").json
    assert [(line["line"], line["pays"], line["favourable"]) for line in found["lines"]] == [
        ("pair", [1], 1_098_240),
        ("flush", [5], 5_108),
        ("two_pair", [1], 123_552),
        ("else", [-1], 1_372_060),
    ]
    assert found["lines"][1]["part"] == str(Fraction(5 * 5_108, 2_598_960))
    assert [row["value"] for row in found["rows"]] == [-1, 1, 5]
    assert deckproof(f"table {ROULETTE}").out.endswith(
        "On average you lose 0.0526 for each game.\n"
    )
    assert "fair" in deckproof("table 'pay(1 if has(heads), else -1)' --deck coin").out


def test_decimals_are_exact_in_python_and_in_comparisons():
    tenths = table("0.1 * count(heads)", deck="coin", hand=3, method="derive")
    assert (tenths[0.3], tenths[Fraction(1, 10)]) == (Fraction(1, 8), Fraction(3, 8))
    assert tenths.working.expression == "0.1*3*1/2"
    for question, heads in {"== 0.3": 1, "> 0.15": 4, "in 0.05..0.2": 6, "== 0.15": 0}.items():
        odds = count(f"0.1 * count(heads) {question}", deck="coin", hand=3, trials=100)
        assert odds.favourable == heads


@pytest.mark.parametrize(
    "tripled", ["2 * (1.5 * count(heads))", "2 * points(heads=1.5)", "2 * pay(1.5 if has(heads))"]
)
def test_a_decimal_that_a_factor_makes_whole_is_not_rounded_first(tripled):
    for question in (f"{tripled} == 3", f"{tripled} is odd"):
        assert count(question, deck="coin", method="derive").probability == Fraction(1, 2)


def test_labels_names_and_large_prizes_work_in_a_pay_table():
    game = {"hands": "me, you", "hand": 1, "method": "derive"}
    assert table("me: pay(13 if has(A), 17 if you: has(K), 1 if has(K))", **game).mean == (
        1 + 17 * Fraction(4 * 47, 52 * 51) + Fraction(4 * 48, 52 * 51)
    )
    let = {"prize": "pay(10000000 if win)", "win": "count(1..6) == 6"}
    lottery = table("prize - 2", deck="1..49", hand=6, let=let, method="derive")
    assert lottery.mean == Fraction(10_000_000, 13_983_816) - 2
    assert [line.pays for line in lottery.lines] == [(9_999_998,), (-2,)]


def test_pay_if_and_else_are_still_free_to_be_names():
    game = {"deck": '1 if, 1 else, 2 "what if"', "hand": 1, "let": {"pay": "count(what if)"}}
    assert table("pay + pay(4 if has(if), 8 if has(else))", method="derive", **game).mean == 3.5


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("count 'pair >= 2'", "is an event"),
        ("table 'pay(1,00 if pair)'", "no commas"),
        ("table 'pay(1 if pair, else 0, 2 if flush)'", "comes last"),
        ("table 'pay($1 if pair)'", "Leave the sign out"),
        ("table '0.0000001 * size'", "decimal places"),
        ("count '0.5 * size is odd'", "not odd, even or prime"),
        ("table 'pay(until(has(6)) if roll 1: has(1))' --deck d6", "no limit"),
        ("table 'product(rank)' --deck 100d6", "too large to tabulate"),
        ("table best --explain --json", "no mean"),
        ("table suits --explain --method simulate", "no working"),
    ],
)
def test_bad_input_is_refused_in_words(asked, words, deckproof):
    assert deckproof(asked).refused(words)


def test_a_line_that_is_never_reached_gets_a_notice():
    paid = table("pay(1 if has(A), 9 if count(A) == 4, 5 if count(K) == 5)", method="derive")
    assert re.search(r"“count\(A\) == 4” never pays: a line above", paid.notes[0])
    assert paid.notes[1] == "The line “count(K) == 5” never pays: it cannot happen."
    assert "Exactly 4 aces †" in repr(paid)


def test_a_mean_that_is_infinite_or_undefined_is_never_rounded(deckproof):
    ahead = "table 'until(count(heads) > count(tails))'"
    assert "has no mean" in deckproof(f"{ahead} --deck '2 heads, 2 tails' --explain").out
    ran = deckproof(f"{ahead} --deck coin --method simulate --trials 20")
    assert "may be infinite" in ran.out
    assert "The mean is" not in ran.out


def test_linearity_answers_alone_where_the_table_is_out_of_reach(deckproof, monkeypatch):
    nothing_is_derived(monkeypatch)
    asked = "table 'points(A=4, K=3, Q=2, J=1)' --hand 13"
    alone = deckproof(f"{asked} --method derive --explain --json").json
    assert (alone["mean"], alone["variance"], alone["rows"]) == ("10", None, [])
    assert value_of(alone["mean_expression"]) == 10
    assert "linearity of expectation alone" in deckproof(f"{asked} --method derive").out
    assert "The simulation agrees" in deckproof(f"{asked} --trials 5000").out
    monkeypatch.setattr(linearity.Draw, "mean_of_one", Fraction(1))
    assert "by linearity" in deckproof(f"{asked} --trials 5000").err
    with pytest.raises(OutOfReach):
        table("count(A) given has(K)", method="derive")


def test_a_slip_in_linearity_in_a_part_or_in_the_working_stops_the_command(deckproof, monkeypatch):
    after(monkeypatch, explain, "_by_values", lambda sum_: replace(sum_, terms=sum_.terms[1:]))
    assert "The working comes to" in deckproof(f"table {ROULETTE} --explain").err
    after(monkeypatch, pay_lines, "paid_lines", lambda lines: list(lines)[1:])
    assert "but its parts" in deckproof(f"table {ROULETTE}").err
    after(monkeypatch, linearity, "addends_of", lambda addends: addends[1:])
    ran = deckproof("table 'count(A) + suits' --method derive")
    assert (ran.code, ran.out) == (1, "")
    assert "by linearity" in ran.err


BET = """[[page]]
file = "bet.md"
[[table]]
name = "Red"
of = "pay(1 if has(red), 5 if has(red), else -1)"
deck = "18 red, 18 black, 2 green"
hand = 1
"""


def test_a_page_quotes_a_mean_and_a_tables_page_charts_the_running_average(build_report):
    Path("bet.md").write_text("# Bet\n\nIt is [[mean: Red]] ± [[sd: Red]].\n\n[[working: Red]]\n")
    ran = build_report(BET)
    assert 'table "Red": The line “has(red)” never pays' in ran.err
    page = Path("site/bet.html").read_text()
    assert "It is −0.05263 ± 0.9986." in page
    assert "Multiply each value by its chance" in page
    own = Path("site/tables/red.html").read_text()
    assert "The running average closes in on the mean, −0.05263" in own
    assert "On average you lose 0.0526" in own


LADDER = """[game]
ladder = [
    {name = "Flush", when = "suits == 1"},
    {name = "Straight flush", when = "suits == 1 and run >= 3"},
    {name = "Five", when = "size == 5"},
    {name = "Two", when = "ranks == 2"},
    {name = "Three", when = "ranks == 1"},
]
[[table]]
name = "Hands"
of = "best"
hand = 3
"""


def test_a_ladder_explains_its_empty_rows_and_marks_those_out_of_place(build_report):
    ran = build_report(LADDER)
    page = Path("site/tables/hands.html").read_text()
    for sentence in (
        "Straight flush is never the best: whatever makes “Straight flush” also makes “Flush”",
        "Five is at 0%: no hand can make",
        "Two ranks above a rarer hand: Three.",
    ):
        assert sentence in ran.err
        assert sentence in page
    assert set(re.findall(r">([\w ]+) †<", page)) == {"Flush", "Straight flush", "Two"}


def test_a_row_that_a_condition_empties_is_not_called_misplaced():
    notes = " ".join(table("best given count(A) == 4", method="derive").notes)
    assert "at 0%: the rest of the question rules that out" in notes
    assert "never the best" not in notes
