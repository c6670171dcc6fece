"""Choosing the version of a question that a seed gets. None is impossible or certain."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from generator.counting.plan import Plan
from generator.errors import BadInput, OutOfReach
from generator.events.piles import WAYS
from generator.events.question import Question, TableQuestion
from generator.events.tree import ALWAYS
from generator.report.problems.picks import Picks, Version
from generator.report.report import Problem, QuestionSection, Section
from generator.solve import solve

_SAMPLED = 1_000  # versions, with repeats
_TURNS = 24  # seeds in a row that get different versions, where there are enough
_MOST_TRIED = 300


def versions_of(
    picks: Picks, read: Callable[[dict[str, Any]], Problem]
) -> Callable[[int], Problem]:
    """Return what gives each seed its version. `read` reads the keys, once they are filled."""

    @cache
    def reading(version: Version) -> Problem | BadInput:
        keys = picks.keys(version)
        try:
            return replace(read(keys), picked=True)
        except BadInput as fault:
            values = ", ".join(f"{name} = {value}" for name, value in picks.values(version).items())
            return BadInput(f"With {values}: {fault}")

    @cache
    def usable(version: Version) -> Problem | None:
        problem = reading(version)
        if isinstance(problem, Problem) and all(map(_is_in_doubt, problem.sections)):
            return problem
        return None

    @cache
    def shuffled(shuffle: int) -> list[Version]:
        return _some_versions(picks, Random(f"{picks.name} {shuffle}"))

    def version_for(seed: int) -> Problem:
        # A run of seeds shares one shuffle of the versions, and each takes its own share of it.
        turns = min(picks.versions, _TURNS)
        shuffle, turn = divmod(seed - 1, turns)
        order = list(dict.fromkeys(shuffled(shuffle)[turn::turns] + shuffled(shuffle)))
        if problem := next(filter(None, map(usable, order[:_MOST_TRIED])), None):
            return problem
        which = "Every version" if picks.versions <= _MOST_TRIED else "Every version that was tried"
        raise BadInput(f"{which} is impossible or certain. Pick from other values.")

    _check_every_value(picks, reading)
    return version_for


def _some_versions(picks: Picks, random: Random) -> list[Version]:
    found: dict[Version, None] = {}
    for _ in range(_SAMPLED):
        found[picks.any_version(random)] = None
        if len(found) == picks.versions:
            break
    return list(found)


def _check_every_value(picks: Picks, reading: Callable[[Version], Problem | BadInput]) -> None:
    """A value that no version can use is a mistake, whichever version the seed would get."""
    usable: set[tuple[int, int]] = set()
    faults: dict[tuple[int, int], BadInput] = {}
    for version in _some_versions(picks, Random(0)):
        used = {(pick, place) for pick, taken in enumerate(version) for place in taken}
        if used <= usable:
            continue
        if isinstance(result := reading(version), Problem):
            usable |= used
        else:
            for value in sorted(used):
                faults.setdefault(value, result)
    for value, fault in faults.items():
        if value not in usable:
            raise fault


def _is_in_doubt(section: Section) -> bool:
    """A count of everything is a fair problem, though its chance is 1. So is any table."""
    if isinstance(section, QuestionSection):
        asked: Question | TableQuestion = replace(section.question, named_hands=(), formula="")
    elif (asked := section.question).given == ALWAYS:
        return True
    for plan in (Plan("derive"), Plan("simulate", trials=20_000)):
        try:
            with suppress(OutOfReach):
                chance = solve(asked, plan).answer.figure.likeliest
                if not isinstance(asked, Question):
                    return True
                return chance > 0 and (chance < 1 or section.wanted.kinds[0] in WAYS)
        except BadInput:  # its condition is impossible
            break
    return False
