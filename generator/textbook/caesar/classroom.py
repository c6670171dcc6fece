"""The classroom filter: which strings of letters a page may show.

The list is kept in base 64 and reaches the browser as hashes, so that nobody meets its words by
chance. A line that starts with a star is barred inside longer strings too.
"""

from base64 import b64decode
from dataclasses import dataclass
from functools import cache
from zlib import crc32

from generator.files import TEMPLATES, read_text


@dataclass(frozen=True)
class Barred:
    words: frozenset[str]
    stems: frozenset[str]

    def allows(self, text: str) -> bool:
        """static/shift.js has the same rule, for the shifts of a typed word."""
        if text in self.words or text.removesuffix("s") in self.words:
            return False
        return not any(stem in text for stem in self.stems)

    @property
    def hashes(self) -> dict[str, list[int]]:
        lists = {"words": self.words, "stems": self.stems}
        return {name: sorted(crc32(text.encode()) for text in lists[name]) for name in lists}


@cache
def barred() -> Barred:
    lines = b64decode(read_text(TEMPLATES / "words" / "barred.base64")).decode().split()
    stems = frozenset(line[1:] for line in lines if line.startswith("*"))
    return Barred(frozenset(line for line in lines if not line.startswith("*")), stems)
