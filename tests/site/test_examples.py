from random import Random

from generator.counting.sampler import deal_hands
from generator.document.cards.examples import draw_examples
from generator.language.make_game import make_game
from generator.language.questions import read_question


def examples_of(ask, **settings):
    question = read_question(ask, make_game(**settings))
    return draw_examples(question, list(deal_hands(question, 3, Random(1))))


def test_each_hand_is_drawn_under_its_name_with_its_ace_ticked():
    shown = examples_of("hands(has(ace)) == 4", hands="north, east, south, west", hand=13)
    (deal,) = shown.deals
    assert shown.heading == "A deal that counts"
    assert [(label, len(cards)) for label, cards in deal] == [
        ("north", 13), ("east", 13), ("south", 13), ("west", 13),
    ]  # fmt: skip
    assert [[card.top for card in cards if card.ticked] for _, cards in deal] == [["A"]] * 4
    assert not any(card.place for _, cards in deal for card in cards)


def test_cards_in_order_are_numbered_as_far_as_the_wait():
    for ((_, cards),) in examples_of("until(has(ace)) == 4").deals:
        assert [(c.place, c.ticked) for c in cards] == [(n, n == 4) for n in (1, 2, 3, 4)]
        assert cards[3].announced.startswith("card 4: ace of")


def test_the_caption_says_why_there_are_no_ticks():
    for ask, words in (("not has(ace)", "for what it lacks"), ("flush", "Every card plays a part")):
        shown = examples_of(ask)
        assert words in shown.caption
        assert not any(card.ticked for deal in shown.deals for card in deal[0].cards)
