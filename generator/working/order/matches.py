"""Matches: the hat check by inclusion–exclusion, and the binomial formula for dice."""

from functools import partial

from generator.events.tree import Matches
from generator.printing import counted
from generator.working.budget import Abandoned
from generator.working.order.row import Row
from generator.working.recipe import (
    CERTAIN,
    Chance,
    Choose,
    Falling,
    Recipe,
    Signed,
    SignedSum,
    added,
    hushed,
    introduced,
    less,
    one_of,
    product,
)
from generator.working.rules.long_sums import MOST_TERMS, cut_short

_MOST_CASES = 4
_MOST_PLACES = 200


def by_matches(row: Row, node: Matches) -> Recipe:
    homes = [cards for cards in node.sets[: row.size] if cards]
    is_plain = len(set(homes)) == len(homes) and set(map(row.weight, homes)) == {1}
    if not is_plain or row.size > _MOST_PLACES:
        raise Abandoned
    holds = row.truth([node])
    is_whole = not row.source.put_back and row.size == row.source.size
    possible = [n for n in range(len(homes) + 1) if not (is_whole and n == row.size - 1)]
    wanted, others = ([n for n in possible if holds(n) == truth] for truth in (1, 0))
    cases = min(wanted, others, key=len)
    if len(cases) > _MOST_CASES:
        raise Abandoned
    exactly = partial(_exactly, row, len(homes))
    terms = [
        introduced(
            f"Take the case of {counted(n, 'match', 'matches') if n else 'no match'}.", exactly(n)
        )
        for n in cases
    ]
    if cases is wanted:
        return exactly(cases[0]) if len(cases) == 1 else added(terms)
    every = row.every if row.problem.is_count else CERTAIN
    return less(every, *terms, saying="From all the outcomes, take away those that will not do.")


def _exactly(row: Row, homes: int, matches: int) -> Recipe:
    things, rest, is_count = row.source.size, homes - matches, row.problem.is_count
    which = Choose(matches, homes, f"Choose the {counted(matches, 'place')} with a match.")
    chosen = [which] if matches else []
    if row.source.put_back:
        saying = f"Each other place that could match has {things - 1:,} results that do not."
        spare = one_of(things, times=row.size - homes)
        ways = product(*chosen, one_of(things - 1, saying, times=rest), spare)
        return ways if is_count else Chance(ways, row.every)

    def fixing(places: int) -> Recipe:
        return Falling(row.size - matches - places, things - matches - places)

    def alternating(terms: list[Recipe], saying: str) -> Recipe:
        signed = [Signed(-1 if n % 2 else 1, term) for n, term in enumerate(terms)]
        return (
            cut_short(signed, saying) if signed[MOST_TERMS + 1 :] else SignedSum((*signed,), saying)
        )

    others = "other places" if matches else "places"
    idea = (
        f"For no match in the {rest:,} {others}, use inclusion–exclusion: start with every order, "
        "take away those with a match at one given place, add back those with two, and so on."
    )
    if not rest:
        ways = product(*chosen, hushed(fixing(0)), saying="Every place must hold its match.")
        return ways if is_count else Chance(ways, row.every)
    if is_count or row.size < things:
        terms: list[Recipe] = [product(Choose(n, rest), fixing(n)) for n in range(rest + 1)]
        ways = product(*chosen, alternating(terms, idea))
        return ways if is_count else Chance(ways, row.every)
    idea += f" There are C({rest},j) ways to pick j places, and ({rest} − j)! orders of the rest, "
    idea += f"which is 1/j! of the {rest}! orders."
    terms = [Chance(one_of(1), Falling(n, n)) for n in range(rest + 1)]
    if not matches:
        return alternating(terms, idea)
    held = Chance(one_of(1), Falling(matches, things), "Find the chance that those all match.")
    return product(which, held, alternating(terms, idea))
