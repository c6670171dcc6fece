"""Cases by shape: how often each number comes up, without saying which numbers they are."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import factorial
from typing import NamedTuple

from generator.cards.deck import CardSet, Grouping, members
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.judge import Judge, judge
from generator.events.parts import unlabelled
from generator.events.tree import (
    ALWAYS,
    NEVER,
    At,
    Groups,
    Node,
    Points,
    Run,
    groupings_in,
    nodes_in,
    sets_in,
    split,
)
from generator.language.meaning.labels import nouns_at
from generator.printing import capital, listed
from generator.working.budget import Abandoned
from generator.working.draws.tidying import worth_of
from generator.working.hands.shapes import Sizes, having, role
from generator.working.notation import form_of, written
from generator.working.problem import Problem
from generator.working.recipe import (
    Chance,
    Choose,
    Claim,
    Falling,
    Power,
    Recipe,
    Signed,
    added,
    claiming,
    in_one_step,
    introduced,
    one_of,
    product,
    sentences,
    silent,
)
from generator.working.rules.long_sums import MOST_TERMS, cut_short
from generator.working.rules.looks import lone_part
from generator.working.rules.settling import Ranges, settled
from generator.working.shares import share
from generator.working.words.phrases import power_words
from generator.working.words.ways import with_the_rest

_MOST_BINOMIALS = 3  # in a row, to give each of several pairs its draws
_MOST_DRAWS = 200
_MOST_PATTERNS = 1 + _MOST_DRAWS // 2  # as many as there are with nothing but pairs


class Alike(NamedTuple):
    """Draws that are put back, from ranks, suits or names that are all as likely."""

    part: Part
    by: Grouping
    groups: list[CardSet]


def alike_groups(event: Node, problem: Problem) -> Alike | None:
    """Return None unless the event sorts the draws in one way, and treats every group the same."""
    game, nodes = problem.game, list(nodes_in([event]))
    part, groupings = lone_part(event, game), groupings_in(nodes)
    if not part or not part.source.put_back or len(groupings) != 1:
        return None
    by, cards = groupings.pop(), part.source.cards
    groups = [group & cards for group in game.deck.groups[by] if group & cards]
    if any(isinstance(node, Run) for node in nodes) or len(split(cards, sets_in(nodes))) > 1:
        return None
    is_even = sum(groups) == cards and len(set(map(game.deck.weight_of, groups))) == 1
    # Another deck's groups never come up here, so they matter only where a group can count unseen.
    unseen = (judge(node.event, game, ()) for node in nodes if isinstance(node, Groups))
    is_whole = len(groups) == len(game.deck.groups[by]) or not any(unseen)
    return Alike(part, by, groups) if is_even and is_whole else None


def out_of_sequences(ways: Recipe, part: Part, groups: list[CardSet], problem: Problem) -> Recipe:
    """Return the chance of so many sequences of groups that are all as likely, or their count."""
    game, size = problem.game, part.size
    nouns, each = nouns_at(game, part.places), game.deck.weight_of(groups[0])
    draws = f"{size:,} {nouns.draws}"
    if problem.counted:
        saying = f"Each of the {draws} can then be any of {each} {nouns.many}."
        copies = [one_of(each, saying, times=size)] if each > 1 else []
        return with_the_rest([ways, *copies], part.places, problem)
    if part.source.deck.sort != "shares" and len(groups) == part.source.size:
        start = f"Each of the {draws} has {len(groups)} results, so there are "
        start += f"{power_words(len(groups), size)} equally likely outcomes."
        saying = sentences("" if problem.is_a_repeat else start, ways.saying)
        return Chance(silent(ways), one_of(len(groups), times=size), saying)
    one = share(groups[0], part.source, game)
    saying = f"Multiply by the chance of one sequence: {written(form_of(one))} at each of {draws}."
    return product(silent(ways), Power(one, size, saying), saying=ways.saying)


def by_shapes(problem: Problem) -> Recipe | None:
    alike = alike_groups(problem.event, problem)
    if not alike or len(alike.groups) < 3:
        return None
    most = int(min(_MOST_PATTERNS, problem.to_beat / 3))
    shapes = list(islice(_Shapes(alike, problem).that_hold(), most + 1))
    if len(shapes) > most:
        raise Abandoned
    outcomes = len(alike.groups) ** alike.part.size
    cases = [
        claiming(
            Claim(
                problem.game, At(alike.part.places, having(shape, alike.groups)), ALWAYS, outcomes
            ),
            sequences_of(shape, alike, problem.game),
        )
        for shape in shapes
    ]
    noun = nouns_at(problem.game, alike.part.places).group(alike.by)
    titles = [_title(shape, noun) for shape in shapes]
    if not cases:
        return added([])
    if len(cases) == 1:
        ways = introduced(f"Count those with {titles[0]}.", cases[0])
    elif len(cases) <= MOST_TERMS:
        titled = (introduced(f"{capital(t)}.", case) for t, case in zip(titles, cases, strict=True))
        ways = added(map(in_one_step, titled), "Add up the patterns, which cannot overlap.")
    else:
        idea = (
            f"Add up the {len(cases)} patterns that will do, from {titles[0]} to {titles[-1]}. For "
            f"each, choose the {noun}s that repeat and their places, then give different {noun}s "
            "to the places that are left."
        )
        ways = cut_short([Signed(1, case) for case in cases], idea)
    return out_of_sequences(ways, alike.part, alike.groups, problem)


class _Shapes:
    """A search from the largest repeat down, which drops a start that can no longer hold."""

    def __init__(self, alike: Alike, problem: Problem) -> None:
        self._alike, self._budget = alike, problem.budget
        self._event = unlabelled(problem.event)
        size, kind = alike.part.size, members(alike.groups[0])[0]
        if size > _MOST_DRAWS:
            raise Abandoned
        self._fixed, self._holds_at = Ranges(), {}
        for node in nodes_in([self._event], stop_at=(Groups,)):
            if isinstance(node, Points):
                self._fixed[node] = (size * worth_of(1 << kind, node),) * 2
            elif isinstance(node, Groups):
                holds = Judge(problem.game).of(node.event)
                self._holds_at[node] = [holds((kind,) * n) for n in range(size + 1)]

    def that_hold(self) -> Iterator[Sizes]:
        return self._from((), self._alike.part.size, self._alike.part.size)

    def _from(self, start: Sizes, draws: int, largest: int) -> Iterator[Sizes]:
        free = len(self._alike.groups) - len(start)
        if draws > free * largest:
            return
        if largest == 1:
            start, free, draws = start + (1,) * draws, free - draws, 0
        ranges = Ranges(self._fixed)
        for node, holds in self._holds_at.items():
            so_far = sum(holds[size] for size in start)
            sizes = range(1, min(largest, draws) + 1)
            # So many of the free groups, at most, can differ from one that never comes up.
            smallest = next((size for size in sizes if holds[size] != holds[0]), None)
            differ = min(free, draws // smallest) if smallest else 0
            ranges[node] = (
                (so_far + free - differ, so_far + free) if holds[0] else (so_far, so_far + differ)
            )
        verdict = settled(self._event, ranges, self._budget)
        if not draws and verdict == ALWAYS:
            yield start
        elif verdict != NEVER:
            for size in range(1, min(largest, draws) + 1):
                yield from self._from((*start, size), draws - size, size)


def sequences_of(shape: Sizes, alike: Alike, game: Game) -> Recipe:
    nouns = nouns_at(game, alike.part.places)
    noun, groups, draws = nouns.group(alike.by), len(alike.groups), alike.part.size
    steps: list[Recipe] = []
    for size, times in Counter(shape).items():
        other = "other " if steps else ""
        if size == 1:
            saying = f"Give the last {nouns.draw} one of the {other}{groups} {noun}s."
            if times > 1:
                first = f"of the other {times} {nouns.draws}" if steps else nouns.draw
                saying = f"The first {first} has {groups} {noun}s to choose from, "
                saying += f"{'and ' if times == 2 else ''}the next {groups - 1}"
                saying += "." if times == 2 else f", and so on for all {times}."
            steps.append(Falling(times, groups, saying))
            break
        saying = f"Choose {times} of the {other}{groups} {noun}s for the {role(size, times)}."
        steps.append(Choose(times, groups, saying))
        if size < draws:
            saying = f"Choose {size} of the {other}{draws} {nouns.draws} for "
            if times == 1:
                saying += "it."
            elif 2 * size == draws:
                saying += "the first. The rest are for the second."
            else:
                saying += f"the first, then {size} of the other {draws - size}"
                saying += " for the second." if times == 2 else ", and so on."
            steps.append(introduced(saying, _places(size, times, draws)))
        groups, draws = groups - times, draws - size * times
    return in_one_step(product(*steps)) if len(steps) == 1 else product(*steps)


def _places(size: int, times: int, draws: int) -> Recipe:
    if times <= _MOST_BINOMIALS:
        return product(*(Choose(size, draws - n * size) for n in range(times)))
    orders = one_of(factorial(size), times=times)
    saying = (
        f"That is {size * times} of them in order, where the order within each does not matter."
    )
    return Chance(Falling(size * times, draws), orders, saying)


def _title(shape: Sizes, noun: str) -> str:
    if len(shape) == 1:
        return f"the same {noun} every time"
    if shape[0] == 1:
        return f"{len(shape)} different {noun}s"
    repeats = [
        f"a {role(size)}" if times == 1 and size == 2 else role(size, times)
        for size, times in Counter(shape).items()
        if size > 1
    ]
    return listed([*repeats, "no other repeat"] if shape[-1] == 1 else repeats)
