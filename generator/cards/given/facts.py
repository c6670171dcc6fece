"""What some facts leave of the chances of a Venn diagram's regions.

Each fact is an equation in those chances, so the ways to meet them all make a polytope. Its corners
are found by the double description method. A chance is settled if it is the same at every corner.

>>> venn = Venn(("A", "B"))
>>> a, b = venn.circles
>>> of_a, then_b = Stated("", a, venn.whole, Fraction(2, 5)), Stated("", b, a, Fraction(1, 2))
>>> facts = Facts(venn, (of_a, then_b))
>>> facts.chance(a & b), facts.chance(b), [str(end) for end in facts.span(b)]
(Fraction(1, 5), None, ['1/5', '4/5'])
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations, permutations, product
from math import gcd
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet, set_of
from generator.cards.given.venn import Venn
from generator.cards.shares import written_like

Weights = tuple[int, ...]  # one for each region
Corners = tuple[Weights, ...]


class Stated(NamedTuple):
    words: str
    event: CardSet
    given: CardSet
    chance: Fraction
    typed: str = ""


class Related(NamedTuple):
    words: str
    how: Literal["independent", "mutually exclusive", "exhaustive"]
    events: tuple[int, ...]


Fact = Stated | Related


def weight(event: CardSet, weights: Weights) -> int:
    return sum(n for region, n in enumerate(weights) if event >> region & 1)


@dataclass(frozen=True)
class Facts:
    venn: Venn
    each: tuple[Fact, ...]

    @property
    def stated(self) -> list[Stated]:
        return [fact for fact in self.each if isinstance(fact, Stated)]

    @property
    def words(self) -> str:
        *first, last = (fact.words for fact in self.each)
        pause = "," if self.each != tuple(self.stated) else ""
        return f"{', '.join(first)}{pause} and {last}" if first else last

    def related(self, how: str) -> list[Related]:
        return [fact for fact in self.each if isinstance(fact, Related) and fact.how == how]

    def ruled_out(self, fact: Related) -> CardSet:
        """Return the regions that events leave empty by being exclusive, or exhaustive."""
        inside = {r: (r & set_of(fact.events)).bit_count() for r in self.venn.regions}
        return set_of(
            r for r, n in inside.items() if (n == 0 if fact.how == "exhaustive" else n > 1)
        )

    @property
    def corners(self) -> Corners:
        """There are none if the facts contradict each other."""
        return self._solved[0]

    @property
    def unused(self) -> Related | None:
        """An independence that never became linear, since neither of its chances is settled."""
        return self._solved[1]

    @property
    def is_complete(self) -> bool:
        return len(self.corners) == 1

    def span(self, event: CardSet, given: CardSet = -1) -> tuple[Fraction, Fraction]:
        """Return the least and the most that a chance can be. Its condition must be possible."""
        found = _chances(self.corners, event, given & self.venn.whole)
        return min(found), max(found)

    def chance(self, event: CardSet, given: CardSet = -1) -> Fraction | None:
        """Return a chance, if the facts settle it."""
        found = _chances(self.corners, event, given & self.venn.whole)
        return None if len(found) != 1 else found.pop()

    def blend(self, amounts: Sequence[int] = ()) -> Weights:
        """Return weights that meet the facts, and are nought only where they must be."""
        parts = list(zip(amounts or [1] * len(self.corners), self.corners, strict=True))
        return _lowest([sum(n * corner[r] for n, corner in parts) for r in self.venn.regions])

    def written(self, chance: Fraction) -> str:
        ends = 10**30 % chance.denominator == 0
        return written_like(chance, [fact.typed for fact in self.stated]) if ends else str(chance)

    @cached_property
    def _solved(self) -> tuple[Corners, Related | None]:
        regions, whole = self.venn.regions, self.venn.whole
        corners = tuple(tuple(int(r == one) for r in regions) for one in regions)
        for fact in [*self.related("mutually exclusive"), *self.related("exhaustive")]:
            corners = _cut(corners, self.ruled_out(fact), whole, Fraction(0))
        for _, event, given, chance, _ in self.stated:
            corners = _cut(corners, event, given, chance)
        conditions, waiting = {fact.given for fact in self.stated}, dict(self._pairs())
        while usable := next(self._linear(corners, waiting, conditions), None):
            one, other, chance = usable
            corners = _cut(_cut(corners, one, whole, chance), one, other, chance)
            del waiting[one, other], waiting[other, one]
        if not all(any(weight(given, corner) for corner in corners) for given in conditions):
            corners = ()
        return corners, next(iter(waiting.values()), None)

    def _pairs(self) -> Iterator[tuple[tuple[CardSet, CardSet], Related]]:
        """Yield each event with each overlap of others that it is independent of, both ways."""
        overlap = {term: regions for regions, term in self.venn.terms.items()}
        for fact in self.related("independent"):
            for last, event in enumerate(fact.events):
                for size in range(1, last + 1):
                    for others in combinations(fact.events[:last], size):
                        two = self.venn.circles[event], overlap[tuple((n, True) for n in others)]
                        yield from (((a, b), fact) for a, b in permutations(two))

    def _linear(
        self,
        corners: Corners,
        pairs: dict[tuple[CardSet, CardSet], Related],
        possible: set[CardSet],
    ) -> Iterator[tuple[CardSet, CardSet, Fraction]]:
        """Yield the pairs whose first has a known chance, by itself or given the second or not."""
        whole = self.venn.whole
        for one, other in pairs:
            for given in (whole, other, whole & ~other):
                is_possible = given in possible or all(weight(given, c) for c in corners)
                if is_possible and len(found := _chances(corners, one, given)) == 1:
                    yield one, other, found.pop()


def _chances(corners: Corners, event: CardSet, given: CardSet) -> set[Fraction]:
    return {Fraction(weight(event & given, c), out) for c in corners if (out := weight(given, c))}


@lru_cache(256)  # facts are solved again with one more, or one fewer, to say what is wrong
def _cut(corners: Corners, event: CardSet, given: CardSet, chance: Fraction) -> Corners:
    """Return the corners that are left by one more fact.

    They lie on lines between old corners, and are the points that fill the fewest regions.
    """
    top, bottom = chance.as_integer_ratio()
    excess = {c: bottom * weight(event & given, c) - top * weight(given, c) for c in corners}
    filled = {c: set_of(region for region, n in enumerate(c) if n) for c in corners}
    over, under = ([c for c in corners if way * excess[c] > 0] for way in (1, -1))
    lines = {filled[a] | filled[b]: (a, b) for a, b in product(over, under)}
    kept = {filled[c]: c for c in corners if not excess[c]}
    for regions in sorted(lines, key=int.bit_count):
        if all(fewer & ~regions for fewer in kept):
            a, b = lines[regions]
            kept[regions] = _lowest(
                [y * excess[a] - x * excess[b] for x, y in zip(a, b, strict=True)]
            )
    return tuple(kept.values())


def _lowest(weights: list[int]) -> Weights:
    common = gcd(*weights)
    return tuple(n // common for n in weights)
