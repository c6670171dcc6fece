"""Waits: the geometric and negative binomial formulas, and where the awaited cards lie.

Most others can be put with labels. "The first ace is card 14" is no ace in 13 cards, and then one.
"""

from contextlib import suppress
from dataclasses import replace

from generator.cards.deck import CardSet
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.rising import as_first_met, cannot_be_undone
from generator.events.tree import (
    NEVER,
    At,
    Compare,
    Node,
    Not,
    Number,
    Odd,
    Points,
    Until,
    all_of,
    at_least,
    count,
    exactly,
    is_about_order,
    negation,
    nodes_in,
    places,
    with_children,
)
from generator.working.budget import Abandoned, Budget
from generator.working.order.first_steps import by_first_steps
from generator.working.problem import Problem
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Choose,
    Power,
    Recipe,
    SignedSum,
    hushed,
    introduced,
    less,
    product,
)
from generator.working.rules.laws import hit_and_miss, law_of_a_wait
from generator.working.rules.long_sums import MOST_TERMS, cut_short
from generator.working.rules.quotas import awaited_count
from generator.working.rules.races import by_race
from generator.working.rules.settling import values_that_hold
from generator.working.search import shortest
from generator.working.words.clauses import being
from generator.working.words.holding import holding
from generator.working.words.phrases import cut_values

_MOST_PLACES = 1_000  # that each get a term


def chance_of_waiting(problem: Problem) -> Recipe:
    """Return the chance of an event with a wait in it. Raises Abandoned if there is no formula."""
    game, source = problem.game, problem.game.sources[0]
    part = None if game.known or game.sources[1:] else Part(source.places, source)
    if (
        part
        and not is_about_order([problem.event])
        and (
            found := by_race(part, problem)
            or _by_playing_on(problem)
            or _by_geometric(part, problem)
        )
    ):
        return found
    with suppress(Abandoned):
        restated = replace(problem, event=_with_labels(problem.event, game))
        has_no_words = source.put_back or is_about_order([problem.event])
        words = None if has_no_words else holding(restated.event, problem)
        return introduced(f"That is to say, we need {words}." if words else "", shortest(restated))
    if found := (part and _by_last_place(part, problem)) or _by_two_tails(problem):
        return found
    return by_first_steps(problem)


def _with_labels(event: Node, game: Game) -> Node:
    """Return the event with labels for its waits. Raises Abandoned if some wait cannot have one."""
    match event:
        case Compare(Until(typed), sign, Number(cards)) if cannot_be_undone(
            awaited := as_first_met(typed, game), game
        ):
            if sign == ">=":
                return negation(_within(cards - 1, awaited, game))
            return _exactly_at(cards, awaited, game)
        case Until():
            raise Abandoned
    return with_children(event, lambda part: _with_labels(part, game))


def _within(cards: int, awaited: Node, game: Game) -> Node:
    return At(places(1, min(cards, game.depth)), awaited) if cards > 0 else NEVER


def _exactly_at(place: int, awaited: Node, game: Game) -> Node:
    if not 0 < place <= game.depth:
        return NEVER
    match awaited:
        case Compare(Points(((cards, 1),)) as held, ">=", Number(wanted)) if (
            wanted > 0 and place > 1
        ):
            before = At(places(1, place - 1), exactly(held, wanted - 1))
            return all_of([before, At(places(place, place), at_least(count(cards), 1))])
    return all_of([_within(place, awaited, game), negation(_within(place - 1, awaited, game))])


def _by_playing_on(problem: Problem) -> Recipe | None:
    """Return the chance of winning a series, in which each draw counts for one side."""
    game = problem.game
    match problem.event:
        case Not(Compare(Until() as ours, ">=", Until() as theirs)) | Compare(
            Until() as theirs, ">=", Until() as ours
        ):
            (cards, wins), (others, losses) = awaited_count(ours, game), awaited_count(theirs, game)
        case _:
            return None
    games = wins + losses - 1
    if cards & others or cards | others != game.stock or games > game.depth:
        return None
    if game.supply(cards) < wins or game.supply(others) < losses:
        return None
    event, draws = At(places(1, games), at_least(count(cards), wins)), problem.nouns.draws
    idea = (
        f"Go on for {games:,} {draws}, even once it is settled. Just one side then has its number, "
        f"so we need at least {wins:,} that {being(cards, places(1, games), problem, wins > 1)}."
    )
    return introduced(idea, shortest(replace(problem, event=event)))


