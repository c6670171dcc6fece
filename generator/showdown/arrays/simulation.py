"""Simulation: seeded random deals, each as likely as its weight says.

Giving the first range a holding and the next one a holding that fits would favour some deals. So
every range picks on its own, and if two picks share a card they are all thrown away. Random hands
and the board then come from the cards that are left.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import set_of
from generator.cores import on_every_core
from generator.counting.simulated.hands import stream
from generator.showdown.arrays.award import award
from generator.showdown.arrays.evaluator import CardSets, best_score
from generator.showdown.players.holdings import OMAHA, highest_first, start_of
from generator.showdown.pots import Pots, no_pots
from generator.showdown.question import Showdown, ranges_clash
from generator.showdown.seatings import Counts, Integers, integers_for

_CHUNK = 1 << 15  # deals
_MOST_TRIES = 100  # for each deal of a chunk; ranges that fit together less often give fewer deals
_SEARCHES = 10  # chunks
_MOST_JOBS = 200
_MOST_JOINED = 500_000  # picks from several ranges that are sifted beforehand


@dataclass(frozen=True)
class _Block:
    """Some ranges, with a column for each way that they fit together."""

    cards: CardSets  # a row for each range
    weights: Counts | None

    @cached_property
    def used(self) -> CardSets:
        used: CardSets = self.cards.sum(axis=0)
        return used

    @cached_property
    def _up_to(self) -> NDArray[np.float64]:
        running: NDArray[np.float64] = np.cumsum(np.asarray(self.weights, np.float64))
        return running / float(running[-1])

    def pick(self, size: int, random: np.random.Generator, shuffled: bool) -> Integers:
        """Return some columns. Sorted numbers are several times as quick to look up."""
        if self.weights is None:
            return random.integers(len(self.used), size=size)
        picks = self._up_to.searchsorted(np.sort(random.random(size)), "right")
        return random.permutation(picks) if shuffled else picks


def simulate(showdown: Showdown, trials: int, seed: int, name: str = "") -> Pots:
    blocks, starts = _blocks(showdown), range(0, trials, _CHUNK)

    def deal_chunks(job: range) -> Pots:
        pots = no_pots(len(showdown.players))
        for start in job:
            random = stream(seed, name, start // _CHUNK)
            _play(pots, showdown, _pick(blocks, min(_CHUNK, trials - start), random), random)
        return pots

    # A search for one deal comes first, so that a long run is not spent on ranges that have none.
    if any(_pick(blocks, 1, stream(seed, name, chunk)).shape[1] for chunk in range(_SEARCHES)):
        jobs = [starts[first::_MOST_JOBS] for first in range(min(len(starts), _MOST_JOBS))]
        heavy = trials * len(showdown.players) > 1_500_000
        dealt = on_every_core(deal_chunks, jobs, "Simulating", heavy=heavy)
        if (pots := sum(dealt, start=no_pots(len(showdown.players)))).any():
            return pots
    raise ranges_clash(showdown, proved=False)


def count_deals(showdown: Showdown) -> int | None:
    """Return the weight of all the deals that it picks from, or None for several wide ranges."""
    first, *others = _blocks(showdown)
    if others:
        return None
    cards = len(showdown.stock) - showdown.size * len(first.cards)
    hands = range(sum(player.random for player in showdown.players))
    ways = prod(comb(cards - showdown.size * dealt, showdown.size) for dealt in hands)
    seatings = len(first.used) if first.weights is None else int(first.weights.sum())
    return seatings * ways * showdown.boards


def _blocks(showdown: Showdown) -> list[_Block]:
    """Return the ranges, with neighbours joined so that fewer picks are thrown away."""
    stock, integers = set(showdown.stock), integers_for(showdown.most_weight)
    empty = _Block(np.zeros((0, 1), np.int64), np.ones(1, integers) if showdown.weighted else None)
    blocks = [empty]
    for player in showdown.players:
        if not player.range:
            continue
        holdings = sorted(filter(stock.issuperset, player.range), key=set_of)
        own = np.array(list(map(set_of, holdings)))
        if len(blocks[-1].used) * len(own) > _MOST_JOINED:
            blocks.append(empty)
        last = blocks[-1]
        earlier, fitting = np.nonzero(last.used[:, None] & own == 0)
        if not len(earlier):
            raise ranges_clash(showdown)
        if (weights := last.weights) is not None:
            added: Counts = np.array(list(map(player.weight, holdings)), integers)
            weights = weights[earlier] * added[fitting]
        blocks[-1] = _Block(np.vstack([last.cards[:, earlier], own[fitting]]), weights)
    return blocks


def _pick(blocks: list[_Block], deals: int, random: np.random.Generator) -> CardSets:
    """A row for each range, and a column for each of up to this many deals."""
    first, *others = blocks
    found, missing = [], deals
    for _ in range(_MOST_TRIES):
        picks = [first.pick(_CHUNK if others else deals, random, shuffled=bool(others))]
        used = first.used[picks[0]]
        for block in others:
            picks.append(block.pick(len(used), random, shuffled=True))
            fits = np.flatnonzero(used & (cards := block.used[picks[-1]]) == 0)
            picks, used = [pick[fits] for pick in picks], used[fits] | cards[fits]
        kept = (block.cards[:, pick[:missing]] for block, pick in zip(blocks, picks, strict=True))
        found.append(np.vstack(list(kept)))
        if not (missing := missing - len(found[-1].T)):
            break
    return np.hstack(found)


def _draw(stock: CardSets, used: CardSets, size: int, random: np.random.Generator) -> CardSets:
    """Some cards for each deal, which are added to `used`. A used card is drawn again."""
    before = used.copy()
    for _ in range(size):
        cards = stock.take(random.integers(len(stock), size=len(used)))
        again = np.flatnonzero(cards & used != 0)
        while len(again):
            cards[again] = stock.take(random.integers(len(stock), size=len(again)))
            again = again[cards[again] & used[again] != 0]
        used |= cards
    return used ^ before


@cache
def _start_by_cards() -> Integers:
    pairs = ((one, other) for one in range(52) for other in range(52))
    return np.array([start_of(highest_first((one, other))) for one, other in pairs])


def _starts(held: CardSets, size: int) -> Integers:
    if size == OMAHA:
        return np.zeros(1, np.intp)
    lowest = held & -held
    one, other = (np.bitwise_count(card - 1).astype(np.intp) for card in (lowest, held ^ lowest))
    starts: Integers = _start_by_cards().take(one * 52 + other)
    return starts


def _play(pots: Pots, showdown: Showdown, picked: CardSets, random: np.random.Generator) -> None:
    used, picks, stock = picked.sum(axis=0), iter(picked), 1 << np.array(showdown.stock)
    held = []
    for player in showdown.players:
        if player.random:
            held.append(_draw(stock, used, showdown.size, random))
        else:
            held.append(next(picks) if player.range else np.array([set_of(player.cards)]))
    board = _draw(stock, used, showdown.draws, random) | set_of(showdown.board)
    starts = np.array(np.broadcast_arrays(*(_starts(cards, showdown.size) for cards in held)))
    award(pots, starts, np.array([best_score(cards, board, showdown.size) for cards in held]))
