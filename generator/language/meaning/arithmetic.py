"""Sums, differences, products and quotients of quantities."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import isqrt, prod

from generator.events.game.game import Game
from generator.language.meaning.decimals import MOST_PLACES, TOO_FINE, scale_of
from generator.language.meaning.kinds import is_one_word
from generator.language.meaning.terms import (
    Applied,
    Indicator,
    NamedQuantity,
    Pay,
    PayLine,
    Quantity,
    Total,
)
from generator.language.parse.syntax import LARGEST, Misread, Syntax
from generator.printing import Exact, simplest, unsigned

_DIVISOR = 'A number above 0 belongs here, as in "8d6 // 2" or "sum(rank) % 4".'


def has_minus(tree: Syntax) -> bool:
    return tree.kind == "phrase" and bool(re.search("[-–]", tree.text))


def read_total(tree: Syntax, game: Game, read: Callable[[Syntax], Quantity]) -> Quantity:
    """`tree` is a total, or a word such as "size-1"."""
    items = [tree] if tree.kind == "phrase" else tree.children
    products: list[list[Quantity]] = [[]]
    signs, operator, after_operand = [1], "*", False
    for item in items:
        whole = not has_minus(item) or is_one_word(item, game)
        whole = whole or (item.bracketed and item is not tree)
        for piece in [item] if whole else _cut_at_dashes(item):
            if piece.kind != "operator" and operator == "*":
                products[-1] = _with_factor(products[-1], read(piece))
            elif piece.kind != "operator":
                products[-1], operator = [_divided(products[-1], operator, read(piece), piece)], "*"
            elif piece.text not in "+-":
                operator = piece.text
            elif operator != "*":
                raise Misread(piece, _DIVISOR)
            elif after_operand:
                products.append([])
                signs.append(-1 if piece.text == "-" else 1)
            elif piece.text == "-":
                products[-1].append(-1)
            after_operand = piece.kind != "operator"
    total = Total(
        tuple(_multiple([sign, *each]) for sign, each in zip(signs, products, strict=True))
    )
    if _weight(total) > LARGEST:
        raise Misread(tree, f"This multiple is too large. The limit is {LARGEST:,}.")
    if 10**MOST_PLACES % scale_of(total):
        raise Misread(tree, TOO_FINE)
    if all(isinstance(quantity, int | Fraction) for _, quantity in total.parts):
        return constant(total) or 0
    (factor, first), *others = total.parts
    return first if isinstance(first, Applied) and factor == 1 and not others else total


def constant(quantity: Quantity) -> Exact | None:
    """Its value, if it is made of numbers alone."""
    if isinstance(quantity, NamedQuantity):
        return constant(quantity.quantity)
    if not isinstance(quantity, Total):
        return quantity if isinstance(quantity, int | Fraction) else None
    total: Exact = 0
    for factor, part in quantity.parts:
        if (value := constant(part)) is None:
            return None
        total += factor * value
    return simplest(total)


def _cut_at_dashes(phrase: Syntax) -> Iterator[Syntax]:
    for found in re.finditer(r"[-–]|(?:\{.*?\}|[^-–\s])+(?:\s+[^-–\s]+)*", phrase.source):
        column, text = phrase.column + found.start(), found[0]
        if text in ("-", "–"):
            yield Syntax("operator", column, text, "-")
        else:
            yield replace(phrase, column=column, source=text, text=text)


def _with_factor(factors: list[Quantity], new: Quantity) -> list[Quantity]:
    """At most one of them is not a number. An event times a quantity pays that quantity."""
    numbers = [factor for factor in (*factors, new) if constant(factor) is not None]
    match [factor for factor in (*factors, new) if constant(factor) is None]:
        case [Indicator(event), amount] | [amount, Indicator(event)]:
            return [*numbers, Pay((PayLine(amount, event, ""),), 0)]
        case [one, other]:
            return [*numbers, Applied("times", (one, other))]
    return [*factors, new]


def _divided(factors: list[Quantity], operator: str, by: Quantity, piece: Syntax) -> Quantity:
    if (divisor := constant(by)) is None or divisor <= 0:
        raise Misread(piece, "This divides by zero." if divisor == 0 else _DIVISOR)
    factor, quantity = _multiple(factors)
    whole = quantity if factor == 1 else Total(((factor, quantity),))
    if (number := constant(whole)) is not None:
        return simplest(number // divisor if operator == "//" else number % divisor)
    return Applied("quotient" if operator == "//" else "remainder", (whole, divisor))


def _multiple(factors: list[Quantity]) -> tuple[Exact, Quantity]:
    """A product as one number times one quantity."""
    *numbers, quantity = sorted(
        factors,
        key=lambda factor: (constant(factor) is None, not isinstance(factor, int | Fraction)),
    )
    factor = prod(constant(number) or 0 for number in numbers)
    if isinstance(quantity, int | Fraction):
        return -1 if factor * quantity < 0 else 1, simplest(unsigned(factor * quantity))
    return simplest(factor), quantity


def _weight(quantity: Quantity) -> Exact:
    """The largest number, or factor, that it comes to."""
    match quantity:
        case Total(parts):
            return max(unsigned(factor) * _weight(part) for factor, part in parts)
        case NamedQuantity(_, _, inner):
            return _weight(inner)
        case Applied("times", parts):
            return prod(map(_weight, parts))
    return unsigned(quantity) if isinstance(quantity, int | Fraction) else 1


def is_prime(value: Exact) -> bool:
    return value > 1 and value % 1 == 0 and all(value % n for n in range(2, isqrt(int(value)) + 1))
