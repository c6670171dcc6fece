"""A player's part in a showdown, as each method found it.

Equity is a mean of shares and not a count of hits, so no binomial test fits it. But it follows from
the number of pots won alone, split two ways, split three ways and so on. Those are counts of hits,
and the check tests every one of them.

>>> player = Share("AsKd", [[5, 3, 2]], None, None)  # five losses, three wins and two ties
>>> player.wins.favourable, player.equity
(3, Fraction(2, 5))
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt

from generator.counting.figure import Z_95, Figure
from generator.showdown.question import HAND_TYPES, MOST_PLAYERS

# A row for each type of winning hand. Its columns are the deals that the player loses, wins alone,
# splits two ways, splits three ways, and so on.
Endings = list[list[int]]

POT = lcm(*range(1, MOST_PLAYERS + 1))  # parts of a pot, so that every split is a whole number


@dataclass(frozen=True)
class Share:
    """Of a player, or of one starting hand of a range. A method that did not run leaves None."""

    name: str
    derived: Endings | None
    enumerated: Endings | None
    simulated: Endings | None

    def _each(self, count: Callable[[Endings], int]) -> list[int | None]:
        found = (self.derived, self.enumerated, self.simulated)
        return [None if endings is None else count(endings) for endings in found]

    @cached_property
    def _deals(self) -> list[int | None]:
        return self._each(lambda endings: sum(map(sum, endings)))

    @property
    def total(self) -> int | None:
        derived, enumerated, _ = self._deals
        return enumerated if derived is None else derived

    @property
    def trials(self) -> int | None:
        return self._deals[-1]

    def _figure(self, what: str, count: Callable[[Endings], int]) -> Figure:
        title, (derived, enumerated, hits) = f"{self.name} {what}", self._each(count)
        return Figure(title, title, self.total, derived, enumerated, hits, self.trials)

    @cached_property
    def wins(self) -> Figure:
        return self._figure("wins", lambda endings: sum(row[1] for row in endings))

    @cached_property
    def ties(self) -> Figure:
        return self._figure("ties", lambda endings: sum(sum(row[2:]) for row in endings))

    def split(self, ways: int) -> Figure:
        return self._figure(f"splits {ways} ways", lambda endings: sum(r[ways] for r in endings))

    def wins_with(self, hand_type: int) -> Figure:
        words = HAND_TYPES[hand_type].words
        return self._figure(f"wins with {words}", lambda endings: endings[hand_type][1])

    def among(self, whole: "Share") -> Figure:
        """How often a starting hand is the one that its range holds."""
        title, (derived, enumerated, hits) = f"{self.name} is held", self._deals
        return Figure(title, title, whole.total, derived, enumerated, hits, whole.trials)

    @cached_property
    def pot(self) -> Figure:
        """The exact equity, in parts of a pot. It has no hits: see above."""
        title, (derived, enumerated, _) = f"{self.name} equity", self._each(_parts_won)
        return Figure(
            title, title, self.total and self.total * POT, derived, enumerated, None, None
        )

    @property
    def equity(self) -> Fraction | None:
        return self.pot.probability

    @cached_property
    def estimate(self) -> Fraction | None:
        if not (self.simulated and self.trials):
            return None
        return Fraction(_parts_won(self.simulated), self.trials * POT)

    @property
    def likeliest(self) -> Fraction | None:
        """The exact equity, or the estimate where no exact method ran."""
        return self.estimate if self.equity is None else self.equity

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A 95% interval from the spread of the shares themselves. Two wins and two losses are
        added, as in Agresti and Coull's, so that it stays sensible when all deals end alike."""
        if not (self.simulated and self.trials):
            return None
        deals = self.trials + 4
        mean, square = (
            (
                2
                + sum(
                    n / ways**power for row in self.simulated for ways, n in enumerate(row) if ways
                )
            )
            / deals
            for power in (1, 2)
        )
        reach = Z_95 * sqrt((square - mean**2) / deals)
        return max(mean - reach, 0.0), min(mean + reach, 1.0)

    @property
    def inside_interval(self) -> bool | None:
        if self.interval is None or self.equity is None:
            return None
        return self.interval[0] <= self.equity <= self.interval[1]

    def counts(self, players: int) -> list[Figure]:
        """The equity, and all that it follows from."""
        splits = [self.split(ways) for ways in range(2, players + 1)] if players > 2 else []
        return [self.wins, self.ties, *splits, self.pot]


def _parts_won(endings: Endings) -> int:
    return sum(deals * POT // ways for row in endings for ways, deals in enumerate(row) if ways)
