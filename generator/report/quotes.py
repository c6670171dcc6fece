"""Finding the result that a page's placeholder names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from generator.cards.notation import fold
from generator.errors import BadInput, did_you_mean
from generator.events.ladder import hand_key
from generator.language.sweeps import Sweep
from generator.report.report import (
    BLOCK_QUOTES,
    FIGURE_QUOTES,
    Problem,
    QuestionSection,
    Quoted,
    TableSection,
)

MOMENT_QUOTES = ("mean", "sd")  # of a table

Section = TypeVar("Section")


class Named(NamedTuple, Generic[Section]):
    name: str
    section: Section | None  # None if it has a fault of its own


@dataclass(frozen=True)
class Quotable:
    questions: Sequence[Named[QuestionSection]]
    tables: Sequence[Named[TableSection]]
    problems: Sequence[Named[Problem]]  # those that are set

    @classmethod
    def of(cls, listed: Sequence[tuple[str, Named[Problem]]]) -> "Quotable":
        """Return what can be quoted, given each "question" or "table" in the report's order."""
        questions: list[Named[QuestionSection]] = []
        tables: list[Named[TableSection]] = []
        for kind, (name, problem) in listed:
            if not problem:
                (questions if kind == "question" else tables).append(Named(name, None))
            for section in problem.sections if problem else ():
                if isinstance(section, QuestionSection):
                    questions.append(Named(section.name, section))
                else:
                    tables.append(Named(section.name, section))
        return cls(questions, tables, [p for _, p in listed if p.section and p.section.is_set])

    def find(self, kind: str, name: str) -> Quoted:
        quoted = self._find(kind, name)
        tabled = self.tables[quoted.place].section if quoted.section == "table" else None
        if tabled and tabled.comparison and kind != "table":
            raise BadInput(
                f"that table has several quantities. Write [[table: {tabled.name}]], "
                "or give the one that you mean a [[table]] of its own."
            )
        return quoted

    def _find(self, kind: str, name: str) -> Quoted:
        kinds = (*FIGURE_QUOTES, *MOMENT_QUOTES, *BLOCK_QUOTES)
        if kind not in kinds:
            hint = did_you_mean(kind, kinds, f"Use {', '.join(kinds)}.")
            raise BadInput(f"unknown placeholder.{hint}")
        if kind == "working" and _has(name, self.problems):
            return Quoted("problem", _place(name, self.problems, "question"))
        if kind in MOMENT_QUOTES:
            return self._with_a_mean(name)
        if kind == "table" or (
            kind == "working" and _has(name, self.tables) and not _has(name, self.questions)
        ):
            return Quoted("table", _place(name, self.tables, "table"))
        if not _has(name, self.questions) and _has(name, self.tables):
            row = f'Name a row of it, as in "{name} / flush".'
            whole = f"Write [[table: {name}]]."
            raise BadInput(f"that is a table. {row if kind in FIGURE_QUOTES else whole}")
        if _has(name, self.problems) and not _has(name, self.questions):
            raise BadInput(f'that question has no "ask". If it has parts, name one: "{name} (a)".')
        owner, _, part = name.rpartition(" / ")
        if kind in BLOCK_QUOTES or not owner or _has(name, self.questions):
            return self._question(kind, name)
        if _has(owner, self.questions) and not _has(owner, self.tables):
            return self._point(owner, part)
        return self._row(owner, part)

    def _question(self, kind: str, name: str) -> Quoted:
        place = _place(name, self.questions, "question")
        if asked := self.questions[place].section:
            if kind == "sweep" and not asked.sweep:
                raise BadInput('that question has no sweep. Give it "vary", or a range of sizes.')
            if kind in FIGURE_QUOTES and asked.sweep and asked.ranged:
                example = f"{name} / {asked.sweep.title(asked.sweep.points[0])}"
                raise BadInput(f'that is a sweep. Name a point of it, as in "{example}".')
        return Quoted("question", place)

    def _with_a_mean(self, name: str) -> Quoted:
        if _has(name, self.questions) and not _has(name, self.tables):
            raise BadInput(f"that is a question, which has a chance. Write [[percent: {name}]].")
        place = _place(name, self.tables, "table")
        if (tabled := self.tables[place].section) and tabled.question.kind != "quantity":
            raise BadInput("that table’s rows are not numbers, so it has no mean.")
        return Quoted("table", place)

    def _point(self, name: str, point: str) -> Quoted:
        place = _place(name, self.questions, "question")
        if not (asked := self.questions[place].section):
            return Quoted("question", place)
        if not asked.sweep:
            raise BadInput(f'that question has no sweep, so it has no point "{point}".')
        return Quoted("question", place, point=_find_point(asked.sweep, point))

    def _row(self, name: str, row: str) -> Quoted:
        if not _has(name, self.tables):
            names = [table.name for table in self.tables] + [one.name for one in self.questions]
            raise BadInput(f"no table or question has that name.{did_you_mean(name, names)}")
        place = _place(name, self.tables, "table")
        if (tabled := self.tables[place].section) and tabled.question.kind == "best":
            rows = [rung.key for rung in tabled.question.game.ladder]
            if hand_key(row) not in rows:
                raise BadInput(f'the table has no row "{row}".{did_you_mean(row, rows)}')
        return Quoted("table", place, row)


def _find_point(sweep: Sweep, text: str) -> int:
    """By its title, with its parts in any order, or by a bare number where only one changes."""

    def parts(title: str) -> set[str]:
        return set(re.sub(r"\s", "", re.sub(r"hand\s*=", "hand of", fold(title))).split(","))

    for place, point in enumerate(sweep.points):
        number = point.copies if sweep.varied else point.hand
        is_enough = len(sweep.sizes) == 1 or not sweep.varied
        if parts(text) == parts(sweep.title(point)) or (is_enough and parts(text) == {str(number)}):
            return place
    first, last = (sweep.title(sweep.points[end]) for end in (0, -1))
    raise BadInput(f'the sweep has no point "{text}". It runs from "{first}" to "{last}".')


def _has(name: str, sections: Sequence[Named[Any]]) -> bool:
    return any(fold(named.name) == fold(name) for named in sections)


def _place(name: str, sections: Sequence[Named[Any]], kind: str) -> int:
    names = [named.name for named in sections]
    places = [place for place, other in enumerate(names) if fold(other) == fold(name)]
    if len(places) > 1:
        raise BadInput(f"two {kind}s have that name. Rename one.")
    if not places:
        raise BadInput(f"no {kind} has that name.{did_you_mean(name, names)}")
    return places[0]
