"""The least and the most that a tree can come to, given the same for the nodes that see cards.

>>> from generator.events.tree import SIZE, at_least
>>> three_or_more = bounder(at_least(SIZE, 3), [SIZE])
>>> three_or_more([(0, 2)]), three_or_more([(2, 5)]), three_or_more([(4, 4)])
((0, 0), (0, 1), (1, 1))
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import assert_never

from generator.cards.deck import CardSet
from generator.events.game.game import Game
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
    nodes_in,
)

Bounds = tuple[int, int]  # the least and the most; plain, since millions are made
Bounder = Callable[[Sequence[Bounds]], Bounds]
# A node's bounds over the hands that hold some cards, and may hold any of some others.
Foresight = Callable[[CardSet, CardSet], Bounds]

FALSE, OPEN, TRUE = (0, 0), (0, 1), (1, 1)


def bounder(node: Node, leaves: Sequence[Node]) -> Bounder:
    """A function from the bounds of the leaves, in their order, to those of the node."""
    return _bounder(node, {leaf: itemgetter(number) for number, leaf in enumerate(leaves)})


def _bounder(node: Node, leaves: dict[Node, Bounder]) -> Bounder:
    if node in leaves:
        return leaves[node]
    match node:
        case Number(value):
            return lambda _: (value, value)
        case Compare(left, sign, right):
            compared = _at_least if sign == ">=" else _equal
            return compared(_bounder(left, leaves), _bounder(right, leaves))
        case Not(event):
            return _equal(_bounder(event, leaves), lambda _: FALSE)
        case Times(factor, quantity):
            return _scaled(factor, _bounder(quantity, leaves))
        case Product(_, parts):
            return _multiplied(node, [_bounder(part, leaves) for part in parts])
        case Odd(quantity):
            return _odd(_bounder(quantity, leaves))
        case Sum(parts):
            return _added([_bounder(part, leaves) for part in parts])
        case And(parts):
            return _settled_by(FALSE, TRUE, [_bounder(part, leaves) for part in parts])
        case Or(parts):
            return _settled_by(TRUE, FALSE, [_bounder(part, leaves) for part in parts])
        case First(parts):
            return _first([_bounder(part, leaves) for part in parts])
        case Points() | Run() | Groups() | Among() | At() | Until():
            raise ValueError(f"{node} looks at cards, so it must be a leaf.")
        case _:
            assert_never(node)


def _at_least(left: Bounder, right: Bounder) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        (least, most), (low, high) = left(leaves), right(leaves)
        return TRUE if least >= high else FALSE if most < low else OPEN

    return bounds


def _equal(left: Bounder, right: Bounder) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        (least, most), (low, high) = left(leaves), right(leaves)
        if most < low or least > high:
            return FALSE
        return TRUE if least == most == low == high else OPEN

    return bounds


def _scaled(factor: int, quantity: Bounder) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        least, most = quantity(leaves)
        return (factor * least, factor * most) if factor >= 0 else (factor * most, factor * least)

    return bounds


def _multiplied(product: Product, parts: list[Bounder]) -> Bounder:
    rises = all(base > 0 for base in product.bases)

    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        exponents = [part(leaves) for part in parts]
        least, most = [low for low, _ in exponents], [high for _, high in exponents]
        if rises or least == most:
            return product.of(least), product.of(most)
        return -product.cap, product.cap

    return bounds


def _odd(quantity: Bounder) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        least, most = quantity(leaves)
        return OPEN if least < most else TRUE if least % 2 else FALSE

    return bounds


def _added(parts: list[Bounder]) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        least = most = 0
        for part in parts:
            low, high = part(leaves)
            least, most = least + low, most + high
        return least, most

    return bounds


def _settled_by(decisive: Bounds, otherwise: Bounds, parts: list[Bounder]) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        found = otherwise
        for part in parts:
            if (one := part(leaves)) == decisive:
                return decisive
            if one == OPEN:
                found = OPEN
        return found

    return bounds


def _first(parts: list[Bounder]) -> Bounder:
    def bounds(leaves: Sequence[Bounds]) -> Bounds:
        least = len(parts)
        for place, part in enumerate(parts):
            surely, maybe = part(leaves)
            if maybe:
                least = min(least, place)
            if surely:
                return least, place
        return least, len(parts)

    return bounds


def extent(node: Node, game: Game) -> Foresight:
    kinds = Points, Run, Groups, Among, At, Until
    if isinstance(node, kinds):
        return _extent(node, game)
    leaves = [leaf for leaf in nodes_in([node], stop_at=kinds) if isinstance(leaf, kinds)]
    bounds, extents = bounder(node, leaves), [_extent(leaf, game) for leaf in leaves]
    return lambda held, others: bounds([one(held, others) for one in extents])


def _extent(leaf: Points | Run | Groups | Among | At | Until, game: Game) -> Foresight:
    match leaf:
        case Points():
            return partial(_points_between, leaf)
        case Run():
            return lambda held, others: OPEN
        case Groups(by, event):
            groups, needs_cards = game.deck.groups[by], extent(event, game)(0, 0) == FALSE
            return lambda held, others: (
                0,
                sum(bool(g & (held | others)) for g in groups) if needs_cards else len(groups),
            )
        case Among(cards, node):
            inner = extent(node, game)
            return lambda held, others: inner(held & cards, others & cards)
        case At(_, node):
            inner = extent(node, game)
            return lambda held, others: inner(0, held | others)
        case Until():
            return lambda held, others: (1, game.never)
        case _:
            assert_never(leaf)


def _points_between(points: Points, held: CardSet, others: CardSet) -> Bounds:
    least = most = 0
    for cards, worth in points.worths:
        sure, swing = worth * (cards & held).bit_count(), worth * (cards & others).bit_count()
        least, most = least + sure + min(swing, 0), most + sure + max(swing, 0)
    return least, most
