"""The working as JSON. The keys here are public."""

from collections.abc import Sequence

from generator.document.writers.json import Json
from generator.printing import is_printable
from generator.working.notation import formula
from generator.working.recipe import Recipe, SignedSum, in_one_step, is_everything
from generator.working.solution import Solution, Working


def solution_json(solution: Solution | None) -> list[Json]:
    """An entry for the event, and one for any condition."""
    return list(map(_working_json, solution.counts)) if solution else []


def _working_json(working: Working) -> Json:
    recipe, taken_from = working.recipe, None
    whole = working.expression and working.expression.replace("*", " × ").replace("-", "−")
    cases: Sequence[Recipe] = ()
    if isinstance(recipe, SignedSum) and recipe.terms and working.every:
        first, *rest = recipe.terms
        if all(term.sign > 0 for term in rest):
            cases = _cases_in(recipe)
        elif all(term.sign < 0 for term in rest) and is_everything(first.part):
            taken_from = first.part.count
            cases = [case for term in rest for case in _cases_in(term.part)]
    listed = [
        {
            "words": in_one_step(case).saying,
            "formula": formula(case) if whole else None,
            "count": case.count,
        }
        for case in cases
    ]
    count = working.count if is_printable(working.weight or 0) else None
    if working.count and not listed:
        listed = [{"words": in_one_step(recipe).saying, "formula": whole, "count": count}]
    return {
        "count": count,
        "expression": working.expression,
        "chance_expression": working.chance_expression,
        "formula": whole,
        "taken_from": taken_from,
        "cases": listed,
    }


def _cases_in(recipe: Recipe) -> list[Recipe]:
    if isinstance(recipe, SignedSum) and all(t.sign > 0 and t.part.saying for t in recipe.terms):
        return [term.part for term in recipe.terms]
    return [recipe]
