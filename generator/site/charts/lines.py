"""A comparison as a line for each quantity. The browser draws it too, so it has no matplotlib."""

from math import ceil, floor

from generator.document.blocks import Chart
from generator.document.comparisons import Compared
from generator.document.writers.templating import render
from generator.printing import Exact, in_full
from generator.site.charts.bars import Bars, Mark, percent_steps, round_ticks

_TOP, _MARGIN = 8, 6
_THIN = 0.002  # a chance of at least a value, under which no line shows above the axis
_MOST_MARKERS = 24  # on a line across the whole chart


def of_comparison(compared: Compared) -> list[Chart]:
    """Return the chart of each value and that of at least each, both without a long thin tail."""
    tails = [compared.chances(answer, at_least=True) for answer in compared.answers]
    values = [v for v in compared.values if any(tail.get(v, 0) >= _THIN for tail in tails)]
    values = values if values[1:] else compared.values
    return [_chart(compared, values, at_least) for at_least in (False, True) if values[1:]]


def _chart(compared: Compared, values: list[Exact], at_least: bool) -> Chart:
    found = (compared.chances(answer, at_least) for answer in compared.answers)
    each = [{v: 100 * float(own[v]) for v in values if own.get(v)} for own in found]
    low, high = values[0], values[-1]
    tallest = max(height for heights in each for height in heights.values())
    step, steps = percent_steps(tallest)
    left, width = Bars.left + _MARGIN, Bars.right - Bars.left - 2 * _MARGIN

    def y(percent: float) -> float:
        return round(Bars.bottom - (Bars.bottom - _TOP) * percent / (steps * step), 1)

    most = 28 // (max(len(f"{round(end):,}") for end in (low, high)) + 1)
    ticks: list[Exact] = [*round_ticks(ceil(low), floor(high), most)] or [low, high]
    xs = {v: round(left + width * float((v - low) / (high - low)), 1) for v in (*values, *ticks)}
    across = [Mark(xs[tick], in_full(tick)) for tick in ticks]
    up = [Mark(y(n * step), f"{n * step:g}%") for n in range(steps + 1)]
    apart, lines = ceil(len(values) / _MOST_MARKERS), []
    for place, (title, heights) in enumerate(zip(compared.titles, each, strict=True)):
        if points := [(xs[value], y(height)) for value, height in heights.items()]:
            # Crowded markers are thinned, and take turns so that one does not hide another.
            markers = points[place % apart :: apart] if len(points) > _MOST_MARKERS / 2 else points
            lines.append((place, title, points, markers))
    caption = f"The chance of {'at least ' if at_least else ''}each value."
    frame = Bars(caption, "At least" if at_least else "Value", across=across, up=up)
    if high < compared.values[-1]:
        caption += f" Those over {in_full(high)} are rare, and are only in the table."
    return Chart(render("parts/lines.html", bars=frame, lines=lines), caption, {}, None)
