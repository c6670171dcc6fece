"""Showdowns: Deckproof beside xiapl and phevaluator. An answer is the first player's equity."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from importlib import import_module
from itertools import combinations, starmap
from operator import sub

import generator
from benchmarks.measure import ROOT, Measured, Work, measure
from generator.counting.plan import Method

Heat = tuple[str, str, Measured, Measured]  # the work, the peer, their run and ours

_TWO_RANGES = ["QQ+,AKs", "22+,ATs+,KQs,AJo+"]
_WEIGHTED = ["QQ+,AKs:0.5", "22+:0.35,ATs+,KQs:0.8,AJo+:0.125"]


def heats() -> Iterator[Heat]:
    """The rows of the race. It stops if any two answers differ."""
    _check_order()
    for work, players, board in (
        ("`AcAs` against `KhKd`", ["AcAs", "KhKd"], ""),
        ("`AsKd` against `7h2c`, which has the most classes", ["AsKd", "7h2c"], ""),
        ("`AA` against `KK`", ["AA", "KK"], ""),
        ("Omaha before the flop", ["AsKsQdJd", "2c7cJh9d"], ""),
        ("One match-up on a flop", ["AhKh", "QsQc"], "Qh8h3d"),
        ("Two ranges on a flop", _TWO_RANGES, "Qh8h3d"),
    ):
        theirs, ours = (measure(f"showdowns.{who}", players, board) for who in ("xiapl", "derived"))
        yield _agreed(work, "xiapl", theirs, ours)
    one = ["AcAs", "KhKd"]
    loop = measure("showdowns.phevaluator_loop", one)
    yield _agreed(
        "`AcAs` against `KhKd`", "phevaluator", loop, measure("showdowns.derived", one, "")
    )
    whole = measure("showdowns.command", _TWO_RANGES)
    yield "The whole command for two ranges", "phevaluator, one match-up", loop, whole
    theirs, ours = measure("showdowns.xiapl_script", one), measure("showdowns.command", one)
    yield _agreed("One match-up, with start-up", "xiapl", theirs, ours)
    theirs, ours = (measure(f"showdowns.{who}", one, "", 10**6) for who in ("xiapl", "simulated"))
    yield _agreed("1,000,000 simulated deals", "xiapl", theirs, ours, within=0.004)
    # The target for weights is a ratio of 0.67 or more.
    for work, method, board in (
        ("derived before the flop", "derive", ""),
        ("derived on a flop", "derive", "Qh8h3d"),
        ("enumerated on a flop", "enumerate", "Qh8h3d"),
        ("simulated", "simulate", ""),
    ):
        plain, weighted = (
            measure("showdowns.by_method", ranges, board, method)
            for ranges in (_TWO_RANGES, _WEIGHTED)
        )
        yield f"Two ranges with weights, {work}", "the same without", plain, weighted


def _agreed(work: str, peer: str, theirs: Measured, ours: Measured, within: float = 1e-9) -> Heat:
    if abs(theirs.answer - ours.answer) > within:
        sys.exit(f"{work}: {peer} gives {theirs.answer}, and we give {ours.answer}")
    return work, peer, theirs, ours


def _check_order() -> None:
    """Both of our evaluators put all 2,598,960 five-card hands in phevaluator's order."""
    import numpy as np

    from generator.showdown.arrays.evaluator import by_suit, score
    from generator.showdown.derived.multisets import key_of, multisets
    from generator.showdown.derived.strengths import five_cards

    hands = np.fromiter(combinations(range(52), 5), (np.uint8, 5))
    renumbered = hands % 13 * 4 + hands // 13
    evaluate = import_module("phevaluator._pheval").evaluate_5cards
    theirs = np.fromiter(map(evaluate, *(cards.tobytes() for cards in renumbered.T)), np.int16)
    plain, flush = five_cards()
    by_tables, by_logic = [], []
    for some in np.array_split(hands, 40):
        cards = some.astype(np.intp)
        suits = by_suit((1 << cards).sum(axis=1))
        of_ranks = plain[multisets(5).place(key_of(cards % 13))]
        by_tables.append(np.maximum(of_ranks, flush[suits].max(axis=0)))
        by_logic.append(score(suits, 5))
    for name, ours in (("tables", by_tables), ("bit logic", by_logic)):
        strengths = np.concatenate(ours)
        different = np.unique(strengths)
        # Their best hand is 1.
        if not np.array_equal(len(different) - different.searchsorted(strengths), theirs):
            sys.exit(f"Our {name} and phevaluator order five-card hands differently")


