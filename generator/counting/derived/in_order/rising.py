"""Proving from its form that more cards cannot undo an event.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import exactly, groups_of
>>> game, suits = Game(STANDARD), groups_of("suit", 1)
>>> cannot_be_undone(exactly(suits, 4), game), cannot_be_undone(exactly(suits, 3), game)
(True, False)
>>> as_first_met(exactly(suits, 3), game) == at_least(suits, 3)
True
"""

from functools import reduce
from operator import or_
from typing import assert_never

from generator.cards.deck import CardSet
from generator.counting.derived.bounds import extent
from generator.events.game.game import Game
from generator.events.judge import judge
from generator.events.tree import (
    Among,
    And,
    At,
    Compare,
    First,
    Groups,
    Node,
    Not,
    Number,
    Odd,
    Or,
    Points,
    Product,
    Run,
    Sum,
    Times,
    Until,
    any_of,
    at_least,
    split,
)

Drift = frozenset[int]  # the ways that one more card may move a value: 1 for up, -1 for down


def cannot_be_undone(event: Node, game: Game) -> bool:
    return -1 not in _drift(event, game, game.stock | game.known)


def as_first_met(event: Node, game: Game) -> Node:
    """An event that first holds on the same card. What climbs by ones cannot skip a value."""
    match event:
        case Or(parts):
            return any_of(as_first_met(part, game) for part in parts)
        case Compare(quantity, "==", Number(value)) if _climbs_by_ones(quantity, game):
            if judge(quantity, game, ()) < value:
                return as_first_met(at_least(quantity, value), game)
        case Compare(Groups(by, inner), ">=", Number(1)):
            return at_least(Groups(by, as_first_met(inner, game)), 1)
    return event


def _climbs_by_ones(quantity: Node, game: Game) -> bool:
    if isinstance(quantity, Points):
        return max(_worths(quantity, game.deck.cards), default=0) <= 1
    return isinstance(quantity, Groups)  # a card is in only one group


def _worths(points: Points, scope: CardSet) -> list[int]:
    classes = split(scope, (cards for cards, _ in points.worths))
    return [sum(worth for cards, worth in points.worths if cards & some) for some in classes]


def _drift(node: Node, game: Game, scope: CardSet) -> Drift:
    def of(part: Node, times: int = 1) -> Drift:
        return frozenset(way if times > 0 else -way for way in _drift(part, game, scope) if times)

    def together(drifts: list[Drift]) -> Drift:
        return reduce(or_, drifts, frozenset())

    match node:
        case Number():
            return frozenset()
        case Points():
            return frozenset(1 if worth > 0 else -1 for worth in _worths(node, scope) if worth)
        case Run():
            return frozenset([1])
        case Groups(by, event):
            return together([_drift(event, game, scope & group) for group in game.deck.groups[by]])
        case Among(cards, event):
            return _drift(event, game, scope & cards)
        case Sum(parts) | And(parts) | Or(parts):
            return together([of(part) for part in parts])
        case First(parts):
            return together([of(part, -1) for part in parts])
        case Not(event):
            return of(event, -1)
        case Times(factor, quantity):
            return of(quantity, factor)
        case Product(bases, parts) if all(base > 0 for base in bases):
            return together([of(part) for part in parts])
        case Product() | Odd():
            return frozenset([1, -1])
        case Compare(left, sign, right):
            drift = of(left) | of(right, -1)
            if sign == ">=":
                return drift
            # To equal the most that there can be is to reach it, and likewise for the least.
            least, most = extent(Sum((left, Times(-1, right))), game)(0, scope)
            against = frozenset(-way for way in drift)
            return drift if most <= 0 else against if least >= 0 else drift | against
        case At() | Until():
            raise ValueError("One hand has no places.")
        case _:
            assert_never(node)
