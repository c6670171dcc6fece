"""Whole shuffled decks, for questions with an `until`."""

from collections.abc import Sequence
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import members
from generator.counting.arrays.circuit import Plane
from generator.counting.arrays.deal_sorter import Deals, Look
from generator.counting.arrays.sorter import WORD, packed
from generator.counting.arrays.trials import Trials, uniform_below
from generator.events.game import Game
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
    Or,
    Places,
    Points,
    Run,
    Sum,
    Times,
    Until,
    children,
)

_UP, _DOWN = 1, -1


class Orders(Deals):
    """Random deals in which every card has a place. Places count from 0 here."""

    def __init__(self, game: Game, real: Plane, random: np.random.Generator) -> None:
        super().__init__(game, real)
        self._cards = members(game.stock) + list(game.known_at.values())
        self._row_of = {card: row for row, card in enumerate(self._cards)}
        self._number = np.min_scalar_type(game.never)
        self._place = np.empty((game.depth, len(real) * WORD), self._number)
        stock = game.stock.bit_count()
        self._place[stock:] = np.array(list(game.known_at))[:, np.newaxis]
        shuffle_into(self._place[:stock], members(game.open_places), random)

    def drawn(self, where: Places, cards: list[int]) -> Sequence[Plane]:
        place = self._places_of(cards)
        planes = np.zeros((len(cards), len(self.real)), np.uint64)
        # A card is inside if it lies before an odd number of the edges of the places.
        for edge in members(where ^ where << 1):
            if edge:
                planes ^= packed(place < edge)
        return list(planes)

    def wait(self, event: Look) -> Sequence[Plane]:
        """Where more cards cannot undo the event, each deal's wait is found by halving."""
        if _DOWN in _trends(event.nodes[0]):
            return super().wait(event)
        place, digits = self._places_of(event.cards), range(self.game.never.bit_length())
        too_few = np.zeros(place.shape[1], self._number)
        for digit in reversed(digits):
            come = event.holds(list(packed(place < (too_few | 1 << digit))))
            waiting = np.unpackbits((self.real & ~come).view(np.uint8), bitorder="little")
            too_few |= waiting * self._number.type(1 << digit)
        enough = np.minimum(too_few, self.game.depth) + 1
        return [packed((enough & 1 << digit) > 0) for digit in digits]

    def from_the_top(self, trials: Trials) -> list[tuple[int, ...]]:
        decks = np.array(self._cards)[self._place[:, trials].argsort(axis=0)]
        return list(map(tuple, decks.T.tolist()))

    def _places_of(self, cards: list[int]) -> NDArray[np.unsignedinteger]:
        return self._place[[self._row_of[card] for card in cards]]


def shuffle_into(
    table: NDArray[np.unsignedinteger], values: Sequence[int], random: np.random.Generator
) -> None:
    """Fills each column with the values in a uniform order, by Fisher and Yates's method.

    Each value in turn takes any row up to its own, and what was there moves to the new row.
    """
    columns, cells = table.shape[1], table.reshape(-1)
    column = np.arange(columns)
    for row, value in enumerate(values):
        taken = uniform_below(row + 1, columns, random).astype(np.intp)
        taken *= columns
        taken += column
        table[row] = cells[taken]
        cells[taken] = value


def _trends(node: Node) -> set[int]:
    """The ways in which one more card might move the node's value."""
    inner = {trend for child in children(node) for trend in _trends(child)}
    match node:
        case Points(worths):
            return {_UP if worth > 0 else _DOWN for _, worth in worths}
        case Run():
            return {_UP}
        case Number() | Groups() | Among() | Sum() | And() | Or():
            return inner
        case Times(factor):
            return inner if factor > 0 else {-trend for trend in inner}
        case Not():
            return {-trend for trend in inner}
        case Compare(left, ">=", right):
            return _trends(left) | {-trend for trend in _trends(right)}
        case Compare() | First() | At() | Until():
            return {_UP, _DOWN}
        case _:
            assert_never(node)
