"""The row of draws that a question about order looks at."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.events.bounds import bounder
from generator.events.game.seats import Source
from generator.events.tree import Node
from generator.working.problem import Problem
from generator.working.recipe import Falling, Recipe, one_of


class Row(NamedTuple):
    problem: Problem
    event: Node  # with no label
    source: Source
    size: int

    @property
    def every(self) -> Recipe:
        things = self.source.size
        return (
            one_of(things, times=self.size) if self.source.put_back else Falling(self.size, things)
        )

    def weight(self, cards: CardSet) -> int:
        return self.problem.game.deck.weight_of(cards & self.source.cards)

    def truth(self, leaves: Sequence[Node]) -> Callable[..., int]:
        """Return the event as a function of the values of these, which are all that it looks at."""
        holds = bounder(self.event, leaves)
        return lambda *values: holds([(value, value) for value in values])[0]
