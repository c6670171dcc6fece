"""The narrator of counts in which order matters, or which have several hands."""

from collections.abc import Sequence

from generator.events.draws import Part
from generator.events.tree import Places
from generator.printing import capital, listed
from generator.printing import counted as counted_words
from generator.working.counted import Counted
from generator.working.problem import Problem
from generator.working.recipe import (
    Recipe,
    added,
    choices,
    hushed,
    in_one_step,
    introduced,
    one_of,
    product,
    sentences,
    silent,
)
from generator.working.rules.cases import Case, CaseNarrator, by_part, event_of, ways_to_take
from generator.working.rules.looks import parts_at
from generator.working.words.chance_cases import are, part_words, summary, within
from generator.working.words.counted_cases import (
    CANNOT_OVERLAP,
    MOST_CASE_STEPS,
    MOST_SPELLED_OUT,
    alike_row,
    choosing,
    one_by_one,
    so_many,
)
from generator.working.words.phrases import places_words, seats_at, some_of


def counted_of(problem: Problem) -> Counted:
    assert problem.counted
    return problem.counted


def with_the_rest(steps: Sequence[Recipe], used: Places, problem: Problem) -> Recipe:
    """Return the product of some steps, which fill the places `used`, and of one for any others."""
    game, every = problem.game, [*steps]
    for part in parts_at(counted_of(problem).drawn & ~used, game):
        gone = 0 if part.source.put_back else (used & part.source.places).bit_count()
        every.append(_freely(part, part.source.size - gone, problem))
    return product(*every) if every[1:] else every[0]


def _freely(part: Part, things: int, problem: Problem) -> Recipe:
    """Return the ways to fill a part with any of the things that are left."""
    counted, size = counted_of(problem), part.size
    ways = counted.filling(part.places, things, part.source, problem.game)
    many = part.source.deck.nouns.many + (" left" if things < part.source.size else "")
    if part.source.put_back or size == 1:
        how = _choices(size, things)
    elif counted.ordered:
        how = f"put {some_of(size, things, many)} in order."
        if part.places == counted.drawn:
            then = "and the second" if size == 2 else "the next"
            how += f" The first place has {things:,} choices, {then} {things - 1:,}"
            how += "." if size == 2 else ", and so on."
    elif (hands := len(seats_at(problem.game, part.places))) > 1:
        each = listed(f"{n.take:,} of {n.of:,}" for n in choices(ways))
        how = f"choose {hands} groups in turn from the {things:,} {many}: {each}."
    else:
        how = f"choose {some_of(size, things, many)}."
    return introduced(_headed(part, how, problem), ways)


def _choices(places: int, things: int) -> str:
    if places > 1:
        return f"each of the {places:,} places has {counted_words(things, 'choice')}."
    return f"there {'is only one choice' if things == 1 else f'are {things:,} choices'}."


def _headed(part: Part, how: str, problem: Problem) -> str:
    """Return the words after those for the part's places, unless they are all that there are."""
    game = problem.game
    is_all = not counted_of(problem).drawn & ~part.places and not problem.depth + bool(game.several)
    return capital(how if is_all else f"{places_words(game, part.places, 'place')}: {how}")


def arranged(part: Part, problem: Problem) -> list[Recipe]:
    """Return any step that puts a part's things in their places, once they are chosen."""
    counted, size = counted_of(problem), part.size
    ways = counted.filling(part.places, size, part.source, problem.game)
    how = f"Put those {size:,} in order." if counted.ordered else f"Share those {size:,} out."
    return [introduced(how, ways)] if ways.count > 1 else []


def _steps(takes: Case, problem: Problem) -> list[Recipe]:
    part, counted, game = takes[0].part, counted_of(problem), problem.game
    first, *others = held = tuple(take for take in takes if take.number)
    if takes[0].is_rest:
        return [_freely(part, first.of, problem)]
    if not part.source.put_back:
        own = within(part, problem)
        if others or not counted.ordered or part.size == 1:
            how = _headed(part, choosing(takes, own), problem)
            return [product(*ways_to_take(takes), saying=how), *arranged(part, problem)]
        how = f"put {so_many(first, own)} in order."
        ways = counted.filling(part.places, first.of, part.source, game)
        return [introduced(_headed(part, how, problem), ways)]
    wanted = part_words(held, problem)
    if not others:
        how = capital(_choices(part.size, first.of))
        said = "" if problem.has_said(wanted) else f"{capital(wanted)}."
        return [one_of(first.of, sentences(said, how), times=part.size)]
    orders = ways_to_take(held)[:-1]
    picks = listed(
        f"which {order.take:,} of the {'other ' if place else ''}{order.of:,} {are(take, problem)}"
        for place, (take, order) in enumerate(zip(held, orders, strict=False))
    )
    steps: list[Recipe] = [product(*orders, saying=f"{capital(wanted)}. Choose {picks}.")]
    if free := [take for take in held if take.of > 1]:
        each = listed(
            f"{t.of:,} for {'each of the ' + format(t.number, ',') if t.number > 1 else 'the one'} "
            f"that {are(t, problem)}"
            for t in free
        )
        powers = (one_of(take.of, times=take.number) for take in free)
        steps.append(product(*powers, saying=f"The number of choices is {each}."))
    return steps


def _case(case: Case, problem: Problem) -> Recipe:
    steps = [step for takes in by_part(case) for step in _steps(takes, problem)]
    return with_the_rest(steps, sum({take.part.places for take in case}), problem)


def _added(groups: list[list[Case]], problem: Problem) -> Recipe:
    if len(groups) > MOST_CASE_STEPS or max(map(len, groups)) > MOST_SPELLED_OUT:
        rows = ((summary(g[0], problem), hushed(_case(g[0], problem)), g) for g in groups)
        return one_by_one([alike_row(*row, problem) for row in rows])
    if not (groups[1:] or groups[0][1:]):
        return _case(groups[0][0], problem)
    steps = [problem.claimed(event_of(*cases), _merged(cases, problem)) for cases in groups]
    return added(steps, CANNOT_OVERLAP) if steps[1:] else steps[0]


def _merged(cases: list[Case], problem: Problem) -> Recipe:
    """Return cases with one formula, as one step."""
    step = in_one_step(_case(cases[0], problem))
    saying = step.saying
    if cases[1:]:
        alike = "; and for ".join(summary(case, problem) for case in cases[1:])
        saying += f" The count is the same for {alike}. That makes {len(cases)} cases."
    return product(one_of(len(cases)), silent(step), saying=saying)


WAYS = CaseNarrator(_case, _added)
