"""Where no formula is found, the exact counter may still give the number in each case."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from generator.cards.deck import Grouping
from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import derive
from generator.errors import OutOfReach
from generator.events.question import shape_key, shape_name
from generator.events.tree import count, groupings_in, nodes_in, sets_in
from generator.working.budget import MOST_CASES
from generator.working.problem import Problem
from generator.working.recipe import Chance, NoFormula, Recipe, added

_COUNTER_STEPS = 500_000
_NO_FORMULA = "No formula was found."


def tallied(problem: Problem, hands: int) -> Recipe:
    """Under the first split that gives a readable list."""
    game, nodes = problem.game, list(nodes_in([problem.event]))
    nouns = game.nouns
    shapes: list[Grouping] = ["suit", "rank"]
    shapes.sort(key=lambda by: by not in groupings_in(nodes))
    splits = [(shape_key(game, by), by) for by in shapes if game.deck.groups[by]]
    named = [cards for cards in sets_in(nodes) if 0 != cards & game.stock != game.stock]
    for key, by in [*splits, *(((count(c & game.stock),), "") for c in named[:1])]:
        with suppress(OutOfReach):
            tally = derive(game, key, problem.event, Effort(_COUNTER_STEPS))
            if 1 < len(tally) <= MOST_CASES:
                things = "" if by else problem.namer.name(named[0] & game.stock).either
                cases = (
                    NoFormula(
                        number,
                        f"The {nouns.many} split {shape_name(outcome)} by {nouns.group(by)}."
                        if by
                        else f"The number of {things} drawn is {outcome[0]}.",
                    )
                    for outcome, number in sorted(tally.items())
                )
                saying = f"{_NO_FORMULA} The exact counter gives the number in each case."
                return replace(added(cases, saying), is_table=True)
    return no_formula(hands)


def no_formula(number: int) -> Recipe:
    return NoFormula(number, f"{_NO_FORMULA} The exact methods give the number.")


def no_formula_out_of(number: int, total: int, outcomes: str) -> Recipe:
    found = f"The exact methods count {number:,} of the {total:,} equally likely {outcomes}."
    return Chance(NoFormula(number), NoFormula(total), f"{_NO_FORMULA} {found}")


def no_chance_formula(weight: int, total: int) -> Recipe:
    top, bottom = Fraction(weight, total).as_integer_ratio()
    saying = f"{_NO_FORMULA} The exact methods give the chance."
    return Chance(NoFormula(top), NoFormula(bottom), saying)
