"""Strength with kickers, in each of the three places that know it."""

import subprocess
import sys
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from generator.cards.standard import STANDARD
from generator.language.classify import hands_contained
from generator.language.make_game import make_game
from generator.showdown.arrays import evaluator
from generator.showdown.best_five import best_five
from generator.showdown.derived import strengths
from generator.showdown.derived.multisets import key_of, multisets
from generator.showdown.question import HAND_TYPES
from tests import reference
from tests.conftest import ROOT


def from_tables(hands):
    hands = np.array(hands)
    size = hands.shape[1]
    plain, flush = strengths.five_cards() if size == 5 else strengths.seven_cards()
    suited = [((hands // 13 == suit) << hands % 13).sum(axis=1) for suit in range(4)]
    return np.maximum(plain[multisets(size).place(key_of(hands % 13))], flush[suited].max(axis=0))


def from_bit_logic(hands):
    hands = np.array(hands)
    return evaluator.score(evaluator.by_suit((1 << hands).sum(axis=1)), hands.shape[1])


def one_of_each_class(size):
    """A hand with no flush for each multiset of ranks, and one for each set of ranks in a suit."""
    for ranks in combinations_with_replacement(range(13), size):
        if all(ranks.count(rank) <= 4 for rank in ranks):
            yield [place % 4 * 13 + rank for place, rank in enumerate(ranks)]
    for suited in range(5, size + 1):
        for ranks in combinations(range(13), suited):
            yield [*ranks, *(13 + rank for rank in ranks[: size - suited])]


def places(values):
    order = {value: place for place, value in enumerate(sorted(set(values)))}
    return [order[value] for value in values]


def true_strength(hand):
    return reference.best_strength([], [reference.LETTERED_DECK[card] for card in hand])


def random_hands(size, number, seed):
    """Most come from part of the deck, so that the rare types are common."""
    random = Random(seed)
    decks = [
        range(52),
        range(13, 39),
        [card for card in range(52) if card % 13 in (0, 1, 2, 3, 4, 12)],
        [card for card in range(52) if card % 13 >= 9],
        [*range(39, 52), 0, 12, 25],
    ]
    return [random.sample(random.choice(decks), size) for _ in range(number)]


@pytest.mark.parametrize("rate", [from_tables, from_bit_logic])
@pytest.mark.parametrize(("size", "different"), [(5, 7462), (7, 4824)])
def test_there_are_as_many_strengths_as_the_books_say(rate, size, different):
    assert len(set(rate(list(one_of_each_class(size))).tolist())) == different


@pytest.mark.parametrize("rate", [from_tables, from_bit_logic])
def test_every_class_of_five_cards_has_its_place_in_the_order(rate):
    hands = list(one_of_each_class(5))
    assert places(rate(hands).tolist()) == places(list(map(true_strength, hands)))


def test_the_tables_and_the_bit_logic_order_every_class_of_seven_cards_alike():
    hands = list(one_of_each_class(7))
    assert places(from_tables(hands).tolist()) == places(from_bit_logic(hands).tolist())


@pytest.mark.parametrize(
    ("rate", "shift", "size"),
    [
        (from_tables, strengths.TYPE_SHIFT, 7),
        (from_bit_logic, evaluator.TYPE_SHIFT, 7),
        (from_bit_logic, evaluator.TYPE_SHIFT, 6),
    ],
)
def test_random_hands_are_ordered_and_typed_as_the_reference_does(rate, shift, size):
    hands = random_hands(size, 4000, seed=size)
    truths, ours = list(map(true_strength, hands)), rate(hands)
    assert places(ours.tolist()) == places(truths)
    types = [HAND_TYPES[hand_type].key for hand_type in (ours >> shift).tolist()]
    assert types == [reference.TYPES[truth[0]] for truth in truths]


def named(game, hand):
    return best_five(game, hands_contained(game, hand)[0], hand)


@pytest.mark.parametrize("size", [5, 7, 9])
def test_the_best_five_cards_are_the_best_five(size):
    game = make_game(hand=size)
    for hand in random_hands(size, 150, seed=size):
        five = named(game, hand).cards
        assert len(set(five) & set(hand)) == 5
        assert true_strength(five) == true_strength(hand)


def test_a_joker_is_played_as_the_best_card_that_it_can_be():
    game, joker = make_game(hand=6, jokers=1), len(STANDARD)

    def at_best(cards):
        natural = [reference.LETTERED_DECK[card] for card in cards if card != joker]
        stand_ins = product(reference.LETTERED_DECK, repeat=len(cards) - len(natural))
        return max(reference.best_strength([], [*natural, *wild]) for wild in stand_ins)

    for hand in random_hands(5, 120, seed=1):
        five = named(game, [*hand, joker]).cards
        assert len(set(five)) == 5
        assert at_best(five) == at_best([*hand, joker])


@pytest.mark.parametrize(
    ("line", "name", "five"),
    [
        ("AS AH 8C 8D QH 3S 3C", "two pair, aces and eights, queen kicker", "AS AH 8D 8C QH"),
        ("AS AH 8C 8D 6H 6S 3C", "two pair, aces and eights, six kicker", "AS AH 8D 8C 6S"),
        ("6S 6H KC 9D 4H", "one pair, sixes, with king, nine and four kickers", "6S 6H KC 9D 4H"),
        ("9S 9H 9C KD KH KC 2S", "a full house, kings full of nines", "KH KD KC 9S 9H"),
        ("9S 9H 9C 9D 2H 2C JS", "four of a kind, nines, jack kicker", "9S 9H 9D 9C JS"),
        ("AS 2H 3C 4D 5H KS", "a straight, five high", "5H 4D 3C 2H AS"),
        ("AS 2H 3C 4D 5H --aces high", "high card, ace, then five, four, three and two", None),
        ("QD JD 9D 6D 5D 2D", "a flush, queen high, then jack, nine, six and five", None),
        ("5H 6H 7H 8H 9H 10S", "a straight flush, nine high", "9H 8H 7H 6H 5H"),
        ("AS KS QS JS TS", "a straight flush, ace high", "AS KS QS JS 10S"),
        ("AS AH", "one pair, aces", "AS AH"),
        ("7C", "high card, seven", "7C"),
        ("AS 6H 7C 8D 9H --deck short", "a straight, nine high", "9H 8D 7C 6H AS"),
        ("AH AH KH QH 9H --decks 2", "a flush, ace high, then ace, king, queen and nine", None),
        ("AS AH AC AD JK --jokers 1", "five of a kind, aces", "AS AH AD AC Joker"),
        ("KS KH 4C 4D JK --jokers 1", "a full house, kings full of fours", "KS KH Joker 4D 4C"),
        ("9S 8H 7C 6D 2C --wild 2", "a straight, ten high", "2C 9S 8H 7C 6D"),
        ("AH 9H 5H 3H 2C --wild 2", "a flush, ace high, then king, nine, five and three", None),
        ("2C 2D --wild 2", "one pair, aces", "2C 2D"),
    ],
)
def test_classify_names_a_hand_in_full(deckproof, line, name, five):
    answer = deckproof(f"classify {line} --json").json
    assert answer["name"] == name
    assert five is None or answer["best_five"] == five.split()


def test_classify_shows_the_best_five_cards(deckproof):
    assert deckproof("classify AS AH 8C 8D QH 3S 2C").out.splitlines()[:2] == [
        "AS AH 8D 8C QH 3S 2C is two pair, aces and eights, queen kicker (two_pair).",
        "Its best five cards are AS AH 8D 8C QH.",
    ]


def test_a_decks_own_ranks_are_named_as_it_writes_them(deckproof):
    cards = '"sun 1" "moon 1" "sun 3" "moon 3" "sun 9"'
    ran = deckproof(f"classify {cards} --deck", ROOT / "tests/decks/five-suits.csv")
    assert ran.out.splitlines()[:2] == [
        "moon 3, sun 3, moon 1, sun 1, sun 9 is two pair, 3s and 1s, 9 kicker (two_pair).",
        "Its best five cards are moon 3, sun 3, moon 1, sun 1, sun 9.",
    ]


def test_a_flush_of_cards_with_no_ranks_has_only_its_type(deckproof):
    Path("colours.csv").write_text("name,suit,count\nRed,red,6\nBlue,blue,6\n")
    answer = deckproof("classify Red Red Red Red Red --deck colours.csv --json").json
    assert (answer["best"], answer["name"], answer["best_five"]) == ("flush", None, None)


def test_classify_does_without_numpy():
    script = (
        "import sys; from generator.cli import main; main(['classify', 'ASAH8C8DQH']); "
        "sys.exit('numpy' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, "queen kicker" in ran.stdout) == (0, True)
