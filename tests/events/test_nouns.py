"""Each sort of thing is spoken of in its own words."""

import re

import pytest

from generator.cards.nouns import nouns_for, plural, singular
from generator.errors import BadInput
from generator.language.english.describe import Namer
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table

TEST = "1% ill (95% positive, rest negative), rest well (2% positive, rest negative)"
BALLS = "5 red balls, 6 blue balls, 1 green ball"
ASKED = [
    ({"deck": "3d6"}, "sum(rank) == 10 or max(rank) < 4 or product(rank) is odd"),
    ({"deck": "3d6"}, "ranks(size >= 2) >= 1 given has(odd, 2..4)"),
    ({"deck": "4d6"}, "ranks(size == 3) >= 1 or ranks(size == 1) == 2"),
    ({"deck": "3d6"}, "each(6, even) and count(~6) == size"),
    ({"deck": "5d6"}, "full_house or run >= 5 or shape == 2-2-1 or ranks == 1"),
    ({"deck": "2d6"}, "roll 2: sum(rank) > roll 1: sum(rank)"),
    ({"deck": "2d6", "hands": 24}, "hands(count(6) == 2) >= 1"),
    ({"deck": "2d6", "hands": "ann, bob"}, "ann: best > bob: best"),
    ({"deck": "2d6", "keep": "ranks == 2"}, "has(6)"),
    ({"deck": "d12"}, "until(has(6)) == 3 or until(ranks == 12) > 40"),
    ({"deck": "d365", "hand": 23, "noun": "person, people"}, "ranks(size >= 2) >= 1"),
    ({"deck": "coin", "hand": 10}, "count(heads) == 5 given toss 1: has(tails)"),
    ({"deck": "coin"}, "until(count(heads) == 3) is odd"),
    ({"deck": "30% hit, rest miss", "hand": 20}, "count(hit) <= 2"),
    ({"deck": TEST}, "has(ill) given has(positive)"),
    ({"deck": "8 women, 4 men", "hand": 5}, "count(women) <= 1"),
    ({"deck": "8 women, 4 men", "hand": 2}, "last: has(men)"),
    ({"deck": BALLS, "hand": 3, "replace": True}, "names == 1 or count(red | blue) == 2"),
    ({"deck": "1..49", "hand": 6}, "count(even) == 4 and has(7)"),
    ({"deck": "18 dog & cat, 27 dog, 12 cat, 43 neither", "hand": 1}, "has(dog) given has(cat)"),
    ({"draw": ["a = 2 from d6", "b = 1 from coin"]}, "a: has(6) and b: has(tails)"),
]
CARD_WORDS = re.compile(r"\b(cards?|hands?|decks?|dealt)\b(?!\()")


def test_nothing_that_is_not_cards_is_called_cards(snapshot):
    questions = [read_question(text, make_game(**game)) for game, text in ASKED]
    said = [" ".join([question.words, *question.remarks]) for question in questions]
    said += [read_table(text, make_game(deck="5d6")).words for text in ("best", "shape", "size")]
    assert [words for words in said if CARD_WORDS.search(words)] == []
    assert said == snapshot


@pytest.mark.parametrize(
    "text",
    ["has(7)", "has(2..9)", "has(1 + 2 > 3)", "suits == 1", "1..2", "roll 0: has(6)", "top: has(6)",
     "last 3: has(6)", "roll 1+roll 1: has(6)", "until(roll 1: has(6)) > 1", "has", "has(ace)",
     "hands(until(has(6)) > 1) > 1", "hands(roll 3: has(6)) > 1"],
)  # fmt: skip
def test_no_error_about_dice_speaks_of_cards(text):
    with pytest.raises(BadInput) as refused:
        read_question(text, make_game(deck="2d6"))
    assert not CARD_WORDS.search(str(refused.value))


@pytest.mark.parametrize(
    ("one", "many"),
    [("ball", "balls"), ("red box", "red boxes"), ("penny", "pennies"), ("woman", "women"),
     ("cookie", "cookies"), ("glass", "glasses"), ("toy", "toys"), ("person", "people")],
)  # fmt: skip
def test_plurals(one, many):
    assert (plural(one), singular(many), singular(one)) == (many, one, one)


SEATS = "--deck '90% show, rest absent' --hand 4 --noun passenger"
TRAINS = "--deck '40% Leeds (10% late, rest fine), rest York (20% late, rest fine)' --noun train"
FANS = "--deck '5 Leeds, 4 York, 2 Hull' --hand 3 --noun fan"
PETS = "--deck '18 dog & cat, 27 dog, 12 cat, 43 neither' --noun owner"


@pytest.mark.parametrize(
    ("asked", "flags", "words"),
    [
        ("count(show) == 3", SEATS, "3 of the 4 passengers count as “show” and 1 is absent"),
        ("count(show) == 4", SEATS, "passengers all count as “show”"),
        ("has(Leeds) given has(late)", TRAINS, "counts as “Leeds”, given that the train is late"),
        ("count(Leeds) == 1", FANS, "exactly one “Leeds” fan?"),
        ("count(Leeds) == 2", f"{FANS} --hand 4", "2 of the 5 “Leeds” fans"),
        ("card 2: not has(Leeds)", FANS, "the second draw does not count as “Leeds”"),
        ("first 2: count(Leeds) == 2", FANS, "the first 2 draws both count as “Leeds”"),
        ("count(~Leeds) == 1", f"{FANS} --replace", "one fan that does not count as “Leeds”"),
        (
            "count(~Leeds) == 1",
            f"{FANS} --replace --hand 4",
            "1 of the 4 draws does not count as “Leeds”",
        ),
        ("has(dog & ~cat)", f"{PETS} --hand 1", "the owner counts as “dog” and not “cat”"),
        ("has(physics)", "--deck '1 physics book, 8 art books' --hand 2", "1 “physics” book and"),
        ("has(passed)", "--deck '60% passed, rest failed' --noun student", "counts as “passed”"),
        ("has(dogs)", "--deck '60% dogs, rest cats' --noun student", "counts as “dogs”"),
        ("count(bad) == 1", "--deck '5% bad, rest good' --noun item --hand 3", "items is bad and"),
        ("count(girl) == 2", "--deck '1/2 boy, 1/2 girl' --noun child --hand 3", "1 is a boy"),
        ("count(win) == 2", "--deck '0.6 win, 0.4 loss' --noun game --hand 3", "games are wins"),
        ("count(lands) == 3", "--deck '24 lands, 36 spells' --hand 7", "holds exactly 3 lands"),
        ("count(king) == 1", "--deck '4 king, 48 other' --hand 4 --replace", "is a king card"),
    ],
)
def test_a_name_is_a_label_unless_it_is_a_known_word(deckproof, asked, flags, words):
    shown = deckproof(f"count {flags} --explain --method derive", asked).out
    assert words in " ".join(shown.split())


def test_a_noun_may_bring_its_own_plural():
    assert nouns_for(["red"], "cactus, cacti").counted(2) == "2 cacti"


def test_sets_are_named_without_saying_a_word_twice():
    hats = Namer(make_game(deck="1 a, 1 b, 1 c, 1 d, 1 e, 1 f, 1 g, 1 h, 2 other", hand=2))
    assert hats.name(0b1011).one == "“a”, “b” or “d” card"
    assert hats.name(0b11111111).one == "card that is not “other”"
    assert Namer(make_game(deck=BALLS)).counted(0b11111) == "the 5 red balls"
