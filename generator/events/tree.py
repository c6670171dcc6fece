"""The event tree: the few primitives that every method implements for itself.

Each node gives a whole number for a hand. An event is a node that gives 1 or 0.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.cards.deck import CardSet, Grouping

EVERY_CARD: CardSet = -1


class _Value:
    """Trees are dictionary keys all the time, so each node works out its hash only once."""

    __match_args__: tuple[str, ...] = ()

    @cached_property
    def _identity(self) -> tuple[int, tuple[object, ...]]:
        fields = (type(self), *(getattr(self, name) for name in self.__match_args__))
        return hash(fields), fields

    def __hash__(self) -> int:
        return self._identity[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Value) and self._identity == other._identity


@dataclass(frozen=True, eq=False)
class Number(_Value):
    value: int


@dataclass(frozen=True, eq=False)
class Points(_Value):
    """Each card of a set scores that set's worth. A count is points with a worth of one."""

    worths: tuple[tuple[CardSet, int], ...]


@dataclass(frozen=True, eq=False)
class Run(_Value):
    """Of some `length` ranks in a row, all but `gaps` are held among `cards`."""

    length: int
    cards: CardSet = EVERY_CARD
    gaps: int = 0


@dataclass(frozen=True, eq=False)
class Groups(_Value):
    """How many of the deck's ranks, suits or names satisfy the event, each looked at alone."""

    by: Grouping
    event: "Node"


@dataclass(frozen=True, eq=False)
class Among(_Value):
    """The event, with only these cards of the hand looked at."""

    cards: CardSet
    event: "Node"


@dataclass(frozen=True, eq=False)
class Sum(_Value):
    parts: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Compare(_Value):
    left: "Node"
    sign: Literal[">=", "=="]
    right: "Node"


@dataclass(frozen=True, eq=False)
class And(_Value):
    parts: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Or(_Value):
    parts: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Not(_Value):
    event: "Node"


@dataclass(frozen=True, eq=False)
class First(_Value):
    """The place of the first event that holds, or the number of events if none does."""

    parts: tuple["Node", ...]


Node = Number | Points | Run | Groups | Among | Sum | Compare | And | Or | Not | First

ALWAYS, NEVER = Number(1), Number(0)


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
        case Sum(parts) | And(parts) | Or(parts) | First(parts):
            return parts
        case Groups(_, event) | Among(_, event) | Not(event):
            return (event,)
        case Compare(left, _, right):
            return left, right
    return ()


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
