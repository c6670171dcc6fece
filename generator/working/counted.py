"""The equally likely outcomes as a student counts them, with copies told apart."""

from typing import NamedTuple, Self

from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.question import Question, roots_of
from generator.events.tree import Places, places
from generator.working.recipe import Falling, Recipe, in_turn, one_of, product
from generator.working.rules.looks import has_a_wait


class Counted(NamedTuple):
    """Hands or deals, unless the order is asked for or the question can see it."""

    drawn: Places
    ordered: bool
    unit: str

    @classmethod
    def of(cls, question: Question, ordered: bool, is_sized: bool) -> Self:
        """Unless the hand `is_sized` by the asker, it ends at the last place that is looked at."""
        game, parts = question.game, question.parts
        drawn, views = places(1, game.hand), parts.views if parts else ()
        put_back = any(source.put_back for source in game.sources)
        splits_a_hand = any(0 != view & s.places != s.places for view in views for s in game.seats)
        ordered |= put_back or splits_a_hand
        ordered |= bool(parts and (parts.ordered or max(views) > drawn))
        if any(map(has_a_wait, roots_of(question))):
            drawn = places(1, game.depth)
        elif views and ordered:
            drawn = places(1, max(max(views).bit_length(), game.hand if is_sized else 0))
        unit = "deal" if game.several and game.nouns.are_cards else game.nouns.hand
        is_an_outcome = put_back or (game.several and not ordered and unit != "deal")
        return cls(drawn, ordered, "outcome" if is_an_outcome else "order" if ordered else unit)

    def every(self, game: Game) -> Recipe:
        filled = ((source, self.drawn & source.places) for source in game.sources)
        return product(*(self.filling(where, s.size, s, game) for s, where in filled))

    def filling(self, where: Places, things: int, source: Source, game: Game) -> Recipe:
        """Return the ways to fill some places of a source, with so many things to choose from."""
        size = where.bit_count()
        if source.put_back:
            return one_of(things, times=size)
        if self.ordered:
            return Falling(size, things)
        return product(*in_turn([(where & seat.places).bit_count() for seat in game.seats], things))
