"""A whole site as files in memory: gather the pages, render them, add the data."""

from collections.abc import Callable
from functools import partial

import numpy as np
from markupsafe import Markup

from generator.cores import on_every_core
from generator.counting.agreement import FALSE_ALARMS
from generator.files import read_text
from generator.render import data, grids, hand_pages, lessons
from generator.render.layout import (
    Addresses,
    Page,
    environment,
    render,
    render_lesson,
    scripts_for,
    static_files,
)
from generator.render.report_pages import ReportPages
from generator.report.run import Results
from generator.report.textbook import Textbook
from generator.textbook.cipher import BUNDLED_WORDS, listing

Lesson = tuple[str, str, Callable[[Textbook], Markup], str]  # address, title, body, description


def render_site(results: Results) -> dict[str, bytes]:
    report, textbook = results.report, results.textbook
    built_in = _textbook_pages(textbook, report.plan.seed) if textbook else []
    addresses = Addresses("index.html", "checks.html", "404.html", *(p.address for p in built_in))
    own = ReportPages(results, addresses)
    about = "How each number on this site was derived, enumerated and simulated."
    checks = Page("checks.html", "How it is checked", about, "About", partial(_checks, results))
    listed = [*built_in, *own.written, *own.questions, *own.tables, checks]
    description = report.description or f"{report.title}: exact odds, each checked three ways."
    index = Page("index.html", report.title, description, "", partial(_index, results, own, listed))
    pages = [index, *listed]

    def whole_page(place: int) -> bytes:
        before, after = pages[:place][-1:], pages[place + 1 :][:1]
        body = pages[place].body()
        values = {"page": pages[place], "body": body, "before": before, "after": after}
        values["scripts"] = scripts_for(body)
        return render("page.html", report=report, textbook=bool(textbook), **values).encode()

    environment().get_template("parts/macros.html")  # compiled once, before the workers part
    rendered = list(on_every_core(whole_page, range(len(pages)), "Drawing"))
    texts = {
        "404.html": render("404.html", report=report),
        "data/results.json": data.results_json(results.figures, report.plan.seed, np.__version__),
        "data/results.csv": data.results_csv(results.figures),
    }
    if textbook:
        texts["pokerReadMe.txt"] = lessons.read_me(textbook, report.plan.seed)
        texts["data/caesar-pairs.txt"] = listing(textbook.words.pairs)
        texts["data/word-list-licence.txt"] = read_text(BUNDLED_WORDS.with_name("LICENSE.txt"))
    files = {page.address: content for page, content in zip(pages, rendered, strict=True)}
    files |= {name: text.encode() for name, text in texts.items()}
    return files | static_files() | own.images


def _textbook_pages(textbook: Textbook, seed: int) -> list[Page]:
    yourself: list[Lesson] = [
        ("build-a-hand", "Build a hand", hand_pages.build_a_hand,
         "Pick five cards, and see what they make and how rare it is."),
        ("practice", "Practice", hand_pages.practice,
         "Count hands yourself, and have each answer checked."),
    ]  # fmt: skip
    taught: list[Lesson] = [
        ("pokerReadMe", "pokerReadMe", partial(lessons.read_me_page, seed=seed),
         "Every hand, as many random hands, and pencil and paper, compared."),
        ("lab", "The Monte Carlo lab", lessons.lab,
         "Two short simulations side by side, and how far to trust them."),
        ("conditional", "Conditional probability", lessons.conditional,
         "A full house, a card of every suit, and what one says of the other."),
        ("shuffling", "Generating and shuffling", lessons.shuffling,
         "How to list every hand, and why the obvious shuffle is unfair."),
        ("caesar", "Caesar’s word pairs", lessons.caesar,
         "The words that become other words when every letter moves."),
    ]  # fmt: skip
    return hand_pages.hand_pages(textbook) + [
        Page(f"{name}.html", title, description, part, partial(body, textbook))
        for part, pages in (("Try it", yourself), ("Lessons", taught))
        for name, title, body, description in pages
    ]


def _index(results: Results, own: ReportPages, pages: list[Page]) -> Markup:
    if results.textbook:
        opening = hand_pages.overview(results.textbook)
    else:
        figures = [solved.answer.figure for solved in results.questions]
        grid = grids.summary(figures, "Question", [page.address for page in own.questions])
        opening = render("pages/summary.html", report=results.report, grid=grid)
        pages = [page for page in pages if page not in own.questions]
    parts = {page.part: [other for other in pages if other.part == page.part] for page in pages}
    return render("pages/index.html", opening=opening, parts=parts)


def _checks(results: Results) -> Markup:
    figures = [figure for _, figure in results.figures]
    tested = [figure.inside_interval for figure in figures if figure.inside_interval is not None]
    return render_lesson(
        "checks.md",
        figures=len(figures),
        all_three=sum(None not in (f.derived, f.enumerated, f.hits) for f in figures),
        tested=len(tested),
        missed=tested.count(False),
        alarms=round(1 / FALSE_ALARMS),
        seed=results.report.plan.seed,
        numpy=np.__version__,
    )
