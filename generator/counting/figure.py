"""A figure is one probability, as each method found it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import sqrt
from statistics import NormalDist

from generator.printing import in_full

Z_95 = NormalDist().inv_cdf(0.975)


def title_of(value: str | int | Fraction) -> str:
    """A table's value, as the name of its row, which can be typed."""
    return value if isinstance(value, str) else in_full(value, grouping="").replace("−", "-")


@dataclass(frozen=True)
class Figure:
    """A method that did not run leaves None."""

    value: str | int | Fraction  # as scripts see it: "full_house"
    title: str  # as readers see it: "Full house"
    total: int | None
    derived: int | None
    enumerated: int | None
    hits: int | None
    trials: int | None
    trace: tuple[tuple[int, int], ...] = ()  # trials and hits as the simulation went on

    @property
    def favourable(self) -> int | None:
        return self.enumerated if self.derived is None else self.derived

    @cached_property
    def probability(self) -> Fraction | None:
        if self.favourable is None or not self.total:
            return None
        return Fraction(self.favourable, self.total)

    @property
    def estimate(self) -> Fraction | None:
        return Fraction(self.hits, self.trials) if self.trials and self.hits is not None else None

    @cached_property
    def likeliest(self) -> Fraction:
        """The exact probability, or the estimate where no exact method ran."""
        return (self.estimate or Fraction()) if self.probability is None else self.probability

    @property
    def expected(self) -> Fraction | None:
        if self.probability is None or self.trials is None:
            return None
        return self.probability * self.trials

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval, which stays sensible with few hits or none."""
        if self.estimate is None or not self.trials:
            return None
        share, pull = float(self.estimate), Z_95**2 / self.trials
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
        low, high = ((share + pull / 2 + way * reach) / (1 + pull) for way in (-1, 1))
        return low if share > 0 else 0.0, high if share < 1 else 1.0

    @property
    def inside_interval(self) -> bool | None:
        if self.interval is None or self.probability is None:
            return None
        return self.interval[0] <= self.probability <= self.interval[1]

    @property
    def deviation(self) -> float | None:
        """Observed less expected, in standard errors."""
        if self.expected is None or self.probability is None or self.hits is None:
            return None
        standard_error = sqrt(self.expected * (1 - self.probability))
        return float(self.hits - self.expected) / standard_error if standard_error else 0.0
