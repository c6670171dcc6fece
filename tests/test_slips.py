"""What people type by mistake or by habit, and what they are told."""

import sys
from fractions import Fraction
from pathlib import Path

import pytest

from generator import BadInput, count, equity, table

LIST = """4 Ragavan, Nimble Pilferer
4 Ash Blossom & Joyous Spring
4 Wild
4 Elsa - Snow Queen
44 Island

Sideboard
3 Abrade
"""
LANDS = "--deck '24 land, 4 bolt, 32 other' --hand 7 --method derive"
URN = {"deck": "2 red, 2 blue", "method": "derive"}


@pytest.fixture
def deckproof(deckproof):
    Path("d.txt").write_text(LIST, encoding="utf-8")
    return deckproof


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("count has(Ragavan) --deck d.txt", '"Ragavan, Nimble Pilferer"? Keep the quotes.'),
        ("count 'has(Ash Blossom & Joyous Spring)' --deck d.txt", 'in quotes: "Ash Blossom &'),
        ("count 'has(elsa - snow queen)' --deck d.txt", 'in quotes: "elsa - snow queen".'),
        ("table 'count(Ragavan, Nimble Pilferer)' --deck d.txt", 'in quotes: "Ragavan, N'),
        ("count has(x) --let 'x = Ragavan, Nimble Pilferer' --deck d.txt", 'in quotes: "Rag'),
        ("count has(land) --let lands=Island --deck d.txt", 'Did you mean "lands"?'),
        ("count has(Island) --deck d.txt --known Ragavan", 'mean "Ragavan, Nimble Pilferer"?'),
        ("count has(Abrade) --deck d.txt", "under the sideboard, which is left out"),
        ("count has(Island) --deck d.txt --dead Abrade", "under the sideboard, which is left out"),
        ("count has(land) --deck d.txt", "--let 'land = NAME | NAME'"),
        ("count has(red) --deck '5 red balls, 3 blue cubes'", 'Did you mean "red balls"?'),
        ("count 'card 1: rank > card 2: rank'", "Write sum(rank), max(rank) or min(rank)."),
        ("count 'size / 2 > 2'", "To divide and round down, write //"),
        ("equity AsKs vs QhQd", '"vs" is not a player. Leave it out.'),
        ("equity AsKs any", 'Write "random".'),
        ("equity As Ks Qh Qd", "with no space between them"),
    ],
)
def test_a_refusal_says_how_to_go_on(deckproof, line, told):
    code, _, errors = deckproof(line)
    assert code == 2
    assert told in errors


@pytest.mark.parametrize(
    "line",
    [
        f"count has(bolt) {LANDS} --vary land=20..21 --vary bolt=1..2",
        f"count has(bolt) {LANDS} --known land --known bolt",
        f"table count(bolt) {LANDS} --given has(land) --given has(bolt)",
        "equity AsKs QhQd --method derive --board 2c3c4c --board 2d3d4d5d",
    ],
)
def test_a_flag_given_twice_is_not_dropped_in_silence(deckproof, line):
    code, _, errors = deckproof(line)
    assert code == 0
    assert "Only the last counts." in errors


@pytest.mark.parametrize(
    ("line", "on_screen", "times"),
    [
        ("count has(Island) --method derive", True, (1, 0)),
        ("count has(Island) --method derive --hand 5..6", True, (1, 0)),
        ("table count(Island) --method derive", True, (1, 0)),
        ("count has(Island) --method derive --json", True, (1, 1)),
        ("count has(Island) --method derive", False, (1, 1)),
        ("deal", False, (0, 1)),
    ],
)
def test_a_screen_names_the_sideboard_once(deckproof, monkeypatch, line, on_screen, times):
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: on_screen)
    _, output, errors = deckproof(f"{line} --deck d.txt --hand 5")
    assert (output.count("sideboard"), errors.count("sideboard")) == times


@pytest.mark.usefixtures("deckproof")
def test_python_names_the_sideboard_once():
    odds = count("has(Island)", deck="d.txt", hand=5, method="derive")
    assert repr(odds).count("sideboard") == odds._repr_html_().count("sideboard") == 1


def test_a_card_called_wild_is_pointed_out(deckproof):
    assert (
        'write "wild" in quotes'
        in deckproof("count has(wild) --deck d.txt --hand 5 --jokers 1 --method derive")[1]
    )
    shown = deckproof("count has(wild) --jokers 1 --method derive").out
    assert "5/53" in shown and "in quotes" not in shown


def test_an_urn_with_no_size_of_hand_is_drawn_in_order():
    assert count("card 1: has(red) and card 2: has(blue)", **URN).probability == Fraction(1, 3)
    assert table("until(has(red))", **URN).mean == Fraction(5, 3)
    assert count("card 3: has(red)", dead="blue", **URN).probability == Fraction(2, 3)
    for question in ("has(red)", "card 1: has(red) given has(blue)"):
        with pytest.raises(BadInput, match="How many are drawn"):
            count(question, **URN)


def test_a_count_of_none_is_a_chance_of_none():
    decks = [{"bolt": copies, "other": 4 - copies} for copies in range(5)]
    chances = [count("has(bolt)", deck=deck, hand=1, trials=100).probability for deck in decks]
    assert chances == [Fraction(copies, 4) for copies in range(5)]


@pytest.mark.parametrize(
    "keywords",
    [{"known": ["AS"]}, {"dead": 3}, {"wild": 2}, {"keep": True}, {"vary": {"A": range(3)}}],
)
def test_python_is_told_what_must_be_text(keywords):
    with pytest.raises(BadInput, match=f"{next(iter(keywords))} is .* as text"):
        count("has(A)", **keywords)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("has(bolt) --known '3 land, other'", "It already holds 3 × land, other."),
        ("has(bolt) --vary land=20..21", "as it does them, so nothing changes"),
        ("count(bolt)==0 --hand 1..3", "starts at 90% or more, and falls under 90% at 2 cards."),
    ],
)
def test_the_words_of_a_tuning(deckproof, flags, said):
    assert said in deckproof(f"count {LANDS} {flags}")[1]


def test_equity_has_tables_in_a_notebook_and_no_idle_methods():
    result = equity("AhKh", "QsQc", board="Qh8h3d", method="derive")
    assert "<td>AhKh</td><td>253</td><td>0</td><td>23/90</td>" in result._repr_html_()
    assert "<p>AhKh is ahead after: Jh Th" in result._repr_html_()
    assert "not run" not in repr(result)
