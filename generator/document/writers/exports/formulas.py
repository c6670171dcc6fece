r"""An author's formula as TeX for other programs, which would run any command that it held.

So each command is either known to be harmless and common, put into one that is, or refused.

>>> print(portable(Formula(r"P(X \gt 2) = 50% \text{\input}")))
P(X > 2) = 50\% \backslash \text{input }
"""

import re
from functools import cache
from pathlib import Path

from latex2mathml.symbols_parser import SYMBOLS_FILE, convert_symbol

from generator.document.writers.exports.signs import in_maths, sign_for
from generator.document.writers.tex import prepare
from generator.errors import BadInput
from generator.report.problems.wording import Formula

# Beside the signs, these are in LaTeX with amsmath, amssymb and xcolor.
_COMMON = """
    Big Bigg Biggl Biggr Bigl Bigm Bigr Pr acute arccos arcsin arctan atop bar bf big bigg biggl
    biggr bigl bigm bigr binom bmod boldsymbol boxed breve cal cfrac check choose colon color cos
    cosh cot csc dbinom ddot deg det dfrac dim displaystyle dot dots dotsb dotsc emptyset enspace
    exp frac gcd grave hat hline hphantom hspace iff impliedby implies inf it ker land left lg lim
    liminf limits limsup ln lnot log lor lVert lvert mathbb mathbf mathbin mathcal mathfrak mathit
    mathop mathrel mathrm mathsf mathtt max middle min mod nolimits not operatorname over
    overbrace overleftarrow overline overrightarrow overset phantom pmod qquad quad right rm rVert
    rvert scriptstyle sec sin sinh smash sqrt stackrel substack sup tan tanh tbinom textcolor
    textstyle tfrac tilde underbrace underline underset vec vert Vert vphantom widehat widetilde
    xleftarrow xrightarrow
"""
_RENAMED = {
    "bm": r"\boldsymbol", "bold": r"\mathbf", "Bbb": r"\mathbb", "mathscr": r"\mathcal",
    "nonumber": "", "notag": "", "degree": r"^\circ",
}  # fmt: skip
_ENVIRONMENTS = re.compile(r"aligned|gathered|array|cases|(small|[pbBvV])?matrix")
_TOKEN = re.compile(
    r"(?P<text>\\[a-z]+)\{\ue000(?P<words>\d+)\ue000\}"
    r"|\\(?P<edge>begin|end)\s*\{(?P<environment>[^{}]*)\}"
    r"|\\(?:text)?color\{#\w*\}"  # which only a page knows
    r"|\\tag\*?\s*\{(?P<tag>[^{}]*)\}"
    r"|\\(?P<command>[A-Za-z]+)|(?P<escaped>\\[\\{}|,;:! #$%&_])"
    r"|\\?(?P<sign>\^(?=\^)|[\\#$%<>`]|[^\0-~])"
)


def portable(formula: Formula) -> str:
    """Return TeX for one pair of dollars, or two. Raises BadInput for an uncommon command."""
    tex, words = prepare(formula.tex, display=True)

    def rewritten(token: re.Match[str]) -> str:
        if token["text"]:
            text = words[int(token["words"])]
            if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", text):
                return text.replace(",", "{,}")
            is_common = token["text"] in (r"\textbf", r"\textit", r"\texttt")
            return in_maths(text, token["text"] if is_common else r"\text")
        if token["edge"]:
            name = re.sub(r"^(align|split|eqnarray)\*?$", "aligned", token["environment"])
            name = re.sub(r"^(gather|equation|multline)\*?$", "gathered", name)
            if _ENVIRONMENTS.fullmatch(name):
                return rf"\{token['edge']}{{{name}}}"
        elif token["tag"]:
            return r"\qquad " + in_maths(f"({token['tag']})")
        elif token["sign"]:
            return in_maths(token["sign"])
        elif token["escaped"] or token["command"] in _COMMON.split() or token[0] in _signs():
            return token[0]
        elif token["command"] in _RENAMED:
            return _RENAMED[token["command"]]
        elif (code := convert_symbol(token[0])) and (sign := _common_sign(code)):
            return sign
        raise BadInput(
            f'The formula "{formula.tex}" has {token[0]}, which is not common enough to export. '
            "Write it another way, or use --format html."
        )

    tex = " ".join(_TOKEN.sub(rewritten, tex).split())
    tex = re.sub(r"<(?=\S)", "< ", tex).removesuffix("\\")  # nothing in it can open an HTML tag
    is_in_lines = r"\\" in tex and r"\begin" not in tex and r"\substack" not in tex
    return rf"\begin{{gathered}} {tex} \end{{gathered}}" if is_in_lines else tex or "{}"


@cache
def _signs() -> dict[str, str]:
    """Return the code point of each sign that needs no other package, by each of its names."""
    signs: dict[str, str] = {}
    for line in Path(SYMBOLS_FILE).read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            code, _, name, _, _, _, packages, remarks = line.split("^", 7)
            needs = [package for package in packages.split() if not package.startswith("-")]
            is_common = name and (not needs or {"amssymb", "amsmath", "amsfonts"} & {*needs})
            others = re.findall(r"= (\\[A-Za-z]+)(?=,|$)", remarks)
            signs |= dict.fromkeys([name, *others], code) if is_common else {}
    return signs


def _common_sign(code: str) -> str | None:
    names = (name for name, other in _signs().items() if other == code)
    return sign_for(chr(int(code, 16))) or next(names, None)
