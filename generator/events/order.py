"""Order: the words for it in the tree's primitives, and the plain reading of those.

>>> from generator.events.tree import Streak
>>> heads, tails, tosses = 0b01, 0b10, (0, 1, 0, 1, 0, 0)
>>> rows_in(InARow((heads, tails, heads)), tosses), rows_in(Streak((heads,), True), tosses)
([[0, 1, 2], [2, 3, 4]], [[4], [5], [0]])
"""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from generator.cards.deck import CardSet, members
from generator.events.game.game import Game
from generator.events.tree import (
    Among,
    At,
    InARow,
    Matches,
    Node,
    Number,
    Operation,
    Ordered,
    Places,
    Sum,
    Until,
    count,
    is_about_order,
    with_children,
)


def rows_in(node: Ordered, cards: Sequence[int]) -> list[list[int]]:
    """Return the places of each thing that the node counts."""
    size, sets = len(cards), node.sets

    def holds(chosen: CardSet, place: int) -> bool:
        return (node.circle or place < size) and bool(chosen >> cards[place % size] & 1)

    if isinstance(node, Matches):
        return [[place] for place, home in enumerate(sets[:size]) if holds(home, place)]
    if isinstance(node, InARow):
        return [
            [(start + n) % size for n in range(len(sets))]
            for start in range(size if len(sets) <= size else 0)
            if all(holds(chosen, start + n) for n, chosen in enumerate(sets))
        ]
    rows = (
        list(takewhile(partial(holds, chosen), range(start, start + size)))
        for chosen in sets
        for start in range(size)
        if holds(chosen, start) and not (start and holds(chosen, start - 1))
    )
    return [[place % size] for place in max(rows, key=len, default=[])]


def in_a_row(sets: Sequence[CardSet], circle: bool) -> Node:
    if not all(sets):
        return Number(0)
    return InARow(tuple(sets), circle) if sets[1:] else count(sets[0])


def neighbours(one: CardSet, other: CardSet, circle: bool) -> Node:
    """A pair that fits either way round is counted by the first of these alone."""
    pairs = [(one, other), (other & ~one, one), (one & other, one & ~other)]
    rows = tuple(InARow(pair, circle) for pair in pairs if all(pair))
    return Sum(rows) if rows[1:] else rows[0] if rows else Number(0)


def matches(game: Game, where: Places) -> Node:
    """Each place is home to what its deck lists there, and to any copy of that."""
    homes: dict[int, CardSet] = {}
    for source in game.sources:
        cards = members(source.cards)
        copies: dict[str, CardSet] = dict.fromkeys(game.deck.labels, 0)
        for card in cards:
            copies[game.deck.labels[card]] |= 1 << card
        for place, card in zip(members(source.places), cards, strict=False):
            homes[place] = copies[game.deck.labels[card]]
    sets = [homes.get(place, 0) for place in members(where & (2 << max(homes)) - 1)]
    return Matches(tuple(sets)) if any(sets) else Number(0)


def within(group: CardSet, node: Node) -> Node:
    """Return the node for the cards of one group. The others still stand between them."""
    if isinstance(node, Ordered):
        return type(node)(tuple(cards & group for cards in node.sets), node.circle)
    if isinstance(node, Operation | Number | At | Until) or is_about_order([node]):
        return with_children(node, lambda part: within(group, part))
    return Among(group, node)
