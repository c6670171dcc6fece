"""The template environment, and what every page has."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from generator import printing
from generator.files import TEMPLATES
from generator.render import faces, formulas, grids
from generator.render.prose import Slots, typeset
from generator.working.book import BOOK

_LONGEST_UNBROKEN = 19
_NEEDS = {"deal": ["judge"], "build": ["judge"], "answer": ["arithmetic"], "steps": [], "shift": []}
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class Page:
    address: str
    title: str
    description: str
    part: str  # its heading in the contents; empty to leave it out of them
    body: Callable[[], Markup]

    @property
    def root(self) -> str:
        return "../" * self.address.count("/")


class Addresses:
    """Gives each name an address of its own, made only of letters, digits and hyphens."""

    def __init__(self, *taken: str) -> None:
        self._taken = {address.lower() for address in taken}

    def claim(self, folder: str, name: str, fallback: str) -> str:
        plain = unicodedata.normalize("NFKD", name.casefold()).replace("'", "")
        words = re.findall("[a-z0-9]+", "".join(c for c in plain if not unicodedata.combining(c)))
        stem = "-".join(words)[:60].rstrip("-") or fallback
        stem += f"-{fallback}" * bool(_RESERVED_ON_WINDOWS.fullmatch(stem))
        address, number = f"{folder}{stem}.html", 1
        while address in self._taken:
            number += 1
            address = f"{folder}{stem}-{number}.html"
        self._taken.add(address)
        return address


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters |= {
        "whole": grids.whole,
        "percent": printing.percent,
        "fraction": printing.fraction,
        "decimal": printing.decimal,
        "one_in": printing.one_in,
        "listed": printing.listed,
        "counted": printing.counted,
        "breakable": _breakable,
        "terms": formulas.terms,
        "drawn": faces.draw_written,
        "example": faces.draw_example,
    }
    templates.globals |= {"grids": grids, "book": BOOK}
    return templates


def _breakable(number: str) -> Markup:
    """Lets a fraction wrap at its stroke, and a very long number at its commas."""
    places = "([/,])" if any(len(part) > _LONGEST_UNBROKEN for part in number.split("/")) else "(/)"
    return Markup(re.sub(places, r"\1<wbr>", str(escape(number))))


def scripts_for(body: str) -> list[str]:
    """Only the scripts that this page's widgets need."""
    widgets = dict.fromkeys(re.findall(r'<\w+ [^<>]*data-widget="(\w+)"', body))
    return list(dict.fromkeys(name for kind in widgets for name in ("page", *_NEEDS[kind], kind)))


def render(template: str, **values: Any) -> Markup:
    return Markup(environment().get_template(template).render(**values))


def render_lesson(template: str, **values: Any) -> Markup:
    """One of our own Markdown templates, where `show` sets a block of HTML. Never a user's."""
    slots = Slots()
    return typeset(str(render(f"lessons/{template}", show=slots.hold, **values)), slots)[1]


def static_files() -> dict[str, bytes]:
    paths = sorted(path for path in (TEMPLATES / "static").rglob("*") if path.is_file())
    return {
        path.relative_to(TEMPLATES).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".")
    }
