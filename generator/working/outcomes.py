"""The outcomes that a figure counts or weighs, and the working for an event among them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.counting.space import SampleSpace
from generator.events.draws import Draws, labelled
from generator.events.game.game import Game
from generator.events.tree import And, Node, is_about_a_deal, is_about_order
from generator.language.english.describe import Namer
from generator.working.book import recipe_for
from generator.working.budget import Abandoned, Budget
from generator.working.diagrams import diagrams
from generator.working.hands.rulebook import HANDS, out_of_hands
from generator.working.pictures import Marking, Picture
from generator.working.problem import Problem, Rulebook
from generator.working.recipe import Recipe, added, introduced, silent, value
from generator.working.rules.looks import has_a_wait, places_in
from generator.working.rules.no_formula import no_formula, without_a_formula
from generator.working.search import every_outcome, shortest_within
from generator.working.solution import Working
from generator.working.words.holding import holding

if TYPE_CHECKING:
    from generator.working.draws.grid import Grid


def chance_of(game: Game, event: Node, is_a_repeat: bool = False) -> Recipe | None:
    """Return a recipe whose value is the event's chance, or None if no formula is found."""
    with suppress(Abandoned):
        return Outcomes.of(game, [event]).chance(event, is_a_repeat)
    return None


def are_apart(game: Game, event: Node, given: Node) -> bool:
    """Return whether they are about different draws, which take nothing from one another."""
    ours, theirs = places_in(event), places_in(given)
    if game.stages:  # an earlier draw may choose a later one's deck
        return False
    if not (ours and theirs) or ours & theirs or has_a_wait(And((event, given))):
        return False
    return all(s.put_back or not (s.places & ours and s.places & theirs) for s in game.sources)


class Wanted(NamedTuple):
    meets: str  # "A and B"; empty for the only count of a question
    event: Node
    found: int  # by the methods. It checks the working, and stands in where there is none
    is_condition: bool = False

    @property
    def subject(self) -> str:
        return f"The event {self.meets}" if self.meets else ""


@dataclass(frozen=True)
class Outcomes:
    """The hands, the deals or the weighted draws that a question looks at."""

    game: Game
    roots: Sequence[Node]
    rulebook: Rulebook
    grid: "Grid | None" = None

    @classmethod
    def of(cls, game: Game, roots: Sequence[Node]) -> "Outcomes":
        # One hand starts sooner without the rules that it cannot use.
        if game.stages:
            from generator.working.draws.rulebook import DRAWS
            from generator.working.stages import StagedOutcomes

            return StagedOutcomes(game, roots, DRAWS)
        if is_about_order(roots) and not game.weighted:
            game = replace(game, deck=replace(game.deck, weights=(1,) * len(game.deck)))
        if game.weighted:
            from generator.working.draws.grid import Grid
            from generator.working.draws.rulebook import DRAWS

            if is_about_a_deal(roots) and game.hand == 1:  # so the first is not "the roll"
                game = replace(game, hand=game.depth)
            grid = None if game.keep else Grid.of(game, labelled(roots, game))
            return cls(game, roots, DRAWS, grid)
        if is_about_a_deal(roots):
            from generator.working.hands.deals import DEALS

            return cls(game, roots, DEALS)
        return cls(game, roots, HANDS)

    @property
    def are_weighed(self) -> bool:
        return self.rulebook.sort == "draws"

    @property
    def are_hands(self) -> bool:
        return self.rulebook is HANDS

    def problem(self, event: Node) -> Problem:
        return Problem(self.game, event, self.rulebook, Budget(), Namer(self.game))

    @cached_property
    def every(self) -> Recipe:
        return silent(every_outcome(self._whole))

    @cached_property
    def _whole(self) -> Problem:
        return self.problem(And(tuple(self.roots)))

    def pictures(self, marking: Marking) -> list[Picture]:
        if self.grid:
            event, given = labelled([marking.event, marking.given], self.game)
            return [self.grid.table(Marking(event, given, marking.letters))]
        return diagrams(self.game, marking)

    def working(self, wanted: Wanted, space: SampleSpace) -> Working:
        """Return its count or its chance. An open wait has no total, so it gets no weight."""
        problem, subject = self.problem(wanted.event), wanted.subject
        are_counted = not self.are_weighed
        has_total = are_counted or Draws.of(self.game, self.roots).length
        try:
            recipe = self._introduced(wanted, problem)
            if any(map(has_a_wait, self.roots)):  # its recipe is not out of all the orders
                are_counted = False
        except Abandoned:
            recipe = no_formula(wanted.found)
            if has_total and wanted.found and not self.game.stages:
                recipe = without_a_formula(problem, space, wanted.found)
        if not value(recipe):
            recipe = added([], f"There are no such {problem.things}.")
        if are_counted:
            return Working(subject, recipe, self.every)
        return Working(subject, recipe, weight=space.total if has_total else None)

    def once_given(self, marking: Marking) -> Recipe | None:
        """Return the event's chance among what the condition leaves, where that is one case."""
        if self.rulebook.sort != "deals":
            return None
        from generator.working.hands.deals import by_what_is_left

        with suppress(Abandoned):
            return by_what_is_left(self.problem(marking.event), marking.given, marking.letters[1])
        return None

    def chance(self, event: Node, is_a_repeat: bool = False) -> Recipe:
        """Return a recipe for the event's chance. Raises Abandoned if no formula is found."""
        problem = replace(self.problem(event), is_a_repeat=is_a_repeat)
        recipe = self._recipe(problem)
        return out_of_hands(recipe, problem) if self.are_hands else recipe

    def _introduced(self, wanted: Wanted, problem: Problem) -> Recipe:
        """Return the recipe, after words for what it needs where they would help."""
        game, event = self.game, wanted.event
        if self.grid:
            marked = "brackets of either kind" if wanted.is_condition else "square brackets"
            recipe = problem.claimed(event, self.grid.chance(labelled([event], game)[0], marked))
        else:
            recipe = self._recipe(problem)
        if wanted.meets and (game.draws > 1 if self.are_hands else not self.are_weighed):
            start = f"These are the {problem.things} with"
        elif game.known and not is_about_a_deal(self.roots) and problem.quota(event):
            start = f"The {game.nouns.hand} needs"
        else:
            return recipe
        words = holding(event, problem)
        return introduced(f"{start} {words}.", recipe) if words else recipe

    def _recipe(self, problem: Problem) -> Recipe:
        if has_a_wait(problem.event):
            from generator.working.rules.waits import chance_of_waiting

            return problem.claimed(problem.event, chance_of_waiting(problem))
        if self.are_hands and (worked := recipe_for(self.game, problem.event)):
            return worked.recipe
        return shortest_within(self._whole, problem)
