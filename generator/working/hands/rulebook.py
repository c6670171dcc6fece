"""Which rules are tried for one hand, and in what order."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from generator.events.tree import Among, And, Groups, Node, Not, Number, Or, Points, with_children
from generator.working.hands.flops import by_flop
from generator.working.hands.one_card import by_one_card
from generator.working.hands.outs import by_missing, by_outs
from generator.working.hands.poker import by_poker_hands, is_poker, without_straights_and_flushes
from generator.working.hands.shapes import by_shapes
from generator.working.hands.wild_cards import by_wild_cards
from generator.working.problem import Problem, Round, Rule, Rulebook, final
from generator.working.recipe import Chance, Choose, Recipe, SignedSum, added, certain, silent, walk
from generator.working.rules.cases import by_cases
from generator.working.rules.families import Family, families, one_demand_at_a_time
from generator.working.rules.looks import groupings_of
from generator.working.rules.overlaps import by_complement, by_overlaps
from generator.working.rules.settling import Drawing, by_counts, settled
from generator.working.search import DEEPEST
from generator.working.words.counted_cases import COUNTS
from generator.working.words.holding import holding
from generator.working.words.phrases import any_of_the

_CLEAR_MARGIN = 0.7
_SHORT_ENOUGH = 14


def _simplified(problem: Problem) -> Node:
    game = problem.game

    def counted(node: Node) -> Node:
        """The suits that have their ace are as many as the aces."""
        if isinstance(node, Groups) and not groupings_of(node.event):
            flat = by_counts(node, game)
            return flat if isinstance(flat, Points) else node
        return node if isinstance(node, Groups | Among) else with_children(node, counted)

    def pruned(node: Node) -> Node:
        if isinstance(node, And | Or | Not):
            return with_children(node, pruned)
        decided = settled(by_counts(node, game), Drawing.of(game), problem.budget)
        return decided if isinstance(decided, Number) else node

    event = counted(pruned(problem.event) if game.known else problem.event)
    return without_straights_and_flushes(replace(problem, event=event))


def _rounds(problem: Problem) -> Iterator[Round]:
    rules = [_OUTS, Rule(by_missing)] if problem.game.known and not problem.depth else []
    if problem.game.draws == 1:
        rules.append(final(by_one_card))
    if problem.game.wild:
        rules.append(final(by_wild_cards))
    if is_poker(problem):
        rules.append(Rule(by_poker_hands))
        yield Round([*rules, Rule(by_complement)] if problem.depth < DEEPEST else rules)
        return
    cases = _direct(partial(by_cases, COUNTS))
    if "rank" in groupings_of(problem.event):
        rules.append(final(by_flop))
    rules.append(_direct(by_shapes) if groupings_of(problem.event) else cases)
    yield from card_rounds(problem, rules, [cases] if groupings_of(problem.event) else [])


def _direct(find: Callable[[Problem], Recipe | None]) -> Rule:
    """Return a rule that adds up cases. Between equals, a book has the one with an idea."""
    return Rule(find, is_final=is_one_case, to_beat=lambda length: length + 1)


def card_rounds(problem: Problem, first: list[Rule], slow: list[Rule]) -> Iterator[Round]:
    """Yield these rules, with the complement and inclusion–exclusion in their places."""

    def overlaps(found: Iterator[Family]) -> Iterator[Rule]:
        return (Rule(partial(by_overlaps, family)) for family in found)

    rules: Iterable[Rule] = first
    if problem.depth < DEEPEST:
        both = [Rule(by_complement)], overlaps(families(problem))
        rules = chain(first, *(reversed(both) if groupings_of(problem.event) else both))
    yield Round(rules, enough=_SHORT_ENOUGH)
    last_resorts = overlaps(one_demand_at_a_time(problem)) if not problem.depth else ()
    yield Round(chain(slow, last_resorts), margin=_CLEAR_MARGIN)


def is_one_case(recipe: Recipe) -> bool:
    return not any(isinstance(part, SignedSum) for part in walk(recipe))


def _has_few_exceptions(outs: Recipe) -> bool:
    return not isinstance(outs, SignedSum) or sum(term.sign < 0 for term in outs.terms) < 2


def out_of_hands(ways: Recipe, hand: Problem) -> Recipe:
    """Return a count of hands as a chance."""
    game = hand.game
    every = Choose(game.draws, game.stock.bit_count())
    drawn = f"the ways to choose {any_of_the(every.take, every.of, game.nouns)}"
    saying = f"{ways.saying} For the chance, divide by "
    saying += f"{drawn}." if game.draws > 1 else f"all {every.of} {game.nouns.many}."
    if not ways.count:
        return added([], f"No {game.nouns.many} will do.")
    if ways.count == every.count:
        return certain(every, f"Any {game.nouns.many} will do.")
    return Chance(silent(ways), every, ways.saying if hand.is_a_repeat else saying.strip())


# Players list their outs, even where other cards can spoil them.
_OUTS = Rule(by_outs, _has_few_exceptions, to_beat=lambda length: _CLEAR_MARGIN * length)
HANDS = Rulebook("hands", _rounds, holding, _simplified)
