"""A whole site as files in memory: gather the pages, render them, add the data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from markupsafe import Markup

from generator.cores import on_every_core
from generator.counting.agreement import FALSE_ALARMS
from generator.render import data, grids
from generator.render.addresses import Addresses, Page
from generator.render.assets import scripts_for, static_files
from generator.render.report_pages import ReportPages
from generator.render.templating import environment, render, render_markdown
from generator.report.run import Results


@dataclass(frozen=True)
class Masthead:
    home: str
    links: Mapping[str, str] = field(default_factory=dict)  # from a word to its address


@dataclass(frozen=True)
class Additions:
    """What a caller puts into a site beside its report."""

    pages: Sequence[Page] = ()
    opening: Callable[[], Markup] | None = None  # of the front page
    files: Mapping[str, str] = field(default_factory=dict)
    masthead: Masthead | None = None
    markdown_part: str = "Pages"  # the heading over the report's Markdown pages


def render_site(results: Results, additions: Additions | None = None) -> dict[str, bytes]:
    report, added = results.report, additions or Additions()
    masthead = added.masthead or Masthead(report.title)
    addresses = Addresses(
        "index.html", "checks.html", "404.html", *(p.address for p in added.pages)
    )
    own = ReportPages(results, addresses, added.markdown_part)
    about = "How each number on this site was derived, enumerated and simulated."
    checks = Page("checks.html", "How it is checked", about, "About", partial(_checks, results))
    listed = [*added.pages, *own.written, *own.questions, *own.tables, checks]
    description = report.description or f"{report.title}: exact odds, each checked three ways."
    index = Page(
        "index.html", report.title, description, "", partial(_index, results, own, listed, added)
    )
    pages = [index, *listed]

    def whole_page(place: int) -> bytes:
        before, after = pages[:place][-1:], pages[place + 1 :][:1]
        body = pages[place].body()
        values = {"page": pages[place], "body": body, "before": before, "after": after}
        values["scripts"] = scripts_for(body)
        return render("page.html", report=report, masthead=masthead, **values).encode()

    environment().get_template("parts/macros.html")  # compiled once, before the workers part
    rendered = list(on_every_core(whole_page, range(len(pages)), "Drawing"))
    texts = {
        "404.html": render("404.html", report=report),
        "data/results.json": data.results_json(results.figures, report.plan.seed, np.__version__),
        "data/results.csv": data.results_csv(results.figures),
    }
    files = {page.address: content for page, content in zip(pages, rendered, strict=True)}
    files |= {name: text.encode() for name, text in (texts | dict(added.files)).items()}
    return files | static_files() | own.images


def _index(results: Results, own: ReportPages, pages: list[Page], added: Additions) -> Markup:
    if added.opening:
        opening = added.opening()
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
    return render_markdown(
        "pages/checks.md",
        figures=len(figures),
        all_three=sum(None not in (f.derived, f.enumerated, f.hits) for f in figures),
        tested=len(tested),
        missed=tested.count(False),
        alarms=round(1 / FALSE_ALARMS),
        seed=results.report.plan.seed,
        numpy=np.__version__,
    )
