"""Decimals, kept exact. The methods count in whole numbers, so a quantity is scaled up for them.

>>> quantity = terms.Total(((Fraction("1.25"), terms.Size(None)), (1, Fraction("0.1"))))
>>> scale_of(quantity), scaled(quantity, 20).parts
(20, ((25, Size(view=None)), (2, 1)))
"""

import re
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor, lcm, prod

from generator.language.meaning import terms
from generator.language.meaning.terms import Event, Quantity
from generator.language.parse.syntax import LARGEST, Misread, Syntax, word
from generator.printing import Exact, simplest

MOST_PLACES = 6
TOO_FINE = f"This has too many decimal places. The limit is {MOST_PLACES}."

_NUMBER = re.compile(r"-?[0-9]*\.?[0-9]+")


def exact_number(tree: Syntax, largest: int = LARGEST) -> Exact | None:
    """The whole number or the decimal that the tree is, if it is one."""
    if tree.kind == "total" and [part.text for part in tree.children[:-1]] == ["-"]:
        value = exact_number(tree.children[1], largest)
        return None if value is None else -value
    if not _NUMBER.fullmatch(word(tree)):
        return None
    if abs(value := Fraction(word(tree))) > largest:
        raise Misread(tree, f"This number is too large. The limit is {largest:,}.")
    if 10**MOST_PLACES % value.denominator:
        raise Misread(tree, TOO_FINE)
    return simplest(value)


def whole(number: Exact) -> int:
    """A number that scaling has made whole. Nothing may be rounded on its way into the tree."""
    assert number.denominator == 1, number
    return number.numerator


def scale_of(term: Quantity) -> int:
    """What the quantity must be multiplied by, for every number in it to be whole."""
    match term:
        case Fraction():
            return term.denominator
        case terms.Total(parts):
            return lcm(*(Fraction(factor, scale_of(part)).denominator for factor, part in parts))
        case terms.Scored(_, worths):
            return lcm(*(worth.denominator for _, worth in worths))
        case terms.Measured(_, _, _, values):
            return lcm(*{value.denominator for value in values if value})
        case terms.Pay(lines, otherwise):
            return lcm(scale_of(otherwise), *(scale_of(line.amount) for line in lines))
        case terms.NamedQuantity(_, _, inner):
            return scale_of(inner)
        case terms.Applied(name, parts) if name != "quotient":
            return prod(map(scale_of, parts)) if name == "times" else lcm(*map(scale_of, parts))
    return 1


def scaled(term: Quantity, by: int) -> Quantity:
    """The quantity times a multiple of its scale, with whole numbers all through it."""
    match term:
        case int() | Fraction():
            return whole(term * by)
        case terms.Total(parts):
            inner = ((factor * by, part, scale_of(part)) for factor, part in parts)
            return terms.Total(
                tuple((whole(Fraction(factor, n)), scaled(part, n)) for factor, part, n in inner)
            )
        case terms.Scored(view, worths):
            return terms.Scored(view, tuple((cards, whole(worth * by)) for cards, worth in worths))
        case terms.Measured(_, _, _, values) if scale_of(term) > 1:
            return replace(term, values=tuple(value and whole(value * by) for value in values))
        case terms.Pay(lines, otherwise):
            paid = (line._replace(amount=scaled(line.amount, by)) for line in lines)
            return terms.Pay(tuple(paid), scaled(otherwise, by))
        case terms.NamedQuantity(_, _, inner):
            return replace(term, quantity=scaled(inner, by))
        case terms.Applied(name, parts) if (common := lcm(*map(scale_of, parts))) > 1:
            each = (scaled(part, scale_of(part) if name == "times" else common) for part in parts)
            return scaled(terms.Applied(name, tuple(each)), by // scale_of(term))
    return term if by == 1 else terms.Total(((by, term),))


def in_whole_numbers(term: terms.Compared) -> Event | None:
    """Return the comparison with no decimal in it, or None if it has none."""
    left, sign, right = term.left, term.sign, term.right
    if (both := lcm(scale := scale_of(left), scale_of(right))) == 1:
        return None
    if not isinstance(right, int | Fraction):
        return terms.Compared(scaled(left, both), sign, scaled(right, both))
    left, bound = scaled(left, scale), right * scale
    if sign in ("==", "!=") and bound.denominator > 1:
        return terms.Compared(0, sign, 1)
    return terms.Compared(left, sign, ceil(bound) if sign in (">=", "<") else floor(bound))
