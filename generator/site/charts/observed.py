"""Charts of many figures at once: observed against theoretical."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10
from typing import TypeVar

from matplotlib.axes import Axes

from generator.cards.nouns import plural
from generator.counting.answer import Answer
from generator.counting.figure import Z_95, Figure
from generator.document import grids, misses
from generator.document.grids import Grid
from generator.site.charts.plotting import (
    BAND,
    EXACT,
    MUTED,
    OBSERVED,
    RULE,
    Chart,
    canvas,
    inline_svg,
    round_values,
    scale,
    shortened,
)

_MOST_ROWS = 40
_MOST_TITLED = 16
_LONGEST_LABEL, _LONGEST_LINE = 20, 54  # letters
KEY = {"exact": "Theoretical", "dot": "Observed"}
BAND_KEY = {"band": "Where 95% of runs fall"}

Place = TypeVar("Place", bound=float)


def row_axes(titles: Sequence[str], x_title: str) -> Axes:
    labels = [shortened(title, _LONGEST_LABEL) for title in titles]
    axes = canvas(0.65 + 0.235 * len(labels), labels, x_title)
    scale(axes.yaxis, len(labels) - 0.5, -0.5, range(len(labels)), labels)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    return axes


def _log(chance: Fraction) -> float:
    return log10(chance.numerator) - log10(chance.denominator)


def _power_of_ten(power: int) -> str:
    return f"{10.0 ** (power + 2):.{max(0, -power - 2)}f}%" if power > -8 else f"1e{power + 2}%"


def _observed_numbers(figures: Sequence[Figure], heading: str) -> Grid:
    rows = [[f.title, grids.share(f.probability), grids.share(f.estimate)] for f in figures]
    return Grid([heading, "Theoretical", "Observed"], rows)


def frequencies(every: Sequence[Figure], heading: str, unit: str = "hand") -> Chart | None:
    """On a log scale, so that the rarest stay in sight."""
    if not (figures := [figure for figure in every if figure.likeliest][:_MOST_ROWS]):
        return None
    exact = {row: _log(f.probability) for row, f in enumerate(figures) if f.probability}
    seen = {row: _log(f.estimate) for row, f in enumerate(figures) if f.estimate}
    low = floor(min([*exact.values(), *seen.values()]) - 0.3)
    powers = range(0, low - 1, -ceil(-low / (4 if low > -5 else 3)))
    axes = row_axes([figure.title for figure in figures], f"Share of {plural(unit)} (log scale)")
    scale(axes.xaxis, low, 0.1, powers, [_power_of_ten(power) for power in powers])
    axes.vlines(powers, -0.5, len(figures), color=RULE, linewidth=0.6)
    axes.hlines(list(exact), low, list(exact.values()), color=EXACT, linewidth=9)
    axes.plot(list(seen.values()), list(seen), "o", color=OBSERVED, markersize=5.5)
    caption = "Observed against theoretical frequency, on a log scale."
    if len(seen) < len(figures):
        caption += " A row with no dot never came up."
    if len(every) > len(figures) == _MOST_ROWS:
        caption += f" The first {_MOST_ROWS} rows are drawn."
    rarest = min(figures, key=lambda figure: figure.likeliest)
    alt = f"{caption} The rarest is {rarest.title}, at {grids.chance_of(rarest)}."
    return Chart(inline_svg(axes, alt), caption, KEY, _observed_numbers(every, heading))


def deviations(runs: Mapping[str, Sequence[Figure]], heading: str) -> Chart | None:
    """One or two runs of the same figures."""
    series = [[f for f in figures if f.deviation is not None] for figures in runs.values()]
    if not series[0]:
        return None
    drawn = [[figure.deviation or 0 for figure in figures[:_MOST_ROWS]] for figures in series]
    reach = max(3.2, *(abs(value) * 1.1 for values in drawn for value in values))
    axes = row_axes(
        [f.title for f in series[0][:_MOST_ROWS]], "Observed less expected, in standard errors"
    )
    ticks = round_values(-reach, reach, 7, whole=True)
    scale(
        axes.xaxis, -reach, reach, ticks, [f"{t:+g}".replace("-", "−") if t else "0" for t in ticks]
    )
    axes.axvspan(-Z_95, Z_95, color=BAND, linewidth=0)
    axes.axvline(0, color=MUTED, linewidth=0.8)
    for values, marker, face in zip(drawn, "os", (OBSERVED, "none"), strict=False):
        axes.plot(values, range(len(values)), marker, color=OBSERVED, mfc=face, markersize=5.5)
    named = {run: figures[:_MOST_ROWS] for run, figures in zip(runs, series, strict=True)}
    caption = f"How far each count fell from the expected one. {misses.among(named)}"
    columns = [heading, "Expected", *(part for run in runs for part in (run, "Standard errors"))]
    rows = [
        [row[0].title, grids.expected(row[0])]
        + [cell for figure in row for cell in (grids.whole(figure.hits), grids.deviation(figure))]
        for row in zip(*series, strict=True)
    ]
    key = BAND_KEY | dict(zip(("dot", "square"), runs, strict=False))
    return Chart(inline_svg(axes, caption), caption, key, Grid(columns, rows))


def _columns(
    places: Sequence[float], top: float, x_title: str, y_title: str, sign: str, gap: float = 1
) -> Axes:
    """`gap` is the least that two places can be apart."""
    ticks = round_values(0, top or 1)
    labels = [f"{tick:,g}{sign}" for tick in ticks]
    axes = canvas(2.7, labels, x_title, y_title)
    scale(axes.yaxis, 0, top or 1, ticks, labels)
    first, last = min(places), max(places)
    margin = 0.7 * gap + (last - first) / 100
    most = 4 if max(-first, last) >= 1000 else 14 if last - first < 14 and gap == 1 else 8
    across = round_values(first - margin, last + margin, most, whole=gap == 1)
    scale(axes.xaxis, first - margin, last + margin, across, list(map(_tick, across)))
    return axes


def _tick(place: float) -> str:
    return f"{place:z,.6f}".rstrip("0").rstrip(".")


def percent_axes(places: Sequence[float], top: float, x_title: str, y_title: str) -> Axes:
    return _columns(places, top, x_title, y_title, "%")


def percentages(along: Mapping[Place, Figure]) -> tuple[dict[Place, float], dict[Place, float]]:
    """The exact one and the simulated one, at each place that has it."""
    exact = {x: 100 * float(f.probability) for x, f in along.items() if f.probability is not None}
    seen = {x: 100 * float(f.estimate) for x, f in along.items() if f.estimate is not None}
    return exact, seen


def _bars(axes: Axes, places: Sequence[float], heights: Sequence[float], gap: float = 1) -> None:
    """Thick lines make one artist, where bars would make one each."""
    low, high = axes.get_xlim()
    width = max(0.5, min(26, 205 * gap / (high - low)))
    axes.vlines(places, 0, heights, color=EXACT, linewidth=width)


def by_number(figures: Sequence[Figure], x_title: str, unit: str, caption: str) -> Chart:
    """A quantity's distribution as bars. "More" and "never" stand apart, at the right."""
    values = [float(figure.value) for figure in figures if not isinstance(figure.value, str)]
    first, last = min(values, default=0), max(values, default=0)
    gap = min([1, *(high - low for low, high in pairwise(values))])
    step = gap + ceil((last - first) / 8)
    apart = {last + n * step: f.title for n, f in enumerate(figures[len(values) :], start=1)}
    along = dict(zip([*values, *apart], figures, strict=True))
    exact, seen = percentages(along)
    tallest = max([0, *exact.values(), *seen.values()])
    axes = _columns(list(along), tallest * 1.08, x_title, f"Share of {plural(unit)}", "%", gap)
    if apart:
        ticks = [tick for tick in axes.get_xticks() if values and tick <= last]
        axes.set_xticks([*ticks, *apart], [*map(_tick, ticks), *apart.values()])
    _bars(axes, list(exact), list(exact.values()), gap)
    axes.plot(list(seen), list(seen.values()), "o", color=OBSERVED, markersize=4, clip_on=False)
    top = max(figures, key=lambda figure: figure.likeliest)
    alt = f"{caption} The highest is {top.title}, at {grids.chance_of(top)}."
    return Chart(inline_svg(axes, alt), caption, KEY, _observed_numbers(figures, x_title))


