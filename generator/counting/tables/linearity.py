"""A second way to a mean: linearity of expectation, which needs no table.

The quantity is cut into addends, and the mean of each is a formula or the chance of one event.

>>> from generator.language.make_game import make_game
>>> from generator.language.questions import read_table
>>> (draws,) = addends_of(read_table("count(aces)", make_game(hand=13)))
>>> draws.times, draws.mean
(13, Fraction(1, 1))
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from generator.cards.deck import CardSet, Grouping, members
from generator.counting.answer import Linear
from generator.counting.remarks import derived_chance
from generator.errors import OutOfReach
from generator.events.game.game import Game
from generator.events.pay_table import PayTable
from generator.events.question import TableQuestion
from generator.events.tree import (
    Among,
    At,
    Best,
    Compare,
    First,
    Function,
    Groups,
    Matches,
    Node,
    Number,
    Ordered,
    Places,
    Points,
    Product,
    Streak,
    Until,
    addends,
    all_of,
    at_least,
    count,
    groupings_in,
    groups_of,
    nodes_in,
    places,
    sets_in,
    split,
    with_children,
)


@dataclass(frozen=True)
class Addend:
    """So many times one thing, each worth `factor`. By itself, the thing is the number 1."""

    game: Game  # of the cards that it looks at
    factor: Fraction
    times: int = 1
    where: Places = 0  # their places in the deal, if it has a label

    def fields(self, times: int = 1) -> dict[str, Any]:
        return vars(self) | {"times": times}

    @property
    def mean_of_one(self) -> Fraction:
        return Fraction(1)

    @property
    def mean(self) -> Fraction:
        return self.factor * self.times * self.mean_of_one

    @property
    def reach(self) -> Fraction:
        """How far apart its values can lie."""
        return abs(self.factor) * self.times


@dataclass(frozen=True, kw_only=True)
class Draw(Addend):
    """What one draw is worth. Every draw has the same mean, whether or not it is put back."""

    worths: tuple[tuple[int, CardSet], ...]  # of all that can be drawn, from the least up
    put_back: bool

    def moment(self, power: int) -> Fraction:
        weights = [(worth, self.game.deck.weight_of(cards)) for worth, cards in self.worths]
        return Fraction(sum(w**power * n for w, n in weights), sum(n for _, n in weights))

    @property
    def mean_of_one(self) -> Fraction:
        return self.moment(1)

    @property
    def variance_of_one(self) -> Fraction:
        return self.moment(2) - self.moment(1) ** 2

    @property
    def reach(self) -> Fraction:
        return super().reach * (self.worths[-1][0] - self.worths[0][0])


@dataclass(frozen=True, kw_only=True)
class Burst(Addend):
    """An exploding die: so many top faces, and then one of the others."""

    faces: tuple[int, ...]

    @property
    def again(self) -> Fraction:
        return Fraction(self.faces.count(self.faces[-1]), len(self.faces))

    @property
    def mean_of_one(self) -> Fraction:
        return Fraction(sum(self.faces), len(self.faces)) / (1 - self.again)

    @property
    def variance_of_one(self) -> Fraction:
        top, last = self.faces[-1], [face for face in self.faces if face < self.faces[-1]]
        squares, mean = (Fraction(sum(face**n for face in last), len(last)) for n in (2, 1))
        return top**2 * self.again / (1 - self.again) ** 2 + squares - mean**2

    @property
    def reach(self) -> Fraction:
        return 20 * abs(self.mean)


@dataclass(frozen=True, kw_only=True)
class Indicator(Addend):
    """1 if an event happens. Like groups, or like hands, share one."""

    event: Node
    by: Grouping | None = None
    groups: tuple[CardSet, ...] = ()  # the event is about the first of them

    @cached_property
    def mean_of_one(self) -> Fraction:
        return derived_chance(self.game, self.event)


@dataclass(frozen=True, kw_only=True)
class Row(Indicator):
    """1 if a row starts at a place, or if a place holds its match. The event is about the first."""

    of: Ordered


@dataclass(frozen=True, kw_only=True)
class Wait(Addend):
    """The draws up to the next of some cards, where each of the `times` waits is for one more."""

    cards: CardSet
    put_back: bool

    @property
    def sizes(self) -> tuple[int, int]:
        """How many it waits for, and how many there are in all."""
        return self.game.deck.weight_of(self.cards), self.game.deck.weight_of(self.game.stock)

    @property
    def mean_of_one(self) -> Fraction:
        wanted, every = self.sizes
        return Fraction(every, wanted) if self.put_back else Fraction(every + 1, wanted + 1)

    @property
    def reach(self) -> Fraction:
        return 20 * abs(self.mean)  # it has no limit, but a longer wait is very rare


@dataclass(frozen=True, kw_only=True)
class Collection(Addend):
    """The coupon collector: the draws until so many of some equally likely groups are seen."""

    by: Grouping
    wanted: int

    @property
    def mean_of_one(self) -> Fraction:
        every = len(self.game.deck.groups[self.by])
        return sum((Fraction(every, every - seen) for seen in range(self.wanted)), Fraction())

    @property
    def reach(self) -> Fraction:
        return 20 * abs(self.mean)


class _NotLinear(Exception):
    pass


def addends_of(table: TableQuestion) -> list[Addend]:
    """The addends of a table's quantity, or none if linearity does not apply to it."""
    lines, scale = (table.lines, table.scale) if isinstance(table, PayTable) else ((), 1)
    if table.kind != "quantity" or table.is_conditional or table.mulligan or lines:
        return []
    if table.game.stages:  # its draws are not alike
        return []
    try:
        quantity = table.key[0] if table.cap is None else _uncapped(table.key[0])
        found = list(_cut(quantity, Addend(table.game, Fraction(1, scale))))
    except _NotLinear:
        return []
    alike: dict[Addend, list[Addend]] = {}
    for addend in found:
        alike.setdefault(replace(addend, where=0), []).append(addend)
    return [
        replace(first, times=first.times * (1 + len(others)), where=0) if others else first
        for first, *others in alike.values()
    ]


