"""What an answer shows, and in what order, for the terminal, the notebook and the pages alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.sweeps import SweepResult
from generator.document import grids, means, sentences
from generator.document.blocks import (
    Block,
    Cards,
    Chart,
    Drawing,
    Fact,
    Facts,
    Group,
    Heading,
    Notes,
    Paragraph,
)
from generator.document.grids import has_counts, only
from generator.events.pay_table import PayTable
from generator.events.question import Question, TableQuestion
from generator.language.english.game import describe_rung
from generator.working.means.words import on_average


@dataclass(frozen=True)
class Document:
    """An answer in named parts, since ask.html sends each as soon as it has it.

    A page has headings, and is laid out for a phone: a table's counts go apart from its chances.
    """

    asked: Question | TableQuestion
    answer: Answer
    is_page: bool = False
    working: Sequence[Block] = ()  # from `solution_blocks`
    dealt: Sequence[list[int]] = ()  # from `Result.examples`
    charts: Sequence[Chart | None] = ()  # of what was found
    simulation_charts: Sequence[Chart | None] = ()

    @property
    def blocks(self) -> list[Block]:
        """All of it. Off a page, a solution reads as a book's does: the answer comes last."""
        if self.is_page or not self.working:
            verdict = [] if self.is_page else self._verdict
            return [*self.statement, *self.ladder, *self.findings, *self.details, *verdict]
        check = [Heading("The check"), *self._rows, *self.mulligans, *self.check]
        match self.working:
            case [Group([*steps, conclusion])]:
                return [*self.statement, Group(steps), *check, conclusion]
        return [*self.statement, *self.working, *self.findings, *self.mulligans, *self.check]

    @property
    def in_brief(self) -> list[Block]:
        """The answer, with one line in place of what each method found."""
        answer = self.answer
        if isinstance(self.asked, Question):
            count = [Fact("Count", sentences.count_words(answer))] if has_counts(answer) else []
            found: list[Block] = [Facts([*odds(answer.figure).facts, *count])]
            footing = []
        else:
            found, footing = [*self._grids(brief=True)], sentences.table_footing(answer, brief=True)
        tries = [grids.keeping(answer, brief=True)] if answer.keeping else []
        notes = Notes([*footing, *sentences.brief_notes([answer], answer.notes)])
        return [*self.statement, *found, *tries, notes, *self._verdict]

    @property
    def statement(self) -> list[Block]:
        return [Paragraph(self.answer.words, "lead"), *_formula(self.asked)]

    @property
    def ladder(self) -> list[Block]:
        """What the game's own named hands are, where the question is about them."""
        asked, game = self.asked, self.asked.game
        is_about_all = isinstance(asked, TableQuestion) and asked.kind == "best"
        names_one = any(rung.words in asked.words for rung in game.own_ladder)
        if not (self.is_page and game.own_ladder and (is_about_all or names_one)):
            return []
        rungs = [Fact(r.title, describe_rung(game, r), r.when) for r in game.own_ladder]
        return [Group([Facts(rungs, "ladder")], "folded", "The named hands, highest first")]

    @property
    def findings(self) -> list[Block]:
        if isinstance(self.asked, Question):
            return [odds(self.answer.figure)]
        moments = [Fact(*pair) for pair in means.moments(self.answer).items()]
        above = [Facts(moments, "moments")] if moments and self.is_page else []
        verdict = self._verdict if self.is_page else []
        return [*above, *verdict, *filter(None, self.charts), *self._rows]

    @property
    def details(self) -> list[Block]:
        """All that follows the findings."""
        check = self._headed("The three methods", self.check)
        flags = [Notes(self._flags)] if self._flags else []
        return [*flags, *self.mulligans, *self.examples, *self.the_working, *check]

    @property
    def mulligans(self) -> list[Block]:
        if not (tries := self.answer.keeping):
            return []
        if not self.is_page:
            return [grids.keeping(self.answer)]
        about = (
            "The chance that each try is the one that is kept. The last is kept whatever it holds."
            if tries[1:]
            else "The chance that a try is kept."
        )
        return [Heading("Mulligans"), Paragraph(about), grids.keeping(self.answer)]

    @property
    def examples(self) -> list[Block]:
        if not self.dealt or not isinstance(self.asked, Question):
            return []
        from generator.document.cards.examples import draw_examples  # only pages draw

        shown = draw_examples(self.asked, self.dealt)
        return [Heading(shown.heading), Paragraph(shown.caption), Cards(shown)] if shown else []

    @property
    def the_working(self) -> list[Block]:
        if not (self.is_page and self.working):
            return list(self.working)
        from generator.document.writers.exports.latex import latex_fragment  # only for pages

        latex = latex_fragment([self.statement[0], *self.working])
        return [
            Heading("The working"),
            *self.working,
            Drawing("parts/working.html", "copy", latex, ()),
        ]

    @property
    def check(self) -> list[Block]:
        """What each method found, and the notes."""
        answer = self.answer
        blocks: list[Block] = []
        if isinstance(self.asked, Question):
            blocks.append(
                grids.methods(
                    answer.figure,
                    answer.unit if answer.equally_likely else "count",
                    answer.checks.wanted_all,
                )
            )
            lines = sentences.interval(answer.figure, judged=self.is_page)
        else:
            if self.is_page and answer.exact and not grids.is_too_long(answer):
                blocks.append(only(self._grids()[0], "Derived", "Enumerated", "1 in N"))
            lines = sentences.table_footing(answer)
        others = (note for note in answer.notes if note not in self._flags)
        notes = Notes([*lines, *sentences.how_found(answer), *others])
        return [*blocks, notes, *filter(None, self.simulation_charts)]

    def _grids(self, brief: bool = False) -> list[grids.Grid]:
        """A pay table's lines stand for its values, unless some line pays several."""
        answer = self.answer
        if isinstance(self.asked, Question) or not answer.figures:
            return []
        by_value = grids.distribution(answer, grids.heading_of(self.asked), brief=brief)
        if not answer.lines:
            return [by_value]
        by_line = grids.pay_lines(answer, brief)
        return [by_line, by_value] if any(line.pays[1:] for line in answer.lines) else [by_line]

    @property
    def _rows(self) -> list[Block]:
        return [chances(grid) if self.is_page else grid for grid in self._grids()]

    @property
    def _flags(self) -> list[str]:
        """On a page, what is odd about a table's rows is said right under them."""
        return [flag.sentence for flag in self.answer.flags if self.is_page]

    @property
    def _verdict(self) -> list[Block]:
        asked, mean = self.asked, self.answer.mean
        if isinstance(asked, PayTable) and asked.is_a_bet and mean is not None:
            return [Paragraph(on_average(mean, self.answer.mean_is_exact))]
        return []

    def _headed(self, heading: str, blocks: Sequence[Block]) -> list[Block]:
        return [Heading(heading), *blocks] if blocks and self.is_page else list(blocks)


