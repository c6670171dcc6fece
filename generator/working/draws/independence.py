"""Chances that multiply, because they are about different draws."""

from generator.events.tree import Node, Places, all_of
from generator.working.problem import Problem
from generator.working.recipe import Recipe
from generator.working.rules.looks import parts_in
from generator.working.rules.settling import demands_of
from generator.working.search import shortest
from generator.working.words.chance_cases import of_independent_parts


def by_independence(problem: Problem) -> Recipe | None:
    if len(groups := independent_groups(problem)) < 2:
        return None
    chances = [shortest(problem.part(event, deeper=0)) for event in groups.values()]
    return of_independent_parts(chances, problem)


def independent_groups(problem: Problem) -> dict[Places, Node]:
    """Return the demands in groups that share no draw and no urn, by the places that they touch."""
    groups: dict[Places, list[Node]] = {}
    for demand in demands_of(problem.event):
        touched, demands = 0, [demand]
        for where, source in parts_in(demand, problem.game):
            touched |= where if source.put_back else source.places
        for where in [where for where in groups if where & touched]:
            touched, demands = touched | where, groups.pop(where) + demands
        groups[touched] = demands
    return {where: all_of(groups[where]) for where in sorted(groups, key=lambda at: at & -at)}
