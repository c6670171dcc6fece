"""An answer: its figures, with what a reader should know about them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from generator.counting.figure import Figure
from generator.counting.method_counts import Checks
from generator.printing import Exact


class PaidLine(NamedTuple):
    """The row for one line of a pay table."""

    figure: Figure
    pays: tuple[Exact, ...]  # all that it may pay, rising
    part: Fraction  # of the mean


class Flag(NamedTuple):
    """Something odd about a row of a ladder or a pay table."""

    row: str  # its title
    sentence: str
    is_misplaced: bool


class Linear(NamedTuple):
    """What linearity of expectation finds."""

    mean: Fraction
    reach: Fraction  # how far apart the values can lie


@dataclass(frozen=True)
class Answer:
    words: str
    figures: tuple[Figure, ...]
    condition: Figure
    conditional: bool
    notes: tuple[str, ...]
    numeric: bool  # the figures are a quantity's values, rising, then perhaps "more" or "never"
    unit: str  # what is counted: "hand", "deal", "order" or "sequence"
    outcomes: str  # what the equally likely outcomes are
    checks: Checks
    keeping: tuple[Figure, ...] = ()  # with mulligans, the chance of keeping at each try
    read_as: str = ""  # the question as a formula
    equally_likely: bool = True  # or else the counts are weights, as for shares
    moments: tuple[Fraction, Fraction] | None = None  # mean and variance, if a row is "more"
    may_be_infinite: bool = False  # its mean, since it is of an endless wait that was not solved
    linear: Linear | None = None  # where there are no figures, it answers alone
    lines: tuple[PaidLine, ...] = ()
    flags: tuple[Flag, ...] = ()  # their sentences are among the notes
    averages: tuple[tuple[int, Fraction], ...] = ()  # trials and their mean, as a traced run went
    on_methods: tuple[str, ...] = ()  # those of the notes that say how the methods went
    is_rough: bool = False  # its moments leave out the rarest rolls of exploding dice
    is_open: bool = False  # given chances settle the answer, but perhaps not its condition's chance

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
        """Exact if it can be, and otherwise the simulation's."""
        return self.linear.mean if self.linear and not self.exact else self.mean_of_rows

    @property
    def mean_is_exact(self) -> bool:
        return self.variance_is_exact or self.linear is not None

    @property
    def variance_is_exact(self) -> bool:
        return self.exact and not self.is_rough

    @cached_property
    def mean_of_rows(self) -> Fraction | None:
        return self.moments[0] if self.moments else self._moment(1)

    @property
    def variance(self) -> Fraction | None:
        if self.moments:
            return self.moments[1]
        mean, squares = self.mean_of_rows, self._moment(2)
        return None if mean is None or squares is None else squares - mean**2

    def _moment(self, power: int) -> Fraction | None:
        """None unless every value is a number: a wait that may never end has no mean."""
        values = [f.value for f in self.figures if not isinstance(f.value, str)]
        if self.may_be_infinite or not (
            self.numeric and values and len(values) == len(self.figures)
        ):
            return None
        hands = [(figure.favourable if self.exact else figure.hits) or 0 for figure in self.figures]
        return Fraction(sum(v**power * n for v, n in zip(values, hands, strict=True)), sum(hands))

    @property
    def _beside(self) -> list[Figure]:
        return [*self.keeping, *(line.figure for line in self.lines)]

    def shown(self, name: str) -> list[Figure]:
        """Every figure that a reader is shown, for an answer that goes by this name."""
        is_shown = self.conditional and not self.is_open
        condition = [replace(self.condition, value="the condition")] if is_shown else []
        beside = (replace(f, value=f"{name}: {f.value}") for f in (*condition, *self._beside))
        return [*self.figures, *beside]

    def to_check(self, source: str) -> list[tuple[str, Figure]]:
        return [(source, figure) for figure in (*self.figures, self.condition, *self._beside)]
