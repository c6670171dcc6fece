"""The English of every construct and every sign."""

import tomllib
from pathlib import Path

import pytest

from generator.events.ladder import POKER, Rung
from generator.language.english.game import describe_deck, describe_rung
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from tests.conftest import ROOT

PINNED = tomllib.loads(Path(__file__).with_name("english.toml").read_text(encoding="utf-8"))
STANDARD = "the standard deck (52 cards)"
LANDS = {"deck": "4 Forest, 4 Island, 2 bolt, 2 dual"}


@pytest.mark.parametrize(("question", "words"), PINNED["one_hand"].items())
def test_a_question_about_one_hand(question, words):
    assert read_question(question, make_game()).in_words == words


@pytest.mark.parametrize(("question", "words"), PINNED["four_hands"].items())
def test_a_question_about_four_hands(question, words):
    assert read_question(question, make_game(hands="north, east, south, west")).in_words == words


@pytest.mark.parametrize(
    ("question", "settings", "words"),
    [
        ("size > 1", {"hand": 4}, f"A hand of 4 cards from {STANDARD}."),
        (
            "hands(size > 1) > 1",
            {"hands": 4},
            f"Four hands of 5 cards each are dealt from {STANDARD}.",
        ),
        (
            "north: size > 1",
            {"hands": "north, south", "hand": 13, "known": "south: KS AS"},
            f"Two hands of 13 cards each are dealt from {STANDARD} to North and South. "
            "South already holds AS KS.",
        ),
        (
            "me: size > 1",
            {"hands": "me, partner", "dead": "2C"},
            f"Two hands of 5 cards each are dealt from {STANDARD}: my hand and Partner’s hand. "
            "Out of the deck: 2C.",
        ),
        (
            "card 14: has(A)",
            {"hands": "hand=7, prizes=6"},
            f"Two hands are dealt from {STANDARD}: 7 cards to the hand and 6 cards to the prizes. "
            "Places count from the top of the deck, through one whole hand after another.",
        ),
        ("card 14: has(A)", {}, f"Cards are dealt in order from {STANDARD}."),
        (
            "has(2) and first 7: has(3)",
            {"known": "KH AH"},
            f"A hand of 5 cards from {STANDARD}. It already holds KH and AH, in that order. Places "
            "count from the top of the deck, starting with the hand, its known cards first.",
        ),
        (
            "has(A)",
            {"keep": "has(K)", "tries": 3},
            f"A hand of 5 cards from {STANDARD}. The hand is kept if it holds at least one king. "
            "Otherwise it is shuffled back, and another is dealt, for up to 3 tries in all; the "
            "last try is always kept.",
        ),
        (
            "hand 1: has(A)",
            {"hands": 2, "keep": "hands(has(K)) == 2"},
            f"Two hands of 5 cards each are dealt from {STANDARD}. The deal is kept if every hand "
            "holds at least one king. Otherwise it is shuffled back, and another is dealt until "
            "one is kept.",
        ),
        (
            "sum(rank) > 30",
            {},
            f"A hand of 5 cards from {STANDARD}. "
            "As a number, J is 11, Q is 12, K is 13 and A is 14.",
        ),
        (
            "run > 2",
            {"jokers": 1, "wild": "low", "let": {"low": "2 | 3"}},
            "A hand of 5 cards from the standard deck with 1 joker (53 cards). Wild: jokers and "
            "“low” cards. Aces are high or low. “low” means a card that is a two or a three.",
        ),
    ],
)
def test_the_setting_says_who_holds_what(question, settings, words):
    assert read_question(question, make_game(**settings)).setting == words


def test_a_name_is_used_and_explained_once():
    let = {"top": "A | K", "hcp": "points(top=3)", "strong": "hcp >= 9", "unused": "pair"}
    question = read_question("strong and hcp < 12 given not has(top & red)", make_game(let=let))
    assert question.setting == (
        f"A hand of 5 cards from {STANDARD}. “top” means a card that is an ace or a king. “hcp” "
        "means the point total (3 for each “top” card). “strong” means that “hcp” is at least 9."
    )
    assert question.event_words == "the hand counts as “strong”, and “hcp” is less than 12"
    assert question.given_words == "the hand holds no red “top” cards"


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("count(Forest) == 2", "exactly 2 cards named “Forest”"),
        ("count(Forest | Island) == 2", "exactly 2 cards named “Forest” or “Island”"),
        ("count(bolt | dual) == 2", "exactly 2 “bolt” or “dual” cards"),
        ("has(~Forest)", "at least one card that is not named “Forest”"),
        ("has(Forest | bolt)", "at least one card that is a “bolt” card or named “Forest”"),
    ],
)
def test_a_decks_own_cards(question, words):
    assert read_question(question, make_game(**LANDS)).in_words == f"the hand holds {words}"


@pytest.mark.parametrize(
    ("subject", "hands", "words"),
    [
        ("best", "", "the best hand"),
        (
            "shape given flush",
            "",
            "the split of the cards by rank, given that the best hand is a flush",
        ),
        ("count(A)", "", "the number of aces"),
        ("until(count(A) >= 2)", "", "the place of the second ace"),
        ("north: best", "north, east", "the best hand made from North’s hand"),
        ("east: suit_shape", "north, east", "the split of East’s hand by suit"),
        ("hands(has(A))", 2, "the number of hands that hold at least one ace"),
    ],
)
def test_what_a_table_is_of(subject, hands, words):
    assert read_table(subject, make_game(hands=hands)).words.endswith(f"distribution of {words}.")


def test_a_has_whose_sets_overlap_points_to_each():
    (remark,) = read_question("has(red, red, A)", make_game()).remarks
    assert remark.endswith("To ask for a different card for each, write each(red, red, A).")
    assert read_question("has(A, K)", make_game()).remarks == ()


def test_a_ladder_and_a_deck_in_words():
    game = make_game(deck=str(ROOT / "tests/decks/burn.txt"), let={"land": "Mountain"})
    assert describe_deck(game) == "the deck in burn.txt (60 cards)"
    assert describe_rung(game, Rung("Flood", "count(land) > 4")) == (
        "The hand holds more than 4 “land” cards. “land” means a card named “Mountain”."
    )
    assert describe_rung(make_game(), POKER["flush"]) == (
        "The hand holds at least 5 cards of the same suit."
    )
