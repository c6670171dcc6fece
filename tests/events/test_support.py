from random import Random

import pytest

from generator.cards.notation import read_card_list
from generator.counting.sampler import deal_hands
from generator.events.judge import judge
from generator.events.support import supporting
from generator.language.make_game import make_game
from generator.language.questions import read_question


@pytest.mark.parametrize(
    ("ask", "cards", "ticked", "settings"),
    [
        ("one_pair", "9S 9H 2C 5D KS", "9S 9H", {}),
        ("best >= pair", "9S 9H 2C 2D KS", "9S 9H 2C 2D", {}),
        ("flush", "2H 5H 9H JH KH KS KD", "2H 5H 9H JH KH", {"hand": 7}),
        ("straight", "AS 2H 3C 4D 5S 9S JD", "AS 2H 3C 4D 5S", {"hand": 7}),
        ("three_of_a_kind", "9S 9H joker 2C 5D", "9S 9H joker", {"jokers": 1}),
        ("count(hearts) in 2..4", "2H 5H 9H JS KC", "2H 5H 9H", {}),
        ("has(ace) and count(K) <= 1", "AS KS 2C 3D 9H", "AS", {}),
        ("has(ace) or count(K) >= 2", "AS KS 2C 3D 9H", "AS", {}),
        ("not (count(K) < 2 or has(Q))", "KH KS 2C 3D 9H", "KH KS", {}),
        ("suits <= 3", "AS KS 2C 3C 9H", "", {}),
        ("suits(has(A, K)) >= 1", "AS KS AH KD 9H", "AS KS", {}),
        ("count(red) - count(black) >= 3", "2H 3H 4D 9D KS", "2H 3H 4D 9D", {}),
        ("points(A=4, K=-3) <= 0", "KH KS AC 3D 9H", "KH KS", {}),
        ("until(has(ace)) > 2", "2H 3H AS AD 9C", "AS", {}),
        ("card 2: has(ace)", "AH AS AD 2C 3C", "AS", {}),
        ("hand 2: has(hearts)", "2H 3S 4H 5S", "4H", {"hands": 2, "hand": 2}),
    ],
)
def test_the_cards_that_make_a_hand_count(ask, cards, ticked, settings):
    game = make_game(**settings)
    event, held = read_question(ask, game).event, read_card_list(game.deck, cards)
    assert judge(event, game, held)
    found = {held[place] for place in supporting(event, game, held)}
    assert found == set(read_card_list(game.deck, ticked))


@pytest.mark.parametrize(
    "ask",
    [
        "contains(full_house)",
        "contains(straight)",
        "best >= three_of_a_kind",
        "each(ace, spades, red)",
        "suits(run >= 3) >= 1 or sum(rank) >= 70",
    ],
)
def test_where_more_cards_never_hurt_the_ticked_ones_are_enough(ask):
    question = read_question(ask, make_game(hand=7, jokers=1))
    for hand in deal_hands(question, 15, Random(1)):
        ticked = [hand[place] for place in supporting(question.event, question.game, hand)]
        assert judge(question.event, question.game, sorted(ticked))
