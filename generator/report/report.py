"""A report once it is read: questions, tables and pages, all known to be sound."""

from dataclasses import dataclass, field

from generator.counting.methods import Plan
from generator.events.question import Question, TableQuestion

# What a page can quote: [[percent: A void]].
FIGURE_QUOTES = ("percent", "fraction", "count", "total", "one_in", "odds")
BLOCK_QUOTES = ("question", "table")


@dataclass(frozen=True)
class Asked:
    name: str
    question: Question
    note: str = ""
    sweep: tuple[Question, ...] = ()  # the same question at other hand sizes


@dataclass(frozen=True)
class Tabled:
    name: str
    table: TableQuestion
    note: str = ""


@dataclass(frozen=True)
class Quoted:
    """What a placeholder names: a question or a table by its place, and perhaps a row."""

    in_table: bool
    place: int
    row: str = ""


@dataclass(frozen=True)
class MarkdownFile:
    file: str  # from the report's folder, with forward slashes
    title: str
    text: str
    images: dict[str, bytes] = field(default_factory=dict)  # by their address in the text
    quotes: dict[tuple[str, str], Quoted] = field(default_factory=dict)  # by kind and name


@dataclass(frozen=True)
class References:
    """What a page's Markdown points at, and what is wrong with its formulas."""

    title: str | None
    images: list[str]
    quotes: list[tuple[str, str]]
    faults: list[tuple[str, str]]  # the text at fault, and why


@dataclass(frozen=True)
class Report:
    title: str
    description: str
    plan: Plan
    questions: tuple[Asked, ...] = ()
    tables: tuple[Tabled, ...] = ()
    pages: tuple[MarkdownFile, ...] = ()
    source: str = ""  # the file, for errors

    @property
    def notices(self) -> list[str]:
        games = [asked.question.game for asked in self.questions]
        games += [tabled.table.game for tabled in self.tables]
        return list(dict.fromkeys(notice for game in games for notice in game.deck.notices))
