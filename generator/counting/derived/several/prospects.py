"""A view's prospect: all that can still happen to it, as the classes of cards are shared out.

It says how many places the view has left, and for each number of the next class that it might
take, what the scores gain and which prospect follows. Equal prospects are one, whichever hand has
them, so hands that the question treats alike fold together by themselves.
"""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import chain
from math import comb
from operator import add, mul
from typing import NamedTuple

from generator.counting.derived.effort import Effort
from generator.counting.derived.several.scores import Digits, Scoreboard
from generator.counting.derived.several.trackers import (
    Tracker,
    layers_for_views,
    telling_sets,
    tracker_of,
)
from generator.events.game.game import Game
from generator.events.tree import Node, split

Serial = int  # the number of a prospect, or of several that overlap
DONE: Serial = 0  # no card can change what it adds to the scores

_Partway = tuple[Hashable, int]  # what a view remembers, and the room that it has left


class Option(NamedTuple):
    taken: int
    after: Serial
    gain: Digits  # in the least that the scores can come to
    ways: int  # to choose the places for those cards


class Prospect(NamedTuple):
    room: int
    span: Digits  # the most that the scores can still gain
    options: tuple[Option, ...]  # one for each number taken, rising


class Opening(NamedTuple):
    least: Digits
    serial: Serial


class Prospects:
    """Those of every view of one question, about which `nodes` is all that is asked."""

    def __init__(
        self, game: Game, nodes: Sequence[Node], scores: Scoreboard, effort: Effort
    ) -> None:
        self._scores, self._effort = scores, effort
        self._layers = layers_for_views(game, nodes)
        sets = telling_sets(game, nodes)
        self._within = [split(cards & game.stock, sets) or [0] for cards in self._layers]
        self.classes = [cards for some in self._within for cards in some]
        self.numbered = [Prospect(0, 0, ())]
        self._numbers: dict[tuple[int, tuple[Serial, ...], tuple[Digits, ...], int], Serial] = {}
        self._envelope, self._unpacked = cache(self._enclose), cache(scores.unpacked)

    def opening(self, hand: Game, asked: dict[Node, Digits]) -> Opening:
        """For a view that is this hand, where each node adds so much to the scores."""
        tracker = tracker_of(hand, list(asked), self._layers, self._within, self._effort)
        return self._minimised(tracker, hand, list(asked.values()))

    def _minimised(self, tracker: Tracker, hand: Game, factors: list[Digits]) -> Opening:
        """Follows the tracker with exactly the hand's room, and then works back from its ends."""
        first = tracker.start, hand.draws
        reached, to_come = {first: None}, hand.stock.bit_count()
        levels: list[dict[_Partway, tuple[int, list[_Partway]]]] = []
        known: dict[_Partway, Opening] = {}
        for depth, cards in enumerate([*self.classes, 0]):
            size = cards.bit_count()
            to_come -= size
            level = {}
            for partway in reached:
                memory, room = partway
                if (values := tracker.values(memory, room)) is not None:
                    known[partway] = Opening(sum(map(mul, values, factors)), DONE)
                else:
                    taken = range(max(0, room - to_come), min(size, room) + 1)
                    afters = [(tracker.after(depth, memory, n), room - n) for n in taken]
                    level[partway] = taken.start, afters
            levels.append(level)
            reached = dict.fromkeys(chain.from_iterable(afters for _, afters in level.values()))
            self._effort.spend(sum([12 + 4 * len(a) for _, a in level.values()]), len(reached))
        below: dict[_Partway, Opening] = {}
        for level in reversed(levels):
            below = {
                (memory, room): self._joined(
                    room, fewest, [known.get(one) or below[one] for one in afters]
                )
                for (memory, room), (fewest, afters) in level.items()
            }
        return known.get(first) or below[first]

    def _joined(self, room: int, fewest: int, afters: list[Opening]) -> Opening:
        leasts, serials = zip(*afters, strict=True)
        least, span, gains = self._envelope(leasts, tuple([self.numbered[p].span for p in serials]))
        if not span:
            return Opening(least, DONE)
        if (identity := (room, serials, gains, fewest)) not in self._numbers:
            self._numbers[identity] = len(self.numbered)
            steps = enumerate(zip(serials, gains, strict=True), fewest)
            options = [Option(n, after, gain, comb(room, n)) for n, (after, gain) in steps]
            self.numbered.append(Prospect(room, span, tuple(options)))
        return Opening(least, self._numbers[identity])

    def _enclose(
        self, leasts: tuple[Digits, ...], spans: tuple[Digits, ...]
    ) -> tuple[Digits, Digits, tuple[Digits, ...]]:
        """The least and the span of several options together, and what each gains on that least."""
        packed, unpacked = self._scores.packed, self._unpacked
        mosts = map(add, leasts, spans)
        least = packed(list(map(min, zip(*map(unpacked, leasts), strict=True))))
        most = packed(list(map(max, zip(*map(unpacked, mosts), strict=True))))
        return least, most - least, tuple(one - least for one in leasts)
