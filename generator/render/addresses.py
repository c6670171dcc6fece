"""A page, and an address of its own for each."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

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
        if _RESERVED_ON_WINDOWS.fullmatch(stem):
            stem += f"-{fallback}"
        address, number = f"{folder}{stem}.html", 1
        while address in self._taken:
            number += 1
            address = f"{folder}{stem}-{number}.html"
        self._taken.add(address)
        return address
