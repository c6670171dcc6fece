"""From a question, through the methods, to its answer. Only `solve` calls this, and checks it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.counting.answer import Answer
from generator.counting.checks.agreement import check_rows
from generator.counting.checks.audit import check_wild_cards
from generator.counting.endless_tables import MORE, folded
from generator.counting.figure import Figure
from generator.counting.method_counts import MethodCounts
from generator.counting.methods import run_methods
from generator.counting.mulligans import run_with_mulligans
from generator.counting.plan import Plan
from generator.counting.remarks import about_the_deck, misranked, outranked
from generator.counting.sample_space import OneHand, sample_space
from generator.counting.weighted_space import OpenWait, WeightedDraws
from generator.errors import BadInput
from generator.events.ladder import NOTHING
from generator.events.question import Question, TableQuestion, roots_of
from generator.printing import counted

_FEW_HANDS = 1_000


def answer_question(question: Question, plan: Plan, title: str = "") -> Answer:
    name = title or question.text

    def rows(tallies: MethodCounts) -> list[Figure]:
        return [tallies.figure((1,), name, name), tallies.figure((0,), "", "")]

    answer = _answer(question, plan, rows)
    return replace(answer, figures=answer.figures[:1], notes=(*answer.notes, *outranked(question)))


def answer_table(table: TableQuestion, plan: Plan) -> Answer:
    answer = _answer(table, plan, lambda tallies: _table_rows(table, tallies))
    if table.kind == "best" and not (answer.conditional or table.mulligan):
        return replace(answer, notes=(*answer.notes, *misranked(answer.figures)))
    return replace(answer, numeric=table.kind == "quantity")


def _table_rows(table: TableQuestion, tallies: MethodCounts) -> list[Figure]:
    if table.kind == "best":
        return [
            tallies.figure((place,), rung.key, rung.title)
            for place, rung in enumerate(table.game.ladder)
            if rung != NOTHING or (place,) in tallies.outcomes
        ]
    values = {
        outcome: "more" if outcome == (MORE,) and table.game.weighted else table.value(outcome)
        for outcome in sorted(tallies.outcomes)
    }
    figures = [tallies.figure(outcome, value, str(value)) for outcome, value in values.items()]
    if table.kind == "shape":
        figures.sort(key=lambda figure: -(figure.favourable or figure.hits or 0))
    return figures


def _answer(
    asked: Question | TableQuestion, plan: Plan, rows: Callable[[MethodCounts], list[Figure]]
) -> Answer:
    """`rows` gives a figure for every outcome, so that they can be seen to add up."""
    mulligan = asked.mulligan
    roots = roots_of(asked)
    space = sample_space(asked)
    key, given = asked.key, asked.given
    unit, outcomes = space.unit, space.words
    keeping: list[Figure] = []
    if mulligan:
        tallies, keeping = run_with_mulligans(space, key, given, mulligan, plan)
        if not mulligan.tries:
            outcomes += ", less those that would not be kept"
        elif mulligan.tries > 1:
            unit = "sequence"
            outcomes = f"the sequences of {mulligan.tries} tries, each try being one of {outcomes}"
    else:
        tallies = run_methods(space, key, given, plan)
    moments = None
    if isinstance(space, OpenWait):
        tallies, moments = folded(space, tallies)
    equally_likely = not isinstance(space, WeightedDraws) or space.equally_likely
    figures = rows(tallies)
    check_rows(figures, tallies.condition, tallies.conditional)
    if not tallies.outcomes and tallies.exact is not None:
        raise BadInput(
            f'The condition is impossible: no {space.unit} meets it. Change what is "given".'
        )
    checks = replace(tallies.checks, substituted=check_wild_cards(asked.rewrites))
    notes = [*_on_the_methods(tallies, unit)]
    if tallies.exact is not None and (mulligan or not isinstance(space, OneHand)):
        start = (
            "The equally likely outcomes are"
            if equally_likely
            else "The counts are weights, over a common denominator. The outcomes are"
        )
        notes.insert(0, f"{start} {outcomes}.")
    notes += [*about_the_deck(asked.game, asked.text, roots), *asked.remarks]
    return Answer(
        asked.words,
        tuple(figures),
        tallies.condition,
        tallies.conditional,
        tuple(notes),
        False,
        unit,
        outcomes,
        checks,
        tuple(keeping),
        equally_likely,
        moments,
    )


def _on_the_methods(tallies: MethodCounts, unit: str) -> Iterator[str]:
    yield from (f"Not {method}: {reason}." for method, reason in tallies.checks.skipped.items())
    if tallies.checks.visited:
        yield tallies.checks.visited
    if tallies.checks.cut_short:
        yield (
            f"The simulation stopped at {counted(tallies.dealt, unit)}, to be quick. "
            'The method "simulate" runs as many as are asked for.'
        )
    hits = tallies.condition.hits
    if hits is not None and not tallies.dealt:
        yield "No simulated hand was kept, so there is no estimate."
    elif hits is not None and tallies.conditional:
        met = f"{hits:,} of the {counted(tallies.dealt, f'simulated {unit}')} met the condition"
        result = "the estimate is rough" if hits else "there is no estimate"
        yield f"{met}." if hits >= _FEW_HANDS else f"Only {met}, so {result}."
