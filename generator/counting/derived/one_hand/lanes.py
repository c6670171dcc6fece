"""Symmetry reduction for suits: hands that differ only by a swap of suits are counted together.

Each suit has a diagram of its own for the events inside `suits(…)`. A *lane* is a state of that
diagram, numbered so that suits with the same future get the same number. The walk keeps only the
sorted lanes, and so forgets which suit is in which.

Take a hand of two cards, walked rank by rank, and the event "the suit holds both". All four suits
start in one lane. A *joint move* is what they give of one rank together, and the 11 ways to take
up to two cards of the first rank come to just three:

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import SIZE, at_least
>>> game, effort = Game(STANDARD, hand=2), Effort()
>>> ranks = [Layer.of(game, cards, [], effort) for cards in STANDARD.groups["rank"]]
>>> lanes = Lanes(game, ranks, [at_least(SIZE, 2)], effort)
>>> len(lanes.start), len(set(lanes.start))
(4, 1)
>>> moves = map(JointMove._make, lanes.joint_moves(lanes.start))
>>> [(move.size, move.ways) for move in moves]
[(0, 1), (1, 4), (2, 6)]
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.counting.derived.diagram import Diagrams, State
from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import Layer, takings, ways_to_take
from generator.counting.derived.primitives import Primitives
from generator.events.game.game import Game
from generator.events.question import Outcome
from generator.events.tree import ALWAYS, Node, groupings_in, nodes_in, sets_in, split

Lane = int  # a number in `Lanes.futures`


class JointMove(NamedTuple):
    """What some suits give in one layer."""

    size: int
    code: int  # their share of the code of the layer's move
    lanes: tuple[Lane, ...]  # that they are in afterwards, sorted
    ways: int


# A joint move's fields. The walk makes so many that naming them would slow it by a sixth.
BareJointMove = tuple[int, int, tuple[Lane, ...], int]


class SuitMove(NamedTuple):
    """One choice of a suit's cards in a layer."""

    size: int
    code: int  # its share of the code of the layer's move
    ways: int
    own_move: int  # its number in the suit's own diagram
    piles: list[CardSet]
    taking: tuple[int, ...]


@dataclass(frozen=True)
class Future:
    """All that can still happen to a suit in one lane."""

    joint_moves: tuple[BareJointMove, ...]  # the smallest first
    fewest: dict[Outcome, int]  # the fewest cards that bring about each outcome
    idle: Lane  # the lane that this one comes to if it stays as it is
    needs: float  # the fewest cards that could change it


class SuitDiagram:
    """The diagram of one suit's events, and the lane that each of its states is."""

    def __init__(self, lanes: "Lanes", cards: CardSet, events: list[Node]) -> None:
        game, effort = lanes.game, lanes.effort
        nodes = list(nodes_in(events))
        sets = sets_in(nodes)
        if "name" in groupings_in(nodes):
            sets += game.deck.groups["name"]
        own = [Layer.of(game, layer.cards & cards, sets, effort) for layer in lanes.layers]
        diagrams = Diagrams(own, game.draws, effort)
        self.start = Primitives(game, diagrams, {}).outcome(events, ALWAYS, cards)
        self.moves = [
            _suit_moves(layer, mine, game, effort)
            for layer, mine in zip(lanes.layers, own, strict=True)
        ]
        self.decided = diagrams.decided
        self.lane_of = self._name_states(lanes)

    def after(self, depth: int, state: State) -> list[tuple[SuitMove, State]]:
        if not state.after:
            return [(move, state) for move in self.moves[depth]]
        fitting = len(state.after)
        return [(m, state.after[m.own_move]) for m in self.moves[depth] if m.own_move < fitting]

    def _name_states(self, lanes: "Lanes") -> list[dict[State, Lane]]:
        levels = [{self.start: None}]
        for _ in self.moves:
            levels.append({after: None for state in levels[-1] for after in state.after or [state]})
        ends = list(levels[-1])
        named = [{state: lanes.ending(state.value) for state in ends}]
        for depth in reversed(range(len(self.moves))):
            below, here = named[-1], dict[State, Lane]()
            # Decided states come first, since the open ones refer to them.
            for state in dict.fromkeys([*ends, *levels[depth]]):
                options = self.after(depth, state)
                joint_moves = sorted([(m.size, m.code, (below[s],), m.ways) for m, s in options])
                stays = self.decided(lanes.idle_outcome(*JointMove(*joint_moves[0]).lanes))
                here[state] = lanes.leading_to(
                    tuple(joint_moves), here.get(stays) if state.after else None
                )
            named.append(here)
        return named[::-1]


