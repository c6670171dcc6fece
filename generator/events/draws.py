"""The draws that a question looks at, taken one after another from their sources.

>>> from generator.language.make_game import make_game
>>> from generator.events.tree import at_least, count, exactly
>>> dice, a_six = make_game(deck="3d6"), at_least(count(1 << 5), 1)
>>> draws = Draws.of(dice, [a_six])
>>> draws.length, draws.total, [dice.deck.weight_of(cards) for cards in draws.classes]
(3, 216, [5, 1])

A wait that is only compared with numbers is settled by so many draws. Any other is open:

>>> Draws.of(dice, [exactly(Until(a_six), 4)]).length, Draws.of(dice, [Until(a_six)]).length
(4, None)
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from math import factorial, perm, prod
from operator import or_
from typing import NamedTuple

from generator.cards.deck import MOST_DRAWS, CardSet, members
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.tree import (
    At,
    Compare,
    Function,
    Node,
    Number,
    Places,
    Until,
    groupings_in,
    is_about_a_deal,
    is_about_order,
    nodes_in,
    places,
    sets_in,
    split,
)


class Part(NamedTuple):
    """Places of one source that no label tells apart."""

    places: Places
    source: Source

    @property
    def size(self) -> int:
        return self.places.bit_count()


@dataclass(frozen=True)
class Draws:
    game: Game
    views: tuple[Places, ...]  # what each label looks at, or else the hand
    waits: tuple[Until, ...]
    length: int | None  # how many draws settle the question; None if a wait is open
    classes: tuple[CardSet, ...]  # kinds that the question cannot tell apart
    ordered: bool  # it has a word of order

    @classmethod
    def of(cls, game: Game, roots: Sequence[Node]) -> "Draws":
        nodes = list(nodes_in(roots))
        views = tuple(dict.fromkeys(node.places for node in nodes if isinstance(node, At)))
        waits = tuple(node for node in nodes if isinstance(node, Until))
        if not (views or waits):
            views = (places(1, game.hand),)
        wanted = max([_horizon(roots, game), *(view.bit_length() for view in views)])
        length = wanted if wanted <= MOST_DRAWS else None
        return cls(game, views, waits, length, _classes(game, nodes), is_about_order(roots))

    @cached_property
    def looked_at(self) -> Places:
        """The places that are drawn. An open wait goes on past them."""
        seen = reduce(or_, self.views, 0)
        return places(1, self.length or seen.bit_length()) if self.waits else seen

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        return _sources(self.game)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(part, source)
            for source in self.sources
            for part in split(self.looked_at & source.places, self.views)
        )

    @cached_property
    def orders(self) -> int:
        """How many sequences make one outcome: things that are not put back are chosen as sets."""
        if self.waits or self.ordered:
            return 1
        return prod(factorial(part.size) for part in self.parts if not part.source.put_back)

    @cached_property
    def total(self) -> int:
        """The weight of all the outcomes together, unless a wait is open."""
        sequences = 1
        for source in self.sources:
            draws = (self.looked_at & source.places).bit_count()
            sequences *= source.size**draws if source.put_back else perm(source.size, draws)
        return sequences // self.orders

    @cached_property
    def weights(self) -> dict[int, int]:
        """The first kind of each class, which stands for it, with the weight of the class."""
        weight_of = self.game.deck.weight_of
        return {(cards & -cards).bit_length() - 1: weight_of(cards) for cards in self.classes}

    def kinds_of(self, source: Source) -> list[int]:
        """Return the kinds that stand for this source's classes."""
        return [kind for kind in self.weights if source.cards >> kind & 1]


def labelled(roots: Sequence[Node], game: Game) -> tuple[Node, ...]:
    """Return the trees with a label for the hand, if they have no labels or waits."""
    if is_about_a_deal(roots):
        return tuple(roots)
    hand = places(1, game.hand)
    return tuple(root if isinstance(root, Number) else At(hand, root) for root in roots)


def _horizon(roots: Sequence[Node], game: Game) -> int:
    """Return after how many draws the waits can no longer change the outcome."""
    last = game.never - 1
    if any(isinstance(root, Until) for root in roots):
        return last
    needed = [0]
    for node in nodes_in(roots, stop_at=(At, Until)):
        match node:
            case Compare(Until(), ">=", Number(value)):
                needed.append(max(value - 1, 1))
            case Compare(Until(), _, Number(value)) | Compare(Number(value), _, Until()):
                needed.append(max(value, 1))
            case Function("min", Until(), Number(value)):
                needed.append(max(value - 1, 1))
            case _ if any(isinstance(child, Until) for child in node.children):
                return last
    return min(max(needed), last)


def _sources(game: Game) -> tuple[Source, ...]:
    return (*game.sources, *map(game.source_at, game.known_at))


def _classes(game: Game, nodes: list[Node]) -> tuple[CardSet, ...]:
    deck, classes = game.deck, Counter[tuple[int | None, ...]]()
    groupings = [deck.group_of[by] for by in sorted(groupings_in(nodes))]
    sources = [source.cards for source in _sources(game)]
    for number, alike in enumerate(split(sum(sources), [*sets_in(nodes), *sources])):
        for kind in members(alike):
            if deck.weight(kind):
                classes[number, *(group_of[kind] for group_of in groupings)] |= 1 << kind
    return tuple(sorted(classes.values(), key=lambda cards: cards & -cards))
