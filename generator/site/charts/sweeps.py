"""A sweep as a curve or, where the size and the copies both change, as a heat map."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from generator.counting.figure import Figure
from generator.counting.sweeps import LEVELS, SweepResult
from generator.document import grids
from generator.document.blocks import Chart
from generator.document.grids import Grid, only
from generator.document.sentences import reached_lines
from generator.printing import capital, decimal, percent, rounded
from generator.site.charts.observed import column_scale, height_scale, percentages
from generator.site.charts.plotting import (
    DASHED,
    DOTTED,
    Colour,
    Plot,
    Point,
    Scale,
    percent_scale,
    shortened,
)

_MOST_ACROSS, _MOST_DOWN = 9, 24  # cells with room for their numbers
_MOST_TICKS = 12
# For each level, its line's class in the style sheet and its dashes.
_BORDERS = dict(zip(LEVELS, (("dots", DOTTED), ("broken", DASHED), ("solid", None)), strict=True))

Cells = list[list[Figure]]


@dataclass(frozen=True)
class ShownSweep:
    heading: str
    chart: Chart
    summary: str
    grid: Grid | None


def show_sweep(swept: SweepResult) -> ShownSweep:
    sweep, nouns = swept.sweep, swept.sweep.nouns
    if len(swept.curves) > 1:
        heading = f"As the {nouns.deck} and the {nouns.hand} change"
        if not swept.reached:
            return ShownSweep(heading, _heat_map(swept), "The chance stays under 50%.", None)
        summary = (
            f"The {'most' if swept.falls else 'fewest'} copies of {sweep.varied} that reach each "
            f"level, of the {sweep.copies[0]} to {sweep.copies[-1]} that were tried:"
        )
        return ShownSweep(heading, _heat_map(swept), summary, _copies_needed(swept))
    grows = "hand" if nouns.are_cards else f"number of {nouns.many}"
    heading = f"As the {grows} grows" if len(sweep.sizes) > 1 else f"As the {nouns.deck} changes"
    summary = " ".join(reached_lines(swept))
    chances = only(grids.sweep(swept), "Percent", "Simulated")
    return ShownSweep(heading, _curve(swept, summary), summary, chances)


def _copies_needed(swept: SweepResult) -> Grid:
    nouns = swept.sweep.nouns
    rows = [
        [nouns.counted(size), *(swept.copies_needed(curve, n) or grids.NO_VALUE for n in LEVELS)]
        for size, curve in zip(swept.sweep.sizes, swept.curves, strict=True)
    ]
    return Grid([capital(nouns.hand), *(f"{level * 100}%" for level in LEVELS)], rows)


def _copies_title(swept: SweepResult) -> str:
    return f"Copies of {shortened(swept.sweep.varied, 30)} in the {swept.sweep.nouns.deck}"


def _curve(swept: SweepResult, summary: str) -> Chart:
    (curve,) = swept.curves
    by_copies = swept.sweep.along_copies
    along = {(p.copies or 0) if by_copies else p.hand: figure for p, figure in curve}
    exact, seen = percentages(along)
    heights = [*exact.values(), *seen.values()]
    low, top = min(heights, default=0), max(heights, default=0)
    x_title = _copies_title(swept) if by_copies else swept.sweep.sizes_title
    up = height_scale(100 if top > 45 else top * 1.08)
    if low > 55:  # leaves room to tell 90% from 95%
        up = percent_scale(50, 100, range(50, 101, 10))
    plot = Plot(2.7, column_scale(list(along)), up, x_title, "Chance")
    plot.rows([(plot.across.high, y) for y in up.ticks[1:]], Colour.RULE, 0.6)
    plot.lines([exact.items()], Colour.EXACT, 4)
    if len(exact) == 1:
        plot.dots(exact.items(), 6, Colour.EXACT, "s")
    plot.dots(seen.items(), 4)
    key = {"level": "Exact"} if exact else {}
    if seen:
        key["dot"] = "Simulated"
    marks = [mark for mark in swept.reached if not mark.from_the_start]
    for number, mark in enumerate(marks):
        x = (mark.point.copies or 0) if by_copies else mark.point.hand
        _mark(plot, x, 100 * float(along[x].likeliest), mark.level, 0.05 + 0.12 * number)
        key["ring"] = "Where a level is first reached"
    caption = f"The chance at {'each number of copies' if by_copies else swept.sweep.each_size}."
    return Chart(plot.svg(f"{caption} {summary}"), caption, key, grids.sweep(swept))


def _mark(plot: Plot, x: int, y: float, level: Fraction, height: float) -> None:
    """A ring on the point, and a line down to its number. `height` is its label's, from 0 to 1."""
    low, high, floor, ceiling = plot.across.low, plot.across.high, plot.up.low, plot.up.high
    plot.lines([[(x, floor), (x, y)]], Colour.MUTED, 0.9, DASHED)
    plot.dots([(x, y)], 11, Colour.INK, is_hollow=True)
    side = 1 if x < low + (high - low) / 4 else -1
    words, align = f"{level * 100}% at {x}", "left" if side > 0 else "right"
    plot.text((x + side * (high - low) / 80, floor + (ceiling - floor) * height), words, align)


