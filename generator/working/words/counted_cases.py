"""The narrator of cases that are counts: "Choose 2 of the 4 aces and 3 of the other 48 cards"."""

from collections.abc import Sequence

from generator.cards.deck import CardSet
from generator.printing import capital, listed
from generator.working.problem import Problem
from generator.working.recipe import Recipe, added, one_of, product
from generator.working.rules.cases import Case, CaseNarrator, Take, event_of, ways_to_take
from generator.working.words.holding import every_one_of
from generator.working.words.phrases import any_of_the, some_of

MOST_SPELLED_OUT = 6  # cases with one formula
MOST_CASE_STEPS = 12  # with more, each gets only a few words
CANNOT_OVERLAP = "Add up the cases, which cannot overlap."
_MOST_LISTED = 24  # cases that are one hand each


def _added(groups: list[list[Case]], problem: Problem) -> Recipe:
    """Return the sum of the cases, with a step for each group that has one formula."""
    if len(groups) > MOST_CASE_STEPS:
        return one_by_one(
            [alike_row(briefly(g[0], problem), _ways(g[0]), g, problem) for g in groups]
        )
    steps = [problem.claimed(event_of(*g), _merged(g, problem, not groups[1:])) for g in groups]
    return added(steps, CANNOT_OVERLAP) if steps[1:] else steps[0]


def alike_row(words: str, first: Recipe, cases: list[Case], problem: Problem) -> Recipe:
    """Return cases with one formula, as one short step."""
    alike = f", or {len(cases) - 1} more with the same count" if cases[1:] else ""
    step = product(one_of(len(cases)), first, saying=f"{capital(words)}{alike}.")
    return problem.claimed(event_of(*cases), step)


def one_by_one(rows: Sequence[Recipe]) -> Recipe:
    return added(rows, f"Add up the {len(rows)} cases, which cannot overlap.")


def _ways(case: Case, saying: str = "") -> Recipe:
    return product(*(ways_to_take(case) if case else ()), saying=saying)


def _merged(cases: list[Case], problem: Problem, is_alone: bool = False) -> Recipe:
    """Return cases with one formula, as one step."""
    if len(cases) == 1:
        return _ways(cases[0], capital(choosing(cases[0], problem, is_alone)))
    first = _ways(cases[0])
    if first.count == 1 and len(cases) <= _MOST_LISTED:
        hands = (sum(take.cards for take in case if take.number) for case in cases)
        ways = "; ".join(every_one_of(hand, problem) for hand in hands)
        return one_of(len(cases), f"List the ways: {ways}. That makes {len(cases)}.")
    others = [briefly(case, problem) for case in cases[1:MOST_SPELLED_OUT]]
    more = "; and so on" if len(cases) > MOST_SPELLED_OUT else ""
    alike = f"The count is the same for {'; for '.join(others)}{more}"
    saying = f"{capital(choosing(cases[0], problem))} {alike}. That makes {len(cases)} cases."
    return product(one_of(len(cases)), first, saying=saying)


def briefly(takes: Case, problem: Problem) -> str:
    """Return what one part holds: "2 aces and 1 king"."""
    namer = problem.namer

    def brief(take: Take) -> str:
        called = namer.name(take.cards)
        if _size(take, problem) == 1:
            return called.one
        return f"{take.number:,} {called.one if take.number == 1 else called.either}"

    held = [take for take in takes if take.number]
    named = [take for take in held if not take.is_rest or namer.has_a_name(take.cards)]
    return listed(map(brief, named or held))


def choosing(takes: Case, problem: Problem, is_alone: bool = False) -> str:
    """Return how one part's things are chosen, with no capital."""
    namer, nouns = problem.namer, problem.nouns
    named = [take for take in takes if not take.is_rest]
    rest = next((take for take in takes if take.is_rest), None)
    if not named:
        return f"choose {any_of_the(rest.number, rest.of, nouns)}." if rest else ""
    if rest and rest.number == _size(rest, problem) and namer.name(rest.cards).plain:
        named, rest = [*named, rest], None
    whole = [take for take in named if take.number == _size(take, problem)]
    unwanted = [take for take in named if not take.number]
    some = [so_many(take, problem) for take in named if take not in whole + unwanted]
    clauses, taken = [], sum(take.cards for take in whole)
    if whole and not (is_alone and problem.has_said(every_one_of(taken, problem))):
        clauses.append(f"take {every_one_of(taken, problem)}")
    if rest:
        smaller = rest.of <= sum(take.of for take in unwanted)
        if namer.has_a_name(rest.cards) or (smaller and namer.name(rest.cards).plain):
            some.append(so_many(rest, problem))
        else:
            some.append(_others(rest, nouns.many))
            if unwanted:
                clauses.append(f"leave out {left_out(unwanted, problem, taken)}")
    if some:
        clauses.append(f"choose {listed(some)}")
    if len(clauses) > 1:
        clauses[-1] = f"and {clauses[-1]}"
    return f"{', '.join(clauses)}." if clauses else ""


def _size(take: Take, problem: Problem) -> int:
    """Return how many of its set there were, before any part took some."""
    return problem.game.deck.weight_of(take.cards)


def so_many(take: Take, problem: Problem) -> str:
    called = problem.namer.name(take.cards)
    if take.of == 1:
        return called.one if _size(take, problem) == 1 else f"the last {called.one}"
    things = called.many + (" left" if take.of < _size(take, problem) else "")
    if take.part.size == 1:
        return f"one of the {take.of:,} {things}"
    return some_of(take.number, take.of, things)


def _others(rest: Take, many: str) -> str:
    if rest.number == rest.of:
        return some_of(rest.of, rest.of, f"other {many}")
    return f"{rest.number:,} of the other {rest.of:,} {many}"


def left_out(unwanted: Sequence[Take], problem: Problem, taken: CardSet = 0) -> str:
    cards, there = sum(take.cards for take in unwanted), sum(take.of for take in unwanted)
    if there == problem.game.deck.weight_of(cards):
        return problem.namer.counted(cards, besides=taken)
    called = problem.namer.name(cards)
    return f"the {there:,} {called.many} left" if there > 1 else f"the last {called.one}"


COUNTS = CaseNarrator(lambda case, problem: _ways(case), _added)