def _warmed(work: Work) -> Work:
    """A first run builds the tables, on both sides. Neither keeps an answer."""
    work()
    return work


def derived(players: list[str], board: str) -> Work:
    run = partial(generator.equity, players, board=board, method="derive")
    return _warmed(lambda: float(run().players[0].equity or 0))


def by_method(players: list[str], board: str, method: Method) -> Work:
    return _warmed(lambda: generator.equity(players, board=board, method=method).total)


def simulated(players: list[str], board: str, trials: int) -> Work:
    run = partial(generator.equity, players, board=board, method="simulate", trials=trials)
    return _warmed(lambda: run().players[0].estimate)


def _xiapl(players: list[str], board: str, trials: int) -> float:
    """With its own choice of threads, and the quicker of its two modes for ranges."""
    from xiapl import simulation
    from xiapl.card import Card
    from xiapl.range import Range
    from xiapl.utils import cards_to_mask

    def mask(text: str) -> int:
        cards = [Card.from_string(text[n : n + 2]) for n in range(0, len(text), 2)]
        return int(cards_to_mask(cards))

    ways = simulation.SimulationOptions
    options = ways.mc_seeded(trials, 1) if trials else ways.exact()
    if players[0][1] not in "cdhs":
        hero, villain = map(Range.from_string, players)
        mode = simulation.RangeEquityMode.AggregateOnly
        result = simulation.calculate_range_equity(hero, villain, mask(board), options, mode)
        return float(result.hero_aggregate_equity)
    game = simulation.GameType.Plo if len(players[0]) == 8 else simulation.GameType.Holdem
    holes = list(map(mask, players))
    match_up = simulation.calculate_equity(holes, mask(board), options, game=game)
    return float(match_up.players[0].equity)


def xiapl(players: list[str], board: str, trials: int = 0) -> Work:
    return _warmed(partial(_xiapl, players, board, trials))


def xiapl_script(players: list[str]) -> Work:
    script = (
        "from xiapl import simulation as s; from xiapl.card import Card;"
        "from xiapl.utils import cards_to_mask as mask;"
        f"holes = [mask([Card.from_string(p[:2]), Card.from_string(p[2:])]) for p in {players}];"
        "print(s.calculate_equity(holes, 0, s.SimulationOptions.exact()).players[0].equity)"
    )
    return lambda: float(subprocess.check_output([sys.executable, "-c", script]))


def phevaluator_loop(players: list[str]) -> Work:
    """Its native call, with the loops in C."""
    evaluate = import_module("phevaluator._pheval").evaluate_7cards
    holes = [
        ["23456789TJQKA".index(player[n]) * 4 + "cdhs".index(player[n + 1]) for n in (0, 2)]
        for player in players
    ]
    stock = [card for card in range(52) if card not in holes[0] + holes[1]]

    def work() -> float:
        first, second = (
            starmap(partial(evaluate, *hole), combinations(stock, 5)) for hole in holes
        )
        margins = Counter(map(sub, second, first))
        wins = sum(boards for margin, boards in margins.items() if margin > 0)
        return (wins + margins[0] / 2) / margins.total()

    return work


def command(players: list[str]) -> Work:
    line = [sys.executable, str(ROOT / "build.py"), "equity", *players, "--method", "derive"]

    def work() -> float:
        answer = json.loads(subprocess.check_output([*line, "--json"]))
        return float(Fraction(answer["players"][0]["equity"]))

    return work
