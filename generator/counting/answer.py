"""An answer: its figures, with what a reader should know about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from generator.counting.figure import Figure


@dataclass(frozen=True)
class Answer:
    words: str
    figures: tuple[Figure, ...]
    condition: Figure
    conditional: bool = False
    notes: tuple[str, ...] = ()
    numeric: bool = False  # the figures are the values of a quantity, rising
    skipped: Mapping[str, str] = field(default_factory=dict)  # a method, and why it did not run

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
    def mean(self) -> Fraction | None:
        if not (self.numeric and self.figures):
            return None
        hands = {int(f.value): (f.favourable if self.exact else f.hits) or 0 for f in self.figures}
        return Fraction(sum(value * number for value, number in hands.items()), sum(hands.values()))

    def to_check(self, source: str) -> list[tuple[str, Figure]]:
        return [(source, figure) for figure in (*self.figures, self.condition)]
