"""What each placeholder of a Markdown page gives."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup, escape

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.document import grids
from generator.document.grids import HEADINGS
from generator.document.writers.templating import render
from generator.errors import BadInput
from generator.events.ladder import hand_key
from generator.printing import fraction, odds_against, one_in
from generator.report.report import FIGURE_QUOTES, MarkdownFile, Quoted
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.charts.sweeps import show_sweep
from generator.site.handouts.problems import lone_problem
from generator.site.pages.decks import with_deck_link
from generator.site.pages.questions import chances_grid


@dataclass(frozen=True)
class Placeholders:
    results: Results
    links: Links
    page: MarkdownFile

    def fill(self, kind: str, name: str) -> Markup:
        quoted = self.page.quotes[kind, name]
        if kind in FIGURE_QUOTES:
            return escape(_form(self._figure(quoted, name), kind))
        if quoted.section == "problem":
            (section,) = self.results.report.problems[quoted.place].sections
            return self._question(kind, self.results.report.questions.index(section))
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
        heading = HEADINGS[tabled.table.kind]
        grid = grids.distribution(answer, heading, running=False)
        return render(
            "parts/table.html",
            answer=answer,
            grid=chances_grid(answer, heading) if answer.numeric else grid,
            name=tabled.name,
            address=self.links.tables[place],
        )

    def _question(self, kind: str, place: int) -> Markup:
        report, solved = self.results.report, self.results.questions[place]
        asked = report.questions[place]
        block = partial(render, name=asked.name, address=self.links.questions[place])
        if kind == "working":
            return block(
                "parts/solution.html",
                problem=lone_problem(asked, solved),
                with_notation=place == self._first_with_binomials(),
                linked=partial(
                    with_deck_link, game=asked.question.game, report=report, links=self.links
                ),
            )
        if solved.swept and (kind == "sweep" or asked.ranged):
            return block(
                "parts/sweep.html", shown=show_sweep(solved.swept), notes=solved.swept.notes
            )
        return block("parts/question.html", asked=asked, answer=solved.answer)

    def _first_with_binomials(self) -> int | None:
        """The question whose working explains C(n,k) for the whole page."""
        for (kind, _), quoted in self.page.quotes.items():
            solution = kind == "working" and self.results.questions[quoted.place].solution
            if solution and solution.has_binomials:
                return quoted.place
        return None


def _row(answer: Answer, row: str, place: str) -> Figure:
    for figure in answer.figures:
        if hand_key(str(figure.value)) == hand_key(row):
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
