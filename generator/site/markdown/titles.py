r"""A heading as plain text, for a browser's tab and for lists of pages.

>>> from generator.document.writers.mathml import mathml
>>> plain_title("Why " + str(mathml(r"\binom{4}{2}^2 = \frac{72}{1+1}")))
'Why C(4,2)² = 72/(1 + 1)'
"""

import html
import re
from xml.etree.ElementTree import Element, fromstring

_RAISED = str.maketrans("0123456789nk", "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᵏ")
_LOWERED = str.maketrans("0123456789nk", "₀₁₂₃₄₅₆₇₈₉ₙₖ")


def plain_title(heading: str) -> str:
    def written_out(formula: re.Match[str]) -> str:
        return html.escape(_in_a_line(fromstring(formula[0].replace("&nbsp;", " "))))

    text = re.sub("<[^>]*>", "", re.sub("<math.*?</math>", written_out, heading, flags=re.S))
    return " ".join(html.unescape(text).split())


def _in_a_line(element: Element) -> str:
    parts = list(map(_in_a_line, element))
    match element.tag.rpartition("}")[2], parts:
        case "mfrac", [top, bottom] if element.get("linethickness", "").startswith("0"):
            return f"C({top},{bottom})"
        case "mfrac", [top, bottom]:
            return f"{_grouped(top)}/{_grouped(bottom)}"
        case (("msup" | "mover"), [base, power]):
            return base + _script(power, "^", _RAISED)
        case (("msub" | "munder"), [base, index]):
            return base + _script(index, "_", _LOWERED)
        case (("msubsup" | "munderover"), [base, index, power]):
            return base + _script(index, "_", _LOWERED) + _script(power, "^", _RAISED)
        case "mroot", [number, degree]:
            return f"{_grouped(number)}^(1/{degree})"
        case "msqrt", _:
            return f"√{_grouped(''.join(parts))}"
        case "mo", [] if element.get("minsize"):
            return ""  # a binomial's brackets
        case "mo", [] if element.text in tuple("+−×=<>≤≥≠≈∣|"):
            return f" {element.text} "
    return (element.text or "") + "".join(parts)


def _script(text: str, sign: str, small: dict[int, int]) -> str:
    return text.translate(small) if all(ord(c) in small for c in text) else sign + _grouped(text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.,!]+|[A-Z]\([^()]*\)", text) else f"({text})"
