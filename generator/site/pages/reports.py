"""A report's own pages: one for each question, table and Markdown file."""

import re
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import unquote

from markupsafe import Markup

from generator.document.blocks import Wording
from generator.document.showdown.showdowns import setting
from generator.document.writers.templating import as_html, render
from generator.report.pages import target_of
from generator.report.problems.wording import paragraphs
from generator.report.report import MarkdownFile, Problem, Report
from generator.report.run import Results
from generator.site.addresses import Links, Page
from generator.site.handouts.problems import lone_problem
from generator.site.markdown.placeholders import Placeholders
from generator.site.markdown.prose import typeset
from generator.site.markdown.titles import plain_title
from generator.site.pages.questions import question_page, table_page
from generator.site.pages.showdowns import showdown_page


def report_pages(results: Results, links: Links) -> Iterator[Page]:
    report = results.report
    for page, address in zip(report.pages, links.written, strict=True):
        body = partial(_written, results, links, page)
        yield Page(address, page.title, page.description, body, page.subtitle, "Pages")
    showdowns = [(section.name, setting(section.showdown)) for section in report.showdowns]
    questions = [(section.name, section.words) for section in report.questions]
    tables = [(section.name, section.words) for section in report.tables]
    for part, titles, addresses, draw in (
        ("Questions", questions, links.questions, question_page),
        ("Tables", tables, links.tables, table_page),
        ("Showdowns", showdowns, links.showdowns, showdown_page),
    ):
        for place, (name, words) in enumerate(titles):
            body = partial(draw, results, links, place)
            yield Page(addresses[place], name, words, body, part=part)
    # An author's own solution is published only on request, which a chapter makes.
    for kind, place in (page for chapter in report.chapters for page in chapter.pages):
        if kind == "unchecked":
            yield _unchecked(report.unchecked[place], links.unchecked[place])


def _unchecked(problem: Problem, address: str) -> Page:
    posed = lone_problem(problem, {})
    blocks = posed.blocks([posed.parts[0].answer()])
    asks = plain_title(as_html(map(Wording, paragraphs(problem.parts[0].text))))
    body = partial(render, "parts/solution.html", blocks=blocks, checked=[])
    return Page(address, problem.name, asks, body)


def files_of_pages(report: Report) -> dict[str, bytes]:
    """Return the images and other files that the Markdown pages use."""
    files: dict[str, bytes] = {}
    for page in report.pages:
        files |= {_image_address(*image): image[1] for image in page.images.items()}
        files |= {_file_address(*file): file[1] for file in page.linked.items()}
    return files


def _written(results: Results, links: Links, page: MarkdownFile) -> Markup:
    addresses = dict(zip((p.file for p in results.report.pages), links.written, strict=True))

    def relink(tag: str, address: str) -> str:
        if tag == "img":
            return _image_address(address, page.images[address])
        target, mark, fragment = address.partition("#")
        if (file := target_of(page.file, address)) in page.linked:
            target = _file_address(file, page.linked[file])
        return addresses.get(file, target) + mark + fragment

    return typeset(page.text, None, Placeholders(results, links, page).fill, relink)[1]


def _image_address(address: str, content: bytes) -> str:
    """Named by its content, so that a user's file name never becomes a path."""
    return (
        f"images/{sha256(content).hexdigest()[:16]}{PurePosixPath(unquote(address)).suffix.lower()}"
    )


def _file_address(path: str, content: bytes) -> str:
    """It keeps its name, as far as that is plain, since a reader may save it."""
    name = re.sub(r"[^A-Za-z0-9.]+", "-", PurePosixPath(path).name)[-60:].strip(".")
    return f"files/{sha256(content).hexdigest()[:8]}-{name}"
