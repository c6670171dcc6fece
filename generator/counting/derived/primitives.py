"""The walk's reading of the event tree: a diagram for each node."""

from collections.abc import Hashable, Sequence
from functools import partial, reduce
from operator import add, mod, mul
from typing import assert_never

from generator.cards.deck import CardSet
from generator.counting.derived.diagram import Diagrams, State
from generator.events.forms import written_out
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.tree import (
    Among,
    And,
    At,
    Best,
    Compare,
    First,
    Function,
    Groups,
    Node,
    Not,
    Number,
    Odd,
    Or,
    Ordered,
    Points,
    Product,
    Run,
    Sum,
    Times,
    Until,
)


class Primitives:
    def __init__(self, game: Game, diagrams: Diagrams, supplied: dict[Node, State]) -> None:
        """`supplied` has the diagrams of nodes that are worked out elsewhere."""
        self._game, self._judge = game, Judge(game)
        self._diagrams = diagrams
        self._built = {(node, game.deck.cards): state for node, state in supplied.items()}
        self._no, self._yes = diagrams.decided(0), diagrams.decided(1)

    def outcome(self, key: Sequence[Node], given: Node, scope: CardSet) -> State:
        """Decides to the key's values, or to None for a hand that fails the condition."""
        diagrams = self._diagrams
        values = diagrams.decided(())
        for node in key:
            values = diagrams.combine(values, self._of(node, scope), lambda some, one: (*some, one))
        return self._unless(self._of(given, scope), self._no, None, values)

    def _of(self, node: Node, scope: CardSet) -> State:
        if (node, scope) not in self._built:
            self._built[node, scope] = self._build(node, scope)
        return self._built[node, scope]

    def _build(self, node: Node, scope: CardSet) -> State:
        diagrams = self._diagrams
        match node:
            case Number(value):
                return diagrams.decided(value)
            case Points():
                return self._running_total(node, scope)
            case Run():
                return self._run(node, scope)
            case Groups():
                return self._groups(node, scope)
            case Among(cards, event):
                return self._of(event, scope & cards)
            case Sum(parts):
                return self._sum([self._of(part, scope) for part in parts])
            case Compare(left, sign, right):
                sides = self._of(left, scope), self._of(right, scope)
                return diagrams.combine(
                    *sides, lambda a, b: int(a == b if sign == "==" else a >= b)
                )
            case Not(event):
                return self._unless(self._of(event, scope), self._yes, 0, self._yes)
            case And(parts) | Or(parts):
                decisive = self._no if isinstance(node, And) else self._yes
                state = diagrams.decided(1 - decisive.value)
                for part in parts:
                    state = self._unless(self._of(part, scope), decisive, decisive.value, state)
                return state
            case First(parts):
                state = diagrams.decided(len(parts))
                for place in reversed(range(len(parts))):
                    state = self._unless(self._of(parts[place], scope), self._yes, place, state)
                return state
            case Times(factor, quantity):
                return diagrams.combine(self._of(quantity, scope), diagrams.decided(factor), mul)
            case Product():
                return self._product(node, scope)
            case Best():
                return self._of(written_out(node, len(self._game.deck)), scope)
            case Function(_, left, right):
                sides = self._of(left, scope), self._of(right, scope)
                return diagrams.combine(*sides, lambda *values: node.apply(values))
            case Odd(quantity):
                return diagrams.combine(self._of(quantity, scope), diagrams.decided(2), mod)
            case At() | Until() | Ordered():
                raise ValueError("One hand has no places.")
            case _:
                assert_never(node)

    def _unless(self, event: State, trigger: State, value: Hashable, otherwise: State) -> State:
        """`value` where the event comes out as `trigger`. Once it is known, one side is dropped."""
        settled = self._diagrams.decided(value)

        def shortcut(test: State, rest: State) -> State | None:
            if test is trigger or rest is settled:
                return settled
            return None if test.after else rest

        def choose(test: int, rest: Hashable) -> Hashable:
            return value if test == trigger.value else rest

        return self._diagrams.combine(event, otherwise, choose, shortcut)

    def _sum(self, parts: list[State]) -> State:
        return reduce(lambda a, b: self._diagrams.combine(a, b, add), parts, self._no)

    def _product(self, node: Product, scope: CardSet) -> State:
        diagrams, cap = self._diagrams, node.cap

        def times_a_power(base: int, so_far: int, exponent: int) -> int:
            return max(-cap, min(so_far * int(base**exponent), cap))

        state = diagrams.decided(1)
        for base, part in zip(node.bases, node.parts, strict=True):
            state = diagrams.combine(state, self._of(part, scope), partial(times_a_power, base))
        return state

    def _running_total(self, node: Node, scope: CardSet) -> State:
        """For a quantity to which each layer adds something of its own."""
        value = self._judge.of(node)
        start = value(())
        gains = [
            [value(tuple([c for c in hand if scope >> c & 1])) - start for hand in layer.hands]
            if layer.cards & scope
            else [0] * len(layer.hands)
            for layer in self._diagrams.layers
        ]

        def step(depth: int, total: int, rooms: list[int]) -> list[int]:
            return [total + gain for gain in gains[depth][: len(rooms)]]

        return self._diagrams.unfold(start, step, lambda total: total)

    def _groups(self, node: Groups, scope: CardSet) -> State:
        groups = self._game.deck.groups[node.by]
        layers = [layer.cards & scope for layer in self._diagrams.layers]
        if all(sum(bool(group & layer) for layer in layers) <= 1 for group in groups):
            return self._running_total(node, scope)
        return self._sum([self._of(node.event, scope & group) for group in groups])

    def _run(self, node: Run, scope: CardSet) -> State:
        """Remembers how many ranks each unfinished run has missed."""
        runs, lost = self._game.runs(node.length), node.gaps + 1
        counted, layers = scope & node.cards, self._diagrams.layers
        held = [[any(counted >> c & 1 for c in hand) for hand in layer.hands] for layer in layers]
        ranks = self._game.deck.groups["rank"]
        spans = [sum(ranks[rank] for rank in run) for run in runs]
        through = [
            [n for n, span in enumerate(spans) if span & layer.cards & scope] for layer in layers
        ]
        last = {n: depth for depth, some in enumerate(through) for n in some}
        ending = [[n for n in some if last[n] == depth] for depth, some in enumerate(through)]
        # A suit may lack some ranks altogether.
        lacking = [node.length - sum(n in some for some in through) for n in range(len(runs))]
        if runs and node.gaps >= node.length:
            return self._yes

        def after(depth: int, before: tuple[int, ...], holds: bool) -> tuple[int, ...] | State:
            missed = list(before)
            for n in () if holds else through[depth]:
                missed[n] = min(missed[n] + 1, lost)
            for n in ending[depth]:
                if missed[n] < lost:
                    return self._yes
            return tuple(missed)

        def step(
            depth: int, missed: tuple[int, ...], rooms: list[int]
        ) -> list[tuple[int, ...] | State]:
            either = after(depth, missed, False), after(depth, missed, True)
            return [either[holds] for holds in held[depth][: len(rooms)]]

        return self._diagrams.unfold(tuple(min(n, lost) for n in lacking), step, lambda missed: 0)
