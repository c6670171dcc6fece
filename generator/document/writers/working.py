"""The working as plain text, as JSON, and as HTML for a notebook."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from textwrap import fill

from generator.document.writers.json import Json
from generator.files import TEMPLATES, read_text
from generator.working.notation import formula, written
from generator.working.recipe import Recipe, SignedSum, in_one_step, is_everything
from generator.working.solution import Side, Solution, Step, Working

_WIDTH = 88
_GLUE = "\N{NO-BREAK SPACE}"
NO_WORKING = "No exact method ran, so there is no working."


def solution_text(solution: Solution | None) -> str:
    """All but the question, which goes before it."""
    if solution is None:
        return NO_WORKING
    opening = f"{solution.opening} {solution.notation}".strip()
    blocks = [[_wrapped(opening)], *map(_working_lines, solution.workings)]
    for step in solution.division:
        blocks.append([_wrapped(step.saying), _equation(step.equation, "  ")])
    blocks.append([_wrapped(solution.answer, "Answer: ")])
    return "\n\n".join(filter(None, map("\n".join, blocks)))


def _wrapped(text: str, margin: str = "") -> str:
    hanging = " " * len(margin)
    return fill(
        text,
        _WIDTH,
        initial_indent=margin,
        subsequent_indent=hanging,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _equation(sides: Sequence[Side], margin: str) -> str:
    """On one line if it fits, and otherwise a side to a line."""
    texts = [f"{side.joiner} {written(side.form)}".strip() for side in sides]
    if len(margin + " ".join(texts)) <= _WIDTH:
        return margin + " ".join(texts)
    margins = [margin, *(" " * len(margin) for _ in texts[1:])]
    glued = (re.sub(r"(?<=[×+−]) | (?=×)", _GLUE, text) for text in texts)  # break between terms
    return "\n".join(map(_wrapped, glued, margins)).replace(_GLUE, " ")


def _working_lines(working: Working) -> list[str]:
    heading = f"{working.subject}. " if working.subject else ""
    lines = [_wrapped(heading + working.recipe.saying), *_step_lines(working.steps, 0)]
    return [*filter(None, lines), _equation(working.equation, f"  {working.label}: ")]


def _step_lines(steps: Sequence[Step], depth: int) -> Iterator[str]:
    for place, step in enumerate(steps):
        lettered = depth == 1 and len(steps) <= len(ascii_lowercase)
        mark = f"{ascii_lowercase[place]}." if lettered else "-" if depth else f"{place + 1}."
        margin = f"{mark:>{4 + 3 * depth}} "
        yield _wrapped(step.saying, margin)
        yield from _step_lines(step.inner, depth + 1)
        if step.equation:
            indent = " " * len(margin)
            yield _equation(step.equation, indent + ("Subtotal: " if step.inner else "  "))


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
    if working.count and not listed:
        listed = [{"words": in_one_step(recipe).saying, "formula": whole, "count": working.count}]
    return {
        "count": working.count,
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


def solution_html(solution: Solution | None) -> str:
    """With its own styles, and its formulas as MathML."""
    from generator.document.writers.templating import render

    styles = read_text(TEMPLATES / "styles" / "working.css")
    return str(render("parts/notebook.html", solution=solution, styles=styles))
