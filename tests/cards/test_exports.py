"""Whole files, from the command line to the probability."""

import pytest

from tests.conftest import ROOT

FOUR_IN_SIXTY = "38962/97527"


@pytest.mark.parametrize(
    ("file", "hand", "question", "probability"),
    [
        ("marks.txt", 7, 'has("Sol Ring")', "7/99"),
        ("marks.txt", 7, "has(Forest)", "17285599/17807454"),
        ("starred.txt", 7, 'has("Sol Ring")', "7/99"),
        ("commander.txt", 7, 'has("Sol Ring")', "7/99"),
        ("printings.txt", 7, "has(Iono)", FOUR_IN_SIXTY),
        ("printings.txt", 7, 'has("Iono PAL 185")', "196/885"),
        ("counted-titles.txt", 7, 'has("Llanowar Elves")', FOUR_IN_SIXTY),
        ("sections.csv", 7, 'has("Lightning Bolt")', FOUR_IN_SIXTY),
        ("quantity.csv", 7, 'has("Lightning Bolt")', FOUR_IN_SIXTY),
        ("joker.csv", 5, "royal_flush", "4/2869685"),
        ("titles.txt", 7, "count(lands) in 2..4", "40508/56463"),
        ("marks.txt", 7, "count(land) in 2..4", "197214403/261175992"),
        ("printings.txt", 7, "has(trainer)", "6310559/9655173"),
        ("costs.csv", 7, "sum(cost) <= 12", "442616/877743"),
        ("costs.csv", 7, 'has("red")', "161212/169389"),
    ],
)
def test_an_exported_deck_gives_its_odds(deckproof, file, hand, question, probability):
    path = ROOT / "tests/decks/lists" / file
    ran = deckproof(f"count --json --method derive --hand {hand} --deck", path, question)
    assert ran.json["probability"] == probability
