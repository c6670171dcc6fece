"""The complement, inclusion–exclusion, and symmetry over like suits, ranks, sets or hands.

All are one idea. There is a family of events, and the question allows certain numbers of them
to hold. Count the hands where one chosen event holds, then two, and so on, each time with the
weight that leaves every hand counted once or not at all.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import comb
from typing import NamedTuple

from generator.events.tree import ALWAYS, all_of
from generator.printing import capital, listed
from generator.working.budget import Abandoned, check_length
from generator.working.families import Family, Member, families
from generator.working.notation import length
from generator.working.phrases import holding, so_often, spelled
from generator.working.places import every_outcome, solve_within
from generator.working.problem import Problem, Rule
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
)
from generator.working.settling import opposite

_MOST_TERMS = 40


def by_complement(problem: Problem) -> Recipe:
    every = every_outcome(problem)
    fails = opposite(problem.event)
    unwanted = solve_within(problem, problem.part(fails, problem.to_beat - length(every), deeper=2))
    if not unwanted.count:
        return replace(every, saying=f"None of the {problem.outcomes} can fail.")
    words = holding(fails, problem)
    which = f"with {words}" if words else "that fail"
    idea = (
        f"It is easier to count the {problem.outcomes} that fail, and take them from all of them."
    )
    return less(
        every, introduced(f"Take away the {problem.outcomes} {which}.", unwanted), saying=idea
    )


def overlap_rules(problem: Problem) -> Iterator[Rule]:
    return (partial(_by_overlaps, family) for family in families(problem))


class _Level(NamedTuple):
    """The outcomes in which so many of the family's events hold."""

    size: int
    so_far: int  # how often the levels before have counted each
    wanted: int

    @property
    def weight(self) -> int:
        return self.wanted - self.so_far


def _levels(family: Family) -> Iterator[_Level]:
    weights: list[int] = []
    for size in range(sum(map(len, family.kinds)) + 1):
        so_far = sum(weight * comb(size, n) for n, weight in enumerate(weights))
        level = _Level(size, so_far, int(size in family.allowed))
        weights.append(level.weight)
        if level.weight:
            yield level


def _by_overlaps(family: Family, problem: Problem) -> Recipe | None:
    terms: list[Signed] = []
    levels: list[_Level] = []
    numbers = 0
    for level in _levels(family):
        before = len(terms)
        for taken in _selections(family.kinds, level.size):
            problem.budget.spend(level.size + 1)
            chosen = [m for kind, n in zip(family.kinds, taken, strict=True) for m in kind[:n]]
            event = all_of([family.base, *(member.event for member in chosen)])
            if event == problem.event:
                return None
            if event == ALWAYS:
                inner = every_outcome(problem)
            else:
                part = problem.part(event, problem.to_beat - numbers, family.deeper)
                inner = solve_within(problem, part)
            if not inner.count:
                continue
            words = _words(family, level, levels, chosen, len(terms) > before, problem)
            factors = [Choose(n, len(kind)) for kind, n in zip(family.kinds, taken, strict=True)]
            sentences = [words, _symmetry(family, taken, chosen, problem), inner.saying]
            term = product(
                one_of(abs(level.weight)),
                *factors,
                replace(inner, saying=""),
                saying=" ".join(filter(None, sentences)),
            )
            terms.append(Signed(1 if level.weight > 0 else -1, term))
            numbers += length(term)
            check_length(numbers, problem.to_beat)
            if len(terms) > _MOST_TERMS:
                raise Abandoned
        if len(terms) == before:  # and so more of the events cannot hold together either
            break
        levels.append(level)
    if len(terms) < 2:
        return _alone(terms[0].part, family, levels[0], problem) if terms else added([])
    return SignedSum(tuple(terms), _idea(family, levels, problem))


def _selections(kinds: Sequence[Sequence[Member]], size: int) -> Iterator[tuple[int, ...]]:
    """How many to take of each kind."""
    if not kinds:
        yield ()
        return
    room = sum(map(len, kinds[1:]))
    for taken in range(min(size, len(kinds[0])), max(0, size - room) - 1, -1):
        yield from ((taken, *rest) for rest in _selections(kinds[1:], size - taken))


def _alone(term: Recipe, family: Family, level: _Level, problem: Problem) -> Recipe:
    if not family.noun or not 0 < level.size < sum(map(len, family.kinds)):
        return term
    more = f"{spelled(level.size + 1)} {family.noun}s"
    return introduced(f"This cannot happen in {more} at once, so nothing is counted twice.", term)