def _formula(asked: Question | TableQuestion) -> list[Paragraph]:
    """A phrase's formula is shown, so that its asker learns it."""
    return [Paragraph(asked.formula, "aside", "As a formula:")] if asked.formula else []


def odds(figure: Figure) -> Facts:
    grid = grids.odds(figure)
    return Facts(list(map(Fact, grid.columns, grid.rows[0])))


def chances(distribution: grids.Grid) -> grids.Grid:
    """A table's percentages, with its counts only where they would not crowd them off a phone."""
    if "Pays" in distribution.columns:
        return only(distribution, "Pays", "Percent", "Simulated", "Part of the mean")
    if "Simulated" in distribution.columns:
        return only(distribution, "Percent", "Simulated", "Running total", "At least")
    last = "At least" if "At least" in distribution.columns else "1 in N"
    return only(distribution, "Derived", "Percent", last)


def sweep_blocks(
    swept: SweepResult, chart: Chart | None = None, brief: bool = False
) -> list[Block]:
    tables: list[Block] = [grids.sweep(swept, brief=brief)]
    remarks = swept.notes
    if brief:
        remarks = sentences.brief_notes(swept.answers, remarks)
    elif len(swept.curves) > 1 and swept.answers[0].figure.hits is not None and swept.exact:
        simulated = grids.sweep(swept, simulated=True)
        tables = [Paragraph("Exact:"), *tables, Paragraph("Simulated:"), simulated]
    notes = Notes([*sentences.reached_lines(swept), *remarks])
    formulas = dict.fromkeys(b for point in swept.sweep.points for b in _formula(point.question))
    return [Paragraph(swept.sweep.words, "lead"), *formulas, *filter(None, [chart]), *tables, notes]
