"""Which cards make an event true: those that raise a quantity that has to be high.

An event that asks only for few of something, such as a void, rests on no card.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import at_least, groups_of
>>> a_pair, hand = at_least(groups_of("rank", 2), 1), [0, 13, 5, 20, 37]
>>> [STANDARD.labels[hand[n]] for n in sorted(supporting(a_pair, Game(STANDARD), hand))]
['2C', '2D']
"""

from collections.abc import Iterator, Sequence

from generator.cards.deck import members
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN
from generator.events.judge import Judge
from generator.events.order import rows_in
from generator.events.tree import (
    DOWN,
    UP,
    Among,
    And,
    At,
    Best,
    Compare,
    First,
    Groups,
    Node,
    Number,
    Or,
    Ordered,
    Points,
    Run,
    Until,
)

Seen = tuple[int, ...]  # the places that a node looks at: two dice may show the same face


def supporting(event: Node, game: Game, cards: Sequence[int]) -> set[int]:
    """Return their places in `cards`, which is a hand or, for a deal, the deck from the top."""
    return _Support(game, cards).pushing(event, tuple(range(len(cards))), UP)


class _Support:
    def __init__(self, game: Game, cards: Sequence[int]) -> None:
        self._game, self._judge, self._cards = game, Judge(game), cards
        self._found: dict[tuple[Node, Seen, int], set[int]] = {}

    def pushing(self, node: Node, seen: Seen, way: int) -> set[int]:
        """The places that push the node's value up, or down."""
        if (key := (node, seen, way)) not in self._found:
            self._found[key] = set(self._pushing(node, seen, way))
        return self._found[key]

    def _pushing(self, node: Node, seen: Seen, way: int) -> Iterator[int]:
        value = self._value(node, seen)
        if isinstance(node, Compare | And | Or | Run) and bool(value) != (way == UP):
            return
        match node:
            case Number():
                return
            case Points():
                yield from (place for place in seen if way * self._value(node, (place,)) > 0)
            case Run():
                yield from self._in_runs(node, seen) if value else ()
            case Ordered():
                rows = rows_in(node, [self._cards[place] for place in seen]) if way == UP else []
                yield from (seen[n] for row in rows for n in row)
            case Best(number, points):
                yield from sorted(seen, key=lambda place: self._value(points, (place,)))[-number:]
            case Compare():
                yield from self._compared(node, seen)
            case Groups(by, event):
                for group in self._game.deck.groups[by]:
                    yield from self.pushing(event, self._among(group, seen), way)
            case Among(chosen, event):
                yield from self.pushing(event, self._among(chosen, seen), way)
            case At(places, labelled):
                held = tuple(seen[place] for place in members(places) if place < len(seen))
                held = tuple(place for place in held if self._cards[place] != NOT_DRAWN)
                yield from self.pushing(labelled, held, way)
            # These two name an event that came true, and its cards fix them whether high or low.
            case First(parts):
                yield from self.pushing(parts[value], seen, UP) if value < len(parts) else ()
            case Until(event):
                yield from self.pushing(event, seen[:value], UP)
            case _:
                for part, trend in zip(node.children, node.trend, strict=True):
                    yield from self.pushing(part, seen, way * trend or UP)

    def _compared(self, node: Compare, seen: Seen) -> Iterator[int]:
        lead = self._value(node.left, seen) - self._value(node.right, seen)
        ways = [UP if lead >= 0 else DOWN]
        if node.sign == "==" and not lead:
            ways.append(DOWN)
        for way in ways:
            yield from self.pushing(node.left, seen, way) | self.pushing(node.right, seen, -way)

    def _in_runs(self, run: Run, seen: Seen) -> Iterator[int]:
        rank_of, held = self._game.deck.group_of["rank"], self._among(run.cards, seen)
        for ranks in self._game.runs(run.length):
            inside = {rank: n for n in held if (rank := rank_of[self._cards[n]]) in ranks}
            if len(inside) + run.gaps >= run.length:
                yield from inside.values()

    def _value(self, node: Node, seen: Seen) -> int:
        return self._judge.of(node)(tuple(self._cards[place] for place in seen))

    def _among(self, chosen: int, seen: Seen) -> Seen:
        return tuple(place for place in seen if chosen >> self._cards[place] & 1)
