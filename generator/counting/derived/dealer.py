"""Uniform hands for any event, with no rejection.

The counter's tables are walked backwards to learn how many good hands follow from each state.
Each choice is then made in proportion to the good hands that it leaves open.
"""

from bisect import bisect_right
from functools import cache
from itertools import accumulate
from math import comb
from random import Random

from generator.cards.deck import members
from generator.counting.derived.diagram import State
from generator.counting.derived.effort import Effort
from generator.counting.derived.lanes import Abreast, Lane, Pick
from generator.counting.derived.walk import Place, Step, Walk
from generator.events.game import Game
from generator.events.tree import Node


class Dealer:
    def __init__(self, game: Game, event: Node) -> None:
        self._walk = walk = Walk(game, (), event, Effort())
        self._good: dict[tuple[Place, State], int] = {}
        self._steps, self._members = cache(walk.steps), cache(members)
        self._choices, self._picks = cache(self._weigh_steps), cache(self._weigh_picks)
        for depth, table in reversed(list(enumerate(walk.tables()))[:-1]):
            for place, states in table.items():
                for state in states:
                    if state.after:
                        self._good[place, state] = self._weigh_steps(depth, place, state)[-1]
        self.hands = self._good_from(0, walk.first_place, walk.start)

    def deal(self, random: Random) -> list[int]:
        walk = self._walk
        hand = list(self._members(walk.game.known))
        depth, place, state = 0, walk.first_place, walk.start
        suits = [suit.start for suit in walk.lanes.suits]
        while state.after and place[1]:
            step = self._steps(depth, place)[choose(self._choices(depth, place, state), random)]
            hand += self._take(depth, step, suits, random)
            depth, place, state = depth + 1, step[1], state.after[step[0]]
        # The event is decided, so any cards will do.
        return hand + random.sample(self._members(walk.stock_from[depth]), place[1])

    def _good_from(self, depth: int, place: Place, state: State) -> int:
        if depth == len(self._walk.layers):
            state = self._walk.verdict(place[0], state)
        if state.after:
            return self._good[place, state]
        stock = self._walk.stock_from[depth].bit_count()
        return 0 if state.value is None else comb(stock, place[1])

    def _weigh_steps(self, depth: int, place: Place, state: State) -> list[int]:
        steps: list[Step] = self._steps(depth, place)
        weights = (w * self._good_from(depth + 1, to, state.after[m]) for m, to, w, _ in steps)
        return list(accumulate(weights, initial=0))

    def _take(self, depth: int, step: Step, states: list[State], random: Random) -> list[int]:
        """Shares a step out among the real suits, last lane first, and moves `states` on."""
        lanes = self._walk.lanes
        _, (_, left), _, share = step
        order = sorted((suit.lane_of[depth][states[n]], n) for n, suit in enumerate(lanes.suits))
        abreast = tuple([lane for lane, _ in order])
        cards: list[int] = []
        for before in reversed(range(len(order))):
            number = order[before][1]
            weights, options = self._picks(depth, number, states[number], abreast[:before], share)
            pick, state, lane, share = options[choose(weights, random)]
            if left < lanes.futures[lane].needs:
                state = lanes.suits[number].decided(lanes.idle_outcome(lane))
            states[number] = state
            for pile, taken in zip(pick.piles, pick.taking, strict=True):
                cards += random.sample(self._members(pile), taken) if taken else ()
        return cards

    def _weigh_picks(
        self,
        depth: int,
        number: int,
        state: State,
        others: Abreast,
        share: tuple[int, int, Abreast],
    ) -> tuple[list[int], list[tuple[Pick, State, Lane, tuple[int, int, Abreast]]]]:
        """One suit's picks, each weighted by the ways the others can make up the rest."""
        suit, spread = self._walk.lanes.suits[number], self._walk.lanes.spread(others)
        drawn, code, afters = share
        weights, options = [0], []
        for pick, after in suit.after(depth, state):
            if (lane := suit.lane_of[depth + 1][after]) in afters:
                at = afters.index(lane)
                rest = drawn - pick.size, code - pick.code, afters[:at] + afters[at + 1 :]
                weights.append(weights[-1] + pick.ways * spread.get(rest, 0))
                options.append((pick, after, lane, rest))
        return weights, options


def choose(running_totals: list[int], random: Random) -> int:
    """Exact for weights of any size, where `random.choices` would round them."""
    return bisect_right(running_totals, random.randrange(running_totals[-1])) - 1
