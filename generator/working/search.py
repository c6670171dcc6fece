"""The search for a formula. Each rule gives a recipe or nothing, and the shortest wins."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from generator.events.game.game import Game
from generator.events.tree import (
    NEVER,
    Among,
    And,
    Groups,
    Node,
    Not,
    Number,
    Or,
    Points,
    groupings_in,
    nodes_in,
    with_children,
)
from generator.language.english.describe import Namer
from generator.working.budget import Abandoned, Budget
from generator.working.notation import length
from generator.working.problem import Problem, Rule, attempt
from generator.working.recipe import Recipe, SignedSum, added, walk
from generator.working.rules.cases import by_cases
from generator.working.rules.families import families, one_demand_at_a_time
from generator.working.rules.flops import by_flop
from generator.working.rules.in_turn import by_labels_in_turn
from generator.working.rules.inclusion_exclusion import by_complement, by_overlaps
from generator.working.rules.one_card import by_one_card
from generator.working.rules.outs import by_missing, by_outs
from generator.working.rules.places import as_one_hand
from generator.working.rules.poker import by_poker_hands, is_poker, without_straights_and_flushes
from generator.working.rules.shapes import by_shapes
from generator.working.settling import Drawing, by_counts, settled

_STEPS_TO_START = 100
_CLEAR_MARGIN = 0.7
_SHORT_ENOUGH = 14
_DEEPEST = 2


class _Found(NamedTuple):
    rule: Rule
    recipe: Recipe


def new_problem(game: Game, event: Node) -> Problem:
    return Problem(game, event, Budget(), Namer(game), shortest)


def shortest(problem: Problem) -> Recipe:
    """Raises Abandoned if no rule finds a formula shorter than `to_beat`."""
    problem.budget.spend(_STEPS_TO_START)
    problem = replace(problem, event=_simplified(problem))
    if problem.event == NEVER:
        return added([])
    best: _Found | None = None
    for rules, margin in ((_rules(problem), 1.0), (_last_resorts(problem), _CLEAR_MARGIN)):
        for rule in rules:
            to_beat = margin * _to_beat(best, rule) if best else problem.to_beat
            if recipe := attempt(rule, replace(problem, to_beat=to_beat)):
                best = _Found(rule, recipe)
                if _is_final(best):
                    return recipe
        if best and (best.rule is by_shapes or length(best.recipe) <= _SHORT_ENOUGH):
            break
    if best is None:
        raise Abandoned
    return best.recipe


def _to_beat(best: _Found, rule: Rule) -> float:
    if best.rule is by_outs:  # players list their outs, even where other cards can spoil them
        return _CLEAR_MARGIN * length(best.recipe)
    plain = best.rule in (by_cases, by_shapes)  # between equals, a book has the one with an idea
    return length(best.recipe) + (plain and rule is not by_labels_in_turn)


def _is_final(found: _Found) -> bool:
    rule, recipe = found
    if rule is by_outs:
        signs = [term.sign for term in recipe.terms] if isinstance(recipe, SignedSum) else []
        return signs.count(-1) < 2
    one_case = rule in (by_cases, by_shapes, by_labels_in_turn) and _is_one_case(recipe)
    return one_case or rule in (as_one_hand, by_one_card, by_flop) or length(recipe) <= 2


def _is_one_case(recipe: Recipe) -> bool:
    return not any(isinstance(part, SignedSum) for part in walk(recipe))


def _rules(problem: Problem) -> Iterator[Rule]:
    """Of two formulas of one length, the earlier rule's is kept."""
    may_recur = problem.depth < _DEEPEST
    yield as_one_hand
    if not problem.depth:
        yield from (by_outs, by_missing)
    if problem.game.draws == 1 and not problem.deal:
        yield by_one_card
    if is_poker(problem):
        yield from (by_poker_hands, by_complement) if may_recur else (by_poker_hands,)
        return
    grouped = groupings_in(nodes_in([problem.event]))
    if "rank" in grouped:
        yield by_flop
    yield from (by_shapes if grouped else by_cases, by_labels_in_turn)
    if may_recur:
        overlaps = (partial(by_overlaps, family) for family in families(problem))
        yield from chain(overlaps, [by_complement]) if grouped else chain([by_complement], overlaps)


def _last_resorts(problem: Problem) -> Iterator[Rule]:
    """These are slow, and seldom beat a short formula."""
    if is_poker(problem):
        return
    if groupings_in(nodes_in([problem.event])):
        yield by_cases
    if not problem.depth:
        yield from (partial(by_overlaps, family) for family in one_demand_at_a_time(problem))


def _simplified(problem: Problem) -> Node:
    if problem.deal:
        return problem.event
    game = problem.game

    def counted(node: Node) -> Node:
        """The suits that have their ace are as many as the aces."""
        if isinstance(node, Groups) and not groupings_in(nodes_in([node.event])):
            flat = by_counts(node, game)
            return flat if isinstance(flat, Points) else node
        return node if isinstance(node, Groups | Among) else with_children(node, counted)

    def pruned(node: Node) -> Node:
        if isinstance(node, And | Or | Not):
            return with_children(node, pruned)
        decided = settled(by_counts(node, game), Drawing.of(game), problem.budget)
        return decided if isinstance(decided, Number) else node

    event = counted(pruned(problem.event) if game.known else problem.event)
    return without_straights_and_flushes(replace(problem, event=event))
