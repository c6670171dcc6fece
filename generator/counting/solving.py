"""From a question, through the methods, to its answer."""

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.methods import Plan, Tallies, run_methods
from generator.counting.remarks import misranked, outranked
from generator.events.ladder import NOTHING
from generator.events.question import Question, TableQuestion
from generator.printing import counted

_FEW_HANDS = 1_000


def answer_question(question: Question, plan: Plan, title: str = "") -> Answer:
    tallies = run_methods(question.game, (question.event,), question.given, plan)
    name = title or question.text
    remarks = [outranked(question.game, rung) for rung in question.named_hands]
    return _answer(question.words, [tallies.figure((1,), name, name)], tallies, remarks)


def answer_table(table: TableQuestion, plan: Plan) -> Answer:
    tallies = run_methods(table.game, table.key, table.given, plan)
    if table.kind == "best":
        figures = [
            tallies.figure((place,), rung.key, rung.title)
            for place, rung in enumerate(table.game.ladder)
            if rung != NOTHING or (place,) in tallies.outcomes
        ]
    else:
        values = {outcome: table.value(outcome) for outcome in sorted(tallies.outcomes)}
        figures = [tallies.figure(outcome, value, str(value)) for outcome, value in values.items()]
    if table.kind == "shape":
        figures.sort(key=lambda figure: -(figure.favourable or figure.hits or 0))
    remarks = list(misranked(figures)) if table.kind == "best" and not tallies.conditional else []
    return _answer(table.words, figures, tallies, remarks, numeric=table.kind == "quantity")


def _answer(
    words: str, figures: list[Figure], tallies: Tallies, remarks: list[str], numeric: bool = False
) -> Answer:
    condition = tallies.condition
    notes = [f"Not {method}: {reason}." for method, reason in tallies.skipped.items()]
    if tallies.conditional and condition.hits is not None:
        met = f"{condition.hits:,} of the {counted(tallies.plan.trials, 'simulated hand')} met"
        if condition.hits >= _FEW_HANDS:
            notes.append(f"{met} the condition.")
        else:
            result = "the estimate is rough" if condition.hits else "there is no estimate"
            notes.append(f"Only {met} the condition, so {result}.")
    notes += filter(None, remarks)
    return Answer(
        words,
        tuple(figures),
        condition,
        tallies.conditional,
        tuple(notes),
        numeric,
        tallies.skipped,
    )
