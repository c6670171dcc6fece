"""A solution as blocks, in reading order. Its conclusion, a chance, a count or a mean, is last."""

from typing import TYPE_CHECKING

from generator.document.blocks import Block, Drawing, Equation, Group, Paragraph, Steps
from generator.document.grids import Grid
from generator.working.pictures import Picture, Tree

if TYPE_CHECKING:
    from generator.working.solution import Solution, Working

_BINOMIAL = Paragraph(
    "C(n,k) is the number of ways to choose k things from n, when order does not matter.",
    "binomial",
)
_FALLING = Paragraph(
    "P(n,k) is n × (n − 1) × … with k factors: the ways to choose k things from n in order.",
    "notation",
)


def solution_blocks(solution: "Solution | None", with_notation: bool = True) -> list[Block]:
    """All but the question. A page of several solutions explains the notation only once."""
    if solution is None:
        return [Paragraph("No exact method ran, so there is no working.")]
    notation = notation_of(solution) if with_notation else []
    return [Group([*notation, *counts(solution), *ending(solution)])]


def notation_of(solution: "Solution") -> list[Paragraph]:
    """Return what C(n,k) and P(n,k) mean, where it uses them."""
    uses = ((_BINOMIAL, solution.has_binomials), (_FALLING, solution.has_falling))
    return [meaning for meaning, is_used in uses if is_used]


def opening(solution: "Solution") -> list[Block]:
    """Return what comes before the first step: the events' names, and any tree or table."""
    blocks: list[Block] = [Paragraph(solution.opening)] if solution.opening else []
    for picture in solution.pictures:
        blocks += [Paragraph(picture.caption, "idea"), _drawn(picture)]
    return blocks


def counts(solution: "Solution") -> list[Block]:
    blocks = opening(solution)
    for working in solution.workings:
        if working.subject or working.recipe.saying:
            label = f"{working.subject}." if working.subject else ""
            blocks.append(Paragraph(working.recipe.saying, "idea", label))
        if working.steps:
            blocks.append(Steps(working.steps))
        if working.equation:
            blocks.append(total(working))
    return blocks


def _drawn(picture: Picture) -> Block:
    if isinstance(picture, Tree):
        return Drawing("parts/tree.html", "tree", picture, picture.lines())
    cells = [[cell.shown for cell in row] for row in picture.rows]
    marks = [[cell.mark for cell in row] for row in picture.rows]
    return Grid(list(picture.head), cells, marks=marks if any(map(any, marks)) else ())


def total(working: "Working") -> Equation:
    return Equation(working.label, working.equation, is_total=True)


def ending(solution: "Solution") -> list[Block]:
    steps = (Equation(step.saying, step.equation) for step in solution.division)
    return [*steps, Paragraph(solution.answer, "answer", "Answer:")]
