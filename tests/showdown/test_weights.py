"""Weights in ranges: each deal counts as the product of its hands' weights."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from generator import Disagreement, equity
from generator.counting.plan import Plan
from generator.showdown.arrays import simulation
from generator.showdown.methods import Methods
from generator.showdown.players.holdings import START_NAMES, holdings_of, written
from generator.showdown.players.ranges import read_range
from generator.showdown.question import read_showdown
from generator.showdown.verdict import settle
from tests import reference
from tests.random_showdowns import random_showdown, weighted


@pytest.mark.quick
@pytest.mark.parametrize(
    ("line", "share"),
    [  # counted board by board with phevaluator 0.6.0
        ("--board 2c3d9h 7s6s 'AcAd: 1,AcKc: 1'", "76/495"),
        ("--board 9c5d2h JhJd AA,AQs:0.5", "479/1980"),
        ("--board Qh9s4h2c AKs:0.25,99 QQ:0.5,T9s", "1231/4224"),
        ("--board Kc8s3d 8h8d [50]KK[/50],AK", "7787/8910"),
    ],
)
def test_each_weighted_showdown_is_right_by_all_three_methods(deckproof, line, share):
    answer = deckproof(f"equity {line} --trials 30000 --json").json
    assert answer["players"][0]["equity"] == share
    assert answer["methods"] == ["derived", "enumerated", "simulated"]


@pytest.mark.parametrize(
    "text",
    [
        "AA,AQs:.5",
        "AA: 1.0, AQs: 0.50",
        "AQs:50%,AA",
        "AQs@50 AA",
        "AQs:1/2;AA",
        "AQs:5e-1,AA,KK:0",
        "AA,50%(AQs)",
        "[50.0]AcQc,AdQd, AhQh AsQs[/50.0],[100]AA[/100]",
        "AA,\r\nAQs:0.5\r\n",
    ],
)
def test_a_weight_may_be_written_in_any_usual_way(text):
    assert read_range(text) == read_range("AA,AQs:0.5")


def test_a_weight_of_one_is_no_weight(deckproof):
    plain, ones = (
        deckproof(f"equity JhJd {hands} --board 9c5d2h --trials 2000 --json").json
        for hands in ("AA,AQs", "AA:1,[100]AQs[/100]")
    )
    for answer in (plain, ones):
        del answer["words"], answer["players"][1]["hand"]
    assert plain == ones and plain["full_weight"] == 1


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("QQ+,KK:0.5", "the later one counts: KK."),
        ("AA:0,55", "If it is one number, write 0.55."),
        ("Ax", "Ax was read as A2, A3 and so on to AK. It leaves out AA."),
    ],
)
def test_a_range_that_could_mean_something_else_gets_a_notice(text, said):
    (notice,) = read_range(text).notices
    assert said in notice


@pytest.mark.parametrize("seed", range(24))
def test_random_weights_count_as_the_reference_does_seating_by_seating(seed):
    """Weights of 17 digits take the counts far past 64 bits."""
    texts, ranges, board, dead = random_showdown(seed, 2)
    texts, weights = weighted(texts, ranges, seed)
    total, pots = 0, [0] * len(ranges)
    for seating in product(*ranges):
        weight = prod(own.get(hand, 1) for own, hand in zip(weights, seating, strict=True))
        deals, players = reference.showdown([[hand] for hand in seating], board, dead)
        total += weight * deals
        pots = [own + weight * player["pots"] for own, player in zip(pots, players, strict=True)]
    showdown = read_showdown(texts, "".join(board), "".join(dead))
    verdict, pure = settle(showdown, Plan(trials=3000)), settle(showdown, Plan(), Methods())
    assert None not in verdict.found
    assert Fraction(verdict.total, showdown.full_weight) == total
    assert [share.equity for share in verdict.shares] == [own / total for own in pots]
    assert pure.lead == verdict.lead
    for seat in range(len(ranges)):
        assert pure.found[0].starts(seat) == verdict.found[0].starts(seat)


def test_a_solvers_whole_export_is_read_counted_and_not_printed_back(deckproof):
    random = Random(1)
    hands = [written(hand) for start in range(len(START_NAMES)) for hand in holdings_of(start)]
    export = ",".join(f"{hand}: {random.random():.12f}" for hand in hands)
    ran = deckproof("equity --board Qh9s4h2c --trials 5000 AsKs", export)
    assert "1,326 hands, 1,035 of them possible, whose weights add up to" in ran.out
    assert "Not " not in ran.out and len(ran.out) < 4000


@pytest.mark.parametrize("most_joined", [1, 500_000])
def test_picks_follow_the_weights(monkeypatch, most_joined):
    """Aces weigh 1 × 1/2, and kings 1/4 × (6 + 1/2), so aces are 4 deals in 17."""
    monkeypatch.setattr(simulation, "_MOST_JOINED", most_joined)
    showdown = read_showdown(["AsAh,KsKh:0.25", "AA,AcAd:0.5,AsQs"], "2c3d7h")
    aces = settle(showdown, Plan("simulate", 1, 40_000)).by_start[0][START_NAMES.index("AA")]
    assert aces.trials / 40_000 == pytest.approx(4 / 17, abs=0.008)


def test_a_simulation_that_ignores_the_weights_is_a_disagreement(monkeypatch):
    def evenly(block, size, random, shuffled):
        return random.integers(len(block.used), size=size)

    monkeypatch.setattr(simulation._Block, "pick", evenly)
    with pytest.raises(Disagreement, match="simulated"):
        equity("JhJd", "AA,AQs:0.5", board="9c5d2h", trials=20_000)
