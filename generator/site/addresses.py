"""A page, and an address of its own for each."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from markupsafe import Markup

from generator.report.report import Report

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    description: str  # its line in the contents, if it has one
    body: Callable[[], Markup]
    subtitle: str = ""
    part: str = ""  # its heading in the contents, unless a chapter takes it

    @property
    def root(self) -> str:
        return "../" * self.address.count("/")


@dataclass(frozen=True)
class Links:
    """The address that each page got, from the site's root. Lists are in the report's order."""

    written: list[str]
    questions: list[str]
    tables: list[str]
    showdowns: list[str]
    unchecked: list[str]
    built_in: dict[str, str]  # by the name that it asked for, if the site has that page


def links_for(report: Report, taken: Iterable[str], built_in: Iterable[str]) -> Links:
    """Built-in pages come last, so that adding one never moves a report's own page."""
    claim = partial(_claim, {address.lower() for address in taken})
    return Links(
        written=[claim("", PurePosixPath(page.file).stem, "page") for page in report.pages],
        questions=[claim("questions/", asked.name, "question") for asked in report.questions],
        tables=[claim("tables/", tabled.name, "table") for tabled in report.tables],
        showdowns=[claim("showdowns/", section.name, "showdown") for section in report.showdowns],
        unchecked=[claim("questions/", own.name, "question") for own in report.unchecked],
        built_in={name: claim("", name, "page") for name in built_in},
    )


def _claim(taken: set[str], folder: str, name: str, fallback: str) -> str:
    """Return an address of its own, made only of letters, digits and hyphens, and take it."""
    plain = unicodedata.normalize("NFKD", name.casefold()).replace("'", "")
    words = re.findall("[a-z0-9]+", "".join(c for c in plain if not unicodedata.combining(c)))
    stem = "-".join(words)[:60].rstrip("-") or fallback
    if _RESERVED_ON_WINDOWS.fullmatch(stem):
        stem += f"-{fallback}"
    address, number = f"{folder}{stem}.html", 1
    while address in taken:
        number += 1
        address = f"{folder}{stem}-{number}.html"
    taken.add(address)
    return address
