"""Icepool. It has no evaluator for flushes, so `Best` is one of ours, tuned like our counter."""

from typing import Any

import icepool

from benchmarks.evaluators import TYPES
from benchmarks.measure import Work

Line = tuple[int, bool]  # the current run, and whether it held 2-3-4-5
Suit = tuple[int, int, bool]  # how many cards, and its line
STRAIGHT_FLUSH, QUADS, FULL_HOUSE, FLUSH, STRAIGHT, TRIPS, TWO_PAIR, PAIR, HIGH_CARD = range(9)
_DEAD: Suit = (-1, 0, False)


def _extended(run: int, wheel: bool, rank: int, held: bool) -> Line:
    run = (5 if rank == 12 and wheel else run + 1) if held else 0
    return run, wheel or (rank == 3 and run == 4)


class Best(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Sees the cards rank by rank. It sorts the suits, forgets those that cannot reach five
    cards, and forgets whatever a better hand has made irrelevant."""

    def initial_state(self, order: int, outcomes: Any, size: int) -> Any:
        return HIGH_CARD, size, 0, 0, (0, False), ((0, 0, False),) * 4

    def next_state(self, state: Any, order: int, card: int, held: int) -> Any:
        best, left, in_rank, most, line, suits = state
        if best == STRAIGHT_FLUSH:
            return state
        rank, place = divmod(card if order > 0 else 51 - card, 4)
        suit, left, in_rank = suits[0], left - held, in_rank + held
        if suit != _DEAD:
            suit = (suit[0] + held, *_extended(suit[1], suit[2], rank, bool(held)))
            if suit[1] >= 5:
                return STRAIGHT_FLUSH, 0, 0, 0, (0, False), ()
            best = min(best, FLUSH) if suit[0] >= 5 else best
        suits = (*suits[1:], suit)
        if place < 3:
            return best, left, in_rank, most, line, suits
        line = _extended(line[0], line[1], rank, in_rank > 0)
        best = min(best, STRAIGHT if line[0] >= 5 else HIGH_CARD, _matched(most, in_rank))
        most = 0 if best <= FULL_HOUSE or max(most, in_rank) < 2 else max(most, in_rank)
        line = (0, False) if best <= STRAIGHT else _within_reach(*line, left)
        return best, left, 0, most, line, tuple(sorted(_pruned(s, best, left) for s in suits))

    def final_outcome(self, state: Any, *_: Any) -> str:
        return TYPES[int(state[0])]


def _matched(most: int, new: int) -> int:
    if new < 2:
        return HIGH_CARD
    if new == 4:
        return QUADS
    if most >= 2:
        return FULL_HOUSE if max(most, new) == 3 else TWO_PAIR
    return TRIPS if new == 3 else PAIR


def _within_reach(run: int, wheel: bool, left: int) -> Line:
    return run if run + left >= 5 else 0, wheel and left > 0


def _pruned(suit: Suit, best: int, left: int) -> Suit:
    cards, (run, wheel) = suit[0], _within_reach(suit[1], suit[2], left)
    if suit == _DEAD or (cards + left < 5 and best > FLUSH):
        return _DEAD
    return 0 if best <= FLUSH else cards, run, wheel


def best(hand: int) -> Work:
    return lambda: dict(Best().evaluate(icepool.Deck(range(52)).deal(hand)).items())


def bridge_points() -> Work:
    return lambda: dict(icepool.Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(13).sum().items())


def shapes(groups: int, hand: int) -> Work:
    def work() -> dict[str, int]:
        die = icepool.Deck(range(groups), times=52 // groups).deal(hand).all_counts()
        return {"-".join(map(str, shape)): hands for shape, hands in die.items()}

    return work


def two_aces() -> Work:
    return lambda: icepool.Deck({0: 48, 1: 4}).deal(5).sum().quantity(">=", 2)


def void() -> Work:
    return lambda: icepool.Deck(range(4), times=13).deal(13).unique().size().quantity("<=", 3)


def no_set_of_three() -> Work:
    return lambda: icepool.Deck(range(13), times=4).deal(14).largest_count().quantity("<", 3)
