"""The search for a formula. Each rule gives a recipe or nothing, and the shortest wins."""

from dataclasses import replace
from math import inf

from generator.events.tree import NEVER, Best, Function, Places, is_about_order, nodes_in
from generator.working.budget import Abandoned
from generator.working.notation import length
from generator.working.problem import Problem, Rule
from generator.working.recipe import Choose, Recipe, added, certain, in_turn, product, silent, value
from generator.working.rules.looks import parts_in, places_in
from generator.working.words.phrases import any_of_the

DEEPEST = 2  # at this depth, a problem gets no rule that would set smaller ones
_STEPS_TO_START = 100
_STEPS_A_NUMBER = 150  # that a rule gets, for each number in the formula to beat


def shortest(problem: Problem) -> Recipe:
    """Return the shortest recipe. Raises Abandoned if none is shorter than `to_beat`."""
    return problem.claimed(problem.event, _shortest(problem))


def _shortest(problem: Problem) -> Recipe:
    problem.budget.spend(_STEPS_TO_START)
    if any(isinstance(node, Best | Function) for node in nodes_in([problem.event])):
        raise Abandoned
    if problem.game.rolls and places_in(problem.event):
        from generator.working.draws.rolls import by_the_roll

        if found := by_the_roll(problem):
            return found
    if is_about_order([problem.event]):
        from generator.working.order.rules import by_order  # other questions start sooner without

        return by_order(problem)
    problem = replace(problem, event=problem.rulebook.simplified(problem))
    if problem.event == NEVER:
        return added([])
    best, to_beat = None, inf
    for rules, steps, limit, margin, enough in problem.rulebook.rounds(problem):
        for rule in rules:
            bound = margin * to_beat if best else min(limit, problem.to_beat)
            if recipe := _attempt(rule, replace(problem, to_beat=bound), steps):
                if rule.is_final(recipe) or length(recipe) <= 2:
                    return recipe
                best, to_beat = recipe, rule.to_beat(length(recipe))
        if best and length(best) <= enough:
            break
    if best is None:
        raise Abandoned
    return best


def every_outcome(problem: Problem) -> Recipe:
    """Return a step that starts with all the outcomes."""
    game, cards = problem.game, problem.game.stock.bit_count()
    if problem.rulebook.every:
        return problem.rulebook.every(problem)
    if problem.is_count:
        saying = f"Start with every {game.nouns.hand}: {any_of_the(game.draws, cards, game.nouns)}."
        return Choose(game.draws, cards, saying, "every hand")
    ways = in_turn([part.bit_count() for part in _dealt(problem)], cards)
    return certain(product(*ways), f"Start with all the {problem.things}, whose chance is 1.")


def shortest_within(whole: Problem, part: Problem) -> Recipe:
    """Return the part's shortest recipe, out of the outcomes of the whole.

    A part of a deal is worked out on the places that it looks at. So that its count is of whole
    deals, it is multiplied by the ways that the other cards can fall, as a chance of 1.
    """
    recipe, own, every = shortest(part), _dealt(part), _dealt(whole)
    if own == every:
        return recipe
    ways = []
    for coarse in (*own, whole.game.open_places & ~sum(own)):
        ways += in_turn([fine.bit_count() for fine in every if fine & coarse], coarse.bit_count())
    return product(silent(recipe), certain(product(*ways)), saying=recipe.saying)


def _dealt(problem: Problem) -> list[Places]:
    """Return the parts of a deal that the event looks at. Other outcomes have none."""
    is_a_deal = problem.rulebook.sort == "deals" and places_in(problem.event)
    return [part.places for part in parts_in(problem.event, problem.game)] if is_a_deal else []


def _attempt(rule: Rule, problem: Problem, steps: int) -> Recipe | None:
    """Return the rule's recipe if it is the shortest so far. It gets only some of the steps."""
    budget, limit = problem.budget, problem.budget.limit
    allowed = min(steps, _STEPS_A_NUMBER * problem.to_beat)
    budget.limit = int(min(limit, budget.spent + allowed))
    try:
        found = rule.find(problem)
    except Abandoned:
        return None
    finally:
        budget.limit = limit
    return found if found and (not value(found) or length(found) < problem.to_beat) else None
