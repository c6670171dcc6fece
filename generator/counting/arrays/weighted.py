"""The array engine's reading of the event tree for weighted draws: a column for each trial.

A kind may come many times, so these are small whole numbers and not bit planes. Everything is
built on one operation, the total of some worths over a pile of draws.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, assert_never

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import CardSet, Grouping, members
from generator.counting.arrays.order import endings
from generator.events.draws import Draws, labelled
from generator.events.forms import nested, wanted_set
from generator.events.question import Key, Outcome
from generator.events.tree import (
    EVERY_CARD,
    SIZE,
    Among,
    And,
    At,
    Best,
    Compare,
    First,
    Function,
    Groups,
    Node,
    Not,
    Number,
    Odd,
    Or,
    Ordered,
    Points,
    Product,
    Run,
    Streak,
    Sum,
    Times,
    Until,
    addends,
    nodes_in,
)

Array = NDArray[Any]
Kinds = NDArray[np.unsignedinteger]  # a row for each draw, and a column for each trial

_FEW_KINDS = 6  # up to so many are quicker to compare with than to look up
_FEW_GROUPS = 24  # with more, sorting each trial is quicker than a pass for each group
_FUNCTIONS = {
    "min": np.minimum,
    "max": np.maximum,
    "times": np.multiply,
    "quotient": np.floor_divide,
}


class Values(NamedTuple):
    array: Array
    most: int  # no value is further from zero, which says how wide a sum of them must be


class Worths(NamedTuple):
    table: Array  # for each kind
    scoring: list[int]  # the kinds whose worth is not zero
    most: int


def _type_for(most: int) -> np.dtype[Any]:
    """Return the narrowest signed type for these values. Past 64 bits it is Python's own."""
    return np.min_scalar_type(-most - 1)


def _event(holds: Array) -> Values:
    return Values(np.asarray(holds).view(np.int8), 1)


def _added(terms: Iterable[tuple[int, Values]]) -> Values:
    listed = [(factor, values) for factor, values in terms if factor and values.most]
    most = sum(abs(factor) * values.most for factor, values in listed)
    wide = ((f, values.array.astype(_type_for(most), copy=False)) for f, values in listed)
    arrays = [array if factor == 1 else array * factor for factor, array in wide]
    return Values(reduce(np.add, arrays) if arrays else np.zeros(1, np.int8), most)


class _Piles:
    """Some draws. Its totals have a value for each trial, or with `running`, for each draw."""

    def __init__(self, kinds: Kinds, running: Callable[[Array], Array] | None = None) -> None:
        self.kinds, self.running = kinds, running
        self.known: dict[tuple[Node, CardSet], Values] = {}
        self.passes = 0  # over its draws
        self._counts: dict[int, Values] = {}

    def total(self, worths: Worths) -> Values:
        if len(worths.scoring) > _FEW_KINDS or (self.running and worths.scoring[1:]):
            self.passes += 3
            return self.gathered(worths.table.take(self.kinds), worths.most)
        for kind in worths.scoring:
            if kind not in self._counts:
                self._counts[kind] = self.gathered((self.kinds == kind).view(np.int8), 1)
        return _added((int(worths.table[kind]), self._counts[kind]) for kind in worths.scoring)

    def gathered(self, scores: Array, most: int) -> Values:
        wide = _type_for(most := most * max(len(scores), 1))
        self.passes += 6 if self.running else 1
        if self.running:
            return Values(self.running(scores.astype(wide)), most)
        return Values(scores.sum(axis=0, dtype=wide), most)


class Sorted(NamedTuple):
    outcomes: list[Outcome | None]  # None for failing the condition
    numbers: NDArray[np.intp]  # for each trial, the place of its outcome in that list


