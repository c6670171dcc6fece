"""A problem's wording, in place of its `ask` or as a check on it."""

import json
from pathlib import Path

import pytest

BAG = "A bag holds 4 red and 6 blue marbles. Two are drawn. "
STORY = f"{BAG}What is the probability that both are red?"
GAME = "deck = '4 red, 6 blue'\nhand = 2\n"
COIN_AND_DIE = "A coin and a die are thrown. What is the chance of a head and an even number?"
CARDS = "Two cards are drawn{}. What is the probability that both are aces?"


def question(text, keys=""):
    return f"[[question]]\nname = 'Q'\ntext = '{text}'\n{keys}\n"


def part(text, keys=""):
    return f"[[question.part]]\ntext = '{text}'\n{keys}\n"


@pytest.fixture
def build(deckproof):
    def run(body, version=2, command="build"):
        top = f"format = {version}\ntrials = 2000\nask = false\n"
        Path("r.toml").write_text(top + body, encoding="utf-8")
        return deckproof(f"{command} r.toml")

    return run


def chances():
    results = json.loads(Path("site/data/results.json").read_text(encoding="utf-8"))["results"]
    return {row["name"]: row["probability"] for row in results}


@pytest.mark.parametrize(
    ("body", "chance"),
    [
        (question(STORY), "2/15"),
        (question(STORY, "replace = true"), "4/25"),
        (question(STORY.replace("4 red", "$4$ **red**")), "2/15"),
        (question(STORY.replace("4", "{n}"), "pick.n = [4]"), "2/15"),
        ("[game]\ndeck = 'd6'\nhand = 3\nreplace = true\n" + question(STORY), "2/15"),
        ("[game]\nhand = 5\nvary = 'aces=1..4'\n" + question(STORY), "2/15"),
        ("[game]\ndeck = 'short'\nhand = 5\n" + question(CARDS.format("")), "1/105"),
        ("[game]\ndeck = 'short'\n" + question(CARDS.format(" from a standard deck")), "1/221"),
        ("[game]\ndeck = '3d6'\n" + question(CARDS.format(" from a deck")), "1/221"),
        ("[game]\ndeck = 'short'\n" + question(CARDS.format(" from a deck")), "1/105"),
        (question(CARDS.format("")), "1/221"),
        (f"[game]\n{GAME}" + question(COIN_AND_DIE), "1/4"),
        (question(COIN_AND_DIE, "ask = 'has(1..3)'\ndeck = 'd12'\nhand = 1"), "1/4"),
        (
            "[game]\ndeck = '4 red, 6 blue'\nhand = 5\n"
            + question("Two are drawn. What is the probability that both are red?"),
            "2/15",
        ),
    ],
)
def test_a_story_needs_no_ask(build, body, chance):
    ran = build(body)
    assert ran.code == 0, ran.err
    assert chances() == {"Q": chance}


@pytest.mark.parametrize(
    "body",
    [
        question(f"{BAG}Find the chance that (a) both are red, (b) at least one is blue."),
        question(BAG)
        + part("Find the chance that both are red.")
        + part("Find the chance that at least one is blue."),
    ],
)
def test_each_part_is_read(build, body):
    ran = build(body + "[[chapter]]\ntitle = 'C'\npages = ['Q']")
    assert ran.code == 0, ran.err
    assert chances() == {"Q (a)": "2/15", "Q (b)": "13/15"}
    assert build(body, command="worksheet").code == 0
    sheet = Path("worksheet/worksheet.html").read_text(encoding="utf-8")
    assert sheet.count("A bag holds") == sheet.count("at least one is blue") == 1


@pytest.mark.parametrize(
    ("body", "other"),
    [
        (question(STORY, f"{GAME}ask = 'has(red)'"), "2/3"),
        (question(STORY, "deck = '4 red, 5 blue'\nhand = 2\nask = 'count(red) == 2'"), "1/6"),
        (question(STORY, "deck = '4 red, 6 blue'\nhand = 3\nask = 'count(red) == 2'"), "3/10"),
        (question(BAG, GAME) + part("Find the chance that both are red.", "ask='has(red)'"), "2/3"),
        (question(STORY.replace("4", "{n}"), f"{GAME}ask = 'has(red)'\npick.n = [4]"), "2/3"),
    ],
)
def test_a_disagreement_stops_the_build(build, body, other):
    ran = build(body)
    assert ran.code == 2 and not Path("site").exists()
    assert "The text gives 2/15, as count(red)" in ran.err
    assert f"The ask gives {other}, as " in ran.err


def test_format_1_still_builds_and_is_told(build):
    unread = question(f"{BAG}One is eaten. What is the chance of red?").replace("'Q'", "'R'")
    ran = build(question(STORY, f"{GAME}ask = 'has(red)'") + unread, version=1)
    assert ran.code == 0 and chances() == {"Q": "2/3"}
    assert "The text gives 2/15" in ran.err and "as far as" in ran.err


@pytest.mark.parametrize(
    "body",
    [
        question(STORY, f"{GAME}ask = 'not has(blue)'"),
        question(STORY, f"{GAME}replace = true\nask = 'not has(blue)'"),
        question(f"{BAG}One is eaten. What is the chance of red?", f"{GAME}ask = 'has(blue)'"),
        question(STORY.replace("4", "$4^2$"), f"{GAME}ask = 'has(blue)'"),
        question(CARDS.format(""), "deck = 'short'\nhand = 2\nask = 'count(aces) == 2'"),
        question(STORY, "solution = 'Mine.'") + "[[table]]\nname = 'T'\nof = '2d6'",
    ],
)
def test_nothing_is_said_where_they_agree_or_the_text_is_not_read(build, body):
    ran = build(body)
    assert ran.code == 0 and "r.toml" not in ran.err


@pytest.mark.parametrize(
    ("body", "says"),
    [
        (question(f"{BAG}One is eaten. What is the chance of red?"), "as far as"),
        (question(STORY, "hand = 3"), 'differ on "hand"'),
        (
            question(BAG)
            + part("A red one is added. Explain.", "solution = 'So.'")
            + part("Find the chance that both are red."),
            'question "Q (b)"',
        ),
    ],
)
def test_a_story_with_no_ask_says_why_it_was_not_read(build, body, says):
    ran = build(body)
    assert ran.code == 2 and says in ran.err
