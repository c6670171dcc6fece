"""A player's part in a showdown, as each method found it.

Equity is a mean of shares and not a count of hits, so no binomial test fits it. But it follows from
the number of pots won alone, split two ways, split three ways and so on. Those are counts of hits,
and the check tests every one of them.

>>> player = PotShare("AsKd", [[5, 3, 2]], None, None)  # five losses, three wins and two ties
>>> player.wins.favourable, player.equity
(3, Fraction(2, 5))
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt
from typing import NamedTuple

from generator.counting.figure import Z_95, Figure
from generator.showdown.players.holdings import Start
from generator.showdown.question import HAND_TYPES, MOST_PLAYERS

# A row for each type of winning hand. Its columns are the deals that the player loses, wins alone,
# splits two ways, splits three ways, and so on.
Endings = list[list[int]]
# The parts of pots that each player would take if no more cards came. The first row is for the
# board as it stands, and then there is one for the board with each card of the stock.
Taken = list[list[int]]

POT = lcm(*range(1, MOST_PLAYERS + 1))  # parts of a pot, so that every split is a whole number


class Tally(NamedTuple):
    """What one method finds."""

    players: list[Endings]
    starts: Callable[[int], dict[Start, Endings]]  # from a seat, each starting hand that it held

    @property
    def deals(self) -> int:
        return sum(map(sum, self.players[0]))


def added_up(by_start: list[dict[Start, Endings]]) -> Tally:
    """Return the tally of players with these endings for their starting hands."""
    players = [
        [list(map(sum, zip(*rows, strict=True))) for rows in zip(*own.values(), strict=True)]
        for own in by_start
    ]
    return Tally(players, by_start.__getitem__)


@dataclass(frozen=True)
class PotShare:
    """Of a player, or of one starting hand of a range. A method that did not run leaves None."""

    name: str
    derived: Endings | None
    enumerated: Endings | None
    simulated: Endings | None

    @cached_property
    def _by_split(self) -> list[list[int] | None]:
        """The sum of each method's rows."""
        found = (self.derived, self.enumerated, self.simulated)
        return [list(map(sum, zip(*rows, strict=True))) if rows else None for rows in found]

    def _each(self, count: Callable[[list[int]], int]) -> list[int | None]:
        return [None if deals is None else count(deals) for deals in self._by_split]

    @cached_property
    def _deals(self) -> list[int | None]:
        return self._each(sum)

    @property
    def total(self) -> int | None:
        derived, enumerated, _ = self._deals
        return enumerated if derived is None else derived

    @property
    def trials(self) -> int | None:
        return self._deals[-1]

    def _figure(self, what: str, counts: list[int | None]) -> Figure:
        title, (derived, enumerated, hits) = f"{self.name} {what}", counts
        return Figure(title, title, self.total, derived, enumerated, hits, self.trials)

    @cached_property
    def wins(self) -> Figure:
        return self._figure("wins", self._each(lambda deals: deals[1]))

    @cached_property
    def ties(self) -> Figure:
        return self._figure("ties", self._each(lambda deals: sum(deals[2:])))

    def split(self, ways: int) -> Figure:
        return self._figure(f"splits {ways} ways", self._each(lambda deals: deals[ways]))

    def wins_with(self, hand_type: int) -> Figure:
        found = (self.derived, self.enumerated, self.simulated)
        counts = [None if endings is None else endings[hand_type][1] for endings in found]
        return self._figure(f"wins with {HAND_TYPES[hand_type].words}", counts)

    def among(self, whole: "PotShare") -> Figure:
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

    @property
    def estimate(self) -> Fraction | None:
        deals = self._by_split[-1]
        return Fraction(_parts_won(deals), self.trials * POT) if deals and self.trials else None

    @property
    def likeliest(self) -> Fraction | None:
        """The exact equity, or the estimate where no exact method ran."""
        return self.estimate if self.equity is None else self.equity

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A 95% interval from the spread of the shares themselves. Two wins and two losses are
        added, as in Agresti and Coull's, so that it stays sensible when all deals end alike."""
        if not ((deals := self._by_split[-1]) and self.trials):
            return None
        mean, square = (
            (2 + sum(n / ways**power for ways, n in enumerate(deals) if ways)) / (self.trials + 4)
            for power in (1, 2)
        )
        reach = Z_95 * sqrt((square - mean**2) / (self.trials + 4))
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


def _parts_won(deals: list[int]) -> int:
    return sum(number * POT // ways for ways, number in enumerate(deals) if ways)
