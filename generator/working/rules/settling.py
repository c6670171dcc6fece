"""What an event still depends on, when only some of the cards have been drawn.

>>> from generator.cards.standard import STANDARD
>>> aces, game = STANDARD.groups["rank"][-1], Game(STANDARD)
>>> an_ace = by_counts(at_least(count(aces), 1), game)
>>> no_aces = Drawing(game, known=0, to_come=[Batch(game.stock & ~aces, 5)])
>>> settled(an_ace, no_aces, Budget()) == NEVER
True
"""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import is_, or_
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.events.forms import wanted_set
from generator.events.game.game import Game
from generator.events.parts import unlabelled
from generator.events.tree import (
    ALWAYS,
    EVERY_CARD,
    NEVER,
    SIZE,
    Among,
    And,
    At,
    Best,
    Bounds,
    Compare,
    First,
    Groups,
    Node,
    Not,
    Number,
    Odd,
    Or,
    Ordered,
    Places,
    Points,
    Run,
    Sum,
    Times,
    Until,
    all_of,
    any_of,
    at_least,
    count,
    places,
    split,
    with_children,
)
from generator.working.budget import Abandoned, Budget
from generator.working.rules.looks import known_at, parts_at


class Batch(NamedTuple):
    """So many draws, each of them from one set."""

    cards: CardSet
    number: int


class Drawing(NamedTuple):
    """A hand that is partly drawn. No set that is asked about may cut a batch that has come."""

    game: Game
    known: CardSet
    to_come: Sequence[Batch]
    held: Sequence[Batch] = ()
    gone: Sequence[Batch] = ()  # to this hand or to another

    @classmethod
    def of(cls, game: Game, where: Places = 0) -> "Drawing":
        """Return the hand, or the hand at these places, before anything is drawn."""
        where = where or places(1, game.hand)
        to_come = [Batch(part.source.cards, part.size) for part in parts_at(where, game)]
        return cls(game, known_at(where, game), to_come)

    def holds(self, cards: CardSet) -> int:
        number = (cards & self.known).bit_count()
        for batch in self.held:
            if batch.cards & cards:
                number += batch.number
        return number

    def left(self, cards: CardSet) -> int:
        number = self.game.supply(cards)
        for batch in self.gone:
            if batch.cards & cards:
                number -= batch.number
        return number

    def reach(self, quantity: Points | Groups) -> Bounds:
        assert isinstance(quantity, Points), "Put it through by_counts first."
        worths = quantity.worths
        if len(worths) == 1 and worths[0][1] == 1:  # a count, which is most of the work
            least = most = self.holds(cards := worths[0][0])
            for pool, draws in self.to_come:
                least += max(0, draws - self.left(pool & ~cards))
                most += min(draws, self.left(pool & cards))
            return least, most
        least = most = sum(worth * self.holds(cards) for cards, worth in worths)
        worths += ((~sum(cards for cards, _ in worths), 0),)
        for pool, draws in self.to_come:
            piles = sorted((worth, self.left(pool & cards)) for cards, worth in worths)
            least, most = least + _worth(draws, piles), most + _worth(draws, piles[::-1])
        return least, most


def _worth(draws: int, piles: list[tuple[int, int]]) -> int:
    """Return what the draws score if they use up each pile, a worth and a size, in turn."""
    total = 0
    for worth, size in piles:
        total, draws = total + worth * min(size, draws), max(0, draws - size)
    return total


class Ranges(dict[Node, Bounds]):
    """The least and the most that each quantity can come to."""

    def reach(self, quantity: Points | Groups) -> Bounds:
        return self[quantity]


Reach = Drawing | Ranges


class _Span(NamedTuple):
    node: Node  # with every part that is decided put as a number
    least: int
    most: int


def by_counts(node: Node, game: Game, among: CardSet = EVERY_CARD) -> Node:
    """Return the same thing, said with nothing but counts and points of sets that share no card."""
    match node:
        case Points(worths):
            return _points([(cards & among, worth) for cards, worth in worths], game)
        case Run(length, cards, gaps):
            held = [at_least(count(rank & cards & among), 1) for rank in game.deck.groups["rank"]]
            runs = (tuple(held[rank] for rank in run) for run in game.runs(length))
            return any_of(at_least(Sum(run), length - gaps) if gaps else And(run) for run in runs)
        case Groups(by, event):
            each = [by_counts(event, game, among & group) for group in game.deck.groups[by]]
            lone = [_lone_card(event, game) for event in each]
            return count(sum(lone)) if lone and all(lone) else Sum(tuple(each))
        case Among(cards, event):
            return by_counts(event, game, among & cards)
        case Until():
            raise Abandoned
    match flat := with_children(node, lambda part: by_counts(part, game, among)):
        case Times(factor, Points(worths)):
            return _points([(cards, factor * worth) for cards, worth in worths], game)
        case Sum(parts) if points := [part for part in parts if isinstance(part, Points)]:
            merged = _points([worth for part in points for worth in part.worths], game)
            others = [part for part in parts if not isinstance(part, Points)]
            return Sum((merged, *others)) if others else merged
        case Odd(Points(worths)):
            return Odd(count(sum(cards for cards, worth in worths if worth % 2)))
        case Or(parts) if all(sets := list(map(wanted_set, parts))):
            return at_least(count(reduce(or_, sets)), 1)
        case Compare(Points(more), sign, Points(fewer)):
            return Compare(
                _points([*more, *((c, -worth) for c, worth in fewer)], game), sign, NEVER
            )
    return flat


def _lone_card(event: Node, game: Game) -> CardSet:
    """The card, if the event is that one card is held."""
    match event:
        case Compare(Points(((cards, 1),)), _, Number(1)) if game.supply(cards) == 1:
            return cards
    return 0


