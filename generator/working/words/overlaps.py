"""The sentences of inclusion–exclusion: what each term stands for, and why it has its sign."""

from dataclasses import replace
from typing import NamedTuple

from generator.cards.nouns import singular
from generator.events.tree import ALWAYS, Node, all_of
from generator.printing import capital, listed, so_often, spelled, uncapital
from generator.working.budget import Abandoned
from generator.working.problem import Problem
from generator.working.recipe import (
    Recipe,
    Signed,
    SignedSum,
    introduced,
    less,
    product,
    sentences,
    silent,
    value,
)
from generator.working.rules.families import Family
from generator.working.rules.long_sums import MOST_TERMS, cut_short
from generator.working.rules.looks import places_in
from generator.working.rules.settling import opposite
from generator.working.words.counted_cases import CANNOT_OVERLAP

_MOST_NAMED = 4


class Level(NamedTuple):
    """The outcomes in which so many of a family's events hold."""

    size: int
    counted: int  # how often the levels before have added each
    taken: int  # and taken it away
    wanted: int

    @property
    def weight(self) -> int:
        return self.wanted - self.counted + self.taken


class Term(NamedTuple):
    """The outcomes in which some of a family's events hold. It stands for any like them."""

    level: Level
    taken: tuple[int, ...]  # of each kind
    chosen: list[int]
    event: Node  # with the family's base


def all_but(every: Recipe, unwanted: Recipe, problem: Problem) -> Recipe:
    """Return all the outcomes less those that fail."""
    things, which = (
        problem.things,
        problem.phrase(opposite(problem.event), "with", "in which" if problem.counted else "that"),
    )
    if not value(unwanted):
        return replace(every, saying=f"None of the {things} can fail, so count them all.")
    if not problem.is_count:
        idea = f"It is easier to find the chance of the opposite{which and ', '}{which}"
        return less(silent(every), product(unwanted), saying=f"{idea}, and take it from 1.")
    idea = f"It is easier to count the {things} that fail, and take them from all the {things}."
    step = introduced(f"Take away the {things} {which or 'that fail'}.", unwanted)
    return less(every, step, saying=idea)


