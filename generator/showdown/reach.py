"""How much work an exact method may take on."""

from typing import NamedTuple

from generator.errors import OutOfReach


class Reach(NamedTuple):
    """In the method's own steps."""

    beside_others: int  # some seconds
    alone: int  # some minutes
    reason: str

    def check(self, work: float, only_if_quick: bool) -> None:
        if work > self.alone:
            raise OutOfReach(self.reason)
        if only_if_quick and work > self.beside_others:
            raise OutOfReach(f"{self.reason} quickly")