def of_table(answer: Answer, heading: str) -> Chart | None:
    if answer.lines:
        return frequencies([line.figure for line in answer.lines], "Line", answer.unit)
    if answer.numeric and answer.figures:
        caption = "Observed against theoretical, for each value."
        return by_number(answer.figures, heading, answer.unit, caption)
    return frequencies(answer.figures, heading, answer.unit)


def side_by_side(every: Sequence[Figure], heading: str) -> Chart | None:
    """A bar for each chance, with its title above it, where a long one has room."""
    if not (figures := every[:_MOST_TITLED]):
        return None
    top = 100 * float(max(figure.likeliest for figure in figures))
    top = 100 if top > 45 else top * 1.08 or 1
    axes, ticks = canvas(0.62 + 0.4 * len(figures), [""], "Chance"), round_values(0, top, 5)
    scale(axes.xaxis, 0, top, ticks, [f"{tick:g}%" for tick in ticks])
    scale(axes.yaxis, len(figures) - 0.65, -0.65, [], [])
    axes.spines["left"].set_visible(False)
    exact, seen = percentages(dict(enumerate(figures)))
    axes.hlines(range(len(figures)), 0, top, color=BAND, linewidth=9)
    axes.hlines(list(exact), 0, list(exact.values()), color=EXACT, linewidth=9)
    axes.plot(list(seen.values()), list(seen), "o", color=OBSERVED, markersize=5.5, clip_on=False)
    for row, figure in enumerate(figures):
        chance = grids.chance_of(figure)
        axes.text(0, row - 0.27, shortened(figure.title, _LONGEST_LINE - len(chance)))
        axes.text(top, row - 0.27, chance, ha="right", fontweight="bold")
    caption = "Each exact chance, and what the simulation found."
    if len(every) > len(figures):
        caption += f" The first {len(figures)} are drawn."
    likeliest = max(figures, key=lambda figure: figure.likeliest)
    alt = f"{caption} The likeliest is {likeliest.title}, at {grids.chance_of(likeliest)}."
    return Chart(inline_svg(axes, alt), caption, KEY, _observed_numbers(every, heading))


def counts(values: Mapping[int, int], x_title: str, y_title: str, caption: str) -> Chart:
    axes = _columns(list(values), max(values.values()) * 1.08, x_title, y_title, "")
    _bars(axes, list(values), list(values.values()))
    numbers = Grid([x_title, y_title], [[str(x), f"{y:,}"] for x, y in values.items()])
    alt = f"{caption} The tallest bar is at {max(values, key=lambda x: values[x])}."
    return Chart(inline_svg(axes, alt), caption, {}, numbers)
