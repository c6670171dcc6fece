"""Proving from its form that more cards cannot undo an event.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import exactly
>>> game, suits = Game(STANDARD), groups_of("suit", 1)
>>> cannot_be_undone(exactly(suits, 4), game), cannot_be_undone(exactly(suits, 3), game)
(True, False)
>>> as_first_met(exactly(suits, 3), game) == at_least(suits, 3)
True
"""

from generator.cards.deck import CardSet
from generator.events.bounds import extent
from generator.events.game.game import Game
from generator.events.judge import judge
from generator.events.tree import (
    DOWN,
    SIZE,
    UP,
    Among,
    At,
    Best,
    Compare,
    Groups,
    Node,
    Not,
    Number,
    Or,
    Ordered,
    Points,
    Run,
    Sum,
    Times,
    Until,
    any_of,
    at_least,
    groups_of,
    split,
)


def cannot_be_undone(event: Node, game: Game) -> bool:
    return DOWN not in _drift(event, game, game.stock | game.known)


def as_first_met(event: Node, game: Game) -> Node:
    """An event that first holds on the same card. What climbs by ones cannot skip a value."""
    match event:
        case Or(parts):
            return any_of(as_first_met(part, game) for part in parts)
        case Compare(quantity, "==", Number(value)) if _climbs_by_ones(quantity, game):
            if judge(quantity, game, ()) < value:
                return as_first_met(at_least(quantity, value), game)
        case Not(Compare(Groups(by) as seen, _, size)) if (seen, size) == (groups_of(by, 1), SIZE):
            if sum(game.deck.groups[by]) == game.deck.cards:  # fewer kinds than cards is a repeat
                return at_least(groups_of(by, 2), 1)
        case Compare(Groups(by, inner), ">=", Number(1)):
            return at_least(Groups(by, as_first_met(inner, game)), 1)
    return event


def _climbs_by_ones(quantity: Node, game: Game) -> bool:
    if isinstance(quantity, Points):
        return max(_worths(quantity, game.deck.cards), default=0) <= 1
    return isinstance(quantity, Groups | Ordered)  # a card is in only one group


def _worths(points: Points, scope: CardSet) -> list[int]:
    classes = split(scope, (cards for cards, _ in points.worths))
    return [sum(worth for cards, worth in points.worths if cards & some) for some in classes]


def _drift(node: Node, game: Game, scope: CardSet) -> set[int]:
    """Return the ways in which one more card may move the node's value."""
    match node:
        case Number():
            return set()
        case Points():
            return {UP if worth > 0 else DOWN for worth in _worths(node, scope) if worth}
        case Run() | Ordered():
            return {UP}
        case Groups(by, event):
            groups = game.deck.groups[by]
            return {way for group in groups for way in _drift(event, game, scope & group)}
        case Among(cards, event):
            return _drift(event, game, scope & cards)
        case At() | Until() | Best():
            raise ValueError("One hand has no places.")
        case Compare(left, "==", right):
            # To equal the most that there can be is to reach it, and likewise for the least.
            least, most = extent(Sum((left, Times(-1, right))), game)(0, scope)
            if most <= 0 or least >= 0:
                higher, lower = (left, right) if most <= 0 else (right, left)
                return _drift(Compare(higher, ">=", lower), game, scope)
    return {
        way * turn
        for child, trend in zip(node.children, node.trend, strict=True)
        for way in _drift(child, game, scope)
        for turn in ([trend] if trend else [UP, DOWN])
    }
