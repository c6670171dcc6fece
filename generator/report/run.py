"""Running a report: every question by every method, and then one check of it all."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from operator import call
from random import Random
from typing import Any, Protocol, TypeVar

from generator.cards.notation import fold
from generator.cores import on_every_core
from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.counting.sweeps import SweepResult
from generator.errors import BadInput, Disagreement, OutOfReach
from generator.report.report import QuestionSection, Report, TableSection
from generator.report.showdowns import ShowdownSection, staged_figures
from generator.showdown.verdict import Verdict, settle
from generator.solve import check_batch, solve, solve_sweep
from generator.working.solution import Solution

_MANY_TRIALS = 50_000_000

Done = TypeVar("Done")


class Counted(Protocol):
    """What a caller has counted beside a report. Its figures join the report's check and data."""

    @property
    def checked(self) -> list[tuple[str, Figure]]: ...


@dataclass(frozen=True)
class WorkedAnswer:
    answer: Answer
    solution: Solution | None
    examples: list[list[int]]
    swept: SweepResult | None


@dataclass(frozen=True)
class Results:
    report: Report
    questions: list[WorkedAnswer]
    tables: list[Answer]
    showdowns: list[Verdict]
    beside: dict[str, Any]

    @cached_property
    def figures(self) -> list[tuple[str, Figure]]:
        """Every figure, with the name of the table that it belongs to."""
        figures = [figure for counted in self.beside.values() for figure in counted.checked]
        for asked, solved in zip(self.report.questions, self.questions, strict=True):
            figures += [("questions", figure) for figure in solved.answer.shown(asked.title)]
            for answer in solved.swept.answers if solved.swept else ():
                figures += [(asked.name, f) for f in answer.shown(answer.figure.title)]
        for tabled, answer in zip(self.report.tables, self.tables, strict=True):
            figures += [(tabled.name, figure) for figure in answer.shown(tabled.name)]
        for staged, verdict in zip(self.report.showdowns, self.showdowns, strict=True):
            figures += staged_figures(staged.name, verdict)
        return figures


def run_report(report: Report, beside: Mapping[str, Callable[[], Counted]] = {}) -> Results:
    """The jobs in `beside` share the cores with the report's own."""

    def job(kind: str, work: Callable[[Any, Report], Any], section: Any) -> Callable[[], Any]:
        place = f'{report.source}, {kind} "{section.name}"'
        return partial(_naming, place, partial(work, section, report))

    jobs: list[Callable[[], Any]] = [
        *(job("table", _tabulate, tabled) for tabled in report.tables),
        *(job("question", _solve, asked) for asked in report.questions),
        *(job("showdown", _settle, staged) for staged in report.showdowns),
        *beside.values(),
    ]
    # A few long jobs are better run one by one, each on every core.
    side_by_side = len(jobs) > 3 and report.plan.trials < _MANY_TRIALS
    done = list(on_every_core(call, jobs, "Counting", heavy=side_by_side))
    if problems := [str(result) for result in done if isinstance(result, BadInput)]:
        raise BadInput("\n".join(problems))
    parts = iter(done)
    tables = [next(parts) for _ in report.tables]
    questions = [next(parts) for _ in report.questions]
    showdowns = [next(parts) for _ in report.showdowns]
    results = Results(report, questions, tables, showdowns, dict(zip(beside, parts, strict=True)))
    check_batch(results.figures)
    return results


def _plan(report: Report, stream: str, traced: bool = False) -> Plan:
    return replace(report.plan, stream=fold(stream), traced=traced, batched=True)


def _naming(place: str, job: Callable[[], Done]) -> Done | BadInput:
    """Bad input is returned, so that a report's faults can all be listed together."""
    try:
        return job()
    except BadInput as fault:
        return BadInput(f"{place}: {fault}")
    except Disagreement as fault:
        raise Disagreement(f"{place}: {fault}") from None


def _tabulate(tabled: TableSection, report: Report) -> Answer:
    return solve(tabled.table, _plan(report, f"table {tabled.name}")).answer


def _settle(staged: ShowdownSection, report: Report) -> Verdict:
    return settle(staged.showdown, _plan(report, f"showdown {staged.name}"))


def _solve(asked: QuestionSection, report: Report) -> WorkedAnswer:
    question, stream = asked.question, f"question {asked.name}"
    result = solve(question, _plan(report, stream, traced=True), asked.title)
    swept = solve_sweep(asked.sweep, _plan(report, stream)) if asked.sweep else None
    examples: list[list[int]] = []
    with suppress(OutOfReach):
        examples = result.examples(Random(f"{report.plan.seed} {fold(stream)}"))
    return WorkedAnswer(result.answer, result.solution, examples, swept)
