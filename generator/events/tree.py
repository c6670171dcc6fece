"""The event tree: the few primitives that every method implements for itself.

Each node gives a whole number for a hand. An event is a node that gives 1 or 0.

A question about one hand has no `At` or `Until`. In any other, every node that looks at cards
lies inside one of the two, and neither lies inside the other or itself.

An `Operation` does arithmetic or logic, and says for itself what it comes to:

>>> three_or_more = Compare(SIZE, ">=", Number(3))
>>> three_or_more.apply([4, 3]), three_or_more.bounds([(2, 5), (3, 3)]), three_or_more.trend
(1, (0, 1), (1, -1))
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import prod
from operator import floordiv, mul
from typing import Any, Literal

from generator.cards.deck import CardSet, Deck, Grouping
from generator.events.value import Value

EVERY_CARD: CardSet = -1

Places = int  # a bit mask of places in the shuffled deck; the lowest bit is the top card
Bounds = tuple[int, int]  # the least and the most; plain, since millions are made
FALSE, OPEN, TRUE = (0, 0), (0, 1), (1, 1)
UP, DOWN, EITHER = 1, -1, 0
FUNCTIONS: dict[str, Any] = {"min": min, "max": max, "times": mul, "quotient": floordiv}


class Number(Value):
    value: int


class Points(Value):
    """Each card of a set scores that set's worth. A count is points with a worth of one."""

    worths: tuple[tuple[CardSet, int], ...]

    def _hashed(self) -> object:
        """Python gives long masks one of only 61 hashes, if they differ just in where they end."""
        return tuple((cards, cards.bit_count(), worth) for cards, worth in self.worths)


class Run(Value):
    """Of some `length` ranks in a row, all but `gaps` are held among `cards`."""

    length: int
    cards: CardSet = EVERY_CARD
    gaps: int = 0


class Ordered(Value):
    """What depends on the order of the cards in view. It is never inside `Groups` or `Among`."""

    sets: tuple[CardSet, ...]
    circle: bool = False  # the last card is beside the first


class InARow(Ordered):
    """At how many places a row starts that has a card of each set in turn."""


class Streak(Ordered):
    """The longest unbroken row within one of the sets, which share no card."""


class Matches(Ordered):
    """How many cards are in the set for their place. Two sets are equal, or share no card."""


class Best(Value):
    """The sum of the highest worths that so many of the cards have. Only for weighted draws."""

    number: int
    points: Points


class Groups(Value):
    """How many of the deck's ranks, suits or names satisfy the event, each looked at alone."""

    by: Grouping
    event: "Node"


class Among(Value):
    """The event, with only these cards of the hand looked at."""

    cards: CardSet
    event: "Node"


class Operation(Value):
    """Arithmetic or logic, which looks at no card itself. It may leave some values unread."""

    def apply(self, values: Iterable[int]) -> int:
        """Return its value, given those of its children."""
        raise NotImplementedError

    @property
    def trend(self) -> tuple[int, ...]:
        """For each child, which way a rise in it moves the value."""
        return (UP,) * len(self.children)

    def bounds(self, spans: Iterable[Bounds]) -> Bounds:
        """Return the least and the most that it can come to, given the same for its children."""
        ends = [span[::way] for span, way in zip(spans, self.trend, strict=True)]
        return self.apply(low for low, _ in ends), self.apply(high for _, high in ends)


class Sum(Operation):
    parts: tuple["Node", ...]

    def apply(self, values: Iterable[int]) -> int:
        return sum(values)


class Times(Operation):
    factor: int
    quantity: "Node"

    def apply(self, values: Iterable[int]) -> int:
        return self.factor * sum(values)

    @property
    def trend(self) -> tuple[int, ...]:
        return (DOWN if self.factor < 0 else UP,)


class Product(Operation):
    """Each base to the power of its part, all multiplied. It stops at `cap`, or at minus that."""

    bases: tuple[int, ...]  # primes, 0 and -1
    parts: tuple["Node", ...]
    cap: int

    def apply(self, values: Iterable[int]) -> int:
        exponents = (min(value, 64 + value % 2) for value in values)  # which passes any cap
        return max(-self.cap, min(prod(map(pow, self.bases, exponents)), self.cap))

    @property
    def trend(self) -> tuple[int, ...]:
        return (UP if min(self.bases) > 0 else EITHER,) * len(self.parts)

    def bounds(self, spans: Iterable[Bounds]) -> Bounds:
        least, most = zip(*spans, strict=True)
        if least == most or EITHER not in self.trend:
            return self.apply(least), self.apply(most)
        return -self.cap, self.cap


