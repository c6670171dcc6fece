"""Sums, differences and multiples of quantities."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import prod

from generator.events.game.game import Game
from generator.language.meaning.kinds import is_one_word
from generator.language.meaning.terms import NamedQuantity, Quantity, Total
from generator.language.parse.syntax import LARGEST, Misread, Syntax


def has_minus(tree: Syntax) -> bool:
    return tree.kind == "phrase" and bool(re.search("[-–]", tree.text))


def read_total(tree: Syntax, game: Game, read: Callable[[Syntax], Quantity]) -> Quantity:
    """`tree` is a total, or a word such as "size-1"."""
    items = [tree] if tree.kind == "phrase" else tree.children
    products: list[list[Quantity]] = [[]]
    after_operand = False
    for item in items:
        whole = not has_minus(item) or is_one_word(item, game)
        whole = whole or (item.bracketed and item is not tree)
        for piece in [item] if whole else _cut_at_dashes(item):
            if piece.kind != "operator":
                products[-1].append(read(piece))
                if sum(constant(factor) is None for factor in products[-1]) > 1:
                    raise Misread(piece, '"*" takes a whole number on one side, as in "2 * size".')
            elif piece.text != "*":
                if after_operand:
                    products.append([])
                if piece.text == "-":
                    products[-1].append(-1)
            after_operand = piece.kind != "operator"
    total = Total(tuple(map(_multiple, products)))
    if _weight(total) > LARGEST:
        raise Misread(tree, f"This multiple is too large. The limit is {LARGEST:,}.")
    if all(isinstance(quantity, int) for _, quantity in total.parts):
        return constant(total) or 0
    return total


def constant(quantity: Quantity) -> int | None:
    """Its value, if it is made of numbers alone."""
    if isinstance(quantity, NamedQuantity):
        return constant(quantity.quantity)
    if not isinstance(quantity, Total):
        return quantity if isinstance(quantity, int) else None
    total = 0
    for factor, part in quantity.parts:
        if (value := constant(part)) is None:
            return None
        total += factor * value
    return total


def _cut_at_dashes(phrase: Syntax) -> Iterator[Syntax]:
    for found in re.finditer(r"[-–]|[^-–\s]+(?:\s+[^-–\s]+)*", phrase.source):
        column, text = phrase.column + found.start(), found[0]
        if text in ("-", "–"):
            yield Syntax("operator", column, text, "-")
        else:
            yield replace(phrase, column=column, source=text, text=text)


def _multiple(factors: list[Quantity]) -> tuple[int, Quantity]:
    """A product as one number times one quantity."""
    *numbers, quantity = sorted(
        factors, key=lambda factor: (constant(factor) is None, not isinstance(factor, int))
    )
    factor = prod(constant(number) or 0 for number in numbers)
    if isinstance(quantity, int):
        return -1 if factor * quantity < 0 else 1, abs(factor * quantity)
    return factor, quantity


def _weight(quantity: Quantity) -> int:
    """The largest number, or factor, that it comes to."""
    match quantity:
        case Total(parts):
            return max(abs(factor) * _weight(part) for factor, part in parts)
        case NamedQuantity(_, _, inner):
            return _weight(inner)
    return abs(quantity) if isinstance(quantity, int) else 1
