"""Several quantities side by side, through each front end."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from generator import BadInput, table
from generator.counting import solving
from generator.language.comparisons import read_tables
from generator.language.make_game import make_game
from tests.counting.test_planted_faults import after
from tests.site.test_ask_page import replied

REPORT = '[[table]]\nname = "Damage"\nof = ["2d6", "1d12", "d6!"]\n'
QUICK = "--method derive"


def rows(text, heading):
    lines = text.split(f"{heading}:\n")[1].split("\n\n")[0].splitlines()
    return {cells[0]: cells[1:] for cells in map(str.split, lines)}


def test_two_dice_bunch_where_one_is_flat(deckproof):
    out = deckproof(f"table 2d6 1d12 {QUICK}").out
    assert re.search(r"2d6 +7 +2\.415\n +1d12 +6\.5 +3\.452", out)
    exactly = rows(out, "The chance of each value")
    assert (exactly["1"], exactly["7"]) == (["–", "8.333%"], ["16.67%", "8.333%"])
    at_least = rows(out, "The chance of at least each value")
    assert (at_least["1"], at_least["10"]) == (["100%", "100%"], ["16.67%", "25%"])


def test_a_value_that_cannot_come_still_has_a_chance_of_at_least_that(deckproof):
    out = deckproof(f"table '2 * d2' d6 {QUICK}").out
    found = rows(out, "The chance of at least each value")
    assert [found[value][0] for value in "12345"] == ["100%", "100%", "50%", "50%", "–"]


def test_values_within_a_row_more_are_not_called_impossible(deckproof):
    out = deckproof(f"table 'd2!' d100 {QUICK}").out
    for view in ("each value", "at least each value"):
        assert rows(out, f"The chance of {view}")["99"][0] == "…"
    assert rows(out, "The chance of each value")["more"][1] == "–"


def test_a_wait_that_never_ends_is_at_least_any_value(deckproof):
    waits = "'until(count(heads) == 0)' 'count(heads)' --deck coin --hand 3"
    out = deckproof(f"table {waits} {QUICK}").out
    assert rows(out, "The chance of each value")["never"] == ["50%", "–"]
    assert rows(out, "The chance of at least each value")["3"] == ["50%", "12.5%"]
    assert "has no mean" in out


def test_estimates_are_marked(deckproof):
    out = deckproof("table 2d6 1d12 --method simulate --trials 500").out
    assert "2d6 (estimate)" in out and "about" in out and "no exact method checks it" in out


def test_each_is_the_table_that_it_would_be_alone(deckproof):
    flags = "--given 'has(king)' --trials 500 --json --explain"
    texts = ["count(aces)", "count(hearts)"]
    alone = [{"quantity": text, **deckproof(f"table {flags}", text).json} for text in texts]
    assert deckproof(f"table {flags}", *texts).json == {"tables": alone}


def test_a_fault_in_any_of_them_stops_the_command(deckproof, monkeypatch):
    after(monkeypatch, solving, "_table_rows", lambda rows: rows[:11])
    assert deckproof(f"table 2d6 d6 {QUICK}").code == 0
    assert deckproof(f"table 2d6 1d12 {QUICK}")[:2] == (1, "")


@pytest.mark.parametrize(
    ("quantities", "words"),
    [
        ("2d6 best", 'table of "best" alone'),
        ("'shape vs 2d6'", 'table of "shape" alone'),
        ("d2 d3 d4 d5 d6 d7 d8", "at most 6"),
        ("'2d6 or 1d12 > 5'", "2d6 or 1d12 > 5"),
        ("2d6 2d6", "twice"),
        ("2d6 'count(acse)'", 'In "count(acse)"'),
        ("'count(aces) vs count(hearts) given has(king)'", "Which quantities"),
    ],
)
def test_what_cannot_be_compared_is_refused(deckproof, quantities, words):
    assert deckproof(f"table {quantities}").refused(words)


@pytest.mark.parametrize(
    "names",
    [
        ("2d6", "1d12", "3d4"),
        ("max(d6, d8)", "2d{0,1,3}", "7"),
        ("the number of aces", "count(hearts)", "d4"),
    ],
)
@pytest.mark.parametrize(
    "line", ["{} vs {} VS. {}", "{},{}, {}", "{} or {} or {}?", "{}, {}, or {}"]
)
def test_one_line_may_hold_them_all(line, names):
    assert read_tables([line.format(*names)], make_game()).names == names


def test_python_gives_a_table_for_each():
    both = table("2d6", "1d12", method="derive")
    assert [(name, own.mean) for name, own in both.items()] == [("2d6", 7), ("1d12", 6.5)]
    assert both["2d6"][7] == Fraction(1, 6) and "<th>1d12</th>" in both._repr_html_()
    with pytest.raises(BadInput, match="Give it as text"):
        table("2d6", 12)


def test_a_report_has_one_page_and_every_figure(build_report):
    Path("notes.md").write_text("# Notes\n\n[[table: Damage]]\n")
    assert build_report(REPORT + '[[page]]\nfile = "notes.md"').code == 0
    assert [page.name for page in Path("site/tables").iterdir()] == ["damage.html"]
    for page, charts in (("tables/damage", 2), ("notes", 2), ("index", 1)):
        assert Path(f"site/{page}.html").read_text("utf-8").count("A line chart") == charts
    results = json.loads(Path("site/data/results.json").read_text("utf-8"))["results"]
    sevens = {row["table"]: row["probability"] for row in results if row["name"] == "7"}
    assert sevens == {"Damage: 2d6": "1/6", "Damage: 1d12": "1/12", "Damage: d6!": "1/36"}


def test_a_comparison_is_no_problem_and_has_no_one_mean(build_report):
    assert build_report(REPORT + 'text = "Compare them."').refused("worksheet")
    Path("notes.md").write_text("[[mean: Damage]]\n")
    assert build_report(REPORT + '[[page]]\nfile = "notes.md"').refused("several quantities")


@pytest.mark.parametrize("line", ["d2 vs d2 + 0", "d2, d2 + 0", "d2 or d2 + 0"])
def test_the_asking_page_compares_and_checks(line):
    told = replied(line, {"1": 5000, "2": 5000})
    assert told["isTable"] and "A line chart" in told["answer"]
    assert told["verdict"] == "Random trials agree."
    assert "disagreement" in replied(line, {"1": 6000, "2": 4000})


def test_the_asking_page_tells_a_showdown_from_a_comparison():
    assert "count(acse)" in replied("2d6 vs count(acse)")["fault"]
    assert "one size only" in replied("2d6 vs d6", hand="3..5")["fault"]
    assert "isTable" not in replied("22 vs 22 vs 22")
