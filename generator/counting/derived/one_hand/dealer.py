"""Uniform hands for any event, with no rejection.

The walk's censuses are read backwards to learn how many good hands follow from each state.
Each choice is then made in proportion to the good hands that it leaves open.
"""

from bisect import bisect_right
from functools import cache
from itertools import accumulate, starmap
from math import comb
from random import Random
from typing import NamedTuple

from generator.cards.deck import members
from generator.counting.derived.diagram import State
from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.lanes import Haul, Lane, SuitMove
from generator.counting.derived.one_hand.walk import Position, Walk
from generator.events.game.game import Game
from generator.events.tree import Node


class _SuitChoice(NamedTuple):
    move: SuitMove
    after: State
    rest: Haul  # what the other suits must then give


class Dealer:
    def __init__(self, game: Game, event: Node) -> None:
        self._walk = walk = Walk(game, (), event, Effort())
        self._good: dict[tuple[Position, State], int] = {}
        self._hauls = cache(lambda *at: list(starmap(Haul, walk.hauls(*at))))
        self._members = cache(members)
        self._weights, self._choices = cache(self._weigh_hauls), cache(self._weigh_suit)
        self._rests = cache(
            lambda lanes: {
                (h.size, h.code, h.lanes): h for h in starmap(Haul, walk.lanes.hauls(lanes))
            }
        )
        for depth, census in reversed(list(enumerate(walk.censuses()))[:-1]):
            for position, states in census.items():
                for state in filter(lambda state: state.after, states):
                    self._good[position, state] = self._weigh_hauls(depth, position, state)[-1]
        self.hands = self._good_from(0, walk.first_position, walk.start)

    def deal(self, random: Random) -> list[int]:
        walk = self._walk
        hand = list(self._members(walk.game.known))
        depth, position, state = 0, walk.first_position, walk.start
        suits = [suit.start for suit in walk.lanes.suits]
        while state.after and position.left:
            weights = self._weights(depth, position, state)
            haul = self._hauls(depth, position)[choose(weights, random)]
            position, state = self._after(depth, position, state, haul)
            hand += self._take(depth, haul, position.left, suits, random)
            depth += 1
        # The event is decided, so any cards will do.
        return hand + random.sample(self._members(walk.stock_from[depth]), position.left)

    def _after(self, depth: int, at: Position, state: State, haul: Haul) -> tuple[Position, State]:
        move = self._walk.layers[depth].moves[haul.code]
        return self._walk.position(haul.lanes, at.left - haul.size), state.after[move]

    def _good_from(self, depth: int, position: Position, state: State) -> int:
        if depth == len(self._walk.layers):
            state = self._walk.ending(position, state)
        if state.after:
            return self._good[position, state]
        stock = self._walk.stock_from[depth].bit_count()
        return 0 if state.value is None else comb(stock, position.left)

    def _weigh_hauls(self, depth: int, position: Position, state: State) -> list[int]:
        weights = (
            haul.ways * self._good_from(depth + 1, *self._after(depth, position, state, haul))
            for haul in self._hauls(depth, position)
        )
        return list(accumulate(weights, initial=0))

    def _take(
        self, depth: int, haul: Haul, left: int, states: list[State], random: Random
    ) -> list[int]:
        """Shares a haul out among the real suits, last lane first, and moves `states` on."""
        lanes = self._walk.lanes
        order = sorted((suit.lane_of[depth][states[n]], n) for n, suit in enumerate(lanes.suits))
        in_order = tuple([lane for lane, _ in order])
        cards: list[int] = []
        for before, (_, number) in reversed(list(enumerate(order))):
            weights, choices = self._choices(depth, number, states[number], in_order[:before], haul)
            move, state, haul = choices[choose(weights, random)]
            suit = lanes.suits[number]
            if left < lanes.futures[lane := suit.lane_of[depth + 1][state]].needs:
                state = suit.decided(lanes.idle_outcome(lane))
            states[number] = state
            for pile, taken in zip(move.piles, move.taking, strict=True):
                cards += random.sample(self._members(pile), taken) if taken else ()
        return cards

    def _weigh_suit(
        self, depth: int, number: int, state: State, others: tuple[Lane, ...], haul: Haul
    ) -> tuple[list[int], list[_SuitChoice]]:
        """One suit's moves, each weighted by the ways the others can make up the rest."""
        suit, rests = self._walk.lanes.suits[number], self._rests(others)
        weights, choices = [0], []
        for move, after in suit.after(depth, state):
            if (lane := suit.lane_of[depth + 1][after]) in haul.lanes:
                lanes = list(haul.lanes)
                lanes.remove(lane)
                if rest := rests.get((haul.size - move.size, haul.code - move.code, tuple(lanes))):
                    weights.append(weights[-1] + move.ways * rest.ways)
                    choices.append(_SuitChoice(move, after, rest))
        return weights, choices


def choose(running_totals: list[int], random: Random) -> int:
    """Exact for weights of any size, where `random.choices` would round them."""
    return bisect_right(running_totals, random.randrange(running_totals[-1])) - 1
