"""A whole showdown on one line, as people ask it.

>>> split_sentence("Who wins: AK vs QQ on the flop Ah 7d 2c, with 9d 9c dead?")
Sentence(players=['AK', 'QQ'], board='Ah 7d 2c', dead='9d 9c')
>>> split_sentence("aces against three random hands").players
['aces', 'random', 'random', 'random']
"""

import re
from typing import NamedTuple

from generator.errors import BadInput
from generator.printing import NUMBER_WORDS

_VERSUS = re.compile(r"(?<=[\s,])(?:vs?\.?|versus|against)(?!\S)", re.I)
_OPENING = re.compile(r"^(?:who wins|equity of|equity)\b[\s:,?]*", re.I)
_PLACE = r"(?:board|flop|turn|river)"
_PART = re.compile(
    r"\s(?:and\s)?with\s(?P<dead>(?:(?!\s(?:with|on)\s).){1,200}?)\s(?:are\s|is\s)?dead\b"
    r"|\s(?:(?:and|with)\s)?(?P<dead_next>dead(?:\scards?)?)\b:?"
    rf"|\s(?:(?:on|with)\s(?:(?:the|an?)\s)?{_PLACE}(?:\sof)?|on|board)\b:?"
    r"|\s(?P<nothing>pre-?flop|before the flop)\b",
    re.I,
)
_MANY = re.compile(rf"([1-9]\d?|{'|'.join(NUMBER_WORDS[1:])}) random(?: hands?| players?)?", re.I)
_EXAMPLE = 'Write a showdown like "AK vs QQ on Ah7d2c, dead 9d9c".'


class Sentence(NamedTuple):
    players: list[str]
    board: str
    dead: str


def is_sentence(text: object) -> bool:
    """Return whether this sets players against each other, outside any quoted name."""
    return isinstance(text, str) and bool(_VERSUS.search(re.sub(r'"[^"]*"', '""', text)))


def split_sentence(text: str) -> Sentence:
    text = _OPENING.sub("", " ".join(text.split())).rstrip("?. ")
    marks = list(_PART.finditer(text))
    starts = [*(mark.start() for mark in marks), len(text)]
    boards, dead = [], []
    for mark, end in zip(marks, starts[1:], strict=True):
        after = text[mark.end() : end].strip(" ,;")
        if is_sentence(after) or bool(after) == bool(mark["dead"] or mark["nothing"]):
            fault = f'"{after}" cannot follow' if after else "Cards must follow"
            raise BadInput(f'{fault} "{mark[0].strip(" ,")}". {_EXAMPLE}')
        if mark["dead"] or mark["dead_next"]:
            dead.append(mark["dead"] or after)
        else:
            boards.append(after)
    if boards[1:]:
        raise BadInput(f"The board is given twice. {_EXAMPLE}")
    players: list[str] = []
    for player in (piece.strip(" ,;") for piece in _VERSUS.split(text[: starts[0]])):
        if not player:
            raise BadInput(f'A player is missing beside "vs". {_EXAMPLE}')
        players += ["random"] * _number(many[1]) if (many := _MANY.fullmatch(player)) else [player]
    return Sentence(players, "".join(boards), " ".join(dead))


def _number(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS.index(word.lower())