def _uncapped(key: Node) -> Node:
    inner: Node = key.children[0]
    return At(key.places, _uncapped(inner)) if isinstance(key, At) else inner


def by_linearity(table: TableQuestion, most_counts: int) -> Linear | None:
    """The mean by linearity, if it applies and needs the chances of no more events than this."""
    found = addends_of(table)
    if not found or sum(isinstance(addend, Indicator) for addend in found) > most_counts:
        return None
    try:
        return Linear(*(sum((getattr(a, of) for a in found), Fraction()) for of in Linear._fields))
    except OutOfReach:
        return None


def _cut(quantity: Node, whole: Addend) -> Iterator[Addend]:
    game = whole.game
    for factor, node in addends(quantity):
        one = replace(whole, factor=whole.factor * factor)
        match node:
            case Number(value):
                yield replace(one, factor=one.factor * value)
            case At(where, inner):
                yield from _cut(inner, replace(one, game=game.at(where), where=where))
            case Points(worths):
                yield from _draws(worths, one)
            case Groups(by, event):
                yield from _groups(by, event, one)
            case Until(event):
                yield _wait(event, one)
            case Ordered() if not isinstance(node, Streak):
                yield from _rows(node, one)
            case First() | Product() | Streak() | Best() | Function():
                raise _NotLinear
            case _:
                yield Indicator(**one.fields(), event=node)


def _draws(worths: tuple[tuple[CardSet, int], ...], one: Addend) -> Iterator[Addend]:
    game = one.game

    def worth_of(card: int) -> int:
        return sum(worth for cards, worth in worths if cards >> card & 1)

    if held := sum(map(worth_of, members(game.known))):
        yield replace(one, factor=one.factor * held)
    for pool, put_back, filled, deck, _ in game.sources:
        draws = (filled & places(1, game.hand)).bit_count()
        if deck.roll and deck.roll.explodes:
            yield Burst(**one.fields(draws), faces=deck.roll.faces)
            continue
        by_worth = Counter[int]()
        for card in members(pool):
            by_worth[worth_of(card)] |= 1 << card
        if draws and any(by_worth):
            yield Draw(
                **one.fields(draws), worths=tuple(sorted(by_worth.items())), put_back=put_back
            )


def _rows(node: Ordered, one: Addend) -> Iterator[Addend]:
    """Every place is as likely as the first to start a row, or to hold a thing of some set."""
    game, length = one.game, len(node.sets)
    if game.known or game.sources[1:]:
        raise _NotLinear
    if isinstance(node, Matches):
        alike: dict[int, list[CardSet]] = {}
        for home in filter(None, node.sets):
            alike.setdefault(game.deck.weight_of(home), []).append(home)
        rows = [(len(homes), homes[:1]) for homes in alike.values()]
    else:
        starts = game.hand if node.circle else game.hand - length + 1
        rows = [(starts, list(node.sets))] if length <= game.hand else []
    for times, sets in rows:
        event = all_of(At(1 << n, at_least(count(cards), 1)) for n, cards in enumerate(sets))
        yield Row(**one.fields(times), event=event, of=node)


def _groups(by: Grouping, event: Node, one: Addend) -> Iterator[Addend]:
    game, nodes = one.game, list(nodes_in([event]))
    if any(isinstance(node, Until | At) for node in nodes):
        raise _NotLinear
    only_counts = not groupings_in(nodes)
    sets = [*sets_in(nodes), game.known, *(source.cards for source in game.sources)]
    classes = split(game.deck.cards & ~game.dead, sets)
    alike: dict[object, list[CardSet]] = {}
    for group in game.deck.groups[by]:
        sizes = tuple(game.deck.weight_of(group & cards) for cards in classes)
        alike.setdefault(sizes if only_counts else group, []).append(group)
    for groups in alike.values():
        of_one = _within(groups[0], event) if only_counts else Among(groups[0], event)
        yield Indicator(**one.fields(len(groups)), event=of_one, by=by, groups=tuple(groups))


def _within(group: CardSet, node: Node) -> Node:
    if isinstance(node, Points):
        return Points(tuple((cards & group, worth) for cards, worth in node.worths))
    return with_children(node, lambda part: _within(group, part))


def _wait(event: Node, one: Addend) -> Addend:
    game = one.game
    if game.known or game.sources[1:] or not isinstance(event, Compare):
        raise _NotLinear
    put_back = game.sources[0].put_back
    match event.left, event.right:
        case Points(((cards, 1),)), Number(wanted) if wanted > 0:
            there = game.deck.weight_of(cards & game.stock)
            if there >= (1 if put_back else wanted):
                return Wait(**one.fields(wanted), cards=cards & game.stock, put_back=put_back)
        case Groups(by), Number(wanted) if put_back and event.left == groups_of(by, 1):
            weights = list(map(game.deck.weight_of, game.deck.groups[by]))
            are_even = max(weights) * len(weights) == sum(weights) == game.deck.size
            if are_even and 0 < wanted <= len(weights):
                return Collection(**one.fields(), by=by, wanted=wanted)
    raise _NotLinear
