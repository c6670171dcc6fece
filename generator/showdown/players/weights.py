"""The weights in a range, as solvers write them. Each is from 0 to 1.

>>> for hands, weight in weighted_items(text := "AA, AcKc: 0.25 [50]QQ,JJ[/50] 10%(TT)"):
...     print(text[hands], weight)
AA 1
AcKc 1/4
QQ 1/2
JJ 1/2
TT 1/10
"""

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.language.parse.syntax import Misread

Weight = Fraction | int  # a plain 1 where none is written, since that is quicker

DASH = r"\s*[-–—−]\s*"

_NUMBER = r"(?:\d+/0*[1-9]\d*|(?:\d+\.?\d*|\.\d+)(?:e-\d\d?)?)"
_MOST_DIGITS = 24
_PIECE = re.compile(
    rf"\[(?P<bracket>{_NUMBER})%?\]|(?P<percent>{_NUMBER})\s*%\s*\(|(?P<close>\[/[^\]]*\]|\))"
    rf"|(?P<hands>(?:{DASH}|[^\s,;:@\[\)])+)"
    rf"(?:\s*(?P<mark>[:@])\s*(?P<weight>-?{_NUMBER}%?)?(?P<stray>[^\s,;\[\)])?)?|[^\s,;]",
    re.IGNORECASE | re.ASCII,
)
_FORMS = "Write a weight like AQs:0.5 or [50]AQs[/50]."


def weighted_items(text: str) -> Iterator[tuple[slice, Weight]]:
    """Yield where each item of a range is, without its weight, and that weight."""
    opened = None
    shared: Weight = 1
    for piece in _PIECE.finditer(text):
        if piece["hands"]:
            if piece["mark"] and opened:
                raise Misread(piece.start("mark"), "This hand has a weight already. Keep one.")
            yield slice(*piece.span("hands")), _own_weight(piece) if piece["mark"] else shared
        elif (percent := piece["bracket"] or piece["percent"]) and not opened:
            opened, shared = piece, _weight(f"{percent}%", piece.start())
        elif opened and piece[0].replace("%", "") == _closing(opened):
            opened, shared = None, 1
        elif opened:
            raise Misread(piece.start(), f"{opened[0]} is open. Close it with {_closing(opened)}.")
        else:
            raise Misread(piece.start(), f'"{piece[0]}" is out of place. {_FORMS}')
    if opened:
        raise Misread(len(text), f"{opened[0]} is never closed. Add {_closing(opened)}.")


def _closing(opened: re.Match[str]) -> str:
    return f"[/{opened['bracket']}]" if opened["bracket"] else ")"


def _own_weight(piece: re.Match[str]) -> Fraction:
    if not piece["weight"] or piece["stray"]:
        raise Misread(piece.end("mark"), f'A number must follow "{piece["mark"]}". {_FORMS}')
    written = piece["weight"]
    if piece["mark"] == "@":  # which always takes a percentage
        written = written.removesuffix("%") + "%"
    return _weight(written, piece.start("weight"))


def _weight(written: str, place: int) -> Fraction:
    if len(written) > _MOST_DIGITS:
        raise Misread(place, f"A weight may have {_MOST_DIGITS} characters. Round this one.")
    number = Fraction(written.removesuffix("%"))
    weight = number / 100 if written.endswith("%") else number
    if weight < 0:
        raise Misread(place, f"The weight {written} is below 0. A weight is from 0 to 1.")
    if weight > 1:
        hint = f" For a percentage, write {written}%." if number <= 100 else ""
        top = "100%" if written.endswith("%") else "1"
        raise Misread(
            place, f"The weight {written} is over {top}. A weight is from 0 to {top}.{hint}"
        )
    if weight.denominator > 10**_MOST_DIGITS:
        raise Misread(place, f"The weight {written} is too small to count. Write 0.")
    return weight
