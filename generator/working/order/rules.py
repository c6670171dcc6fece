"""Which rule works an event about order, and what its count is out of."""

from generator.cards.nouns import plural
from generator.events.parts import unlabelled
from generator.events.tree import InARow, Looking, Matches, Ordered, Streak, nodes_in
from generator.working.budget import Abandoned
from generator.working.order.line_ups import by_places, line_ups
from generator.working.order.matches import by_matches
from generator.working.order.recurrences import by_recurrence
from generator.working.order.row import Row
from generator.working.problem import Problem
from generator.working.recipe import (
    Chance,
    Choose,
    Falling,
    Recipe,
    product,
    sentences,
    silent,
)
from generator.working.rules.looks import lone_part
from generator.working.words.ways import with_the_rest

_FEW = 12  # things, whose orders are short enough to write out


def by_order(problem: Problem) -> Recipe:
    """Return its count or its chance. Raises Abandoned if there is no formula."""
    part, event = lone_part(problem.event, problem.game), unlabelled(problem.event)
    looking = [node for node in nodes_in([event]) if isinstance(node, Looking)]
    ordered = [node for node in looking if isinstance(node, Ordered)]
    if not part or problem.game.known or ordered != looking:
        raise Abandoned
    row, circle = Row(problem, event, part.source, part.size), ordered[0].circle
    match ordered:
        case [Matches() as node]:
            found = by_matches(row, node)
        case [Streak() | InARow() as node] if part.source.put_back and not circle:
            found = by_recurrence(row, node)
        case _ if not part.source.put_back and part.size == part.source.size:
            is_long = part.size > _FEW and not (circle or problem.is_count)
            found = (is_long and by_places(row)) or _out_of_every_order(
                line_ups(row, ordered), row, circle
            )
        case _:
            raise Abandoned
    if problem.is_count and problem.counted and problem.counted.drawn != part.places:
        return with_the_rest([found], part.places, problem)
    return found


def _out_of_every_order(ways: Recipe, row: Row, circle: bool) -> Recipe:
    size, things = row.size, plural(row.problem.nouns.one)
    if row.problem.is_count:
        turns = Choose(1, size, f"The circle can be turned to any of {size:,} positions.", "turns")
        return product(ways, turns) if circle else ways
    idea = f"The {size:,} {things} have {size}! orders, all equally likely."
    if circle:
        idea = (
            f"Turning the circle changes nothing, so keep one place fixed: the {size:,} {things} "
            f"then have {size - 1}! orders, all equally likely."
        )
    idea = sentences(idea, "Count those that will do.", ways.saying)
    return Chance(silent(ways), Falling(size - circle, size - circle), idea)
