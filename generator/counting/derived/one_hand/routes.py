"""The routes to an exact count of hands, in the order that they are tried.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import at_least, groups_of
>>> five_of_a_suit = at_least(groups_of("suit", 5), 1)
>>> for route, tally in derivations(Game(STANDARD), (five_of_a_suit,)):
...     print(f"{tally[1,]} by {route}")
5148 by counting patterns of ranks and suits
5148 by multiplying out running totals
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import starmap
from typing import Generic, NamedTuple, TypeVar

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.climbing import by_climbing
from generator.counting.derived.one_hand.patterns import by_pattern
from generator.counting.derived.one_hand.totals import by_totals, has_few_totals
from generator.counting.derived.one_hand.walk import by_walking, by_walking_backwards
from generator.errors import OutOfReach
from generator.events.game.game import Game
from generator.events.question import Key, Tally
from generator.events.tree import ALWAYS, Node

Result = TypeVar("Result")


class Derivation(NamedTuple):
    route: str  # reads on from "Derived by"
    tally: Tally


@dataclass(frozen=True)
class Route(Generic[Result]):
    name: str
    follow: Callable[[Game, Key, Node, Effort], Result | None]  # None if the question doesn't fit
    may_lead: Callable[[Game, Key, Node], bool] | None = None  # unless it always may


ROUTES: tuple[Route[Tally], ...] = (
    Route("counting patterns of ranks and suits", lambda *asked: by_pattern(*asked[:3])),
    Route("multiplying out running totals", by_totals, may_lead=has_few_totals),
    Route("walking the deck for each stretch of the ladder", by_climbing),
    Route("walking the deck", by_walking),
    Route("walking the deck from its other end", by_walking_backwards),
)


def derivations(
    game: Game, key: Key, given: Node = ALWAYS, effort: Effort | None = None
) -> Iterator[Derivation]:
    """The answer, and then a second count by another route, if one is cheap."""
    return starmap(Derivation, following(ROUTES, game, key, given, effort))


def following(
    routes: Sequence[Route[Result]], game: Game, key: Key, given: Node, effort: Effort | None
) -> Iterator[tuple[str, Result]]:
    effort = effort or Effort()
    for first in routes:
        if first.may_lead and not first.may_lead(game, key, given):
            continue
        if (found := first.follow(game, key, given, effort)) is not None:
            yield first.name, found
            break
    for second in routes:
        if second is not first and (allowed := effort.for_a_second_count()):
            with suppress(OutOfReach):
                if (found := second.follow(game, key, given, allowed)) is not None:
                    yield second.name, found
                    return


def derive(game: Game, key: Key, given: Node = ALWAYS, effort: Effort | None = None) -> Tally:
    return next(derivations(game, key, given, effort)).tally


def count_hands(game: Game, event: Node, effort: Effort | None = None) -> int:
    return derive(game, (), event, effort).get((), 0)
