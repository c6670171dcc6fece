"""Answers as plain text, for a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from generator.cards.deck import Deck
from generator.cards.notation import show_in_turn
from generator.counting.answer import Answer
from generator.counting.sweeps import LEVELS, SweepResult
from generator.document import grids
from generator.language.sweeps import Point, Sweep
from generator.printing import columns, counted, decimal, fraction, listed, square_root


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def grid_text(grid: grids.Grid) -> str:
    return indent(columns([grid.columns, *grid.rows]), "  ") if grid.rows else ""


def question_text(answer: Answer, working: str = "") -> str:
    """With the working, it reads as a solution does: the answer comes last."""
    figure, odds = answer.figure, grids.odds(answer.figure)
    forms = [f"  {name:<14}{value}" for name, value in zip(odds.columns, odds.rows[0], strict=True)]
    notes = [*how_found(answer), *answer.notes]
    if figure.interval and figure.probability is not None:
        notes.insert(0, f"The simulation's 95% interval is {grids.interval(figure)}.")
    methods = grid_text(grids.methods(figure, answer.unit, answer.checks.wanted_all))
    checked = paragraphs(methods, grid_text(grids.keeping(answer)), "\n".join(notes))
    if not working:
        return paragraphs(answer.words, "\n".join(forms), checked)
    steps, heading, conclusion = working.partition("\nAnswer: ")
    last = (heading + conclusion).strip() or "\n".join(forms)
    return paragraphs(answer.words, steps.rstrip(), f"The check:\n{checked}", last)


def table_text(answer: Answer) -> str:
    notes = "\n".join([*table_footing(answer), *how_found(answer), *answer.notes])
    tables = map(grid_text, (grids.distribution(answer), grids.keeping(answer)))
    return paragraphs(answer.words, *tables, notes)


def how_found(answer: Answer) -> list[str]:
    checks = answer.checks
    again = f", and again by {checks.second_route}" if checks.second_route else ""
    return [f"Derived by {checks.route}{again}."] if checks.route else []


def table_footing(answer: Answer) -> list[str]:
    lines = (
        [f"Out of {counted(answer.total, answer.unit)}."] if answer.total and answer.exact else []
    )
    if answer.condition.hits:
        lines.append(f"The simulated shares are of {counted(answer.condition.hits, answer.unit)}.")
    if (mean := answer.mean) is not None and (variance := answer.variance) is not None:
        deviation = decimal(square_root(variance))
        exact = f" ({fraction(mean)})" if mean.denominator > 1 else ""
        lines.append(
            f"The mean is {decimal(mean, 6)}{exact}. The standard deviation is {deviation}."
            if answer.exact
            else f"The mean is about {decimal(mean)}, and the standard deviation about {deviation}."
        )
    elif answer.numeric and answer.figures:
        lines.append("The wait may never end, so it has no mean.")
    return lines


def sweep_text(swept: SweepResult) -> str:
    tables = [grid_text(grids.sweep(swept))]
    if len(swept.curves) > 1 and swept.answers[0].figure.hits is not None and swept.exact:
        tables = ["Exact:", *tables, "Simulated:", grid_text(grids.sweep(swept, simulated=True))]
    return paragraphs(swept.sweep.words, *tables, "\n".join([*reached_lines(swept), *swept.notes]))


def reached_lines(swept: SweepResult) -> Iterator[str]:
    """Where each curve first reaches 50%, 90% and 95%."""
    sweep = swept.sweep
    for curve in swept.curves:
        points = [point for point, _ in curve]
        marks = [mark for mark in swept.reached if any(mark.point is point for point in points)]
        passed = [mark for mark in marks if mark.from_the_start]
        reached = [
            f"{mark.level * 100}% at {_place(sweep, mark.point)}"
            for mark in marks
            if not mark.from_the_start
        ]
        clauses = [f"starts at {passed[-1].level * 100}% or more"] if passed else []
        if reached:
            clauses.append(f"first reaches {listed(reached)}")
        started = passed[-1].level if passed else 0
        if under := [point for point, figure in curve if figure.likeliest < started]:
            clauses.append(f"falls under {started * 100}% at {_place(sweep, under[0])}")
        elif len(marks) < len(LEVELS):
            clauses.append(f"stays under {LEVELS[len(marks)] * 100}%")
        who = f"With {counted(points[0].hand, 'card')}, the" if len(swept.curves) > 1 else "The"
        joined = ", ".join([*clauses[:-1], f"and {clauses[-1]}"]) if clauses[1:] else clauses[0]
        yield f"{who} {'chance' if swept.exact else 'estimate'} {joined}."


def _place(sweep: Sweep, point: Point) -> str:
    if len(sweep.copies) > 1:
        return f"{sweep.varied} = {point.copies}"
    return counted(point.hand, "card")


def holdings_text(deck: Deck, holdings: Sequence[tuple[str, list[int]]]) -> str:
    """A line for each hand, labelled if there are several."""
    width = max(len(label) for label, _ in holdings) + len(": ")
    labelled = len(holdings) > 1 or holdings[0][0] not in ("", "in order", "hand")
    return "\n".join(
        (f"{label}:".ljust(width) if labelled else "") + show_in_turn(deck, cards)
        for label, cards in holdings
    )
