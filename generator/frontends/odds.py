"""What the Python API gives back, and how it shows in a notebook."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from generator.counting.answer import Answer
from generator.document import grids
from generator.document.writers import text
from generator.document.writers.notebook import as_text, notebook_html
from generator.solve import Result

if TYPE_CHECKING:
    from generator.working.solution import Solution


class Odds:
    """The answer to one question. A method that did not run leaves None."""

    def __init__(self, result: Result, hand: int | None = None, copies: int | None = None) -> None:
        question, answer, figure = result.asked, result.answer, result.answer.figure
        self._result, self._question, self._answer = result, question, answer
        self.words: str = answer.words
        self.probability: Fraction | None = figure.probability
        self.favourable: int | None = figure.favourable
        self.total: int | None = figure.total
        self.derived: int | None = figure.derived
        self.enumerated: int | None = figure.enumerated
        self.hits: int | None = figure.hits
        self.trials: int | None = figure.trials
        self.notes: tuple[str, ...] = (*answer.notes, *question.game.deck.notices_beyond_summary)
        self.kept: list[Fraction] = [figure.likeliest for figure in answer.keeping]
        self.hand, self.copies = hand, copies  # its point in a sweep

    @cached_property
    def working(self) -> "Explanation":
        """Found when it is first asked for."""
        return Explanation(self.words, self._result.solution)

    def __repr__(self) -> str:
        notices = "\n".join(self._question.game.deck.notices_beyond_summary)
        return text.paragraphs(text.question_text(self._answer), notices)

    def _repr_html_(self) -> str:
        answer = self._answer
        methods = grids.methods(answer.figure, answer.unit, answer.checks.wanted_all)
        return _html(answer, [grids.odds(answer.figure), methods], self.notes)


class Explanation:
    """The working: text when it is printed, and typeset in a notebook."""

    def __init__(self, words: str, solution: "Solution | None") -> None:
        self._words, self._solution = words, solution
        self.expression: str | None = solution.counts[0].expression if solution else None

    def __repr__(self) -> str:
        from generator.document.writers.working import solution_text

        return text.paragraphs(self._words, solution_text(self._solution))

    def _repr_html_(self) -> str:
        from generator.document.writers.working import solution_html

        return as_text(f"<p>{escape(self._words)}</p>{solution_html(self._solution)}")


class Table(Mapping[str | int, Fraction]):
    """From each value to its probability, which is an estimate if only simulation ran."""

    def __init__(self, result: Result) -> None:
        asked, answer = result.asked, result.answer
        self._answer, self._notices = answer, asked.game.deck.notices_beyond_summary
        self._chances = {figure.value: figure.likeliest for figure in answer.figures}
        self.words: str = answer.words
        self.total: int | None = answer.total
        self.mean: Fraction | None = answer.mean
        self.variance: Fraction | None = answer.variance
        self.counts = {figure.value: figure.favourable for figure in answer.figures}
        self.notes: tuple[str, ...] = (*answer.notes, *self._notices)

    def __getitem__(self, value: str | int) -> Fraction:
        return self._chances[value]

    def __iter__(self) -> Iterator[str | int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return text.paragraphs(text.table_text(self._answer), "\n".join(self._notices))

    def _repr_html_(self) -> str:
        notes = (*text.table_footing(self._answer), *self.notes)
        return _html(self._answer, [grids.distribution(self._answer)], notes)


def _html(answer: Answer, tables: list[grids.Grid], notes: tuple[str, ...]) -> str:
    return notebook_html([answer.words, *tables, grids.keeping(answer), *notes])
