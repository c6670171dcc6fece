"""Sweeps, against the hypergeometric formula and against decks that are written out in full."""

import re
from fractions import Fraction
from math import comb
from pathlib import Path
from random import Random

import pytest

import generator
from generator.counting.plan import Plan
from generator.counting.sweeps import LEVELS
from generator.frontends.keywords import question_for
from generator.site.charts import bars
from generator.site.charts.sweeps import show_sweep
from generator.solve import solve_sweep

LANDS = "--deck '24 land, 36 other'"


def at_least(wanted, copies, hand, deck=60):
    ways = (comb(copies, n) * comb(deck - copies, hand - n) for n in range(wanted, hand + 1))
    return Fraction(sum(ways), comb(deck, hand))


def test_how_many_lands_are_needed(deckproof):
    ran = deckproof(f"count 'count(land) >= 3' {LANDS} --hand 9 --vary land=24..29 --trials 5000")
    percents = {line.split()[0]: line.split()[-1] for line in ran.out.splitlines()[3:9]}
    assert (percents["24"], percents["28"], percents["29"]) == ("78.87%", "89.21%", "91.09%")
    assert "starts at 50% or more, first reaches 90% at land = 29, and stays under 95%." in ran.out
    assert "there is no enumerated one." in ran.out


def test_sizes_and_copies_change_together(deckproof):
    flags = f"{LANDS} --hand 7..12 --vary 'land = 20..28' --method derive"
    rows = deckproof(f"count 'count(land) >= 3' {flags} --json").json["rows"]
    assert [(row["hand"], row["copies"], Fraction(row["probability"])) for row in rows] == [
        (hand, copies, at_least(3, copies, hand))
        for hand in range(7, 13)
        for copies in range(20, 29)
    ]
    shown = deckproof(f"count 'count(land) >= 3' {flags}").out
    assert shown.startswith("A hand of 7 to 12 cards")
    assert "With 7 cards, the chance first reaches 50% at land = 22, and stays under 90%." in shown


def test_a_range_of_sizes_alone_runs_all_three_methods():
    rows = generator.count("has(ace)", hand=range(1, 5), trials=2000)
    assert [(row.hand, row.copies) for row in rows] == [(n, None) for n in range(1, 5)]
    assert [row.probability for row in rows] == [at_least(1, 4, n, 52) for n in range(1, 5)]
    assert all(row.derived == row.enumerated and row.trials == 2000 for row in rows)


ASKED = [
    ("count(a) >= 2 and has(b)", {}),
    ("count(~a) >= 3 given has(b)", {}),
    ("each(a | b, a | b, b)", {"known": "b"}),
    ("count(a) > count(b)", {"keep": "has(a | b)", "tries": 2}),
    ("card 2: has(a) or first 5: count(b) == 2", {"dead": "b"}),
    ("until(has(a)) < until(has(b))", {}),
    ("hands(has(a)) == 2", {"hands": 2}),
    ("count(mine) == 1", {"let": {"mine": "a"}}),
]


@pytest.mark.parametrize(("question", "game"), ASKED)
def test_a_varied_deck_is_the_deck_that_one_would_write_out(question, game):
    random = Random(question)
    a, b, spare = random.randint(2, 4), random.randint(2, 3), random.randint(4, 6)
    rows = generator.count(
        question, deck={"a": a, "b": b, "c": spare}, hand=3, vary="a=1..5", trials=2000, **game
    )
    for row in rows:
        deck = {"a": row.copies, "b": b, "c": spare + a - row.copies}
        written = generator.count(question, deck=deck, hand=3, method="derive", **game)
        assert row.probability == written.probability


@pytest.mark.parametrize(("question", "game"), ASKED)
def test_the_cards_named_after_for_are_the_ones_that_give_way(question, game):
    deck = {"a": 3, "b": 5, "c": 4}
    rows = generator.count(question, deck=deck, hand=3, vary="a=1..6 for b", trials=500, **game)
    for row in rows:
        deck = {"a": row.copies, "b": 8 - row.copies, "c": 4}
        written = generator.count(question, deck=deck, hand=3, method="derive", **game)
        assert row.probability == written.probability


def test_sources_replace_other_lands_only_when_the_sweep_says_so(deckproof):
    line = (
        "count 'count(src) >= 2 given count(src | offland) >= 3' --hand 9 --method derive "
        "--deck '14 src, 11 offland, 35 spell' --vary "
    )
    chosen = deckproof(line + "'src=16..20 for offland'").out
    assert "first reaches 90% at src = 18" in chosen
    assert re.search("The .?offland.? cards give way", chosen)
    assert "does not mention (spell) give way" in deckproof(line + "src=16..20").out


@pytest.mark.parametrize(
    ("question", "title", "cells"),
    [
        ("count(land) >= 2", "The fewest", ["18 or fewer", "24", ""]),
        ("count(land) <= 4", "The most", ["24 or more", "21", "18"]),
    ],
)
def test_the_copies_needed_are_open_ended_at_the_edge_of_a_sweep(question, title, cells):
    settings = {"deck": "24 land, 36 other", "hand": "8..9", "vary": "land=18..24"}
    swept = solve_sweep(question_for(question, settings), Plan("derive"))
    assert [swept.copies_needed(swept.curves[0], level) for level in LEVELS] == cells
    assert show_sweep(swept).summary.startswith(title)


