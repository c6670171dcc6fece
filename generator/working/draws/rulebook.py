"""Which rules are tried for weighted draws, and in what order."""

from collections.abc import Iterator
from functools import partial

from generator.working.budget import MOST_STEPS
from generator.working.draws.binomial import by_binomial
from generator.working.draws.independence import by_independence
from generator.working.draws.one_by_one import by_one_place_at_a_time
from generator.working.draws.poker import by_poker_hands
from generator.working.draws.shapes import alike_groups, by_shapes
from generator.working.draws.tidying import tidied
from generator.working.draws.totals import by_listing, by_stars_and_bars
from generator.working.problem import Problem, Round, Rule, Rulebook, final
from generator.working.rules.cases import CaseNarrator, by_cases, by_logic
from generator.working.rules.families import families
from generator.working.rules.looks import groupings_of
from generator.working.rules.overlaps import by_complement, by_overlaps
from generator.working.search import DEEPEST
from generator.working.words.chance_cases import CHANCES
from generator.working.words.clauses import clause

_SHORT = 30  # numbers. Every rule is tried for a short formula before any for a long one
_STEPS = 5_000  # for a rule: fewer than with cards, since these methods are quicker
_MOST_GROUPS = 13  # ranks or names, each of which would be a set of its own in the cases


def _rounds(problem: Problem) -> Iterator[Round]:
    yield Round(map(final, (by_logic, by_independence, by_binomial, by_poker_hands)), MOST_STEPS)
    yield Round(direct_rules(problem, CHANCES), _STEPS, to_beat=_SHORT)
    if problem.to_beat > _SHORT:
        yield Round(direct_rules(problem, CHANCES), _STEPS)


def direct_rules(problem: Problem, narrator: CaseNarrator) -> Iterator[Rule]:
    yield final(by_listing)  # a student can see that a list is complete
    yield Rule(by_shapes)
    yield final(by_one_place_at_a_time)
    deck = problem.game.deck
    groups = max((len(deck.groups[by]) for by in groupings_of(problem.event)), default=0)
    # Where the groups are alike, their shapes are the cases, and far fewer.
    if groups < 3 or (groups <= _MOST_GROUPS and not alike_groups(problem.event, problem)):
        yield Rule(partial(by_cases, narrator))
    if problem.depth < DEEPEST:
        yield Rule(by_complement)
        yield from (Rule(partial(by_overlaps, family)) for family in families(problem))
    yield Rule(by_stars_and_bars)


DRAWS = Rulebook("draws", _rounds, clause, tidied, has_clauses=True)
