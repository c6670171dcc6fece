"""Direct cases: say how many draws come from each set, part by part, until the event is decided.

Sets that no longer matter stay together, so a case ends in "and 3 of the other 44 cards".
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import groupby
from operator import or_
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.events.draws import Part
from generator.events.judge import judge
from generator.events.tree import (
    NEVER,
    At,
    Node,
    Places,
    all_of,
    any_of,
    count,
    exactly,
    nodes_in,
    sets_in,
    split,
)
from generator.working.budget import MOST_CASES, Abandoned, check_length
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import ANYTHING, Choose, Recipe, added, in_turn
from generator.working.rules.looks import known_at, labels_in, parts_in, places_in, views_in
from generator.working.rules.settling import Batch, Drawing, by_counts, settled


class Take(NamedTuple):
    """So many of one part's draws, from one set."""

    part: Part
    cards: CardSet  # less any that earlier parts have used up
    number: int
    of: int  # how many of them are there to draw; for shares, their weight
    is_rest: bool = False


Case = tuple[Take, ...]


class CaseNarrator(NamedTuple):
    formula: Callable[[Case, Problem], Recipe]  # of one case, with no words
    added: Callable[[list[list[Case]], Problem], Recipe]  # from groups that each have one formula


def by_logic(problem: Problem) -> Recipe | None:
    """Return the chance of an event that looks at no draw."""
    if places_in(problem.event):
        return None
    return ANYTHING if judge(problem.event, problem.game, ()) else added([])


def by_cases(narrator: CaseNarrator, problem: Problem) -> Recipe:
    alike: dict[object, list[Case]] = {}
    numbers = 0
    for case in _Splitter(problem).cases():
        formula = _formula(case)
        if formula not in alike:
            numbers += length(narrator.formula(case, problem))
            check_length(numbers, problem.to_beat)
        alike.setdefault(formula, []).append(case)
        if len(alike) > MOST_CASES or len(alike[formula]) > MOST_CASES:
            raise Abandoned
    return narrator.added(list(alike.values()), problem) if alike else added([])


def event_of(*cases: Case) -> Node:
    """Return the event that one of these cases is what happens."""
    return any_of(
        all_of(At(take.part.places, exactly(count(take.cards), take.number)) for take in case)
        for case in cases
    )


def by_part(case: Case) -> list[Case]:
    return [tuple(takes) for _, takes in groupby(case, lambda take: take.part.places)]


def ways_to_take(takes: Case) -> list[Choose]:
    """Return the ways to choose one part's things or, if they are put back, their places."""
    if takes[0].part.source.put_back:
        return in_turn([take.number for take in takes if take.number], takes[0].part.size)
    pairs = Counter((take.number, take.of) for take in takes)
    return [Choose(number, of, times=times) for (number, of), times in pairs.items()]


def _formula(case: Case) -> object:
    """Return what fixes a case's formula. Urns leave as much to choose from in every case."""
    factors = Counter[object]()
    for takes in by_part(case):
        where, source = takes[0].part
        choices = [choice for choice in ways_to_take(takes) if 0 < choice.take < choice.of]
        if not source.put_back:  # parts are alike only if each has an urn to itself
            urn = (source.size, where.bit_count()) if where == source.places else where
            factors[urn, frozenset(choices)] += 1
        elif not takes[0].is_rest:
            factors.update(choices)
            for take in takes:
                factors[take.of, source.size] += take.number
    return frozenset((+factors).items())


class _Splitter:
    def __init__(self, problem: Problem) -> None:
        self._game, self._budget = problem.game, problem.budget
        self._event = by_counts(problem.event, problem.game)
        self._is_labelled = bool(labels_in(self._event))
        self._parts = parts_in(problem.event, problem.game)
        views = views_in(problem.event, problem.game)
        self._known = {view: known_at(view, problem.game) for view in views}

    def cases(self) -> Iterator[Case]:
        to_draw = [(part, Batch(part.source.cards, part.size)) for part in self._parts]
        return self._from(self._event, (), to_draw)

    def _from(self, event: Node, case: Case, to_draw: list[tuple[Part, Batch]]) -> Iterator[Case]:
        """Yield the cases that go on from this one, given what each part has still to draw."""
        gone = [Batch(take.cards, take.number) for take in case if take.number]
        drawn = partial(self._drawing, case, to_draw, gone)
        event = settled(event, drawn if self._is_labelled else drawn(*self._known), self._budget)
        if event == NEVER:
            return
        if not to_draw:
            yield case
            return
        (part, (pool, draws)), *later = to_draw
        source, left = part.source, Drawing(self._game, 0, (), gone=gone).left
        sets = self._sets_for(part, event)
        kinds = [kind for kind in split(pool, sets) if left(kind)]
        self._budget.spend(len(kinds) if kinds[1:] else 0)
        kind = max(kinds, key=lambda kind: sum(bool(kind & cards) for cards in sets))
        of = self._game.deck.weight_of(kind) if source.put_back else left(kind)
        used_up = (t.cards for t in case if t.number == t.of and not source.put_back)
        cards, others = kind & ~reduce(or_, used_up, 0), pool & ~kind
        numbers = range(max(0, draws - left(others)), min(draws, left(kind)) + 1)
        for number in (
            reversed(numbers) if source.put_back or part.places == source.places else numbers
        ):
            take = Take(part, cards, number, of, is_rest=not kinds[1:])
            rest = [(part, Batch(others, draws - number))] if number < draws else []
            yield from self._from(event, (*case, take), rest + later)

    def _sets_for(self, part: Part, event: Node) -> list[CardSet]:
        """Return the sets that matter to a part. In an urn, later draws depend on its own."""
        if not self._is_labelled:
            return sets_in(nodes_in([event]))
        matters = part.places if part.source.put_back else part.source.places
        return sets_in(nodes_in(label for label in labels_in(event) if label.places & matters))

    def _drawing(
        self, case: Case, to_draw: list[tuple[Part, Batch]], gone: list[Batch], view: Places
    ) -> Drawing:
        """Return the hand at these places. Its parts that share an urn are one batch to come."""
        to_come: dict[Places, Batch] = {}
        for (where, source), batch in to_draw:
            if where & view:
                shared = where if source.put_back else source.places
                if other := to_come.get(shared):
                    batch = Batch(batch.cards | other.cards, batch.number + other.number)
                to_come[shared] = batch
        held = [Batch(t.cards, t.number) for t in case if t.number and t.part.places & view]
        return Drawing(self._game, self._known[view], list(to_come.values()), held, gone)
