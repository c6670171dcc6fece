"""How the second opinion is told: observed beside exact, and how much that shows."""

from collections.abc import Sequence

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.document import grids
from generator.document.blocks import Block, Heading, Paragraph
from generator.document.grids import Grid
from generator.printing import counted

_FEW = 5  # expected hits, or misses, below which even a wrong figure would pass
_NOT_ENUMERATED = (
    "Enumeration needs NumPy, so it did not run here: the command below runs it where it can."
)


def check(
    trials: int,
    grid: Block,
    found: Sequence[str],
    remarks: Sequence[str] = (),
    agreed: bool = False,
) -> list[Block]:
    played = (
        f"Your browser drew at random {counted(trials, 'time')}, "
        "and judged each result with a separate program."
    )
    test = (
        "The check is an exact binomial test, "
        "which a right answer fails less than once in a million times."
    )
    verdict = [Paragraph("The results agree with the exact answer.", "verdict")] if agreed else []
    return [
        Heading("The check"),
        Paragraph(" ".join([played, *remarks])),
        *verdict,
        grid,
        Paragraph(" ".join([*found, test, _NOT_ENUMERATED]), "aside"),
    ]


def unchecked(trials: int) -> list[Block]:
    source = f"It comes from {counted(trials, 'random trial')} in your browser. {_NOT_ENUMERATED}"
    warning = "This is an estimate, and there is no second opinion."
    return [Heading("The check"), Paragraph(source, label=warning)]


def not_simulated(why: str) -> list[Block]:
    warning = "There is no second opinion."
    return [Heading("The check"), Paragraph(f"{why} {_NOT_ENUMERATED}", label=warning)]


def side_by_side(answer: Answer, heading: str) -> Grid:
    """With no `heading`, it is of one question."""
    if not heading:
        unit = answer.unit if answer.equally_likely else "count"
        grid = grids.methods(answer.figure, unit, every=False)
        (_, *exact), (_, *observed) = grid.rows
        return Grid(grid.columns, [["Derived", *exact], ["Seen here", *observed]])
    rows = [
        [f.title, grids.share(f.probability), grids.share(f.estimate), grids.whole(f.hits)]
        for f in [line.figure for line in answer.lines] or answer.figures
    ]
    return Grid(["Line" if answer.lines else heading, "Exact", "Seen here", "Times seen"], rows)


def _is_tested(figure: Figure) -> bool:
    chance, trials = figure.likeliest, figure.trials or 0
    return trials * (min(chance, 1 - chance) or 1) >= _FEW


def was_tested(answers: Sequence[Answer]) -> bool:
    return any(_is_tested(figure) for answer in answers for figure in answer.figures)


def remarks(answers: Sequence[Answer]) -> list[str]:
    figures = [figure for answer in answers for figure in answer.figures]
    met = sum(answer.condition.hits or 0 for answer in answers)
    is_told = answers[0].conditional and not answers[0].is_open
    lines = [f"Of those, {met:,} met the condition."] if is_told else []
    if not any(answer.condition.trials for answer in answers):
        return ["None was kept, so they cannot test the answer."]
    if not was_tested(answers):
        return [*lines, "That is too few to test a chance of this size."]
    if untested := sum(not _is_tested(figure) for figure in figures):
        rows = counted(untested, "row whose chance is", "rows whose chances are")
        lines.append(f"That is too few to test {rows} very small or very large.")
    return lines
