"""Figures laid out in rows and columns, for the terminal, the notebook and the pages alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from generator.cards.nouns import plural
from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.sweeps import SweepResult
from generator.events.question import TableQuestion
from generator.printing import (
    Exact,
    capital,
    decimal,
    fraction,
    in_full,
    odds_against,
    one_in,
    percent,
    signed,
    whole_number,
    with_minus,
)

NOT_RUN = "not run"
NO_VALUE = "–"
METHODS = ("Derived", "Enumerated", "Simulated")
MISPLACED = "†"
_HEADINGS = {"best": "Hand", "shape": "Shape", "quantity": "Value"}  # for each kind of table
_LONG = 10**30  # two such counts side by side overrun a line
_PHONE_WIDTH = 44  # characters


@dataclass(frozen=True)
class Grid:
    """The first cell of a row is its heading."""

    columns: list[str]
    rows: list[list[str]]
    links: Sequence[str] = ()  # a page for each row
    marks: Sequence[Sequence[str]] = ()  # a class for each cell, where the layout is the point

    @property
    def wide(self) -> bool:
        """Too wide for a phone, even with its words wrapped."""
        if self.marks:
            return False
        columns = zip(self.columns, *self.rows, strict=True)
        longest = (max(len(w) for cell in cells for w in [*cell.split(), ""]) for cells in columns)
        return sum(width + 1 for width in longest) > _PHONE_WIDTH


def heading_of(table: TableQuestion) -> str:
    """The heading of a table's first column."""
    is_of_other_things = table.kind == "best" and not table.game.nouns.are_cards
    return "Combination" if is_of_other_things else _HEADINGS[table.kind]


def whole(number: int | None) -> str:
    return NOT_RUN if number is None else whole_number(number)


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


def methods(figure: Figure, unit: str = "hand", every: bool = True) -> Grid:
    """With `every`, a method that did not run has a row that says so."""

    def row(method: str, hands: int | None, total: int | None) -> list[str]:
        if hands is None:
            return [method, NOT_RUN, NO_VALUE, NO_VALUE]
        counts = (f"about {decimal(n)}" if n and n >= _LONG else whole(n) for n in (hands, total))
        return [method, *counts, share(Fraction(hands, total) if total else None)]

    rows = [
        row("Derived", figure.derived, figure.total),
        row("Enumerated", figure.enumerated, figure.total),
        row("Simulated", figure.hits, figure.trials),
    ]
    columns = ["Method", capital(plural(unit)), "Out of", "Percent"]
    return Grid(columns, [cells for cells in rows if every or cells[1] != NOT_RUN])


def _from_columns(columns: dict[str, list[str]], every: bool) -> Grid:
    """Unless `every` method was wanted, a column with nothing in it is left out."""
    first, *others = columns
    kept = [first, *(name for name in others if every or {*columns[name]} - {NOT_RUN, NO_VALUE})]
    return Grid(kept, [list(row) for row in zip(*(columns[name] for name in kept), strict=True)])


def _simulated(figure: Figure) -> str:
    return NOT_RUN if figure.hits is None else share(figure.estimate)


def distribution(
    answer: Answer, heading: str = "Value", running: bool = True, brief: bool = False
) -> Grid:
    """A row for each value, hand or shape. A `brief` grid has no column for each method."""
    columns = {heading: _titles(answer, answer.figures), **_chances(answer, answer.figures, brief)}
    if running:
        columns["Running total"] = list(map(percent, answer.running))
    if answer.numeric:
        columns["At least"] = list(map(percent, answer.at_least))
    return _from_columns(columns, answer.checks.wanted_all and not brief)


def pay_lines(answer: Answer, brief: bool = False) -> Grid:
    """A row for each line of a pay table."""
    figures = [line.figure for line in answer.lines]
    columns = {
        "Line": _titles(answer, figures),
        "Pays": [_span(line.pays) for line in answer.lines],
        **_chances(answer, figures, brief),
        "Part of the mean": [decimal(line.part) for line in answer.lines],
    }
    return _from_columns(columns, answer.checks.wanted_all and not brief)


def is_too_long(answer: Answer) -> bool:
    """Whether a table's counts are left out. Weights mean less to a reader, so they go sooner."""
    return (answer.total or 0) >= (10**45 if answer.equally_likely else 10**12)


def has_counts(answer: Answer) -> bool:
    """Whether its counts are exact, of equally likely outcomes, and short enough to read."""
    return answer.exact and answer.equally_likely and not is_too_long(answer)


def _span(pays: Sequence[Exact]) -> str:
    return " to ".join(map(in_full, dict.fromkeys([*pays[:1], *pays[-1:]]))) or NO_VALUE


