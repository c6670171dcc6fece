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

from generator.events.tree import ALWAYS, all_of
from generator.working.budget import Abandoned, check_length
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Recipe,
    Signed,
    SignedSum,
    added,
    one_of,
    product,
    silent,
    value,
)
from generator.working.rules.families import Family
from generator.working.rules.looks import groupings_of
from generator.working.rules.settling import opposite
from generator.working.search import every_outcome, shortest_within
from generator.working.words.overlaps import Level, Narrator, Term, all_but

_MOST_TERMS = 60


def by_complement(problem: Problem) -> Recipe:
    every, fails = every_outcome(problem), opposite(problem.event)
    part = problem.part(fails, problem.to_beat - length(every), deeper=2)
    if problem.rulebook.sort != "hands":
        part = replace(part, named=fails)
    unwanted = shortest_within(problem, part)
    # Cases for the opposite need a clear lead over cases for the event itself.
    if isinstance(unwanted, SignedSum) and length(every) + length(unwanted) + 1 >= problem.to_beat:
        raise Abandoned
    return all_but(every, unwanted, problem)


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
    if not problem.depth and problem.to_beat < inf and groupings_of(family.base):
        return None  # each term would need shapes of its own, and so be no shorter
    terms: list[Signed] = []
    narrator, numbers = Narrator(family, problem), 0
    for level in levels(family.allowed, family.size):
        before = len(terms)
        for taken in _selections(family.kinds, level.size):
            problem.budget.spend(level.size + 1)
            if max(len(terms), level.size) > _MOST_TERMS:
                raise Abandoned
            chosen = [m for kind, n in zip(family.kinds, taken, strict=True) for m in kind[:n]]
            event = all_of([family.base, *map(family.member, chosen)])
            if event == problem.event:
                return None
            term = Term(level, taken, chosen, event)
            inner = every_outcome(problem)
            if event != ALWAYS:
                part = problem.part(event, problem.to_beat - numbers, family.deeper)
                inner = shortest_within(problem, narrator.introducing(term, part))
            if not value(inner):
                continue
            alike = [Choose(n, len(kind)) for kind, n in zip(family.kinds, taken, strict=True)]
            saying = narrator.step(term, inner.saying)
            ways = product(one_of(abs(level.weight)), *alike, silent(inner), saying=saying)
            terms.append(Signed(1 if level.weight > 0 else -1, ways))
            numbers += length(ways)
            check_length(numbers, problem.to_beat)
        if len(terms) == before:  # and so more of the events cannot hold together either
            break
    return narrator.total(terms) if terms else added([])


def _selections(kinds: Sequence[Sequence[int]], size: int) -> Iterator[tuple[int, ...]]:
    """Yield how many to take of each kind."""
    if not kinds:
        yield ()
        return
    room = sum(map(len, kinds[1:]))
    for taken in range(min(size, len(kinds[0])), max(0, size - room) - 1, -1):
        yield from ((taken, *rest) for rest in _selections(kinds[1:], size - taken))
