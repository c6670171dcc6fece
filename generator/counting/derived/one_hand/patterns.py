"""A short cut for a whole, regular deck and an event that names no cards but those of one run.

Such an event sees only a hand's pattern: its shape, whether it has a run, and the one suit, if
any, that holds most of it. There are few patterns, and the hands of each have a formula.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import ALWAYS, groups_of
>>> by_pattern(Game(STANDARD, hand=2), (groups_of("rank", 2),), ALWAYS)
{(1,): 78, (0,): 1248}
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from math import comb, factorial, prod
from typing import NamedTuple

from generator.cards.deck import Grouping
from generator.counting.derived.layers import partitions
from generator.events.game.game import Game
from generator.events.question import Key, Tally
from generator.events.tree import (
    SIZE,
    And,
    Compare,
    First,
    Groups,
    Node,
    Not,
    Number,
    Or,
    Points,
    Run,
    Sum,
    Times,
    at_least,
    count,
)

_LARGEST_HAND = 26  # shapes grow quickly in number
_FEW_SHAPES = 10_000  # for hands of every size together
_NAMED = 2  # for `has_run`: it has the very run that the event names, such as ten to ace


class Pattern(NamedTuple):
    size: int
    has_run: int = False
    shape: tuple[int, ...] = ()
    long_suit: int = 0  # the size of the suit with over half of the hand
    long_suit_has_run: int = False


OfPattern = Callable[[Pattern], int]


class _NoShortCut(Exception):
    pass


def by_pattern(game: Game, key: Key, given: Node) -> Tally | None:
    """The tally, or None where the deck or the event needs the general walk."""
    if game.known or game.dead:
        return None
    groupings: tuple[Grouping, ...] = ("rank", "suit")
    for by in groupings:
        try:
            reader = _PatternReader(game, by)
            meets, parts = reader.read(given), [reader.read(node) for node in key]
        except _NoShortCut:
            continue
        tally: Tally = defaultdict(int)
        for pattern, hands in reader.patterns():
            if hands and meets(pattern):
                tally[tuple([part(pattern) for part in parts])] += hands
        return dict(tally)
    return None


class _PatternReader:
    """Reads an event as a function of the pattern, with the shape taken by rank or by suit."""

    def __init__(self, game: Game, by: Grouping) -> None:
        groups = game.deck.groups[by]
        if not groups or any(group.bit_count() * len(groups) != len(game.deck) for group in groups):
            raise _NoShortCut
        self._game, self._by, self._groups = game, by, len(groups)
        self._each = len(game.deck) // len(groups)
        if game.hand > _LARGEST_HAND and comb(self._groups + self._each, self._each) > _FEW_SHAPES:
            raise _NoShortCut
        self._run_length = 0
        self._named_run: set[Node] = set()
        self._sees_long_suit = False

    def read(self, node: Node, within: Grouping | None = None) -> OfPattern:
        match node:
            case Compare(left, sign, right):
                a, b = self.read(left, within), self.read(right, within)
                return (
                    (lambda p: int(a(p) == b(p))) if sign == "==" else lambda p: int(a(p) >= b(p))
                )
            case Number(value):
                return lambda p: value
            case Groups(by, event) if not within and by != "name":
                return self._read_groups(by, self.read(event, by))
            case Run(length) if node == Run(length) and self._by == "rank" != within:
                return self._read_run(length, least=1)
            case And(parts) if (within, self._by) == ("suit", "rank") and self._is_the_run(parts):
                self._named_run = {*parts}
                return self._read_run(len(parts), least=_NAMED)
            case Times(factor, quantity):
                inner = self.read(quantity, within)
                return lambda p: factor * inner(p)
            case Not(event):
                inner = self.read(event, within)
                return lambda p: 1 - inner(p)
            case And(parts) | Or(parts) | Sum(parts) | First(parts):
                return _joined(node, [self.read(part, within) for part in parts])
            case Points() if node == SIZE:
                return lambda p: p.size
            case _:
                raise _NoShortCut

    def _read_run(self, length: int, least: int) -> OfPattern:
        if self._run_length not in (0, length):
            raise _NoShortCut
        self._run_length = length
        return lambda p: int(p.has_run >= least)

    def _is_the_run(self, parts: tuple[Node, ...]) -> bool:
        """Whether these ask for each rank of one run, and no other run has been named."""
        held = [at_least(count(rank), 1) for rank in self._game.deck.groups["rank"]]
        if not 1 < len({*parts}) == len(parts) or self._named_run not in (set(), {*parts}):
            return False
        return any({held[rank] for rank in run} == {*parts} for run in self._game.runs(len(parts)))

    def _read_groups(self, by: Grouping, event: OfPattern) -> OfPattern:
        deck, hand, empty = self._game.deck, self._game.hand, event(Pattern(0))
        base = empty * len(deck.groups[by])
        if by == self._by:
            gain = [event(Pattern(size)) - empty for size in range(min(hand, self._each) + 1)]
            return lambda p: base + sum(map(gain.__getitem__, p.shape))
        # Suits beside ranks: each rank has one card of each, and only a long suit may matter.
        cards = set(zip(deck.group_of["rank"], deck.group_of["suit"], strict=True))
        is_grid = len(cards) == len(deck) == sum(deck.groups[by]).bit_count()
        short = (
            Pattern(n, has_run if 0 < self._run_length <= n else False)
            for n in range(hand // 2 + 1)
            for has_run in (False, True, _NAMED)
        )
        if by != "suit" or not is_grid or len(deck.suits) != self._each:
            raise _NoShortCut
        if any(event(suit) != empty for suit in short):
            raise _NoShortCut
        self._sees_long_suit = True
        return lambda p: base - empty + event(Pattern(p.long_suit, p.long_suit_has_run))

    def patterns(self) -> Iterator[tuple[Pattern, int]]:
        """Every pattern, and how many hands have it."""
        hand, groups, each = self._game.hand, self._groups, self._each
        with_run, run = cache(self._choices_with_run), len(self._named_run)
        for shape in partitions(hand, groups, each):
            used = len(shape)
            orders = factorial(used) // prod(map(factorial, Counter(shape).values()))
            filled = orders * prod(comb(each, size) for size in shape)
            supports = {True: with_run(used), False: comb(groups, used) - with_run(used)}
            rest = {has_run: filled * choices for has_run, choices in supports.items()}
            fillings = _by_cards_of_one_suit(shape, each) if self._sees_long_suit else []
            for long in range(hand // 2 + 1, len(fillings)):
                # The hands for any one choice of the ranks used, and of those in the long suit.
                ways = each * orders * fillings[long] // comb(used, long)
                each_choice = ways * comb(groups - long, used - long)
                suited = each_choice * with_run(long)
                named = each_choice * comb(groups - run, long - run) if 0 < run <= long else 0
                yield Pattern(hand, True, shape, long, _NAMED), named
                yield Pattern(hand, True, shape, long, True), suited - named
                for has_run, choices in supports.items():
                    hands = ways * choices * comb(used, long)
                    rest[has_run] -= hands
                    yield Pattern(hand, has_run, shape, long), hands - suited if has_run else hands
            yield from ((Pattern(hand, has_run, shape), hands) for has_run, hands in rest.items())

    def _choices_with_run(self, chosen: int) -> int:
        """How many choices of so many ranks hold a run.

        The ranks left out cut the line into stretches, and with no run each one is short.
        """
        ranks, length = self._groups, self._run_length
        if not 1 < length <= chosen or chosen == ranks:
            return comb(ranks, chosen) if 0 < length <= chosen else 0
        cuts = ranks - chosen

        def short(held: int, stretches: int) -> int:
            return sum(
                (-1) ** n
                * comb(stretches, n)
                * comb(held - n * length + stretches - 1, stretches - 1)
                for n in range(held // length + 1 if stretches else 0)
            )

        if len(self._game.rank_line) == ranks:
            return comb(ranks, chosen) - short(chosen, cuts + 1)
        # An ace at both ends is either left out, or held twice with neither end stretch empty.
        with_ace = (
            short(chosen + 1, cuts + 1) - 2 * short(chosen + 1, cuts) + short(chosen + 1, cuts - 1)
        )
        return comb(ranks, chosen) - short(chosen, cuts) - with_ace


def _joined(node: Node, parts: list[OfPattern]) -> OfPattern:
    def first(pattern: Pattern, wanted: int = 1) -> int:
        for place, part in enumerate(parts):
            if part(pattern) == wanted:
                return place
        return len(parts)

    readings: dict[type, OfPattern] = {
        First: first,
        Or: lambda p: int(first(p) < len(parts)),
        And: lambda p: int(first(p, 0) == len(parts)),
        Sum: lambda p: sum(part(p) for part in parts),
    }
    return readings[type(node)]


def _by_cards_of_one_suit(shape: tuple[int, ...], suits: int) -> list[int]:
    """The ways to give suits to ranks of these sizes, by how many hold one given suit."""
    ways = [1]
    for size in shape:
        lacking, holding = comb(suits - 1, size), comb(suits - 1, size - 1)
        ways = [a * lacking + b * holding for a, b in zip([*ways, 0], [0, *ways], strict=True)]
    return ways