def test_a_caption_names_no_size_that_the_question_ignores():
    settings = {"deck": "24 land, 36 other", "hand": 7, "vary": "land=20..22"}
    swept = solve_sweep(question_for("first 9: count(land) >= 3", settings), Plan("derive"))
    assert bars.of_sweep(swept).caption == "The chance at each number of copies."
    assert "changes nothing" in question_for("first 9: has(A)", {"hand": "5..7"}).words
    assert (
        "changes nothing" not in question_for("has(A) and card 9: has(A)", {"hand": "5..7"}).words
    )


def test_the_copies_may_run_from_none_to_the_whole_deck():
    rows = generator.count("has(a)", deck="2 a, 3 b", hand=2, vary="a=0..5", trials=500)
    assert [row.probability for row in rows] == [at_least(1, n, 2, 5) for n in range(6)]


def test_a_tag_of_many_names_can_be_varied(deckproof):
    Path("d.txt").write_text("Lands (5)\n3 Forest\n2 Island\n\nSpells (7)\n4 Opt\n3 Shock\n")
    rows = deckproof(
        "count 'count(lands) >= 2' --deck d.txt --hand 5 --vary lands=1..9 --json"
    ).json["rows"]
    assert [Fraction(row["probability"]) for row in rows] == [
        at_least(2, n, 5, 12) for n in range(1, 10)
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("'has(a, b)' --deck '4 a, 4 b, 9 c' --hand 5 --vary 'a|b=3..5'", ["tells a from b"]),
        (
            "'has(a, b)' --deck '4 a, 4 b, 2 c' --hand 5 --vary a=4..7",
            ["no room for 7", "the most is 6"],
        ),
        ("'has(a, b)' --deck '4 a, 9 b' --hand 5 --vary a=4..5", ["no room for 5", "0 cards"]),
        ("'has(a)' --deck '4 a, 9 b' --hand 5 --known '2 a' --vary a=1..5", ["Start from 2"]),
        ("flush --vary AS=1..3", ["no cards can make up the difference"]),
        ("'has(A)' --vary aces", ["land=20..28"]),
        ("'has(A)' --vary aces=5..2", ["low to high"]),
        ("'has(A)' --vary acez=2..5", ["vary:", 'Did you mean "ace']),
        ("'has(A)' --hand 1..500", ["The limit is 400"]),
        ("'has(A)' --hand 1..999999999999", ["999,999,999,999 numbers", "The limit is 400"]),
        ("'has(A)' --vary A=1..99999999999999999999999", ["The limit is 60"]),
        ("'has(6)' --deck d6 --hand 1..401", ["The limit is 400"]),
        ("'has(6)' --deck 2d6 --hand 1..4", ["2d6 is 2 dice", "as d6"]),
        ("'has(6)' --deck d6 --vary 6=1..2", ["not for dice"]),
        (
            "'has(a, b)' --deck '4 a, 4 b, 9 c' --hand 5 --vary 'a=3..5 for b|c'",
            ["tells", "give way"],
        ),
        (
            "'has(a)' --deck '4 a, 2 b, 9 c' --hand 5 --vary 'a=3..7 for b'",
            ["2 that give way", "most is 6"],
        ),
        ("'has(a)' --deck '4 a, 9 c' --hand 5 --vary 'a=3..5 for a'", ["left to give way"]),
        ("'has(a)' --deck '4 a, 9 c' --hand 5 --vary 'a=3..5 for'", ['after "for"']),
        ("'has(A)' --hand 1..40 --vary A=1..40", ["1,600 points"]),
        ("'has(A)' --hand 50..53", ["larger than the deck"]),
        ("'has(A)' --hand 5..7 --explain --json", ["is for one count"]),
        ("'has(A) given count(K) == 3' --hand 2..3", ["At hand of 2", "impossible"]),
        ("'has(A)' --hand five", ['"five" is not a size']),
    ],
)
def test_a_sweep_that_cannot_be_made_is_refused(deckproof, line, words):
    assert deckproof(f"count {line}").refused(*words)


def test_only_count_sweeps(deckproof):
    assert deckproof("table size --hand 5..7").refused("Only count takes a range")


def test_one_of_several_draws_may_be_swept(deckproof):
    line = "count 'a: has(6) and b: has(heads)' --draw 'a = 1..3 from d6' --draw 'b = 1 from coin'"
    points = deckproof(f"{line} --trials 2000 --json").json["rows"]
    assert [Fraction(point["probability"]) for point in points] == [
        (1 - Fraction(5, 6) ** n) / 2 for n in (1, 2, 3)
    ]
    assert "For A, from 1 to 3 dice are rolled." in deckproof(f"{line} --method derive").out
    deckproof(f"{line} --draw 'c = 1..2 from d4'").refused("two hands have a range")


def test_a_report_sweeps_a_draw(build_report):
    ran = build_report(
        "[[question]]\nname = 'Six'\nask = 'a: has(6)'\ndraw = ['a = 1..3 from d6', 'b = coin']"
    )
    assert ran.code == 0, ran.err
    assert "91" in Path("site/data/results.csv").read_text(encoding="utf-8").split(",")
