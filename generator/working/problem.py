"""One count that is wanted, and what every rule may ask about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from generator.events.game.game import Game
from generator.events.parts import Parts
from generator.events.tree import Node, is_about_a_deal
from generator.language.english.describe import Namer
from generator.working.budget import Budget
from generator.working.recipe import Recipe


@dataclass(frozen=True)
class Problem:
    game: Game
    event: Node
    budget: Budget
    namer: Namer
    # The shortest recipe for a smaller problem. It raises Abandoned if there is none.
    solve: Callable[["Problem"], Recipe]
    depth: int = 0  # how many rules are waiting for it
    to_beat: float = inf  # the length of the shortest recipe so far

    @cached_property
    def deal(self) -> Parts | None:
        """None where the event is about one hand."""
        return Parts.of(self.game, [self.event]) if is_about_a_deal([self.event]) else None

    @property
    def outcomes(self) -> str:
        return "deals" if self.deal else "hands"

    def part(self, event: Node, to_beat: float = inf, deeper: int = 1) -> "Problem":
        return replace(self, event=event, depth=self.depth + deeper, to_beat=to_beat)

    def under(self, game: Game) -> "Problem":
        return replace(self, game=game, namer=self.namer.under(game))


Rule = Callable[[Problem], Recipe | None]
