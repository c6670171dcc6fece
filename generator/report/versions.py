"""Choosing the version of a question that a seed gets. None is impossible or certain."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from generator.counting.plan import Plan
from generator.errors import BadInput, OutOfReach
from generator.events.question import Question
from generator.report.picks import Picks, Version
from generator.report.report import QuestionSection
from generator.solve import solve

_SAMPLED = 1_000  # versions, with repeats
_TURNS = 24  # seeds in a row that get different versions, where there are enough
_MOST_TRIED = 300


def choose_version(
    picks: Picks, read: Callable[[dict[str, Any]], QuestionSection], seed: int
) -> QuestionSection:
    """`read` reads a question's keys, once their blanks are filled."""

    @cache
    def reading(version: Version) -> QuestionSection | BadInput:
        keys = picks.keys(version)
        try:
            return read(keys)
        except BadInput as fault:
            values = ", ".join(f"{name} = {value}" for name, value in picks.values(version).items())
            return BadInput(f"With {values}: {fault}")

    _check_every_value(picks, reading)
    # A run of seeds shares one shuffle of the versions, and each takes its own share of it.
    turns = min(picks.versions, _TURNS)
    shuffle, turn = divmod(seed - 1, turns)
    shuffled = _some_versions(picks, Random(f"{picks.name} {shuffle}"))
    for version in list(dict.fromkeys(shuffled[turn::turns] + shuffled))[:_MOST_TRIED]:
        if isinstance(asked := reading(version), QuestionSection) and _is_in_doubt(asked.question):
            return replace(asked, picked=True)
    which = "Every version" if picks.versions <= _MOST_TRIED else "Every version that was tried"
    raise BadInput(f"{which} is impossible or certain. Pick from other values.")


def _some_versions(picks: Picks, random: Random) -> list[Version]:
    found: dict[Version, None] = {}
    for _ in range(_SAMPLED):
        found[picks.any_version(random)] = None
        if len(found) == picks.versions:
            break
    return list(found)


def _check_every_value(
    picks: Picks, reading: Callable[[Version], QuestionSection | BadInput]
) -> None:
    """A value that no version can use is a mistake, whichever version the seed would get."""
    usable: set[tuple[int, int]] = set()
    faults: dict[tuple[int, int], BadInput] = {}
    for version in _some_versions(picks, Random(0)):
        used = {(pick, place) for pick, taken in enumerate(version) for place in taken}
        if used <= usable:
            continue
        if isinstance(result := reading(version), QuestionSection):
            usable |= used
        else:
            for value in sorted(used):
                faults.setdefault(value, result)
    for value, fault in faults.items():
        if value not in usable:
            raise fault


def _is_in_doubt(question: Question) -> bool:
    bare = replace(question, named_hands=())
    for plan in (Plan("derive"), Plan("simulate", trials=20_000)):
        try:
            with suppress(OutOfReach):
                return 0 < solve(bare, plan).answer.figure.likeliest < 1
        except BadInput:  # its condition is impossible
            break
    return False
