"""The narrator of cases that are chances, with a factor for each part of the draws.

Draws that are put back give the multinomial formula, and those that are not the hypergeometric.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from generator.events.draws import Part
from generator.events.game.game import Game
from generator.language.english.describe import Namer
from generator.language.meaning.labels import nouns_at
from generator.printing import capital, listed, uncapital
from generator.working.budget import MOST_CASES, check_length
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    ANYTHING,
    Chance,
    Choose,
    Power,
    Recipe,
    added,
    certain,
    hushed,
    in_one_step,
    introduced,
    one_of,
    product,
    sentences,
    silent,
)
from generator.working.rules.cases import Case, CaseNarrator, Take, by_part, event_of, ways_to_take
from generator.working.shares import share
from generator.working.words.clauses import all_being, being, kind_words
from generator.working.words.counted_cases import (
    CANNOT_OVERLAP,
    MOST_CASE_STEPS,
    MOST_SPELLED_OUT,
    alike_row,
    briefly,
    choosing,
    left_out,
    one_by_one,
    so_many,
)
from generator.working.words.one_draw import chances_words, one_draw
from generator.working.words.phrases import draws_words, places_words, seats_at, some_of


def _added(groups: list[list[Case]], problem: Problem) -> Recipe:
    """Return the sum of the cases, with a step for each group that has one formula."""
    cases = [case for group in groups for case in group]
    if len(cases) == 1:
        return _in_steps(cases[0], problem)
    if len(groups) > MOST_CASE_STEPS or max(map(len, groups)) > MOST_SPELLED_OUT:
        rows = groups if len(cases) > MOST_CASES else [[case] for case in cases]
        chances = [(row, _chance(row[0], problem)) for row in rows]
        check_length(sum(length(chance) for _, chance in chances), problem.to_beat)
        return one_by_one([alike_row(summary(r[0], problem), c, r, problem) for r, c in chances])
    asked = [takes for case in cases for takes in _asked(case)]
    used = ((t.part, t.cards) for takes in asked for t in takes if _is_independent(t.part))
    given, terms = chances_words(used, problem), [_merged(group, problem) for group in groups]
    if problem.is_a_repeat:
        return added(
            [terms[0], *(replace(t, saying=f"Or {uncapital(t.saying)}") for t in terms[1:])]
        )
    if len(terms) == 1:
        return introduced(given, terms[0])
    idea = CANNOT_OVERLAP
    if any(takes[1:] and takes[0].part.source.put_back for takes in asked):
        idea += " In each, multiply the number of orders by the chance of one order."
    return added(terms, sentences(given, idea))


def _in_steps(case: Case, problem: Problem) -> Recipe:
    """Return the only case there is, with a step for each idea in it."""
    asked, unasked = _asked(case), _unasked(case)
    steps = [
        problem.claimed(
            event_of(takes),
            _step(takes, case, problem, not asked[1:]),
            event_of(sum(asked[:n], ())),
        )
        for n, takes in enumerate(asked)
    ]
    if len(steps) < 2:
        step = steps[0] if steps else ANYTHING
        return product(silent(step), *unasked, saying=step.saying) if unasked else step
    sources = [takes[0].part.source for takes in asked]
    if all(source.put_back or sources.count(source) == 1 for source in sources):
        return of_independent_parts([*steps, *unasked], problem)
    idea = f"{capital(problem.nouns.verb)} in turn, and multiply the chances."
    return product(*steps, *unasked, saying=idea)


def of_independent_parts(chances: Sequence[Recipe], problem: Problem) -> Recipe:
    """Return their product. It says which parts, for a heading's A and B may not be independent."""
    split_up = f"Split this into parts about different {problem.nouns.draws}."
    why = "" if problem.is_a_repeat else f"{split_up} Those parts are independent, so multiply."
    return product(*chances, saying=why)


def _is_independent(part: Part) -> bool:
    return part.source.put_back or part.source.places.bit_count() == 1


def _asked(case: Case) -> list[Case]:
    """Return the takes of each part that is asked for something."""
    return [
        tuple(take for take in takes if take.number or not _is_independent(take.part))
        for takes in by_part(case)
        if not takes[0].is_rest
    ]


def _unasked(case: Case) -> list[Recipe]:
    """Return a chance of 1 for each other part of a deal, so that its count has them all."""
    others = (takes[0] for takes in by_part(case) if not _is_independent(takes[0].part))
    return [certain(Choose(take.number, take.of)) for take in others if take.is_rest]


def _chance(case: Case, problem: Problem) -> Recipe:
    factors: list[Recipe] = []
    for takes in _asked(case):
        if takes[0].part.source.put_back:
            factors += [*ways_to_take(takes), *_powers(takes, problem.game)]
        else:
            every = Choose(takes[0].part.size, _left_for(takes[0].part, case))
            factors.append(Chance(product(*ways_to_take(takes)), every))
    return product(*factors, *_unasked(case))


def _powers(takes: Case, game: Game) -> list[Power]:
    times: Counter[Chance] = Counter()
    for take in takes:
        times[share(take.cards, take.part.source, game)] += take.number
    return [Power(chance, number) for chance, number in times.items()]


def _left_for(part: Part, case: Case) -> int:
    """Return how many things the earlier parts leave in its source."""
    earlier = takewhile(lambda take: take.part is not part, case)
    return part.source.size - sum(take.number for take in earlier if take.cards & part.source.cards)


