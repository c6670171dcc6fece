"""Formulas as MathML, which needs no script."""

import html
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

from generator.errors import BadInput

_CHILDREN = {"mfrac": 2, "msup": 2, "msub": 2, "msubsup": 3, "mroot": 2}
_LONGEST = 2_000


def mathml(tex: str, *, display: bool = False) -> Markup:
    if len(tex) > _LONGEST:
        raise BadInput(f"a formula is over the limit of {_LONGEST:,} characters. Split it.")
    # The converter hangs a power on the last bracket of a binomial unless it is grouped.
    grouped = re.sub(r"(\\[td]?binom\{[^{}]*\}\{[^{}]*\})(?=\^)", r"{\1}", tex)
    grouped = re.sub(r"(?<![\d,{])\d{1,3}(,\d{3})+(?!\d)", r"\\text{\g<0>}", grouped)
    grouped = re.sub(r"\\(begin|end)\{aligned\}", r"\\\1{align*}", grouped)
    if not display:
        grouped = grouped.replace(r"\binom", r"\tbinom")
    bare = re.sub(r"\\[{}]", "", tex)
    try:
        if bare.count("{") != bare.count("}"):
            raise ValueError
        root = convert_to_element(grouped, display="block" if display else "inline")
    except Exception:  # the converter's errors share no base class
        raise BadInput(f'the formula "{tex}" is not complete. Check its braces.') from None
    for element in root.iter():
        element.text = element.text and html.unescape(element.text)
        if fault := _fault(element):
            raise BadInput(f'the formula "{tex}" has {fault}. For a dollar sign, write \\$.')
    return Markup(tostring(root, encoding="unicode", short_empty_elements=False))


def _fault(element: Element) -> str:
    """The converter passes bad input through, so its output is what gets checked."""
    text = element.text or ""
    if element.tag != "mtext" and re.fullmatch(r"\\[A-Za-z]+", text):
        return f"an unknown command, {text}"
    if element.tag == "mi" and text == "&":
        return 'a stray "&"'
    return "a part missing" if len(element) != _CHILDREN.get(element.tag, len(element)) else ""
