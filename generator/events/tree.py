"""The event tree: the few primitives that every method implements for itself.

Each node gives a whole number for a hand. An event is a node that gives 1 or 0.

A question about one hand has no `At` or `Until`. In any other, every node that looks at cards
lies inside one of the two, and neither lies inside the other or itself.
"""

from collections.abc import Callable, Iterable, Iterator
from math import prod
from typing import Literal, assert_never

from generator.cards.deck import CardSet, Grouping
from generator.events.value import Value

EVERY_CARD: CardSet = -1

Places = int  # a bit mask of places in the shuffled deck; the lowest bit is the top card


class Number(Value):
    value: int


class Points(Value):
    """Each card of a set scores that set's worth. A count is points with a worth of one."""

    worths: tuple[tuple[CardSet, int], ...]


class Run(Value):
    """Of some `length` ranks in a row, all but `gaps` are held among `cards`."""

    length: int
    cards: CardSet = EVERY_CARD
    gaps: int = 0


class Groups(Value):
    """How many of the deck's ranks, suits or names satisfy the event, each looked at alone."""

    by: Grouping
    event: "Node"


class Among(Value):
    """The event, with only these cards of the hand looked at."""

    cards: CardSet
    event: "Node"


class Sum(Value):
    parts: tuple["Node", ...]


class Times(Value):
    factor: int
    quantity: "Node"


class Product(Value):
    """Each base to the power of its part, all multiplied. It stops at `cap`, or at minus that."""

    bases: tuple[int, ...]  # primes, 0 and -1
    parts: tuple["Node", ...]
    cap: int

    def of(self, exponents: Iterable[int]) -> int:
        """Return its value, given those of its parts."""
        return max(-self.cap, min(prod(map(pow, self.bases, exponents)), self.cap))


class Odd(Value):
    quantity: "Node"


class Compare(Value):
    left: "Node"
    sign: Literal[">=", "=="]
    right: "Node"


class And(Value):
    parts: tuple["Node", ...]


class Or(Value):
    parts: tuple["Node", ...]


class Not(Value):
    event: "Node"


class First(Value):
    """The place of the first event that holds, or the number of events if none does."""

    parts: tuple["Node", ...]


class At(Value):
    """The node, for the hand that the cards at these places make."""

    places: Places
    node: "Node"


class Until(Value):
    """The fewest cards off the top, one or more, that satisfy the event.

    If no number does, it is `Game.never`: one more than there are.
    """

    event: "Node"


Node = (
    Number
    | Points
    | Run
    | Groups
    | Among
    | Sum
    | Times
    | Product
    | Odd
    | Compare
    | And
    | Or
    | Not
    | First
    | At
    | Until
)

ALWAYS, NEVER = Number(1), Number(0)


def places(first: int, last: int) -> Places:
    """Counted from 1, with both ends."""
    return (1 << last) - (1 << first - 1)


def count(cards: CardSet) -> Points:
    return Points(((cards, 1),))


SIZE = count(EVERY_CARD)


def at_least(quantity: Node, bound: int) -> Node:
    return Compare(quantity, ">=", Number(bound))


def exactly(quantity: Node, value: int) -> Node:
    return Compare(quantity, "==", Number(value))


def groups_of(by: Grouping, size: int) -> Node:
    """How many ranks, suits or names are held at least `size` times."""
    return Groups(by, at_least(SIZE, size))


def negation(event: Node) -> Node:
    match event:
        case Number(value):
            return Number(1 - value)
        case Not(inner):
            return inner
    return Not(event)


def all_of(events: Iterable[Node]) -> Node:
    return _joined(And, events, neutral=ALWAYS)


def any_of(events: Iterable[Node]) -> Node:
    return _joined(Or, events, neutral=NEVER)


def _joined(kind: type[And] | type[Or], events: Iterable[Node], neutral: Node) -> Node:
    flat = (part for e in events for part in (e.parts if isinstance(e, kind) else (e,)))
    parts = tuple(dict.fromkeys(part for part in flat if part != neutral))
    if negation(neutral) in parts:
        return negation(neutral)
    return kind(parts) if len(parts) > 1 else parts[0] if parts else neutral


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Number() | Points() | Run():
            return ()
        case Sum(parts) | And(parts) | Or(parts) | First(parts) | Product(_, parts):
            return parts
        case Not(one) | Odd(one) | Until(one):
            return (one,)
        case Groups(_, one) | Among(_, one) | Times(_, one) | At(_, one):
            return (one,)
        case Compare(left, _, right):
            return left, right
        case _:
            assert_never(node)


def with_children(node: Node, changed: Callable[[Node], Node]) -> Node:
    """The same kind of node, over what each of its children changes to."""
    match node:
        case Number() | Points() | Run():
            return node
        case And(parts):
            return all_of(map(changed, parts))
        case Or(parts):
            return any_of(map(changed, parts))
        case Not(event):
            return negation(changed(event))
        case Sum(parts) | First(parts):
            return type(node)(tuple(map(changed, parts)))
        case Groups(by, event):
            return Groups(by, changed(event))
        case Among(cards, event):
            return Among(cards, changed(event))
        case Times(factor, quantity):
            return Times(factor, changed(quantity))
        case Product(bases, parts, cap):
            return Product(bases, tuple(map(changed, parts)), cap)
        case Odd(quantity):
            return Odd(changed(quantity))
        case Compare(left, sign, right):
            return Compare(changed(left), sign, changed(right))
        case At(where, inner):
            return At(where, changed(inner))
        case Until(event):
            return Until(changed(event))
        case _:
            assert_never(node)


def is_about_a_deal(roots: Iterable[Node]) -> bool:
    return any(
        isinstance(node, At | Until) for node in nodes_in(roots, stop_at=(At, Until, Groups))
    )


def nodes_in(roots: Iterable[Node], stop_at: tuple[type, ...] = ()) -> Iterator[Node]:
    """Every distinct node, without looking inside those of the kinds in `stop_at`."""
    seen: set[Node] = set()
    waiting = list(roots)[::-1]
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            yield node
            if not isinstance(node, stop_at):
                waiting += children(node)[::-1]


def sets_in(nodes: Iterable[Node]) -> list[CardSet]:
    """The sets of cards that these nodes name."""
    found: list[CardSet] = []
    for node in nodes:
        if isinstance(node, Points):
            found += [cards for cards, _ in node.worths]
        elif isinstance(node, Run | Among):
            found.append(node.cards)
    return list(dict.fromkeys(found))


def groupings_in(nodes: Iterable[Node]) -> set[Grouping]:
    """Which of rank, suit and name these nodes sort the cards by."""
    return {
        node.by if isinstance(node, Groups) else "rank"
        for node in nodes
        if isinstance(node, Groups | Run)
    }


def split(cards: CardSet, sets: Iterable[CardSet]) -> list[CardSet]:
    """The classes of `cards` that none of the sets tells apart."""
    classes = [cards] if cards else []
    for chosen in sets:
        classes = [part for old in classes for part in (old & chosen, old & ~chosen) if part]
    return classes
