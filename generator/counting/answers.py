"""Answers to questions: figures, with what a reader should know about them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from random import Random

from generator.counting.derived.count import count_hands
from generator.counting.derived.dealer import Dealer
from generator.counting.derived.effort import Effort
from generator.counting.figure import Figure
from generator.counting.methods import Plan, Tallies, run_methods
from generator.errors import BadInput, OutOfReach
from generator.events.game import Game
from generator.events.judge import judge
from generator.events.ladder import NOTHING, ROYAL_FLUSH, Rung
from generator.events.question import Question, TableQuestion
from generator.events.tree import all_of
from generator.language.meaning import Meaning
from generator.printing import capital, counted

_FEW_HANDS = 1_000
_NOTE_STEPS = 500_000  # a side remark may not hold up the answer


@dataclass(frozen=True)
class Answer:
    words: str
    figures: tuple[Figure, ...]
    condition: Figure
    conditional: bool = False
    notes: tuple[str, ...] = ()
    numeric: bool = False  # the figures are the values of a quantity, rising

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def total(self) -> int | None:
        return self.condition.favourable if self.conditional else self.condition.total

    @property
    def exact(self) -> bool:
        return self.condition.favourable is not None

    @property
    def running(self) -> list[Fraction]:
        return list(accumulate(figure.likeliest for figure in self.figures))

    @property
    def mean(self) -> Fraction | None:
        if not (self.numeric and self.figures):
            return None
        hands = {int(f.value): (f.favourable if self.exact else f.hits) or 0 for f in self.figures}
        return Fraction(sum(value * number for value, number in hands.items()), sum(hands.values()))

    def to_check(self, source: str) -> list[tuple[str, Figure]]:
        return [(source, figure) for figure in (*self.figures, self.condition)]


def answer_question(question: Question, plan: Plan, title: str = "") -> Answer:
    tallies = run_methods(question.game, (question.event,), question.given, plan)
    name = title or question.text
    remarks = [_outranked(question.game, rung) for rung in question.named_hands]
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
    remarks = list(_misranked(figures)) if table.kind == "best" and not tallies.conditional else []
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
    return Answer(words, tuple(figures), condition, tallies.conditional, tuple(notes), numeric)


def _outranked(game: Game, rung: Rung) -> str:
    """A line on `flush` and `contains(flush)`, where the two differ."""
    meaning, number = Meaning(game), ""
    with suppress(OutOfReach):
        both = all_of([meaning.contains(rung), meaning.best(">", rung)])
        if not (hands := count_hands(game, both, Effort(_NOTE_STEPS))):
            return ""
        number = f"the {hands:,} "
    return (
        f"contains({rung.key}) also counts {number}better hands that contain {rung.words}; "
        f"{rung.key} alone leaves them out."
    )


def _misranked(figures: list[Figure]) -> Iterator[str]:
    named = [(f.title, f.favourable) for f in figures if f.favourable and f.title != NOTHING.title]
    for place, (title, hands) in enumerate(named):
        if rarer := [lower for lower, fewer in named[place:] if fewer < hands]:
            what = "rarer hands" if rarer[1:] else "a rarer hand"
            yield f"{capital(title)} ranks above {what}: {', '.join(rarer)}."


def deal_hands(question: Question, number: int, random: Random) -> Iterator[list[int]]:
    try:
        dealer = Dealer(question.game, all_of([question.event, question.given]))
    except OutOfReach as reason:
        raise OutOfReach(f"Cannot deal this: {reason}. Try a simpler event.") from None
    if not dealer.hands:
        raise BadInput(
            f"Nothing to deal: it is impossible that {question.reading}. {question.setting}"
        )
    return (dealer.deal(random) for _ in range(number))


def hands_contained(game: Game, cards: list[int]) -> tuple[Rung, list[Rung]]:
    """A hand's type, and every named hand that it contains, highest first."""
    meaning = Meaning(game)
    rungs = list(game.ladder)
    if not game.own_ladder and all(game.deck.groups[by] for by in ROYAL_FLUSH.needs):
        rungs.insert([rung.key for rung in rungs].index("straight_flush"), ROYAL_FLUSH)
    contained = [rung for rung in rungs if judge(meaning.contains(rung), game, cards)]
    return next(rung for rung in contained if rung != ROYAL_FLUSH), contained
