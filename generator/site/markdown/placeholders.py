"""What each placeholder of a Markdown page gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from markupsafe import Markup, escape

from generator.counting.answer import Answer
from generator.counting.figure import Figure, title_of
from generator.document import grids
from generator.document.answers import Document
from generator.document.blocks import Block, Group, Paragraph, Wording
from generator.document.means import moments
from generator.document.sentences import totals
from generator.document.writers.templating import as_html, render
from generator.errors import BadInput
from generator.events.ladder import hand_key
from generator.printing import fraction, odds_against, one_in
from generator.report.quotes import MOMENT_QUOTES
from generator.report.report import FIGURE_QUOTES, MarkdownFile, Part, Problem, Quoted
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.charts.sweeps import show_sweep
from generator.site.handouts.problems import (
    PosedProblem,
    Solved,
    lone_problem,
    notation_in,
    solved_in,
)
from generator.site.pages.decks import with_deck_link
from generator.site.pages.questions import side_by_side


@dataclass(frozen=True)
class Placeholders:
    results: Results
    links: Links
    page: MarkdownFile

    def fill(self, kind: str, name: str) -> Markup:
        quoted = self.page.quotes[kind, name]
        if kind in FIGURE_QUOTES:
            return escape(_form(self._figure(quoted, name), kind))
        if kind in MOMENT_QUOTES:
            found = moments(self.results.tables[quoted.place])
            if not (shown := found.get("Mean" if kind == "mean" else "Standard deviation")):
                raise BadInput(f'{self.page.file}: the table "{name}" has no {kind} to quote.')
            return escape(shown)
        if kind == "working":
            return self._working(quoted)
        return self._table(quoted.place) if kind == "table" else self._question(kind, quoted.place)

    def _figure(self, quoted: Quoted, name: str) -> Figure:
        if quoted.section == "table":
            table = self.results.tables[quoted.place]
            return _row(table, quoted.row, f'{self.page.file}: "{name}"')
        solved = self.results.questions[quoted.place]
        if solved.swept and quoted.point is not None:
            return solved.swept.answers[quoted.point].figure
        return solved.answer.figure

    def _table(self, place: int) -> Markup:
        answer, tabled = self.results.tables[place], self.results.report.tables[place]
        if blocks := side_by_side(self.results, place):
            link = Markup('<p class="more"><a href="{}">{}: the working and the check</a></p>')
            more = link.format(self.links.tables[place], tabled.name)
            return Markup("<div>{}{}</div>").format(as_html(blocks), more)
        heading = grids.heading_of(tabled.question)
        grid = grids.distribution(answer, heading, running=False)
        return render(
            "parts/table.html",
            answer=answer,
            blocks=Document(tabled.question, answer, is_page=True).findings
            if answer.numeric
            else [grid],
            footing=totals(answer),
            name=tabled.name,
            address=self.links.tables[place],
        )

    def _question(self, kind: str, place: int) -> Markup:
        report, solved = self.results.report, self.results.questions[place]
        asked = report.questions[place]
        block = partial(render, name=asked.name, address=self.links.questions[place])
        if solved.swept and (kind == "sweep" or asked.ranged):
            return block(
                "parts/sweep.html", shown=show_sweep(solved.swept), notes=solved.swept.notes
            )
        return block("parts/question.html", asked=asked, answer=solved.answer)

    def _working(self, quoted: Quoted) -> Markup:
        """Each notation is explained once on a page, by the first working that uses it."""
        quotes = [other for (kind, _), other in self.page.quotes.items() if kind == "working"]
        *earlier, posed = map(self._posed, quotes[: quotes.index(quoted) + 1])
        notation = [
            meaning for meaning in notation_in([posed]) if meaning not in notation_in(earlier)
        ]
        first, *others = (part.answer() for part in posed.parts)
        report, sections = self.results.report, posed.problem.sections
        blocks = posed.blocks([[*notation, *first], *others])
        if sections:
            game = sections[0].question.game
            blocks = _linked(blocks, lambda text: with_deck_link(text, game, report, self.links))
        addresses = [*self.links.questions, *self.links.tables]
        checked = [
            (section.name, addresses[report.sections.index(section)]) for section in sections
        ]
        return render("parts/solution.html", blocks=blocks, checked=checked)

    def _posed(self, quoted: Quoted) -> PosedProblem:
        report = self.results.report
        if quoted.section == "problem":
            return lone_problem(report.problems[quoted.place], self._solved)
        section = (report.tables if quoted.section == "table" else report.questions)[quoted.place]
        return lone_problem(Problem(section.name, (Part("", section.text, section),)), self._solved)

    @cached_property
    def _solved(self) -> Solved:
        return solved_in(self.results)


def _linked(blocks: Sequence[Block], link: Callable[[str], str]) -> list[Block]:
    """Return the blocks of a problem, with `link` applied to its wording and its setting."""

    def linked(block: Block) -> Block:
        match block:
            case Group(inner, "lettered"):
                return block._replace(blocks=_linked(inner, link))
            case Paragraph(text, "setting"):
                return block._replace(text=link(text))
            case Wording(line):
                return block._replace(
                    line=tuple(link(p) if isinstance(p, str) else p for p in line)
                )
        return block

    return list(map(linked, blocks))


def _row(answer: Answer, row: str, place: str) -> Figure:
    for figure in (*answer.figures, *(line.figure for line in answer.lines)):
        if hand_key(title_of(figure.value)) == hand_key(row):
            return figure
    raise BadInput(f"{place} is not a row of that table: no hand has that value. Quote another.")


def _form(figure: Figure, kind: str) -> str:
    chance = figure.probability
    if kind == "percent":
        return grids.chance_of(figure)
    if chance is None:
        return "(no exact value)"
    return {
        "fraction": fraction(chance),
        "count": grids.whole(figure.favourable),
        "total": grids.whole(figure.total),
        "one_in": one_in(chance),
        "odds": odds_against(chance),
    }[kind]
