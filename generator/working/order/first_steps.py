"""First-step equations for a wait with no last draw: one for each position that it can be in."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.counting.derived.draws.chain import Chain, ChainState, Ended
from generator.counting.derived.draws.totals import Totals
from generator.counting.derived.effort import Effort
from generator.errors import OutOfReach
from generator.events.draws import Draws
from generator.events.tree import ALWAYS, Until
from generator.printing import listed
from generator.working.budget import Abandoned
from generator.working.notation import ONE, Form, Symbol, number_form, value_form, written
from generator.working.order.recurrences import summed, times
from generator.working.problem import Problem
from generator.working.recipe import General, Recalled, Recipe, product
from generator.working.shares import typed_share
from generator.working.words.clauses import kind_words

_LETTERS = "abcdefgh"
_MOST_STATES = 200
_WON, _LOST = -1, -2  # where a step may lead, besides a position


class _Position(NamedTuple):
    history: tuple[int, ...]  # the classes of some draws that lead to it
    steps: Counter[int]  # the weight of the draws that lead on to each
    is_late: bool = False  # some wait has ended, which may have decided the event


def by_first_steps(problem: Problem) -> Recipe:
    """Return the chance of the problem's event or, if that is a wait, its mean."""
    is_a_mean, source = isinstance(problem.event, Until), problem.game.sources[0]
    try:
        positions = _merged(_undecided(list(_positions(problem, is_a_mean)), is_a_mean))
    except OutOfReach:
        raise Abandoned from None
    if len(positions) > len(_LETTERS):
        raise Abandoned

    def share(number: Fraction) -> Recipe:
        return typed_share(*number.as_integer_ratio(), source.deck)

    rows = [{to: Fraction(n, source.size) for to, n in sorted(p.steps.items())} for p in positions]
    equations = []
    for letter, position, row in zip(_LETTERS, positions, rows, strict=False):
        forms: list[Form] = [ONE] if is_a_mean else []
        forms += [value_form(share(row[_WON]))] if _WON in row else []
        forms += [times(share(chance), _LETTERS[to]) for to, chance in row.items() if to >= 0]
        seen = (kind_words(cards, source.places, problem) for cards in position.history)
        when = f"after {', then '.join(seen)}" if position.history else "at the start"
        sides = (Symbol(letter),), summed(forms) or number_form(0)
        equations.append(
            General(sides, f"Let {letter} be the {'mean' if is_a_mean else 'chance'} {when}.")
        )
    first, *others = _solved(rows, is_a_mean)
    rest = [f"{x} = {written(number_form(n))}" for x, n in zip(_LETTERS[1:], others, strict=False)]
    solve = (
        f"Solve the equations. They give {listed(rest)}, and then a." if rest else "Solve it for a."
    )
    nouns = problem.nouns
    what = f"mean number of {nouns.draws} still to come" if is_a_mean else "chance"
    idea = (
        f"The {what} depends only on the position that has been reached. In each position, take "
        f"the cases of the next {nouns.draw}, which leads to a position or ends the wait."
    )
    answer = Recalled(typed_share(*first.as_integer_ratio(), problem.game.deck), solve)
    return product(*equations, answer, saying=idea)


def _positions(problem: Problem, is_a_mean: bool) -> Iterator[_Position]:
    game, draws = problem.game, Draws.of(problem.game, [problem.event])
    if draws.length or draws.views or game.sources[1:] or not game.sources[0].put_back:
        raise Abandoned
    totals = Totals(draws, () if is_a_mean else (problem.event,), ALWAYS)
    chain = Chain(totals, Effort(), draws.waits if is_a_mean else ())
    if any(family.are_groups and family.blocks[1:] for family in totals.families):
        raise Abandoned  # its moves stand for several groups, which no one history shows
    class_of = dict(zip(draws.weights, draws.classes, strict=True))
    states: list[ChainState] = [chain.start]
    histories: list[tuple[int, ...]] = [()]
    for state, history in zip(states, histories, strict=True):  # which grow as they are read
        steps = Counter[int]()
        for weight, pile, slot, after in chain.moves(state):
            if isinstance(after, Ended):
                steps[_WON if after.outcome == (1,) else _LOST] += weight
                continue
            if after not in states:
                blocks = totals.families[pile.family].blocks
                states.append(after)
                histories.append((*history, sum(class_of[block[slot]] for block in blocks)))
            steps[states.index(after)] += weight
        if len(states) > _MOST_STATES:
            raise Abandoned
        yield _Position(history, steps, state.waiting != chain.start.waiting)


def _undecided(positions: list[_Position], is_a_mean: bool) -> list[_Position]:
    """Return the positions, with a step to one that is already won or lost as an ending."""

    def reached(start: int) -> list[int]:
        found = [start]
        for n in found:  # which grows as it is read
            found += [to for to in positions[n].steps if to not in found] if n >= 0 else []
        return found

    numbers, kept = dict[int, int](), list[_Position]()
    for n, position in enumerate(positions):
        ends = [to for to in reached(n) if to < 0] if position.is_late and not is_a_mean else []
        numbers[n] = ends[0] if len(ends) == 1 else len(kept)
        kept += [position] if numbers[n] >= 0 else []
    return [position._replace(steps=_renumbered(position.steps, numbers)) for position in kept]


def _renumbered(steps: Counter[int], numbers: dict[int, int]) -> Counter[int]:
    return sum((Counter({numbers.get(to, to): n}) for to, n in steps.items()), Counter())


def _merged(positions: list[_Position]) -> list[_Position]:
    """Return one of each set of positions that lead on in the same way."""
    sorts, before = [0] * len(positions), None
    while sorts != before:
        merged: dict[object, _Position] = {}
        before, sorts = sorts, []
        for sort, (history, steps, _) in zip(before, positions, strict=True):
            onward = _renumbered(steps, dict(enumerate(before)))
            likeness = sort, frozenset(onward.items())
            merged.setdefault(likeness, _Position(history, onward))
            sorts.append(list(merged).index(likeness))
    return list(merged.values())


def _solved(rows: list[dict[int, Fraction]], is_a_mean: bool) -> list[Fraction]:
    size = len(rows)
    table = [
        [(n == to) - row.get(to, Fraction()) for to in range(size)]
        + [is_a_mean + row.get(_WON, Fraction())]
        for n, row in enumerate(rows)
    ]
    for n in range(size):
        if not table[n][n]:
            raise Abandoned  # from here the wait never ends
        pivot = [entry / table[n][n] for entry in table[n]]
        table = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in table]
        table[n] = pivot
    return [row[-1] for row in table]
