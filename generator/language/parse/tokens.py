"""A question cut into words, labels and marks.

>>> [token.text for token in tokens("north+south: count(A)-1 > two-drops")]
['north+south:', 'count', '(', 'A', ')', '-', '1', '>', 'two-drops', '']
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.language.parse.vocabulary import JOINING_WORDS

_LETTER = r"\w♣♦♥♠♧♢♡♤"
_ACCENT = r"\u0300-\u036f\ufe0f"
_TOKEN = re.compile(
    rf"""
    # A dash is part of a word, unless a bracket closes before it or the next word opens one.
      (?P<minus> (?<=\))\s*- | -(?=\w+\s*\() | -(?![{_LETTER}]) | [–−] )
    # Words with "+" or ".." between them, none of which joins events, and then a colon.
    | (?P<label> (?!\d) (?: (?!(?i:{"|".join(JOINING_WORDS)})\b) \w[\w'’-]*
                            (?: \s*\.\.\s* | \+ | \s+ | (?=:) ) )+ : )
    | (?P<word> -? [{_LETTER}] [{_LETTER}{_ACCENT}]* (?: [-–'’]\w+\b (?!\s*\() )* )
    | (?P<quoted> "[^"]+" | '[^']+' | “[^”]+” )
    | (?P<sign> [<>=!]= | [<>=≤≥≠] )
    | (?P<operator> [+*×] )
    | (?P<mark> \.\. | [(),|&~] )
    | (?P<stray> \S )
    """,
    re.VERBOSE,
)
_SPELLINGS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "–": "-", "−": "-"}


class Token(NamedTuple):
    kind: str  # a group of the pattern, "end", or the mark or the joining word itself
    text: str
    column: int

    @property
    def spelled(self) -> str:
        """One spelling for each sign."""
        return _SPELLINGS.get(self.text, self.text)


def tokens(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        kind, typed = found.lastgroup or "", found[0].lstrip()
        if kind == "mark" or typed.lower() in JOINING_WORDS:
            kind = typed.lower()
        yield Token(kind, typed, found.end() - len(typed))
    yield Token("end", "", len(text))
