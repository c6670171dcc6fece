"""A route for a ladder of hands: one walk for each stretch of it.

A hand with no flush has no straight flush either. So from the flush down a walk can forget the
runs in each suit, and above it the suits' sizes: none needs both at once.
"""

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.walk import by_walking
from generator.events.game.game import Game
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
)


def by_climbing(game: Game, key: Key, given: Node, effort: Effort) -> Tally | None:
    match key:
        case (First(rungs),) if _break_in(rungs):
            counts = _climb(game, rungs, given, effort)
        # A hand's type is the last rung of a short ladder.
        case (And((*wanted, Not(Or(better)))),) if _break_in(rungs := (*better, all_of(wanted))):
            *above, hits, below = _climb(game, rungs, given, effort)
            counts = [sum(above) + below, hits]
        case _:
            return None
    return {(value,): hands for value, hands in enumerate(counts) if hands}


def _climb(game: Game, rungs: tuple[Node, ...], given: Node, effort: Effort) -> list[int]:
    """How many hands stop at each rung, and then how many at none."""
    if place := _break_in(rungs):
        above, rung, below = rungs[:place], rungs[place], rungs[place + 1 :]
        this_or_better = any_of([*(e for e in above if not _absorbs(rung, e)), rung])
        top = _climb(game, above, given, effort)[:-1]
        first, *rest = _climb(game, (this_or_better, *below), given, effort)
        return [*top, first - sum(top), *rest]
    tally = by_walking(game, (First(rungs),), given, effort)
    return [tally.get((place,), 0) for place in range(len(rungs) + 1)]


def _break_in(rungs: tuple[Node, ...]) -> int | None:
    """The first rung that absorbs a better one."""
    breaks = (n for n, rung in enumerate(rungs) if any(_absorbs(rung, e) for e in rungs[:n]))
    return next(breaks, None)


def _absorbs(rung: Node, better: Node) -> bool:
    return "suit" in groupings_in(nodes_in([better])) and _implies(better, rung)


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
