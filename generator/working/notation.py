"""A recipe's formula, as the pieces that a terminal or a page sets from left to right.

>>> from generator.working.recipe import less, one_of, product
>>> flush = product(one_of(4), less(Choose(5, 13), one_of(10)), Choose(4, 4))
>>> formula(flush), expression(flush), length(flush)
('4 × (C(13,5) − 10)', '4*(C(13,5) - 10)', 4)
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import factorial
from typing import Literal, NamedTuple, assert_never

from generator.printing import decimal, read_back
from generator.working.recipe import (
    Chance,
    Choose,
    Divided,
    Falling,
    General,
    NoFormula,
    Power,
    Product,
    Recalled,
    Recipe,
    Series,
    Signed,
    SignedSum,
    parts_of,
    value,
)

LONGEST_FRACTION = 10**9  # past this a chance along the way reads better as a decimal
_LONGEST_WHOLE = 10**400  # which no count of hands reaches
_LONGEST_RECURRING = 10**4  # below this, 2/75 reads better than 0.0266667 even among decimals
_DIGITS = 6
_MOST_FALLING = 5  # factors that are written out


class Numeral(NamedTuple):
    digits: str
    rounded: bool = False


class Symbol(NamedTuple):
    letters: str  # "P(A | B)"


class Over(NamedTuple):
    top: "Form"
    bottom: "Form"


class Raised(NamedTuple):
    base: "Form"
    power: int | str


class Binomial(NamedTuple):
    """C(n,k) with a letter in it. Like a power, each half has spaces round its signs: "6 − k"."""

    top: str
    bottom: str


# A string is a sign, a bracket, or the "…" of a long sum.
Piece = Choose | Falling | Numeral | Symbol | Over | Raised | Binomial | str
Form = tuple[Piece, ...]

# What a formula is for. A reader gets earlier results by their values, and long sums cut short.
# The other two have everything written out, and a count leaves off what its chances are out of.
Use = Literal["reader", "chance", "count"]

ONE: Form = (Numeral("1"),)


def form_of(recipe: Recipe, use: Use = "reader") -> Form:
    match recipe:
        case Choose(take, of, times=times):
            return ONE if take in (0, of) or not times else (recipe,)
        case Falling(take, of):
            if take < 2:
                return form_of(Choose(take, of))
            if use == "reader" and take <= _MOST_FALLING:
                return multiplied(number_form(of - n) for n in range(take))
            return (use == "reader" and _factorial(recipe)) or (recipe,)
        case General():
            return ONE
        case NoFormula(count):
            return number_form(count)
        case Product(parts):
            factors = [(part, form) for part in parts if (form := form_of(part, use)) != ONE]
            if use == "reader" and recipe.shows_ones:
                return multiplied(form_of(part) for part in parts)
            if use == "reader" and parts[1:]:
                return multiplied(_factorial(part) or form for part, form in factors)
            return multiplied(form for _, form in factors)
        case SignedSum(terms):
            return _sum_form(terms, use)
        case Series(term, indices):
            if use != "reader":
                return _sum_form(map(term, indices), use)
            first, second, third, last = (term(indices[n]) for n in (0, 1, 2, -1))
            before, after = ("+" if each.sign > 0 else "−" for each in (third, last))
            return (*_sum_form([first, second], use), before, "…", after, *form_of(last.part))
        case Chance(ways, out_of):
            if use == "count":
                return form_of(ways, use)
            if ways is out_of or value(ways) == value(out_of):
                return ONE
            if recipe.decimal:
                return decimal_form(value(recipe), exact=True)
            below = (use == "reader" and _factorial(out_of)) or form_of(out_of, use)
            return (Over(form_of(ways, use), below),)
        case Recalled(part, times=times):
            return _raised(value_form(part) if use == "reader" else form_of(part, use), times)
        case Divided(whole, by):
            return (Over(_with_factorials(whole, use), _with_factorials(by, use)),)
        case Power(base, times):
            return _raised(form_of(base, use), times)
        case _:
            assert_never(recipe)


def _factorial(recipe: Recipe) -> Form:
    """Return n! for all the orders of n things, and nothing for any other recipe."""
    if isinstance(recipe, Falling) and 1 < recipe.take == recipe.of:
        return (Numeral(f"{recipe.of}!"),)
    return ()


def _with_factorials(recipe: Recipe, use: Use) -> Form:
    if isinstance(recipe, Product):
        forms = (_with_factorials(part, use) for part in recipe.parts)
        return multiplied(form for form in forms if form != ONE)
    return _factorial(recipe) or form_of(recipe, use)


def multiplied(forms: Iterable[Form]) -> Form:
    if len(factors := list(forms)) < 2:
        return factors[0] if factors else ONE
    return tuple(piece for form in factors for piece in ("×", *enclosed(form)))[1:]


def _sum_form(terms: Iterable[Signed], use: Use) -> Form:
    pieces: list[Piece] = []
    for sign, part in terms:
        form = form_of(part, use)
        pieces += ["+", *form] if sign > 0 else ["−", *enclosed(form)]
    return tuple(pieces[1:] if pieces[:1] == ["+"] else pieces) or number_form(0)


def _raised(base: Form, times: int) -> Form:
    return base if times == 1 or base == ONE else (Raised(base, times),) if times else ONE


def number_form(number: int | Fraction, exact: bool = False) -> Form:
    longest = _LONGEST_WHOLE if exact else LONGEST_FRACTION
    if number.denominator >= longest or number >= _LONGEST_WHOLE:
        return (Numeral(decimal(number, _DIGITS), rounded=True),)
    if number.denominator == 1:
        return (Numeral(f"{number.numerator:,}"),)
    return (Over(number_form(number.numerator), number_form(number.denominator)),)


def decimal_form(number: int | Fraction, exact: bool = False) -> tuple[Numeral]:
    """Return it as a decimal, rounded if it is long. With `exact`, it ends and is given whole."""
    enough = number.denominator.bit_length() + int(number).bit_length()
    digits = decimal(number, enough if exact else _DIGITS)
    return (Numeral(digits, rounded=read_back(digits) != number),)


def in_decimals(recipe: Recipe) -> bool:
    """Return whether some of its chances were typed as decimals, so that its results are too."""
    match recipe:
        case Chance(decimal=True):
            return True
        case Chance(ways, out_of):
            return in_decimals(ways) or in_decimals(out_of)
        case Recalled(part):
            return in_decimals(part)
        case Series(term, indices):
            return in_decimals(term(indices[1]).part)
    return any(map(in_decimals, parts_of(recipe)))


def value_form(recipe: Recipe) -> Form:
    """Return what the recipe comes to, written as its chances were."""
    number = value(recipe)
    recurs = number.denominator < _LONGEST_RECURRING and 10**20 % number.denominator
    return (decimal_form if in_decimals(recipe) and not recurs else number_form)(number)


def enclosed(form: Form) -> Form:
    """In brackets, if it is a sum."""
    depth = 0
    for piece in form:
        depth += (piece == "(") - (piece == ")")
        if not depth and piece in ("+", "−"):
            return ("(", *form, ")")
    return form


def leaves(form: Form) -> Iterator[Choose | Falling | Binomial | Numeral]:
    for piece in form:
        match piece:
            case Choose() | Falling() | Binomial() | Numeral():
                yield piece
            case Over(top, bottom):
                yield from leaves(top + bottom)
            case Raised(base, power):
                yield from leaves((*base, Numeral(str(power))))


def numbers_in(form: Form) -> int:
    return sum(
        1 + (leaf.take != 1) + (leaf.times != 1)
        if isinstance(leaf, Choose)
        else 1 + isinstance(leaf, Falling)
        for leaf in leaves(form)
    )


def length(recipe: Recipe) -> int:
    """How many numbers its formula has."""
    return numbers_in(form_of(recipe))


def written(form: Sequence[Piece]) -> str:
    def bare(part: Form) -> str:
        alone = len(part) == 1 and not isinstance(part[0], Over)
        return written(part if alone else ("(", *part, ")"))

    def piece_text(piece: Piece) -> str:
        match piece:
            case Choose(take, of, times=times):
                factor = str(of) if take == 1 else f"C({of},{take})"
                return factor if times == 1 else f"{factor}^{times}"
            case Falling(take, of):
                return f"P({of},{take})"
            case Binomial(top, bottom):
                return f"C({top},{bottom})"
            case Numeral(text) | Symbol(text):
                return text
            case Over(top, bottom):
                return f"{bare(top)}/{bare(bottom)}"
            case Raised(base, power):
                power = f"({power})" if " " in str(power) else power
                simple = len(base) == 1 and not set("^e") & set(written(base))
                return f"{bare(base)}^{power}" if simple else f"({written(base)})^{power}"
            case str():
                return piece if piece in "()…" else f" {piece} "
            case _:
                assert_never(piece)

    # A step that is taken away keeps the space after its minus, and a negative number does not.
    return re.sub(r"(?<=\() − |^ − (?=[\d.,/]+$)", "−", "".join(map(piece_text, form))).strip()


def formula(recipe: Recipe) -> str:
    """Of its count, in plain text: 13 × C(4,3) × 12 × C(4,2)."""
    return written(form_of(recipe, "count"))


def expression(recipe: Recipe) -> str:
    """Of its count, in ASCII: 13*C(4,3)*12*C(4,2)."""
    return _in_ascii(form_of(recipe, "count"))


def chance_expression(recipe: Recipe) -> str:
    """Return its chance in ASCII, with nothing left out: 1 - (5/6)^4."""
    return _in_ascii(form_of(recipe, "chance"))


def weight_expression(chance: str, weight: int | Fraction) -> str:
    """Return a chance's expression times the weight of all the outcomes, in a count's grammar.

    >>> weight_expression("0.25*P(6,3)/6^3", 864)
    '((1/4)*(C(6,3)*6)/6^3)*864'
    """
    plain = re.sub(r"\d+\.\d+(e-\d+)?", lambda typed: f"({Fraction(typed[0])})", chance)
    plain = re.sub(r"P(\(\d+,(\d+)\))", lambda p: f"(C{p[1]}*{factorial(int(p[2]))})", plain)
    return f"({plain})*{weight}"


def _in_ascii(form: Form) -> str:
    return written(form).replace(" × ", "*").replace("−", "-")
