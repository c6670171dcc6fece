"""Pay tables, as terms and as trees.

Where a line pays a quantity, as in `pay(count(6) if has(6))`, whatever is asked about the pay is
asked line by line, which is quicker than multiplying.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from generator.events.tree import And, At, First, Node, Not, Or, all_of
from generator.language.meaning import terms
from generator.language.meaning.arithmetic import constant
from generator.language.meaning.terms import Pay, Quantity

_Term = TypeVar("_Term")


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
