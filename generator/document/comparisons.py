"""What a comparison shows: each quantity's mean, and their chances in one table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf
from string import ascii_uppercase

from generator.counting.answer import Answer
from generator.counting.figure import title_of
from generator.document import means, sentences
from generator.document.blocks import Block, Chart, Group, Heading, Notes, Paragraph
from generator.document.grids import NO_VALUE, Grid
from generator.language.comparisons import Comparison
from generator.printing import Exact, capital, percent, with_minus

_LONGEST_HEADING = 12  # past it, the columns go by letters
_UNLISTED = "…"
_MOMENTS = ("Mean", "Standard deviation")

Chances = dict[Exact | str, Fraction]


@dataclass(frozen=True)
class Compared:
    asked: Comparison
    answers: Sequence[Answer]
    is_checked: bool = True  # or else the check is still to come, as in a browser

    @cached_property
    def headings(self) -> Sequence[str]:
        names = self.asked.names
        return names if max(map(len, names)) <= _LONGEST_HEADING else ascii_uppercase[: len(names)]

    @cached_property
    def titles(self) -> list[str]:
        pairs = zip(self.headings, self.asked.names, strict=True)
        return [name if heading == name else f"{heading}. {name}" for heading, name in pairs]

    @cached_property
    def values(self) -> list[Exact]:
        return sorted({value for answer in self.answers for value in _numbers(answer)})

    def chances(self, answer: Answer, at_least: bool) -> Chances:
        """Return the chance of each of its rows, or of at least each value that its rows settle."""
        own = {figure.value: figure.likeliest for figure in answer.figures}
        if not (at_least and own):
            return own
        tails = dict(zip(own, answer.at_least, strict=True))
        found: Chances = {}
        tail, last = own.get("never", Fraction()), _last_listed(answer)
        for value in reversed(self.values):
            if value <= last:
                found[value] = tail = tails.get(value, tail)
        return dict(reversed(found.items()))

    def grid(self, at_least: bool) -> Grid:
        ends = {figure.value for answer in self.answers for figure in answer.figures}
        values = [*self.values, *(end for end in ("more", "never") if end in ends and not at_least)]
        columns, rows = ["Value"], [[with_minus(title_of(value))] for value in values]
        for heading, answer in zip(self.headings, self.answers, strict=True):
            if chances := self.chances(answer, at_least):
                columns.append(heading if answer.exact else f"{heading} (estimate)")
                last = _last_listed(answer)
                for row, value in zip(rows, values, strict=True):
                    blank = _UNLISTED if not isinstance(value, str) and value > last else NO_VALUE
                    row.append(percent(chances[value]) if chances.get(value) else blank)
        # With marks it scrolls on a phone, and so keeps its columns side by side.
        return Grid(columns, rows, marks=[[""] * len(columns)] * len(rows))

    def blocks(self, charts: Sequence[Chart] | None = None) -> list[Block]:
        """A page has `charts`, though perhaps none of them, and folds the second view away."""
        found = zip(self.titles, map(means.moments, self.answers), strict=True)
        rows = [[title, *(own.get(name, NO_VALUE) for name in _MOMENTS)] for title, own in found]
        blocks = [*self._statement(), Grid(["Quantity", *_MOMENTS], rows), *(charts or ())]
        if self.values:
            title, tails = "The chance of at least each value", self.grid(at_least=True)
            blocks += [Heading("The chance of each value"), self.grid(at_least=False)]
            blocks += (
                [Heading(title), tails] if charts is None else [Group([tails], "folded", title)]
            )
        return [*blocks, Notes(list(self._notes()))]

    def _statement(self) -> Iterator[Block]:
        setting, *others = dict.fromkeys(table.setting for table in self.asked.tables)
        lead = f"{len(self.answers)} quantities, side by side."
        yield Paragraph(lead if others else f"{setting} {lead}", "lead")
        for title, name, table in zip(self.titles, *self.asked, strict=True):
            words = table.words if others else f"{capital(table.in_words)}."
            words = table.setting if others and table.in_words == name else words
            formula = f" As a formula: {table.formula}" if table.formula else ""
            yield Paragraph(words + formula, label="" if others and title == name else f"{title}:")

    def _notes(self) -> Iterator[str]:
        """What holds for them all is said once."""
        each = [
            [*_notes_on(a), *(sentences.brief_notes([a], a.notes) if self.is_checked else a.notes)]
            for a in self.answers
        ]
        shared = [note for note in each[0] if all(note in notes for notes in each)]
        for heading, notes in zip(self.headings, each, strict=True):
            yield from (f"{heading}: {note}" for note in notes if note not in shared)
        yield from shared


def _numbers(answer: Answer) -> list[Exact]:
    return [figure.value for figure in answer.figures if not isinstance(figure.value, str)]


def _last_listed(answer: Answer) -> Exact | float:
    """Return the value after which its row "more" begins."""
    has_more = any(figure.value == "more" for figure in answer.figures)
    return max(_numbers(answer), default=-inf) if has_more else inf


def _notes_on(answer: Answer) -> Iterator[str]:
    if not isinstance(last := _last_listed(answer), float):
        yield f"Values over {title_of(last)} are not listed ({_UNLISTED}), but are in “more”."
    if answer.mean is None:
        yield from means.mean_lines(answer)
