"""What an event asks of the draws: which places it looks at, and how many may be of a set.

>>> from generator.language.make_game import make_game
>>> from generator.events.tree import places
>>> two_sixes = At(places(1, 4), at_least(count(1 << 5), 2))
>>> quota_of(two_sixes, make_game(deck="4d6"), Budget()).allowed
[2, 3, 4]
"""

from collections.abc import Callable
from typing import NamedTuple

from generator.cards.deck import CardSet, members, set_of
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.parts import unlabelled
from generator.events.tree import (
    ALWAYS,
    NEVER,
    At,
    Compare,
    Node,
    Not,
    Number,
    Places,
    Points,
    Product,
    all_of,
    at_least,
    count,
    groupings_in,
    negation,
    nodes_in,
    sets_in,
    split,
)
from generator.working.budget import Budget
from generator.working.settling import Ranges, by_counts, demands_of, settled


class Quota(NamedTuple):
    """How many of the draws at some places may be of a set."""

    places: Places
    cards: CardSet
    others: CardSet
    allowed: list[int]


def labels_in(event: Node) -> list[At]:
    return [node for node in nodes_in([event], stop_at=(At,)) if isinstance(node, At)]


def places_in(event: Node) -> Places:
    seen = 0
    for label in labels_in(event):
        seen |= label.places
    return seen


def parts_in(event: Node, game: Game) -> list[Part]:
    """Return the parts that the event looks at, in the order of their first draws."""
    views = [label.places for label in labels_in(event)]
    return sorted(
        (
            Part(part, source)
            for source in game.sources
            for part in split(places_in(event) & source.places, views)
        ),
        key=lambda part: part.places & -part.places,
    )


def lone_part(event: Node, game: Game) -> Part | None:
    parts = parts_in(event, game)
    return parts[0] if len(parts) == 1 else None


def kinds_at(where: Places, game: Game) -> CardSet:
    """Return the kinds that can be drawn at these places."""
    return sum(source.cards for source in game.sources if source.places & where)


def worth_of(cards: CardSet, points: Points) -> int:
    """Return what one of these cards scores. They must all score the same."""
    return sum(worth for some, worth in points.worths if some & cards)


def is_arithmetic(node: Node) -> bool:
    """Return whether it is a sum or a product of numbers, and not just a count."""
    return isinstance(node, Product) or (isinstance(node, Points) and len(node.worths) > 1)


def allowed_values(
    event: Node, ranges: Callable[[int, int], Ranges], low: int, high: int, budget: Budget
) -> list[int]:
    """Return the values from `low` to `high` for which the event holds, found by halving.

    `ranges` says what the event's quantities can come to while the value lies between two ends.
    """
    rest = settled(event, ranges(low, high), budget)
    if rest in (ALWAYS, NEVER):
        return list(range(low, high + 1)) if rest == ALWAYS else []
    middle = (low + high) // 2
    halves = ((low, middle), (middle + 1, high))
    return [n for ends in halves for n in allowed_values(rest, ranges, *ends, budget)]


def quota_of(event: Node, game: Game, budget: Budget) -> Quota | None:
    """Return None unless the event has one label, and sorts its draws into just two classes."""
    if len({label.places for label in labels_in(event)}) != 1:
        return None
    where = places_in(event)
    kinds, draws = kinds_at(where, game), where.bit_count()
    if groupings_in(nodes_in([event])) and kinds.bit_count() > 2:
        return None
    flat = by_counts(unlabelled(event), game)
    classes = split(kinds, sets_in(nodes_in([flat])))
    if len(classes) != 2:
        return None
    quantities = [node for node in nodes_in([flat]) if isinstance(node, Points)]

    def ranges(low: int, high: int) -> Ranges:
        found = Ranges()
        for points in quantities:
            inside, outside = (worth_of(cards, points) for cards in classes)
            ends = [n * inside + (draws - n) * outside for n in (low, high)]
            found[points] = min(ends), max(ends)
        return found

    return Quota(where, classes[0], classes[1], allowed_values(flat, ranges, 0, draws, budget))


def none_of(cards: CardSet, where: Places) -> Node:
    return At(where, negation(at_least(count(cards), 1)))


def tidied(event: Node, game: Game, budget: Budget) -> Node:
    """Return the event with the demands that only bar some kinds merged, where they can be."""
    barred: dict[Places, CardSet] = {}
    others = []
    for demand in demands_of(event):
        if (cards := _barred_by(demand, game, budget)) is None:
            others.append(demand)
        else:
            barred[places_in(demand)] = barred.get(places_in(demand), 0) | cards
    if any(cards == kinds_at(where, game) for where, cards in barred.items()):
        return NEVER
    at: dict[tuple[CardSet, Places], Places] = {}
    for where, cards in barred.items():  # draws that are put back and barred alike go together
        is_put_back = [s.put_back for s in game.sources if s.places & where] == [True]
        key = cards, 0 if is_put_back else where
        at[key] = at.get(key, 0) | where
    return all_of([*(none_of(cards, where) for (cards, _), where in at.items() if cards), *others])


def _barred_by(demand: Node, game: Game, budget: Budget) -> CardSet | None:
    match demand:
        case At(where, Not(Compare(Points(((cards, 1),)), ">=", Number(1)))):
            return cards & kinds_at(where, game)
    where = places_in(demand)
    if where.bit_count() == 1:
        holds = Judge(game).of(unlabelled(demand))
        return set_of(kind for kind in members(kinds_at(where, game)) if not holds((kind,)))
    if quota := quota_of(demand, game, budget):
        if quota.allowed == [0]:
            return quota.cards
        if quota.allowed == [where.bit_count()]:
            return quota.others
    return None