class DrawSorter:
    """Takes a row for each place that is looked at, or with waits, for each from the first on."""

    def __init__(self, draws: Draws, key: Key, given: Node) -> None:
        self._game = draws.game
        self._roots = labelled([given, *key], draws.game)
        self._needed = list(_needed(self._roots))
        self._rows = {place: row for row, place in enumerate(members(draws.looked_at))}
        self._worths = cache(self._find_worths)
        self._nothing = _Piles(np.zeros((0, 1), np.uint8))
        self.work = 0  # about how many cells of arrays it has gone through

    def values(self, kinds: Kinds) -> tuple[list[Array], NDArray[np.bool_]]:
        """Return the values of the condition and the key, and whether each trial is settled."""
        whole, trials = _Piles(kinds), kinds.shape[1]
        self._views: dict[int, _Piles] = {}
        values = [np.broadcast_to(self._of(root, whole).array, trials) for root in self._roots]
        settled = np.ones(trials, np.bool_)
        for needed in self._needed:
            one_has_ended = np.zeros(trials, np.bool_)
            for node in needed:
                one_has_ended |= self._of(node, whole).array <= len(kinds)
            settled &= one_has_ended
        self.work += sum(piles.passes * piles.kinds.size for piles in self._views.values())
        return values, settled

    def _of(self, node: Node, piles: _Piles, scope: CardSet = EVERY_CARD) -> Values:
        if (node, scope) not in piles.known:
            piles.known[node, scope] = found = self._read(node, piles, scope)
            self.work += found.array.nbytes // 2 + 4_000
        return piles.known[node, scope]

    def _read(self, node: Node, piles: _Piles, scope: CardSet) -> Values:
        def of(part: Node, cards: CardSet = EVERY_CARD) -> Values:
            return self._of(part, piles, scope & cards)

        match node:
            case Number(value):
                return Values(np.array([value], _type_for(abs(value))), abs(value))
            case Points():
                return piles.total(self._worths(node, scope))
            case Run(length, cards, gaps):
                some = Compare(SIZE, ">=", Number(1))
                held = [of(some, rank & cards) for rank in self._game.deck.groups["rank"]]
                runs = (_added((1, held[rank]) for rank in run) for run in self._game.runs(length))
                return _event(_added((1, _event(r.array >= length - gaps)) for r in runs).array > 0)
            case Ordered():
                ends = endings(node, piles.kinds, len(self._game.deck))
                piles.passes += 8 + len(ends) // 200
                if not isinstance(node, Streak):
                    return piles.gathered(ends.view(np.int8), 1)
                longest = np.maximum.accumulate(ends) if piles.running else ends.max(axis=0)
                return Values(longest, len(ends))
            case Best(number, points):
                worths = self._worths(points, scope)
                piles.passes += 4 * min(number, 6)
                return piles.gathered(_highest(worths.table.take(piles.kinds), number), worths.most)
            case Function(name, left, right):
                (one, first), (other, second) = of(left), of(right)
                most = max(first * second if name == "times" else 0, first, second)
                return Values(_FUNCTIONS[name](one, other, dtype=_type_for(most)), most)
            case Groups(by, event):
                groups = self._game.deck.groups[by]
                if (
                    len(groups) > _FEW_GROUPS
                    and len(piles.kinds)
                    and piles.running in (None, _cumulative)
                ):
                    return self._by_sorting(by, event, piles, scope)
                return _added((1, of(event, group)) for group in groups)
            case Among(cards, inner):
                return of(inner, cards)
            case Sum() | Times():
                terms = [(wanted_set(part), factor, part) for factor, part in addends(node)]
                steps = [(cards & scope, factor) for cards, factor, _ in terms if cards]
                if len(steps) <= _FEW_KINDS or piles.running not in (None, _cumulative):
                    return _added((factor, of(part)) for _, factor, part in terms)
                others = [(factor, of(part)) for cards, factor, part in terms if not cards]
                return _added([*others, *((1, self._peak(row, piles)) for row in nested(steps))])
            case Product(bases, parts, cap):
                return _multiplied(bases, [of(part) for part in parts], cap)
            case Odd(quantity):
                return _event(of(quantity).array & 1 == 1)
            case Compare(left, sign, right):
                compare = np.equal if sign == "==" else np.greater_equal
                return _event(compare(of(left).array, of(right).array))
            case And(parts) | Or(parts):
                join = np.logical_and if isinstance(node, And) else np.logical_or
                each = [of(part).array != 0 for part in parts]
                return _event(reduce(join, each or [np.array([isinstance(node, And)])]))
            case Not(event):
                return _event(of(event).array == 0)
            case First(parts):
                none_yet, failed = np.ones(1, np.bool_), []
                for part in parts:
                    none_yet = none_yet & (of(part).array == 0)
                    failed.append((1, _event(none_yet)))
                return _added(failed)
            case At(where, inner):
                if where not in self._views:
                    rows = [self._rows[place] for place in members(where)]
                    whole = len(rows) == len(piles.kinds)
                    self._views[where] = _Piles(piles.kinds if whole else piles.kinds[rows])
                return self._of(inner, self._views[where])
            case Until(event):
                so_far = self._views.setdefault(0, _Piles(piles.kinds, _cumulative))
                holds = np.broadcast_to(self._of(event, so_far).array != 0, piles.kinds.shape)
                waited = len(holds) + 1 - np.logical_or.accumulate(holds).sum(axis=0)
                never = self._game.never
                return Values(np.where(waited > len(holds), np.int64(never), waited), never)
            case _:
                assert_never(node)

    def _peak(self, row: list[tuple[CardSet, int]], piles: _Piles) -> Values:
        """Return the sum of the factors of the sets that are held, where each lies in the last."""
        sets, deck = [cards & self._game.deck.cards for cards, _ in row], self._game.deck
        depth = np.zeros(len(deck), np.uint16)
        for level, (cards, inside) in enumerate(pairwise([*sets, 0]), start=1):
            depth[members(cards & ~inside)] = level
        depths, sums = depth.take(piles.kinds), [0, *accumulate(factor for _, factor in row)]
        deepest = np.maximum.accumulate(depths) if piles.running else depths.max(axis=0, initial=0)
        piles.passes += 4
        most = max(map(abs, sums))
        return Values(np.array(sums, _type_for(most)).take(deepest), most)

    def _find_worths(self, points: Points, scope: CardSet) -> Worths:
        worths: dict[int, int] = {}
        for cards, worth in points.worths:
            for kind in members(cards & scope & self._game.deck.cards):
                worths[kind] = worths.get(kind, 0) + worth
        most = max(map(abs, worths.values()), default=0)
        table = np.zeros(len(self._game.deck), _type_for(most))
        table[list(worths)] = list(worths.values())
        return Worths(table, [kind for kind, worth in worths.items() if worth], most)

    def _by_sorting(self, by: Grouping, event: Node, piles: _Piles, scope: CardSet) -> Values:
        """With each trial's draws sorted by group, the event is read for a group as it grows."""
        deck = self._game.deck
        group_of = np.array([-1 if n is None else n for n in deck.group_of[by]], np.int16)
        drawn = np.ascontiguousarray(piles.kinds.T)
        order = group_of.take(drawn).argsort(axis=1, kind="stable")
        kinds = np.ascontiguousarray(np.take_along_axis(drawn, order, axis=1).T)
        groups = group_of.take(kinds)
        goes_on = groups[1:] == groups[:-1]

        def within_groups(scores: Array) -> Array:
            for row in range(1, len(scores)):
                scores[row] += scores[row - 1] * goes_on[row - 1]
            return scores

        if_empty = int(self._of(event, self._nothing, scope).array[0])
        holds = self._of(event, _Piles(kinds, within_groups), scope).array
        marked = ((groups >= 0) & (holds != if_empty)).view(np.int8)
        marked[1:] -= marked[:-1] * goes_on  # what each draw changes
        piles.passes += 32
        if piles.running:
            changes = np.empty(drawn.shape, np.int16)
            np.put_along_axis(changes, order, marked.T, axis=1)
            total = changes.cumsum(axis=1, dtype=np.int16).T
        else:
            total = marked.sum(axis=0, dtype=np.int16)
        every = len(deck.groups[by])
        return Values(every - total if if_empty else total, every)


