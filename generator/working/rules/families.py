"""The families of events that a question can be read as counting, and which of them are alike.

"An ace and a king" allows none of two events: no ace, and no king. "A void" allows one or more
of four, which are alike.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.cards.deck import GROUPINGS, CardSet, Deck, Grouping, members
from generator.events.game.game import Game
from generator.events.parts import unlabelled
from generator.events.tree import (
    ALWAYS,
    NEVER,
    Among,
    And,
    At,
    Compare,
    Groups,
    Node,
    Not,
    Or,
    Places,
    Points,
    Run,
    Sum,
    Until,
    all_of,
    groupings_in,
    nodes_in,
    sets_in,
    split,
)
from generator.language.english.kinds import spoken_names
from generator.language.meaning.labels import nouns_at
from generator.language.meaning.sets import rank_set
from generator.working.problem import Problem
from generator.working.rules.looks import groupings_of, lone_view, places_in
from generator.working.rules.settling import (
    Drawing,
    by_counts,
    opposite,
    settled,
    values_that_hold,
    ways_of,
)
from generator.working.words.holding import holding
from generator.working.words.phrases import places_words, set_name

_MOST_DEMANDS = 60
_MOST_UNLIKE = 13


class Family(NamedTuple):
    """Events of which the question allows certain numbers to hold. Each has a number."""

    base: Node  # the rest of the question, which treats the members of a kind alike
    kinds: list[list[int]]
    member: Callable[[int], Node]
    allowed: frozenset[int]  # how many of the events may hold
    name: Callable[[int], str]  # of a member's suit, rank, set or hand
    noun: str  # what tells like members apart: "suit", "hand" or just "set"
    verb: str = ""  # where all are one event for another suit or hand: what a member does
    deeper: int = 1  # at 2, its terms are found by the plain rules only

    @property
    def size(self) -> int:
        return sum(map(len, self.kinds))


def families(problem: Problem) -> Iterator[Family]:
    """Yield the families of the event, those likeliest to give a short formula first."""
    most = _MOST_UNLIKE if groupings_of(problem.event) else _MOST_DEMANDS
    if len(demands := tuple(problem.demands(problem.event))) > most:
        return

    def without(chosen: Sequence[Node]) -> Node:
        return all_of(demand for demand in demands if demand not in chosen)

    counting: dict[Node, list[Node]] = {}
    for demand in demands:
        if quantity := _only_quantity(demand):
            counting.setdefault(quantity, []).append(demand)
    for quantity, about in counting.items():
        # With labels, groups make a short formula only where they are the whole question.
        is_whole = len(about) == len(demands) and lone_view(problem.event, problem.game)
        if problem.rulebook.sort == "hands" or is_whole or isinstance(quantity, Sum):
            yield from _counted_families(quantity, all_of(about), without(about), problem)
    for demand in demands:
        ways = list(demand.parts) if isinstance(demand, Or) else ways_of(demand)
        if 1 < len(ways) <= most and not problem.quota(demand):
            yield from _listed(without([demand]), ways, range(1, len(ways) + 1), problem)
    if len(demands) > 1:
        loose = tuple(demand for demand in demands if _is_loose(demand, problem))
        for chosen in dict.fromkeys(filter(None, [loose, demands])):
            yield from _none_fails(chosen, demands, problem)


def one_demand_at_a_time(problem: Problem) -> Iterator[Family]:
    """Yield families that count without one demand, and take away what fails it."""
    demands = problem.demands(problem.event)
    for demand in reversed(demands) if 1 < len(demands) <= 4 else ():
        yield from _none_fails([demand], demands, problem)


def _is_loose(demand: Node, problem: Problem) -> bool:
    quota = problem.quota(demand)
    return quota is not None and quota.is_loose


def _none_fails(
    chosen: Sequence[Node], demands: Sequence[Node], problem: Problem
) -> Iterator[Family]:
    base = all_of(demand for demand in demands if demand not in chosen)
    for family in _listed(base, list(map(opposite, chosen)), [0], problem):
        yield family._replace(deeper=1 if len(chosen) == 1 else 2)


def _listed(
    base: Node, events: list[Node], allowed: Iterable[int], problem: Problem
) -> Iterator[Family]:
    """Yield the family of these events, unless too many of them are unlike."""
    game, kinds, own_sets = problem.game, defaultdict(list), []
    is_grouped = bool(groupings_of(problem.event))
    for place, event in enumerate(events):
        others = [*events[:place], *events[place + 1 :]]
        asks, sets = (None, []) if is_grouped else _asks(event, others, base, problem)
        kinds[asks or place].append(place)
        own_sets.append(sets)

    are_apart = len(set(map(places_in, events))) > 1
    are_names = all(cards in game.deck.groups["name"] for sets in own_sets for cards in sets)
    noun = "place" if are_apart else game.nouns.name if are_names else "set"

    def name(place: int) -> str:
        event, sets = events[place], own_sets[place]
        if not are_apart:
            return " with ".join(set_name(cards, problem) for cards in sets)
        return (sets and holding(event, problem)) or places_words(game, places_in(event))

    if len(kinds) <= _MOST_UNLIKE:
        yield Family(base, list(kinds.values()), events.__getitem__, frozenset(allowed), name, noun)


def _asks(
    event: Node, others: list[Node], base: Node, problem: Problem
) -> tuple[object, list[CardSet]]:
    """Return what an event has in common with any that is like it, and the sets that are its own.

    Sets that nothing else touches can change places with others of their size, and so can places.
    """
    game = problem.game
    demands, where = problem.demands(event), lone_view(event, game)
    quotas = [quota for demand in demands if (quota := problem.quota(demand))]
    if not where or len(quotas) < len(demands):
        return None, []
    touched, marks = sets_in(nodes_in(others)), sets_in(nodes_in([base]))
    asks, own_sets = Counter[object](), []
    for quota in quotas:
        cards: object = quota.cards
        rivals = [*touched, *(other.cards for other in quotas if other is not quota)]
        if not any(quota.cards & rival for rival in rivals) and not split(quota.cards, marks)[1:]:
            sizes = (game.deck.weight_of(quota.cards & source.cards) for source in game.sources)
            cards = (*sizes, *(bool(quota.cards & mark) for mark in marks))
            own_sets.append(quota.cards)
        asks[cards, quota.allowed] += 1
    free = _free_places(where, [base, *others], game)
    return (free or own_sets) and (free or where, frozenset(asks.items())), own_sets


def _free_places(where: Places, others: Iterable[Node], game: Game) -> tuple[int, ...] | None:
    """Return how many of these places each source fills, if nothing else touches them."""
    if where & (places_in(And(tuple(others))) | ~game.open_places):
        return None
    return tuple((where & source.places).bit_count() for source in game.sources)


def _only_quantity(demand: Node) -> Node | None:
    """Return the number of suits, ranks, names or hands, if the demand looks at nothing else."""
    nodes = nodes_in([demand], stop_at=(Groups, Sum))
    match [node for node in nodes if isinstance(node, Groups | Sum | Points | Run | Among | Until)]:
        case [Groups() as groups]:
            return groups
        case [Sum(parts) as hands] if all(isinstance(part, At) for part in parts):
            inner, *others = set(map(unlabelled, parts))
            if not others and isinstance(inner, Compare | And | Or | Not | Run):
                return hands
    return None


def _counted_families(
    quantity: Node, demand: Node, base: Node, problem: Problem
) -> Iterator[Family]:
    """Yield the groups or hands that satisfy the quantity's event, and those that fail it."""
    if isinstance(quantity, Groups):
        family, certain = _like_groups(quantity, places_in(demand), base, problem)
    else:
        family, certain = _like_hands(quantity.children, base, problem), 0
    size = family.size
    values = values_that_hold(demand, quantity, (certain, certain + size), problem.budget)
    holds = family._replace(allowed=frozenset(n - certain for n in values), verb="would qualify")
    fails = family._replace(
        member=lambda number: opposite(family.member(number)),
        allowed=frozenset(size - n for n in holds.allowed),
        verb="would not qualify",
    )
    is_loose = size and _is_loose(family.member(family.kinds[0][0]), problem)
    yield from (fails, holds) if is_loose else (holds, fails)


