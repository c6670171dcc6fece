"""A site's front page: an opening, and then the contents."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from generator.document import grids
from generator.document.blocks import Chart
from generator.document.cards.faces import Drawn, emblem_key
from generator.document.grids import Grid, only
from generator.document.writers.templating import render
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.charts import observed
from generator.site.charts.sweeps import show_sweep
from generator.site.pages import decks as deck_page
from generator.site.pages.contents import Contents
from generator.site.pages.questions import side_by_side

_MOST_SHOWN = 7  # of the deck's cards
_LONGEST_FRACTION = 19  # a longer one is left to its own page


def front_page(
    results: Results, links: Links, contents: Contents, opening: Callable[[], Markup] | None
) -> Markup:
    """With no `opening`, it opens with the report's questions, which the contents then omit."""
    first = opening() if opening else _summary(results, links, contents)
    others = [
        g for g in contents.groups if not g.number and g.pages[0].address not in links.questions
    ]
    return render("pages/index.html", opening=first, contents=contents, others=others)


def _summary(results: Results, links: Links, contents: Contents) -> Markup:
    report = results.report
    chapters = [page for chapter in contents.chapters for page in chapter.pages]
    written = [page for page in contents.pages if page.address in links.written]
    decks = list(report.decks)
    # With several decks, no one of them stands for the site.
    own = decks[0] if len(decks) == 1 and deck_page.NAME in links.built_in else None
    return render(
        "pages/summary.html",
        report=report,
        links=links,
        start=(chapters or written)[:1],
        first=next((asked.question.text for asked in report.questions), ""),
        deck=own,
        sample=own and _sample(deck_page.shelves_of(own)),
        key=own and emblem_key(own),
        chart=_chart(results),
        grid=_questions(results, links),
    )


def _sample(shelves: list[deck_page.Shelf]) -> list[Drawn]:
    """Cards from each shelf in turn, kept in the shelves' order."""
    places = [(n, row) for row, shelf in enumerate(shelves) for n in range(len(shelf.stacks))]
    chosen = sorted((row, n) for n, row in sorted(places)[:_MOST_SHOWN])
    return [shelves[row].stacks[n].card for row, n in chosen]


def _questions(results: Results, links: Links) -> Grid:
    figures = [solved.answer.figure for solved in results.questions]
    grid = grids.summary(figures, "Question", links.questions)
    for row, asked in zip(grid.rows, results.report.questions, strict=True):
        if not asked.question.text:  # it asks only how many ways there are
            row[1:] = [grids.NO_VALUE] * len(row[1:])
    place = grid.columns.index("Fraction")
    short = all(len(row[place]) <= _LONGEST_FRACTION for row in grid.rows)
    return only(grid, "Fraction" if short else "", "Percent", "1 in N")


def _chart(results: Results) -> Chart | None:
    """Of the questions side by side. A lone one says less than its sweep, or than a table."""
    questions, report = results.questions, results.report
    if len(questions) == 1 and questions[0].swept:
        return _titled(report.questions[0].name, show_sweep(questions[0].swept).chart)
    if len(questions) < 2 and report.tables:
        tabled = report.tables[0]
        if tabled.comparison:
            charts = (block for block in side_by_side(results, 0) if isinstance(block, Chart))
            return _titled(tabled.name, next(charts, None))
        return _titled(
            tabled.name, observed.of_table(results.tables[0], grids.heading_of(tabled.question))
        )
    pairs = zip(report.questions, questions, strict=True)
    figures = [solved.answer.figure for asked, solved in pairs if asked.question.text]
    return observed.side_by_side(figures, "Question")


def _titled(name: str, chart: Chart | None) -> Chart | None:
    return chart and replace(chart, caption=f"“{name}”. {chart.caption}")
