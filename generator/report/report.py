"""A report once it is read: questions, tables and pages, all known to be sound."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, NamedTuple

from generator.cards.deck import Deck
from generator.counting.plan import Plan
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.language.comparisons import Comparison
from generator.language.sweeps import Sweep
from generator.printing import listed
from generator.report.problems.wanted import Wanted
from generator.report.problems.wording import WordingLine, paragraphs
from generator.showdown.question import Showdown

# What a page can quote: [[percent: A void]].
FIGURE_QUOTES = ("percent", "fraction", "count", "total", "one_in", "odds")
BLOCK_QUOTES = ("question", "working", "sweep", "table")


@dataclass(frozen=True)
class _Section:
    name: str
    _: KW_ONLY
    note: str = ""
    text: str = ""  # the author's own wording
    settings: dict[str, Any] = field(default_factory=dict, compare=False)  # of its game
    wanted: Wanted = field(default_factory=Wanted)
    assumed: tuple[str, ...] = ()  # the settings that the migration of an older format gave it

    @property
    def paragraphs(self) -> list[WordingLine]:
        return paragraphs(self.text)


@dataclass(frozen=True)
class QuestionSection(_Section):
    question: Question
    sweep: Sweep | None = None
    ranged: bool = False  # its hand is a range of sizes, and `question` is at the first of them
    is_told: bool = False  # it was read from its wording, and has no `ask`

    @property
    def title(self) -> str:
        """Of the figure for `question`."""
        if self.sweep and self.ranged:
            return f"{self.name}, {self.sweep.nouns.hand} of {self.sweep.sizes[0]}"
        return self.name

    @property
    def words(self) -> str:
        return self.sweep.words if self.sweep and self.ranged else self.question.words


@dataclass(frozen=True)
class TableSection(_Section):
    question: TableQuestion
    comparison: Comparison | None = None  # then `question` is the first of its tables

    @property
    def asked(self) -> str:
        return (self.comparison or self.question).text

    @property
    def words(self) -> str:
        if self.comparison:
            return f"{listed(self.comparison.names)}, side by side."
        return self.question.words


Section = QuestionSection | TableSection


@dataclass(frozen=True)
class ShowdownSection:
    name: str
    showdown: Showdown
    note: str = ""


@dataclass(frozen=True)
class Part:
    """One thing to answer."""

    letter: str  # empty if it is the whole problem
    text: str
    section: Section | None  # None for the author's own, which nothing checks
    solution: str = ""  # the author's own
    marks: Decimal | None = None
    unread: str = ""  # how far its wording was read, where that is a story with no key


@dataclass(frozen=True)
class Problem:
    """A [[question]] or a [[table]] as a handout sets it."""

    name: str
    parts: tuple[Part, ...]
    stem: str = ""  # the wording that its lettered parts share
    marks: Decimal | None = None  # for the whole of it
    picked: bool = False  # another seed may give another version of it
    setting: bool | None = None  # whether the game is stated under its wording, if the author says

    @property
    def sections(self) -> list[Section]:
        return [part.section for part in self.parts if part.section]

    def name_of(self, part: Part) -> str:
        return f"{self.name} ({part.letter})" if part.letter else self.name

    @property
    def is_set(self) -> bool:
        """A table is set only if it has a text."""
        return any(
            p.letter or p.text or not isinstance(p.section, TableSection) for p in self.parts
        )


@dataclass(frozen=True)
class Quoted:
    """What a placeholder names: a section by its place, and perhaps a row or a point of it."""

    section: Literal["question", "table", "problem"]
    place: int
    row: str = ""  # of a table
    point: int | None = None  # of a question's sweep


@dataclass(frozen=True)
class MarkdownFile:
    file: str  # from the report's folder, with forward slashes
    title: str
    text: str
    images: dict[str, bytes] = field(default_factory=dict)  # by their address in the text
    quotes: dict[tuple[str, str], Quoted] = field(default_factory=dict)  # by kind and name
    linked: dict[str, bytes] = field(default_factory=dict)  # other files, by their path
    subtitle: str = ""
    description: str = ""


class OwnPage(NamedTuple):
    kind: str  # "written", "questions", "tables", "showdowns" or "unchecked"
    place: int  # among those of its kind


class ChapterSection(NamedTuple):
    title: str
    description: str
    pages: tuple[OwnPage, ...]


@dataclass(frozen=True)
class References:
    """What a page's Markdown points at, and what is wrong with its formulas."""

    title: str | None
    images: list[str]
    links: list[str]
    quotes: list[tuple[str, str]]
    faults: list[tuple[str, str]]  # the text at fault, and why


