"""A question cut into words, labels and marks.

>>> [token.text for token in tokens("north+south: count(A)-1 > two-drops")]
['north+south:', 'count', '(', 'A', ')', '-', '1', '>', 'two-drops', '']
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.cards.notation import DICE_NOTATION
from generator.language.parse.vocabulary import JOINING_WORDS, PAY_WORDS

_LETTER = r"\w♣♦♥♠♧♢♡♤"
_ACCENT = r"\u0300-\u036f\ufe0f"
_DECIMALS = r"(?: (?<=[0-9]) \.[0-9]+ )?"
_SPELLINGS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "–": "-", "−": "-"}


class Token(NamedTuple):
    kind: str  # a group of the pattern, "end", or the mark or the joining word itself
    text: str
    column: int

    @property
    def spelled(self) -> str:
        """One spelling for each sign."""
        return _SPELLINGS.get(self.text, self.text)


@cache
def _pattern(joining_words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(
        rf"""
        # A dash is part of a word, unless a bracket closes before it or the next word opens one.
          (?P<minus> (?<=\))\s*- | -(?=\w+\s*\() | -(?![{_LETTER}]) | [–−] )
        # Words with "+" or ".." between them, none of which joins events, and then a colon.
        | (?P<label> (?!\d) (?: (?!(?i:{"|".join(joining_words)})\b) \w[\w'’-]*
                                (?: \s*\.\.\s* | \+ | \s+ | (?=:) ) )+ : )
        | (?P<word> -? (?: {DICE_NOTATION} | [{_LETTER}] [{_LETTER}{_ACCENT}]* {_DECIMALS}
                           | \.[0-9]+ )
                    (?: [-–] {DICE_NOTATION} | [-–'’]\w+ {_DECIMALS} \b (?!\s*\() )* )
        | (?P<quoted> "[^"]+" | '[^']+' | “[^”]+” )
        | (?P<sign> [<>=!]= | [<>=≤≥≠] )
        | (?P<operator> [+*×%] | // )
        | (?P<mark> \.\. | [(),|&~] )
        | (?P<stray> \S )
        """,
        re.VERBOSE,
    )


def tokens(text: str) -> Iterator[Token]:
    joining: list[tuple[str, ...]] = [JOINING_WORDS]  # outside, and inside each open bracket
    last, place = Token("", "", 0), 0
    while found := _pattern(joining[-1]).search(text, place):
        kind, typed, place = found.lastgroup or "", found[0].lstrip(), found.end()
        if kind == "mark" or typed.lower() in joining[-1]:
            kind = typed.lower()
        if kind == "(":
            is_pay = last.text.lower() == "pay"
            joining.append((*JOINING_WORDS, *PAY_WORDS) if is_pay else JOINING_WORDS)
        elif kind == ")" and joining[1:]:
            joining.pop()
        yield (last := Token(kind, typed, place - len(typed)))
    yield Token("end", "", len(text))
