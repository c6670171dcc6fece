"""Terms: a question as it was asked, with every word understood.

`Reader` makes them, `Meaning` turns them into the event tree, and `English` into words. A term
whose view is None looks at the cards in question: the hand, or those that `hands(…)`,
`until(…)` or a labelled name is looking at.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, assert_never

from generator.cards.deck import Grouping
from generator.events.ladder import Rung
from generator.language.english.set_words import NamedSet
from generator.language.meaning.labels import View
from generator.printing import Exact


@dataclass(frozen=True)
class Looking:
    view: View | None


@dataclass(frozen=True)
class Size(Looking):
    pass


@dataclass(frozen=True)
class CardsIn(Looking):
    cards: NamedSet
    as_printed: bool = False  # even inside a named hand, where wild cards stand for others


@dataclass(frozen=True)
class Scored(Looking):
    worths: tuple[tuple[NamedSet, Exact], ...]


@dataclass(frozen=True)
class Valued(Looking):
    how: str  # sum, max, min or product
    column: str
    values: tuple[int | None, ...]  # of each card


@dataclass(frozen=True)
class LongestRun(Looking):
    pass


@dataclass(frozen=True)
class Different(Looking):
    by: Grouping


@dataclass(frozen=True)
class Grouped:
    by: Grouping
    event: "Event"


@dataclass(frozen=True)
class Hands:
    event: "Event"


@dataclass(frozen=True)
class Wait:
    event: "Event"
    source: str


@dataclass(frozen=True)
class Total:
    parts: tuple[tuple[Exact, "Quantity"], ...]  # each with its factor


@dataclass(frozen=True)
class Indicator:
    """An event used as a number: 1 or 0."""

    event: "Event"


class PayLine(NamedTuple):
    amount: "Quantity"
    event: "Event"
    source: str  # the event, as typed


@dataclass(frozen=True)
class Pay:
    """The first line that holds pays."""

    lines: tuple[PayLine, ...]
    otherwise: "Quantity"

    @property
    def amounts(self) -> list["Quantity"]:
        return [*(line.amount for line in self.lines), self.otherwise]

    @property
    def events(self) -> list["Event"]:
        return [line.event for line in self.lines]


@dataclass(frozen=True)
class NamedQuantity(Looking):
    name: str
    quantity: "Quantity"


@dataclass(frozen=True)
class Holds(Looking):
    sets: tuple[CardsIn, ...]
    apart: bool  # a different card for each set


@dataclass(frozen=True)
class Contains(Looking):
    rung: Rung


@dataclass(frozen=True)
class Ranked(Looking):
    sign: str
    rung: Rung


@dataclass(frozen=True)
class Outranks(Looking):
    """The type of one hand against the type of another."""

    sign: str
    other: View | None


@dataclass(frozen=True)
class Shaped(Looking):
    by: Grouping
    sizes: tuple[int, ...]


@dataclass(frozen=True)
class Compared:
    left: "Quantity"
    sign: str
    right: "Quantity"


@dataclass(frozen=True)
class Between:
    quantity: "Quantity"
    low: int
    high: int


@dataclass(frozen=True)
class Parity:
    quantity: "Quantity"
    odd: bool


@dataclass(frozen=True)
class Joined:
    joiner: Literal["and", "or"]
    parts: tuple["Event", ...]


@dataclass(frozen=True)
class Denied:
    event: "Event"


@dataclass(frozen=True)
class NamedEvent(Looking):
    name: str
    event: "Event"


Quantity = (
    int
    | Fraction
    | Size
    | CardsIn
    | Scored
    | Valued
    | LongestRun
    | Different
    | Grouped
    | Hands
    | Wait
    | Total
    | Indicator
    | Pay
    | NamedQuantity
)
Event = (
    Holds
    | Contains
    | Ranked
    | Outranks
    | Shaped
    | Compared
    | Between
    | Parity
    | Joined
    | Denied
    | NamedEvent
)


def needs_a_hand(term: Event | Quantity) -> bool:
    """Whether some part of it has no label, and is not inside `hands(…)` or `until(…)`."""
    match term:
        case int() | Fraction() | Hands() | Wait():
            return False
        case NamedEvent(view, _, inner) | NamedQuantity(view, _, inner):
            return view is None and needs_a_hand(inner)
        case Outranks(view, _, other):
            return None in (view, other)
        case Looking(view):
            return view is None
        case Grouped(_, inner) | Denied(inner) | Between(inner) | Parity(inner) | Indicator(inner):
            return needs_a_hand(inner)
        case Compared(left, _, right):
            return needs_a_hand(left) or needs_a_hand(right)
        case Joined(_, events):
            return any(map(needs_a_hand, events))
        case Pay():
            return any(map(needs_a_hand, term.amounts)) or any(map(needs_a_hand, term.events))
        case Total(parts):
            return any(needs_a_hand(quantity) for _, quantity in parts)
        case _:
            assert_never(term)
