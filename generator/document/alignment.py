"""Lining up the decimal points in a table's columns."""

import re

from generator.document.grids import Grid

_NUMBER = re.compile(r"(?:about )?[+−-]?[\d,]+(?P<decimals>\.\d+)?%?")
_LONGEST = 10  # a point and its decimals; one tiny number must not push a whole column aside


def paddings(grid: Grid) -> list[list[str]]:
    """For each cell, unseen text to put after it, as wide as the decimals that it lacks.

    >>> paddings(Grid(["", "1 in N"], [["a", "508.8"], ["b", "2.366"], ["c", "4,165"]]))
    [['', '00'], ['', ''], ['', '.000']]
    """
    columns = [_padded(cells) for cells in zip(*grid.rows, strict=True)]
    return [list(row) for row in zip(*columns, strict=True)]


def _padded(cells: tuple[str, ...]) -> list[str]:
    numbers = [_NUMBER.fullmatch(cell) for cell in cells]
    lengths = [len(number["decimals"] or "") for number in numbers if number]
    longest = max((length for length in lengths if length <= _LONGEST), default=0)
    widest = ".".ljust(longest, "0") if longest else ""
    return [widest[len(number["decimals"] or "") :] if number else "" for number in numbers]
