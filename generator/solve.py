"""A question in, a checked result out. Every front end gets its answers here.

>>> from generator.language.make_game import make_game
>>> from generator.language.questions import read_question
>>> result = solve(read_question("full_house", make_game()), Plan("derive"))
>>> result.answer.figure.favourable, result.solution.counts[0].expression
(3744, '13*C(4,3)*12*C(4,2)')
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from generator.cores import on_every_core, stopwatch
from generator.counting.answer import Answer
from generator.counting.checks.agreement import LARGEST_BATCH, verify
from generator.counting.checks.moments import check_moments
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.counting.solving import answer_question, answer_table
from generator.counting.sweeps import SweepResult
from generator.errors import Ambiguous, BadInput, Reading, about
from generator.events.question import Question, TableQuestion
from generator.events.tree import ALWAYS
from generator.language.sweeps import Point, Sweep

if TYPE_CHECKING:
    from generator.language.comparisons import Comparison
    from generator.working.solution import Solution

_EXAMPLES = 3
_PATIENCE_IN_A_BUILD = 10
# One set or one total, which leaves no room for another reading: "the sum is 13".
_PLAIN = re.compile(r"(not )?(has\([^&()]*(\([^&()]*\))?\)|(sum|product)\(rank\) \S+ -?[0-9]{1,2})")


@dataclass(frozen=True)
class Result:
    """A checked answer. Its working and its examples are made, and checked, when asked for."""

    asked: Question | TableQuestion
    answer: Answer

    @cached_property
    @stopwatch("Looking for a formula")
    def solution(self) -> "Solution | None":
        """The working for a chance or a mean. None if nothing exact was found, or for `best`."""
        # The rules load slowly.
        if isinstance(self.asked, TableQuestion):
            from generator.working.means.explain import explain_mean

            return explain_mean(self.asked, self.answer)
        from generator.working.explain import explain

        solution = explain(self.asked, self.answer.figure)
        if solution is None or self._alone is None:
            return solution
        from generator.working.independent import with_independence

        return with_independence(solution, self.asked, self._alone)

    @property
    def independent(self) -> bool | None:
        """Whether the condition leaves the chance as it was. None if that is not known."""
        return None if self._alone is None else self._alone == self.answer.figure.probability

    @cached_property
    def _alone(self) -> Fraction | None:
        """The exact chance of the event with no condition, found only when it is asked for."""
        asked, figure = self.asked, self.answer.condition
        if not (isinstance(asked, Question) and asked.is_conditional and self.answer.exact):
            return None
        plan = Plan("enumerate" if figure.derived is None else "derive", batched=True)
        with suppress(BadInput):  # it is out of reach, or given chances leave it open
            alone = replace(asked, given=ALWAYS, named_hands=(), rewrites=())
            return solve(alone, plan).answer.figure.probability
        return None

    def examples(self, random: Random) -> list[list[int]]:
        """A few uniform hands or deals that have the event. Raises OutOfReach if dealing is."""
        from generator.counting.sampler import deal_hands

        if (
            not (isinstance(self.asked, Question) and self.answer.figure.derived)
            or self.asked.game.is_open
        ):
            return []
        return list(deal_hands(self.asked, _EXAMPLES, random))


@stopwatch("Counting")
def solve(asked: Question | TableQuestion, plan: Plan, title: str = "") -> Result:
    """The checked result of a question or a table. Raises Disagreement if a check fails.

    One of a batch is checked here too, with the share of the false alarms that it would have in
    the largest batch. `check_batch` then tests the simulations again, with their true share.
    """
    has_facts = any(source.deck.facts for source in asked.game.sources)
    if has_facts:
        from generator.counting.settled import check_settled

        check_settled(asked)
    if isinstance(asked, Question):
        answer, source = answer_question(asked, plan, title), "count"
    else:
        answer, source = answer_table(asked, plan), "table"
    verify(answer.to_check(source), among=LARGEST_BATCH if plan.batched else 0)
    check_moments(answer)
    if isinstance(asked, Question) and not (plan.batched or has_facts):
        _check_is_in_doubt(asked, answer.figure.probability)
    return Result(asked, answer)


def _check_is_in_doubt(question: Question, chance: Fraction | None) -> None:
    """Words that come to an impossible or a certain event were most likely meant another way."""
    parts = question.formula.split(" given ") if question.formula else []
    if chance in (0, 1) and not all(map(_PLAIN.fullmatch, parts)):
        reading = Reading(question.in_words, question.read_as)
        sure = "is certain" if chance else "cannot happen"
        raise Ambiguous(f"As it is read here, this {sure}. Is this what you mean?", (reading,))


def solve_sweep(sweep: Sweep, plan: Plan) -> SweepResult:
    """The checked answer at each point of a sweep. The points are one batch."""
    sharers = len(sweep.points) // (_PATIENCE_IN_A_BUILD if plan.batched else 1)

    def answer(point: Point) -> Answer:
        title = sweep.title(point)
        copies = "" if point.copies is None else f" {point.copies}"
        stream = f"{plan.stream} {point.hand}{copies}"
        own = replace(plan, stream=stream, batched=True, sharers=sharers)
        with about(f"At {title}"):
            return solve(point.question, own, title).answer

    heavy = plan.method != "derive"
    swept = SweepResult(sweep, tuple(on_every_core(answer, sweep.points, "Sweeping", heavy=heavy)))
    if not plan.batched:
        check_batch(swept.to_check("count"))
    return swept


def solve_comparison(comparison: "Comparison", plan: Plan) -> list[Result]:
    """The checked result of each quantity, just as if it had been asked for alone."""
    results = []
    for name, table in zip(*comparison, strict=True):
        with about(f'In "{name}"'):
            results.append(solve(table, plan))
    return results


def check_batch(figures: Iterable[tuple[str, Figure]]) -> None:
    """Tests every figure of a run, each with its source, against one rate of false alarms."""
    verify(figures)