def _like_groups(
    quantity: Groups, where: Places, base: Node, problem: Problem
) -> tuple[Family, int]:
    """Return the groups that may or may not satisfy the event, and how many are sure to."""
    game, by, nodes = problem.game, quantity.by, list(nodes_in([problem.event]))
    deck, groupings = game.deck, groupings_in(nodes)
    has_runs = any(isinstance(node, Run) for node in nodes)
    told_by = [g for g in GROUPINGS if g in groupings and (g != by or (has_runs and g == "rank"))]
    start = Drawing.of(game, where)
    marks = [*sets_in(nodes), start.known, *(source.cards for source in game.sources)]

    def traits(card: int) -> tuple[int | None, ...]:
        groups = (deck.group_of[grouping][card] for grouping in told_by)
        return deck.weight(card), *(mark >> card & 1 for mark in marks), *groups

    alike: dict[object, list[int]] = {}
    for place, group in reversed(list(enumerate(deck.groups[by]))):
        alike.setdefault(frozenset(Counter(map(traits, members(group))).items()), []).append(place)

    def member(place: int) -> Node:
        event = by_counts(quantity.event, game, deck.groups[by][place])
        return At(where, event) if where else event

    kinds, certain = [], 0
    for kind in alike.values():
        decided = settled(unlabelled(member(kind[0])), start, problem.budget)
        if decided == ALWAYS:
            certain += len(kind)
        elif decided != NEVER:
            kinds.append(kind)
    noun = nouns_at(game, where).group(by)
    return Family(base, kinds, member, frozenset(), partial(_group_name, deck, by), noun), certain


def _group_name(deck: Deck, by: Grouping, place: int) -> str:
    if by != "rank":
        return deck.suits[place] if by == "suit" else spoken_names(deck)[deck.names[place]]
    named = rank_set(deck, place)
    return f"rank {deck.ranks[place]}" if named.quality else named.many


def _like_hands(hands: Sequence[At], base: Node, problem: Problem) -> Family:
    game, kinds = problem.game, defaultdict(list)
    for place, hand in enumerate(hands):
        others = [base, *hands[:place], *hands[place + 1 :]]
        kinds[_free_places(hand.places, others, game) or place].append(place)

    def name(place: int) -> str:
        return places_words(game, hands[place].places)

    noun = "hand" if game.nouns.are_cards else "group"
    return Family(base, list(kinds.values()), hands.__getitem__, frozenset(), name, noun)
