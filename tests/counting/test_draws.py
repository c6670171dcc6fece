"""Dice, shares, urns and draws with replacement: each method and route against the reference."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import inf
from random import Random

import numpy as np
import pytest
from scipy.stats import chisquare

import generator
from generator.counting.derived.draws import dealer, routes
from generator.counting.derived.draws.absorbing import by_absorbing
from generator.counting.derived.effort import Effort
from generator.counting.plan import Plan
from generator.counting.sampler import deal_hands
from generator.counting.simulated import draws as simulation
from generator.errors import OutOfReach
from generator.events.draws import Draws, labelled
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.solve import solve
from tests import reference
from tests.conftest import rows_of
from tests.random_deals import random_deal
from tests.random_draws import SORTS, DrawTable, random_draws

QUICK = Plan(trials=3_000)
ROUTES = routes.GENERATING, routes.APART, routes.FOLLOWING, routes.WALKING


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.quick), *range(1, 42)])
def test_random_questions_agree_with_the_reference_by_every_method_and_route(seed, tmp_path):
    source = random_draws(Random(seed), tmp_path, SORTS[seed % len(SORTS)])
    (text, holds), (condition, meets) = source.event(), source.event(1)
    if not (truth := source.chances(lambda sequence: int(holds(sequence)), meets)):
        condition, truth = f"({condition}) or not ({condition})", source.chances(holds)
    question = read_question(f"{text} given {condition}", source.game)
    figure = solve(question, QUICK).answer.figure
    assert figure.probability == truth.get(1, 0), question.text
    assert figure.derived == figure.enumerated
    assert figure.hits is not None
    event, given = labelled([question.event, question.given], source.game)
    draws = Draws.of(source.game, [event, given])
    tallies = [route.follow(draws, (event,), given, Effort()) for route in ROUTES]
    assert {tally.get((1,), 0) for tally in tallies if tally is not None} == {figure.derived}


@pytest.mark.parametrize("seed", range(21))
def test_random_tables_agree_with_the_reference(seed, tmp_path):
    source = random_draws(Random(seed), tmp_path, SORTS[seed % len(SORTS)], waits=False)
    text, value = source.subject()
    assert rows_of(solve(read_table(text, source.game), QUICK).answer) == source.chances(value), (
        text
    )


@pytest.mark.parametrize("seed", range(12))
def test_products_and_parity_of_cards_agree_with_the_reference(seed, tmp_path):
    source = random_deal(Random(seed), tmp_path)
    source.table = DrawTable(**vars(source.table))
    while not any(word in (event := source.event(1))[0] for word in ("product", " is ")):
        pass
    text, holds = event
    figure = solve(read_question(text, source.game), QUICK).answer.figure
    assert figure.probability == reference.chances(source.shuffles, holds).get(True, 0), text
    assert figure.derived == figure.enumerated


@pytest.mark.parametrize("seed", range(14))
def test_deal_gives_each_sequence_as_often_as_its_chance_says(seed, tmp_path, monkeypatch):
    if seed % 5:
        monkeypatch.setattr(dealer, "_COMMON", 0)
    random, good = Random(seed), {}
    while not 1 < len(good) < 40 or min(good.values()) < 0.01:
        source = random_draws(random, tmp_path, random.choice(SORTS[:-1]))
        text, holds = source.event(1)
        question = read_question(text, source.game)
        shown = max(source.game.hand, Draws.of(source.game, [question.event]).length)
        good = source.chances(lambda order, n=shown: tuple(c.name for c in order[:n]), holds)
    faces = source.game.deck.faces
    dealt = deal_hands(question, 800, random)
    seen = Counter(tuple(faces[kind].name for kind in kinds[:shown]) for kinds in dealt)
    assert set(seen) <= set(good), text
    expected = [float(800 * chance) for chance in good.values()]
    assert chisquare([seen[names] for names in good], expected).pvalue > 1e-5, text


@pytest.mark.parametrize(
    ("settings", "event"),
    [
        ({"deck": "100d6"}, "sum(rank) == 590"),
        ({"deck": "d365", "hand": 120}, "ranks == 120"),
        ({"replace": True}, "straight_flush"),
        ({"deck": "d6"}, "until(has(6)) == 90"),
        ({"deck": "3 faulty, 124997 sound", "hand": 4}, "count(faulty) == 3"),
    ],
)
def test_a_rare_event_is_dealt_too(settings, event):
    assert len(generator.deal(event, n=2, **settings)) == 2  # each has passed the plain judge


@pytest.mark.parametrize("seed", range(12))
def test_an_open_wait_lies_between_what_the_first_draws_settle_and_leave(seed, tmp_path):
    random = Random(seed)
    while True:
        source = random_draws(random, tmp_path, random.choice(["dice", "shares"]))
        (a, first), (b, second) = (source.table.event(0) for _ in range(2))
        text = f"until({a}) < until({b})"
        if "product" not in text:
            question = read_question(text, source.game)
            try:
                chance = by_absorbing(
                    Draws.of(source.game, [question.event]), question.key, question.given
                )
                break
            except OutOfReach:
                pass

    def verdict(sequence):
        one, other = reference.wait(sequence, first), reference.wait(sequence, second)
        return None if one == other == inf else one < other

    truth = source.chances(verdict)
    assert truth.get(True, 0) <= chance.get((1,), 0) <= 1 - truth.get(False, 0), text
    assert sum(chance.values()) == 1


@pytest.mark.parametrize("event", ["sum(rank) == 7", "max(rank) >= 5", "ranks == 1", "run >= 2"])
def test_two_dice_are_two_cards_of_different_suits(event, tmp_path):
    rows = (f"{rank}{suit},{rank},{suit}\n" for rank in range(1, 7) for suit in "xy")
    (tmp_path / "two.csv").write_text("name,rank,suit\n" + "".join(rows))
    cards = generator.count(
        f"{event} given suits == 2", deck=str(tmp_path / "two.csv"), hand=2, trials=1
    )
    dice = generator.count(event, deck="d6", hand=2, trials=1)
    assert (dice.favourable, dice.total) == (cards.favourable, cards.total)


@pytest.mark.parametrize(
    ("quantity", "value"),
    [
        ("max(rank) - min(rank)", lambda rolls: max(rolls) - min(rolls)),
        ("sum(rank) - min(rank)", lambda rolls: sum(rolls) - min(rolls)),
        ("first 2: max(rank) - last: min(rank)", lambda rolls: max(rolls[:2]) - rolls[2]),
        ("ranks(size >= 2)", lambda rolls: int(len({*rolls}) < 3)),  # the arrays sort for this
    ],
)
def test_three_dice_of_many_sides(quantity, value):
    truth = Counter(map(value, product(range(1, 31), repeat=3)))
    assert generator.table(quantity, deck="3d30", trials=1_000).counts == truth


def test_long_polynomials_multiply_to_a_symmetric_contest():
    dice = {"draw": ["a = 20d6", "b = 20d6"], "method": "derive"}
    wins, ties = (
        generator.count(f"a: sum(rank) {sign} b: sum(rank)", **dice) for sign in (">", "==")
    )
    assert 2 * wins.probability + ties.probability == 1
    assert (
        ties.favourable
        == generator.count("sum(rank) == 140", deck="40d6", method="derive").favourable
    )


def test_a_mulligan_rolls_again():
    odds = generator.count("has(6)", deck="d6", keep="has(4..6)", tries=2, trials=3_000)
    assert odds.probability == Fraction(1, 6) + Fraction(1, 2) * Fraction(1, 6)


@pytest.mark.parametrize("bits", [2, 32])
def test_a_draw_is_exact_however_long_the_weights(bits, monkeypatch):
    monkeypatch.setattr(simulation, "_BITS", bits)  # with 2, most draws need more than their first
    weights = [10**40, 3 * 10**40 + 1, 1, 6 * 10**40]
    seen = np.bincount(simulation.put_back(weights, 3_000, np.random.default_rng(1)))
    assert seen[2] == 0
    assert chisquare(seen[[0, 1, 3]], [300, 900, 1_800]).pvalue > 1e-5


def test_a_long_game_is_simulated_for_fewer_trials_unless_that_is_the_method(monkeypatch):
    monkeypatch.setattr(simulation, "QUICK", 1)
    question = read_question("has(6)", make_game(deck="4d6"))
    answer = solve(question, QUICK).answer
    assert answer.figure.trials == 1_000
    assert any("stopped at 1,000" in note for note in answer.notes)
    assert solve(question, Plan("simulate", trials=3_000)).answer.figure.trials == 3_000