class Function(Operation):
    """The least, the greatest or the product of two, or their quotient rounded down."""

    name: Literal["min", "max", "times", "quotient"]
    left: "Node"
    right: "Node"  # of a quotient, a number above 0

    def apply(self, values: Iterable[int]) -> int:
        return int(FUNCTIONS[self.name](*values))

    @property
    def trend(self) -> tuple[int, ...]:
        return (EITHER if self.name == "times" else UP,) * 2

    def bounds(self, spans: Iterable[Bounds]) -> Bounds:
        corners = list(map(self.apply, product(*spans)))
        return min(corners), max(corners)


class Odd(Operation):
    quantity: "Node"
    trend = (EITHER,)

    def apply(self, values: Iterable[int]) -> int:
        return sum(values) % 2

    def bounds(self, spans: Iterable[Bounds]) -> Bounds:
        ((least, most),) = spans
        return OPEN if least < most else TRUE if least % 2 else FALSE


class Compare(Operation):
    left: "Node"
    sign: Literal[">=", "=="]
    right: "Node"

    def apply(self, values: Iterable[int]) -> int:
        left, right = values
        return int(left >= right if self.sign == ">=" else left == right)

    @property
    def trend(self) -> tuple[int, ...]:
        return (UP, DOWN) if self.sign == ">=" else (EITHER, EITHER)

    def bounds(self, spans: Iterable[Bounds]) -> Bounds:
        (least, most), (low, high) = spans
        if most < low or (self.sign == "==" and least > high):
            return FALSE
        return TRUE if least >= high and (self.sign == ">=" or low >= most) else OPEN


class And(Operation):
    parts: tuple["Node", ...]

    def apply(self, values: Iterable[int]) -> int:
        return int(all(values))


class Or(Operation):
    parts: tuple["Node", ...]

    def apply(self, values: Iterable[int]) -> int:
        return int(any(values))


class Not(Operation):
    event: "Node"
    trend = (DOWN,)

    def apply(self, values: Iterable[int]) -> int:
        return 1 - sum(values)


class First(Operation):
    """The place of the first event that holds, or the number of events if none does."""

    parts: tuple["Node", ...]

    def apply(self, values: Iterable[int]) -> int:
        return next((place for place, holds in enumerate(values) if holds), len(self.parts))

    @property
    def trend(self) -> tuple[int, ...]:
        return (DOWN,) * len(self.parts)


class At(Value):
    """The node, for the hand that the cards at these places make."""

    places: Places
    node: "Node"


class Until(Value):
    """The fewest cards off the top, one or more, that satisfy the event.

    If no number does, it is `Game.never`: one more than there are.
    """

    event: "Node"


Looking = Points | Run | Ordered | Best | Groups | Among | At | Until
Arithmetic = Sum | Times | Product | Function | Odd
Node = Number | Looking | Arithmetic | Compare | And | Or | Not | First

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


def with_children(node: Node, changed: Callable[[Node], Node]) -> Node:
    """Return the same kind of node, over what each of its children changes to."""
    match node:
        case And(parts) | Or(parts):
            return (all_of if isinstance(node, And) else any_of)(map(changed, parts))
        case Not(event):
            return negation(changed(event))
    return node.over(map(changed, node.children))


def addends(quantity: Node, factor: int = 1) -> Iterator[tuple[int, Node]]:
    """Yield what the quantity is a sum of, each with its factor."""
    if isinstance(quantity, Sum):
        for part in quantity.parts:
            yield from addends(part, factor)
    elif isinstance(quantity, Times):
        yield from addends(quantity.quantity, factor * quantity.factor)
    else:
        yield factor, quantity


def is_about_a_deal(roots: Iterable[Node]) -> bool:
    return any(
        isinstance(node, At | Until) for node in nodes_in(roots, stop_at=(At, Until, Groups))
    )


def is_about_order(roots: Iterable[Node]) -> bool:
    return any(isinstance(node, Ordered) for node in nodes_in(roots))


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
                waiting += node.children[::-1]


def sets_in(nodes: Iterable[Node]) -> list[CardSet]:
    """The sets of cards that these nodes name."""
    found: list[CardSet] = []
    for node in nodes:
        if isinstance(node, Points):
            found += [cards for cards, _ in node.worths]
        elif isinstance(node, Run | Among):
            found.append(node.cards)
        elif isinstance(node, Ordered):
            found += node.sets
    return list(dict.fromkeys(found))


def telling_sets(deck: Deck, roots: Iterable[Node]) -> list[CardSet]:
    """Return every set by which the trees tell cards apart: those they name, and the groups."""
    nodes = list(nodes_in(roots))
    groups = (group for by in sorted(groupings_in(nodes)) for group in deck.groups[by])
    return [*sets_in(nodes), *groups]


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
