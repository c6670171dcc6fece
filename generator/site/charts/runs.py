"""Charts of one figure's simulation: where it ended, and how it got there."""

from math import ceil, exp, floor, log10, sqrt

from generator.counting.checks.agreement import log_chance_of
from generator.counting.figure import Z_95, Figure
from generator.document import grids
from generator.document.grids import Grid
from generator.printing import capital, counted, percent
from generator.site.charts.observed import BAND_KEY
from generator.site.charts.plotting import (
    BAND,
    EXACT,
    OBSERVED,
    Chart,
    canvas,
    inline_svg,
    round_values,
    scale,
)

_POWERS = ("1", "10", "100", "1,000", "10,000", "100,000", "1m", "10m", "100m", "1bn", "10bn")


def observed(figure: Figure, unit: str = "hand") -> Chart | None:
    """The binomial distribution of the count, with this run's count marked on it."""
    chance, trials, hits = figure.probability, figure.trials, figure.hits
    if chance is None or not 0 < chance < 1 or not trials or hits is None:
        return None
    mean, standard_error = float(chance * trials), sqrt(chance * (1 - chance) * trials)
    reach = max(4 * standard_error, abs(hits - mean) + 1, 2)
    low, high = max(0, floor(mean - reach)), min(trials, ceil(mean + reach))
    places = range(low, high + 1, ceil((high - low) / 60))
    heights = [exp(log_chance_of(place, trials, chance)) for place in places]
    axes = canvas(1.9, ["   "], f"Times it comes up in {counted(trials, unit)}")
    ticks = round_values(low, high, 4, whole=True)
    scale(axes.xaxis, low - 0.6, high + 0.6, ticks, [f"{tick:,.0f}" for tick in ticks])
    scale(axes.yaxis, 0, max(heights) * 1.08, [], [])
    axes.spines["left"].set_visible(False)
    axes.vlines(places, 0, heights, color=EXACT, linewidth=min(24, 200 / len(places)))
    axes.axvline(hits, color=OBSERVED, linewidth=2)
    caption = (
        f"Observed against theoretical: {hits:,} came up, and {grids.expected(figure)} were "
        "expected. A taller bar is a likelier count."
    )
    numbers = Grid(
        [f"{capital(unit)}s", "Expected", "Observed", "Standard errors"],
        [[f"{trials:,}", grids.expected(figure), f"{hits:,}", grids.deviation(figure)]],
    )
    key = {"exact": "What theory allows", "line": "This run"}
    return Chart(inline_svg(axes, caption), caption, key, numbers)


def convergence(figure: Figure, unit: str = "hand") -> Chart | None:
    trace = {trials: hits for trials, hits in figure.trace if trials}
    if len(trace) < 2 or not 1e-30 < (chance := float(figure.likeliest)) < 1:
        return None

    def reach(trials: float) -> float:
        return Z_95 * sqrt(chance * (1 - chance) / trials)

    first, last = log10(min(trace)), log10(max(trace))
    # Wide enough for the later part of the run. The first wild swings may leave the frame.
    room = 1.3 * reach(10 ** max(first, last - (1.2 if chance * 10**last < 200 else 3)))
    low, high = 100 * max(0, chance - room), 100 * min(1, chance + room)
    ticks = round_values(low, high, 4)
    labels = [
        f"{tick:.10f}".rstrip("0").rstrip(".") + "%" if high > 1e-6 else f"{tick:.2g}%"
        for tick in ticks
    ]
    units = f"{capital(unit)}s"
    axes = canvas(2.6, labels or [""], f"{units} dealt (log scale)", "Estimate so far")
    powers = range(ceil(first), floor(last) + 1)[:: 2 if last - first > 6 else 1]
    scale(axes.xaxis, first, last, powers, [_POWERS[power] for power in powers])
    scale(axes.yaxis, low - (high - low) / 50, high, ticks, labels)
    along = [first + (last - first) * step / 40 for step in range(41)]
    edges = ([100 * max(0, chance + way * reach(10**x)) for x in along] for way in (-1, 1))
    axes.fill_between(along, next(edges), next(edges), color=BAND, linewidth=0)
    axes.axhline(100 * chance, color=EXACT, linewidth=2)
    estimates = [100 * hits / trials for trials, hits in trace.items()]
    axes.plot([log10(trials) for trials in trace], estimates, color=OBSERVED, linewidth=1.6)
    caption = f"The estimate settles towards {grids.chance_of(figure)} as the band narrows."
    rows = [[f"{n:,}", f"{hits:,}", percent(hits / n)] for n, hits in trace.items()]
    centre = "Final estimate" if figure.probability is None else "Exact"
    key = BAND_KEY | {"level": centre, "line": "This run"}
    return Chart(inline_svg(axes, caption), caption, key, Grid([units, "Hits", "Estimate"], rows))
