"""Poker hands with wild cards, with replacement and on dice: each formula, and each case."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import derive
from generator.events.tree import count
from tests import reference
from tests.reference import LADDER
from tests.working.solutions import WORDS, WorkedAnswer, assert_it_reads_well, value_of

TITLE = re.compile(r"(?:^|must hold )(\w+) (?:jokers?|wild cards?)\.")


def by_wild_cards_held(solved):
    """What the working says that each number of wild cards comes to."""
    cases = solved.entries[0]["cases"]
    held = (TITLE.search(case["words"])[1].lower() for case in cases)
    return {(WORDS | {"no": 0})[n]: case["count"] for n, case in zip(held, cases, strict=True)}


def numbers_in(formula):
    return len(re.findall(r"\d+", formula))


@pytest.mark.parametrize("hand", ["royal_flush", *LADDER])
@pytest.mark.parametrize(
    ("settings", "wilds"), [({"jokers": 1}, 1), ({"jokers": 2}, 2), ({"wild": "2"}, 4)], ids=str
)
def test_every_hand_with_wild_cards_has_a_short_formula_whose_cases_are_right(
    hand, settings, wilds
):
    solved = WorkedAnswer(hand, **settings)
    assert numbers_in(solved.expression) <= 12 * (wilds + 1)
    assert "split" not in solved.prose
    game, event = solved.question.game, solved.question.event
    tally = derive(game, (count(game.wild),), event, Effort(10**7))
    assert by_wild_cards_held(solved) == {held: ways for (held,), ways in tally.items() if ways}
    assert_it_reads_well(solved)


@pytest.mark.parametrize(
    "settings",
    [
        {"jokers": 2},
        {"wild": "7"},
        {"wild": "A", "jokers": 1},
        {"deck": "euchre", "jokers": 3},  # where ranks can fit both the lowest run and the top one
        {"deck": "short", "aces": "low", "wild": "6, J"},
        {"deck": "pinochle", "jokers": 1},
        {"jokers": 1, "hand": 3},
        {"deck": "euchre", "jokers": 2, "replace": True},
    ],
    ids=str,
)
def test_other_questions_and_other_wild_cards_have_formulas_too(settings):
    asks = ["best >= straight", "best < flush", "contains(straight)", "contains(flush)"]
    for ask in [*asks, "straight_flush and not royal_flush", "royal_flush or flush or pair"]:
        solved = WorkedAnswer(ask, **settings)
        assert value_of(solved.expression) == solved.figure.derived, ask
        assert_it_reads_well(solved)


@cache
def small_game():
    """Seven ranks in two suits with sevens wild, and the best hand of each deal by brute force."""
    ranks = ("2", "3", "4", "5", "6", "7", "8")
    deck = tuple(reference.Card(rank + suit, rank, suit) for rank in ranks for suit in "xy")
    rules = reference.Rules(deck, ranks, wild=frozenset(c for c in deck if c.rank == "7"))
    hands = combinations(deck, 5)
    return deck, Counter((reference.best(h, rules), len(rules.wild & set(h))) for h in hands)


@pytest.mark.parametrize("hand", LADDER[1:])
def test_each_case_is_what_trying_every_card_for_the_wild_ones_finds(hand, tmp_path):
    deck, found = small_game()
    rows = "".join(f"{card.name},{card.rank},{card.suit}\n" for card in deck)
    (tmp_path / "small.csv").write_text(f"name,rank,suit\n{rows}")
    solved = WorkedAnswer(hand, deck=tmp_path / "small.csv", wild="7")
    assert by_wild_cards_held(solved) == {n: ways for (h, n), ways in found.items() if h == hand}


@pytest.mark.parametrize(
    ("ask", "settings", "words"),
    [
        ("full_house", {"jokers": 1}, "One joker. The other cards have two pairs."),
        ("flush", {"jokers": 1}, "four different ranks that do not fit in a straight, all in one"),
        ("high_card", {"jokers": 1}, "With a joker, the hand is at least one pair."),
        ("two_pair", {"jokers": 1}, "With a joker, cards that could make two pair make a better"),
        (
            "straight",
            {"wild": "2"},
            "more than two wild cards, the hand is at least four of a kind",
        ),
        ("best >= flush", {"jokers": 1}, "Two pairs (making a full house)."),
        ("flush", {"jokers": 1, "hand": 7}, "With no wild cards 4,047,644"),
    ],
)
def test_the_working_says_what_the_natural_cards_must_be(ask, settings, words):
    assert words in WorkedAnswer(ask, **settings).prose


def test_no_reason_is_given_for_a_case_that_the_question_itself_rules_out():
    assert "With a joker" not in WorkedAnswer("flush and not has(joker)", jokers=1).prose


def test_a_full_house_with_replacement_has_the_textbooks_formula():
    (entry,) = WorkedAnswer("full_house", replace=True).entries
    assert entry["count"] == value_of("13*12*C(5,3)*4^5")
    assert entry["chance_expression"] == "(13*C(5,3)*12*4^5)/52^5"


@pytest.mark.parametrize("settings", [{}, {"deck": "short", "decks": 2}], ids=str)
def test_every_hand_with_replacement_has_a_formula(settings):
    for hand in ["royal_flush", *LADDER]:
        solved = WorkedAnswer(hand, replace=True, **settings)
        assert numbers_in(solved.entries[0]["chance_expression"]) < 35, hand
        assert value_of(solved.expression) == solved.figure.derived
        assert_it_reads_well(solved)


def test_poker_dice_and_small_straights_have_formulas():
    die = tuple(reference.Card(number, number) for number in "123456")
    rules = reference.Rules(die, tuple("123456"))
    rolls = Counter(tuple(sorted(roll)) for roll in product(die, repeat=5))
    found = Counter()
    for roll, orders in rolls.items():
        found[reference.best(roll, rules)] += orders
        found["run >= 4"] += orders * (reference.longest_run(roll, rules) >= 4)
    for ask, ways in found.items():
        solved = WorkedAnswer(ask, deck="5d6")
        assert value_of(solved.expression) == ways, ask
        assert not re.search("card|rank|suit", solved.prose)
        assert_it_reads_well(solved)
