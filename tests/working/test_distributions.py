"""A distribution gets each value's chance or its general formula, and a problem derives it once."""

import re
from pathlib import Path

import pytest

from generator.counting.plan import Plan
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.solve import solve
from generator.working.notation import written
from tests.working.solutions import value_of_printed


@pytest.mark.parametrize(
    ("quantity", "settings", "name"),
    [
        ("count(6)", {"deck": "12d6"}, "binomial"),
        ("count(heads)", {"deck": "coin", "hand": 4}, "binomial"),
        ("count(late)", {"deck": "10% late, rest early", "hand": 5}, "binomial"),
        ("count(A)", {"hand": 13}, "hypergeometric"),
        ("until(has(6))", {"deck": "d6"}, "geometric"),
        ("until(count(heads) == 3)", {"deck": "coin"}, "negative binomial"),
        ("until(count(6) == 2)", {"deck": "d6"}, "negative binomial"),
        ("until(ranks < size)", {"deck": "d12"}, "repeats"),
        ("until(has(A))", {}, "places"),
        ("until(count(red) == 2)", {"deck": "3 red, 4 blue"}, "places"),
    ],
)
def test_a_general_formula_gives_every_row(quantity, settings, name):
    result = solve(read_table(quantity, make_game(**settings)), Plan("derive"))
    general = result.solution.workings[0].steps[0]
    assert name in general.saying
    rows = [f for f in result.answer.figures if not isinstance(f.value, str)]
    for row in rows:
        formula = written(general.equation[1].form).replace("k", str(row.value))
        formula = re.sub(r"(\d+) − (\d+)", lambda less: str(int(less[1]) - int(less[2])), formula)
        assert value_of_printed(formula) == row.probability
    assert len(rows) > 3


def key_of(deckproof, report):
    Path("r.toml").write_text(f"format = 2\ntitle = 'T'\n{report}")
    assert deckproof("worksheet r.toml --format markdown").code == 0
    return Path("worksheet/key.md").read_text()


URN = """[[question]]
name = "Urn"
text = "Two balls are drawn."
deck = "7 white, 5 black, 3 orange balls"
hand = 2
replace = false
"""


def part(answer):
    quantity = "3*count(black) - count(white)"
    return f"[[question.part]]\ntext = 'Next.'\nof = '{quantity}'\nanswer = '{answer}'\n"


def test_a_key_for_a_distribution_works_out_each_value_and_no_mean(deckproof):
    key = key_of(deckproof, URN + part("table"))
    assert key.count("P(X =") == 6
    assert "mean" not in key.lower()


def test_a_problem_derives_its_distribution_and_its_mean_once(deckproof):
    key = key_of(deckproof, URN + "".join(map(part, ["table", "mean", "variance", "sd"])))
    assert [key.count(f"**The {what}.**") for what in ("distribution", "mean", "variance")] == [
        1
    ] * 3
    assert "The mean was found in (b)." in key
    assert "The variance was found in (c)." in key


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Take 4 from 3 red marbles and 5 blue ones.", "3 red marbles"),
        ("A cage has 3 red and 5 blue, and 4 escape.", "3 red items"),
        ("Deal 4 cards from 3 red and 5 blue.", "3 red cards"),
    ],
)
def test_a_key_calls_things_what_the_wording_does(deckproof, text, words):
    keys = "deck = '3 red, 5 blue'\nhand = 4\nreplace = false\nask = 'count(red) == 2'"
    report = f"[[question]]\nname = 'Q'\ntext = '{text} Find the chance of two reds.'\n{keys}"
    assert f"Choose 2 of the {words}" in key_of(deckproof, report)


@pytest.mark.parametrize(("roll", "is_marked"), [("max(d6, d8)", True), ("max(d6!, d8)", False)])
def test_a_variance_that_leaves_out_rare_rolls_marks_no_student(deckproof, roll, is_marked):
    table = "[[table]]\nname = '{}'\nof = '{}'\ntext = 'Find it.'\nanswer = 'variance'\n"
    Path("r.toml").write_text(f"format = 2\n{table.format('A', 'd4')}{table.format('B', roll)}")
    assert deckproof("worksheet r.toml --format moodle").code == 0
    assert Path("worksheet/moodle.xml").read_text().count('type="numerical"') == 1 + is_marked