class Narrator:
    """It is told each term in turn."""

    def __init__(self, family: Family, problem: Problem) -> None:
        self._family, self._problem, self._things = family, problem, problem.things
        self._told: list[Term] = []

    @property
    def _sizes(self) -> list[int]:
        """Those of the levels so far."""
        return list(dict.fromkeys(term.level.size for term in self._told))

    def introducing(self, term: Term, part: Problem) -> Problem:
        """Return the term's problem, with what the reader will have been told about it."""
        again = any(places_in(past.event) == places_in(term.event) for past in self._told)
        return replace(part, named=self._named(term), is_a_repeat=again)

    def _named(self, term: Term) -> Node | None:
        """Return the event in the term's step that its inner working need not name again."""
        if not term.chosen:
            return None if self._problem.is_count else term.event
        return None if self._in_short(term) else all_of(map(self._family.member, term.chosen))

    def step(self, term: Term, how: str) -> str:
        """Return what a term stands for, why it has its sign, and `how` it is found."""
        family = self._family
        if not term.chosen:
            move = "" if family.base == ALWAYS else f"Start with the {self._things} {self._rest()}."
        elif (named := self._named(term)) and (which := self._which(named)):
            move = self._move(term.level, which)
        elif which := self._in_short(term):
            move = self._move(term.level, which)
            if family.verb and len(term.chosen) < family.size:
                how = f"For {listed(map(family.name, term.chosen))}, {uncapital(how)}"
        elif family.verb:
            names = listed(map(family.name, term.chosen))
            move = self._move(term.level, f"in which {names} {family.verb}")
        else:
            raise Abandoned
        self._told.append(term)
        return sentences(move, how, self._symmetry(term))

    def total(self, terms: list[Signed]) -> Recipe:
        first = terms[0].part
        if len(terms) == 1:
            return replace(first, saying=sentences(first.saying, self._no_overlap()))
        family = self._family
        if (
            len(terms) > MOST_TERMS
            and not family.kinds[1:]
            and self._problem.rulebook.sort != "hands"
        ):
            start = (term.part.saying for term in terms[:3])
            end = f"And so on, up to {self._sizes[-1]} {family.noun}s."
            return cut_short(terms, sentences(self._idea(), *start, end))
        return SignedSum(tuple(terms), self._idea())

    def _idea(self) -> str:
        things, noun, first = self._things, self._family.noun, self._sizes[0]
        if len(self._sizes) == 1:
            return CANNOT_OVERLAP
        if first == 0 and len(self._sizes) == 2:
            return f"Start with more {things} than will do, then take away the ones that fail."
        if first == 0:
            start = f"Take away the {things} that fail in each way"
            return f"{start}, then correct for those that fail in several (inclusion–exclusion)."
        by_one = self._family.verb and first == 1
        each = f"for each {noun}" if by_one else "each way that it can happen"
        return (
            f"Count {each}, then correct for the {things} that are counted more than once "
            "(inclusion–exclusion)."
        )

    def _no_overlap(self) -> str:
        """Return why one term is enough."""
        family, size = self._family, self._sizes[0]
        if not 0 < size < family.size:
            return ""
        if not family.verb:
            return "" if family.kinds[1:] else "No two of these can happen together."
        more = f"{spelled(size + 1)} such {family.noun}s"
        none = f"No {singular(self._things)}" if family.base == ALWAYS else "None of those"
        return f"{none} has {more}, so none is counted twice."

    def _which(self, event: Node) -> str:
        return self._problem.phrase(event, "with", "in which")

    def _rest(self) -> str:
        return self._which(self._family.base) or "that meet the rest of the question"

    def _in_short(self, term: Term) -> str:
        """Return any words for several members at once that lean on an earlier step."""
        family, size = self._family, len(term.chosen)
        if not any(0 < earlier < size for earlier in self._sizes):
            return ""
        if family.verb and len(family.kinds) == 1 and 1 in self._sizes:
            return f"with {spelled(size)} such {family.noun}s"
        if family.verb or size < family.size:
            return ""
        quotas = (self._problem.quota(family.member(number)) for number in term.chosen)
        if all(quota and quota.allowed == (0,) for quota in quotas):
            return "with neither" if size == 2 else "with none of them"
        if size == 2:
            return "with both" if self._sizes[0] else "that fail in both ways"
        return ""

    def _move(self, level: Level, which: str) -> str:
        things, restricted = self._things, self._family.base != ALWAYS
        often = f" {so_often(abs(level.weight))}" if abs(level.weight) > 1 else ""
        again, those = level.size in self._sizes, "those" if restricted else f"the {things}"
        if self._sizes in ([], [level.size]):
            among = f"Among the {things} {self._rest()}, " if restricted else ""
            move = "add" if again else "count" if self._problem.is_count else "take"
            return capital(f"{among}{move} {those} {which}.")
        if again:
            move = "add back" if level.weight > 0 else "take away"
            return f"In the same way, {move} {those} {which}{often}."
        if self._sizes == [0] and level.weight < 0:
            return f"Take away {those} {which}."
        subject = capital(f"{'those' if restricted else things} {which}")
        if level == Level(2, counted=1, taken=2, wanted=0):
            return f"{subject} were taken away twice, so add them back."
        move = "add them back" if level.weight > 0 else "take them away"
        past = f"{subject} have been counted {so_often(level.counted)}"
        if level.wanted and not level.taken:
            return f"{past}, so {move}{often or ' once'}."
        past += f" and taken away {so_often(level.taken)}" if level.taken else ""
        aim = "count once" if level.wanted else "not count"
        return f"{past}. They should {aim}, so {move}{often}."

    def _symmetry(self, term: Term) -> str:
        """Return which other choices of members a term stands for."""
        family = self._family
        pairs = zip(term.taken, family.kinds, strict=True)
        free = [(number, kind) for number, kind in pairs if 0 < number < len(kind)]
        if not free:
            return ""
        number, kind = free[0]
        named = len(family.kinds) > 1 or not family.verb
        if named and number == len(term.chosen) == 1 and len(kind) <= _MOST_NAMED:
            others = listed(map(family.name, kind[1:]))
            return f"By symmetry, the same goes for {others}, so multiply by {len(kind)}."
        picks = []
        for number, kind in free:
            things = f"{family.noun}s"
            if named and len(kind) <= _MOST_NAMED:
                things += f" ({listed(map(family.name, kind))})"
            elif family.kinds[1:]:
                things += f" like {family.name(kind[0])}"
            picks.append(f"{f'any {number}' if number > 1 else 'each'} of the {len(kind)} {things}")
        return f"By symmetry, the same goes for {' with '.join(picks)}."
