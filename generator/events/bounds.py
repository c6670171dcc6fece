"""The least and the most that a tree can come to, given the same for the nodes that see cards.

>>> from generator.events.tree import SIZE, at_least
>>> three_or_more = bounder(at_least(SIZE, 3), [SIZE])
>>> three_or_more([(0, 2)]), three_or_more([(2, 5)]), three_or_more([(4, 4)])
((0, 0), (0, 1), (1, 1))
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter

from generator.cards.deck import CardSet, members
from generator.events.game.game import Game
from generator.events.tree import (
    FALSE,
    OPEN,
    Among,
    At,
    Best,
    Bounds,
    Groups,
    Node,
    Number,
    Operation,
    Ordered,
    Places,
    Points,
    Run,
    Until,
)

Bounder = Callable[[Sequence[Bounds]], Bounds]
# A node's bounds over the hands that hold some cards, and may hold any of some others.
Foresight = Callable[[CardSet, CardSet], Bounds]


def bounder(node: Node, leaves: Sequence[Node]) -> Bounder:
    """Return a function from the bounds of the leaves, in their order, to those of the node."""
    if node in leaves:
        return itemgetter(leaves.index(node))
    if isinstance(node, Number):
        return lambda _: (node.value, node.value)
    assert isinstance(node, Operation), "What looks at cards must be a leaf."
    parts = [bounder(child, leaves) for child in node.children]
    return lambda spans: node.bounds([part(spans) for part in parts])


def extent(node: Node, game: Game) -> Foresight:
    parts = [extent(child, game) for child in node.children]
    match node:
        case Number(value):
            return lambda held, others: (value, value)
        case Points():
            return partial(_points_between, node, game)
        case Run():
            return lambda held, others: OPEN
        case Ordered():
            return lambda held, others: (0, game.supply(held | others))
        case Best():  # some of the cards may be left out
            return lambda held, others: parts[0](0, held | others)
        case Groups(by):
            groups, needs_cards = game.deck.groups[by], parts[0](0, 0) == FALSE
            return lambda held, others: (
                0,
                sum(bool(g & (held | others)) for g in groups) if needs_cards else len(groups),
            )
        case Among(cards):
            return lambda held, others: parts[0](held & cards, others & cards)
        case At():
            return lambda held, others: parts[0](0, held | others)
        case Until():
            return lambda held, others: (1, game.never)
    return lambda held, others: node.bounds([part(held, others) for part in parts])


def span_of(node: Node, game: Game, where: Places) -> Bounds:
    """Return bounds for a quantity of the draws at these places, or of those that it labels."""
    kinds = sum(source.cards for source in game.sources if source.places & where) | game.known
    match node:
        case At(places, seen):
            return span_of(seen, game, places)
        case Points() | Best():
            each = node.points if isinstance(node, Best) else node
            worths = [0, *(sum(n for s, n in each.worths if s >> k & 1) for k in members(kinds))]
            return where.bit_count() * min(worths), where.bit_count() * max(worths)
        case Operation():
            return node.bounds([span_of(part, game, where) for part in node.children])
    return extent(node, game)(0, kinds)


def _points_between(points: Points, game: Game, held: CardSet, others: CardSet) -> Bounds:
    least = most = 0
    for cards, worth in points.worths:
        sure, swing = worth * (cards & held).bit_count(), worth * game.supply(cards & others)
        least, most = least + sure + min(swing, 0), most + sure + max(swing, 0)
    return least, most
