"""Waiting for a kind: the geometric and negative binomial formulas, taking turns, and races."""

from generator.cards.deck import CardSet
from generator.events.draws import Part
from generator.events.tree import Compare, Not, Number, Odd, Until
from generator.working.draws.shares import chances_words, share
from generator.working.draws.words import being, kind_words
from generator.working.problem import Problem
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Choose,
    Power,
    Recipe,
    less,
    product,
    ratio,
)
from generator.working.rules.waiting import awaited_count, racers


def by_waiting(problem: Problem) -> Recipe | None:
    source, *others = problem.game.sources
    if others:
        return None
    part = Part(source.places, source)
    if sets := racers(problem.event, problem.game):
        return _race(*sets, part, problem)
    if not source.put_back:
        return None
    match problem.event:
        case Compare(Until() as wait, "==", Number(place)):
            cards, times = awaited_count(wait, problem.game)
            if 0 < times <= place and place > 1:
                return _exactly_at(place, cards, times, part, problem)
        case Odd(Until() as wait) | Not(Odd(Until() as wait)):
            cards, times = awaited_count(wait, problem.game)
            if times == 1:
                return _in_turns(cards, isinstance(problem.event, Odd), part, problem)
    return None


def _hit_and_miss(cards: CardSet, part: Part, problem: Problem) -> tuple[Chance, Chance, str]:
    sets = (cards, part.source.cards & ~cards)
    hit, miss = (share(some, part.source, problem.game) for some in sets)
    return hit, miss, chances_words([(part, some) for some in sets], problem)


def _exactly_at(place: int, cards: CardSet, times: int, part: Part, problem: Problem) -> Recipe:
    hit, miss, given = _hit_and_miss(cards, part, problem)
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
    hit, miss, given = _hit_and_miss(cards, part, problem)
    nouns, first = problem.game.nouns, 1 if is_odd else 2
    saying = (
        f"{given} The wait must end at {nouns.draw} {first}, {first + 2}, {first + 4} and so on. "
        "Each of these needs 2 more failures than the one before, so their chances are a geometric "
        "series. Its sum is the first term, divided by 1 less the chance of 2 failures."
    )
    return Chance(hit if is_odd else product(miss, hit), less(CERTAIN, Power(miss, 2)), saying)


def _race(winners: CardSet, either: CardSet, part: Part, problem: Problem) -> Recipe:
    game, where, source = problem.game, part.places, part.source
    saying = (
        f"Only the first {game.nouns.draw} that {being(either, where, problem)} matters, and it "
        f"must be {kind_words(winners, where, problem)}."
    )
    if source.deck.paths:
        given = chances_words([(part, winners), (part, either)], problem)
        top, bottom = (share(cards, source, game) for cards in (winners, either))
        return Chance(top, bottom, f"{saying} {given} Divide one by the other.")
    wins, ends = map(game.deck.weight_of, (winners, either))
    return ratio(wins, ends, f"{saying} That is {wins:,} of {ends:,}, which are equally likely.")
