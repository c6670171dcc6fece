"""A count that is worked as a count, where it is of orders, sequences or whole deals."""

from collections.abc import Iterator
from dataclasses import replace

from generator.events.game.game import Game
from generator.events.parts import unlabelled
from generator.events.tree import Node
from generator.language.english.describe import Namer
from generator.printing import capital
from generator.working.budget import MOST_STEPS, Abandoned, Budget
from generator.working.counted import Counted
from generator.working.draws.independence import independent_groups
from generator.working.draws.rulebook import direct_rules
from generator.working.draws.tidying import tidied
from generator.working.hands.rulebook import HANDS
from generator.working.problem import Problem, Round, Rulebook, final
from generator.working.recipe import Product, Recipe, in_one_step, introduced
from generator.working.rules.cases import by_logic
from generator.working.rules.looks import groupings_of, has_a_wait, lone_part, lone_view
from generator.working.search import shortest
from generator.working.words.clauses import clause
from generator.working.words.holding import holding
from generator.working.words.phrases import places_words
from generator.working.words.ways import WAYS, arranged, counted_of, with_the_rest


def ways_for(game: Game, event: Node, counted: Counted) -> Recipe:
    """Return a recipe for the number of outcomes. Raises Abandoned if no formula is found."""
    if has_a_wait(event):
        raise Abandoned
    rulebook = _OF_DRAWS if any(source.put_back for source in game.sources) else _OF_DEALS
    recipe = shortest(Problem(game, event, rulebook, Budget(), Namer(game), counted=counted))
    is_bare = isinstance(recipe, Product) and not recipe.saying
    return introduced("Make each choice in turn, and multiply." if is_bare else "", recipe)


def _rounds(problem: Problem) -> Iterator[Round]:
    yield Round(map(final, (_by_logic, _by_independence, _as_one_hand)), MOST_STEPS)
    yield Round(direct_rules(problem, WAYS))


def _every(problem: Problem) -> Recipe:
    every = in_one_step(with_the_rest([], 0, problem))
    return introduced(f"Start with all the {problem.things}.", every)


def _by_logic(problem: Problem) -> Recipe | None:
    """Return all the outcomes or none, if the event looks at no draw."""
    found = by_logic(problem)
    return found and (with_the_rest([], 0, problem) if found.count else found)


def _by_independence(problem: Problem) -> Recipe | None:
    groups, counted = independent_groups(problem), counted_of(problem)
    if len(groups) < 2:
        return None

    def count(where: int) -> Recipe:
        part = problem.part(groups[where], deeper=0)
        recipe = shortest(replace(part, counted=counted._replace(drawn=counted.drawn & where)))
        is_labelled = not groupings_of(groups[where])
        heading = f"{capital(places_words(problem.game, where & counted.drawn, 'place'))}."
        return introduced("" if is_labelled else heading, recipe)

    return with_the_rest(list(map(count, groups)), sum(groups), problem)


def _as_one_hand(problem: Problem) -> Recipe | None:
    """Return the ways to choose what one label looks at, and then to put it in its places."""
    game, part = problem.game, lone_part(problem.event, problem.game)
    if game.weighted or not (part and groupings_of(problem.event)):
        return None
    if not (view := lone_view(problem.event, game)):
        return None
    hand = replace(problem.under(game.at(view)), event=unlabelled(problem.event))
    chosen = shortest(replace(hand, rulebook=HANDS, counted=None))
    heading = f"Choose {places_words(game, view)}, in no order."
    return with_the_rest([introduced(heading, chosen), *arranged(part, problem)], view, problem)


_OF_DRAWS = Rulebook("ways", _rounds, clause, tidied, _every, has_clauses=True)
_OF_DEALS = Rulebook("ways", _rounds, holding, tidied, _every)
