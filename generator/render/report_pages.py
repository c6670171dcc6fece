"""A report's own pages: one for each question, table and Markdown file."""

import posixpath
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup, escape

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.errors import BadInput
from generator.events.ladder import hand_key
from generator.printing import fraction, odds_against, one_in
from generator.render import charts, grids, run_charts, widgets
from generator.render.addresses import Addresses, Page
from generator.render.faces import draw_hand
from generator.render.prose import typeset
from generator.render.templating import render
from generator.render.text import table_footing
from generator.report.report import MarkdownFile
from generator.report.run import Results

_HEADINGS = {"best": "Hand", "shape": "Shape", "quantity": "Value"}


class ReportPages:
    def __init__(self, results: Results, addresses: Addresses, markdown_part: str) -> None:
        self._results, self._report = results, results.report
        self.written = [
            Page(
                addresses.claim("", PurePosixPath(page.file).stem, "page"),
                page.title,
                f"{page.title}: a page of {self._report.title}.",
                markdown_part,
                partial(self._written, page),
            )
            for page in self._report.pages
        ]
        self.questions = [
            Page(
                addresses.claim("questions/", asked.name, "question"),
                asked.name,
                asked.question.words,
                "Questions",
                partial(self._question, place),
            )
            for place, asked in enumerate(self._report.questions)
        ]
        self.tables = [
            Page(
                addresses.claim("tables/", tabled.name, "table"),
                tabled.name,
                tabled.table.words,
                "Tables",
                partial(self._table, place),
            )
            for place, tabled in enumerate(self._report.tables)
        ]

    @property
    def images(self) -> dict[str, bytes]:
        found = (item for page in self._report.pages for item in page.images.items())
        return {_image_address(address, content): content for address, content in found}

    def _question(self, place: int) -> Markup:
        asked, solved = self._report.questions[place], self._results.questions[place]
        deck, figure = asked.question.game.deck, solved.answer.figure
        swept = [answer.figure for answer in solved.sweep]
        sizes = [question.game.hand for question in asked.sweep]
        caption = "The chance at each size of hand."
        return render(
            "pages/question.html",
            asked=asked,
            solved=solved,
            examples=[draw_hand(deck, hand) for hand in solved.examples],
            charts=[run_charts.observed(figure), run_charts.convergence(figure)],
            curve=swept
            and charts.by_number(swept, sizes, "Cards in the hand", caption, joined=True),
            swept=swept,
            dealer=widgets.dealer(asked.question, figure),
        )

    def _table(self, place: int) -> Markup:
        tabled, answer = self._report.tables[place], self._results.tables[place]
        table, figures = tabled.table, answer.figures
        heading = _HEADINGS[table.kind]
        drawn = [
            charts.frequencies(figures, heading),
            charts.deviations({"Observed": figures}, heading),
        ]
        if answer.numeric and figures:
            values = [int(figure.value) for figure in figures]
            drawn.insert(0, charts.by_number(figures, values, heading, "The whole distribution."))
        buildable = table.kind == "best" and not answer.conditional and table.game.draws
        return render(
            "pages/table.html",
            tabled=tabled,
            answer=answer,
            grid=grids.distribution(answer, heading),
            footing=table_footing(answer),
            charts=drawn,
            builder=buildable and widgets.builder(table.game, figures, {}),
        )

    def _written(self, page: MarkdownFile) -> Markup:
        pages = zip(self._report.pages, self.written, strict=True)
        addresses = {source.file: written.address for source, written in pages}

        def relink(tag: str, address: str) -> str:
            if tag == "img":
                return _image_address(address, page.images[address])
            target, mark, fragment = address.partition("#")
            file = posixpath.normpath(posixpath.join(posixpath.dirname(page.file), unquote(target)))
            return addresses.get(file, target) + mark + fragment

        return typeset(page.text, None, partial(self._quote, page), relink)[1]

    def _quote(self, page: MarkdownFile, kind: str, name: str) -> Markup:
        quoted = page.quotes[kind, name]
        place = quoted.place
        if kind == "table":
            answer, tabled = self._results.tables[place], self._report.tables[place]
            grid = grids.distribution(answer, _HEADINGS[tabled.table.kind], running=False)
            return render("parts/table.html", answer=answer, grid=grid, page=self.tables[place])
        if kind == "question":
            asked, answer = self._report.questions[place], self._results.questions[place].answer
            return render(
                "parts/question.html", asked=asked, answer=answer, page=self.questions[place]
            )
        if quoted.in_table:
            figure = _row(self._results.tables[place], quoted.row, f'{page.file}: "{name}"')
        else:
            figure = self._results.questions[place].answer.figure
        return escape(_form(figure, kind))


def _image_address(address: str, content: bytes) -> str:
    """Named by its content, so that a user's file name never becomes a path."""
    return (
        f"images/{sha256(content).hexdigest()[:16]}{PurePosixPath(unquote(address)).suffix.lower()}"
    )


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
