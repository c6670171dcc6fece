"""From a question, through the methods, to its answer. Only `solve` calls this, and checks it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from generator.cards.nouns import plural
from generator.counting.answer import Answer, Linear
from generator.counting.checks.agreement import check_rows
from generator.counting.checks.audit import check_wild_cards
from generator.counting.figure import Figure, title_of
from generator.counting.method_counts import Checks, MethodCounts
from generator.counting.methods import run_methods
from generator.counting.mulligans import run_with_mulligans
from generator.counting.plan import Plan
from generator.counting.remarks import about_the_deck, outranked
from generator.counting.sample_space import OneHand, sample_space
from generator.counting.tables.endless_tables import MORE, folded
from generator.errors import BadInput, OutOfReach
from generator.events.ladder import NOTHING
from generator.events.pay_table import PayTable
from generator.events.question import Question, TableQuestion, roots_of
from generator.printing import counted

_FEW_HANDS = 1_000
# How many events linearity may count: as a check on a table, and in place of one.
_COUNTS_FOR_A_CHECK, _COUNTS_FOR_A_MEAN = 8, 1_000


def answer_question(question: Question, plan: Plan, title: str = "") -> Answer:
    name = title or question.text

    def rows(tallies: MethodCounts) -> list[Figure]:
        return [tallies.figure((1,), name, name), tallies.figure((0,), "", "")]

    answer, _ = _answer(question, plan, rows)
    return replace(answer, figures=answer.figures[:1], notes=(*answer.notes, *outranked(question)))


def answer_table(table: TableQuestion, plan: Plan) -> Answer:
    def linear_with(most_counts: int) -> Linear | None:
        from generator.counting.tables.linearity import by_linearity  # only a mean needs it

        return by_linearity(table, most_counts) if plan.method in ("derive", "all") else None

    try:
        answer, tallies = _answer(table, plan, lambda tallies: _table_rows(table, tallies))
    except OutOfReach as refusal:
        if not (linear := linear_with(_COUNTS_FOR_A_MEAN)):
            raise
        return _mean_alone(table, linear, refusal.reason)
    if table.kind == "best":
        from generator.counting.tables.ladder_faults import ladder_faults

        answer = replace(answer, flags=tuple(ladder_faults(table, answer.figures)))
    elif table.kind == "quantity":
        from generator.counting.tables.linearity import addends_of

        linear = linear_with(_COUNTS_FOR_A_CHECK if answer.exact else _COUNTS_FOR_A_MEAN)
        linear = None if answer.is_rough and answer.exact else linear
        answer = replace(answer, numeric=True, linear=linear, averages=_averages(table, tallies))
        if answer.moments and not (answer.exact or table.cap or addends_of(table)):
            answer = replace(answer, moments=None, may_be_infinite=True)
    if isinstance(table, PayTable):
        answer = _with_pays(table, answer, tallies)
    return replace(answer, notes=(*answer.notes, *(flag.sentence for flag in answer.flags)))


def _mean_alone(table: TableQuestion, linear: Linear, reason: str) -> Answer:
    nothing, checks = Figure("", "", None, None, None, None, None), Checks(wanted_all=False)
    notes = (reason, *about_the_deck(table.game, table.read_as, table.key), *table.remarks)
    unit = table.game.nouns.hand
    return Answer(
        table.words,
        (),
        nothing,
        False,
        notes,
        True,
        unit,
        "",
        checks,
        read_as=table.read_as,
        linear=linear,
    )


def _averages(table: TableQuestion, tallies: MethodCounts) -> tuple[tuple[int, Fraction], ...]:
    if not tallies.simulated[1:]:
        return ()
    values = {outcome: table.value(outcome) for outcome in tallies.simulated[-1]}
    numbers = {outcome: value for outcome, value in values.items() if not isinstance(value, str)}
    return tuple(
        (trials, Fraction(sum(numbers[outcome] * n for outcome, n in tally.items()), trials))
        for tally in tallies.simulated
        if len(numbers) == len(values) and (trials := sum(tally.values()))
    )


def _with_pays(table: PayTable, answer: Answer, tallies: MethodCounts) -> Answer:
    from generator.counting.tables.pay_lines import never_paid, paid_lines

    if answer.moments:
        mean, variance = answer.moments
        answer = replace(answer, moments=(mean / table.scale, variance / table.scale**2))
    lines = tuple(paid_lines(table, tallies)) if table.lines else ()
    return replace(answer, lines=lines, flags=tuple(never_paid(table, lines)))


def _table_rows(table: TableQuestion, tallies: MethodCounts) -> list[Figure]:
    if table.kind == "best":
        return [
            tallies.figure((place,), rung.key, rung.title)
            for place, rung in enumerate(table.game.ladder)
            if rung != NOTHING or (place,) in tallies.outcomes
        ]
    if isinstance(table, PayTable) and table.lines:  # several lines may pay the same
        pays = sorted(set(map(table.pays, tallies.outcomes)))
        row = {pay: (place,) for place, pay in enumerate(pays)}
        by_pay = tallies.merged(lambda outcome: row[table.pays(outcome)])
        return [by_pay.figure(row[pay], pay, title_of(pay)) for pay in pays]
    values = {
        outcome: "more" if outcome == (MORE,) else table.value(outcome)
        for outcome in sorted(tallies.outcomes)
    }
    figures = [tallies.figure(outcome, value, title_of(value)) for outcome, value in values.items()]
    if table.kind == "shape":
        figures.sort(key=lambda figure: -(figure.favourable or figure.hits or 0))
    return figures


def _answer(
    asked: Question | TableQuestion, plan: Plan, rows: Callable[[MethodCounts], list[Figure]]
) -> tuple[Answer, MethodCounts]:
    """The answer, and the counts behind it. `rows` gives a figure for every outcome."""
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
    moments, whole, equally_likely = None, tallies, space.equally_likely
    is_rough = False
    if not equally_likely:
        from generator.counting.weighted_space import OpenWait

        if isinstance(space, OpenWait):
            tallies, moments, _ = folded(space, tallies)
        elif isinstance(asked, TableQuestion) and asked.cap is not None:
            from generator.counting.tables.exploding import folded_dice

            tallies, moments, is_rough = folded_dice(asked, tallies)
    figures = rows(tallies)
    check_rows(figures, tallies.condition, tallies.conditional)
    if not tallies.outcomes and tallies.exact is not None:
        raise BadInput(
            f'The condition is impossible: no {space.unit} meets it. Change what is "given".'
        )
    checks = replace(tallies.checks, substituted=check_wild_cards(asked.rewrites))
    notes = [*_on_the_methods(tallies, unit, asked.game.is_open)]
    if tallies.exact is not None and (mulligan or not isinstance(space, OneHand)):
        start = (
            "The equally likely outcomes are"
            if equally_likely
            else "The counts are weights, over a common denominator. The outcomes are"
        )
        notes.insert(0, f"{start} {outcomes}.")
    if is_rough and tallies.exact:
        notes.append(
            "The rows are exact. The mean cuts off rolls that are rarer than 1 in 100,000."
        )
    answer = Answer(
        asked.words,
        tuple(figures),
        tallies.condition,
        tallies.conditional,
        (*notes, *about_the_deck(asked.game, asked.read_as, roots), *asked.remarks),
        False,
        unit,
        outcomes,
        checks,
        tuple(keeping),
        asked.read_as,
        equally_likely,
        moments,
        on_methods=tuple(notes),
        is_open=asked.game.is_open,
        is_rough=is_rough,
    )
    return answer, whole


def _on_the_methods(tallies: MethodCounts, unit: str, is_open: bool) -> Iterator[str]:
    yield from (f"Not {method}: {reason}." for method, reason in tallies.checks.skipped.items())
    if tallies.checks.visited:
        yield tallies.checks.visited
    if tallies.checks.cut_short:
        yield (
            f"The simulation stopped at {counted(tallies.dealt, unit, plural(unit))}, to be quick. "
            'The method "simulate" runs as many as are asked for.'
        )
    hits = tallies.condition.hits
    if is_open:
        yield (
            "The given chances leave some regions of their Venn diagram open. The methods fill "
            "those in one way, so only the ratio of their counts is settled."
        )
    elif hits is not None and not tallies.dealt:
        yield f"No simulated {unit} was kept, so there is no estimate."
    elif hits is not None and tallies.conditional:
        dealt = counted(tallies.dealt, f"simulated {unit}", f"simulated {plural(unit)}")
        met = f"{hits:,} of the {dealt} met the condition"
        result = "the estimate is rough" if hits else "there is no estimate"
        yield f"{met}." if hits >= _FEW_HANDS else f"Only {met}, so {result}."
