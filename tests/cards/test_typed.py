"""Decks and cards that are typed on the line."""

import pytest

from generator.cards.lookup import deck_from_text, find_deck
from generator.cards.notation import card_hint, read_card_list
from generator.cards.standard import STANDARD
from generator.errors import BadInput

LIST = deck_from_text(
    "Spells\n4 Goblin Guide\n2 Fire // Ice\n1 Iono PAL 185\n1 Iono PAF 80\n2 Jötun Grunt", "a.txt"
)


@pytest.mark.parametrize(
    "typed",
    [
        "24 land,36 other",
        " 24x land ; 36 x other, ",
        '24 "land", and 36 other, 0 spare',
        {"land": 24, "other": 36},
    ],
)
def test_a_deck_needs_no_file(typed):
    deck = find_deck(typed)
    assert [face.name for face in deck.faces] == ["land"] * 24 + ["other"] * 36
    assert (deck.title, deck.notices) == ("the deck of 24 land and 36 other", ())


def test_a_typed_name_with_a_comma_is_quoted():
    assert find_deck('1 "Krenko, Mob Boss", 4 2-drop').names == ("Krenko, Mob Boss", "2-drop")


def test_a_long_typed_deck_has_a_short_title():
    deck = find_deck(dict.fromkeys("abcdefgh", 2))
    assert deck.title == "the deck of 2 a, 2 b, 2 c, 2 d, 2 e and 6 more"


def test_typed_jokers_are_jokers():
    assert find_deck("2 jokers, 52 other").jokers == 0b11


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("24 land, other", '"other" does not start with a count'),
        ("land, 36 other", '"land" does not start with a count'),
        ("24 land 36 other", "has two counts"),
        ("24 land, 36", '"36" has no name'),
        ("2.5 land, 3 other", "is a count, but the deck has shares"),
        ("-4 land", "not a whole number"),
        ('4 "land, 3 other', "never closed"),
        ("1,000 other", "without a comma"),
        ("99999999999 land", "too large"),
        ("600000000 land, 600000000 other", "limit is 1,000,000,000"),
        ("0 land", "no cards"),
        ("land=24", 'like "24 land, 36 other"'),
        ({}, "no cards"),
        ({"land": 2.5}, 'count of "land" is 2.5'),
        ({"land": True}, 'count of "land" is True'),
        ({"land": 10**20}, "too large"),
        ({" ": 2}, "not a name"),
    ],
    ids=str,
)
def test_a_doubtful_typed_deck_is_refused_with_its_cause(typed, message):
    with pytest.raises(BadInput, match=message):
        find_deck(typed)


@pytest.mark.parametrize(
    ("deck", "typed", "cards"),
    [
        (LIST, "Fire // Ice, 2 Goblin Guide", [4, 0, 1]),
        (LIST, '2x "Goblin Guide" 1 x Iono', [0, 1, 6]),
        (LIST, "2 goblin guides, Jotun Grunt", [0, 1, 8]),
        (LIST, "Iono, Iono PAL 185", [7, 6]),
        (STANDARD, "2 AS", [2, 51]),
        (STANDARD.enlarged(2, 0), "2x AS", [51, 103]),
        (find_deck("pinochle"), "2 9C", [0, 24]),
        (find_deck({"2": 1, "5": 2}), "5 2", [1, 0]),
        (find_deck({"2": 1, "5": 2}), "2x 5", [1, 2]),
    ],
    ids=lambda typed: typed if isinstance(typed, str) else "",
)
def test_cards_take_counts_and_keep_their_order(deck, typed, cards):
    assert read_card_list(deck, typed) == cards


@pytest.mark.parametrize(
    ("deck", "typed", "message"),
    [
        (STANDARD, "KD SA", 'Did you mean "AS"'),
        (STANDARD, "h10", 'Did you mean "10H"'),
        (LIST, "Ice", 'Did you mean "Fire // Ice"'),
        (LIST, "Fire/Ice", 'Did you mean "Fire // Ice"'),
        (LIST, "2 Goblin Guid", 'Did you mean "Goblin Guide"'),
        (LIST, "5 Goblin Guide", "only 4 copies of Goblin Guide, not 5"),
        (LIST, "99999999999 Goblin Guide", "only 4 copies of Goblin Guide"),
        (LIST, "3 Goblin Guide, 2 Goblin Guide", "only 4 copies"),
        (LIST, "2 spells", "is a tag, not a card"),
    ],
    ids=lambda typed: typed if isinstance(typed, str) else "",
)
def test_a_card_that_is_nearly_right_gets_a_hint(deck, typed, message):
    with pytest.raises(BadInput, match=message):
        read_card_list(deck, typed)


def test_no_hint_names_a_card_that_the_deck_lacks():
    assert card_hint(find_deck("euchre"), "S2") == ""


def test_a_whole_beside_one_of_its_parts_is_asked_about(deckproof):
    assert "a total?" in deckproof("count 'has(bullet)' --deck '6 chambers, 1 bullet'").err
