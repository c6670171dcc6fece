import pytest

from generator.cards.deck import members
from generator.cards.notation import read_cards
from generator.counting.derived.one_hand.routes import count_hands
from generator.events.judge import judge
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.textbook.lessons.seven_cards import EXAMPLES
from generator.working.book import BOOK
from generator.working.explain import explain_entry
from generator.working.mistakes import MISTAKES
from generator.working.notation import expression
from tests.working.solutions import false_equations, unexplained_numbers, value_of


@pytest.mark.parametrize("key", BOOK)
def test_a_recipe_its_formula_and_its_example_all_fit_its_event(key):
    worked = BOOK[key]
    game = worked.game
    event = read_question(worked.ask, game).event
    assert worked.recipe.count == value_of(expression(worked.recipe)) == count_hands(game, event)
    assert judge(event, game, members(read_cards(game.deck, worked.example)))
    assert unexplained_numbers(explain_entry(worked)) == []
    assert false_equations(explain_entry(worked)) == []


@pytest.mark.parametrize("key", EXAMPLES)
def test_each_seven_card_page_shows_a_hand_of_its_kind(key):
    game = make_game(hand=7)
    hand = members(read_cards(game.deck, EXAMPLES[key]))
    assert len(hand) == 7
    assert judge(read_question(key, game).event, game, hand)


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
