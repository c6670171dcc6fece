"""The complement, inclusion–exclusion, and symmetry over like suits, ranks, sets or hands.

All are one idea. There is a family of events, and the question allows certain numbers of them
to hold. Count the hands where one chosen event holds, then two, and so on, each time with the
weight that leaves every hand counted once or not at all.

>>> [level.weight for level in levels(allowed={1, 2, 3, 4}, events=4)]
[1, -1, 1, -1]
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from math import comb, inf

from generator.events.tree import ALWAYS, all_of, groupings_in, nodes_in
from generator.working.budget import Abandoned, check_length
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Recipe,
    Signed,
    SignedSum,
    added,
    introduced,
    less,
    one_of,
    product,
    silent,
)
from generator.working.rules.families import Family, Member
from generator.working.rules.places import every_outcome, solve_within
from generator.working.settling import opposite
from generator.working.words.events import holding
from generator.working.words.inclusion_exclusion import Level, Narrator

_MOST_TERMS = 40


def by_complement(problem: Problem) -> Recipe:
    every, fails, things = every_outcome(problem), opposite(problem.event), problem.outcomes
    unwanted = solve_within(problem, problem.part(fails, problem.to_beat - length(every), deeper=2))
    if not unwanted.count:
        return replace(every, saying=f"None of the {things} can fail, so count them all.")
    words = holding(fails, problem)
    which = f"with {words}" if words else "that fail"
    idea = f"It is easier to count the {things} that fail, and take them from all the {things}."
    return less(every, introduced(f"Take away the {things} {which}.", unwanted), saying=idea)


def levels(allowed: Container[int], events: int) -> Iterator[Level]:
    """Yield how often to count the outcomes where so many of the events hold, unless never."""
    before: list[Level] = []
    for size in range(events + 1):
        so_far = [past.weight * comb(size, past.size) for past in before]
        counted = sum(times for times in so_far if times > 0)
        level = Level(size, counted, counted - sum(so_far), int(size in allowed))
        if level.weight:
            before.append(level)
            yield level


def by_overlaps(family: Family, problem: Problem) -> Recipe | None:
    if not problem.depth and problem.to_beat < inf and groupings_in(nodes_in([family.base])):
        return None  # each term would need shapes of its own, and so be no shorter
    terms: list[Signed] = []
    narrator, numbers = Narrator(family, problem), 0
    for level in levels(family.allowed, family.size):
        before = len(terms)
        for taken in _selections(family.kinds, level.size):
            problem.budget.spend(level.size + 1)
            chosen = [m for kind, n in zip(family.kinds, taken, strict=True) for m in kind[:n]]
            event = all_of([family.base, *(member.event for member in chosen)])
            if event == problem.event:
                return None
            part = problem.part(event, problem.to_beat - numbers, family.deeper)
            inner = every_outcome(problem) if event == ALWAYS else solve_within(problem, part)
            if not inner.count:
                continue
            alike = [Choose(n, len(kind)) for kind, n in zip(family.kinds, taken, strict=True)]
            saying = narrator.term(level, taken, chosen, inner.saying)
            term = product(one_of(abs(level.weight)), *alike, silent(inner), saying=saying)
            terms.append(Signed(1 if level.weight > 0 else -1, term))
            numbers += length(term)
            check_length(numbers, problem.to_beat)
            if len(terms) > _MOST_TERMS:
                raise Abandoned
        if len(terms) == before:  # and so more of the events cannot hold together either
            break
    if len(terms) == 1:
        alone = terms[0].part
        return replace(alone, saying=f"{alone.saying} {narrator.no_overlap()}".strip())
    return SignedSum(tuple(terms), narrator.idea()) if terms else added([])


def _selections(kinds: Sequence[Sequence[Member]], size: int) -> Iterator[tuple[int, ...]]:
    """How many to take of each kind."""
    if not kinds:
        yield ()
        return
    room = sum(map(len, kinds[1:]))
    for taken in range(min(size, len(kinds[0])), max(0, size - room) - 1, -1):
        yield from ((taken, *rest) for rest in _selections(kinds[1:], size - taken))
