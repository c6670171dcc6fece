"""Cases by shape: how many cards come from each rank, suit or name, without saying from which.

Piles that the event treats alike are one kind, and a case chooses among them with a binomial.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.cards.deck import CardSet, Grouping, members, set_of
from generator.cards.nouns import CARDS, Nouns, plural
from generator.counting.derived.layers import partitions
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.tree import (
    Among,
    Node,
    Run,
    Sum,
    all_of,
    count,
    exactly,
    groupings_in,
    nodes_in,
    sets_in,
    split,
)
from generator.printing import capital, listed, spelled
from generator.working.budget import MOST_CASES, Abandoned, check_length
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Recipe,
    added,
    choices,
    in_one_step,
    introduced,
    product,
)
from generator.working.rules.looks import groupings_of
from generator.working.words.holding import every_one_of
from generator.working.words.phrases import some_of

_MOST_KINDS = 60
_MOST_STEPPED = 4  # cases; with more, each is one step

Sizes = tuple[int, ...]  # drawn from like piles: falling, with no zeros


class LikePiles(NamedTuple):
    piles: list[CardSet]
    is_rest: bool  # the cards that the question says least about


class ShapedCase(NamedTuple):
    title: str  # empty where the piles are of several kinds
    recipe: Recipe
    example: CardSet  # the cards drawn in one such hand


def by_shapes(problem: Problem) -> Recipe | None:
    groupings = groupings_of(problem.event)
    if (cases := shaped_cases(problem, problem)) is None:
        return None
    nouns = problem.nouns
    if len(cases) == 1:
        steps = [step for step in choices(cases[0].recipe) if step.saying]
        if len(steps) == 1:
            return in_one_step(cases[0].recipe)
        return introduced(f"Build such a {nouns.hand}, one choice at a time.", cases[0].recipe)
    titled = [introduced(case.title, case.recipe) for case in cases]
    stepped = len(cases) <= _MOST_STEPPED and all(case.title for case in cases)
    noun = nouns.group(groupings.pop())
    idea = f"Add up the ways that the {nouns.many} can split by {noun}, which cannot overlap."
    return added(titled if stepped else map(in_one_step, titled), idea if cases else "")


def shaped_cases(
    problem: Problem, later: Problem, most: int = MOST_CASES
) -> list[ShapedCase] | None:
    """Neither the event nor the `later` one can tell apart two hands of one case."""
    game, nodes = problem.game, list(nodes_in([problem.event, later.event]))
    groupings = groupings_in(nodes)
    if len(groupings) > 1 or any(isinstance(node, Run) for node in nodes):
        return None
    by = next(iter(groupings), None)
    kinds = _kinds(game, by, sets_in(nodes), later.game.known)
    if kinds is None or len(kinds) > _MOST_KINDS:
        return None
    cards = [list(map(members, kind.piles)) for kind in kinds]
    cases, numbers, holds = [], 0, Judge(game).of(problem.event)
    for draws in _splits(kinds, game.draws):
        problem.budget.spend(len(nodes) * (1 + sum(map(len, draws))) // 2)
        drawn = []
        for piles, sizes in zip(cards, draws, strict=True):
            drawn += [card for pile, n in zip(piles, sizes, strict=False) for card in pile[:n]]
        if holds((*members(game.known), *drawn)):
            event = all_of(map(having, draws, (kind.piles for kind in kinds)))
            drawn_only = Among(game.stock, event) if game.known else event
            recipe = problem.claimed(drawn_only, product(*_steps(kinds, draws, by, problem)))
            title = shape_title(draws[0], by, game.nouns) if by and len(kinds) == 1 else ""
            cases.append(ShapedCase(title, recipe, set_of(drawn)))
            numbers += length(recipe)
            check_length(numbers, problem.to_beat)
            if len(cases) > most:
                raise Abandoned
    return cases


def having(sizes: Sizes, piles: Sequence[CardSet]) -> Node:
    """Return the event that some of the piles give these numbers of cards."""
    return all_of(
        exactly(Sum(tuple(exactly(count(pile), size) for pile in piles)), times)
        for size, times in Counter(sizes).items()
    )


def _kinds(
    game: Game, by: Grouping | None, sets: list[CardSet], known_later: CardSet
) -> list[LikePiles] | None:
    """None if some set cuts through a pile."""
    groups, stock = game.deck.groups[by] if by else (), game.stock
    marks = [*sets, game.known, known_later]
    alike: dict[object, list[CardSet]] = {}
    for group in reversed(groups):
        if len(split(group & stock, sets)) > 1:
            return None
        if pile := group & stock:
            seen = members(group & (stock | game.known | known_later))
            cards = sorted(tuple(mark >> card & 1 for mark in marks) for card in seen)
            alike.setdefault(tuple(cards), []).append(pile)
    kinds = [*alike.values(), *([pile] for pile in split(stock & ~sum(groups), sets))]
    kinds.sort(key=lambda piles: (len(piles), sum(piles).bit_count()))
    return [LikePiles(piles, piles is kinds[-1]) for piles in kinds]


def _splits(kinds: Sequence[LikePiles], cards: int) -> Iterator[tuple[Sizes, ...]]:
    if not kinds:
        yield ()
        return
    first, *rest = kinds
    room = sum(pile.bit_count() for kind in rest for pile in kind.piles)
    for taken in range(max(0, cards - room), cards + 1):
        for sizes in partitions(taken, len(first.piles), first.piles[0].bit_count()):
            yield from ((sizes, *others) for others in _splits(rest, cards - taken))


def _steps(
    kinds: list[LikePiles], draws: tuple[Sizes, ...], by: Grouping | None, problem: Problem
) -> Iterator[Choose]:
    for kind, sizes in zip(kinds, draws, strict=True):
        cards, each = sum(kind.piles), kind.piles[0].bit_count()
        if not sizes:
            continue
        if by and len(kind.piles) > 1:
            noun = problem.nouns.group(by)
            piles = f"{noun}s" if len(kinds) == 1 else f"other {noun}s"
            held = sum(g for g in problem.game.deck.groups[by] if g & problem.game.known)
            if held and kind.is_rest and cards == problem.game.stock & ~held:
                piles = f"new {noun}s"
            elif not kind.is_rest:
                piles = f"{noun}s of the {problem.namer.name(cards).many}"
            yield from pile_steps(sizes, len(kind.piles), each, by, piles, problem.game)
        elif sizes[0] == each:
            yield Choose(each, each, f"Take {every_one_of(cards, problem)}.")
        else:
            called = problem.namer.name(cards)
            others = sum(map(bool, draws)) > 1 and not by
            unnamed = kind.is_rest and (others or not called.plain)
            wanted = some_of(
                sizes[0], each, f"other {problem.nouns.many}" if unnamed else called.many
            )
            yield Choose(sizes[0], each, f"Choose {wanted}.")


def pile_steps(
    sizes: Sizes, piles: int, each: int, by: Grouping, words: str, game: Game
) -> Iterator[Choose]:
    """Choosing the piles that give each number of cards, and then the cards."""
    left, nouns, noun = piles, game.nouns, game.nouns.group(by)
    for size, times in Counter(sizes).items():
        among = words if left == piles else f"{noun}s left"
        purpose = f"to give {spelled(size)} {nouns.one if size == 1 else nouns.many}"
        purpose += " each" if times > 1 else ""
        if by == "rank" and not game.known:
            purpose = f"for the {role(size, times, nouns)}"
        cards = f"{size} of the {each} {nouns.many}"
        if times == left:
            subject = f"the last {noun}" if times == 1 else f"each of the {times} {among}"
            verb = f"Take all the {nouns.many}" if size == each else f"Choose {cards}"
            yield Choose(size, each, f"{verb} of {subject}.", times=times)
        else:
            at_once = f", {'both' if times == 2 else 'all'} at once" if times > 1 else ""
            picked = f"Choose {times} of the {left} {among} {purpose}{at_once}"
            if size == each:
                whose = f"that {noun}" if times == 1 else "each"
                every = some_of(each, each, nouns.many) if times == 1 else f"all the {nouns.many}"
                picked = f"Choose {times} of the {left} {among}{at_once}"
                yield Choose(times, left, f"{picked}, and take {every} of {whose}.")
            else:
                yield Choose(times, left, f"{picked}.")
                owner = f"that {noun}" if times == 1 else "each"
                yield Choose(size, each, f"Choose {cards} of {owner}.", times=times)
        left -= times


def role(size: int, times: int = 1, nouns: Nouns = CARDS) -> str:
    """Return what so many ranks of this size are called: "two pairs"."""
    one = {1: f"single {nouns.one}", 2: "pair"}.get(size, f"{spelled(size)} of a kind")
    return one if times == 1 else f"{spelled(times)} {roles(size, nouns)}"


def roles(size: int, nouns: Nouns = CARDS) -> str:
    return plural(role(size, 1, nouns)) if size < 3 else f"sets of {spelled(size)}"


def shape_title(sizes: Sizes, by: Grouping, nouns: Nouns = CARDS) -> str:
    noun = nouns.group(by)
    if by != "rank":
        parts = "-".join(map(str, sizes))
        return f"The {noun}s split {parts}." if sizes[1:] else f"All of one {noun}."
    return f"{capital(shape_words(sizes, nouns))}."


def shape_words(sizes: Sizes, nouns: Nouns) -> str:
    """Return words for a shape by rank: "three of a kind and a pair"."""
    if set(sizes) == {1}:
        return f"{spelled(len(sizes))} different {nouns.group('rank')}s"
    each = (
        f"a {role(size, 1, nouns)}" if times == 1 and size < 3 else role(size, times, nouns)
        for size, times in Counter(sizes).items()
    )
    return listed(each)
