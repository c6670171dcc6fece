"""A recipe's formula, as the pieces that a terminal or a page sets from left to right.

>>> from generator.working.recipe import less, one_of, product
>>> flush = product(one_of(4), less(Choose(5, 13), one_of(10)), Choose(4, 4))
>>> formula(flush), expression(flush), length(flush)
('4 × (C(13,5) − 10)', '4*(C(13,5) - 10)', 4)
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from generator.printing import decimal
from generator.working.recipe import (
    Chance,
    Choose,
    NoFormula,
    Product,
    Recalled,
    Recipe,
    SignedSum,
    value,
)

_LONGEST_FRACTION = 10**9  # past this a chance along the way reads better as a decimal
_DIGITS = 6


class Numeral(NamedTuple):
    digits: str
    rounded: bool = False


class Over(NamedTuple):
    top: "Form"
    bottom: "Form"


class Raised(NamedTuple):
    base: "Form"
    power: int


Piece = Choose | Numeral | Over | Raised | str  # a string is a sign or a bracket
Form = tuple[Piece, ...]

ONE: Form = (Numeral("1"),)


def form_of(recipe: Recipe, whole: bool = False) -> Form:
    """With `whole`, the formula of its count alone: no chance, and nothing recalled."""
    match recipe:
        case Choose():
            return (recipe,) if recipe.count != 1 else ONE
        case NoFormula(count):
            return number_form(count)
        case Product(parts):
            factors = [form for part in parts if (form := form_of(part, whole)) != ONE]
            if len(factors) < 2:
                return factors[0] if factors else ONE
            return tuple(piece for form in factors for piece in ("×", *enclosed(form)))[1:]
        case SignedSum(terms):
            pieces: list[Piece] = []
            for sign, part in terms:
                form = form_of(part, whole)
                pieces += ["+", *form] if sign > 0 else ["−", *enclosed(form)]
            return tuple(pieces[1:] if pieces[:1] == ["+"] else pieces) or number_form(0)
        case Chance(ways, out_of):
            if whole:
                return form_of(ways, whole)
            return ONE if value(recipe) == 1 else (Over(form_of(ways), form_of(out_of)),)
        case Recalled(part, times=times):
            base = form_of(part, whole) if whole else number_form(value(part))
            return base if times == 1 or base == ONE else (Raised(base, times),) if times else ONE
        case _:
            assert_never(recipe)


def number_form(number: int | Fraction, exact: bool = False) -> Form:
    if number.denominator == 1:
        return (Numeral(f"{number.numerator:,}"),)
    if not exact and number.denominator >= _LONGEST_FRACTION:
        return (Numeral(decimal(number, _DIGITS), rounded=True),)
    return (Over(number_form(number.numerator), number_form(number.denominator)),)


def enclosed(form: Form) -> Form:
    """In brackets, if it is a sum."""
    depth = 0
    for piece in form:
        depth += (piece == "(") - (piece == ")")
        if not depth and piece in ("+", "−"):
            return ("(", *form, ")")
    return form


def leaves(form: Form) -> Iterator[Choose | Numeral]:
    for piece in form:
        match piece:
            case Choose() | Numeral():
                yield piece
            case Over(top, bottom):
                yield from leaves(top + bottom)
            case Raised(base, power):
                yield from leaves(base + number_form(power))


def numbers_in(form: Form) -> int:
    return sum(
        1 + (leaf.take != 1) + (leaf.times != 1) if isinstance(leaf, Choose) else 1
        for leaf in leaves(form)
    )


def length(recipe: Recipe) -> int:
    """How many numbers its formula has."""
    return numbers_in(form_of(recipe))


def written(form: Sequence[Piece]) -> str:
    def bare(part: Form) -> str:
        alone = len(part) == 1 and not isinstance(part[0], Over)
        return written(part) if alone else f"({written(part)})"

    def piece_text(piece: Piece) -> str:
        match piece:
            case Choose(take, of, times=times):
                factor = str(of) if take == 1 else f"C({of},{take})"
                return factor if times == 1 else f"{factor}^{times}"
            case Numeral(digits):
                return digits
            case Over(top, bottom):
                return f"{bare(top)}/{bare(bottom)}"
            case Raised(base, power):
                simple = len(base) == 1 and "^" not in written(base)
                return f"{bare(base)}^{power}" if simple else f"({written(base)})^{power}"
            case str():
                return piece if piece in "()" else f" {piece} "
            case _:
                assert_never(piece)

    return "".join(map(piece_text, form)).strip()


def formula(recipe: Recipe) -> str:
    """Of its count, in plain text: 13 × C(4,3) × 12 × C(4,2)."""
    return written(form_of(recipe, whole=True))


def expression(recipe: Recipe) -> str:
    """Of its count, in ASCII: 13*C(4,3)*12*C(4,2)."""
    return formula(recipe).replace(" × ", "*").replace("−", "-")