def _idea(family: Family, levels: list[_Level], problem: Problem) -> str:
    things = problem.outcomes
    if len(levels) == 1:
        return "Add up the cases, which cannot overlap."
    if not levels[0].size:
        if len(levels) == 2:
            return f"Count too many {things}, then take away the ones that fail."
        return f"Take away the {things} that fail in each way, then correct for those that fail in more than one (inclusion–exclusion)."
    each = (
        f"for each {family.noun}"
        if family.noun and levels[0].size == 1
        else "each way that it can happen"
    )
    return f"Count {each}, then correct for the {things} that are counted more than once (inclusion–exclusion)."


def _words(
    family: Family,
    level: _Level,
    earlier: list[_Level],
    chosen: list[Member],
    again: bool,
    problem: Problem,
) -> str:
    """Which outcomes a term counts, and why it has its sign."""
    things = problem.outcomes
    base = holding(family.base, problem)
    if not chosen:
        if family.base == ALWAYS:
            return ""
        return f"Start with the {things} {f'with {base}' if base else 'that meet the rest of the question'}."
    which = _which(family, chosen, earlier, problem)
    move = "add" if level.weight > 0 else "take away"
    often = f" {so_often(abs(level.weight))}" if abs(level.weight) > 1 else ""
    if not earlier:
        also = (
            ""
            if family.base == ALWAYS
            else f" that also have {base}"
            if base
            else " that meet the rest of the question"
        )
        return f"{'Add' if again else 'Count'} the {things} {which}{also}."
    if again:
        return f"In the same way, {move} the {things} {which}{often}."
    if not earlier[-1].size and level.size == 1:
        return f"Take away {'those' if family.base != ALWAYS else f'the {things}'} {which}."
    subject = f"{capital(things)} {which}"
    if [(past.size, past.weight) for past in earlier] == [(0, 1), (1, -1)] and level[:] == (
        2,
        -1,
        0,
    ):
        return f"{subject} were taken away twice, so add them back."
    verb = "add them back" if level.weight > 0 else "take them away"
    aim = "once" if level.wanted else "not at all"
    if level.so_far > 1 and level.wanted:
        return f"{subject} have been counted {so_often(level.so_far)}, so {verb}{often or ' once'}."
    if level.so_far > 0:
        return (
            f"{subject} do not count, but are still in {so_often(level.so_far)}, so {verb}{often}."
        )
    if level.so_far == 0:
        return f"{subject} have been taken away as often as they were counted, so {verb}."
    return f"{subject} have been taken away {so_often(-level.so_far)} more than they were counted, and should count {aim}, so {verb}{often}."


def _which(family: Family, chosen: list[Member], earlier: list[_Level], problem: Problem) -> str:
    if len(chosen) > 1 and earlier and earlier[-1].size:
        if family.noun and len(family.kinds) == 1:
            return f"where this happens in {spelled(len(chosen))} {family.noun}s"
        if len(chosen) == sum(map(len, family.kinds)) and not family.noun:
            each = [holding(member.event, problem) or "" for member in chosen]
            if all(words.startswith("no ") for words in each):
                return "with neither" if len(chosen) == 2 else "with none of them"
            if len(chosen) == 2 and not earlier[0].size == 0:
                return "with both"
    if (words := holding(all_of(member.event for member in chosen), problem)) is not None:
        return f"with {words}"
    if not family.noun:
        raise Abandoned
    return f"in which {listed(member.name for member in chosen)} {family.verb}"


def _symmetry(
    family: Family, taken: tuple[int, ...], chosen: list[Member], problem: Problem
) -> str:
    free = [(n, kind) for n, kind in zip(taken, family.kinds, strict=True) if 0 < n < len(kind)]
    names = listed(member.name for member in chosen) if chosen else ""
    if not free:
        return ""
    picks = []
    for n, kind in free:
        things = f"{family.noun}s" if family.noun else "sets"
        if len(family.kinds) > 1 or not family.noun:
            few = len(kind) <= 4
            things += f" ({listed(m.name for m in kind)})" if few else f" like {kind[0].name}"
        picks.append(f"{f'any {n}' if n > 1 else 'each'} of the {len(kind)} {things}")
    example = f" Take {names} as the example." if len(chosen) > 1 and family.noun else ""
    return f"By symmetry, the count is the same for {listed(picks)}.{example}"
