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
from generator.render import grids
from generator.render.addresses import Links, Page
from generator.render.problems import lone_problem
from generator.render.prose import typeset
from generator.render.question_pages import HEADINGS, question_page, table_page
from generator.render.showdown_pages import showdown_page
from generator.render.showdown_text import setting
from generator.render.templating import render
from generator.report.report import MarkdownFile
from generator.report.run import Results


class ReportPages:
    def __init__(self, results: Results, links: Links, markdown_part: str) -> None:
        self._results, self._report = results, results.report
        self.written = [
            Page(
                address,
                page.title,
                f"{page.title}: a page of {self._report.title}.",
                markdown_part,
                partial(self._written, page),
            )
            for page, address in zip(self._report.pages, links.written, strict=True)
        ]
        self.questions = [
            Page(
                links.questions[place],
                asked.name,
                asked.question.words,
                "Questions",
                partial(question_page, results, links, place),
            )
            for place, asked in enumerate(self._report.questions)
        ]
        self.tables = [
            Page(
                links.tables[place],
                tabled.name,
                tabled.table.words,
                "Tables",
                partial(table_page, results, links, place),
            )
            for place, tabled in enumerate(self._report.tables)
        ]
        self.showdowns = [
            Page(
                address,
                staged.name,
                setting(staged.showdown),
                "Showdowns",
                partial(showdown_page, staged, verdict),
            )
            for staged, verdict, address in zip(
                self._report.showdowns, results.showdowns, links.showdowns, strict=True
            )
        ]

    @property
    def images(self) -> dict[str, bytes]:
        found = (item for page in self._report.pages for item in page.images.items())
        return {_image_address(address, content): content for address, content in found}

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
            grid = grids.distribution(answer, HEADINGS[tabled.table.kind], running=False)
            return render("parts/table.html", answer=answer, grid=grid, page=self.tables[place])
        if kind == "working":
            problem = lone_problem(self._report.questions[place], self._results.questions[place])
            first = place == self._first_with_binomials(page)
            return render(
                "parts/solution.html",
                problem=problem,
                with_notation=first,
                page=self.questions[place],
            )
        if kind == "sweep":
            swept = self._results.questions[place].swept
            return render("parts/sweep.html", swept=swept, page=self.questions[place])
        if kind == "question":
            asked, answer = self._report.questions[place], self._results.questions[place].answer
            return render(
                "parts/question.html", asked=asked, answer=answer, page=self.questions[place]
            )
        if quoted.section == "table":
            figure = _row(self._results.tables[place], quoted.row, f'{page.file}: "{name}"')
        elif quoted.point is not None and (swept := self._results.questions[place].swept):
            figure = swept.answers[quoted.point].figure
        else:
            figure = self._results.questions[place].answer.figure
        return escape(_form(figure, kind))

    def _first_with_binomials(self, page: MarkdownFile) -> int | None:
        """The question whose working explains C(n,k) for the whole page."""
        for (kind, _), quoted in page.quotes.items():
            solution = kind == "working" and self._results.questions[quoted.place].solution
            if solution and solution.has_binomials:
                return quoted.place
        return None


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
