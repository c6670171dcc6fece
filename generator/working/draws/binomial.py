"""How many draws are of one set: a binomial or hypergeometric term for each number that will do."""

from dataclasses import replace
from math import inf

from generator.events.tree import At, Odd, count, exactly, nodes_in
from generator.printing import capital
from generator.working.draws.tidying import is_arithmetic
from generator.working.problem import Problem
from generator.working.recipe import ANYTHING, Recipe, Series, added, introduced, product
from generator.working.rules.cases import by_cases
from generator.working.rules.laws import law_of_a_count
from generator.working.rules.long_sums import MOST_TERMS
from generator.working.rules.looks import lone_part
from generator.working.rules.overlaps import by_complement
from generator.working.words.chance_cases import CHANCES
from generator.working.words.clauses import being
from generator.working.words.phrases import cut_values, draws_words


def by_binomial(problem: Problem) -> Recipe | None:
    part = lone_part(problem.event, problem.game)
    if not part or not (quota := problem.quota(problem.event)):
        return None
    law, where, allowed = law_of_a_count(quota.cards, part, problem), part.places, quota.allowed
    if len(allowed) in (0, len(quota.possible)):
        return ANYTHING if allowed else added([])
    if len(allowed) == 1:
        only = At(where, exactly(count(quota.cards), allowed[0]))
        return by_cases(CHANCES, replace(problem, event=only, to_beat=inf))
    failing = len(quota.possible) - len(allowed)
    if len(allowed) > failing + (failing > 1):
        return by_complement(problem)
    draws, are = draws_words(problem.game, where), being(quota.cards, where, problem, many=True)
    start = ""
    if any(isinstance(n, Odd) and is_arithmetic(n.quantity) for n in nodes_in([problem.event])):
        start = "A total is odd just when an odd number of its parts are. "
    idea = f"{start}Find the chance that exactly k of {draws} {are}, "
    idea += f"and add it up for k = {', '.join(cut_values(allowed))}."

    def step(number: int) -> Recipe:
        amount = {0: "none", 1: "exactly one", part.size: "all"}.get(number, f"exactly {number:,}")
        saying = f"{amount} of them {being(quota.cards, where, problem, number > 1)}."
        term = introduced(capital(saying), law.term(number).part)
        return problem.claimed(At(where, exactly(count(quota.cards), number)), term)

    if len(allowed) > MOST_TERMS:
        terms: Recipe = Series(law.term, allowed, law.total(allowed))
    else:
        terms = added(map(step, allowed))
    return product(law.general("P(k)"), terms, saying=idea)
