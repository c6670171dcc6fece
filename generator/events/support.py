"""Which cards make an event true: those that raise a quantity that has to be high.

An event that asks only for few of something, such as a void, rests on no card.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import at_least, groups_of
>>> a_pair, hand = at_least(groups_of("rank", 2), 1), [0, 13, 5, 20, 37]
>>> [STANDARD.labels[card] for card in sorted(supporting(a_pair, Game(STANDARD), hand))]
['2C', '2D']
"""

from collections.abc import Iterator, Sequence
from typing import assert_never

from generator.cards.deck import members
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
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
)

_UP, _DOWN = 1, -1


def supporting(event: Node, game: Game, cards: Sequence[int]) -> set[int]:
    """`cards` is a hand or, for an event about a deal, the whole deck from the top."""
    return _Support(game).pushing(event, tuple(cards), _UP)


class _Support:
    def __init__(self, game: Game) -> None:
        self._game, self._judge = game, Judge(game)
        self._found: dict[tuple[Node, Cards, int], set[int]] = {}

    def pushing(self, node: Node, cards: Cards, way: int) -> set[int]:
        """The cards that push the node's value up, or down."""
        if (key := (node, cards, way)) not in self._found:
            self._found[key] = set(self._pushing(node, cards, way))
        return self._found[key]

    def _pushing(self, node: Node, cards: Cards, way: int) -> Iterator[int]:
        value = self._judge.of(node)(cards)
        if isinstance(node, Compare | And | Or | Run) and bool(value) != (way == _UP):
            return
        match node:
            case Number():
                return
            case Points():
                yield from (card for card in cards if way * self._judge.of(node)((card,)) > 0)
            case Run():
                yield from self._in_runs(node, cards) if value else ()
            case Compare():
                yield from self._compared(node, cards)
            case Sum(parts) | And(parts) | Or(parts):
                for part in parts:
                    yield from self.pushing(part, cards, way)
            case Not(event):
                yield from self.pushing(event, cards, -way)
            case Times(factor, quantity):
                yield from self.pushing(quantity, cards, way if factor > 0 else -way)
            case Product(_, parts):
                for part in parts:
                    yield from self.pushing(part, cards, _UP)
            case Odd(quantity):
                yield from self.pushing(quantity, cards, _UP)
            case Groups(by, event):
                for group in self._game.deck.groups[by]:
                    yield from self.pushing(event, _among(group, cards), way)
            case Among(chosen, event):
                yield from self.pushing(event, _among(chosen, cards), way)
            case At(places, labelled):
                held = tuple(cards[place] for place in members(places) if place < len(cards))
                yield from self.pushing(labelled, held, way)
            # These two name an event that came true, and its cards fix them whether high or low.
            case First(parts):
                yield from self.pushing(parts[value], cards, _UP) if value < len(parts) else ()
            case Until(event):
                yield from self.pushing(event, cards[:value], _UP)
            case _:
                assert_never(node)

    def _compared(self, node: Compare, cards: Cards) -> Iterator[int]:
        lead = self._judge.of(node.left)(cards) - self._judge.of(node.right)(cards)
        ways = [_UP if lead >= 0 else _DOWN]
        if node.sign == "==" and not lead:
            ways.append(_DOWN)
        for way in ways:
            yield from self.pushing(node.left, cards, way) | self.pushing(node.right, cards, -way)

    def _in_runs(self, run: Run, cards: Cards) -> Iterator[int]:
        rank_of, held = self._game.deck.group_of["rank"], _among(run.cards, cards)
        for ranks in self._game.runs(run.length):
            inside = {rank_of[card]: card for card in held if rank_of[card] in ranks}
            if len(inside) + run.gaps >= run.length:
                yield from inside.values()


def _among(chosen: int, cards: Cards) -> Cards:
    return tuple(card for card in cards if chosen >> card & 1)
