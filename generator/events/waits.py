"""Comparing waits. One that never ends is larger than any number, and equal to another such.

In the tree it is only `Game.never`, a number like any other, so each comparison is rewritten.
"""

from collections.abc import Iterator
from math import inf, isnan, nan
from typing import Literal

from generator.cards.deck import CardSet, members
from generator.events.game.game import Game
from generator.events.judge import judge
from generator.events.tree import (
    NEVER,
    SIZE,
    Among,
    And,
    Compare,
    Groups,
    Node,
    Number,
    Odd,
    Or,
    Points,
    Run,
    Sum,
    Times,
    Until,
    all_of,
    any_of,
    at_least,
    negation,
)


def surely_ends(wait: Until, game: Game) -> bool:
    """The whole deck satisfies its event, or it waits for a count that rises one at a time."""
    event = wait.event
    match event:
        case Compare(Points(((_, 1),)) as rising, "==", Number(value)) if value > 0:
            event = at_least(rising, value)
        case Compare(Groups(_, Compare(size, ">=", Number(least))) as rising, "==", Number(value)):
            event = at_least(rising, value) if size == SIZE and min(least, value) > 0 else event
    if game.weighted:
        return game.never > game.hand + 1 and _in_the_end(event, game, game.deck.cards) == 1
    return bool(judge(event, game, [n for n in range(len(game.deck)) if not game.dead >> n & 1]))


def _in_the_end(node: Node, game: Game, scope: CardSet) -> float:
    """Return its value once a lone source has given all that it can, or nan if it might fall."""

    def of(part: Node, cards: CardSet = scope) -> float:
        return _in_the_end(part, game, scope & cards)

    match node:
        case Points(worths) if all(worth > 0 for _, worth in worths):
            most = sum(worth * game.deck.weight_of(cards & scope) for cards, worth in worths)
            return inf if most and game.sources[0].put_back else most
        case Run():
            return judge(node, game, [kind for kind in members(scope) if game.deck.weights[kind]])
        case Groups(by, event):
            return sum(of(event, group) for group in game.deck.groups[by])
        case Among(cards, event):
            return of(event, cards)
        case And(parts) | Or(parts):
            return of(at_least(Sum(parts), len(parts) if isinstance(node, And) else 1))
        case Sum(parts):
            return sum(map(of, parts))
        case Compare(quantity, ">=", Number(bound)):
            return nan if isnan(value := of(quantity)) else value >= bound
    return nan


def addends(quantity: Node, factor: int = 1) -> Iterator[tuple[int, Node]]:
    """What the quantity is a sum of, each with its factor."""
    if isinstance(quantity, Sum):
        for part in quantity.parts:
            yield from addends(part, factor)
    elif isinstance(quantity, Times):
        yield from addends(quantity.quantity, factor * quantity.factor)
    else:
        yield factor, quantity


def of_parity(quantity: Node, odd: bool, endless: set[Until], never: int) -> Node:
    """Return the event that the quantity is odd, or even. A wait that never ends is neither."""
    ends = negation(_never_ends(quantity, endless, never))
    return all_of([ends, Odd(quantity) if odd else negation(Odd(quantity))])


def _never_ends(quantity: Node, endless: set[Until], never: int) -> Node:
    return any_of(at_least(part, never) for _, part in addends(quantity) if part in endless)


def compared(
    left: Node, sign: Literal[">=", "=="], right: Node, endless: set[Until], never: int
) -> Node:
    """`endless` are the waits that may never end. None of them is taken away."""
    if left in endless and isinstance(right, Number) and right.value >= never:
        return at_least(left, never) if sign == ">=" else NEVER
    plain = Compare(left, sign, right)
    if isinstance(left, Until) and (
        isinstance(right, Until) or (isinstance(right, Number) and right.value < never)
    ):
        return plain
    left_never, right_never = (_never_ends(side, endless, never) for side in (left, right))
    if sign == ">=":
        return any_of([left_never, all_of([negation(right_never), plain])])
    finite = all_of([negation(left_never), negation(right_never), plain])
    return any_of([all_of([left_never, right_never]), finite])
