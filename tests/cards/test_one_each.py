"""Decks that are written out thing by thing, and drawing all of a deck."""

from fractions import Fraction

import pytest

from generator import BadInput, count
from generator.cards.lookup import find_deck


def odds(question, **game):
    return count(question, method="derive", **game)


@pytest.mark.parametrize(
    "text", ["letters of BANANA", "Letters in banana", 'the letters of the word "Ba nana"']
)
def test_a_word_keeps_its_letters_in_order(text):
    assert [face.name for face in find_deck(text).faces] == list("BANANA")


@pytest.mark.parametrize(
    ("name", "letters"), [("A", 3), ("s", 1), ("K", 1), ("vowels", 3), ("consonant", 3)]
)
def test_each_letter_is_a_set(name, letters):
    assert odds(f"last: has({name})", deck="letters of ALASKA").probability == Fraction(letters, 6)


def test_a_word_is_all_drawn_unless_a_size_is_given():
    assert odds("size == 6", deck="letters of BANANA").probability == 1
    assert odds("has(B)", deck="letters of BANANA", hand=3).probability == Fraction(1, 2)


def test_names_with_capitals_are_people():
    assert odds("last: has(Ann)", deck="Ann, Bob and Cy", hand="all").words == (
        "Ann, Bob and Cy are put in a random order. What is the chance that the last person is Ann?"
    )


def test_all_leaves_out_the_dead_cards():
    assert odds("size == 50", hand="ALL", dead="AS KS").probability == 1


def test_a_report_may_draw_everything(tmp_path):
    (report := tmp_path / "r.toml").write_text(
        'format = 2\ntitle = "T"\n[game]\ndeck = "Ann, Bob, Cy"\nhand = "all"\n'
    )
    assert odds("size == 3", report=report).probability == 1


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ({"deck": "men, women", "hand": 1}, "how many men"),
        ({"deck": "three red, two blue", "hand": 1}, "in digits"),
        ({"deck": "Ann, Bob, Ann", "hand": 1}, "listed twice"),
        ({"deck": "d6, d8"}, "write them in the question"),
        ({"deck": "letters of R2D2"}, "only letters"),
        ({"deck": "Ann, Bob"}, "How many people"),
        ({"deck": "letters of CAT", "replace": True}, "How many letters"),
        ({"deck": "d6", "hand": "all"}, "never use anything up"),
        ({"hands": 2, "hand": "all"}, "for one hand"),
    ],
)
def test_what_is_unclear_is_refused(game, words):
    with pytest.raises(BadInput, match=words):
        odds("size == 1", **game)
