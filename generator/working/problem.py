"""One count that is wanted, and what every rule may ask about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from generator.cards.nouns import Nouns
from generator.events.game.game import Game
from generator.events.parts import Parts
from generator.events.tree import Node, is_about_a_deal
from generator.language.english.describe import Namer
from generator.working.budget import Abandoned, Budget
from generator.working.notation import length
from generator.working.recipe import Recipe, value

_FIRST_TRY = 20_000  # steps for a rule, while there is no formula yet
_STEPS_A_NUMBER = 150  # and after that, for each number in the formula to beat


def outcomes_words(game: Game, is_a_deal: bool) -> str:
    """Return what the outcomes are called: "hands", "deals" or "committees"."""
    if is_a_deal:
        return "deals" if game.nouns.are_cards else "outcomes"
    return game.nouns.hands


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
        return outcomes_words(self.game, is_a_deal=self.deal is not None)

    @property
    def nouns(self) -> Nouns:
        return self.game.nouns

    def part(self, event: Node, to_beat: float = inf, deeper: int = 1) -> "Problem":
        return replace(self, event=event, depth=self.depth + deeper, to_beat=to_beat)

    def under(self, game: Game) -> "Problem":
        return replace(self, game=game, namer=self.namer.under(game))


Rule = Callable[[Problem], Recipe | None]


def attempt(rule: Rule, problem: Problem, most_steps: int = _FIRST_TRY) -> Recipe | None:
    """Return the rule's recipe if it is the shortest so far. It gets only some of the steps."""
    budget, limit = problem.budget, problem.budget.limit
    allowed = min(most_steps, _STEPS_A_NUMBER * problem.to_beat)
    budget.limit = int(min(limit, budget.spent + allowed))
    try:
        found = rule(problem)
    except Abandoned:
        return None
    finally:
        budget.limit = limit
    return found if found and (not value(found) or length(found) < problem.to_beat) else None
