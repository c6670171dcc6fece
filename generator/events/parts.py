"""A deal: the places of a shuffled deck that a question looks at, cut into parts.

Places that no label tells apart are one part, so only which cards a part holds matters:

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import SIZE, places
>>> deal = Parts.of(Game(STANDARD), [At(places(1, 2), SIZE), At(places(1, 5), SIZE)])
>>> deal.sizes, deal.total == comb(52, 2) * comb(50, 3)
((2, 3), True)
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb

from generator.cards.deck import CardSet, members
from generator.events.game.game import Game
from generator.events.tree import (
    At,
    Node,
    Ordered,
    Places,
    Until,
    nodes_in,
    split,
    telling_sets,
    with_children,
)


@dataclass(frozen=True)
class Parts:
    game: Game
    views: tuple[Places, ...]  # what each label looks at
    ordered: bool  # an `until`, or a word of order, looks at every place in turn
    classes: tuple[CardSet, ...]  # of the stock: cards that the question cannot tell apart

    @classmethod
    def of(cls, game: Game, roots: Iterable[Node]) -> "Parts":
        nodes = list(nodes_in(roots))
        return cls(
            game,
            tuple(dict.fromkeys(node.places for node in nodes if isinstance(node, At))),
            any(isinstance(node, Until | Ordered) for node in nodes),
            tuple(split(game.stock, telling_sets(game.deck, nodes))),
        )

    @cached_property
    def parts(self) -> tuple[Places, ...]:
        """The open places that some label looks at, from the top of the deck down."""
        seen = 0
        for view in self.views:
            seen |= view
        parts = split(seen & self.game.open_places, self.views)
        return tuple(sorted(parts, key=lambda part: part & -part))

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(part.bit_count() for part in self.parts)

    @cached_property
    def total(self) -> int:
        """How many equally likely outcomes every exact method counts.

        They are the ways to fill the parts with cards or, where the order matters throughout,
        the ways to lay the classes along the deck.
        """
        sizes = [cards.bit_count() for cards in self.classes] if self.ordered else self.sizes
        ways, left = 1, self.game.stock.bit_count()
        for size in sizes:
            ways, left = ways * comb(left, size), left - size
        return ways

    def laid_out(self, held: Sequence[Sequence[int]], rest: Iterable[int] = ()) -> list[int]:
        """The deck from the top, given each part's cards. `rest` fills the other open places."""
        card_at = dict(self.game.known_at)
        for part, cards in zip(self.parts, held, strict=True):
            card_at.update(zip(members(part), cards, strict=True))
        used = set(card_at.values())
        others = (card for card in rest or members(self.game.stock) if card not in used)
        return [card_at[n] if n in card_at else next(others) for n in range(self.game.depth)]

    @property
    def one_hand(self) -> Game | None:
        """The same thing as a game of one hand, if every label looks at the same cards."""
        return None if self.ordered or len(self.views) != 1 else self.game.at(self.views[0])


def unlabelled(node: Node) -> Node:
    """The tree for `Parts.one_hand`."""
    return node.node if isinstance(node, At) else with_children(node, unlabelled)
