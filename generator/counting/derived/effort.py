"""The exact counter's limits."""

from generator.errors import OutOfReach

MOST_STATES = 400_000  # in one table or diagram
MOST_STEPS = 20_000_000  # in all; a step carries one state over one choice of cards


class Effort:
    def __init__(self, steps: int | None = None) -> None:
        self._limit = self._left = steps or MOST_STEPS

    def spend(self, steps: int, states: int = 0) -> None:
        self._left -= steps
        if self._left < 0 or states > MOST_STATES:
            raise OutOfReach(
                f"the exact counter would pass its limit of {MOST_STATES:,} states "
                f"or {self._limit:,} steps"
            )
