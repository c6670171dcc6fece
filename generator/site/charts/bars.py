"""The shape of a plain bar chart, for the browser, which has no matplotlib.

>>> round_ticks(0, 37, most=4)
[0, 10, 20, 30]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import ceil, gcd
from typing import NamedTuple

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.sweeps import SweepResult
from generator.document import grids
from generator.printing import capital

_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 325, 8, 150  # of the columns, in a picture 331 wide
_MOST_ROWS = 12


class Mark(NamedTuple):
    at: float
    label: str


class Column(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    label: str


class BarRow(NamedTuple):
    title: str
    length: float  # as a percentage of the longest
    label: str


@dataclass(frozen=True)
class Bars:
    """Columns along a line of numbers, or else rows with titles."""

    caption: str
    axis: str = ""
    columns: Sequence[Column] = ()
    across: Sequence[Mark] = ()
    up: Sequence[Mark] = ()
    rows: Sequence[BarRow] = ()
    left, right, bottom = _LEFT, _RIGHT, _BOTTOM


def of_table(answer: Answer, heading: str) -> Bars | None:
    figures = [line.figure for line in answer.lines] or answer.figures
    numbered = {f.value: f for f in figures if isinstance(f.value, int)}
    if len(figures) < 2:
        return None
    if len(numbered) > 1 and not any(isinstance(f.value, Fraction) for f in figures):
        others = [f" “{capital(f.title)}” is in the table." for f in figures[len(numbered) :]]
        return _columns(numbered, heading, f"The chance of each value.{''.join(others)}")
    shown, longest = figures[:_MOST_ROWS], max(figure.likeliest for figure in figures)
    rows = [
        BarRow(f.title, round(float(100 * f.likeliest / longest), 1), grids.chance_of(f))
        for f in shown
    ]
    if figures[_MOST_ROWS:]:
        return Bars(f"The first {_MOST_ROWS} of the table’s {len(figures):,} rows.", rows=rows)
    return Bars(f"The chance of each {'line' if answer.lines else heading.lower()}.", rows=rows)


def of_sweep(swept: SweepResult) -> Bars | None:
    """Of its first curve."""
    sweep, curve = swept.sweep, swept.curves[0]
    if len(curve) < 2:
        return None
    if not sweep.along_copies:
        figures = {point.hand: figure for point, figure in curve}
        return _columns(figures, sweep.sizes_title, f"The chance at {sweep.each_size}.")
    size = f", with {sweep.nouns.counted(curve[0][0].hand)}" if len(sweep.sizes) > 1 else ""
    caption = f"The chance at each number of copies{size}."
    figures = {point.copies or 0: figure for point, figure in curve}
    return _columns(figures, f"Copies of {sweep.varied}", caption)


def _columns(figures: dict[int, Figure], axis: str, caption: str) -> Bars:
    low, high = min(figures), max(figures)
    apart = gcd(*(value - low for value in figures))
    slot = (_RIGHT - _LEFT) / ((high - low) / apart + 1)
    width = max(0.8 * slot, 0.5)
    tallest = 100 * float(max(figure.likeliest for figure in figures.values()))
    step, steps = percent_steps(tallest)

    def x(value: int) -> float:
        return _LEFT + ((value - low) / apart + 0.5) * slot

    def height(percent: float) -> float:
        return (_BOTTOM - _TOP) * percent / (steps * step)

    columns = []
    for value, figure in figures.items():
        tall = height(100 * float(figure.likeliest))
        label = f"{value}: {grids.chance_of(figure)}"
        columns.append(Column(x(value) - width / 2, _BOTTOM - tall, width, tall, label))
    digits = max(len(f"{end:,}") for end in (low, high))
    across = [
        Mark(x(tick), f"{tick:,}") for tick in round_ticks(low, high, most=28 // (digits + 1))
    ]
    up = [Mark(_BOTTOM - height(n * step), f"{n * step:g}%") for n in range(steps + 1)]
    return Bars(caption, axis, columns, across, up)


def percent_steps(tallest: float) -> tuple[float, int]:
    """Return the step of an axis of percentages, and how many steps reach the tallest."""
    step = round_step(max(tallest, 0.04), most=5, least=0.01)
    return step, max(1, ceil(tallest / step))


def round_step(span: float, most: int, least: float) -> float:
    """The smallest round step that crosses the span in so many."""
    steps = (least * digit * 10**power for power in count() for digit in (1, 2, 5))
    return float(next(step for step in steps if step * max(most, 1) >= span))


def round_ticks(low: int, high: int, most: int) -> list[int]:
    step = round(round_step(high - low, most, least=1))
    return list(range(ceil(low / step) * step, high + 1, step))
