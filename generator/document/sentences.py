"""What an answer says about its figures."""

from collections.abc import Iterator, Sequence

from generator.cards.nouns import plural
from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.sweeps import LEVELS, SweepResult
from generator.document import grids, misses
from generator.document.means import mean_lines
from generator.language.sweeps import Point, Sweep
from generator.printing import counted, listed


def interval(figure: Figure, judged: bool) -> list[str]:
    """The simulation's interval and, if it is `judged`, whether that holds the exact value."""
    if figure.inside_interval is None:
        return []
    line = f"The simulation's 95% interval is {grids.interval(figure)}."
    return [f"{line} {misses.verdict(figure)}" if judged else line]


def how_found(answer: Answer) -> list[str]:
    checks = answer.checks
    again = f", and again by {checks.second_route}" if checks.second_route else ""
    return [f"Derived by {checks.route}{again}."] if checks.route else []


def agreement(answers: Sequence[Answer]) -> str:
    """Return one sentence on which methods answered a question, or the points of a sweep."""
    figures = [answer.figure for answer in answers]
    missed = {
        "derived": sum(figure.derived is None for figure in figures),
        "enumerated": sum(figure.enumerated is None for figure in figures),
        "simulated": sum(figure.estimate is None for figure in figures),
    }
    ran = [method for method, points in missed.items() if points < len(figures)]
    lacking = [
        f"no {method} one" + (f" at {points} of the {len(figures)} points" if method in ran else "")
        for method, points in missed.items()
        if points
    ]
    if ran[1:]:
        but = f", but there is {listed(lacking)}" if lacking else ""
        return f"The {listed(ran)} answers agree{but}."
    if ran == ["simulated"]:
        trials = "" if figures[1:] else f" from {counted(figures[0].trials or 0, 'trial')}"
        return f"This is a simulated estimate{trials}, and no exact method checks it."
    if ran:
        return f"This is the {ran[0]} answer, and no other method checks it."
    return "No method gave an answer."


def brief_notes(answers: Sequence[Answer], notes: Sequence[str]) -> list[str]:
    """Return which methods agreed, and the notes. Only an estimate keeps those on the methods."""
    first = answers[0]
    if all(answer.exact for answer in answers):
        notes = [note for note in notes if note in first.notes and note not in first.on_methods]
    return [agreement(answers), *notes] if first.figures else [*notes]


def count_words(answer: Answer) -> str:
    total = counted(answer.figure.total or 0, answer.unit, plural(answer.unit))
    given = ", given the condition" if answer.conditional else ""
    return f"{grids.whole(answer.figure.favourable)} out of {total}{given}"


def table_footing(answer: Answer, brief: bool = False) -> list[str]:
    return [*totals(answer, brief), *mean_lines(answer, brief)]


def totals(answer: Answer, brief: bool = False) -> list[str]:
    """What a table's rows are out of, and what a mark on one means."""
    unit, lines = (answer.unit, plural(answer.unit)), []
    if answer.total and (grids.has_counts(answer) if brief else answer.exact):
        if grids.is_too_long(answer):
            lines.append("The counts are too long to print here.")
        elif answer.equally_likely:
            lines.append(f"Out of {counted(answer.total, *unit)}.")
        else:
            lines.append(f"The weights add up to {answer.total:,}.")
    if any(line.figure.value != "else" for line in answer.lines[1:]):
        lines.append("A line counts only where no line above holds.")
    if answer.condition.hits and not brief:
        lines.append(f"The simulated shares are of {counted(answer.condition.hits, *unit)}.")
    if any(flag.is_misplaced for flag in answer.flags):
        lines.append(f"A row marked {grids.MISPLACED} is out of place, as the notes say.")
    return lines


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
        size = sweep.nouns.counted(points[0].hand)
        who = f"With {size}, the" if len(swept.curves) > 1 else "The"
        joined = ", ".join([*clauses[:-1], f"and {clauses[-1]}"]) if clauses[1:] else clauses[0]
        yield f"{who} {'chance' if swept.exact else 'estimate'} {joined}."


def _place(sweep: Sweep, point: Point) -> str:
    if sweep.along_copies:
        return f"{sweep.varied} = {point.copies}"
    return sweep.nouns.counted(point.hand)
