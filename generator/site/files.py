"""A whole site as files in memory: gather the pages, render them, add the data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from operator import call

import numpy as np
from markupsafe import Markup

from generator.cores import on_every_core
from generator.document.writers import json as data
from generator.document.writers.templating import environment, render
from generator.report.run import Results
from generator.site.addresses import Page, links_for
from generator.site.assets import scripts_for, static_files
from generator.site.built_in import BUILT_IN
from generator.site.pages import about, contents
from generator.site.pages.checks import checks_page
from generator.site.pages.front import front_page
from generator.site.pages.reports import files_of_pages, report_pages


@dataclass(frozen=True)
class Additions:
    """What a caller puts into a site beside its report."""

    pages: Sequence[Page] = ()
    opening: Callable[[], Markup] | None = None  # of the front page
    files: Mapping[str, str] = field(default_factory=dict)
    home: str = ""  # in the masthead, in place of the report's title
    masthead: Mapping[str, str] = field(default_factory=dict)  # from a word to its address
    chapters: Sequence[contents.Chapter] = ()  # in place of the report's


Files = dict[str, bytes]


class Site:
    """A site's files, each made when it is first wanted."""

    def __init__(
        self,
        pages: Mapping[str, Callable[[], Files]],
        others: Sequence[Callable[[], Files]],
        written: Sequence[str],
    ) -> None:
        self._pages = {address: cache(page) for address, page in pages.items()}
        self._others, self._written = list(map(cache, others)), written

    def file(self, name: str) -> bytes | None:
        makers = [self._pages[name]] if name in self._pages else self._others
        return next((make()[name] for make in makers if name in make()), None)

    def __contains__(self, name: str) -> bool:
        return name in self._pages or self.file(name) is not None

    def written_pages(self) -> Files:
        return {address: self._pages[address]()[address] for address in self._written}

    def files(self) -> Files:
        for shared in ("page.html", "parts/macros.html", "parts/working.html", "parts/blocks.html"):
            environment().get_template(shared)  # compiled once, before the workers part
        files: Files = {}
        for made in on_every_core(call, [*self._others, *self._pages.values()], "Drawing"):
            files |= made
        return files


def site_of(results: Results, additions: Additions | None = None) -> Site:
    report, added = results.report, additions or Additions()
    wanted = [page for page in BUILT_IN if page.wanted(report)]
    taken = ["index.html", "checks.html", "404.html", *(page.address for page in added.pages)]
    names = [page.name for page in wanted] + [about.NAME]
    has_chapters = added.chapters or report.chapters
    links = links_for(report, taken, [*names, contents.NAME] if has_chapters else names)
    words = {page.word: links.built_in[page.name] for page in wanted if page.word}
    masthead = {"home": added.home or report.title, "links": {**added.masthead, **words}}
    listed = [
        *(page.placed(results, links) for page in wanted),
        *added.pages,
        *report_pages(results, links),
        Page(
            "checks.html",
            "How it is checked",
            "How each number on this site was derived, enumerated and simulated.",
            partial(checks_page, results),
            part="About",
        ),
        Page(
            links.built_in[about.NAME],
            "About Deckproof",
            "What made this site, how to install it, and how to make a site of your own.",
            partial(about.about_page, is_our_own=additions is not None),
            part="About",
        ),
    ]
    chapters = added.chapters or contents.chapters_of(report, links)
    order = contents.Contents(chapters, listed, links.built_in.get(contents.NAME, ""))
    description = report.description or f"{report.title}: exact odds, each checked three ways."
    front = partial(front_page, results, links, order, added.opening)
    pages = [Page("index.html", report.title, description, front)]
    if chapters:
        pages.append(Page(order.address, "Contents", "", order.body))
    pages += order.pages

    def whole_page(place: int) -> Files:
        before, after = pages[:place][-1:], pages[place + 1 :][:1]
        body = pages[place].body()
        values = {"page": pages[place], "body": body, "before": before, "after": after}
        values |= {"scripts": scripts_for(body), "contents": order, "links": links}
        text = render("page.html", report=report, masthead=masthead, **values)
        return {pages[place].address: text.encode()}

    def plain_files() -> Files:
        texts = {
            "404.html": render("404.html", report=report),
            "data/results.json": data.results_json(
                results.figures, report.plan.seed, np.__version__
            ),
            "data/results.csv": data.results_csv(results.figures),
        }
        files = {name: text.encode() for name, text in (texts | dict(added.files)).items()}
        return files | files_of_pages(report)

    return Site(
        {page.address: partial(whole_page, place) for place, page in enumerate(pages)},
        [static_files, plain_files, *(partial(page.files, report) for page in wanted)],
        links.written,
    )
