r"""Plain text as TeX, in which no character of it can act as a command.

>>> print(as_words(r"50% of \input{x} ≥ A♠"))
50\% of \textbackslash{}input\{x\} $\geq$ A$\spadesuit$
>>> print(in_maths("red & blue"))
\text{red }\&\text{ blue}
"""

import re
import unicodedata

SIGNS = {
    "♣": r"\clubsuit", "♦": r"\diamondsuit", "♥": r"\heartsuit", "♠": r"\spadesuit",
    "♧": r"\clubsuit", "♢": r"\diamondsuit", "♡": r"\heartsuit", "♤": r"\spadesuit",
    "×": r"\times", "÷": r"\div", "−": "-", "±": r"\pm", "·": r"\cdot", "⋅": r"\cdot",
    "≤": r"\leq", "≥": r"\geq", "≠": r"\neq", "≈": r"\approx", "<": "<", ">": ">", "|": "|",
    "∩": r"\cap", "∪": r"\cup", "∈": r"\in", "∉": r"\notin", "⊂": r"\subset", "⊆": r"\subseteq",
    "∅": r"\emptyset", "∞": r"\infty", "√": r"\surd", "∑": r"\sum", "∏": r"\prod", "¬": r"\neg",
    "→": r"\to", "←": r"\leftarrow", "⇒": r"\Rightarrow", "′": "{}'", "…": r"\dots", "⋯": r"\cdots",
    "★": r"\star", "⁄": "/", "∣": r"\mid",
}  # fmt: skip
_GREEK = re.compile(
    r"GREEK (?:SMALL LETTER (?!HETA|OMICRON)(?P<small>\w+)"
    r"|CAPITAL LETTER (?P<capital>GAMMA|DELTA|THETA|LAMDA|XI|PI|SIGMA|PHI|PSI|OMEGA))"
)
_IN_WORDS = {sign: f"\\{sign}" for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}",
    '"': "”", "`": r"\textasciigrave{}", "\xa0": "~", "…": "…", "\ufe0f": "",
}  # fmt: skip
_IN_MATHS = {sign: f"\\{sign}" for sign in "#$%&_{}"} | {
    "\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "`": "'", '"': "''", "\ufe0f": "",
}  # fmt: skip
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvdc", strict=True))
# What pdflatex reads by itself. Of that, some is only in the font encoding T1.
_READ = re.compile(r"(?![ĦħĸĿŀŉŦŧſ])[ -~\xa1-\u017f\u0218-\u021b–—‘’‚“”„‹›†‡•‰€™]")
NEEDS_T1 = r"[«»ÐðÞþĄąĐđĘęĮįŊŋŲų‚„‹›]"
MISSING = re.compile(r"\[U\+([0-9A-F]{4,6})\]")  # stands for a character that it cannot set


def sign_for(character: str) -> str | None:
    """Return the character as it is written in a formula, if it belongs in one."""
    if character <= "ω" and (greek := _GREEK.fullmatch(unicodedata.name(character, ""))):
        name = (greek["small"] or greek["capital"]).lower().replace("lamda", "lambda")
        return "\\" + (name if greek["small"] else name.title())
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    if (
        kind in ("<super>", "<sub>")
        and len(code) == 4
        and (plain := chr(int(code, 16))) in "−+n0123456789"
    ):
        return f"{{}}{'^' if kind == '<super>' else '_'}{{{SIGNS.get(plain, plain)}}}"
    return SIGNS.get(character)


def as_words(text: str) -> str:
    """Return the text for a LaTeX paragraph."""
    text = re.sub(r'(?<![^\s(\[])"(?=\S)', "“", unicodedata.normalize("NFC", text))
    words = "".join(map(_character, text))
    words = re.sub(r"(?:\d{3},){10}(?=\d{3},\d{3},\d)", r"\g<0>\\linebreak[0]", words)
    # Side by side, two dollars open a display and two hyphens make a dash.
    return re.sub(r"(?<!\\)\$\$", " ", words).replace("--", "-{}-").replace("--", "-{}-")


def settable(tex: str) -> str:
    """Return the TeX with only such characters as pdflatex reads, inside its formulas too."""
    return re.sub(r"[^\0-~]", lambda found: _character(found[0]), tex)


def _character(character: str) -> str:
    if character in _IN_WORDS:
        return _IN_WORDS[character]
    if sign := sign_for(character):
        return f"${sign}$"
    if _READ.match(character):
        return character
    if character.isspace():
        return " "
    plain = unicodedata.normalize("NFKD", character)
    if plain[1:] and all(mark in _ACCENTS for mark in plain[1:]) and _READ.match(plain):
        letter = plain[0]
        for mark in plain[1:]:
            letter = f"\\{_ACCENTS[mark]}{{{letter}}}"
        return letter
    if plain != character and not any(map(unicodedata.combining, plain)):
        return "".join(map(_character, plain))
    return f"[U+{ord(character):04X}]"


def in_maths(text: str, command: str = r"\text") -> str:
    r"""Return the text for a formula. LaTeX, MathJax and Word each escape differently inside
    `\text`, so what needs escaping stands outside it.
    """
    tex, words = "", ""
    for character in [*re.sub(r"[\s\0-\x1f]", " ", text), None]:
        sign = None if character is None else _IN_MATHS.get(character, sign_for(character))
        if character is not None and sign is None:
            words += character
            continue
        tex += f"{command}{{{words}}}" if words else ""
        tex += "" if sign is None else f"{sign} " if re.search("[<>a-z]$", sign) else sign
        words = ""
    return tex
