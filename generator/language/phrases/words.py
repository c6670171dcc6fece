"""A phrase cut into words, numbers and marks.

>>> [word.text for word in words_of("Isn't a five-card hand's sum ≥ 1,000?")]
['is', 'not', 'a', 'five', 'card', 'hand', "'s", 'sum', '>=', '1000', '?']
"""

import re
from typing import NamedTuple

from generator.cards.notation import fold

_WORD = re.compile(
    r"""
      (?P<quoted> "[^"]+" | “[^”]+” | (?<!\w)'[^']+'(?!\w) )
    | [0-9]+ \. [0-9]+ \b
    | [0-9]{1,3} (?:,[0-9]{3})+ \b
    | \w+? (?=n['’]t\b) | n['’]t\b | ['’]s\b
    | [\w♣♦♥♠\u0300-\u036f\ufe0f]+
    | (?P<hyphen> (?<=\w)-(?=[^\W\d]) )
    | (?P<to> (?<=[0-9])[-–](?=[0-9]) )
    | [<>=!]= | \.\. | \S
    """,
    re.VERBOSE,
)
_SPELLINGS = {
    "n't": "not", "=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "–": "-", "−": "-",
    "[": "(", "]": ")", ";": ",", "color": "colour", "colors": "colours", "colored": "coloured",
}  # fmt: skip


class Word(NamedTuple):
    text: str  # in lower case, and in one spelling
    start: int
    end: int
    is_quoted: bool = False


def words_of(phrase: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(phrase):
        text = ".." if found["to"] else fold(found[0])
        if not found["hyphen"]:
            text = text.replace(",", "") if text[:1].isdigit() else _SPELLINGS.get(text, text)
            words.append(Word(text, found.start(), found.end(), bool(found["quoted"])))
    return words
