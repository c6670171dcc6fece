"""The multiplication principle: codes with no digit twice running are 10 × 9 × 9 × 9.

It fills one place at a time, where the earlier choices never change how many there are for it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generator.cards.deck import CardSet, members, set_of
from generator.events.draws import Part
from generator.events.judge import Judge
from generator.events.tree import Run, groupings_in, nodes_in, sets_in, split
from generator.printing import listed
from generator.working.draws.shapes import out_of_sequences
from generator.working.problem import Problem
from generator.working.recipe import Recipe, one_of, product
from generator.working.rules.looks import parts_at, places_in
from generator.working.words.clauses import kind_words

_MOST_PLACES = 7

Filled = tuple[int, ...]  # a kind for each place. The first few of a class stand for any of it


class _Choice(NamedTuple):
    cards: CardSet
    unlike: tuple[int, ...]  # the earlier places, which it must not repeat
    number: int


def by_one_place_at_a_time(problem: Problem) -> Recipe | None:
    game, nodes = problem.game, list(nodes_in([problem.event]))
    part, *others = parts_at(places_in(problem.event), game)
    source, groupings = part.source, groupings_in(nodes)
    if others or not source.put_back or set(source.deck.weights) != {1} or part.size > _MOST_PLACES:
        return None
    groups = (group & source.cards for by in groupings for group in game.deck.groups[by])
    if (
        not groupings
        or any(g.bit_count() > 1 for g in groups)
        or any(isinstance(n, Run) for n in nodes)
    ):
        return None
    classes = split(source.cards, sets_in(nodes))
    wanted = list(_that_hold(part, classes, problem))
    spots = range(part.size)
    by_freedom = sorted(
        spots, key=lambda n: _classes_of({one[n] for one in wanted}, classes).bit_count()
    )
    for order in (list(spots), by_freedom) if wanted else ():
        choices = [_choice(wanted, order[:n], spot, classes) for n, spot in enumerate(order)]
        if all(choices):
            steps = [
                _step(c, spot, part, problem) for c, spot in zip(choices, order, strict=True) if c
            ]
            ways = product(*steps, saying="Fill one place at a time, and multiply the choices.")
            return out_of_sequences(ways, part, [1 << k for k in members(source.cards)], problem)
    return None


def _that_hold(part: Part, classes: list[CardSet], problem: Problem) -> Iterator[Filled]:
    holds, places = Judge(problem.game).of(problem.event), members(part.places)
    kinds = [members(cards)[: part.size] for cards in classes]

    def onward(start: Filled) -> Iterator[Filled]:
        problem.budget.spend(1)
        if len(start) < part.size:
            new = (kind for some in kinds for kind in [k for k in some if k not in start][:1])
            for kind in (*set(start), *new):
                yield from onward((*start, kind))
        elif holds(
            tuple(dict(zip(places, start, strict=True)).get(n, 0) for n in range(places[-1] + 1))
        ):
            yield start

    return onward(())


def _classes_of(kinds: set[int], classes: list[CardSet]) -> CardSet:
    return sum(cards for cards in classes if any(cards >> kind & 1 for kind in kinds))


def _choice(
    wanted: list[Filled], before: list[int], spot: int, classes: list[CardSet]
) -> _Choice | None:
    """Return what may fill a place, unless that is not just a set less what some places hold."""
    cards = _classes_of({one[spot] for one in wanted}, classes)
    unlike = tuple(n for n in before if all(one[n] != one[spot] for one in wanted))
    numbers = set()
    options: dict[object, dict[object, int]] = {}  # after each pattern of earlier choices
    for one in wanted:
        start, own = [one[n] for n in before], _classes_of({one[spot]}, classes)
        pattern = tuple((start.index(kind), _classes_of({kind}, classes)) for kind in start)
        if one[spot] in start:
            options.setdefault(pattern, {})["again", start.index(one[spot])] = 1
        else:
            options.setdefault(pattern, {})["new", own] = (own & ~set_of(start)).bit_count()
        numbers.add((cards & ~set_of(one[n] for n in unlike)).bit_count())
    number, *others = numbers | {sum(each.values()) for each in options.values()}
    matter = (n for n in unlike if any(cards >> one[n] & 1 for one in wanted))
    return None if others else _Choice(cards, tuple(matter), number)


def _step(choice: _Choice, spot: int, part: Part, problem: Problem) -> Recipe:
    places, size = members(part.places), choice.cards.bit_count()
    which = f"any of the {size:,}"
    if choice.cards != part.source.cards:
        which = f"{kind_words(choice.cards, part.places, problem)}, of which there are {size:,}"
    if taken := [str(places[n] + 1) for n in sorted(choice.unlike)]:
        which += f", but not what is in place{'s' if taken[1:] else ''} {listed(taken)}"
    return one_of(choice.number, f"Place {places[spot] + 1}: {which}.")
