"""An answer: its figures, with what a reader should know about them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from generator.counting.figure import Figure
from generator.counting.method_counts import Checks


@dataclass(frozen=True)
class Answer:
    words: str
    figures: tuple[Figure, ...]
    condition: Figure
    conditional: bool
    notes: tuple[str, ...]
    numeric: (
        bool  # the figures are the values of a quantity, rising, and then perhaps "more" or "never"
    )
    unit: str  # what is counted: "hand", "deal", "order" or "sequence"
    outcomes: str  # what the equally likely outcomes are
    checks: Checks
    keeping: tuple[Figure, ...] = ()  # with mulligans, the chance of keeping at each try
    equally_likely: bool = True  # or else the counts are weights, as for shares
    moments: tuple[Fraction, Fraction] | None = None  # mean and variance, if a row is "more"

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def total(self) -> int | None:
        return self.condition.favourable if self.conditional else self.condition.total

    @property
    def exact(self) -> bool:
        return self.condition.favourable is not None

    @property
    def running(self) -> list[Fraction]:
        return list(accumulate(figure.likeliest for figure in self.figures))

    @property
    def at_least(self) -> list[Fraction]:
        """The chance of each row or a later one."""
        return list(accumulate(figure.likeliest for figure in self.figures[::-1]))[::-1]

    @property
    def mean(self) -> Fraction | None:
        return self.moments[0] if self.moments else self._moment(1)

    @property
    def variance(self) -> Fraction | None:
        if self.moments:
            return self.moments[1]
        mean, squares = self._moment(1), self._moment(2)
        return None if mean is None or squares is None else squares - mean**2

    def _moment(self, power: int) -> Fraction | None:
        """None unless every value is a number: a wait that may never end has no mean."""
        values = [figure.value for figure in self.figures if isinstance(figure.value, int)]
        if not (self.numeric and values and len(values) == len(self.figures)):
            return None
        hands = [(figure.favourable if self.exact else figure.hits) or 0 for figure in self.figures]
        return Fraction(sum(v**power * n for v, n in zip(values, hands, strict=True)), sum(hands))

    def shown(self, name: str) -> list[Figure]:
        """Every figure that a reader is shown, for an answer that goes by this name."""
        condition = [replace(self.condition, value="the condition")] if self.conditional else []
        beside = (replace(f, value=f"{name}: {f.value}") for f in (*condition, *self.keeping))
        return [*self.figures, *beside]

    def to_check(self, source: str) -> list[tuple[str, Figure]]:
        return [(source, figure) for figure in (*self.figures, self.condition, *self.keeping)]
