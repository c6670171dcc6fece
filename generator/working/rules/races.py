"""Waits that are compared with one another. Only the cards that some wait looks at can matter.

They come in some order, whatever lies between them, so follow that order one card at a time.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.events.draws import Part
from generator.events.game.seats import ENDLESS
from generator.events.tree import (
    ALWAYS,
    NEVER,
    And,
    Bounds,
    Compare,
    Node,
    Not,
    Operation,
    Or,
    Points,
    Until,
    nodes_in,
    sets_in,
    split,
)
from generator.printing import capital
from generator.working.budget import Abandoned
from generator.working.problem import Problem
from generator.working.recipe import Chance, Recipe, added, introduced, product, ratio
from generator.working.rules.settling import Batch, Drawing, Ranges, by_counts, settled
from generator.working.shares import share
from generator.working.words.clauses import being, kind_words
from generator.working.words.one_draw import chances_words

_MOST_STEPS = 8
_MOST_PATHS = 8


class _Step(NamedTuple):
    """The next card that still matters is one of some, for all of which the rest is alike."""

    matter: CardSet
    cards: CardSet
    example: CardSet
    weights: tuple[int, int]  # of `cards` and `matter`, as far as they are left


Path = tuple[_Step, ...]
Waits = dict[Node, Node | int]  # what each still waits for, or the step at which it ended


def by_race(part: Part, problem: Problem) -> Recipe | None:
    nodes = list(nodes_in([problem.event], stop_at=(Until,)))
    compared = (side for node in nodes if isinstance(node, Compare) for side in node.children)
    if not all(isinstance(node, And | Or | Not | Compare | Until) for node in nodes):
        return None
    if not all(isinstance(side, Until) for side in compared):
        return None
    waits: dict[Node, Node] = {
        n: by_counts(n.event, problem.game) for n in nodes if isinstance(n, Until)
    }
    race = _Race(part, problem)
    if any(race.is_met(event, ()) for event in waits.values()):  # so any card would end it
        return None
    try:
        paths = race.paths({**waits}, ())
    except Abandoned:
        return None
    if not (paths and all(paths)):
        return None
    return _in_steps(paths[0], part, problem) if len(paths) == 1 else _added(paths, part, problem)


class _Race(NamedTuple):
    part: Part
    problem: Problem

    def paths(self, waits: Waits, seen: tuple[Batch, ...]) -> list[Path]:
        """Return the ways to go on from these cards that make the event happen."""
        waits = {wait: self._after(state, seen) for wait, state in waits.items()}
        least, most = _bounds(self.problem.event, waits, len(seen))
        if least == most:
            return [()] * least
        if len(seen) >= _MOST_STEPS:
            raise Abandoned
        sets = sets_in(nodes_in(state for state in waits.values() if not isinstance(state, int)))
        kinds = [
            k
            for k in split(reduce(or_, sets) & self.part.source.cards, sets)
            if self._left(k, seen)
        ]
        alike: dict[object, tuple[list[CardSet], list[Path]]] = {}
        for kind in kinds:
            rest = self.paths(waits, (*seen, Batch(kind, 1)))
            formula = tuple(tuple(step.weights for step in path) for path in rest)
            alike.setdefault(formula, ([], rest))[0].append(kind)
        found = []
        for some, rest in alike.values():
            weights = self._left(sum(some), seen), self._left(sum(kinds), seen)
            found += [(_Step(sum(kinds), sum(some), some[0], weights), *path) for path in rest]
        if len(found) > _MOST_PATHS:
            raise Abandoned
        return found

    def is_met(self, event: Node, seen: tuple[Batch, ...]) -> bool:
        now = Drawing(self.problem.game, 0, (), seen)
        return settled(event, now, self.problem.budget) == ALWAYS

    def _after(self, state: Node | int, seen: tuple[Batch, ...]) -> Node | int:
        if isinstance(state, int):
            return state
        if self.is_met(state, seen):
            return len(seen)
        now, ranges = Drawing(self.problem.game, 0, (), seen, seen), Ranges()
        for points in (node for node in nodes_in([state]) if isinstance(node, Points)):
            held, to_come = now.reach(points)[0], [w * now.left(c) for c, w in points.worths]
            ranges[points] = (
                held + sum(min(n, 0) for n in to_come),
                held + sum(max(n, 0) for n in to_come),
            )
        rest = settled(state, ranges, self.problem.budget)
        return ENDLESS if rest == NEVER else rest

    def _left(self, cards: CardSet, seen: tuple[Batch, ...]) -> int:
        gone = 0 if self.part.source.put_back else sum(bool(batch.cards & cards) for batch in seen)
        return self.problem.game.deck.weight_of(cards) - gone


def _bounds(node: Node, waits: Waits, now: int) -> Bounds:
    if isinstance(node, Operation):
        return node.bounds([_bounds(child, waits, now) for child in node.children])
    state = waits[node]
    return (state, state) if isinstance(state, int) else (now + 1, ENDLESS)


def _chance(step: _Step, part: Part, problem: Problem) -> Chance:
    if not part.source.deck.paths:
        return ratio(*step.weights)
    top, bottom = (share(cards, part.source, problem.game) for cards in (step.cards, step.matter))
    return Chance(top, bottom)


def _in_steps(path: Path, part: Part, problem: Problem) -> Recipe:
    steps = [
        introduced(
            " ".join(_step_words(step, n, path, part, problem)), _chance(step, part, problem)
        )
        for n, step in enumerate(path)
    ]
    idea = (
        f"Follow the {problem.nouns.draws} that matter in the order that they come, and multiply."
    )
    return product(*steps, saying=idea) if steps[1:] else steps[0]


def _step_words(step: _Step, place: int, path: Path, part: Part, problem: Problem) -> Iterator[str]:
    nouns, namer, (wins, ends), where = problem.nouns, problem.namer, step.weights, part.places
    kind = kind_words(step.cards, where, problem)
    if part.source.put_back:
        which, matters = "next" if place else "first", being(step.matter, where, problem)
        yield f"Only the {which} {nouns.draw} that {matters} matters, and it must be {kind}."
        if part.source.deck.paths:
            given = chances_words([(part, step.cards), (part, step.matter)], problem)
            yield f"{given} Divide one by the other."
        else:
            yield f"That is {wins:,} of {ends:,}, which are equally likely."
    elif place:
        yield f"Now {nouns.counted(ends)} can still matter, and the next of them must be {kind}:"
        yield f"{wins:,} of them will do."
    else:
        yield f"Only {nouns.counted(ends)} can matter: {namer.counted(step.matter)}."
        yield "By symmetry each is as likely as any other to come first of them, and it must be"
        yield f"{'one of ' if wins > 1 else ''}{namer.counted(step.cards)}."
    if step.example != step.cards and path[place + 1 :]:
        yield f"Say it is {kind_words(step.example, where, problem)}; the others go the same way."


def _added(paths: list[Path], part: Part, problem: Problem) -> Recipe:
    def words(step: _Step, is_last: bool) -> str:
        kind, one = (
            kind_words(cards, part.places, problem) for cards in (step.cards, step.example)
        )
        return kind if is_last or kind == one else f"{kind} (say {one})"

    def term(path: Path) -> Recipe:
        route = ", then ".join(words(step, n == len(path)) for n, step in enumerate(path, 1))
        return product(
            *(_chance(step, part, problem) for step in path), saying=f"{capital(route)}."
        )

    draws = problem.nouns.draws
    idea = (
        f"Skip the {draws} that can no longer make a difference, and list the orders in which the "
        f"others may come. Each factor is out of the {draws} that still matter."
    )
    return added(map(term, paths), idea)
