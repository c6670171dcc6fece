"""A report's questions as problems to set: for a worksheet, a page of solutions or practice."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.cards.standard import STANDARD
from generator.counting.answer import Answer
from generator.counting.sweeps import SweepResult
from generator.document.deck_words import contents_of
from generator.events.game.game import Game
from generator.events.question import Question
from generator.events.tree import is_about_a_deal
from generator.language.english.game import describe_deck
from generator.language.questions import read_deal
from generator.printing import NUMBER_WORDS, capital, counted
from generator.report.report import QuestionSection
from generator.report.run import Results, WorkedAnswer
from generator.working.solution import Solution

_NUMBERED = re.compile(r"(?i)((problem|question|exercise|q)\s*)?\d+[a-z]?([.):]|$)")
_HOW_MANY = re.compile(r"(?i)\bhow many\b|\b(count|find|is) the number of\b|\bcount the\b")
_HOW_LIKELY = re.compile(r"(?i)\b(chance|probab|odds|likel|percent|fraction|proportion|often)")
_NUMBER_WORDS = dict(enumerate(NUMBER_WORDS[1:14], start=1))


@dataclass(frozen=True)
class PosedProblem:
    heading: str
    paragraphs: list[str]
    setting: str  # the game, where the author's wording may leave some of it unsaid
    question: Question
    answer: Answer
    solution: Solution | None
    swept: SweepResult | None  # where the problem is a sweep, and the working one case of it
    of_hands: bool  # its figure counts hands, as a student would, and not deals or tries
    asks_count: bool  # its wording asks how many, and for no chance


@dataclass(frozen=True)
class _Count(Solution):
    """A solution that stops at its count."""

    @classmethod
    def of(cls, whole: Solution) -> "_Count":
        workings = whole.workings[: whole.workings.index(whole.counts[0]) + 1]
        return cls(whole.opening, workings, whole.counts[:1], (), whole.probability)

    @property
    def answer(self) -> str:
        return f"{counted(self.counts[0].count, 'hand')}."


class DeckInWords(NamedTuple):
    name: str
    contents: str


@dataclass(frozen=True)
class ProblemSet:
    decks: list[DeckInWords]
    problems: list[PosedProblem]

    @property
    def has_binomials(self) -> bool:
        return any(p.solution and p.solution.has_binomials for p in self.problems)


def set_problems(results: Results, *, sweeps: bool) -> ProblemSet:
    """Without `sweeps`, a sweep is set as the one case of it that has a working."""
    questions = results.report.questions
    decks = list(dict.fromkeys(_in_words(asked.question.game) for asked in questions))
    problems = []
    for number, (asked, solved) in enumerate(zip(questions, results.questions, strict=True), 1):
        if _is_swept(asked) and not sweeps:
            asked = QuestionSection(asked.name, asked.question)
        heading = asked.name if _NUMBERED.match(asked.name) else f"{number}. {asked.name}"
        problems.append(replace(_problem(asked, solved, len(decks) == 1), heading=heading))
    return ProblemSet(decks, problems)


def lone_problem(asked: QuestionSection, solved: WorkedAnswer) -> PosedProblem:
    """Where nothing round it describes the deck, so only the standard one goes without saying."""
    return _problem(asked, solved, asked.question.game.deck == STANDARD)


def _problem(asked: QuestionSection, solved: WorkedAnswer, deck_is_known: bool) -> PosedProblem:
    question, swept = asked.question, solved.swept if _is_swept(asked) else None
    words = swept.sweep.words if swept else question.words
    setting = ""
    if asked.paragraphs and swept:
        setting = words
    elif asked.paragraphs and not (deck_is_known and _says_the_rest(asked)):
        setting = question.setting
    of_hands = not (question.mulligan or is_about_a_deal([question.event, question.given]))
    how_many = bool(_HOW_MANY.search(asked.text)) and not _HOW_LIKELY.search(asked.text)
    asks_count = how_many and of_hands and not swept
    solution = _Count.of(solved.solution) if solved.solution and asks_count else solved.solution
    paragraphs = asked.paragraphs or [words]
    return PosedProblem(
        asked.name,
        paragraphs,
        setting,
        question,
        solved.answer,
        solution,
        swept,
        of_hands,
        asks_count,
    )


def _is_swept(asked: QuestionSection) -> bool:
    return asked.ranged or bool(asked.sweep and asked.sweep.varied)


def _says_the_rest(asked: QuestionSection) -> bool:
    """The game is only a deck and a size of hand, and the wording gives the size."""
    game = asked.question.game
    bare = Game(game.deck, game.hand, deck_words=game.deck_words)
    size = f"{game.hand}|{_NUMBER_WORDS.get(game.hand, game.hand)}"
    gives_size = re.search(rf"(?i)\b({size})[- ]card|\bhands? of ({size})\b", asked.text)
    return bool(gives_size) and asked.question.setting == read_deal(None, bare).setting


def _in_words(game: Game) -> DeckInWords:
    return DeckInWords(capital(describe_deck(game)), contents_of(game.deck))
