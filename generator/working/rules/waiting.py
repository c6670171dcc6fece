"""Waiting for a card: "the first ace is card 14" is put with labels, and counted as a deal."""

from generator.cards.deck import CardSet
from generator.events.game.game import Game
from generator.events.judge import judge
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
    nodes_in,
    places,
    with_children,
)
from generator.working.budget import Abandoned
from generator.working.long_sums import MOST_TERMS, cut_short
from generator.working.problem import Problem
from generator.working.recipe import Chance, Choose, Signed, added, product, ratio
from generator.working.settling import wanted_set, with_value
from generator.working.words.events import values_words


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


def awaited_count(wait: Until, game: Game) -> tuple[CardSet, int]:
    """Return the set and the number, if the wait is for so many of one set, and else two zeros."""
    match _topped(wait.event, game):
        case Compare(Points(((cards, 1),)), ">=", Number(times)) if (
            0 != cards & game.stock != game.stock
        ):
            return cards & game.stock, max(0, times)
    return 0, 0


def racers(event: Node, game: Game) -> tuple[CardSet, CardSet] | None:
    """Return the cards that win a race between two sets' first cards, and all that end it."""
    match event:
        case Not(Compare(Until(a), ">=", Until(b))):
            strictly = True
        case Compare(Until(b), ">=", Until(a)):
            strictly = False
        case _:
            return None
    first, second = wanted_set(a) & game.stock, wanted_set(b) & game.stock
    winners = first & ~second if strictly else first
    return (winners, first | second) if winners and second and not game.known else None


def by_race(problem: Problem) -> Chance | None:
    """One set's first card comes before another's."""
    if not (sets := racers(problem.event, problem.game)):
        return None
    (winners, either), namer = sets, problem.namer
    saying = (
        f"Only {problem.nouns.counted(either.bit_count())} can matter: {namer.counted(either)}. By "
        "symmetry each is as likely as any other to come first of them, and it must be "
        f"{'one of ' if winners.bit_count() > 1 else ''}{namer.counted(winners)}."
    )
    return ratio(winners.bit_count(), either.bit_count(), saying)


def by_last_place(problem: Problem) -> Chance | None:
    """Return a term for each place where a wait may end, by where the awaited cards lie."""
    game = problem.game
    match [node for node in nodes_in([problem.event], (At, Until)) if isinstance(node, At | Until)]:
        case [Until() as wait] if not game.known:
            cards, times = awaited_count(wait, game)
        case _:
            return None
    size, depth = cards.bit_count(), game.depth
    if not 0 < times <= size:
        return None
    ends = [
        place
        for place in range(times, depth - size + times + 1)
        if judge(with_value(problem.event, wait, place), game, ())
    ]
    if not ends:
        return None
    nouns, which = problem.nouns, problem.namer.counted(cards)
    before = f"{times - 1} of them among the k − 1 before it and " if times > 1 else ""
    ways_words = f"C(k − 1,{times - 1}) × " if times > 1 else ""
    ways_words += f"C({depth} − k,{size - times}) ways"
    idea = (
        f"Only the places of {which} matter, and any {size} of the {depth} are as likely. For the "
        f"wait to end at {nouns.draw} k, put one there, with {before}the other "
        f"{size - times} among the {depth} − k after it: {ways_words}. "
        f"Add this up for k = {values_words(ends)}."
    )
    terms = [product(Choose(times - 1, k - 1), Choose(size - times, depth - k)) for k in ends]
    ways = cut_short([Signed(1, t) for t in terms], "") if terms[MOST_TERMS:] else added(terms)
    return Chance(ways, Choose(size, depth), idea)