def _titles(answer: Answer, figures: Sequence[Figure]) -> list[str]:
    marked = {flag.row for flag in answer.flags if flag.is_misplaced}
    return [with_minus(f.title) + (f" {MISPLACED}" if f.title in marked else "") for f in figures]


def _chances(answer: Answer, figures: Sequence[Figure], brief: bool) -> dict[str, list[str]]:
    one_in_n = [NO_VALUE if f.probability is None else _n(f.probability) for f in figures]
    if brief:
        counts = {"Count": [whole(f.favourable) for f in figures]} if has_counts(answer) else {}
        return counts | {"1 in N": one_in_n, "Percent": list(map(chance_of, figures))}
    columns = (
        {}
        if is_too_long(answer)
        else {
            "Derived": [whole(figure.derived) for figure in figures],
            "Enumerated": [whole(figure.enumerated) for figure in figures],
        }
    )
    return columns | {
        "1 in N": one_in_n,
        "Percent": [share(figure.probability) for figure in figures],
        "Simulated": list(map(_simulated, figures)),
    }


def keeping(answer: Answer, brief: bool = False) -> Grid:
    """With mulligans, the chance that each try is the one that is kept."""
    figures = answer.keeping
    columns = {"Kept at": [figure.title for figure in figures]}
    if brief:
        columns["Percent"] = list(map(chance_of, figures))
    else:
        columns["Exact"] = [share(figure.probability) for figure in figures]
        columns["Simulated"] = list(map(_simulated, figures))
    if figures[1:]:
        so_far = accumulate(figure.likeliest for figure in figures)
        columns["By then"] = list(map(percent, so_far))
    return _from_columns(columns, answer.checks.wanted_all)


def sweep(swept: SweepResult, simulated: bool = False, brief: bool = False) -> Grid:
    """A row for each point or, where both change, for each number of copies across the sizes."""
    asked, curves = swept.sweep, swept.curves
    points = [point for point, _ in curves[0]]
    by_copies = asked.along_copies
    heading = asked.varied if by_copies else capital(asked.nouns.many)
    columns = {heading: [str(point.copies if by_copies else point.hand) for point in points]}
    if len(curves) > 1:
        for curve in curves:
            cells = [(_simulated if simulated else chance_of)(figure) for _, figure in curve]
            columns[asked.nouns.counted(curve[0][0].hand)] = cells
        return _from_columns(columns, every=True)
    figures = [figure for _, figure in curves[0]]
    if brief:
        if all(map(has_counts, swept.answers)):
            columns["Count"] = [whole(figure.favourable) for figure in figures]
            columns["Out of"] = [whole(figure.total) for figure in figures]
        return _from_columns(columns | {"Percent": list(map(chance_of, figures))}, every=True)
    columns |= {
        "Derived": [whole(figure.derived) for figure in figures],
        "Enumerated": [whole(figure.enumerated) for figure in figures],
        "Out of": [whole(figure.total) if figure.total else NO_VALUE for figure in figures],
        "Percent": [share(figure.probability) for figure in figures],
        "Simulated": list(map(_simulated, figures)),
    }
    if any(is_too_long(a) or not a.equally_likely for a in swept.answers):
        del columns["Derived"], columns["Out of"]
        columns["Enumerated"] = [
            NOT_RUN if f.enumerated is None else share(Fraction(f.enumerated, f.total or 1))
            for f in figures
        ]
    return _from_columns(columns, swept.answers[0].checks.wanted_all)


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


def three_ways(figures: Sequence[Figure], heading: str, methods: Sequence[str] = METHODS) -> Grid:
    rows = [[f.title, *map(whole, (f.derived, f.enumerated, f.hits))] for f in figures]
    return Grid([heading, *methods], rows)


def beside_exact(figures: Iterable[Figure], *columns: str) -> Grid:
    """A row for each figure, with its exact percentage and its simulated one."""
    return Grid([*columns], [[f.title, share(f.probability), share(f.estimate)] for f in figures])


def _n(chance: Fraction) -> str:
    return one_in(chance).removeprefix("1 in ")


def only(grid: Grid, *wanted: str) -> Grid:
    """Its first column, and those of the wanted ones that it has and that some method filled."""
    cells = dict(zip(grid.columns[1:], list(zip(*grid.rows, strict=True))[1:], strict=False))
    kept = [name for name in wanted if set(cells.get(name, ())) - {NOT_RUN}]
    rows = [[row[0], *(cells[name][n] for name in kept)] for n, row in enumerate(grid.rows)]
    return Grid([grid.columns[0], *kept], rows, grid.links)
