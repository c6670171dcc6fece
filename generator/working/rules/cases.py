"""Direct cases: say how many cards come from each set, until the event is decided.

Sets that no longer matter stay together, so a case ends in "and 3 of the other 44 cards".
In a deal the same is done for each part in turn.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.cards.deck import CardSet, members, set_of
from generator.events.tree import ALWAYS, NEVER, Node, Places, nodes_in, sets_in, split
from generator.printing import capital, listed
from generator.working.budget import MOST_CASES, Abandoned, check_length
from generator.working.long_sums import in_a_table
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    Chance,
    Choose,
    Recipe,
    added,
    certain,
    in_one_step,
    one_of,
    product,
    silent,
)
from generator.working.settling import Drawing, by_counts, settled
from generator.working.words.events import any_of_the, every_one_of, places_words, some_of

_MOST_SPELLED_OUT = 6
_MOST_LISTED = 24  # cases that are one hand each
_MOST_STEPS = 12  # cases; with more, they are the rows of a table


class Take(NamedTuple):
    part: int  # of the deal
    kind: CardSet  # the set that it comes from, less any that earlier parts have used up
    of: int  # how many of them are still there
    cards: CardSet  # some that stand for those taken
    is_rest: bool = False


Case = tuple[Take, ...]


def by_cases(problem: Problem) -> Recipe | None:
    alike: dict[object, list[Case]] = {}
    numbers = 0
    for case in _Splitter(problem).cases():
        formula = tuple(sorted(_factors(case, part) for part in {take.part for take in case}))
        if formula not in alike:
            numbers += length(product(*_chosen(case)))
            check_length(numbers, problem.to_beat)
        alike.setdefault(formula, []).append(case)
        if len(alike) > MOST_CASES or len(alike[formula]) > MOST_CASES:
            raise Abandoned
    groups = list(alike.values())
    cases = [case for group in groups for case in group]
    if problem.deal and _MOST_SPELLED_OUT < len(cases) <= MOST_CASES and len(cases) > len(groups):
        return in_a_table([_row([case], problem) for case in cases])
    if len(groups) == 1:
        return _merged(groups[0], problem) if groups[0][1:] else _alone(groups[0][0], problem)
    if len(groups) > _MOST_STEPS:
        return in_a_table([_row(group, problem) for group in groups])
    idea = "Add up the cases, which cannot overlap." if groups else ""
    return added((_merged(group, problem) for group in groups), idea)


class _Splitter:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._stock = problem, problem.game.stock
        self._sizes = problem.deal.sizes if problem.deal else (problem.game.draws,)

    def cases(self) -> Iterator[Case]:
        event = by_counts(self._problem.event, self._problem.game)
        return self._from(event, (), 0, self._stock)

    def _from(self, event: Node, case: Case, part: int, undecided: CardSet) -> Iterator[Case]:
        """`undecided` is the sets that have not yet given their cards to this part."""
        left = self._stock & ~sum(take.cards for take in case)
        pool, draws = undecided & left, self._to_draw(case, part)
        event = self._settled(event, case, part, pool, left)
        if event == NEVER:
            return
        sets = sets_in(nodes_in([event]))
        kinds = [kind for kind in split(undecided, sets) if kind & pool] if draws else []
        gone = set_of(c for t in case if t.cards.bit_count() == t.of for c in members(t.kind))
        if len(kinds) > 1:
            self._problem.budget.spend(len(kinds))
            kind = max(kinds, key=lambda kind: sum(bool(kind & cards) for cards in sets))
            there = members(kind & pool)
            fewest = max(0, draws - pool.bit_count() + len(there))
            for number in range(fewest, min(draws, len(there)) + 1):
                take = Take(part, kind & ~gone, len(there), set_of(there[:number]))
                yield from self._from(event, (*case, take), part, undecided & ~kind)
            return
        if draws:
            rest = set_of(members(pool)[:draws])
            case = (*case, Take(part, kinds[0] & ~gone, pool.bit_count(), rest, is_rest=True))
        if part + 1 < len(self._sizes):
            yield from self._from(event, case, part + 1, self._stock)
        elif self._settled(event, case, part, 0, 0) == ALWAYS:
            yield case

    def _to_draw(self, case: Case, part: int) -> int:
        taken = sum(take.cards.bit_count() for take in case if take.part == part)
        return self._sizes[part] - taken if self._sizes else 0

    def _settled(self, event: Node, case: Case, part: int, pool: CardSet, left: CardSet) -> Node:
        game, deal, budget = self._problem.game, self._problem.deal, self._problem.budget
        if deal is None:
            held = game.known | sum(take.cards for take in case)
            return settled(event, Drawing(held, pool, self._to_draw(case, part)), budget)

        def drawing(view: Places) -> Drawing:
            seen = [n for n, places in enumerate(deal.parts) if places & view]
            held = set_of(card for place, card in game.known_at.items() if view >> place & 1)
            held |= sum(take.cards for take in case if take.part in seen)
            source = left if max(seen, default=part) > part else pool
            return Drawing(held, source, sum(self._to_draw(case, n) for n in seen))

        return settled(event, drawing, budget)


def _factors(case: Case, part: int) -> tuple[tuple[int, int, int], ...]:
    pairs = ((part, take.cards.bit_count(), take.of) for take in case if take.part == part)
    return tuple(sorted(pair for pair in pairs if 0 < pair[1] < pair[2]))


def _chosen(takes: Sequence[Take]) -> list[Choose]:
    """The same choice made several times is a power."""
    pairs = Counter((take.cards.bit_count(), take.of) for take in takes)
    return [Choose(number, of, times=times) for (number, of), times in pairs.items()]


def _merged(cases: list[Case], problem: Problem) -> Recipe:
    """Cases with one formula, as one step."""
    first = _alone(cases[0], problem)
    first = in_one_step(silent(first)) if problem.deal else first
    if len(cases) == 1:
        return first
    if first.count == 1 and not problem.deal and len(cases) <= _MOST_LISTED:
        ways = "; ".join(every_one_of(sum(t.cards for t in case), problem) for case in cases)
        return one_of(len(cases), f"List the ways: {ways}. That makes {len(cases)}.")
    others = [_summary(case, problem) for case in cases[1:_MOST_SPELLED_OUT]]
    more = "; and so on" if len(cases) > _MOST_SPELLED_OUT else ""
    alike = f"The count is the same for {'; for '.join(others)}{more}"
    saying = f"{first.saying} {alike}. That makes {len(cases)} cases."
    return product(one_of(len(cases)), silent(first), saying=saying)


def _row(cases: list[Case], problem: Problem) -> tuple[str, Recipe]:
    """Return cases with one formula, as one row of a table."""
    alike = f", or {len(cases) - 1} more with the same count" if cases[1:] else ""
    first = silent(in_one_step(_alone(cases[0], problem)))
    return _summary(cases[0], problem) + alike, product(one_of(len(cases)), first)


def _alone(case: Case, problem: Problem) -> Recipe:
    if problem.deal is None:
        return product(*_chosen(case), saying=_sentence(case, problem))
    chances, left, nouns = [], problem.game.stock.bit_count(), problem.nouns
    for part, takes in _by_part(case):
        size = problem.deal.sizes[part]
        every, left = Choose(size, left), left - size
        if takes[0].of == every.of:
            chances.append(certain(every))
            continue
        where = capital(places_words(problem.game, problem.deal.parts[part]))
        cards = f"{nouns.many} left" if part else nouns.many
        if size == 1:
            saying = f"{where}: out of the {every.of} {cards}, {_one_card(takes, problem)}"
        else:
            ways = _sentence(takes, problem, again=part > 0)
            saying = f"{where}: {nouns.verb} {some_of(size, every.of, cards)}. {ways}"
        chances.append(Chance(product(*_chosen(takes)), every, saying))
    if not any(chance.saying for chance in chances):
        return product(*chances, saying=f"Any {nouns.many} will do.")
    return product(*chances, saying=f"{capital(nouns.verb)} in turn, and multiply the chances.")


def _one_card(takes: Sequence[Take], problem: Problem) -> str:
    take = next(take for take in takes if take.cards)
    if take.is_rest and not problem.namer.name(take.kind).plain:
        unwanted = _left_out([take for take in takes if not take.cards], problem, take.part > 0)
        return f"leave out {unwanted}, and it is one of the other {take.of}."
    return f"it is {_some(take, problem).replace('1 of', 'one of', 1)}."


def _by_part(case: Case) -> Iterator[tuple[int, list[Take]]]:
    return ((part, list(takes)) for part, takes in groupby(case, lambda take: take.part))


def _summary(case: Case, problem: Problem) -> str:
    has_a_name = problem.namer.has_a_name

    def brief(takes: Sequence[Take]) -> str:
        named = [
            take for take in takes if take.cards and (not take.is_rest or has_a_name(take.kind))
        ]
        named = named or [take for take in takes if take.cards]
        return listed(_brief(take, problem) for take in named)

    if problem.deal is None:
        return brief(case)
    parts = [takes for _, takes in _by_part(case)]
    while parts[1:] and len(parts[-1]) == 1:  # nothing is asked of it
        parts.pop()
    return ", then ".join(map(brief, parts))


def _brief(take: Take, problem: Problem) -> str:
    called, number = problem.namer.name(take.kind), take.cards.bit_count()
    if take.kind.bit_count() == 1:
        return called.one
    return f"{number} {called.one if number == 1 else called.either}"


def _sentence(takes: Sequence[Take], problem: Problem, again: bool = False) -> str:
    """With `again`, earlier parts of the deal have taken some of the cards."""
    namer = problem.namer
    named = [take for take in takes if not take.is_rest]
    rest = next((take for take in takes if take.is_rest), None)
    if not named:
        return (
            f"Choose {any_of_the(rest.cards.bit_count(), rest.of, problem.nouns)}." if rest else ""
        )
    if rest and rest.cards == rest.kind and namer.name(rest.kind).plain:
        named, rest = [*named, rest], None
    whole = [take for take in named if take.cards == take.kind]
    unwanted = [take for take in named if not take.cards]
    some = [_some(take, problem) for take in named if take not in whole + unwanted]
    clauses, taken = [], sum(take.kind for take in whole)
    if whole:
        clauses.append(f"take {every_one_of(taken, problem)}")
    if rest:
        smaller = rest.of <= sum(take.of for take in unwanted)
        if namer.has_a_name(rest.kind) or (smaller and namer.name(rest.kind).plain):
            some.append(_some(rest, problem))
        else:
            some.append(_others(rest, problem.nouns.many))
            if unwanted:
                clauses.append(f"leave out {_left_out(unwanted, problem, again, taken)}")
    if some:
        clauses.append(f"choose {listed(some)}")
    return capital(", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))) + "."


def _some(take: Take, problem: Problem) -> str:
    called = problem.namer.name(take.kind)
    if take.of == 1:
        return called.one if take.kind.bit_count() == 1 else f"the last {called.one}"
    left = " left" if take.of < take.kind.bit_count() else ""
    return some_of(take.cards.bit_count(), take.of, called.many + left)


def _others(rest: Take, many: str) -> str:
    number = rest.cards.bit_count()
    if number == rest.of:
        return some_of(number, number, f"other {many}")
    return f"{number} of the other {rest.of} {many}"


def _left_out(unwanted: list[Take], problem: Problem, again: bool, taken: CardSet = 0) -> str:
    cards, there = sum(take.kind for take in unwanted), sum(take.of for take in unwanted)
    if not again or there == cards.bit_count():
        return problem.namer.counted(cards, besides=taken)
    called = problem.namer.name(cards)
    return f"the {there} {called.many} left" if there > 1 else f"the last {called.one}"