def _merged(cases: list[Case], problem: Problem) -> Recipe:
    """Return cases with one formula, as one step."""
    first, *others = cases
    if all(_is_independent(takes[0].part) for case in cases for takes in _asked(case)):
        saying = f"{capital(_case_words(first, problem))}."
        alike = [f"if {_case_words(case, problem)}" for case in others]
    else:
        steps = (_step(takes, first, problem) for takes in _asked(first))
        saying = in_one_step(product(*steps)).saying
        alike = [f"for {summary(case, problem)}" for case in others]
    if others:
        saying += f" The chance is the same {'; or '.join(alike)}. That makes {len(cases)} cases."
    step = product(one_of(len(cases)), _chance(first, problem), saying=saying)
    return problem.claimed(event_of(*cases), step)


def _case_words(case: Case, problem: Problem) -> str:
    *first, last = (part_words(takes, problem) for takes in _asked(case))
    return ", ".join([*first, f"and {last}"]) if first else last


def part_words(takes: Case, problem: Problem) -> str:
    where, (first, *others) = takes[0].part.places, takes
    if not others:
        return all_being(first.cards, where, problem)
    start = f"{first.number:,} of {draws_words(problem.game, where)} {are(first, problem)}"
    return listed([start, *(f"{take.number:,} {are(take, problem)}" for take in others)])


def are(take: Take, problem: Problem) -> str:
    return being(take.cards, take.part.places, problem, take.number > 1)


def summary(case: Case, problem: Problem) -> str:
    """Return a case in the fewest words."""

    def some(take: Take) -> str:
        kind = kind_words(take.cards, take.part.places, problem)
        return kind if take.number == 1 else f"{kind} ({take.number:,} times)"

    def words(takes: Case) -> str:
        if _is_independent(takes[0].part):
            return ", ".join(map(some, takes))
        return briefly(takes, within(takes[0].part, problem))

    game, asked = problem.game, _asked(case)
    if len(by_part(case)) == 1 or not (game.own_sources or game.sources[0].put_back):
        return ", then ".join(map(words, asked))
    return "; ".join(f"{draws_words(game, t[0].part.places)}: {words(t)}" for t in asked)


def within(part: Part, problem: Problem) -> Problem:
    """Return the problem with names for just this part's source, for others may share some."""
    game = problem.game
    if not (elsewhere := game.stock & ~part.source.cards):
        return problem
    deck = replace(game.deck, nouns=nouns_at(game, part.places))
    alone = replace(game, deck=deck, dead=game.dead | elsewhere)
    return replace(problem, game=alone, namer=Namer(alone), quotas={})


def _step(takes: Case, case: Case, problem: Problem, is_alone: bool = False) -> Recipe:
    """Return one part's chance. If that is the whole event, it may have been named already."""
    part = takes[0].part
    if is_alone and part.size == 1 and problem.rulebook.sort == "draws":
        takes = takes[-1:]  # one draw is the same whether or not it is put back
    elif not _is_independent(part):
        return _from_what_is_left(takes, case, problem)
    words = part_words(takes, problem)
    wanted = "" if is_alone and not takes[1:] and problem.has_said(words) else f"{capital(words)}."
    if part.size == 1:
        chance = one_draw(takes[0].cards, part.source, problem.game)
        return introduced(wanted, hushed(chance) if problem.is_a_repeat and wanted else chance)
    nouns, powers = nouns_at(problem.game, part.places), _powers(takes, problem.game)
    given = chances_words([(part, take.cards) for take in takes], problem)
    multiply = f"The {nouns.draws} are independent, so multiply."
    orders = ways_to_take(takes)[:-1]
    if len(takes) == 1:
        why = "" if problem.is_a_repeat else multiply
        return product(*powers, saying=sentences(wanted, given, why))
    if problem.is_a_repeat:
        return product(*orders, *powers, saying=wanted)
    picks = listed(
        f"which {order.take:,} of the {'other ' if place else ''}{order.of:,} "
        f"{'' if place else nouns.draws + ' '}{are(take, problem)}"
        for place, (take, order) in enumerate(zip(takes, orders, strict=False))
    )
    is_two_way = len(takes) == 2 and takes[0].cards | takes[1].cards == part.source.cards
    name = "binomial" if is_two_way else "multinomial"
    return product(
        product(*orders, saying=f"Count the orders: choose {picks}."),
        product(*powers, saying=f"Find the chance of one such order. {multiply}"),
        saying=sentences(wanted, given, f"Use the {name} formula."),
    )


def _from_what_is_left(takes: Case, case: Case, problem: Problem) -> Recipe:
    part, game = takes[0].part, problem.game
    left, problem = _left_for(part, case), within(part, problem)
    is_the_hand = takes == case and not game.several and seats_at(game, part.places)
    where = "" if is_the_hand else f"{places_words(game, part.places)}: "
    things = problem.nouns.many + (" left" if left < part.source.size else "")
    if part.size > 1:
        every = some_of(part.size, left, things)
        saying = f"{where}{choosing(takes, problem)} Divide by the ways to choose {every}."
    else:
        *unwanted, take = takes
        how = f"it is {so_many(take, problem)}"
        if take.is_rest and not problem.namer.name(take.cards).plain:
            how = f"leave out {left_out(unwanted, problem)}, and it is one of the other {take.of:,}"
        saying = f"{where}out of the {left:,} {things}, {how}."
    return Chance(product(*ways_to_take(takes)), Choose(part.size, left), capital(saying))


CHANCES = CaseNarrator(_chance, _added)
