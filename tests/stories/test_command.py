"""A whole story, on the command line and in Python."""

import shlex
import subprocess
import sys
from fractions import Fraction

import pytest

from generator import BadInput, count
from tests.conftest import ROOT

BAG = "A bag holds 4 red and 6 blue marbles. Two are drawn. "
STORY = f"{BAG}What is the probability that both are red?"
PARTS = f"{BAG}Find the probability that (a) both are red, (b) at least one is blue."
COUNT = "count --trials 2000"


def test_the_answer_shows_the_game_the_formula_and_the_convention(deckproof):
    out = deckproof(COUNT, STORY).out
    assert "2/15" in out and "not to be put back" in out
    flags = out.partition("The game: ")[2].partition("\n")[0]
    formula = out.partition("As a formula: ")[2].partition("\n")[0]
    assert deckproof(f"{COUNT} --json", formula, *shlex.split(flags)).json["probability"] == "2/15"


def test_a_flag_settles_what_the_story_leaves_open(deckproof):
    out = deckproof(f"{COUNT} --replace", STORY).out
    assert "4/25" in out and "--replace" in out and "not to be put back" not in out


def test_each_part_is_answered_under_its_label(deckproof):
    first, second = deckproof(f"{COUNT} --explain", PARTS).out.split("(b) The game:")
    assert first.startswith("(a) The game:") and "2/15" in first and "13/15" in second
    parts = deckproof(f"{COUNT} --json --explain", PARTS).json["parts"]
    assert [(p["part"], p["probability"]) for p in parts] == [("a", "2/15"), ("b", "13/15")]
    assert parts[0]["working"] and parts[0]["game"]["hand"] == 2


def test_one_question_has_the_keys_of_any_other(deckproof):
    told, plain = (deckproof(f"{COUNT} --json", text).json for text in (STORY, "pair"))
    assert told.keys() - plain.keys() == {"part", "game"} and plain.keys() <= told.keys()


@pytest.mark.parametrize(
    ("story", "flags", "says"),
    [
        (STORY, "--hand 3", 'differ on "hand"'),
        (STORY, "--deck d6", 'differ on "deck"'),
        (STORY, "--hand 2..4", "one game"),
        (STORY, "--vary red=1..4", "one game"),
        (f"{BAG}One is eaten. What is the chance that both are red?", "", "as far as"),
        ("three lands by turn three", "--deck '24 land, 36 other'", "--hand"),
        (f"{BAG}Find the chance that (a) both are red, (b) at most two are red.", "", "Part (b)"),
    ],
)
def test_a_refusal_gives_no_number(deckproof, story, flags, says):
    ran = deckproof(f"{COUNT} {flags}", story)
    assert (ran.code, ran.out) == (2, "") and says in ran.err


def test_python_answers_a_story_or_one_of_its_parts():
    assert count(STORY, method="derive").probability == Fraction(2, 15)
    assert count(PARTS, part="b", method="derive").probability == Fraction(13, 15)
    for wrong in (None, "c"):
        with pytest.raises(BadInput, match='part="a" or part="b"'):
            count(PARTS, part=wrong)
    with pytest.raises(BadInput, match="no parts"):
        count("pair", part="a")


def test_a_formula_does_not_load_the_reader():
    code = (
        "import sys; from generator.cli import main; main(['count', 'pair', '--method', 'derive']);"
        "sys.exit('generator.language.stories.reading' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr
