r"""The working's equations as TeX that LaTeX, MathJax and Word all read.

>>> from generator.working.solution import equation_of
>>> count = equation_of([(Numeral("13"), "×", Choose(2, 48)), (Numeral("14,664"),)])
>>> lines_of(count)
['13 \\times \\binom{48}{2} = 14{,}664']
"""

import re
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import assert_never

from generator.document.writers.exports.signs import SIGNS, in_maths
from generator.working.notation import Binomial, Form, Numeral, Over, Piece, Raised, Symbol
from generator.working.pictures import Twig
from generator.working.recipe import Choose, Falling
from generator.working.solution import Side

LINE = 62  # the digits that fit across an indented line of a page
_SIGNS = SIGNS | {"…": r"\cdots"}
# The little formulas in our own sentences: powers, negative numbers and the notation.
_IN_A_SENTENCE = re.compile(
    r"(\b(?:\d+|[a-z])\^\d+\b|(?<= )-\d[\d,./]*(?<![,./])(?!\S*\w)"
    r"|\b[CP]\(n,k\)|\bn × \(n − 1\) × …"
    r"|(?<=choose )k\b|(?<=from )n\b|(?<=with )k\b)"
)


def with_maths(sentence: str, escaped: Callable[[str], str]) -> str:
    """Return one of our sentences with its formulas between dollars, and the rest `escaped`."""

    def tex(formula: str) -> str:
        formula = formula.replace("C(n,k)", r"\binom{n}{k}").translate(str.maketrans(_SIGNS))
        formula = re.sub(r"(?<=\d),", "{,}", re.sub(r"\^(\d+)", r"^{\1}", formula))
        return f"${formula}$"

    pieces = enumerate(_IN_A_SENTENCE.split(sentence))
    return "".join(tex(piece) if place % 2 else escaped(piece) for place, piece in pieces)


def lines_of(sides: Sequence[Side], room: int = LINE) -> list[str]:
    """Return one line if it fits, and otherwise the lines of an alignment, each with its `&`."""
    if width_of(sides) <= room:
        return [" ".join(f"{_joiner(side)} {tex_of(side.form)}".strip() for side in sides)]
    lines: list[str] = []
    for side in sides:
        first, *rest = _rows(tuple(_narrowed(side.form)), room)
        if rest:  # a bracket may close on a later line, so it cannot be left to size itself
            first_tex, *more = (tex_of(row, paired=False) for row in (first, *rest))
            lines += [f"&{_joiner(side)} {first_tex}", *(rf"&\quad {{}}{tex}" for tex in more)]
        else:
            lines.append(f"&{_joiner(side)} {tex_of(first)}")
    if (
        sides[1:]
        and lines[1].startswith(("&=", r"&\approx"))
        and width_of(sides[:1]) + max(width_of([side]) for side in sides[1:]) <= room
    ):
        lines[:2] = [f"{lines[0].removeprefix('& ')} {lines[1]}"]
    return lines


def width_of(sides: Sequence[Side]) -> int:
    return sum(3 * bool(side.joiner) + _width(side.form) for side in sides)


def _joiner(side: Side) -> str:
    return SIGNS.get(side.joiner, side.joiner)


def tex_of(form: Form, paired: bool = True) -> str:
    """Return a formula. Unless its brackets are `paired`, they get a fixed size."""
    is_tall = any(map(_is_tall, form))
    sizes = (r"\left", r"\right") if paired else (r"\biggl", r"\biggr")
    brackets = {"(": f"{sizes[0]}(", ")": f"{sizes[1]})"} if is_tall or not paired else {}
    pieces = (
        brackets.get(p, "") if isinstance(p, str) and p in brackets else _tex(p) for p in form
    )
    return re.sub(r"(?<=\() | (?=\))", "", " ".join(pieces))


def _is_tall(piece: Piece) -> bool:
    if isinstance(piece, Raised):
        return any(map(_is_tall, piece.base))
    return isinstance(piece, Over | Binomial) or (isinstance(piece, Choose) and piece.take != 1)


def _tex(piece: Piece) -> str:
    match piece:
        case Choose(take, of, times=times):
            base = _number(of) if take == 1 else rf"\binom{{{_number(of)}}}{{{_number(take)}}}"
            return base if times == 1 else f"{base}^{{{times}}}"
        case Falling(take, of):
            return f"P({of}, {take})"
        case Binomial(top, bottom):
            return rf"\binom{{{top}}}{{{bottom}}}".replace("−", "-")
        case Symbol(letters):
            words = re.compile(r" ?(?<![^\W\d])(?:[^\W\d]{2,}| )+ ?|[^A-Za-z0-9()+=,. |]")
            return words.sub(_symbol_part, letters).replace("|", r"\mid ")
        case Numeral(digits):
            digits = re.sub(r"e\+?(-?)0*(\d+)$", r" \\times 10^{\1\2}", digits.replace("−", "-"))
            return digits.replace(",", "{,}").replace("%", r"\%")
        case Over(top, bottom):
            return rf"\frac{{{tex_of(top)}}}{{{tex_of(bottom)}}}"
        case Raised(base, power):
            tex, power = tex_of(base), str(power).replace("−", "-")
            is_plain = re.fullmatch(r"[\d.{,}]+", tex) and len(base) == 1
            return f"{tex}^{{{power}}}" if is_plain else rf"\left({tex}\right)^{{{power}}}"
        case str():
            return _SIGNS.get(piece, piece)
        case _:
            assert_never(piece)


def _symbol_part(found: re.Match[str]) -> str:
    """Single letters are set as mathematics, and words as words."""
    return in_maths(found[0]) if found[0].strip() else ""


def _number(number: int) -> str:
    return str(number) if number < 10_000 else f"{number:,}".replace(",", "{,}")


def _width(form: Form) -> int:
    def of(piece: Piece) -> int:
        match piece:
            case Choose(take, things) | Falling(take, things):
                extra = 0 if take == 1 else 4 if isinstance(piece, Choose) else len(str(take)) + 4
                return len(str(things)) + extra
            case Binomial(top, bottom):
                return max(len(top), len(bottom)) + 4
            case Over(top, bottom):
                return max(_width(top), _width(bottom)) + 1
            case Raised(base, power):
                return _width(base) + len(str(power)) + 2 * (len(base) > 1)
            case Symbol(text) | Numeral(text):
                return len(text) - text.count(",") // 2
            case _:
                return 2 if piece in ("(", ")") else 3

    return sum(map(of, form))


def _narrowed(form: Form) -> Iterator[Piece]:
    """Yield its pieces, with any that is wider than a line taken apart."""
    for piece in form:
        if isinstance(piece, Over) and _width((piece,)) > LINE - 4:
            top, bottom = (f if len(f) == 1 else ("(", *f, ")") for f in (piece.top, piece.bottom))
            yield from _narrowed((*top, "÷", *bottom))
        elif isinstance(piece, Numeral) and _width((piece,)) > LINE - 4:
            yield from map(Numeral, re.findall(r"(?:[^,]+,?){1,15}", piece.digits))
        else:
            yield piece


def _cut(form: Form, signs: tuple[str, ...], room: float) -> list[Form]:
    runs: list[Form] = [()]
    for piece in form:
        if piece in signs or _width((*runs[-1], piece)) > room:
            runs.append(())
        runs[-1] += (piece,)
    return runs


def _rows(form: Form, room: int) -> list[Form]:
    """Return it in rows that fit, each after the first opening with a sign if it can."""
    terms = _cut(form, ("+", "−"), inf)
    runs = [
        run
        for term in terms
        for run in ([term] if _width(term) <= room else _cut(term, ("×", "÷"), room))
    ]
    rows: list[Form] = [()]
    for run in runs:
        if rows[-1] and _width(rows[-1] + run) > room:
            rows.append(())
        rows[-1] += run
    return rows


def tree_tex(twigs: Sequence[Twig]) -> str:
    """Return a tree of chances, with a brace at each fork, for a format that cannot draw."""
    rows = []
    for twig in twigs:
        end = tree_tex(twig.twigs) if twig.twigs else rf"\to {in_maths(twig.end.shown)}"
        colon = ":" if twig.name[-1:].isdigit() else ""  # "a 1 1/6" would be a mixed number
        rows.append(rf"{in_maths(f'{twig.name}{colon} {twig.chance}')} \; {end}")
    return r"\begin{cases} " + " \\\\\n".join(rows) + r" \end{cases}"