def _heat_map(swept: SweepResult) -> Chart:
    sweep = swept.sweep
    cells = [[figure for _, figure in curve] for curve in swept.curves]
    sides = [(sweep.copies, _copies_title(swept)), (sweep.sizes, sweep.sizes_title)]
    if len(sweep.copies) > max(_MOST_ACROSS, len(sweep.sizes)):
        cells, sides = [list(column) for column in zip(*cells, strict=True)], sides[::-1]
    (across, x_title), (down, y_title) = sides
    numbered = len(across) <= _MOST_ACROSS and len(down) <= _MOST_DOWN
    height = 0.84 + (0.42 * len(down) if numbered else min(4, 0.3 * len(down)))

    def scale(values: Sequence[int]) -> Scale:
        ticks = range(0, len(values), 1 if numbered else -(-len(values) // _MOST_TICKS))
        return Scale(-0.5, len(values) - 0.5, ticks, [str(values[n]) for n in ticks], is_bare=True)

    plot = Plot(height, scale(across), scale(down), x_title, y_title)
    _shade(plot, cells)
    key = {}
    for level, (style, dashes) in _BORDERS.items():
        if edges := list(_borders(cells, level)):
            plot.lines(edges, Colour.INK, 1.8, dashes)
            key[style] = f"{level * 100}% is reached"
    caption = "A stronger colour is a better chance."
    if numbered:
        _number(plot, cells)
        caption += " Each square has the exact percentage, and under it the simulated one."
    else:
        chances = [answer.figure.likeliest for answer in swept.answers]
        caption += f" They run from {percent(min(chances))} to {percent(max(chances))}."
    numbers = grids.beside_exact((a.figure for a in swept.answers), "Point", "Exact", "Simulated")
    alt = f"A heat map of the chance for {sweep.each_size} and number of {sweep.varied}. {caption}"
    return Chart(plot.svg(alt), caption, key, numbers)


def _each(cells: Cells) -> Iterator[tuple[int, int, Figure]]:
    return ((x, y, figure) for y, row in enumerate(cells) for x, figure in enumerate(row))


def _shade(plot: Plot, cells: Cells) -> None:
    """One colour, more or less transparent, so that it suits a light page and a dark one."""
    chances = [float(figure.likeliest) for *_, figure in _each(cells)]
    low, span = min(chances), max(chances) - min(chances) or 1
    corners = ((-0.48, -0.48), (0.48, -0.48), (0.48, 0.48), (-0.48, 0.48))
    for (x, y, _), chance in zip(_each(cells), chances, strict=True):
        square = [(x + dx, y + dy) for dx, dy in corners]
        plot.area(square, Colour.EXACT, 0.06 + 0.69 * (chance - low) / span)


def _borders(cells: Cells, level: Fraction) -> Iterator[tuple[Point, Point]]:
    """The edges between a square that reaches the level and one that does not."""
    reaches = {(x, y): figure.likeliest >= level for x, y, figure in _each(cells)}
    for (x, y), (dx, dy) in product(reaches, ((1, 0), (0, 1))):
        if reaches.get((x + dx, y + dy), reaches[x, y]) != reaches[x, y]:
            yield (x + 0.5 - dy, y + 0.5 - dx), (x + 0.5, y + 0.5)


def _number(plot: Plot, cells: Cells) -> None:
    for x, y, figure in _each(cells):
        plot.text((x, y + 0.04), _brief(figure.probability), "center", weight="bold")
        plot.text((x, y - 0.34), _brief(figure.estimate), "center", style="italic")


def _brief(chance: Fraction | None) -> str:
    """A percentage in few letters, never rounded up to a level that it misses, or down to 0.

    >>> [_brief(Fraction(n, 100_000)) for n in (78_870, 89_996, 99_999, 100_000, 30, 2, 0)]
    ['78.9', '<90', '<100', '100', '0.03', '<0.01', '0']
    """
    if chance is None:
        return grids.NO_VALUE
    if 0 < chance < Fraction(1, 1_000):
        return decimal(100 * chance, 1) if chance >= Fraction(1, 10_000) else "<0.01"
    near = Fraction(rounded(chance, 3))
    if chance < near and near in (*LEVELS, 1):
        return f"<{100 * near}"
    return str(rounded(100 * chance, 1) if 0 < chance < 1 else 100 * chance)
