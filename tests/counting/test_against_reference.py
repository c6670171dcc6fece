from collections import Counter
from random import Random

import pytest
from scipy.stats import chisquare

from generator.cards.standard import STANDARD
from generator.counting.derived.one_hand.dealer import Dealer
from generator.counting.derived.one_hand.patterns import by_pattern
from generator.counting.derived.one_hand.routes import count_hands, derive
from generator.counting.enumerated import choices
from generator.counting.enumerated import hands as enumeration
from generator.counting.enumerated.hands import enumerate_hands
from generator.events.judge import judge
from generator.events.ladder import Rung
from generator.language.make_game import make_game
from generator.language.meaning.to_tree import Meaning
from generator.language.questions import ladder_key, read_question, read_table
from tests import reference
from tests.random_questions import random_table


def cards_of(game, hand):
    deck = game.deck
    faces = (deck.faces[card] for card in hand)
    return tuple(
        reference.Card(f.name, deck.rank_of(f), deck.suit_of(f), "".join(f.tags)) for f in faces
    )


@pytest.mark.parametrize("seed", range(150))
def test_counter_and_engine_agree_with_the_reference_on_random_events(seed, tmp_path):
    table = random_table(Random(seed), tmp_path)
    for _ in range(3):
        (text, holds), (condition, meets) = table.event(), table.event(1)
        question = read_question(f"{text} given {condition}", table.game)
        truth = Counter((int(holds(hand)),) for hand in table.hands if meets(hand))
        asked = question.game, (question.event,), question.given
        assert derive(*asked) == truth, question.text
        assert enumerate_hands(*asked) == truth, question.text
        unconditional = Counter((int(holds(hand)),) for hand in table.hands)
        assert derive(question.game, (question.event,)) == unconditional, text


@pytest.mark.parametrize("seed", range(60))
def test_random_tables_agree_with_the_reference(seed, tmp_path):
    table = random_table(Random(seed), tmp_path)
    quantities = dict([table.quantity(2)]) | {
        "best": lambda hand: reference.best(hand, table.rules),
        "shape": lambda hand: "-".join(map(str, reference.shape(hand, "rank"))) or "0",
        "suit_shape": lambda hand: "-".join(map(str, reference.shape(hand, "suit"))) or "0",
    }
    for text, value in quantities.items():
        asked = read_table(text, table.game)
        for method in (derive, enumerate_hands):
            tally = method(asked.game, asked.key, asked.given)
            found = {asked.value(outcome): hands for outcome, hands in tally.items()}
            assert found == Counter(map(value, table.hands)), text


@pytest.mark.parametrize("seed", range(80))
def test_wild_cards_make_any_named_hand_that_some_card_would(seed, tmp_path):
    random = Random(seed)
    while not (table := random_table(random, tmp_path)).rules.wild:
        pass
    text, holds = table.event(1, named=False)
    game = table.game
    truth = sum(any(map(holds, reference.readings(hand, table.rules))) for hand in table.hands)
    assert count_hands(game, Meaning(game).contains(Rung("Mine", text))) == truth, text


@pytest.mark.parametrize("seed", range(40))
def test_deal_is_uniform_over_the_hands_of_a_random_event(seed, tmp_path):
    random = Random(seed)
    table = random_table(random, tmp_path)
    good = 0
    while not 1 < good <= 250:
        text, holds = table.event()
        good = sum(map(holds, table.hands))
        table = table if good else random_table(random, tmp_path)
    game = table.game
    dealer = Dealer(game, read_question(text, game).event)
    seen = Counter(frozenset(dealer.deal(random)) for _ in range(20 * good))
    assert dealer.hands == len(seen) == good
    assert all(len(hand) == game.hand and holds(cards_of(game, hand)) for hand in seen)
    assert chisquare(list(seen.values())).pvalue > 1e-5


@pytest.mark.parametrize("aces", ["high", "low", "both"])
@pytest.mark.parametrize(("deck", "hand"), [("euchre", n) for n in range(1, 10)] + [("piquet", 7)])
def test_counting_by_pattern_agrees_with_visiting_every_hand(deck, hand, aces):
    game = make_game(deck=deck, hand=hand, aces=aces)
    long = hand // 2 + 1
    quantities = ["best", "shape", "suit_shape", "ranks(size == 0) + ranks(size > 1)"]
    asked = [read_table(text, game) for text in quantities]
    asked += [read_table("shape", game, f"run >= {length}") for length in range(1, 8)]
    asked += [read_table(f"suits(size < {long}) + suits(run >= {long})", game, f"run >= {long}")]
    for ranks in ("10 J Q K A", "9 10 J Q", "J Q K"):
        if len(named := ranks.split()) >= long and aces != "low":
            suit = " and ".join(f"has({rank})" for rank in named)
            either = f"suits({suit}) + 2 * suits(run >= {len(named)})"
            asked += [read_table(either, game), read_table("shape", game, f"suits({suit}) == 0")]
    for table in asked:
        tally = by_pattern(game, table.key, table.given)
        assert tally == enumerate_hands(game, table.key, table.given), table.text


def test_the_judge_agrees_with_the_reference_on_real_hands():
    random = Random(1)
    for size in (5, 7, 13):
        game = make_game(hand=size)
        (key,) = ladder_key(game)
        for _ in range(1000):
            hand = random.sample(range(52), size)
            cards = tuple(reference.STANDARD.deck[card] for card in hand)
            assert game.ladder[judge(key, game, hand)].key == reference.best(
                cards, reference.STANDARD
            )


@pytest.mark.parametrize("hand", [1, 3, 4, 21, 24])
def test_the_size_of_the_blocks_changes_nothing(hand, monkeypatch):
    monkeypatch.setattr(choices, "_TABLE_BYTES", 1024)
    monkeypatch.setattr(enumeration, "_GRID_WORDS", 16)
    asked = read_table("points(A=7, spades=1, 9=30)", make_game(deck="euchre", hand=hand))
    deck = [card for card in reference.STANDARD.deck if card.rank in reference.RANKS[7:]]
    truth = Counter(
        (sum(7 * (c.rank == "A") + (c.suit == "spades") + 30 * (c.rank == "9") for c in cards),)
        for cards in reference.every_hand(deck, hand)
    )
    assert enumerate_hands(asked.game, asked.key, asked.given) == truth


def test_card_33_is_the_nine_of_hearts():
    assert STANDARD.labels[33] == "9H"
    assert list(STANDARD.labels) == [card.name for card in reference.STANDARD.deck]
