"""A question as a function of a few running totals, which is all that a count must remember.

"At least two sixes, and an odd sum" has two totals. The first matters only up to 2, and the
second only by its parity:

>>> from generator.language.make_game import make_game
>>> from generator.events.tree import And, at_least, count
>>> six, faces = count(1 << 5), Points(tuple((1 << n, n + 1) for n in range(6)))
>>> event = At(0b111, And((at_least(six, 2), Odd(faces))))
>>> totals = Totals(Draws.of(make_game(deck="3d6"), [event]), (event,), Number(1))
>>> [(total.use, total.high) for total in totals.outer.totals], totals.outcome([2, 1])
([('value', 2), ('parity', inf)], (1,))

`ranks(…)` adds one to a total for each rank whose own *inner* totals satisfy its event. Ranks that
the question treats alike, such as the 365 days, are one *family*, which is worked out once.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import inf
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet, Grouping, members, set_of
from generator.errors import OutOfReach
from generator.events.draws import Draws
from generator.events.forms import nested, written_out
from generator.events.game.seats import ENDLESS
from generator.events.question import Key, Outcome
from generator.events.tree import (
    EVERY_CARD,
    SIZE,
    Among,
    At,
    Best,
    Compare,
    Function,
    Groups,
    InARow,
    Looking,
    Node,
    Number,
    Odd,
    Or,
    Ordered,
    Places,
    Points,
    Run,
    Streak,
    Sum,
    Times,
    Until,
    addends,
    at_least,
    groupings_in,
    nodes_in,
    sets_in,
)

Reading = Callable[[Sequence[int]], int]  # a node's value, given the totals
Viewer = Places | Until  # what sees a draw: a label, or a wait that has not ended
# "never" asks only whether a wait never ends. A "peak" is the highest of its terms, not their sum.
Use = Literal["value", "parity", "never", "peak"]

_LONGEST_STREAK = 400


class Drawn(NamedTuple):
    """How many of a class the viewer has seen."""

    viewer: Viewer
    kind: int


class Marked(NamedTuple):
    """How many groups give an event another value than an empty group does."""

    viewer: Viewer
    event: Reading  # of a group's inner totals
    if_empty: int


class Watched(NamedTuple):
    """How many rows or matches the viewer has seen. Only a chain can follow it."""

    viewer: Viewer
    node: Ordered


# An `At` is a term only where labels are not looked into.
Term = Drawn | Marked | Watched | Until | At
Gain = tuple[Viewer, int, int]  # when this viewer sees the draw, that total gains so much


@dataclass
class Total:
    """A sum of terms. Values at or past `low` all act alike, and so do those at or past `high`."""

    terms: dict[Term, int]
    use: Use
    low: float = inf
    high: float = -inf


class LikeBlocks(NamedTuple):
    """Blocks of classes that add to the totals alike. A block is a group, or else one class."""

    blocks: list[list[int]]  # the kinds that stand for each block's classes, in matching order
    are_groups: bool


class _Linear(NamedTuple):
    constant: int
    terms: Counter[Term]
    others: list[tuple[int, Reading]]


class Ledger:
    """Reads trees, and opens a total for each sum that they need."""

    def __init__(
        self,
        draws: Draws,
        by: Grouping | None,
        inner: "Ledger | None",
        peaks: Collection[Places] = (),
    ) -> None:
        """Groups `by` are read by `inner`. Other groups, and runs, are written out.

        For the views in `peaks`, a highest or lowest value is one total, and not one for each step.
        """
        self._peaks = peaks
        self.totals: list[Total] = []
        self._game, self._by, self._inner = draws.game, by, inner
        self._standing = set_of(draws.weights)
        self._numbers: dict[object, int] = {}
        self._readings: dict[tuple[Node, Viewer, CardSet], Reading] = {}

    def read(self, node: Node, viewer: Viewer = 0, scope: CardSet = EVERY_CARD) -> Reading:
        if (key := (node, viewer, scope)) not in self._readings:
            self._readings[key] = self._read(node, viewer, scope)
        return self._readings[key]

    def capped(self, node: Node, cap: int) -> Reading:
        """Return the reading of a sum of waits whose values from `cap` up are not told apart."""
        constant, terms, _ = self._linear(node, 0, EVERY_CARD)
        number = self._open(terms, "value", 0, cap - constant)
        return lambda totals: min(constant + totals[number], cap)

    @cached_property
    def gains(self) -> dict[int, list[Gain]]:
        """What a draw of each class adds. It is asked for when every tree has been read."""
        gains = defaultdict(list)
        for number, total in enumerate(self.totals):
            for term, factor in total.terms.items():
                if isinstance(term, Drawn):
                    gains[term.kind].append((term.viewer, number, factor))
        return gains

    def _read(self, node: Node, viewer: Viewer, scope: CardSet) -> Reading:
        match node:
            case Compare(Streak() as streak, sign, Number(length)):
                reaches, passes = (self._reaching(streak, n) for n in (length, length + 1))
                either = reaches if sign == ">=" else Sum((reaches, Times(-1, passes)))
                return self.read(either, viewer)
            case Compare(left, sign, right):
                difference = self._linear(Sum((left, Times(-1, right))), viewer, scope)
                lead = self._summed(difference, sign)
                return (
                    (lambda t: int(lead(t) == 0)) if sign == "==" else lambda t: int(lead(t) >= 0)
                )
            case Function("min", quantity, Number(cap)):
                over = self._summed(
                    self._linear(Sum((quantity, Number(-cap))), viewer, scope), "cap"
                )
                return lambda t: cap + min(over(t), 0)
            case Odd(quantity):
                number = self._summed(self._linear(quantity, viewer, scope), "odd")
                return lambda t: number(t) % 2
            case Run(length, cards, gaps):
                ranks = self._game.deck.groups["rank"]
                held = [Among(rank & cards, Compare(SIZE, ">=", Number(1))) for rank in ranks]
                runs = (Sum(tuple(held[rank] for rank in run)) for run in self._game.runs(length))
                enough = Number(length - gaps)
                return self.read(Or(tuple(Compare(r, ">=", enough) for r in runs)), viewer, scope)
            case _ if isinstance(node, Number | Looking | Sum | Times):
                return self._summed(self._linear(node, viewer, scope), "")
        parts = [self.read(child, viewer, scope) for child in node.children]
        return lambda t: node.apply(part(t) for part in parts)

    def _linear(self, root: Node, viewer: Viewer, scope: CardSet) -> _Linear:
        constant, terms, others = 0, Counter[Term](), []
        waiting = [(1, root, viewer, scope)]
        steps: dict[Viewer, list[tuple[CardSet, int]]] = defaultdict(list)
        for factor, node, viewer, scope in waiting:  # which grows as it is read
            match node:
                case Number(value):
                    constant += factor * value
                case Points(worths):
                    for cards, worth in worths:
                        for kind in members(cards & scope & self._standing):
                            terms[Drawn(viewer, kind)] += factor * worth
                case Streak(sets):
                    most = max(map(self._game.supply, sets))
                    most = min(most, viewer.bit_count()) if isinstance(viewer, int) else most
                    if most * len(sets) > _LONGEST_STREAK:
                        raise OutOfReach("a streak this long can only be compared with a number")
                    steps_up = (self._reaching(node, n + 1) for n in range(most))
                    waiting += [(factor, step, viewer, scope) for step in steps_up]
                case Best():
                    waiting.append((factor, written_out(node, len(self._game.deck)), viewer, scope))
                case Ordered():
                    terms[Watched(viewer, node)] += factor
                case Groups(by, event) if by == self._by and self._inner:
                    holds = self._inner.read(event, viewer, scope)
                    if_empty = holds([0] * len(self._inner.totals))
                    constant += factor * if_empty * len(self._game.deck.groups[by])
                    terms[Marked(viewer, holds, if_empty)] += -factor if if_empty else factor
                case Groups(by, event):
                    groups = self._game.deck.groups[by]
                    waiting += [(factor, event, viewer, scope & group) for group in groups]
                case Among(cards, inner):
                    waiting.append((factor, inner, viewer, scope & cards))
                case Sum() | Times():
                    waiting += [(*addend, viewer, scope) for addend in addends(node, factor)]
                case At(where, inner) if self._inner:
                    waiting.append((factor, inner, where, scope))
                case At() | Until():
                    terms[node] += factor
                case Compare(Points(((cards, 1),)), ">=", Number(1)) if viewer in self._peaks:
                    if seen := cards & scope & self._standing:
                        steps[viewer].append((seen, factor))
                case _:
                    others.append((factor, self.read(node, viewer, scope)))
        for viewer, some in steps.items():
            others += [(1, self._peak(viewer, row)) for row in nested(some)]
        return _Linear(constant, terms, others)

    def _reaching(self, streak: Streak, length: int) -> Node:
        if not 0 < length < self._game.depth + 1:
            return Number(int(length <= 0))
        rows = (InARow((cards,) * length, streak.circle) for cards in streak.sets)
        return at_least(Sum(tuple(rows)), 1)

    def _peak(self, viewer: Viewer, steps: list[tuple[CardSet, int]]) -> Reading:
        """Return the sum of the factors of the sets that are held, where each lies in the last."""
        if not steps[1:]:
            cards, factor = steps[0]
            held = self.read(Compare(SIZE, ">=", Number(1)), viewer, cards)
            return lambda t: factor * held(t)
        sets = [cards for cards, _ in steps]
        levels: dict[Term, int] = {
            Drawn(viewer, kind): level
            for level, (cards, inside) in enumerate(pairwise([*sets, 0]), start=1)
            for kind in members(cards & ~inside)
        }
        number = self._open(levels, "peak", -inf, inf)
        sums = list(accumulate((factor for _, factor in steps), initial=0))
        return lambda t: sums[t[number]]

    def _summed(self, linear: _Linear, test: Literal["", ">=", "==", "odd", "cap"]) -> Reading:
        """Return a reading of the sum that is good enough for the test, which is against zero."""
        constant, terms, others = linear
        factors = {t: n for t, f in terms.items() if (n := f % 2 if test == "odd" else f)}
        if not factors:
            return lambda t: constant + sum([factor * other(t) for factor, other in others])
        way = -1 if max(factors.values()) < 0 else 1
        factors, even_at = {t: way * n for t, n in factors.items()}, -way * constant
        if test == "odd":
            number = self._open(factors, "parity", -inf, inf)
        elif others or not test or (test, way) == ("cap", -1):
            number = self._open(factors, "value", -inf, inf)
        elif test == "cap":
            number = self._open(factors, "value", -inf, even_at)
        elif even_at > ENDLESS // 2 and any(isinstance(term, Until) for term in factors):
            number = self._open(factors, "never", 0, 0)
        else:
            passed = even_at if test == ">=" and way == 1 else even_at + 1
            number = self._open(factors, "value", even_at - 1, passed)
        if not others:
            return lambda t: constant + way * t[number]
        return lambda t: constant + way * t[number] + sum([f * other(t) for f, other in others])

    def _open(self, terms: dict[Term, int], use: Use, low: float, high: float) -> int:
        number = self._numbers.setdefault((frozenset(terms.items()), use), len(self.totals))
        if number == len(self.totals):
            self.totals.append(Total(terms, use))
        total = self.totals[number]
        total.low, total.high = min(total.low, low), max(total.high, high)
        return number


class Totals:
    """A question whose trees have labels. With `cap`, its key ends in a sum of waits."""

    def __init__(
        self,
        draws: Draws,
        key: Key,
        given: Node,
        cap: int | None = None,
        peaks: Collection[Places] = (),
    ) -> None:
        self.draws = draws
        groups, nodes = draws.game.deck.groups, nodes_in([*key, given, *draws.waits])
        groupings = groupings_in(node for node in nodes if isinstance(node, Groups))
        self._by = max(sorted(groupings), key=lambda by: len(groups[by]), default=None)
        self.inner = Ledger(draws, None, Ledger(draws, None, None))
        self.outer = outer = Ledger(draws, self._by, self.inner, peaks)
        self._meets = outer.read(given)
        self._values = list(map(outer.read, key if cap is None else key[:-1]))
        if cap is not None:
            self._values.append(outer.capped(key[-1], cap))
        self.events = {wait: outer.read(wait.event, wait) for wait in draws.waits}
        self._marks = [
            (number, term, factor)
            for number, total in enumerate(outer.totals)
            for term, factor in total.terms.items()
            if isinstance(term, Marked)
        ]

    @cached_property
    def watched(self) -> dict[Watched, list[tuple[int, int]]]:
        """For each, the totals that it adds to, and by how much."""
        found = defaultdict(list)
        for number, total in enumerate(self.outer.totals):
            for term, factor in total.terms.items():
                if isinstance(term, Watched):
                    found[term].append((number, factor))
        return found

    def outcome(self, totals: Sequence[int]) -> Outcome | None:
        """Return the key's values, or None if the condition fails."""
        return tuple([value(totals) for value in self._values]) if self._meets(totals) else None

    def marks(self, inner: Sequence[int]) -> list[tuple[int, int]]:
        """Return the outer totals that a group with these inner totals adds to, and by how much."""
        return [(n, f) for n, term, f in self._marks if term.event(inner) != term.if_empty]

    @cached_property
    def families(self) -> list[LikeBlocks]:
        game, weights = self.draws.game, self.draws.weights
        blocks: dict[tuple[bool, int], list[int]] = defaultdict(list)
        for kind in weights:
            group = game.deck.group_of[self._by][kind] if self._by else None
            blocks[(False, kind) if group is None else (True, group)].append(kind)
        source_of = {
            kind: n for n, s in enumerate(self.draws.sources) for kind in self.draws.kinds_of(s)
        }
        families: dict[object, LikeBlocks] = {}
        outer, inner = self.outer.gains, self.inner.gains
        rows = sets_in(term.node for term in self.watched)
        for (is_group, _), kinds in blocks.items():
            likeness = (
                is_group,
                *[(source_of[k], weights[k], *outer[k], "and", *inner[k]) for k in kinds],
                *[cards >> k & 1 for cards in rows for k in kinds],
            )
            if likeness not in families:
                families[likeness] = LikeBlocks([], is_group)
            families[likeness].blocks.append(kinds)
        return list(families.values())
