from math import comb

import pytest

from generator.cards.deck import members
from generator.cards.notation import read_cards
from generator.counting.derived.count import count_hands
from generator.events.judge import judge
from generator.language.reading import read_question
from generator.working.book import BOOK, recipe_for
from generator.working.mistakes import MISTAKES
from generator.working.notation import formula


def value_of(text):
    """What a student's calculator would make of one of our printed formulas."""
    return eval(text.replace("×", "*").replace("−", "-").replace("^", "**"), {"C": comb})


@pytest.mark.parametrize("key", BOOK)
def test_a_recipe_its_formula_and_its_example_all_fit_its_event(key):
    worked = BOOK[key]
    game = worked.game
    event = read_question(worked.ask, game).event
    assert worked.recipe.count == value_of(formula(worked.recipe)) == count_hands(game, event)
    assert recipe_for(game, event) is worked
    assert judge(event, game, members(read_cards(game.deck, worked.example)))


def test_the_mistakes_come_to_the_numbers_that_learners_get():
    assert {mistake.recipe.count for mistake in MISTAKES} >= {
        247_104, 1_872, 44_928, 61_152, 6_589_440, 10_240, 5_148, 36, 999_600, 1_370_928, 5_564_988,
    }  # fmt: skip
    assert [1 / mistake.chance for mistake in MISTAKES if mistake.out_of] == [270_725]


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.title)
def test_every_overcount_shows_one_hand_in_two_ways(mistake):
    worked = BOOK[mistake.about]
    hands = {read_cards(worked.game.deck, " ".join(way.values())) for way in mistake.twice}
    if mistake.recipe.count > worked.recipe.count:
        assert [hand.bit_count() for hand in hands] == [worked.hand]
        assert mistake.twice[0] != mistake.twice[1]
    else:
        assert not hands


@pytest.mark.parametrize(
    "question",
    [
        "'count(hearts) == 2 and has(K)'",
        "'shape == 2-2-2' --hand 6",
        "'suit_shape == 4-4-3-2' --hand 13",
        "three_of_a_kind --known '8S 8H'",
        "full_house --deck short",
        "'points(A=4, K=3, Q=2, J=1) == 10' --hand 13",
        "'ranks(size >= 2) == 1' --jokers 2",
    ],
)
def test_sets_and_shapes_are_explained_by_products_of_binomials(deckproof, question):
    answer = deckproof(f"count --explain --json --method derive {question}").json
    cases = answer["working"][0]["cases"]
    assert [value_of(case["formula"]) for case in cases] == [case["count"] for case in cases]
    in_cases, every = sum(case["count"] for case in cases), answer["working"][0]["taken_from"]
    assert (every - in_cases if every else in_cases) == answer["favourable"]


def test_the_complement_is_counted_when_it_is_shorter(deckproof):
    ran = deckproof("count 'has(king)' --explain")
    assert "C(48,5) = 1,712,304" in ran.out
    assert "C(52,5) − 1,712,304 = 886,656" in ran.out


def test_with_no_formula_each_case_has_its_exact_count(deckproof):
    ran = deckproof("count flush --hand 7 --explain --method derive")
    assert "No formula was found" in ran.out
    assert "In all: 4,047,644" in ran.out
