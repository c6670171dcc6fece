"""Figures laid out in rows and columns, for the terminal, the notebook and the pages alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.printing import decimal, fraction, odds_against, one_in, percent, signed

NOT_RUN = "not run"
NO_VALUE = "–"
_PHONE_WIDTH = 44  # characters


@dataclass(frozen=True)
class Grid:
    """The first cell of a row is its heading."""

    columns: list[str]
    rows: list[list[str]]
    links: Sequence[str] = ()  # a page for each row

    @property
    def wide(self) -> bool:
        """Too wide for a phone, even with its words wrapped."""
        columns = zip(self.columns, *self.rows, strict=True)
        longest = (max(len(w) for cell in cells for w in [*cell.split(), ""]) for cells in columns)
        return sum(width + 1 for width in longest) > _PHONE_WIDTH


def whole(number: int | None) -> str:
    return NOT_RUN if number is None else f"{number:,}"


def share(chance: Fraction | None) -> str:
    return NO_VALUE if chance is None else percent(chance)


def chance_of(figure: Figure) -> str:
    """The exact percentage, or else the estimate, marked as one."""
    if figure.probability is None and figure.estimate is not None:
        return f"about {percent(figure.estimate)}"
    return share(figure.probability)


def interval(figure: Figure) -> str:
    return " to ".join(map(percent, figure.interval)) if figure.interval else NO_VALUE


def deviation(figure: Figure) -> str:
    return NO_VALUE if figure.deviation is None else signed(figure.deviation)


def expected(figure: Figure) -> str:
    value = figure.expected
    return NO_VALUE if value is None else decimal(value, 3 if value < 100 else 4)


def odds(figure: Figure) -> Grid:
    if (chance := figure.probability) is None:
        return Grid(["Estimate", "95% interval"], [[share(figure.estimate), interval(figure)]])
    forms = [fraction(chance), percent(chance), one_in(chance), odds_against(chance)]
    return Grid(["Fraction", "Percent", "1 in N", "Odds against"], [forms])


def methods(figure: Figure) -> Grid:
    def row(method: str, hands: int | None, total: int | None) -> list[str]:
        if hands is None:
            return [method, NOT_RUN, NO_VALUE, NO_VALUE]
        return [
            method,
            whole(hands),
            whole(total),
            share(Fraction(hands, total) if total else None),
        ]

    return Grid(
        ["Method", "Hands", "Out of", "Percent"],
        [
            row("Derived", figure.derived, figure.total),
            row("Enumerated", figure.enumerated, figure.total),
            row("Simulated", figure.hits, figure.trials),
        ],
    )


def distribution(answer: Answer, heading: str = "Value", running: bool = True) -> Grid:
    columns = [heading, "Derived", "Enumerated", "1 in N", "Percent", "Simulated"]
    rows = [
        [
            figure.title,
            *map(whole, (figure.derived, figure.enumerated)),
            NO_VALUE if figure.probability is None else _n(figure.probability),
            share(figure.probability),
            NOT_RUN if figure.hits is None else share(figure.estimate),
            *[percent(so_far)] * running,
        ]
        for figure, so_far in zip(answer.figures, answer.running, strict=True)
    ]
    return Grid(columns + ["Running total"] * running, rows)


def summary(figures: Sequence[Figure], heading: str, links: Sequence[str] = ()) -> Grid:
    def row(figure: Figure) -> list[str]:
        if (chance := figure.probability) is None:
            return [figure.title, NO_VALUE, NO_VALUE, chance_of(figure), NO_VALUE]
        return [
            figure.title,
            whole(figure.favourable),
            fraction(chance),
            percent(chance),
            _n(chance),
        ]

    return Grid([heading, "Count", "Fraction", "Percent", "1 in N"], list(map(row, figures)), links)


def three_ways(figures: Sequence[Figure], heading: str) -> Grid:
    return Grid(
        [heading, "Derived", "Enumerated", "Simulated"],
        [[f.title, *map(whole, (f.derived, f.enumerated, f.hits))] for f in figures],
    )


def _n(chance: Fraction) -> str:
    return one_in(chance).removeprefix("1 in ")
