"""Running a report: every question by every method, and then one check of it all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from operator import call
from random import Random
from typing import Any, NamedTuple

from generator.cards.notation import fold
from generator.cores import on_every_core
from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.counting.sweeps import SweepResult
from generator.errors import BadInput, Disagreement, OutOfReach
from generator.report.report import QuestionSection, Report, ShowdownSection, TableSection
from generator.showdown.verdict import Verdict, settle
from generator.solve import check_batch, solve, solve_comparison, solve_sweep
from generator.working.solution import Solution

_MANY_TRIALS = 50_000_000
_PROSE = ("note", "text")  # the keys of a section that change no count


@dataclass(frozen=True)
class Counted:
    """What a caller has counted beside a report. Its figures join the report's check and data."""

    tables: Mapping[str, Sequence[Figure]]

    def by_value(self, table: str) -> dict[str, Figure]:
        return {str(figure.value): figure for figure in self.tables[table]}


@dataclass(frozen=True)
class WorkedAnswer:
    answer: Answer
    solution: Solution | None
    examples: list[list[int]]
    swept: SweepResult | None
    compared: tuple["WorkedAnswer", ...] = ()  # each table of a comparison, the first included


@dataclass(frozen=True)
class Results:
    report: Report
    questions: list[WorkedAnswer]
    worked_tables: list[WorkedAnswer]
    showdowns: list[Verdict]
    beside: dict[str, Any]

    @cached_property
    def tables(self) -> list[Answer]:
        return [worked.answer for worked in self.worked_tables]

    @property
    def every_table(self) -> Iterator[tuple[str, Answer]]:
        """Each with its name. A comparison has one for each quantity."""
        for tabled, worked in zip(self.report.tables, self.worked_tables, strict=True):
            if tabled.comparison:
                for name, own in zip(tabled.comparison.names, worked.compared, strict=True):
                    yield f"{tabled.name}: {name}", own.answer
            else:
                yield tabled.name, worked.answer

    @cached_property
    def figures(self) -> list[tuple[str, Figure]]:
        """Every figure, with the name of the table that it belongs to."""
        tables = [table for counted in self.beside.values() for table in counted.tables.items()]
        for asked, solved in zip(self.report.questions, self.questions, strict=True):
            tables.append(("questions", solved.answer.shown(asked.title)))
            for answer in solved.swept.answers if solved.swept else ():
                tables.append((asked.name, answer.shown(answer.figure.title)))
        tables += [(name, answer.shown(name)) for name, answer in self.every_table]
        for section, verdict in zip(self.report.showdowns, self.showdowns, strict=True):
            tables.append((section.name, verdict.every_figure))
        return [(name, figure) for name, figures in tables for figure in figures]


class _Job(NamedTuple):
    name: str
    depends_on: object
    run: Callable[[], Any]


Memory = dict[str, tuple[object, Any]]  # for each job, what it depends on and what it gave


def run_report(
    report: Report,
    beside: Mapping[str, Callable[[], Counted]] = {},
    memory: Memory | None = None,
    pages: bool = True,
) -> Results:
    """The jobs in `beside` share the cores with the report's own. Those in `memory` are not run.

    Without `pages`, there are no examples and no charts to prepare.
    """

    def job(kind: str, work: Callable[[Any, Report], Any], section: Any) -> _Job:
        place = f'{report.source}, {kind} "{section.name}"'
        counted = {key: value for key, value in vars(section).items() if key not in _PROSE}
        return _Job(place, (counted, report.plan), partial(_naming, place, work, section, report))

    jobs = [
        *(job("table", _tabulate, tabled) for tabled in report.tables),
        *(job("question", partial(_solve, pages=pages), asked) for asked in report.questions),
        *(job("showdown", _settle, section) for section in report.showdowns),
        *(_Job(name, report.plan, work) for name, work in beside.items()),
    ]
    kept = {} if memory is None else memory
    new = [job for job in jobs if job.name not in kept or kept[job.name][0] != job.depends_on]
    # A few long jobs are better run one by one, each on every core.
    side_by_side = len(new) > 3 and report.plan.trials < _MANY_TRIALS
    results_of_new = on_every_core(call, [job.run for job in new], "Counting", heavy=side_by_side)
    fresh = {id(job): result for job, result in zip(new, results_of_new, strict=True)}
    done = [fresh[id(job)] if id(job) in fresh else kept[job.name][1] for job in jobs]
    kept |= {job.name: (job.depends_on, result) for job, result in zip(jobs, done, strict=True)}
    if problems := [str(result) for result in done if isinstance(result, BadInput)]:
        raise BadInput("\n".join(problems))
    parts = iter(done)
    tables = [next(parts) for _ in report.tables]
    questions = [next(parts) for _ in report.questions]
    showdowns = [next(parts) for _ in report.showdowns]
    results = Results(report, questions, tables, showdowns, dict(zip(beside, parts, strict=True)))
    check_batch(results.figures)
    return results


def run_versions(versions: Sequence[Report]) -> Results:
    """Return results for the problems of all the versions, with what they share counted once."""
    problems = dict.fromkeys(problem for version in versions for problem in version.problems)
    return run_report(replace(versions[0].with_problems([*problems]), showdowns=()), pages=False)


def _plan(report: Report, stream: str, traced: bool = False) -> Plan:
    return replace(report.plan, stream=fold(stream), traced=traced, batched=True)


def _naming(place: str, work: Callable[..., object], *given: object) -> object:
    """Bad input is returned, so that a report's faults can all be listed together."""
    try:
        return work(*given)
    except BadInput as fault:
        return BadInput(f"{place}: {fault}")
    except Disagreement as fault:
        raise Disagreement(f"{place}: {fault}") from None


def _tabulate(tabled: TableSection, report: Report) -> WorkedAnswer:
    if tabled.comparison:
        results = solve_comparison(tabled.comparison, _plan(report, f"table {tabled.name}"))
        each = tuple(WorkedAnswer(result.answer, result.solution, [], None) for result in results)
        return replace(each[0], compared=each)
    plan = _plan(report, f"table {tabled.name}", traced=tabled.question.kind == "quantity")
    result = solve(tabled.question, plan)
    return WorkedAnswer(result.answer, result.solution, [], None)


def _settle(section: ShowdownSection, report: Report) -> Verdict:
    return settle(section.showdown, _plan(report, f"showdown {section.name}"))


def _solve(asked: QuestionSection, report: Report, pages: bool) -> WorkedAnswer:
    question, stream = asked.question, f"question {asked.name}"
    result = solve(question, _plan(report, stream, traced=pages), asked.title)
    swept = solve_sweep(asked.sweep, _plan(report, stream)) if asked.sweep else None
    examples: list[list[int]] = []
    with suppress(OutOfReach):
        examples = result.examples(Random(f"{report.plan.seed} {fold(stream)}")) if pages else []
    return WorkedAnswer(result.answer, result.solution, examples, swept)
