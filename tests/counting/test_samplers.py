from collections import Counter
from math import comb, perm

import numpy as np
import pytest
from scipy.stats import chisquare

from generator import cores
from generator.counting.simulated import hands as simulation
from generator.counting.simulated.deals import share_out
from generator.counting.simulated.hands import deal, simulate_hands, stream
from generator.counting.simulated.orders import shuffle_top
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.textbook.recipe_deals import deal_by_recipe
from generator.working.book import BOOK
from tests import reference


def hands_of(planes):
    return np.unpackbits(planes.view(np.uint8), axis=1).T


def assert_uniform(hands, classes):
    counts = np.unique(hands, axis=0, return_counts=True)[1]
    assert len(counts) == classes
    assert chisquare(counts).pvalue > 1e-4


@pytest.mark.parametrize(("cards", "size"), [(52, 2), (13, 5), (9, 7), (300, 1), (17, 3), (2, 1)])
def test_the_engine_deals_every_hand_equally_often(cards, size):
    hands = hands_of(deal(cards, size, 800, stream(1, "test")))
    assert (hands.sum(axis=1) == size).all()
    assert_uniform(np.packbits(hands, axis=1), comb(cards, size))


@pytest.mark.parametrize(
    ("cards", "sizes", "deals"),
    [(8, (2, 2, 2, 2), 2520), (9, (1, 3), 504), (30, (1, 1), 870), (260, (1,), 260), (3, (3,), 1)],
)
def test_the_engine_shares_out_every_deal_equally_often(cards, sizes, deals):
    parts = np.stack([hands_of(planes) for planes in share_out(cards, sizes, 400, stream(1, "a"))])
    assert (sizes == parts.sum(axis=2).T).all()
    assert parts.sum(axis=0).max() == 1
    if deals > 1:
        assert_uniform(np.packbits(np.hstack(parts), axis=1), deals)


@pytest.mark.parametrize(("cards", "top"), [(6, 6), (9, 3), (40, 2), (300, 1)])
def test_the_engine_shuffles_into_every_order_equally_often(cards, top):
    table = np.repeat(np.arange(cards, dtype=np.uint16)[:, None], 32_000, axis=1)
    shuffle_top(table, top, stream(1, "test"))
    assert (np.arange(cards) == np.sort(table, axis=0).T).all()
    assert_uniform(table[:top].T, perm(cards, top))


@pytest.mark.parametrize("key", ["full_house", "four_of_a_kind", "straight_flush", "royal_flush"])
def test_a_recipe_deals_each_of_its_hands_equally_often(key):
    recipe = BOOK[key].recipe
    hands = np.sort(deal_by_recipe(recipe, 25 * recipe.count, stream(1, key)))
    assert_uniform(hands, recipe.count)
    for hand in np.unique(hands, axis=0):
        cards = tuple(reference.STANDARD.deck[card] for card in hand)
        assert reference.best(cards, reference.STANDARD) == key.replace("royal", "straight")


def test_every_suit_hands_are_uniform_over_their_classes():
    hands = np.sort(deal_by_recipe(BOOK["every_suit"].recipe, 120_000, stream(1, "suits")))
    suits = hands // 13
    doubled = np.argmin(np.diff(suits), axis=1)[:, None]
    assert (np.diff(hands) > 0).all()
    assert (np.sort(np.diff(suits)) == [0, 1, 1, 1]).all()
    pair = np.take_along_axis(hands, doubled + np.arange(2), axis=1)
    singles = np.take_along_axis(hands, (doubled + np.arange(2, 5)) % 5, axis=1) % 13
    assert_uniform(np.column_stack([pair, singles[:, 0]]), 4 * comb(13, 2) * 13)
    assert_uniform(singles, 13**3)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_number_of_cores_does_not_change_a_simulation(monkeypatch, platform):
    asked = read_table("best", make_game())
    marks = [1, 100, 16_384, 20_000, 70_001]
    monkeypatch.setattr(simulation, "_HEAVY_WORK", 0)
    monkeypatch.setattr(simulation, "_CHUNK_BITS", 0)
    monkeypatch.setattr(cores.sys, "platform", platform)
    runs = []
    for number in (1, 3):
        monkeypatch.setattr(cores, "core_count", lambda number=number: number)
        runs.append(simulate_hands(asked.game, asked.key, asked.given, marks, seed=5))
    assert runs[0] == runs[1]
    assert [Counter(tally).total() for tally in runs[0].tallies] == marks
