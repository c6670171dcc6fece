"""Icepool on streaks and patterns: `map` follows the least state that answers each question."""

from collections.abc import Callable
from typing import Any

from icepool import Die, d

from benchmarks.measure import Work


def _streak(length: int, draws: int, misses: int = 1) -> Any:
    def step(row: int) -> Any:
        return row if row == length else Die({row + 1: 1, 0: misses})

    return Die([0]).map(step, repeat=draws) == length


def _any_streak(length: int, draws: int, sides: int) -> Any:
    def step(row: int) -> Any:
        return row if row == length else Die({row + 1: 1, 1: sides - 1})

    return Die([1]).map(step, repeat=draws - 1) == length


def _longest(tosses: int) -> Any:
    def step(longest: int, row: int) -> Any:
        return Die([(max(longest, row + 1), row + 1), (longest, 0)])

    return Die([(0, 0)]).map(step, star=True, repeat=tosses).marginals[0]


def _start_of(tosses: str, *patterns: str) -> str:
    """Return the longest end of the tosses that is the start of a pattern, and not all of it."""
    ends = (tosses[n:] for n in range(len(tosses) + 1))
    return next(end for end in ends if any(p.startswith(end) and p != end for p in patterns))


def _pattern(pattern: str, times: int, tosses: int) -> Any:
    def after(found: int, latest: str) -> tuple[int, str]:
        found += latest == pattern
        return found, "" if found == times else _start_of(latest, pattern)

    def step(found: int, latest: str) -> Any:
        return (found, latest) if found == times else Die([after(found, latest + t) for t in "HT"])

    return Die([(0, "")]).map(step, star=True, repeat=tosses).marginals[0] == times


def _penney(mine: str, yours: str) -> Any:
    def after(latest: str) -> str:
        return latest if latest in (mine, yours) else _start_of(latest, mine, yours)

    def step(latest: str) -> Any:
        return latest if latest in (mine, yours) else Die([after(latest + t) for t in "HT"])

    return Die([""]).map(step, repeat="inf") == mine


def _mean_wait(length: int, misses: int = 1) -> Any:
    return Die([0]).mean_time_to_absorb(
        lambda row: row if row == length else Die({row + 1: 1, 0: misses})
    )


def _no_match(things: int) -> Any:
    """It follows how many of the places still to fill have their own thing still to come."""

    def step(left: int, open_: int) -> Any:
        # Fill a place whose thing is still to come, if there is one.
        if open_ <= 0:
            return 0, open_
        moves = {(0, -1): 1, (left - 1, open_ - 2): open_ - 1, (left - 1, open_ - 1): left - open_}
        return Die({state: ways for state, ways in moves.items() if ways})

    return Die([(things, things)]).map(step, star=True, repeat=things).marginals[1] == 0


FORMS: dict[str, Callable[..., Any]] = {
    "streak": _streak,
    "any streak": _any_streak,
    "longest": _longest,
    "pattern": _pattern,
    "penney": _penney,
    "mean wait": _mean_wait,
    "no match": _no_match,
}


def answer(form: str, *arguments: object) -> Work:
    d(2).map(lambda n: d(n), repeat=2).probability(2)  # so that loading is left out of the time

    def work() -> list[str]:
        found = FORMS[form](*arguments)
        if form == "longest":
            return list(map(str, found.probabilities()))
        return [str(found if form == "mean wait" else found.probability(True))]

    return work
