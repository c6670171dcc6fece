"""Pay tables, and events used as numbers: reading them, and lowering them to the tree.

The tree cannot multiply two quantities. So where a line pays one, as in `pay(count(6) if has(6))`,
whatever is asked about the pay is asked line by line.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from generator.errors import BadInput
from generator.events import forms
from generator.events.tree import (
    And,
    At,
    First,
    Node,
    Not,
    Number,
    Or,
    all_of,
    any_of,
    exactly,
)
from generator.language.meaning import decimals, terms
from generator.language.meaning.arithmetic import constant
from generator.language.meaning.kinds import kind_of
from generator.language.meaning.named_hands import find_rung
from generator.language.meaning.terms import Pay, Quantity
from generator.language.parse.syntax import Syntax

if TYPE_CHECKING:
    from generator.language.meaning.resolve import Reader
    from generator.language.meaning.to_tree import Meaning

LARGEST_PAY = 10**10

_Term = TypeVar("_Term")


def read_number(tree: Syntax, reader: "Reader") -> Quantity:
    """A quantity, in a place where an event may stand for 1 or 0."""
    meant = tree
    for _ in reader.game.names:  # a name may stand for another, but not for ever
        meant = name.body if (name := reader.expansion.find(meant)) else meant
    if kind_of(meant, reader.game) == "event" or find_rung(meant, reader.game):
        return terms.Indicator(reader.event(tree))
    return reader.quantity(tree)


def read_pay(call: Syntax, reader: "Reader") -> Pay:
    lines = []
    otherwise: Quantity = 0
    for line in call.children:
        typed, *condition = line.children
        number = decimals.exact_number(typed, LARGEST_PAY)
        amount = read_number(typed, reader) if number is None else number
        if condition:
            lines.append(terms.PayLine(amount, reader.event(condition[0]), condition[0].source))
        else:
            otherwise = amount
    return Pay(tuple(lines), otherwise)


def added_up(term: Quantity, kind: type[_Term]) -> Iterator[_Term]:
    """The terms of this kind that the quantity is a sum of."""
    match term:
        case terms.NamedQuantity(_, _, inner):
            yield from added_up(inner, kind)
        case terms.Total(parts):
            for _, part in parts:
                yield from added_up(part, kind)
        case _ if isinstance(term, kind):
            yield term


def varies(pay: Pay) -> bool:
    return any(constant(amount) is None for amount in pay.amounts)


def by_line(term: Quantity, pay: Pay) -> Pay:
    """The whole quantity as one pay table, with the lines of this one that is in it.

    `pay(3 if pair) - 1` becomes `pay(3 - 1 if pair, else 0 - 1)`.
    """
    match term:
        case terms.NamedQuantity(view, name, inner):
            own = by_line(inner, pay)
            amounts: list[Quantity] = [replace(term, quantity=amount) for amount in own.amounts]
            events = [terms.NamedEvent(view, name, e) if view else e for e in own.events]
        case terms.Total(parts):
            place = next(n for n, (_, part) in enumerate(parts) if pay in added_up(part, Pay))
            own, factor = by_line(parts[place][1], pay), parts[place][0]
            others = (*parts[:place], *parts[place + 1 :])
            amounts = [terms.Total(((factor, amount), *others)) for amount in own.amounts]
            events = list(own.events)
        case _:
            return pay
    lines = map(terms.PayLine, amounts, events, (line.source for line in own.lines))
    return Pay(tuple(lines), amounts[-1])


def line_by_line(term: terms.Compared | terms.Parity, meaning: "Meaning") -> Node | None:
    """The event, if it is about a pay that varies within a line."""
    for side in ("left", "right") if isinstance(term, terms.Compared) else ("quantity",):
        if pay := next(filter(varies, added_up(getattr(term, side), Pay)), None):
            whole = by_line(getattr(term, side), pay)
            line = which_line(map(meaning.event, whole.events))
            return any_of(
                all_of([exactly(line, place), meaning.event(replace(term, **{side: amount}))])  # type: ignore[arg-type]
                for place, amount in enumerate(whole.amounts)
            )
    return None


def fixed_pay(pay: Pay, meaning: "Meaning") -> Node:
    """What the rest pay, and so much more for each line that is the first to hold."""
    *amounts, rest = map(constant, pay.amounts)
    if rest is None or None in amounts:
        raise BadInput("A table can have only one pay(…) that pays a quantity and not a number.")
    line = which_line(map(meaning.event, pay.events))
    extras = [
        (decimals.whole((amount or 0) - rest), exactly(line, n)) for n, amount in enumerate(amounts)
    ]
    return forms.weighted([(1, Number(decimals.whole(rest))), *extras])


def which_line(events: Iterable[Node]) -> Node:
    """The place of the first event that holds, with nothing that the lines above make needless.

    Under a line for quads, a full house need not say that it is not quads. So a pay table of poker
    hands is counted as a ladder is.
    """
    failed: set[tuple[int, Node]] = set()
    lines: list[Node] = []
    for event in events:
        where, inner = (event.places, event.node) if isinstance(event, At) else (0, event)
        inner = all_of(
            part
            for part in (inner.parts if isinstance(inner, And) else (inner,))
            if not (isinstance(part, Not) and failed >= _cases(where, part.event))
        )
        failed |= _cases(where, inner)
        lines.append(At(where, inner) if where else inner)
    return First(tuple(lines))


def _cases(where: int, event: Node) -> set[tuple[int, Node]]:
    return {(where, case) for case in (event.parts if isinstance(event, Or) else (event,))}
