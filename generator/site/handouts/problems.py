"""A report's problems as they are set: for a worksheet, a page of solutions, practice or a quiz."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import chain

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.sweeps import SweepResult
from generator.document import grids
from generator.document.answers import odds
from generator.document.blocks import Block, Group, Notes, Paragraph, Wording
from generator.document.cards.deck_words import contents_of
from generator.document.grids import only
from generator.document.sentences import reached_lines
from generator.document.solutions import notation_of, solution_blocks
from generator.document.ways import asking
from generator.events.piles import WAYS
from generator.events.question import TableQuestion
from generator.language.english.game import describe_deck
from generator.language.questions import read_cards_named
from generator.printing import capital, counted, listed, with_minus
from generator.report.problems.wanted import Kind
from generator.report.problems.wording import paragraphs
from generator.report.report import Part, Problem, QuestionSection, Report, Section, TableSection
from generator.report.run import Results, WorkedAnswer
from generator.site.handouts.keys import MOMENTS, Key, question_key, table_key, table_solution
from generator.site.handouts.unsaid import (
    has_its_own_data,
    how_drawn,
    is_sized,
    is_standard,
    says_the_deck,
    says_the_rest,
)
from generator.working.means.solution import Stage
from generator.working.means.words import short_fraction
from generator.working.shares import is_in_decimals
from generator.working.solution import Solution

_NUMBERED = re.compile(r"(?i)((problem|question|exercise|q)\s*)?\d+[a-z]?([.):]|$)")
_MOST_OUTCOMES = 6**4  # up to here, chances read best over one denominator
_WIDEST_FRACTION = 24  # characters, which a phone has room for

Solved = Mapping[Section, WorkedAnswer]


def solved_in(results: Results) -> Solved:
    worked = [*results.questions, *results.worked_tables]
    return dict(zip(results.report.sections, worked, strict=True))


def marks_words(marks: Decimal | None) -> str:
    return "" if marks is None else f"{marks.normalize():f} mark{'' if marks == 1 else 's'}"


@dataclass(frozen=True)
class PosedPart:
    part: Part
    solved: WorkedAnswer | None  # None for the author's own
    earlier: Mapping[str, str] = field(default_factory=dict)  # the part that has shown each stage

    @cached_property
    def key(self) -> Key | None:
        """Return the exact answer, if it has one. Of a sweep, that of the case with a working."""
        return self._key_of(self.part.section)

    @cached_property
    def figures(self) -> dict[Kind, Key | None]:
        """Each figure that is asked for, with its own key if it is one exact number."""
        if not (section := self.part.section):
            return {}
        alone = (section.wanted._replace(kinds=(kind,)) for kind in section.wanted.kinds)
        return {one.kinds[0]: self._key_of(replace(section, wanted=one)) for one in alone}

    def _key_of(self, section: Section | None) -> Key | None:
        if not (section and self.solved):
            return None
        if isinstance(section, QuestionSection):
            return question_key(section, self.solved.answer, self.solved.solution)
        return table_key(section, self.solved.answer, self.solved.solution)

    @property
    def solution(self) -> Solution | None:
        return self.key.solution if self.key else self.solved.solution if self.solved else None

    @property
    def swept(self) -> SweepResult | None:
        """Return the sweep, if the sweep is the problem."""
        section = self.part.section
        is_swept = isinstance(section, QuestionSection) and (
            section.ranged or (section.sweep and section.sweep.varied)
        )
        return self.solved.swept if self.solved and is_swept else None

    def wording(self, one_case: bool = False, labelled: bool = True) -> list[Block]:
        """Return what is asked. With `one_case`, a sweep asks only for the case that is worked."""
        part, section = self.part, self.part.section
        lines, after = paragraphs(part.text), []
        if self.swept and isinstance(section, QuestionSection):
            if one_case:
                words = f"{_one_case(section)} {_asking(section)}"
                after = [Paragraph(words, "", "Answer for this one case." if lines else "")]
            else:
                after = [Paragraph(self.swept.sweep.words, "setting" if lines else "")]
        elif section and not lines:
            setting = "" if part.letter else f"{section.question.setting} "
            lines = [(f"{setting}{_asking(section)}",)]
        if not lines:
            lines, after = [(f"{after[0].text}",)], []
        if labelled and part.marks is not None:
            lines[-1] += (f" [{marks_words(part.marks)}]",)
        label = f"({part.letter})" if labelled and part.letter else ""
        first, *rest = lines
        return [Wording(first, "wording", label), *(Wording(line) for line in rest), *after]

    def answer(self, with_notation: bool = False, one_case: bool = False) -> list[Block]:
        """Return all that the key says of it."""
        section, solved = self.part.section, self.solved
        if not (section and solved):
            if not (lines := paragraphs(self.part.solution)):
                return [Paragraph("The author gives no solution.", "aside")]
            own = [Wording(lines[0], "", "Solution:"), *(Wording(line, "") for line in lines[1:])]
            return [
                *own,
                Paragraph("This is the author’s own solution, and is unchecked.", "aside"),
            ]
        blocks: list[Block] = []
        if not isinstance(section, QuestionSection):
            earlier = {} if one_case else self.earlier  # a quiz shows each part alone
            if solution := table_solution(section, solved.answer, solved.solution, earlier):
                blocks += solution_blocks(solution, with_notation)
            if "table" in section.wanted.kinds or not solution:
                blocks.append(_chances(section.question, solved.answer))
        else:
            if self.swept and not one_case:
                case = Paragraph(_one_case(section), "", "One case in full.")
                blocks = [
                    grids.sweep(self.swept, brief=True),
                    Notes([*reached_lines(self.swept)]),
                    case,
                ]
            if not self.solution:
                return [*blocks, odds(solved.answer.figure)]
            blocks += solution_blocks(self.solution, with_notation)
        return blocks


def _chances(table: TableQuestion, answer: Answer) -> grids.Grid:
    """Return a table as a student would write it out."""

    def chance(figure: Figure) -> str:
        if answer.equally_likely and 0 < (figure.total or 0) <= _MOST_OUTCOMES:
            return f"{figure.favourable:,}/{figure.total:,}"
        return (
            ""
            if is_in_decimals(table.game.deck)
            else short_fraction(figure.probability or Fraction())
        )

    rows = [[with_minus(f.title), chance(f), grids.chance_of(f)] for f in answer.figures]
    grid = grids.Grid([grids.heading_of(table), "Chance", "Percent"], rows)
    widest = max((len(row[1]) for row in rows), default=0)
    return grid if 0 < widest <= _WIDEST_FRACTION else only(grid, "Percent")


@dataclass(frozen=True)
class PosedProblem:
    problem: Problem
    heading: str
    setting: str  # the game, where the author's wording may leave some of it unsaid
    parts: list[PosedPart]
    deck: list[Paragraph]  # what its deck holds, if nothing else says

    @property
    def title(self) -> str:
        marks = marks_words(self.problem.marks)
        return f"{self.heading} [{marks}]" if marks else self.heading

    @property
    def opening(self) -> list[Block]:
        """Return what comes before its lettered parts."""
        stem: list[Block] = [Wording(line) for line in paragraphs(self.problem.stem)]
        if not (self.parts[0].part.letter and self.setting):
            return stem
        return [*stem, Paragraph(self.setting, "setting" if stem else "")]

    def wording(
        self, posed: PosedPart, one_case: bool = False, labelled: bool = True
    ) -> list[Block]:
        blocks = posed.wording(one_case, labelled)
        is_said = posed.part.letter or posed.swept or not self.setting
        return blocks if is_said else [*blocks, Paragraph(self.setting, "setting")]

    def blocks(self, after: Sequence[Sequence[Block]]) -> list[Block]:
        """Return its wording, with something after each part: room to write in, or the answer."""
        pairs = zip(self.parts, after, strict=True)
        parts = (Group([*self.wording(posed), *more], "lettered") for posed, more in pairs)
        return [*self.opening, *parts]


@dataclass(frozen=True)
class ProblemSet:
    report: Report
    decks: list[Paragraph]  # those that no wording describes
    problems: list[PosedProblem]

    @property
    def version(self) -> str:
        return f"Version {self.report.plan.seed}" if self.report.has_versions else ""


def notation_in(problems: Sequence[PosedProblem]) -> list[Block]:
    """Return the meaning of each notation that their workings use."""
    solutions = filter(None, (posed.solution for problem in problems for posed in problem.parts))
    return [*sorted({meaning for solution in solutions for meaning in notation_of(solution)})]


def set_problems(report: Report, solved: Solved) -> ProblemSet:
    described = [_described(problem, solved, report.description) for problem in report.problems]
    decks = list(dict.fromkeys(filter(None, described)))
    games = {s.question.game.deck for problem in report.problems for s in problem.sections}
    pairs = zip(report.problems, described, strict=True)
    others = any(deck and not is_standard(one.sections[0].question.game) for one, deck in pairs)
    problems = []
    for number, problem in enumerate(report.problems, 1):
        heading = problem.name if _NUMBERED.match(problem.name) else f"{number}. {problem.name}"
        is_known = (bool(decks) and len(games) == 1) or (_has_standard(problem) and not others)
        problems.append(_posed(problem, heading, solved, is_known, report.description))
    return ProblemSet(report, decks, problems)


def lone_problem(problem: Problem, solved: Solved) -> PosedProblem:
    """Where nothing round it describes the deck, so only the standard one goes without saying."""
    return _posed(problem, problem.name, solved, _has_standard(problem), "")


def _parts(problem: Problem, solved: Solved) -> Iterator[PosedPart]:
    """Yield each part, with what the earlier ones have worked out about the same quantity."""
    shown: dict[TableQuestion, dict[str, str]] = {}
    for part in problem.parts:
        section, worked = part.section, solved[part.section] if part.section else None
        if not (worked and isinstance(section, TableSection)):
            yield PosedPart(part, worked)
            continue
        earlier = shown.setdefault(section.question, {})
        yield PosedPart(part, worked, dict(earlier))
        solution = table_solution(section, worked.answer, worked.solution, earlier)
        stages = solution.workings if solution else ()
        earlier |= {stage.finds: part.letter for stage in stages if isinstance(stage, Stage)}


def _posed(
    problem: Problem, heading: str, solved: Solved, deck_is_known: bool, description: str
) -> PosedProblem:
    parts = list(_parts(problem, solved))
    deck = list(filter(None, [_described(problem, solved, description)]))
    wording, sentences = f"{description} {_wording(problem)}", list[str]()
    is_left = _is_left_to_the_author(problem, solved, description)
    # One part says what is drawn, if it can be one about the whole hand. Others add their rules.
    for section in sorted(problem.sections, key=lambda section: bool(section.question.parts)):
        asked = section.question
        is_said = deck_is_known or says_the_deck(asked, wording)
        is_said = is_said and says_the_rest(asked, wording, is_sized(section.settings, asked.game))
        is_said = is_said and not (section.assumed or problem.setting)
        if is_left:
            sentences += [] if problem.setting is False else how_drawn(asked, wording)
        elif not (is_said and section.text) and (section.text or problem.parts[0].letter):
            drawn, *rules = re.split(r"(?<=\.) (?=[A-Z“])", asked.setting)
            sentences += rules if sentences else [drawn, *rules]
        if "replace" in section.assumed and problem.setting is not False:
            sentences.append("Nothing is put back.")
    return PosedProblem(problem, heading, " ".join(dict.fromkeys(sentences)), parts, deck)


def _is_left_to_the_author(problem: Problem, solved: Solved, description: str) -> bool:
    """Return whether we keep our deck to ourselves, since to state it may give the answer away."""
    sections = problem.sections
    if problem.setting or not all(section.text for section in sections):
        return False
    if problem.setting is False:
        return True
    wording = f"{description} {_wording(problem)}"
    return not any(section.assumed for section in sections) and (
        all(has_its_own_data(section.question, wording) for section in sections)
        or any(_deck_is_the_answer(section, solved[section].answer) for section in sections)
    )


def _deck_is_the_answer(section: Section, answer: Answer) -> bool:
    """Return whether it asks for a share that the deck states, or for the number of its things."""
    game = section.question.game
    if not isinstance(section, QuestionSection) or game.hand > 1 or section.question.parts:
        return False
    chance, shares = answer.figure.probability, chain(*game.deck.paths)
    if game.deck.facts:  # its shares are never stated
        return False
    return any(share.chance == chance for share in shares) or (
        chance == 1 and "count" in section.wanted.kinds
    )


def _described(problem: Problem, solved: Solved, description: str) -> Paragraph | None:
    """Return what its deck holds, if neither its wording nor our sentence on the game says."""
    if _is_left_to_the_author(problem, solved, description):
        return None
    for section in problem.sections[:1]:
        asked = section.question
        if is_standard(asked.game):
            is_needed = not section.text
        else:
            wordings = (f"{description} {_wording(problem)}", asked.setting)
            is_said = any(says_the_deck(asked, wording) for wording in wordings)
            is_needed = not (is_said or asked.game.sources[1:] or asked.game.deck.is_endless)
        if is_needed:
            name = capital(describe_deck(asked.game))
            return Paragraph(f"{contents_of(asked.game.deck)}.", "in-words", f"{name}:")
    return None


def _has_standard(problem: Problem) -> bool:
    return all(is_standard(section.question.game) for section in problem.sections)


def _wording(problem: Problem) -> str:
    return " ".join([problem.stem, *(part.text for part in problem.parts)])


def _asking(section: Section) -> str:
    """Return our own words for what is asked, without the game."""
    if not isinstance(section, QuestionSection):
        what = listed(MOMENTS.get(kind, "distribution") for kind in section.wanted.kinds)
        finding = f"Find the {what} of {section.question.in_words}."
        return finding.replace("mean of the number", "mean number", 1)
    event = section.question.in_words
    way = "in favour of" if section.wanted.in_favour else "against"
    questions: dict[Kind, str] = {
        "chance": f"What is the chance that {event}?",
        "odds": f"What are the odds {way} the event that {event}?",
    }
    questions |= {kind: asking(section.question, kind) for kind in WAYS}
    return " ".join(questions[kind] for kind in section.wanted.kinds)


def _one_case(asked: QuestionSection) -> str:
    """Return the game of the case of a sweep that is worked, with its number of copies."""
    question, game = asked.question, asked.question.game
    if not (asked.sweep and asked.sweep.varied):
        return question.setting
    varied = read_cards_named(asked.sweep.varied, game)
    copies = counted(game.deck.weight_of(varied.cards), varied.one, varied.many)
    return f"{question.setting} The {game.nouns.deck} has {copies}."
