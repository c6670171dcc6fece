"""Waiting for a card: "the first ace is card 14" is put with labels, and counted as a deal."""

from generator.events.game.game import Game
from generator.events.tree import (
    NEVER,
    And,
    At,
    Compare,
    Groups,
    Node,
    Not,
    Number,
    Or,
    Points,
    Run,
    Sum,
    Until,
    all_of,
    at_least,
    count,
    exactly,
    negation,
    places,
    with_children,
)
from generator.working.budget import Abandoned
from generator.working.problem import Problem
from generator.working.recipe import Chance, one_of
from generator.working.settling import wanted_set


def with_labels(event: Node, game: Game) -> Node:
    """Raises Abandoned if some wait cannot be said so."""
    match event:
        case Compare(Until(typed), sign, Number(cards)) if _lasts(awaited := _topped(typed, game)):
            if sign == ">=":
                return negation(_within(cards - 1, awaited, game))
            return _exactly_at(cards, awaited, game)
        case Until():
            raise Abandoned
    return with_children(event, lambda part: with_labels(part, game))


def _within(cards: int, awaited: Node, game: Game) -> Node:
    return At(places(1, min(cards, game.depth)), awaited) if cards > 0 else NEVER


def _exactly_at(place: int, awaited: Node, game: Game) -> Node:
    if not 0 < place <= game.depth:
        return NEVER
    match awaited:
        case Compare(Points(((cards, 1),)) as held, _, Number(wanted)) if wanted > 0 and place > 1:
            before = At(places(1, place - 1), exactly(held, wanted - 1))
            return all_of([before, At(places(place, place), at_least(count(cards), 1))])
    return all_of([_within(place, awaited, game), negation(_within(place - 1, awaited, game))])


def _topped(awaited: Node, game: Game) -> Node:
    """Cards come one at a time, so a count first equals a number just when it first reaches it."""
    match awaited:
        case Compare(Points(((_, 1),)) as held, "==", Number(wanted)) if wanted > 0:
            return at_least(held, wanted)
        case Compare(Groups(by) as groups, "==", Number(wanted)) if wanted == len(
            game.deck.groups[by]
        ):
            return at_least(groups, wanted)
    return awaited


def _lasts(node: Node) -> bool:
    """More cards can never lower it."""
    match node:
        case Number() | Run():
            return True
        case Points(worths):
            return all(worth >= 0 for _, worth in worths)
        case Compare(quantity, ">=", Number()) | Groups(_, quantity):
            return _lasts(quantity)
        case And(parts) | Or(parts) | Sum(parts):
            return all(map(_lasts, parts))
    return False


def by_race(problem: Problem) -> Chance | None:
    """One set's first card comes before another's."""
    match problem.event:
        case Not(Compare(Until(a), ">=", Until(b))):
            strictly = True
        case Compare(Until(b), ">=", Until(a)):
            strictly = False
        case _:
            return None
    first, second = wanted_set(a), wanted_set(b)
    game, namer = problem.game, problem.namer
    if game.known or not first & game.stock or not second & game.stock:
        return None
    either = (first | second) & game.stock
    if not (winners := first & either & ~second if strictly else first & either):
        return None
    saying = (
        f"Only {either.bit_count()} cards matter: {namer.counted(either)}. By symmetry each is as "
        f"likely as any other to come first of them, and it must be "
        f"{'one of ' if winners.bit_count() > 1 else ''}{namer.counted(winners)}."
    )
    return Chance(one_of(winners.bit_count()), one_of(either.bit_count()), saying)
