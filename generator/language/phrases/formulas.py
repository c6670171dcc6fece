"""A formula as a tree, which rules build, doubts inspect, and `writing` prints once at the end.

>>> flush, long = Word("flush"), Word("run").compared(">=", 4)
>>> event = ~(flush | long.of_size(5))
>>> event.joins("or"), event.bears("size"), ~event.without("size") == flush | long
(True, True, True)
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from generator.events.value import Value

if TYPE_CHECKING:
    from generator.language.phrases.card_sets import Cards

Part: TypeAlias = "Formula | Cards | int | str"  # a string looks at no cards: "7.5", "odd", "+"
Mark = Literal[
    "article",  # "an ace", which may or may not be "a spade" too
    "face",  # "a six", read as what one of a few dice shows
    "thrown",  # "an even number", read as the total of several dice
    "loose",  # "contains a pair", which may or may not rule out better hands
    "pronoun",  # its subject was "they", "both" or the like
    "size",  # so many cards must be in view, which is checked once it is known whose they are
    "fixed",  # that was checked. It is about so many cards and no more, so nothing can wait for it
]
BARE = "bare"  # the sign of a bare number: exactly so many, or at least
OF_A_ROW = ("streak", "in_a_row", "neighbours")


class Formula(Value):
    """An event or a quantity. `&`, `|` and `~` stand for "and", "or" and "not"."""

    def __and__(self, other: "Formula") -> "Formula":
        return joined("and", [self, other])

    def __or__(self, other: "Formula") -> "Formula":
        return joined("or", [self, other])

    def __invert__(self) -> "Formula":
        match event := self.without("loose"):
            case Not(inner):
                return inner
            case Marked(inner, "article"):
                return ~inner
            case Marked(inner, mark, size) if mark != "face":
                return Marked(~inner, mark, size)
        return Not(event)

    def __add__(self, other: Part) -> "Formula":
        return Total((self, "+", other))

    def __sub__(self, other: Part) -> "Formula":
        return Total((self, "-", other))

    def __mod__(self, divisor: int) -> "Formula":
        return Total((self, "%", divisor))

    def times(self, factor: int) -> "Formula":
        return Total((factor, "*", self))

    def compared(self, sign: str, other: Part) -> "Formula":
        return Compared(self, sign, other)

    def equals(self, other: Part) -> "Formula":
        return Compared(self, "==", other)

    def of_size(self, size: int) -> "Formula":
        return Marked(self, "size", size)

    def without(self, *marks: Mark) -> "Formula":
        return self.rewritten(lambda n: n.inner if isinstance(n, Marked) and n.mark in marks else n)

    def with_sign(self, old: str, new: str) -> "Formula":
        return self.rewritten(
            lambda n: replace(n, sign=new) if isinstance(n, Compared) and n.sign == old else n
        )

    def rewritten(self, change: Callable[["Formula"], "Formula"]) -> "Formula":
        """Return it with `change` made to each node, from the leaves up."""
        if all(change(node) is node for node in self.nodes):
            return self

        def changed(field: Any) -> Any:
            if type(field) is tuple:
                return tuple(map(changed, field))
            return field.rewritten(change) if isinstance(field, Formula) else field

        return change(type(self)(*map(changed, self._fields)))

    def bears(self, mark: Mark) -> bool:
        return any(isinstance(node, Marked) and node.mark == mark for node in self.nodes)

    def calls(self, *names: str) -> bool:
        return any(isinstance(node, Call) and node.name in names for node in self.nodes)

    def joins(self, word: str) -> bool:
        return any(isinstance(node, Joined) and node.word == word for node in self.nodes)

    def starts_with(self, name: str) -> bool:
        return isinstance(self.first, Call) and self.first.name == name

    @property
    def first(self) -> "Formula":
        """The word, call, label, bracket or "not" that it starts with."""
        is_a_row = isinstance(self, Joined | Compared | Total | Marked | Typed | Given)
        first: Formula = self.children[0].first if is_a_row and self.children else self
        return first

    @property
    def last(self) -> "Formula":
        """The simple event that it ends with."""
        return self.children[-1].last if isinstance(self, Joined | Not | At | Typed) else self

    @property
    def labels(self) -> list["At"]:
        return [node for node in self.nodes if isinstance(node, At)]

    @cached_property
    def nodes(self) -> list["Formula"]:
        return [self, *(node for child in self.children for node in child.nodes)]

    @property
    def _fields(self: Any) -> list[Any]:
        return [getattr(self, name) for name in self.__match_args__]


class Word(Formula):
    text: str  # a word of the language, a named hand or one of the asker's names


class Call(Formula):
    name: str
    parts: tuple[Part, ...]


class Total(Formula):
    parts: tuple[Part, ...]  # with "+", "-", "*", "//" or "%" between them


class Compared(Formula):
    left: Part
    sign: str  # or BARE, "in" or "is"
    right: Part


class Not(Formula):
    inner: Formula


class Joined(Formula):
    word: str  # "and" or "or"
    parts: tuple[Formula, ...]


class Given(Formula):
    subject: Formula
    condition: Formula


class PayLine(Formula):
    prize: Part
    event: Formula | None = None  # None for "else"


class At(Formula):
    inner: Formula
    label: str
    place: int = 0  # if the label is of one place; -1 is the last
    is_typed: bool = False  # by the asker, so that it holds for what follows too


class Bracketed(Formula):
    inner: Formula  # in the asker's own brackets


class Typed(Formula):
    inner: Formula  # to be inspected
    text: str  # to be printed: the asker's own spelling of it


class Marked(Formula):
    """What the words leave unsettled about a formula. It prints as nothing."""

    inner: Formula
    mark: Mark
    size: int = 0


def call(name: str, *parts: Part) -> Formula:
    return Call(name, parts)


def joined(word: str, events: Iterable[Formula]) -> Formula:
    rows = (e.parts if isinstance(e, Joined) and e.word == word else [e] for e in events)
    parts = tuple(part for row in rows for part in row)
    return parts[0] if len(parts) == 1 else Joined(word, parts)


SIZE, BEST, RANK = Word("size"), Word("best"), Word("rank")
SUM = call("sum", RANK)
