r"""TeX as people write it, put into the TeX that the converter reads rightly.

The converter drops or garbles much of what is inside `\text`, so words are set aside and a
stand-in goes in their place.

>>> prepare(r"50% \text{ of 1,000}", display=True).words
[' of 1,000']
"""

import re
from typing import NamedTuple

from latex2mathml.symbols_parser import convert_symbol

STAND_IN = re.compile("\ue000(\\d+)\ue000")

_TEXT = r"\\(?:text(?:bf|it|md|normal|rm|sf|tt|up)?|mbox|hbox|emph)(?![A-Za-z])"
_VERBATIM = r"\\(?:color|textcolor|href|tag\*?|fbox|f?colorbox(?:\{[^{}]*\})+?)\s*\{[^{}]*\}"
_MATHS = re.compile(
    rf"(?P<text>{_TEXT})\s*\{{"
    r"|(?P<painter>\\(?:text)?color)\[(?P<model>rgb|RGB|HTML)\]\{(?P<colour>[^{}]*)\}"
    r"|(?P<number>(?<![\d,.])\d{1,3}(?:(?:,|\{,\})\d{3})+(?:\.\d+)?(?!\d))"
    r"|(?P<percent>%)"
    rf"|{_VERBATIM}|\\[A-Za-z]+|\\.|.",
    re.S,
)
_WORDS = re.compile(
    rf"(?P<text>{_TEXT})\s*\{{|\$(?P<maths>[^$]+)\$|(?P<command>\\[A-Za-z]+) ?|\\(?P<sign>.)|.",
    re.S,
)
# A remark needs a line of its own to end on, and follows no number.
_REMARK = re.compile(r"(?<![\d\\])(?<!\d )%.*(?=\n)")
_SPACES = {",": "\u2009", ";": " ", ":": " ", "!": "", "\\": " "}


class Prepared(NamedTuple):
    tex: str
    words: list[str]  # by the number in each stand-in


def prepare(tex: str, *, display: bool) -> Prepared:
    """Raises ValueError where the braces don't pair."""
    words: list[str] = []
    tex = re.sub(r"\\(begin|end)\{aligned\}", r"\\\1{align*}", tex)
    if "\n" in tex.strip():
        tex = _REMARK.sub(lambda remark: remark[0] if _ends_a_group(remark[0]) else "", tex)
    tex = _maths(tex.replace("\ue000", ""), words)
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):
        raise ValueError(tex)
    return Prepared(tex if display else tex.replace(r"\binom", r"\tbinom"), words)


def _ends_a_group(text: str) -> bool:
    return text.count("}") > text.count("{")


def _maths(tex: str, words: list[str]) -> str:
    parts, place = [], 0
    while found := _MATHS.match(tex, place):
        part, place = found[0], found.end()
        if found["text"]:
            part, place = _text(found["text"], tex, place, words)
        elif found["painter"]:
            part = f"{found['painter']}{{#{_hex(found['model'], found['colour'])}}}"
        elif found["number"]:
            part = _set_aside(r"\text", found["number"].replace("{,}", ","), words)
        elif found["percent"]:
            part = r"\%"
        parts.append(part)
    return "".join(parts)


def _text(command: str, tex: str, place: int, words: list[str]) -> tuple[str, int]:
    """The text that starts at this place, and where its closing brace ends."""
    parts, letters, depth = [], "", 1
    while found := _WORDS.match(tex, place):
        place = found.end()
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found["text"] or found["maths"] or found["command"] or not depth:
            if letters:
                parts.append(_set_aside(command, letters, words))
            letters = ""
        if not depth:
            return parts[0] if len(parts) == 1 else f"{{{''.join(parts)}}}", place
        if found["text"]:
            inner, place = _text(found["text"], tex, place, words)
            parts.append(inner)
        elif found["maths"]:
            parts.append(f"{{{_maths(found['maths'], words)}}}")
        elif found["command"]:
            parts.append(_symbol(command, found["command"], words))
        elif found["sign"]:
            letters += _SPACES.get(found["sign"], found["sign"])
        elif found[0] not in "{}":
            letters += found[0].replace("~", " ")
    raise ValueError(tex)


def _symbol(command: str, symbol: str, words: list[str]) -> str:
    """A command among words: its sign if it has one, and otherwise its name as typed."""
    if code := convert_symbol(symbol):
        return _set_aside(command, chr(int(code, 16)), words)
    return (
        f"{symbol} "
        if symbol in (r"\quad", r"\qquad")
        else _set_aside(command, f"{symbol} ", words)
    )


def _set_aside(command: str, letters: str, words: list[str]) -> str:
    words.append(letters)
    return f"{command}{{\ue000{len(words) - 1}\ue000}}"


def _hex(model: str, colour: str) -> str:
    if model == "HTML":
        return colour
    full = 255 if model == "rgb" else 1
    return "".join(f"{round(float(part) * full):02x}" for part in colour.split(","))
