"""What the Python API gives back, and how it shows in a notebook."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.counts.counting import Counting
from generator.document import ways
from generator.document.answers import Document
from generator.document.blocks import Block, Notes, Paragraph
from generator.document.comparisons import Compared
from generator.document.solutions import solution_blocks
from generator.document.writers.notebook import Shown
from generator.errors import BadInput
from generator.events.piles import WAYS
from generator.frontends.keywords import check_has_working
from generator.language.comparisons import Comparison
from generator.solve import Result

if TYPE_CHECKING:
    from generator.working.solution import Solution

Value = str | int | Fraction


class _Answered(Shown):
    def __init__(self, result: Result) -> None:
        self._result, self._notices = result, result.asked.game.deck.notices_beyond_summary
        self.words: str = result.answer.words
        self.read_as: str = result.answer.read_as
        self.notes: tuple[str, ...] = (*result.answer.notes, *self._notices)

    @cached_property
    def working(self) -> "Explanation":
        """Found when it is first asked for."""
        check_has_working(self._result.asked)
        return Explanation(self.words, self._result.solution)

    def _blocks(self) -> list[Block]:
        return [*Document(self._result.asked, self._result.answer).blocks, Notes(self._notices)]


class Odds(_Answered):
    """The answer to one question. A method that did not run leaves None."""

    def __init__(self, result: Result, hand: int | None = None, copies: int | None = None) -> None:
        super().__init__(result)
        answer, figure = result.answer, result.answer.figure
        self.probability: Fraction | None = figure.probability
        self.favourable: int | None = figure.favourable
        self.total: int | None = figure.total
        self.derived: int | None = figure.derived
        self.enumerated: int | None = figure.enumerated
        self.hits: int | None = figure.hits
        self.trials: int | None = figure.trials
        self.kept: list[Fraction] = [figure.likeliest for figure in answer.keeping]
        self.hand, self.copies = hand, copies  # its point in a sweep

    @property
    def independent(self) -> bool | None:
        """Whether the condition leaves the chance as it was. None with no condition."""
        return self._result.independent


class Explanation(Shown):
    """The working."""

    def __init__(self, words: str, solution: "Solution | None") -> None:
        self._words, self._solution = words, solution
        self.expression: str | None = solution.counts[0].expression if solution else None

    def _blocks(self) -> list[Block]:
        return [Paragraph(self._words), *solution_blocks(self._solution)]


class Ways(Shown):
    """The four kinds of count. One that makes no sense, or was not asked for, is None."""

    def __init__(self, counting: Counting, found: ways.Found) -> None:
        self._counting, self._found = counting, found
        numbers = {count.kind: count.number for count in ways.counts_in(found)}
        self.count, self.orders, self.selections, self.arrangements = map(numbers.get, WAYS)
        self.words: str = ways.words_of(counting, found)
        self.read_as: str = counting.asked.read_as
        self.notes: tuple[str, ...] = tuple(ways.notes_on(counting, found))

    @cached_property
    def working(self) -> Explanation:
        first, *others = ways.counts_in(self._found)
        if others:
            raise BadInput('The working is for one kind. Give answer, such as "arrangements".')
        return Explanation(self.words, self._counting.solution(first))

    def _blocks(self) -> list[Block]:
        return ways.findings(self._counting, self._found)


class TableLine(NamedTuple):
    """One line of a pay table."""

    line: str  # its event as typed, or "else"
    pays: tuple[int | Fraction, ...]
    probability: Fraction
    part: Fraction  # of the mean


class Table(_Answered, Mapping[Value, Fraction]):
    """From each value to its probability, which is an estimate if only simulation ran."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        answer = result.answer
        self._chances = {figure.value: figure.likeliest for figure in answer.figures}
        self.total: int | None = answer.total
        self.mean: Fraction | None = answer.mean
        self.variance: Fraction | None = answer.variance
        self.lines = [
            TableLine(str(line.figure.value), line.pays, line.figure.likeliest, line.part)
            for line in answer.lines
        ]
        self.counts = {figure.value: figure.favourable for figure in answer.figures}

    def __getitem__(self, value: Value | float) -> Fraction:
        """A decimal is a Fraction among the keys, and may be looked up as it is written: 1.1."""
        return self._chances[Fraction(str(value)) if isinstance(value, float) else value]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)


class Tables(Shown, dict[str, Table]):
    """From each quantity, as it was typed, to its table. They show side by side."""

    def __init__(self, asked: Comparison, results: list[Result]) -> None:
        super().__init__(zip(asked.names, map(Table, results), strict=True))
        self._compared = Compared(asked, [result.answer for result in results])

    def _blocks(self) -> list[Block]:
        return self._compared.blocks()
