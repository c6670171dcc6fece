"""The search for a formula is limited in steps, so every machine finds the same one."""

from math import inf

MOST_STEPS = 60_000  # for one count. A step looks at one part of the question, once
MOST_CASES = 250


class Abandoned(Exception):
    """A rule ran out of steps, or its formula grew longer than one already found."""


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self.limit = MOST_STEPS  # where the rule that is running must stop

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise Abandoned


def check_length(numbers: int, to_beat: float = inf) -> None:
    if numbers >= to_beat:
        raise Abandoned
