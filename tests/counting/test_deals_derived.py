from collections import Counter
from fractions import Fraction
from math import factorial
from random import Random

import pytest
from scipy.stats import chisquare

from generator.counting.derived.deals.dealer import DealDealer
from generator.counting.derived.deals.routes import DEAL_ROUTES
from generator.counting.derived.deals.waits import waits_in
from generator.counting.derived.effort import Effort
from generator.events.deal import Deal
from generator.events.judge import judge
from generator.events.tree import ALWAYS
from tests.counting.random_trees import Trees, random_game, shuffles


@pytest.mark.parametrize("seed", range(100))
def test_every_route_agrees_with_judging_every_shuffle(seed):
    random = Random(seed)
    game = random_game(random, size := random.choice([4, 5, 5, 6]))
    trees = Trees(random, game, waits=seed % 2)
    key = (random.choice([trees.event, trees.quantity])(random.randint(0, 2)),)
    given = trees.event(1) if random.random() < 0.5 else ALWAYS
    truth = Counter(
        (judge(key[0], game, deck),) for deck in shuffles(game) if judge(given, game, deck)
    )
    chances = {outcome: Fraction(n, factorial(size)) for outcome, n in truth.items()}
    turning, *others = DEAL_ROUTES
    assert turning.follow(game, key, given, Effort()) == chances
    if len(waits_in([*key, given])) < 3:  # each wait multiplies the lengths to take
        assert all(r.follow(game, key, given, Effort()) in (None, chances) for r in others)
    total = Deal.of(game, [*key, given]).total
    assert all((chance * total).denominator == 1 for chance in chances.values())


@pytest.mark.parametrize("seed", range(32))
def test_deals_are_uniform_over_the_shuffles_that_have_an_event(seed, monkeypatch):
    random = Random(seed)
    if seed % 4 == 1:  # small decks would otherwise always be dealt card by card
        monkeypatch.setattr("generator.counting.derived.deals.dealer.suits_turning", lambda *_: 0)
    good, event = set(), ALWAYS
    while not 1 < len(good) < 100 or len(waits_in([event])) > 2:
        game = random_game(random, 5)
        event = Trees(random, game, waits=seed % 2).event(random.randint(1, 2))
        good = {deck for deck in shuffles(game) if judge(event, game, deck)}
    dealer = DealDealer(deal := Deal.of(game, [event]), event)
    seen = Counter(tuple(dealer.deal(random)) for _ in range(16 * len(good)))
    assert Fraction(dealer.deals, deal.total) == Fraction(len(good), factorial(5))
    assert set(seen) == good
    assert chisquare(list(seen.values())).pvalue > 1e-5