def _suit_moves(layer: Layer, own: Layer, game: Game, effort: Effort) -> list[SuitMove]:
    piles = split(own.cards & game.stock, own.classes + layer.classes)
    units = [(layer.unit(pile), own.unit(pile)) for pile in piles]
    return [
        SuitMove(
            sum(taking),
            sum(n * unit for n, (unit, _) in zip(taking, units, strict=True)),
            ways_to_take(piles, taking),
            own.moves[sum(n * unit for n, (_, unit) in zip(taking, units, strict=True))],
            piles,
            taking,
        )
        for taking in takings(piles, game.draws, effort)
    ]


class Lanes:
    def __init__(self, game: Game, layers: list[Layer], events: list[Node], effort: Effort) -> None:
        self.game, self.layers, self.effort = game, layers, effort
        self._draws = game.draws
        self.futures: list[Future] = []
        self._known: dict[Hashable, Lane] = {}
        self._joint_moves: dict[tuple[Lane, ...], list[BareJointMove]] = {}
        suits = game.deck.groups["suit"] if events else ()
        self.suits = [SuitDiagram(self, cards, events) for cards in suits]
        if suitless := game.deck.cards & ~sum(suits):
            self.suits.append(SuitDiagram(self, suitless, []))
        self.start = tuple(sorted(suit.lane_of[0][suit.start] for suit in self.suits))
        self._width = len(events)

    def ending(self, outcome: Outcome) -> Lane:
        if ("end", outcome) not in self._known:
            self._known["end", outcome] = lane = len(self.futures)
            self.futures.append(Future((), {outcome: 0}, lane, 0))
        return self._known["end", outcome]

    def leading_to(self, joint_moves: tuple[BareJointMove, ...], idle: Lane | None) -> Lane:
        if (joint_moves, idle) not in self._known:
            self._known[joint_moves, idle] = lane = len(self.futures)
            fewest: dict[Outcome, int] = {}
            for size, _, (after,), _ in joint_moves:
                for outcome, cards in self.futures[after].fewest.items():
                    fewest[outcome] = min(size + cards, fewest.get(outcome, size + cards))
            needs = min(list(fewest.values())[1:], default=float("inf"))
            self.futures.append(Future(joint_moves, fewest, lane if idle is None else idle, needs))
        return self._known[joint_moves, idle]

    def idle_outcome(self, lane: Lane) -> Outcome:
        """Return the lane's outcome if it gets no more cards."""
        return next(iter(self.futures[lane].fewest))

    def totals(self, lanes: tuple[Lane, ...]) -> list[Outcome]:
        """Return the values that the `suits(…)` quantities can still take together."""
        cheapest = {(0,) * self._width: 0}
        for lane in lanes:
            before, cheapest = cheapest, {}
            self.effort.spend(len(before) * len(self.futures[lane].fewest), len(before))
            for so_far, spent in before.items():
                for outcome, cards in self.futures[lane].fewest.items():
                    total = (
                        tuple(map(sum, zip(so_far, outcome, strict=True))) if outcome else so_far
                    )
                    if spent + cards < cheapest.get(total, self._draws + 1):
                        cheapest[total] = spent + cards
        return list(cheapest)

    def pruned(self, lanes: tuple[Lane, ...], cards_left: int) -> tuple[Lane, ...]:
        """Return the lanes, with each suit that the cards left cannot change taken as decided."""
        futures = self.futures
        return tuple(
            sorted([futures[n].idle if cards_left < futures[n].needs else n for n in lanes])
        )

    def joint_moves(self, lanes: tuple[Lane, ...]) -> list[BareJointMove]:
        """Return every way to take one layer's cards from these lanes, like results added up."""
        if not lanes:
            return [(0, 0, (), 1)]
        if lanes not in self._joint_moves:
            before, last, draws = self.joint_moves(lanes[:-1]), self.futures[lanes[-1]], self._draws
            self.effort.spend(4 * len(before) * len(last.joint_moves), len(before))
            found: dict[tuple[int, int, tuple[Lane, ...]], int] = defaultdict(int)
            for drawn, so_far, afters, ways in before:
                for size, code, after, more in last.joint_moves:
                    if drawn + size > draws:
                        break
                    found[drawn + size, so_far + code, tuple(sorted(afters + after))] += ways * more
            self._joint_moves[lanes] = [
                (n, code, to, ways) for (n, code, to), ways in found.items()
            ]
        return self._joint_moves[lanes]

    def forget_joint_moves(self) -> None:
        self._joint_moves = {}
