"""A tree of chances laid out as lines and labels, which LaTeX and Word's picture both draw.

Lengths are in ems, from the bottom left. With every label 1 wide:

>>> plan = lay_out([Twig("ill", "0.1"), Twig("well", "0.9")], lambda text: 1)
>>> plan.branches[0]
Branch(fork=(0, 2.0), bend=(2.5, 3.0), tip=(4.0, 3.0), counts=False)
>>> plan.labels[1]
Label(text='ill', x=4.25, y=2.75)
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from textwrap import wrap
from typing import NamedTuple

from generator.working.pictures import Twig

_EM = 10  # points, unless the tree must shrink
_PAGE_WIDTH, _PAGE_HEIGHT = 420, 560  # points, inside the margins and under a caption
_LETTERS = 56  # of the names along one path, past which they wrap
_SLOPE, _GAP, _RAISED, _LINE = 2.5, 0.25, 0.35, 1.2

Point = tuple[float, float]


class Branch(NamedTuple):
    """It slopes from its fork to its bend, and runs level under its chance to its tip."""

    fork: Point
    bend: Point
    tip: Point
    counts: bool


class Label(NamedTuple):
    text: str
    x: float  # of its left end
    y: float  # of its baseline


class Plan(NamedTuple):
    width: float
    height: float
    branches: list[Branch]
    labels: list[Label]

    @property
    def em(self) -> float:
        """Return the size of type, in points, at which it fits a page."""
        return min(_EM, _PAGE_WIDTH / self.width, _PAGE_HEIGHT / self.height)


def lay_out(twigs: Sequence[Twig], width_of: Callable[[str], float]) -> Plan:
    """Return a plan with a row for each leaf and a column for each level."""
    levels = [twigs]
    while below := [twig for above in levels[-1] for twig in above.twigs]:
        levels.append(below)

    def name_of(twig: Twig) -> list[str]:
        return wrap(twig.name, max(10, _LETTERS // len(levels))) or [""]

    def name_width(twig: Twig) -> float:
        return max(map(width_of, name_of(twig))) + 2 * _GAP

    runs = [max(width_of(twig.chance) for twig in level) + 2 * _GAP for level in levels]
    names = [max(map(name_width, level)) for level in levels]
    columns = [0, *accumulate(_SLOPE + run + name for run, name in zip(runs, names, strict=True))]
    row = 0.8 + _LINE * max(len(name_of(t)) / _leaves([t]) for level in levels for t in level)
    branches, labels = [], []

    def grow(twigs: Sequence[Twig], depth: int, start: float, top: float) -> None:
        fork = (start, top - row * _leaves(twigs) / 2)
        for twig in twigs:
            height, lines = row * _leaves([twig]), name_of(twig)
            x, y = columns[depth] + _SLOPE, top - height / 2
            tip = x + runs[depth]
            branches.append(Branch(fork, (x, y), (tip, y), twig.mark == "counts"))
            labels.append(Label(twig.chance, x + _GAP, y + _RAISED))
            first = y - _GAP + _LINE * (len(lines) - 1) / 2
            labels.extend(
                Label(line, tip + _GAP, first - _LINE * n) for n, line in enumerate(lines)
            )
            if twig.twigs:
                grow(twig.twigs, depth + 1, tip + name_width(twig), top)
            else:
                labels.append(Label(twig.end.shown, columns[depth + 1] + 2 * _GAP, y - _GAP))
            top -= height

    grow(twigs, 0, 0, height := row * _leaves(twigs))
    width = max(label.x + width_of(label.text) for label in labels) + _GAP
    return Plan(width, height + _GAP, branches, labels)


def _leaves(twigs: Sequence[Twig]) -> int:
    return sum(_leaves(twig.twigs) or 1 for twig in twigs)
