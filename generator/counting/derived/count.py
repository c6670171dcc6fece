"""The exact count: by a short cut where one fits, and otherwise by the walk."""

from collections import Counter, defaultdict
from math import comb

from generator.cards.deck import members
from generator.counting.derived.counter import Walk
from generator.counting.derived.effort import Effort
from generator.counting.derived.patterns import by_pattern
from generator.events.game import Game
from generator.events.judge import judge
from generator.events.question import Key, Tally
from generator.events.tree import (
    ALWAYS,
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
    all_of,
    any_of,
    groupings_in,
    nodes_in,
    sets_in,
    split,
)


def derive(game: Game, key: Key, given: Node = ALWAYS, effort: Effort | None = None) -> Tally:
    if (tally := by_pattern(game, key, given)) is not None:
        return tally
    effort = effort or Effort()
    match key:
        case (Points() as points,) if given == ALWAYS:
            return _point_totals(game, points, effort)
        case (Compare(Points() as points, sign, Number(bound)),) if given == ALWAYS:
            tally = defaultdict(int)
            for (total,), hands in _point_totals(game, points, effort).items():
                tally[int(total == bound if sign == "==" else total >= bound),] += hands
            return dict(tally)
        case (First(rungs),):
            counts = _climb(game, rungs, given, effort)
            return {(place,): hands for place, hands in enumerate(counts) if hands}
        case (And((*wanted, Not(Or(better)))),):  # a hand's type: the last rung of a short ladder
            *above, hits, below = _climb(game, (*better, all_of(wanted)), given, effort)
            return {(n,): hands for n, hands in enumerate([sum(above) + below, hits]) if hands}
    return Walk(game, key, given, effort).tally()


def count_hands(game: Game, event: Node, effort: Effort | None = None) -> int:
    return derive(game, (), event, effort).get((), 0)


def _point_totals(game: Game, points: Points, effort: Effort) -> Tally:
    """Points alone need only the number of cards of each worth."""
    classes: Counter[int] = Counter()
    for cards in split(game.stock, sets_in([points])):
        classes[judge(points, game, [cards.bit_length() - 1])] += cards.bit_count()
    ways = {(game.draws, judge(points, game, members(game.known))): 1}
    to_come = classes.total()
    for worth, size in sorted(classes.items(), key=lambda item: item[1]):
        effort.spend(len(ways) * min(size, game.draws), len(ways))
        before, ways, to_come = ways, defaultdict(int), to_come - size
        for (left, total), so_far in before.items():
            for taken in range(max(0, left - to_come), min(size, left) + 1):
                ways[left - taken, total + taken * worth] += so_far * comb(size, taken)
    return {(total,): hands for (_, total), hands in ways.items()}


def _climb(game: Game, rungs: tuple[Node, ...], given: Node, effort: Effort) -> list[int]:
    """How many hands stop at each rung, and then how many at none.

    A hand with no flush has no straight flush either. So from the flush down the counter can
    forget the runs in each suit, and above it the suits' sizes: it never needs both at once.
    """
    for place, rung in enumerate(rungs):
        above = rungs[:place]
        absorbed = [e for e in above if "suit" in groupings_in(nodes_in([e])) and _implies(e, rung)]
        if absorbed:
            this_or_better = any_of([*(e for e in above if e not in absorbed), rung])
            top = _climb(game, above, given, effort)[:-1]
            first, *rest = _climb(game, (this_or_better, *rungs[place + 1 :]), given, effort)
            return [*top, first - sum(top), *rest]
    tally = Walk(game, (First(rungs),), given, effort).tally()
    return [tally.get((place,), 0) for place in range(len(rungs) + 1)]


def _implies(strong: Node, weak: Node) -> bool:
    """True only where the form of the events proves it."""
    if weak in (strong, ALWAYS):
        return True
    match strong, weak:
        case Or(parts), _ if len(parts) < 20:
            return all(_implies(part, weak) for part in parts)
        case _, And(parts):
            return all(_implies(strong, part) for part in parts)
        case _, Or(parts):
            return any(_implies(strong, part) for part in parts)
        case And(parts), _:
            return any(_implies(part, weak) for part in parts)
        case Compare(more, ">=", Number(high)), Compare(less, ">=", Number(low)) if high >= low:
            if isinstance(more, Groups) and isinstance(less, Groups) and more.by == less.by:
                return _implies(more.event, less.event)
            return more == less
        case Run(length, cards, gaps), Compare(Points(((counted, 1),)), ">=", Number(low)):
            return length - gaps >= low and not cards & ~counted
    return False