def _by_two_tails(problem: Problem) -> Recipe | None:
    """Return the chance that a wait ends at one place, from the chances that it goes on longer."""
    match problem.event:
        case Compare(Until() as wait, "==", Number(place)):
            tails = (at_least(wait, n) for n in (place, place + 1))
        case _:
            return None
    reached, passed = (
        shortest(problem.part(_with_labels(tail, problem.game), deeper=0)) for tail in tails
    )
    draw = problem.nouns.draw
    idea = f"The wait gets to {draw} {place:,}, less the chance that it goes on past it."
    if is_about_order([wait]):  # whose numbers show nothing of how they were found
        return less(reached, passed, saying=idea)
    return less(hushed(reached), hushed(passed), saying=idea)


def _by_geometric(part: Part, problem: Problem) -> Recipe | None:
    if not part.source.put_back:
        return None
    match problem.event:
        case Compare(Until() as wait, "==", Number(place)):
            cards, times = awaited_count(wait, problem.game)
            if 0 < times <= place and place > 1:
                return _ending_at(place, cards, times, part, problem)
        case Odd(Until() as wait) | Not(Odd(Until() as wait)):
            cards, times = awaited_count(wait, problem.game)
            if times == 1:
                return _in_turns(cards, isinstance(problem.event, Odd), part, problem)
    return None


def _ending_at(place: int, cards: CardSet, times: int, part: Part, problem: Problem) -> Recipe:
    hit, miss, given = hit_and_miss(cards, part, problem)
    nouns, succeeds = problem.game.nouns, being(cards, part.places, problem)
    start = f"Call it a success when a {nouns.draw} {succeeds}. {given}"
    independent = f"The {nouns.draws} are independent, so multiply"
    if times == 1:
        first = f"The first {place - 1:,} {nouns.draws}" if place > 2 else f"The first {nouns.draw}"
        saying = f"{start} {first} must fail, and the next succeed."
        saying += f" {independent} (the geometric formula)."
        return product(Power(miss, place - 1), hit, saying=saying)
    powers = [Power(hit, place)] if hit == miss else [Power(hit, times), Power(miss, place - times)]
    orders = (
        f"The last success is {nouns.draw} {place:,}. Choose {times - 1:,} of the {place - 1:,} "
        f"{nouns.draws} before it for the {'others' if times > 2 else 'other'}."
    )
    each = f"Each such order has {times:,} successes in {place:,} {nouns.draws}. {independent}."
    return product(
        Choose(times - 1, place - 1, orders),
        product(*powers, saying=each),
        saying=f"{start} Use the negative binomial formula.",
    )


def _in_turns(cards: CardSet, is_odd: bool, part: Part, problem: Problem) -> Recipe:
    hit, miss, given = hit_and_miss(cards, part, problem)
    nouns, first = problem.game.nouns, 1 if is_odd else 2
    saying = (
        f"{given} The wait must end at {nouns.draw} {first}, {first + 2}, {first + 4} and so on. "
        "Each of these needs 2 more failures than the one before, so their chances are a geometric "
        "series. Its sum is the first term, divided by 1 less the chance of 2 failures."
    )
    return Chance(hit if is_odd else product(miss, hit), less(CERTAIN, Power(miss, 2)), saying)


def _by_last_place(part: Part, problem: Problem) -> Recipe | None:
    """Return a term for each place where a wait may end, by where the awaited cards lie."""
    game, depth = problem.game, problem.game.depth
    match [node for node in nodes_in([problem.event], (At, Until)) if isinstance(node, At | Until)]:
        case [Until() as wait] if not part.source.put_back and depth == part.source.size:
            cards, times = awaited_count(wait, game)
        case _:
            return None
    if depth > _MOST_PLACES or not 0 < times <= (size := game.deck.weight_of(cards)):
        return None
    ends = values_that_hold(problem.event, wait, (times, depth - size + times), Budget())
    if not ends:
        return None
    law = law_of_a_wait(cards, times, part, problem)
    terms = list(map(law.term, ends))
    whole = cut_short(terms, "") if terms[MOST_TERMS:] else SignedSum(tuple(terms))
    idea = f"Find the chance that the wait ends at {problem.nouns.draw} k, and add it up for k = "
    return product(law.general("P(k)"), whole, saying=f"{idea}{', '.join(cut_values(ends))}.")