@dataclass(frozen=True)
class Report:
    title: str
    description: str
    plan: Plan
    questions: tuple[QuestionSection, ...] = ()
    tables: tuple[TableSection, ...] = ()
    pages: tuple[MarkdownFile, ...] = ()
    source: str = ""  # the file, for errors
    showdowns: tuple[ShowdownSection, ...] = ()
    practice: bool = False  # its site has a practice page
    ask: bool = True  # its site has a page for visitors' own questions
    settings: dict[str, Any] = field(default_factory=dict)  # of [game], as `make_game` takes them
    runtime: dict[str, bytes] = field(default_factory=dict)  # Pyodide, if the site holds a copy
    problems: tuple[Problem, ...] = ()  # those to set, whose sections are among the above
    chapters: tuple[ChapterSection, ...] = ()
    upgrades: tuple[str, ...] = ()  # for an older format: what its author should write out

    def with_problems(self, problems: Sequence[Problem]) -> "Report":
        """Return the report with these questions and tables, and no others."""
        sections = [section for problem in problems for section in problem.sections]
        return replace(
            self,
            questions=tuple(s for s in sections if isinstance(s, QuestionSection)),
            tables=tuple(s for s in sections if isinstance(s, TableSection)),
            problems=tuple(problem for problem in problems if problem.is_set),
        )

    @property
    def sections(self) -> list[Section]:
        return [*self.questions, *self.tables]

    @property
    def unchecked(self) -> list[Problem]:
        """Return each part that has nothing to count, as a problem of its own."""
        return [
            replace(problem, name=problem.name_of(part), parts=(part,))
            for problem in self.problems
            for part in problem.parts
            if not part.section
        ]

    @property
    def games(self) -> list[Game]:
        return [section.question.game for section in self.sections]

    @property
    def is_about_cards(self) -> bool:
        """Whether it has any cards, or else nothing that is drawn at all."""
        decks = [s.deck for game in self.games for s in game.sources]
        return bool(self.showdowns) or not decks or any(deck.nouns.are_cards for deck in decks)

    @cached_property
    def decks(self) -> dict[Deck, Game]:
        """Each distinct deck, with the first game that deals from it.

        Weighted kinds cannot be shown card by card, and each question's words describe them.
        """
        decks: dict[Deck, Game] = {}
        for game in self.games:
            if not game.weighted:
                decks.setdefault(game.deck, game)
        return decks

    @property
    def has_versions(self) -> bool:
        return any(problem.picked for problem in self.problems)

    def check_keys(self) -> None:
        """Refuse to set a problem whose wording leaves its kind of answer in doubt."""
        sections = (section for problem in self.problems for section in problem.sections)
        doubts = [
            f'{self.source}, "{s.name}": {s.wanted.doubt}' for s in sections if s.wanted.doubt
        ]
        if doubts:
            raise BadInput("\n".join(doubts))

    @property
    def doubts(self) -> list[str]:
        """Return a notice for each problem that has no key."""
        return [
            f'{self.source}: "{problem.name}" has no "ask" and no "solution", so it has no key.'
            for problem in self.unchecked
            if not problem.parts[0].solution
        ]

    @property
    def notices(self) -> list[str]:
        return list(dict.fromkeys(notice for game in self.games for notice in game.deck.notices))
