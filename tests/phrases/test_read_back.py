"""What we say, we can read: our own English, typed back, is the same event."""

import tomllib
from random import Random

import pytest

from generator.errors import BadInput
from generator.events.judge import Judge
from generator.language.make_game import make_game
from generator.language.questions import read_question
from tests.conftest import ROOT
from tests.random_deals import random_deal
from tests.random_draws import random_draws
from tests.random_questions import SIGNS, random_table, random_typed_table

CARDS = ["A", "2", "10", "hearts", "spades", "red", "face", "2..9", "QS", "even"]
GAMES = [
    ({}, CARDS),
    ({"hands": "north, east, me", "hand": 7}, CARDS),
    ({"deck": "4d6"}, ["1", "2", "6", "odd", "3..5"]),
    ({"deck": "coin", "hand": 6}, ["heads", "tails"]),
    ({"deck": "5 red balls, 4 blue balls, 3 white balls", "hand": 4}, ["red", "blue", "white"]),
    ({"deck": "8 women, 4 men, 3 children", "hand": 4}, ["women", "men", "children"]),
    ({"deck": "20% win, 30% tie, rest loss", "hand": 5}, ["win", "tie", "loss"]),
    ({"deck": "9 Forest, 4 Sol Ring, 20 spell", "hand": 7}, ["Forest", "Sol Ring", "spell"]),
    (
        {"deck": "5 Leeds, 4 passed, 3 late, 2 women", "noun": "fan", "hand": 4},
        ["Leeds", "passed", "late", "women"],
    ),
]


def random_event(random, game, sets, depth):
    """Counts, sets, named hands and places, joined by "and", "or" and "not"."""
    if depth and (joint := random.choice(["and", "or", "not", ""])):
        one, other = (random_event(random, game, sets, depth - 1) for _ in range(2))
        return f"not ({one})" if joint == "not" else f"({one}) {joint} ({other})"
    one, other = random.sample(sets, 2)
    cards = random.choice([one, one, f"{one} | {other}", f"~({one})", f"{one} & ~({other})"])
    sign, n = random.choice(list(SIGNS)), random.randint(0, 4)
    terms = [f"count({cards}) {sign} {n}"] * 3 + [
        f"has({cards})",
        f"count({cards}) in {n}..{n + random.randint(1, 2)}",
        f"count({one}) {sign} count({other})",
    ]
    if game.deck.suits:
        hand = random.choice(["pair", "two_pair", "flush", "full_house", "straight"])
        terms += [hand, f"contains({hand})", f"best {sign} {hand}"]
    labels = [seat.name for seat in game.several] or ["", ""]
    label = random.choice([*labels, *labels, "card 2", "first 2", "first 3", "cards 2..4", "last"])
    return f"{label}{': ' if label else ''}{random.choice(terms)}"


def random_order(random, game):
    if game.weighted:
        places = range(min(game.depth, max(game.hand, 12)))
        cards = [game.source_at(place).cards for place in places]
        return [random.choice([n for n in range(len(game.deck)) if c >> n & 1]) for c in cards]
    stock = [card for card in range(len(game.deck)) if game.stock >> card & 1]
    random.shuffle(stock)
    return [game.known_at[n] if n in game.known_at else stock.pop() for n in range(game.depth)]


def assert_the_same(one, other, random):
    if (one.event, one.given) == (other.event, other.given):
        return
    judge = Judge(one.game)
    for _ in range(200):
        order = random_order(random, one.game)
        seen = [
            (asked, tuple(order if asked.parts else order[: one.game.hand]))
            for asked in (one, other)
        ]
        first, second = ([judge.of(n)(cards) for n in (q.event, q.given)] for q, cards in seen)
        assert first == second, (one.text, other.text, other.read_as)


@pytest.mark.parametrize("seed", range(2 * len(GAMES)))
def test_counts_sets_named_hands_places_and_conditions_are_all_read_back(seed):
    random, (settings, sets) = Random(seed), GAMES[seed % len(GAMES)]
    game = make_game(**settings)
    for _ in range(10):
        text = random_event(random, game, sets, random.randint(0, 2))
        if random.random() < 0.3:
            text += f" given {random_event(random, game, sets, 1)}"
        question = read_question(text, game)
        typed_back = read_question(f"What is the chance that {question.in_words}?", game)
        assert_the_same(question, typed_back, random)


@pytest.mark.parametrize(
    ("kind", "hands"), [("one_hand", ""), ("four_hands", "north, east, south, west")]
)
def test_every_pinned_sentence_is_read_back(kind, hands):
    texts = tomllib.loads((ROOT / "tests/events/english.toml").read_text(encoding="utf-8"))[kind]
    game = make_game(hands=hands)
    for text in texts:
        question = read_question(text, game)
        assert_the_same(question, read_question(question.in_words, game), Random(0))


def test_nothing_else_that_we_say_is_misread_and_nearly_all_is_read(tmp_path):
    makers = [random_table, lambda random, _: random_typed_table(random), random_deal, random_draws]
    read = 0
    for seed in range(24):
        random = Random(seed)
        source = makers[seed % len(makers)](random, tmp_path)
        game = source.game
        for _ in range(5):
            question = read_question(source.event(1)[0], game)
            try:
                typed_back = read_question(question.in_words, game)
            except BadInput:
                continue
            assert_the_same(question, typed_back, random)
            read += 1
    assert read >= 114
