"""A view's outlook: all that can still happen to it, as the classes of cards are shared out.

It says how many places the view has left, and for each number of the next class that it might
take, what the scores gain and which outlook follows. Equal outlooks are one, whichever hand has
them, so hands that the question treats alike fold together by themselves.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.counting.derived.deals.scores import Digits, Scores
from generator.counting.derived.diagram import Diagrams, State
from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import Layer
from generator.counting.derived.primitives import Primitives
from generator.events.game import Game
from generator.events.tree import ALWAYS, Groups, Node, groupings_in, nodes_in, sets_in, split

Prospect = int  # the number of an outlook, or of several that overlap
DONE: Prospect = 0  # no card can change what it adds to the scores


class Option(NamedTuple):
    taken: int
    after: Prospect
    gain: Digits  # in the least that the scores can come to
    ways: int  # to choose the places for those cards


class Outlook(NamedTuple):
    room: int
    span: Digits  # the most that the scores can still gain
    options: tuple[Option, ...]  # one for each number taken, rising


class Opening(NamedTuple):
    least: Digits
    prospect: Prospect


class Outlooks:
    """Those of every view of one question, about which `nodes` is all that is asked."""

    def __init__(self, game: Game, nodes: Sequence[Node], scores: Scores, effort: Effort) -> None:
        self._scores, self._effort = scores, effort
        self._layers = _layers(game, nodes)
        sets = _telling(game, nodes)
        within = [split(cards & game.stock, sets) or [0] for cards in self._layers]
        self._within = within
        self.classes = [cards for some in within for cards in some]
        self.numbered = [Outlook(0, 0, ())]
        self._numbers: dict[
            tuple[int, tuple[Prospect, ...], tuple[Digits, ...], int], Prospect
        ] = {}
        self._envelope = cache(self._enclose)

    def opening(self, hand: Game, asked: dict[Node, Digits]) -> Opening:
        """For a view that is this hand, where each node adds so much to the scores."""
        sets = _telling(hand, asked)
        layers = [Layer.of(hand, cards, sets, self._effort) for cards in self._layers]
        diagrams = Diagrams(layers, hand.draws, self._effort)
        start = Primitives(hand, diagrams, {}).outcome(list(asked), ALWAYS, hand.deck.cards)
        first = start, 0, hand.draws
        levels, ends = self._explore(layers, first, hand.stock.bit_count())
        known = {
            end: Opening(sum(n * w for n, w in zip(end.value, asked.values(), strict=True)), DONE)
            for end in ends
        }
        below: dict[_Partway | State, Opening] = dict(known.items())
        for level in reversed(levels):
            below = {
                partway: self._joined(partway[2], fewest, [below[after] for after in afters])
                for partway, (fewest, afters) in level.items()
            } | known
        return below[first if start.after else start]

    def _explore(
        self, layers: list[Layer], first: "_Partway", to_come: int
    ) -> tuple[list["_Level"], list[State]]:
        """Follows the view's diagram class by class, minding exactly how much room is left."""
        levels: list[_Level] = []
        reached: dict[_Partway | State, None] = {first if first[0].after else first[0]: None}
        ends: list[State] = []
        for layer, classes in zip(layers, self._within, strict=True):
            for cards in classes:
                size, unit = cards.bit_count(), layer.unit(cards) if cards else 0
                to_come -= size
                level: _Level = {}
                for partway in reached:
                    if isinstance(partway, State):
                        ends.append(partway)
                        continue
                    state, code, room = partway
                    fewest, afters = max(0, room - to_come), list[_Partway | State]()
                    for n in range(fewest, min(size, room) + 1):
                        if cards != classes[-1]:
                            afters.append((state, code + n * unit, room - n))
                        else:
                            after = state.after[layer.moves[code + n * unit]]
                            afters.append((after, 0, room - n) if after.after else after)
                    level[partway] = fewest, afters
                levels.append(level)
                reached = dict.fromkeys(after for _, afters in level.values() for after in afters)
                self._effort.spend(sum(12 + 4 * len(a) for _, a in level.values()), len(reached))
        return levels, [*ends, *(end for end in reached if isinstance(end, State))]

    def _joined(self, room: int, fewest: int, afters: list[Opening]) -> Opening:
        leasts, prospects = zip(*afters, strict=True)
        least, span, gains = self._envelope(
            leasts, tuple([self.numbered[p].span for p in prospects])
        )
        if not span:
            return Opening(least, DONE)
        if (identity := (room, prospects, gains, fewest)) not in self._numbers:
            self._numbers[identity] = len(self.numbered)
            steps = enumerate(zip(prospects, gains, strict=True), fewest)
            options = [Option(n, after, gain, comb(room, n)) for n, (after, gain) in steps]
            self.numbered.append(Outlook(room, span, tuple(options)))
        return Opening(least, self._numbers[identity])

    def _enclose(
        self, leasts: tuple[Digits, ...], spans: tuple[Digits, ...]
    ) -> tuple[Digits, Digits, tuple[Digits, ...]]:
        """The least and the span of several options together, and what each gains on that least."""
        packed, unpacked = self._scores.packed, self._scores.unpacked
        mosts = (least + span for least, span in zip(leasts, spans, strict=True))
        least = packed([min(one) for one in zip(*map(unpacked, leasts), strict=True)])
        most = packed([max(one) for one in zip(*map(unpacked, mosts), strict=True)])
        return least, most - least, tuple(one - least for one in leasts)


_Partway = tuple[State, int, int]  # the state before a layer, its move's code so far, the room left
_Level = dict[_Partway, tuple[int, list[_Partway | State]]]  # the fewest taken, and what follows


def _telling(game: Game, roots: Iterable[Node]) -> list[CardSet]:
    """The sets that tell cards apart."""
    nodes = list(nodes_in(roots))
    return sets_in(nodes) + [g for by in sorted(groupings_in(nodes)) for g in game.deck.groups[by]]


def _layers(game: Game, roots: Sequence[Node]) -> list[CardSet]:
    """Rank by rank where a hand's ranks matter, and otherwise suit by suit."""
    groups, live = game.deck.groups, game.deck.cards & ~game.dead
    groupings = groupings_in(nodes := list(nodes_in(roots)))
    surface = nodes_in(roots, stop_at=(Groups,))
    outside = nodes_in(n for n in surface if isinstance(n, Groups) and n.by != "suit")
    by_suit = "rank" not in groupings_in([*nodes_in(roots, stop_at=(Groups,)), *outside])
    layers = []
    for cards in split(live, groups["suit"] if by_suit and "suit" in groupings else ()):
        ranks = [rank & cards for rank in groups["rank"] if "rank" in groupings and rank & cards]
        rest = split(cards & ~sum(ranks), groups["name"] if "name" in groupings else sets_in(nodes))
        # The last class is free: it fills whatever room is left.
        layers += ranks + sorted(rest, key=int.bit_count)
    return layers
