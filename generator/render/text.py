"""Answers as plain text, for a terminal."""

from textwrap import indent

from generator.counting.answer import Answer
from generator.printing import columns, decimal
from generator.render import grids


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _grid(grid: grids.Grid) -> str:
    return indent(columns([grid.columns, *grid.rows]), "  ")


def question_text(answer: Answer) -> str:
    figure, odds = answer.figure, grids.odds(answer.figure)
    forms = [f"  {name:<14}{value}" for name, value in zip(odds.columns, odds.rows[0], strict=True)]
    notes = list(answer.notes)
    if figure.interval and figure.probability is not None:
        notes.insert(0, f"The simulation's 95% interval is {grids.interval(figure)}.")
    return paragraphs(
        answer.words, "\n".join(forms), _grid(grids.methods(figure)), "\n".join(notes)
    )


def table_text(answer: Answer) -> str:
    table = _grid(grids.distribution(answer))
    return paragraphs(answer.words, table, "\n".join([*table_footing(answer), *answer.notes]))


def table_footing(answer: Answer) -> list[str]:
    lines = [f"Out of {answer.total:,} hands."] if answer.total and answer.exact else []
    if answer.condition.hits:
        lines.append(f"The simulated shares are of {answer.condition.hits:,}.")
    if (mean := answer.mean) is not None:
        exact = f" ({mean})" if mean.denominator > 1 else ""
        lines.append(
            f"The mean is {decimal(mean, 6)}{exact}." if answer.exact
            else f"The mean is about {decimal(mean)}."
        )  # fmt: skip
    return lines
