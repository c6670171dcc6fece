"""Where no formula is found, the exact counter may still give the number in each case."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from math import gcd

from generator.cards.deck import CardSet, Grouping, members
from generator.cards.nouns import plural
from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import derive
from generator.counting.space import SampleSpace
from generator.errors import OutOfReach
from generator.events.draws import labelled
from generator.events.question import Key, shape_key, shape_name
from generator.events.tree import (
    Among,
    At,
    Best,
    Groups,
    Places,
    Points,
    Until,
    count,
    is_about_order,
    nodes_in,
    sets_in,
)
from generator.printing import counted, in_full
from generator.working.budget import MOST_CASES
from generator.working.problem import Problem
from generator.working.recipe import Chance, NoFormula, Recipe, introduced
from generator.working.rules.long_sums import in_a_table
from generator.working.rules.looks import groupings_of, has_wild_cards
from generator.working.rules.quotas import awaited_count
from generator.working.words.phrases import places_words

_MOST_CHANCES = 60  # rows
_COUNTER_STEPS = 500_000
BY_COMPUTER = "This is worked out by computer."

Split = tuple[Key, Callable[[tuple[int, ...]], str]]  # what to sort by, and words for each outcome


def no_formula(number: int) -> Recipe:
    return NoFormula(number, BY_COMPUTER)


def without_a_formula(problem: Problem, space: SampleSpace, found: int) -> Recipe:
    """Return the count or the chance that was found, under the first split that is readable."""
    is_count, are_weights = problem.is_count, problem.rulebook.sort == "draws"

    def amount(number: int) -> Recipe:
        common = gcd(number, space.total) if are_weights else 1
        top, bottom = (NoFormula(each // common) for each in (number, space.total))
        return NoFormula(number) if is_count else Chance(top, bottom)

    splits = chain(_shapes(problem) if is_count else (), islice(_quantities(problem), 1))
    if is_count and has_wild_cards(problem.event, problem.game):
        splits = chain([((count(problem.game.wild),), _wild_words)])
    for key, words in () if is_about_order([problem.event]) else splits:
        with suppress(OutOfReach):
            if is_count:
                tally = derive(problem.game, key, problem.event, Effort(_COUNTER_STEPS))
            else:
                tally = next(space.derive(key, problem.event)).tally
            if 1 < len(tally) <= (MOST_CASES if is_count else _MOST_CHANCES):
                cases = [(words(outcome), amount(n)) for outcome, n in sorted(tally.items())]
                return in_a_table(cases)
    if is_count:
        return no_formula(found)
    saying = BY_COMPUTER
    if not are_weights:
        saying += (
            f" It holds in {found:,} of the {space.total:,} equally likely {plural(space.unit)}."
        )
    return introduced(saying, amount(found))


def _wild_words(outcome: tuple[int, ...]) -> str:
    return f"with {counted(outcome[0], 'wild card') if outcome[0] else 'no wild cards'}"


def _shapes(problem: Problem) -> Iterator[Split]:
    """Yield the hand's shapes, starting with any that the event looks at."""
    game, nouns = problem.game, problem.nouns

    def shape_words(by: Grouping, outcome: tuple[int, ...]) -> str:
        return f"the {nouns.many} split {shape_name(outcome)} by {nouns.group(by)}"

    shapes: list[Grouping] = ["suit", "rank"]
    for by in sorted(shapes, key=lambda by: by not in groupings_of(problem.event)):
        if game.deck.groups[by]:
            yield shape_key(game, by), partial(shape_words, by)


def _quantities(problem: Problem) -> Iterator[Split]:
    """Yield the event's counts and waits that have words."""
    game, nouns = problem.game, problem.nouns

    def wait_words(cards: CardSet, times: int, outcome: tuple[int, ...]) -> str:
        called, (place,) = problem.namer.name(cards), outcome
        awaited = f"the first {called.one}" if times == 1 else f"{times} {called.either}"
        awaited = called.one if cards.bit_count() == 1 else awaited
        end = "never ends" if place == game.never else f"ends at {nouns.draw} {place}"
        return f"the wait for {awaited} {end}"

    def count_words(cards: CardSet, where: Places, outcome: tuple[int, ...]) -> str:
        called, (number,) = problem.namer.name(cards), outcome
        things = f"{number or 'no'} {called.one if number == 1 else called.either}"
        if game.supply(cards) == 1:
            things = f"{'with' if number else 'without'} {called.one}"
        return f"{places_words(game, where)}: {things}"

    def roll_words(name: str, way: int, outcome: tuple[int, ...]) -> str:
        return f"the {name} comes to {in_full(way * outcome[0])}"

    for node in nodes_in(labelled([problem.event], game), stop_at=(At, Until)):
        if isinstance(node, At) and (roll := game.source_at(members(node.places)[0]).deck.roll):
            name = next(seat.name for seat in game.seats if seat.places == node.places)
            from generator.working.draws.tidying import is_arithmetic

            totals = (n for n in nodes_in([node]) if isinstance(n, Best) or is_arithmetic(n))
            for total in totals if not roll.explodes else ():
                yield (
                    (At(node.places, total),),
                    partial(roll_words, name, roll.keeps // abs(roll.keeps)),
                )
        elif (
            isinstance(node, Until) and problem.rulebook.sort == "deals"
        ):  # draws stop short of some
            cards, times = awaited_count(node, game)
            if times:
                yield (node,), partial(wait_words, cards, times)
        elif isinstance(node, At):
            counts = (n for n in nodes_in([node.node], (Groups, Among)) if isinstance(n, Points))
            for cards in sets_in(chain(counts, nodes_in([node.node]))):
                if 0 != cards & game.stock != game.stock:
                    quantity = count(cards) if problem.is_count else At(node.places, count(cards))
                    yield (quantity,), partial(count_words, cards & game.stock, node.places)
