"""Comparing waits. One that never ends is larger than any number, and equal to another such.

In the tree it is only `Game.never`, a number like any other, so each comparison is rewritten.
"""

from typing import Literal

from generator.cards.deck import CardSet, members
from generator.events.game.game import Game
from generator.events.game.seats import ENDLESS
from generator.events.judge import judge
from generator.events.rising import as_first_met, cannot_be_undone
from generator.events.tree import (
    NEVER,
    Among,
    Compare,
    Groups,
    InARow,
    Matches,
    Node,
    Number,
    Odd,
    Operation,
    Ordered,
    Points,
    Until,
    addends,
    all_of,
    any_of,
    at_least,
    negation,
    nodes_in,
)


def surely_ends(wait: Until, game: Game) -> bool:
    """Whether its event holds once a lone source has given all that it can, and so came by then."""
    event = as_first_met(wait.event, game)
    if game.own_sources or (game.never == ENDLESS and not cannot_be_undone(event, game)):
        return False
    chancy = Matches if game.never == ENDLESS else Ordered  # which one order has, and another lacks
    if any(isinstance(node, chancy) for node in nodes_in([event])):
        return False
    return bool(_in_the_end(event, game, game.stock | game.known))


def _in_the_end(node: Node, game: Game, scope: CardSet) -> int:
    match node:
        case Points(worths):
            return sum(worth * game.supply(cards & scope) for cards, worth in worths)
        case Ordered(sets):
            supplies = [game.supply(cards & scope) for cards in sets]
            return min(supplies) if isinstance(node, InARow) else max(supplies)
        case Groups(by, event):
            return sum(_in_the_end(event, game, scope & group) for group in game.deck.groups[by])
        case Among(cards, event):
            return _in_the_end(event, game, scope & cards)
        case Operation():
            return node.apply(_in_the_end(child, game, scope) for child in node.children)
    return judge(node, game, members(scope))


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
