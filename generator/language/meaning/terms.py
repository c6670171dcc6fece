"""Terms: a question as it was asked, with every word understood.

`Reader` makes them, `Meaning` turns them into the event tree, and `English` into words. A term
whose view is None looks at the cards in question: the hand, or those that `hands(…)`,
`until(…)` or a labelled name is looking at.
"""

from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple, assert_never

from generator.cards.deck import Grouping
from generator.events.ladder import Rung
from generator.events.value import Value
from generator.language.english.set_words import NamedSet
from generator.language.meaning.labels import View
from generator.printing import Exact

if TYPE_CHECKING:
    from generator.cards.rolls import Roll


class Looking(Value):
    view: View | None


class Size(Looking):
    pass


class CardsIn(Looking):
    cards: NamedSet
    as_printed: bool = False  # even inside a named hand, where wild cards stand for others


class Scored(Looking):
    worths: tuple[tuple[NamedSet, Exact], ...]


class Measured(Looking):
    word: str  # of `MEASURES`
    column: str = ""
    values: tuple[Exact | None, ...] = ()  # of each card


class Kept(Measured):
    """The sum of the highest few, or with the word "min", of the lowest."""

    number: int = 1


class Rolled(Value):
    roll: "Roll"
    place: int  # among the question's rolls


class Applied(Value):
    name: Literal["min", "max", "abs", "times", "quotient", "remainder"]
    parts: tuple["Quantity", ...]


class InOrder(Looking):
    word: str  # "streak", "in_a_row", "neighbours" or "matches"
    sets: tuple[NamedSet, ...] = ()  # a streak with none is of any one name


class Different(Looking):
    by: Grouping


class Grouped(Value):
    by: Grouping
    event: "Event"


class Hands(Value):
    event: "Event"


class Wait(Value):
    event: "Event"
    source: str


class Total(Value):
    parts: tuple[tuple[Exact, "Quantity"], ...]  # each with its factor


class Indicator(Value):
    """An event used as a number: 1 or 0."""

    event: "Event"


class PayLine(NamedTuple):
    amount: "Quantity"
    event: "Event"
    source: str  # the event, as typed


class Pay(Value):
    """The first line that holds pays."""

    lines: tuple[PayLine, ...]
    otherwise: "Quantity"

    @property
    def amounts(self) -> list["Quantity"]:
        return [*(line.amount for line in self.lines), self.otherwise]

    @property
    def events(self) -> list["Event"]:
        return [line.event for line in self.lines]


class NamedQuantity(Looking):
    name: str
    quantity: "Quantity"


class Holds(Looking):
    sets: tuple[CardsIn, ...]
    apart: bool  # a different card for each set


class Contains(Looking):
    rung: Rung


class Ranked(Looking):
    sign: str
    rung: Rung


class Outranks(Looking):
    """The type of one hand against the type of another."""

    sign: str
    other: View | None


class Shaped(Looking):
    by: Grouping
    sizes: tuple[int, ...]


class Compared(Value):
    left: "Quantity"
    sign: str
    right: "Quantity"


class Between(Value):
    quantity: "Quantity"
    low: int
    high: int


class Parity(Value):
    quantity: "Quantity"
    odd: bool


class Prime(Value):
    quantity: "Quantity"


class Joined(Value):
    joiner: Literal["and", "or"]
    parts: tuple["Event", ...]


class Denied(Value):
    event: "Event"


class NamedEvent(Looking):
    name: str
    event: "Event"


Quantity = (
    int
    | Fraction
    | Size
    | CardsIn
    | Scored
    | Measured
    | InOrder
    | Rolled
    | Applied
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
    | Prime
    | Joined
    | Denied
    | NamedEvent
)


def needs_a_hand(term: Event | Quantity) -> bool:
    """Whether some part of it has no label, and is not inside `hands(…)` or `until(…)`."""
    match term:
        case int() | Fraction() | Hands() | Wait() | Rolled():
            return False
        case NamedEvent(view, _, inner) | NamedQuantity(view, _, inner):
            return view is None and needs_a_hand(inner)
        case Outranks(view, _, other):
            return None in (view, other)
        case Looking(view):
            return view is None
        case Grouped(_, inner) | Denied(inner) | Between(inner) | Parity(inner) | Indicator(inner):
            return needs_a_hand(inner)
        case Applied() | Prime():
            return any(map(needs_a_hand, term.children))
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
