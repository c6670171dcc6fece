"""The search for a formula is limited in steps, so every machine finds the same one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

MOST_STEPS = 60_000  # for one count. A step looks at one part of the question, once
MOST_CASES = 250

_steps_allowed = ContextVar("steps_allowed", default=MOST_STEPS)


class Abandoned(Exception):
    """A rule ran out of steps, or its formula grew longer than one already found."""


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self.limit = _steps_allowed.get()  # where the rule that is running must stop

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise Abandoned


@contextmanager
def hurried(steps: int) -> Iterator[None]:
    """Gives each search fewer steps, where many formulas are wanted at once."""
    token = _steps_allowed.set(steps)
    try:
        yield
    finally:
        _steps_allowed.reset(token)


def check_length(numbers: int, to_beat: float = inf) -> None:
    if numbers >= to_beat:
        raise Abandoned
