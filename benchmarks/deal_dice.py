"""Icepool's `MultiDeal`, on the questions of `deals.py`. Each answer is a fraction.

Its deck has only the kinds of card that the question tells apart, it deals only the hands that
matter, like hands are a group where that is quicker, and its states forget what they can.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import count
from typing import Any

import icepool

Kinds = Mapping[int, int]  # how many cards there are of each kind; kind 0 is all the others
Counts = tuple[int, ...]  # of one kind, in each hand

ACES, HEARTS = {0: 48, 1: 4}, {0: 39, 1: 13}
SUITS, RANKS = dict.fromkeys(range(1, 5), 13), dict.fromkeys(range(2, 15), 4)


class _Fold(icepool.MultisetEvaluator):  # type: ignore[misc]
    def __init__(self, start: Any, step: Callable[..., Any], finish: Callable[[Any], Any]) -> None:
        self._start, self._step, self._finish = start, step, finish

    def initial_state(self, order: int, *_: Any) -> Any:
        if order < 0:
            raise icepool.UnsupportedOrder
        return self._start

    def next_state(self, state: Any, order: int, kind: int, counts: Counts) -> Any:
        return self._step(state, kind, counts)

    def final_outcome(self, state: Any, *_: Any) -> Any:
        return self._finish(state)


def _mean(deal: Any, start: Any, step: Callable[..., Any], finish: Callable[..., Any]) -> Fraction:
    return Fraction(_Fold(start, step, finish).evaluate(deal).mean())


def _deal(kinds: Kinds, *sizes: int) -> Any:
    return icepool.Deck(kinds).deal(sizes)


def _alike(kinds: Kinds, size: int, hands: int) -> Any:
    return icepool.Deck(kinds).deal_groups((size, hands))


def _held(deal: Any, value: Callable[..., Any]) -> Fraction:
    """The mean of a value of the counts of kind 1, kind 2 and so on."""
    return _mean(deal, (), lambda s, kind, counts: (*s, counts) if kind else s, lambda s: value(*s))


def _given(condition: object, value: object) -> Any:
    return value if condition else icepool.Reroll


def _summed(deal: Any, gain: Callable[[int, Counts], int], test: Callable[[int], bool]) -> Fraction:
    return _mean(deal, 0, lambda total, kind, counts: total + gain(kind, counts), test)


def _wait(kinds: Kinds, waiting: Callable[[Any], Fraction]) -> Fraction:
    """The mean of a wait is the sum of the chances that it is longer than 0, 1, 2 and so on."""
    mean = Fraction(1)
    for size in count(1):
        if not (longer := waiting(icepool.Deck(kinds).deal(size))):
            break
        mean += longer
    return mean


def _full_houses() -> Fraction:
    def step(cards: Counts, rank: int, counts: Counts) -> Any:
        """A hand of twos and threes alone is a full house."""
        return _given(counts[0] in (0, 2, 3), cards and counts[1] in (0, 2, 3))

    return _mean(_deal(RANKS, 5, 5), True, step, bool)


def _suited_flush() -> Fraction:
    def step(flush: bool, suit: int, counts: Counts) -> Any:
        return _given(counts[0] != 1, flush or sum(counts) >= 5)

    return _mean(_deal(SUITS, 2, 5), False, step, bool)


def _between() -> Fraction:
    def step(state: tuple[int, bool], rank: int, counts: Counts) -> tuple[int, bool]:
        below, inside = state
        return below + counts[0], inside or (counts == (0, 1) and below == 1)

    return _mean(_deal(RANKS, 2, 1), (0, False), step, lambda state: state[1])


def _blackjacks(aces: Counts, tens: Counts) -> bool:
    return not any(ace and ten for ace, ten in zip(aces, tens, strict=True))


def _ace_before_face() -> Fraction:
    kinds = {0: 36, 1: 4, 2: 12}
    deals = (_deal(kinds, before, 1) for before in range(37))
    return sum((_held(d, lambda a, f: a == (0, 1) and not f[0]) for d in deals), Fraction())


def _with_mulligans(
    deal: Any, tries: int, kept: Callable[..., bool], wanted: Callable[..., bool]
) -> Fraction:
    die = _Fold((), lambda s, kind, counts: counts if kind else s, tuple).evaluate(deal)
    failing = [counts for counts in die if not kept(counts)]
    return Fraction(die.reroll(failing, depth=tries - 1).map(wanted, star=False).mean())


def _in_order(*suits: Counts) -> bool:
    return all(counts[place] for place, counts in enumerate(suits))


def _pays(mountain: Sequence[int], plains: Sequence[int], dual: Sequence[int]) -> bool:
    return max(2 - mountain[0], 0) + max(1 - plains[0], 0) <= dual[0]


ANSWERS: dict[str, Callable[[], Fraction]] = {
    "An ace each": lambda: _held(_alike(ACES, 13, 4), all),
    "Someone has a void": lambda: _mean(
        _alike(SUITS, 13, 4), False, lambda void, _, counts: void or 0 in counts, bool
    ),
    "Someone has every heart": lambda: _held(_alike(HEARTS, 13, 4), lambda hearts: 13 in hearts),
    "A 3-2 break": lambda: _held(
        _deal(HEARTS, 26, 13), lambda trumps: _given(trumps[0] == 8, trumps[1] in (2, 3))
    ),
    "A 4-4 fit": lambda: _held(_deal(HEARTS, 13, 13), lambda trumps: trumps == (4, 4)),
    "Partner's support": lambda: _held(_deal({0: 31, 1: 8}, 13), lambda trumps: trumps[0] >= 3),
    "No blackjack": lambda: _held(_deal({0: 32, 1: 4, 2: 16}, 2, 2), _blackjacks),
    "Two flushes": lambda: _summed(_alike(SUITS, 5, 2), lambda _, c: c.count(5), lambda n: n == 2),
    "A second full house": _full_houses,
    "Kings meet aces": lambda: _held(_alike({0: 46, 1: 4}, 2, 9), lambda aces: 2 in aces),
    "Suited cards make a flush": _suited_flush,
    "A lone card is a prize": lambda: _held(
        _deal({0: 48, 1: 11, 2: 1}, 7, 6), lambda basic, star: _given(basic[0], star[1])
    ),
    "The first card, given the next two": lambda: _held(
        _deal(HEARTS, 1, 2), lambda spades: _given(spades[1] == 2, spades[0])
    ),
    "The fourteenth card": lambda: _held(_deal(ACES, 1), sum),
    "The first ace is fourteenth": lambda: _held(_deal(ACES, 13, 1), lambda aces: aces == (0, 1)),
    "The first heart is third": lambda: _held(_deal(HEARTS, 2, 1), lambda hearts: hearts == (0, 1)),
    "The suits in order": lambda: _held(_deal(SUITS, 1, 1, 1, 1), _in_order),
    "An ace before a face card": _ace_before_face,
    "Three lands after a keep": lambda: _held(
        _deal({0: 40, 1: 20}, 7, 2), lambda lands: _given(2 <= lands[0] <= 5, sum(lands) >= 3)
    ),
    "A flush draw that comes in": lambda: _held(
        _deal({0: 39, 1: 11}, 3, 2), lambda hearts: hearts[0] == 2 and hearts[1] > 0
    ),
    "Cards to the first ace": lambda: _wait(ACES, lambda deal: deal.sum().probability(0)),
    "Cards to the second ace": lambda: _wait(ACES, lambda deal: deal.sum().probability("<", 2)),
    "Cards to every suit": lambda: _wait(
        SUITS, lambda deal: deal.unique().size().probability("<", 4)
    ),
    "Cards to a pair": lambda: _wait(RANKS, lambda deal: deal.largest_count().probability("<", 2)),
    "Hands with an ace": lambda: _held(_alike(ACES, 13, 4), lambda aces: 4 - aces.count(0)),
    "One card of four": lambda: _held(_deal({0: 56, 1: 4}, 7), all),
    "Red, red and white": lambda: _held(_deal({0: 40, 1: 10, 2: 6, 3: 4}, 9), _pays),
    "An ace and another spade": lambda: _held(
        _deal({0: 36, 1: 3, 2: 12, 3: 1}, 5),
        lambda a, s, both: all(a + s) or (all(both) and any(a + s)),
    ),
    "Two mulligans for one card": lambda: _with_mulligans(_deal({0: 56, 1: 4}, 7), 3, all, all),
    "Four lands, with a mulligan": lambda: _with_mulligans(
        _deal({0: 36, 1: 24}, 7, 3), 2, lambda lands: 2 <= lands[0] <= 5, lambda n: sum(n) >= 4
    ),
    "Three more red than black": lambda: _held(_deal({0: 26, 1: 26}, 7), lambda red: red[0] >= 5),
    "Points for shortness": lambda: _summed(
        _deal(SUITS, 13), lambda _, counts: max(3 - counts[0], 0), lambda points: points >= 3
    ),
    "Three cards that make 30": lambda: icepool.Deck(RANKS).deal(3).sum().probability(">=", 30),
    "A card between two": _between,
    "The higher total": lambda: _summed(
        _deal({0: 1, 1: 2, 2: 2, 3: 2, 4: 1}, 2, 2), lambda n, c: n * (c[0] - c[1]), lambda n: n > 0
    ),
}
