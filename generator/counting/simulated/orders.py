"""Whole shuffled decks, for questions with an `until`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import CardSet, members
from generator.counting.arrays.circuit import Plane
from generator.counting.arrays.deal_sorter import DealBlock, Look
from generator.counting.arrays.sorter import WORD, packed
from generator.counting.simulated.hands import uniform_below
from generator.counting.simulated.trials import Trials
from generator.events.game.game import Game
from generator.events.tree import (
    Among,
    And,
    Compare,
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
)

_UP, _DOWN = 1, -1


class Orders(DealBlock):
    """Random deals in which every card has a place. Places count from 0 here.

    The shuffle takes the cards that the circuits read first. It goes on to the others only in
    the deals that are asked for whole.
    """

    def __init__(self, game: Game, read: CardSet, real: Plane, random: np.random.Generator) -> None:
        super().__init__(game, real)
        known, wanted = game.known_at, members(game.stock & read)
        self._cards = [*known.values(), *wanted, *members(game.stock & ~read)]
        self._row_of = {card: row for row, card in enumerate(self._cards)}
        self._number, self._random = np.min_scalar_type(game.never), random
        places = np.array([*known, *members(game.open_places)], self._number)
        self._place = np.repeat(places[:, np.newaxis], len(real) * WORD, axis=1)
        self._settled = len(known) + len(wanted)
        shuffle_top(self._place[len(known) :], len(wanted), random)
        self._gathered: dict[tuple[int, ...], NDArray[np.unsignedinteger]] = {}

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
        place = self._place[:, trials]
        place[self._settled :] = self._random.permuted(place[self._settled :], axis=0)
        return list(map(tuple, np.array(self._cards)[place.argsort(axis=0)].T.tolist()))

    def _places_of(self, cards: list[int]) -> NDArray[np.unsignedinteger]:
        if (these := tuple(cards)) not in self._gathered:
            self._gathered = {these: self._place[[self._row_of[card] for card in cards]]}
        return self._gathered[these]


def shuffle_top(table: NDArray[np.unsignedinteger], rows: int, random: np.random.Generator) -> None:
    """The first steps of Fisher and Yates's shuffle, in each column by itself.

    Each of the top `rows` in turn is swapped with any row from its own down.
    """
    columns = table.shape[1]
    column = np.arange(columns)
    for row in range(rows):
        cells = table[row:].reshape(-1)
        other = uniform_below(len(table) - row, columns, random).astype(np.intp)
        other *= columns
        other += column
        cells[other], table[row] = table[row].copy(), cells[other]


def _trends(node: Node) -> set[int]:
    """The ways in which one more card might move the node's value."""
    inner = {trend for child in node.children for trend in _trends(child)}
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
        case _:
            return {_UP, _DOWN}
