"""Formulas as MathML, which needs no script.

Chromium draws only MathML Core, so what the converter says beyond that (boxes, strokes, bold,
rules, new lines) is said again with a class of styles/formulas.css, or with other elements.
"""

import html
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from generator.document.writers.tex import STAND_IN, prepare
from generator.errors import BadInput

_STROKES = {"box", "updiagonalstrike", "downdiagonalstrike", "horizontalstrike"}
_FACES = {"bold", "italic", "monospace", "sans"}
_CHILDREN = {"mfrac": 2, "msup": 2, "msub": 2, "msubsup": 3, "mroot": 2}
_ALPHABETS = {"double-struck": "DOUBLE-STRUCK", "script": "SCRIPT", "fraktur": "FRAKTUR"}
# Our font can't stretch these marks, so borders draw them.
_LINES = {
    ("mover", "\u2015"): "overline",
    ("munder", "\u2015"): "underline",
    ("mover", "\u23de"): "overbrace",
    ("munder", "\u23df"): "underbrace",
}
CLASSES = _STROKES | _FACES | {"rule-above", "rule-before", *_LINES.values()}
_FUNCTION = re.compile(r"(arc)?(sin|cos|tan)h?|log|ln|lg|exp")
_LONGEST = 2_000


def mathml(tex: str, *, display: bool = False) -> Markup:
    if len(tex) > _LONGEST:
        raise BadInput(f"a formula is over the limit of {_LONGEST:,} characters. Split it.")
    try:
        prepared = prepare(tex, display=display)
        root = convert_to_element(prepared.tex, display="block" if display else "inline")
    except Exception:  # the converter's errors share no base class
        raise BadInput(f'the formula "{tex}" is not complete. Check its braces.') from None
    for element in list(root.iter()):
        element.text = element.text and _restored(element.text, prepared.words)
    for element in list(root.iter()):
        for mend in (_group_binomials, _negate, _enclose, _set_face, _rule, _break_lines, _space):
            mend(element)
        if fault := _fault(element):
            raise BadInput(f'the formula "{tex}" has {fault}. For a dollar sign, write \\$.')
    return Markup(tostring(root, encoding="unicode", short_empty_elements=False))


def _restored(text: str, words: list[str]) -> str:
    """MathML trims ordinary spaces from the ends of a text."""
    return STAND_IN.sub(
        lambda found: re.sub("[ \n]+", "\xa0", words[int(found[1])]), html.unescape(text)
    )


def _fault(element: Element) -> str:
    """The converter passes bad input through, so its output is what gets checked."""
    text = element.text or ""
    if element.tag != "mtext" and re.fullmatch(r"\\[A-Za-z]+", text):
        return f"an unknown command, {text}"
    if element.tag == "mi" and text == "&":
        return 'a stray "&"'
    return "a part missing" if len(element) != _CHILDREN.get(element.tag, len(element)) else ""


def _add_class(element: Element, *names: str) -> None:
    if names:
        element.set("class", " ".join([*element.get("class", "").split(), *names]))


def _group_binomials(element: Element) -> None:
    """The converter gives a binomial as three parts, even where there is room for one."""
    if element.get("linethickness") == "0":
        element.set("linethickness", "0pt")  # with no unit, pandoc draws the bar
    for place in range(_CHILDREN.get(element.tag, 0)):
        three = element[place : place + 3]
        if [part.tag for part in three] == ["mo", "mfrac", "mo"] and three[0].get("minsize"):
            group = Element("mrow")
            group.extend(three)
            element[place : place + 3] = [group]


def _negate(element: Element) -> None:
    """`\\not` comes as a stroke of no width before its sign, which Chromium does not draw."""
    for stroke, sign in pairwise(list(element)):
        if stroke.tag == "mpadded" and stroke.findtext("mtext") == "\u29f8":
            element.remove(stroke)
            struck = unicodedata.normalize("NFC", f"{sign.text}\u0338")
            if len(struck) == 1:
                sign.text = struck
            else:
                _add_class(sign, "updiagonalstrike")


def _enclose(element: Element) -> None:
    if element.tag == "menclose":
        element.tag = "mrow"
        _add_class(element, *element.attrib.pop("notation", "").split())
    elif len(element) == 2 and (line := _LINES.get((element.tag, element[1].text or ""))):
        _add_class(element, line)
        element.tag = "mrow"
        del element[1]


def _set_face(element: Element) -> None:
    variant = element.get("mathvariant", "normal")
    if variant == "normal":
        return
    element.set("mathvariant", "normal")
    _add_class(element, *sorted(_FACES.intersection(variant.split("-"))))
    if alphabet := _ALPHABETS.get(variant.removeprefix("bold-")):
        element.text = "".join(_letter_in(alphabet, letter) for letter in element.text or "")


def _letter_in(alphabet: str, letter: str) -> str:
    """Unicode had a few of these letters early, and keeps them under shorter names."""
    name = re.sub("LATIN |LETTER ", "", unicodedata.name(letter, ""))
    for prefix in (f"MATHEMATICAL {alphabet}", alphabet.replace("FRAKTUR", "BLACK-LETTER")):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix} {name}")
    return letter


def _rule(table: Element) -> None:
    row_lines, column_lines = (table.get(key, "").split() for key in ("rowlines", "columnlines"))
    for row, line in zip(table[1:], row_lines, strict=False):
        if line != "none":
            _add_class(row, "rule-above")
    for row in table:
        for cell, line in zip(row[1:], column_lines, strict=False):
            if line != "none":
                _add_class(cell, "rule-before")


def _break_lines(element: Element) -> None:
    if not any(part.get("linebreak") for part in element):
        return
    table = Element("mtable", displaystyle="true")
    line = SubElement(SubElement(table, "mtr"), "mtd")
    for part in element:
        if part.get("linebreak"):
            line = SubElement(SubElement(table, "mtr"), "mtd")
        else:
            line.append(part)
    element[:] = [table]


def _space(element: Element) -> None:
    """The converter takes a typed × or ≤, a colon or `\\log` for a letter, and sets it close."""
    text = element.text or ""
    if element.tag != "mi":
        return
    if len(text) == 1 and text in "×÷−±·≤≥≠≈→∩∪:":
        element.tag = "mo"
    elif _FUNCTION.fullmatch(text):
        element.tag = "mo"
        element.attrib |= {"lspace": "0.1em", "rspace": "0.1em"}