def _points(worths: list[tuple[CardSet, int]], game: Game) -> Points:
    """A set for each worth, the highest first."""
    if len(worths) == 1:
        return Points(((worths[0][0] & game.deck.cards, worths[0][1]),))
    by_worth: dict[int, CardSet] = {}
    for alike in split(game.deck.cards, [cards for cards, _ in worths]):
        if total := sum(worth for cards, worth in worths if cards & alike):
            by_worth[total] = by_worth.get(total, 0) | alike
    return Points(tuple((by_worth[worth], worth) for worth in sorted(by_worth, reverse=True)))


Drawings = Reach | Callable[[Places], Reach]  # of one hand, or of whatever a label looks at


def settled(node: Node, drawn: Drawings, budget: Budget) -> Node:
    """Return a node from `by_counts`, with numbers for the parts that are decided.

    While draws are left, it may miss that something is.
    """
    return _span(node, drawn, budget).node


def allowed_values(
    event: Node, reach: Callable[[int, int], Reach], low: int, high: int, budget: Budget
) -> list[int]:
    """Return the values from `low` to `high` for which the event holds, found by halving.

    `reach` says what the event's quantities can come to while the value lies between two ends.
    """
    rest = settled(event, reach(low, high), budget)
    if rest in (ALWAYS, NEVER):
        return list(range(low, high + 1)) if rest == ALWAYS else []
    middle = (low + high) // 2
    halves = ((low, middle), (middle + 1, high))
    return [n for ends in halves for n in allowed_values(rest, reach, *ends, budget)]


def values_that_hold(event: Node, quantity: Node, ends: Bounds, budget: Budget) -> list[int]:
    """Return the quantity's values for which the event, which looks at nothing else, holds."""

    def standing_in(node: Node) -> Node:
        return SIZE if node == quantity else with_children(node, standing_in)

    plain = unlabelled(standing_in(event))
    return allowed_values(plain, lambda *span: Ranges({SIZE: span}), ends[0], ends[1], budget)


def _span(node: Node, drawn: Drawings, budget: Budget) -> _Span:
    budget.spend(1)
    match node:
        case Compare(Points() as points, _, Number(value)):  # the commonest, so it is made quick
            assert not callable(drawn)
            budget.spend(2)
            least, most = node.bounds((drawn.reach(points), (value, value)))
            return _Span(node if least < most else ALWAYS if least else NEVER, least, most)
        case Number(value):
            return _Span(node, value, value)
        case Points() | Groups():
            assert not callable(drawn)
            least, most = drawn.reach(node)
        case And() | Or():
            return _joined_span(node, drawn, budget)
        case At(places, seen):
            assert callable(drawn)
            seen, least, most = _span(seen, drawn(places), budget)
            node = At(places, seen)
        case Run() | Among() | Until() | Ordered() | Best():
            raise ValueError("Put it through by_counts first.")
        case _:
            each = [_span(child, drawn, budget) for child in node.children]
            least, most = node.bounds([(one.least, one.most) for one in each])
            if least < most:
                node = _with_settled(node, [one.node for one in each], most)
    return _Span(Number(int(least)) if least == most else node, least, most)


def _with_settled(node: Node, children: list[Node], most: int) -> Node:
    """Return the node over these children, without those that no longer matter."""
    if isinstance(node, Sum):
        fixed = sum(child.value for child in children if isinstance(child, Number))
        unsettled = tuple(child for child in children if not isinstance(child, Number))
        return Sum((*unsettled, Number(fixed)) if fixed else unsettled)
    if isinstance(node, First):
        return First(tuple(children[: most + 1]))
    return node if all(map(is_, children, node.children)) else node.over(children)


def _joined_span(node: And | Or, drawn: Drawings, budget: Budget) -> _Span:
    deciding = int(isinstance(node, Or))
    unsettled = []
    for part in node.parts:
        inner = _span(part, drawn, budget)
        if inner.least != inner.most:
            unsettled.append(inner.node)
        elif inner.least == deciding:
            return inner
    if isinstance(node, And) and isinstance(drawn, Drawing) and _too_many(unsettled, drawn):
        return _Span(NEVER, 0, 0)
    if not unsettled:
        return _Span(NEVER if deciding else ALWAYS, 1 - deciding, 1 - deciding)
    return _Span(type(node)(tuple(unsettled)) if unsettled[1:] else unsettled[0], 0, 1)


def _too_many(demands: list[Node], drawn: Drawing) -> bool:
    """Return whether, between them, they need more cards than are left to draw."""
    needed, used = 0, 0
    for demand in demands:
        match demand:
            case Compare(Points(((cards, 1),)), _, Number(bound)) if not cards & used:
                needed += bound - drawn.holds(cards)
                used |= cards
    return needed > sum(batch.number for batch in drawn.to_come)


def demands_of(event: Node) -> tuple[Node, ...]:
    """Return the events that must all hold."""
    match event:
        case And(parts):
            return tuple(demand for part in parts for demand in demands_of(part))
        case Not(Or(parts)):
            return demands_of(all_of(map(opposite, parts)))
        case At(places, inner) if len(parts := demands_of(inner)) > 1:
            return tuple(At(places, part) for part in parts)
    return () if event == ALWAYS else (event,)


def ways_of(event: Node) -> list[Node]:
    """Return the events of which at least one must hold."""
    return list(map(opposite, demands_of(opposite(event))))


def opposite(event: Node) -> Node:
    """Return its negation, taken inside any `and`, `or` or label."""
    match event:
        case And(parts):
            return any_of(map(opposite, parts))
        case Or(parts):
            return all_of(map(opposite, parts))
        case At(places, inner):
            return At(places, opposite(inner))
        case Not(inner):
            return inner
        case Number(value):
            return Number(1 - value)
    return Not(event)
