"""The regions of a Venn diagram. A region's number has a bit for each event that it lies in.

>>> venn = Venn(("A", "B"))
>>> a, b = venn.circles
>>> venn.name(a | b), venn.name(b & ~a), venn.symbol(a, venn.whole & ~b)
('A or B', 'B and not A', 'P(A | not B)')
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product
from operator import and_

from generator.cards.deck import CardSet, set_of
from generator.printing import listed

Term = tuple[tuple[int, bool], ...]  # some events by number, each with whether it happens


@dataclass(frozen=True)
class Venn:
    names: tuple[str, ...]

    @property
    def regions(self) -> range:
        return range(1 << len(self.names))

    @property
    def whole(self) -> CardSet:
        return (1 << len(self.regions)) - 1

    @cached_property
    def circles(self) -> list[CardSet]:
        return [set_of(r for r in self.regions if r >> n & 1) for n in range(len(self.names))]

    def side(self, event: int, happens: bool) -> CardSet:
        return self.circles[event] if happens else self.whole & ~self.circles[event]

    @cached_property
    def terms(self) -> dict[CardSet, Term]:
        """Every overlap of events and their opposites, the simplest first."""
        ways = product((True, False, None), repeat=len(self.names))
        terms = [tuple((n, side) for n, side in enumerate(way) if side is not None) for way in ways]
        terms.sort(key=len)
        return {reduce(and_, (self.side(*each) for each in t), self.whole): t for t in terms}

    def cover(self, event: CardSet) -> list[CardSet]:
        """Return a few simple terms whose union is the event."""
        inside, found = [term for term in self.terms if not term & ~event], []
        while event:
            found.append(max(inside, key=lambda term: (term & event).bit_count()))
            event &= ~found[-1]
        return sorted(found, key=lambda term: [(n, not side) for n, side in self.terms[term]])

    def name(self, event: CardSet) -> str:
        if event in (0, self.whole):
            return "anything" if event else "nothing"
        return self._worded(event, lambda name, happens: name if happens else f"not {name}")

    def clause(self, event: CardSet) -> str:
        """Return "A happens and B does not happen"."""

        def one(name: str, happens: bool) -> str:
            return f"{self.quoted(name)} {'happens' if happens else 'does not happen'}"

        return self._worded(event, one)

    def symbol(self, event: CardSet, given: CardSet) -> str:
        return f"P({self.name(event)}{'' if given == self.whole else f' | {self.name(given)}'})"

    def listed(self, events: tuple[int, ...]) -> str:
        return listed(self.quoted(self.names[n]) for n in events)

    @staticmethod
    def quoted(name: str) -> str:
        return name if name.isupper() and " " not in name else f"“{name}”"

    def _worded(self, event: CardSet, one: Callable[[str, bool], str]) -> str:
        """A "not" goes last, where it cannot be taken to reach over what follows."""
        terms, said = [self.terms[term] for term in self.cover(event)], []
        for term in sorted(terms, key=lambda term: not any(side for _, side in term)):
            each = [one(self.names[n], side) for n, side in sorted(term, key=lambda t: not t[1])]
            said.append(f"({' and '.join(each)})" if each[1:] and terms[1:] else " and ".join(each))
        return " or ".join(said)