def _needed(roots: Sequence[Node]) -> Iterator[Sequence[Node]]:
    """Yields waits and numbers, of which the draws must reach at least one to settle a trial."""
    yield from ([root] for root in roots if isinstance(root, Until))
    for node in nodes_in(roots, stop_at=(At, Until)):
        parts = node.children
        waits = [part for part in parts if isinstance(part, Until)]
        needs_one = isinstance(node, Compare) or getattr(node, "name", "") == "min"
        if waits and needs_one and all(isinstance(p, Until | Number) for p in parts):
            yield parts
        else:
            yield from ([wait] for wait in waits)


def _highest(scores: Array, number: int) -> Array:
    """Return the rows that hold each trial's highest scores. A few are quicker to bubble up."""
    if min(number, len(scores) - number) > _FEW_KINDS:
        return np.sort(np.ascontiguousarray(scores.T), kind="stable")[:, -number:].T
    drops = 2 * number > len(scores)
    rows, (rise, stay) = list(scores), (np.minimum, np.maximum)[:: 1 if drops else -1]
    for done in range(len(rows) - number if drops else number):
        for n in range(done + 1, len(rows)):
            rows[done], rows[n] = rise(rows[done], rows[n]), stay(rows[done], rows[n])
    return np.array(rows[-number:] if drops else rows[:number])


def _cumulative(scores: Array) -> Array:
    return np.add.accumulate(scores, axis=0, out=scores)


def _multiplied(bases: Sequence[int], exponents: Sequence[Values], cap: int) -> Values:
    """Floating point is exact up to the largest cap, and a product past its cap is cut back."""
    product: Array = np.ones(1)
    for base, (exponent, most) in zip(bases, exponents, strict=True):
        powers = [max(-cap, min(base ** min(n, 64 + n % 2), cap)) for n in range(most + 1)]
        product = np.clip(product * np.array(powers, np.float64).take(exponent), -cap, cap)
    return Values(product.astype(np.int64), cap)


def sorted_by(values: list[Array]) -> Sorted:
    """Return the outcomes, given the values of the condition and of the key for each trial."""
    numbers: Array
    numbers, outcomes = np.broadcast_to(np.intp(0), len(values[0])), [tuple[int, ...]()]
    for column in values:
        least, most = int(column.min()), int(column.max())
        if least == most:
            outcomes = [(*outcome, least) for outcome in outcomes]
            continue
        if most - least < 1 << 12 and column.dtype != object:
            distinct, codes = (
                list(range(least, most + 1)),
                np.subtract(column, least, dtype=np.intp),
            )
        else:
            unique, codes = np.unique(column, return_inverse=True)
            distinct = unique.tolist()
        numbers = numbers * len(distinct) + codes if outcomes[1:] else codes
        used: Sequence[int] = range(len(outcomes) * len(distinct))
        if len(used) > 1 << 8:
            unique, numbers = np.unique(numbers, return_inverse=True)
            used = unique.tolist()
        outcomes = [(*outcomes[n // len(distinct)], distinct[n % len(distinct)]) for n in used]
    return Sorted([tuple(key) if meets else None for meets, *key in outcomes], numbers)
