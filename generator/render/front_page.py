"""A site's front page: an opening, and then the contents."""

from collections.abc import Callable

from markupsafe import Markup

from generator.render import grids
from generator.render.addresses import Links, Page
from generator.render.templating import render
from generator.report.run import Results


def front_page(
    results: Results, links: Links, pages: list[Page], opening: Callable[[], Markup] | None
) -> Markup:
    """With no `opening`, it opens with the report's questions, which the contents then omit."""
    if not opening:
        pages = [page for page in pages if page.address not in links.questions]
    parts = {page.part: [other for other in pages if other.part == page.part] for page in pages}
    first = opening() if opening else _summary(results, links)
    return render("pages/index.html", opening=first, parts=parts)


def _summary(results: Results, links: Links) -> Markup:
    figures = [solved.answer.figure for solved in results.questions]
    grid = grids.summary(figures, "Question", links.questions)
    return render("pages/summary.html", report=results.report, grid=grid)
