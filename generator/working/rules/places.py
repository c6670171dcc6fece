"""Deals: a part of a question is worked out on the places that it looks at, and no others.

Its chance is the same in the whole deal. So that its count is too, it is multiplied by the
ways that the other cards can fall, as a chance of 1 that no reader sees.
"""

from dataclasses import replace

from generator.events.game.game import Game
from generator.events.parts import Parts, unlabelled
from generator.events.tree import Places, places
from generator.working.problem import Problem
from generator.working.recipe import (
    Chance,
    Choose,
    Recipe,
    added,
    certain,
    introduced,
    product,
    silent,
)
from generator.working.words.events import any_of_the, places_words, seats_at


def every_outcome(problem: Problem) -> Recipe:
    game = problem.game
    if problem.deal:
        saying = f"Start with all the {problem.outcomes}, whose chance is 1."
        return certain(every_deal(problem.deal), saying)
    drawn = any_of_the(game.draws, game.stock.bit_count(), game.nouns)
    return Choose(
        game.draws,
        game.stock.bit_count(),
        f"Start with every {game.nouns.hand}: {drawn}.",
        "every hand",
    )


def every_deal(deal: Parts) -> Recipe:
    sizes = [cards.bit_count() for cards in deal.classes] if deal.ordered else deal.sizes
    return product(*_in_turn(list(sizes), deal.game.stock.bit_count()))


def _in_turn(sizes: list[int], cards: int) -> list[Choose]:
    return [Choose(size, cards - sum(sizes[:n])) for n, size in enumerate(sizes)]


def solve_within(whole: Problem, part: Problem) -> Recipe:
    """The part's recipe, out of the outcomes of the whole."""
    recipe = whole.solve(part)
    if whole.deal is None:
        return recipe
    return widened(recipe, part.deal.parts if part.deal else (), whole.deal)


def widened(recipe: Recipe, parts: tuple[Places, ...], deal: Parts) -> Recipe:
    """From a recipe that fills `parts`, each of which is some of the deal's parts together."""
    if parts == deal.parts:
        return recipe
    ways = []
    for coarse in (*parts, deal.game.open_places & ~sum(parts)):
        sizes = [fine.bit_count() for fine in deal.parts if fine & coarse]
        ways += _in_turn(sizes, coarse.bit_count())
    return product(silent(recipe), certain(product(*ways)), saying=recipe.saying)


def as_one_hand(problem: Problem) -> Recipe | None:
    """Any places of a shuffled deck are as good as a hand from its top."""
    if problem.deal is None or (game := problem.deal.one_hand) is None:
        return None
    hand = replace(problem.under(game), event=unlabelled(problem.event))
    chance = out_of_hands(problem.solve(hand), game)
    seen, top = problem.deal.views[0], places(1, game.hand)
    if seen == top or game.known or seats_at(problem.game, seen):
        return chance
    where = places_words(problem.game, seen)
    nouns = game.nouns
    first = "top card" if nouns.are_cards else f"first {nouns.draw}"
    alike = f"is as likely to be any one {nouns.one} as the {first} is"
    if game.hand > 1:
        alike = f"are as good as the first {game.hand} {nouns.draws}"
    return introduced(f"By symmetry, {where} {alike}.", chance)


def out_of_hands(ways: Recipe, game: Game) -> Recipe:
    every = Choose(game.draws, game.stock.bit_count())
    drawn = f"the ways to choose {any_of_the(every.take, every.of, game.nouns)}"
    saying = f"{ways.saying} For the chance, divide by "
    saying += f"{drawn}." if game.draws > 1 else f"all {every.of} {game.nouns.many}."
    if not ways.count:
        return added([], f"No {game.nouns.many} will do.")
    if ways.count == every.count:
        return certain(every, f"Any {game.nouns.many} will do.")
    return Chance(silent(ways), every, saying.strip())
