"""Two numbered draws: a grid of every pair, in which the cells that will do are counted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.cards.deck import members
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.tree import ALWAYS, And, At, Node, Product, nodes_in
from generator.printing import capital
from generator.working.draws.tidying import is_arithmetic
from generator.working.pictures import Cell, Marking, Table
from generator.working.recipe import Chance, Recipe, added, one_of, product
from generator.working.rules.looks import has_a_wait, labels_in, places_in
from generator.working.words.phrases import draws_words

_MOST_SIDES = 12


class Grid(NamedTuple):
    game: Game
    places: tuple[int, int]  # counted from 0
    shown: tuple[str, Node] | None  # the sum or the product, where the question has just that

    @classmethod
    def of(cls, game: Game, roots: Sequence[Node]) -> "Grid | None":
        """Return None unless two draws are like fair dice, and have arithmetic or a condition."""
        events = And(tuple(roots))
        if not (grid := cls._bare(game, events)):
            return None
        sums = {
            At(label.places, node)
            for label in labels_in(events)
            for node in nodes_in([label], stop_at=(Product,))
            if is_arithmetic(node)
        }
        if not sums:
            is_conditional = sum(root != ALWAYS for root in roots) > 1
            return grid if is_conditional and grid.has_numbers else None
        only = sums.pop()
        name = "product" if isinstance(only.node, Product) else "total"
        return (
            grid
            if sums or only.places != places_in(events)
            else grid._replace(shown=(f"their {name}", only))
        )

    @classmethod
    def of_a_quantity(cls, game: Game, quantity: Node) -> "Grid | None":
        grid = cls._bare(game, quantity)
        return (
            grid._replace(shown=("the value of X", quantity)) if grid and grid.has_numbers else None
        )

    @classmethod
    def _bare(cls, game: Game, events: Node) -> "Grid | None":
        where = places_in(events)
        if where.bit_count() != 2 or has_a_wait(events):
            return None
        first, second = members(where)
        sources = [game.source_at(place) for place in (first, second)]
        for source in sources:
            deck = source.deck
            if set(deck.weights) != {1} or len(deck) > _MOST_SIDES or deck.sort == "shares":
                return None
        if sources[0] == sources[1] and not sources[0].put_back:
            return None
        return cls(game, (first, second), None)

    @property
    def has_numbers(self) -> bool:
        return all(self.game.source_at(place).deck.sort == "dice" for place in self.places)

    def _rows(self) -> Iterator[list[tuple[int, ...]]]:
        """Yield each row's outcomes, with a kind at every place that a label can look at."""
        first, second = self.places
        for one in members(self.game.source_at(first).cards):
            others = members(self.game.source_at(second).cards)
            yield [(one,) * second + (other,) for other in others]

    def chance(self, event: Node, marked: str) -> Recipe:
        holds, rows = Judge(self.game).of(event), list(self._rows())
        cells = sum(holds(outcome) for row in rows for outcome in row)
        every = product(one_of(len(rows)), one_of(len(rows[0])))
        saying = (
            f"The {len(rows)} × {len(rows[0])} = {every.count} cells of the grid are equally "
            f"likely. Count those in {marked}: there {'are' if cells > 1 else 'is'} {cells}."
        )
        return Chance(one_of(cells), one_of(every.count), saying) if cells else added([])

    def table(self, marking: Marking) -> Table:
        judge, faces, rows = Judge(self.game), self.game.deck.faces, list(self._rows())
        marks = marking.marks(self.game)

        def cell(outcome: tuple[int, ...]) -> Cell:
            mark = marks(outcome)
            if self.shown:
                return Cell(str(judge.of(_uncapped(self.shown[1]))(outcome)), mark)
            return Cell(f"{faces[outcome[0]].name},{faces[outcome[-1]].name}", mark)

        down, across = (draws_words(self.game, 1 << place) for place in self.places)
        caption = f"{capital(down)} gives the row, and {across} the column."
        caption += f" Each cell has {self.shown[0]}." if self.shown else ""
        return Table(
            f"{caption} {marking.key('cells')}".strip(),
            ("", *(faces[outcome[-1]].name for outcome in rows[0])),
            tuple((Cell(faces[row[0][0]].name), *map(cell, row)) for row in rows),
        )


def _uncapped(node: Node) -> Node:
    """Return the quantity in full: a product that is only compared stops just past the number."""
    if isinstance(node, At) and isinstance(node.node, Product):
        return At(node.places, Product(node.node.bases, node.node.parts, cap=10**18))
    return node
