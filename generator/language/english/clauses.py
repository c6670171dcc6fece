"""English clauses, and how they are joined so that their grouping is never in doubt."""

import re
from typing import NamedTuple

from generator.language.meaning.labels import View
from generator.language.parse.vocabulary import OPPOSITE
from generator.printing import listed

_AMOUNTS = {"==": "exactly", ">=": "at least", "<=": "at most", ">": "more than", "<": "fewer than"}
_TANGLING = re.compile(r"[,(]|\b(and|or|nor|that|than|as|in|each|some|every|same|but|all)\b")


class Clause(NamedTuple):
    """`who` does `verb` `rest`. With no `who`, `rest` is the whole clause."""

    rest: str
    who: View | None = None
    verb: str = "hold"
    denied: bool = False
    open_ended: bool = False  # words after it could be taken as part of it

    def __str__(self) -> str:
        if self.who is None:
            return self.rest
        return f"{self.who.subject} {self.predicate(self.who.plural)}"

    def predicate(self, plural: bool) -> str:
        verb = self.who.holds if self.who and self.verb == "hold" else self.verb
        if verb == "be":
            doing = ("are" if plural else "is") + (" not" if self.denied else "")
        elif self.denied:
            doing = f"{'do' if plural else 'does'} not {verb}"
        else:
            doing = verb if plural else f"{verb}s"
        return f"{doing} {self.rest}"

    @property
    def enclosed(self) -> str:
        return f"({self})" if self.open_ended else str(self)

    @property
    def is_a_plain_holding(self) -> bool:
        """It says what someone holds, in words that "and" or "or" could not run into."""
        unquoted = re.sub("“.*?”", "", self.rest)
        tangled = _TANGLING.search(unquoted.removeprefix("more than").removeprefix("fewer than"))
        return bool(self.who) and self.verb == "hold" and not (self.denied or tangled)


def joined(joiner: str, clauses: list[Clause]) -> Clause:
    """One subject serves for several holdings: "the hand holds an ace and a king"."""
    first = clauses[0]
    if len(clauses) == 1:
        return first
    shared = all(clause.is_a_plain_holding and clause.who == first.who for clause in clauses)
    if shared and (joiner == "and" or not any(c.rest.startswith("no ") for c in clauses)):
        return first._replace(rest=listed((clause.rest for clause in clauses), joiner))
    *texts, last = (clause.enclosed for clause in clauses)
    between = f", {joiner} " if any("," in text for text in texts) else ", "
    return Clause(f"{between.join(texts)}, {joiner} {last}", open_ended=True)


def closed(clause: Clause) -> str:
    """In brackets if it has an "and" or an "or", for a place where more will follow."""
    return f"({clause})" if re.search(" (and|or) ", str(clause)) else clause.enclosed


class HowMany(NamedTuple):
    """What a quantity is said to be: a sign and a number, or in or out of a range."""

    sign: str  # or "in", or "out"
    low: int
    high: int = 0

    @classmethod
    def between(cls, low: int, high: int) -> "HowMany":
        return cls("in", low, high) if low < high else cls("==", low)

    @property
    def opposite(self) -> "HowMany":
        return self._replace(sign=({"in": "out", "out": "in"} | OPPOSITE)[self.sign])

    def admits(self, value: int) -> bool:
        low = self.low
        tests = {"==": value == low, ">=": value >= low, ">": value > low}
        tests["in"] = low <= value <= self.high
        return tests[self.sign] if self.sign in tests else not self.opposite.admits(value)

    def quantifier(self, most: int) -> str:
        """The word "some", "no", "every" or "not every", if it says that of so many things."""
        admitted = [self.admits(number) for number in range(most + 1)]
        if len(set(admitted[1:])) == 1 and admitted[0] != admitted[1]:
            return "no" if admitted[0] else "some"
        if len(set(admitted[:-1])) == 1 and admitted[-1] != admitted[0]:
            return "every" if admitted[-1] else "not every"
        return ""

    @property
    def is_none(self) -> bool:
        return (self.sign, self.low) in (("==", 0), ("<=", 0), ("<", 1))

    @property
    def is_some(self) -> bool:
        return self.opposite.is_none

    @property
    def is_one(self) -> bool:
        """Whether the thing counted is named in the singular."""
        return self.is_some or (self.low == 1 and not self.is_none and self.sign in _AMOUNTS)

    def of(self, one: str, many: str) -> str:
        """So many things. The sign is not "!="."""
        if self.is_none or self.is_some:
            return f"no {many}" if self.is_none else f"at least one {one}"
        if self.sign == "in":
            return f"{self} {many}"
        if self.sign == "out":
            return f"fewer than {self.low:,} or more than {self.high:,} {many}"
        number = f"one {one}" if self.low == 1 else f"{self.low:,} {many}"
        return f"{_AMOUNTS[self.sign]} {number}"

    def __str__(self) -> str:
        """What follows "the total is"."""
        if self.sign == "in" and self.high == self.low + 1:
            return f"{self.low:,} or {self.high:,}"
        if self.sign == "in":
            return f"from {self.low:,} to {self.high:,}"
        if self.sign == "out":
            return f"less than {self.low:,} or more than {self.high:,}"
        return f"{(_AMOUNTS | {'!=': 'not', '<': 'less than'})[self.sign]} {self.low:,}"


SOME, NONE = HowMany(">=", 1), HowMany("==", 0)
