"""An input is answered as it was meant, or asked back. It never gets another question's number."""

import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

import generator
from generator.cards.lookup import find_deck
from generator.errors import Unsaid

KNOWN = tomllib.loads(Path(__file__).with_name("known_readings.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("command", "flags", "typed", "value"), KNOWN["right"])
def test_it_gets_the_value_that_was_meant(deckproof, command, flags, typed, value):
    answer = deckproof(f"{command} {flags} --trials 2000 --json", typed).json
    assert Fraction(answer["probability" if command == "count" else "mean"]) == Fraction(value)


@pytest.mark.parametrize(("command", "flags", "typed", "words"), KNOWN["asked"])
def test_it_is_asked_back(deckproof, command, flags, typed, words):
    assert deckproof(f"{command} {flags}", typed).refused(words)


def test_one_card_is_said_to_be_drawn_and_its_formula_gives_the_same_chance():
    odds = generator.count("the chance of picking a king, given that it is a face card")
    assert odds.words.startswith("One card is dealt")
    assert odds.probability == generator.count(odds.read_as).probability == Fraction(1, 3)


@pytest.mark.parametrize(
    "phrase", ["drawing an ace in five cards", "drawing an ace in my hand", "getting an ace"]
)
def test_any_other_wording_keeps_the_hand_of_five(phrase):
    assert generator.count(phrase, method="derive").probability == Fraction(18472, 54145)


@pytest.mark.parametrize(
    ("flags", "phrase"),
    [
        ("--deck coin --hand 10", "HTH"),
        ("--deck 3d6", "doubles"),
        ("", "exactly two kings, both black"),
        ("", "at least two consecutive aces"),
    ],
)
def test_no_hint_leads_to_another_question(deckproof, flags, phrase):
    ran = deckproof(f"count {flags}", phrase)
    hints = ("--hand 2", "--hand 3", "2d6", '"at least two aces"')
    assert ran.refused() and not [hint for hint in hints if hint in ran.err]


@pytest.mark.parametrize(
    "game",
    [
        {"deck": "3 red, 4 blue", "noun": "jelly bean"},
        {"deck": "3 red jelly beans, 4 blue jelly beans"},
        {"deck": "3 red and 4 blue jelly beans"},
    ],
)
@pytest.mark.parametrize(
    "phrase", ["both jelly beans are red", "two red jelly beans", "no blue beans"]
)
def test_a_phrase_knows_a_noun_of_two_words(game, phrase):
    assert generator.count(phrase, hand=2, method="derive", **game).probability == Fraction(1, 7)


@pytest.mark.parametrize(
    ("deck", "name"),
    [
        ("3 red, 4 blue put back", "blue put back"),
        ("2 dozen eggs, 3 bad", "dozen eggs"),
        ("60 precent pass, 40 precent fail", "precent pass"),
        ("1 000 losing, 3 winning", "000 losing"),
        ("40 tea, 30 cake, 10 both", "both"),
        ("4 couples, 3 singles", "couples"),
        ("12 bulbs, 2 defective", "bulbs"),
        ("12 bulb, 2 defective", "bulb"),
        ("10 lamps, 1 faulty", "lamps"),
        ("10 lamps, 3 shiny", "lamps"),
        ("26 letters, 5 vowels", "letters"),
        ("20 employees, 5 managers", "employees"),
        ("12 teachers, 7 women", "teachers"),
        ("10 fruit, 3 apples", "fruit"),
        ("6 red, 8 blue, 14 mixed", "mixed"),
        ("24 lands, 14 forests, 10 swamps, 36 spells", "lands"),
        ("1 bag, 3 red, 7 blue", "bag"),
        ("5 red, 7 blue, 3 drawn", "drawn"),
        ("17 land, 23 spell, 7 in hand", "in hand"),
        ("3 red, 2 dark red", "dark red"),
        ("3 dog & cat, 2 dogs, 9 none", "dogs"),
        ("2 grey, 5 white, 3 gray", "gray"),
        ("1 AA, 2 Aa, 1 aa", "Aa"),
        ("3 coins", "coins"),
        ("1 jackpot, 14 mil losing", "mil losing"),
        ("2 sixpacks cola, 4 water", "sixpacks cola"),
        ("24 land, 36 spell, 7 opening hand", "opening hand"),
        ("10 Forest, 8 Island, 2 Forrest", "Forrest"),
        ("7 red/blue, 5 red, 8 green", "red/blue"),
        ("50% rain (60% rain, rest sun), rest sun", "rain"),
    ],
)
def test_a_doubtful_name_is_asked_about_and_quotes_settle_it(deck, name):
    with pytest.raises(Unsaid, match=f'put quotes round it: "{name}"'):
        find_deck(deck)
    quoted = deck.replace(name, f'"{name}"').replace("precent fail", "fail")
    assert len(find_deck(quoted.replace("1 aa", "1 b"))) > 1


@pytest.mark.parametrize(
    "deck",
    [
        "10 red, 5 blue, 5 green",
        "18 teachers, 6 technicians",
        "18 technicians, 6 teachers",
        "18 teachers, 6 janitors",
        "18 janitors, 6 teachers",
        "20 students, 3 tutors",
        "30 passengers, 4 crew",
        "10 children, 4 men, 5 women",
        "52 letter, 10 digit",
        "26 letters, 10 digits, 8 symbols",
        "24 token, 10 gem",
        "20 students, 5 others",
        "5 apples, 1 mango",
        "5 apples, 3 oranges, 2 mangoes",
        "5 Leeds, 4 York",
        "6 men, 4 women, 2 children",
        "20 drawn, 60 other",
        "6 wins, 3 draws, 2 losses",
        "4 aces, 2 kings, 2 queens, 44 others",
        "4 Birds of Paradise, 4 Fire and Ice, 4 force of will, 48 other",
        "24 land, 36 non-land",
        "30% on time, rest not on time",
        "50% urn a (1/3 red, rest blue), rest urn b (1/2 red, rest green)",
        "40% tea, 30% cake, 10% tea & cake, 20% neither",
    ],
)
def test_a_plain_deck_needs_no_quotes(deck):
    assert len(find_deck(deck).names) > 1


def test_decimal_worths_are_compared_exactly():
    game = {"deck": '1 "$0.25", 2 "0.10", 1 "−1"', "hand": 2}
    assert generator.count("sum(rank) == 0.35", **game).probability == Fraction(1, 3)
    assert generator.table("max(rank)", **game)[Fraction(1, 10)] == Fraction(1, 2)
