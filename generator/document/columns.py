"""Choosing among a grid's columns."""

from generator.document.grids import NOT_RUN, Grid


def only(grid: Grid, *wanted: str) -> Grid:
    """Its first column, and those of the wanted ones that it has and that some method filled."""
    cells = dict(zip(grid.columns[1:], list(zip(*grid.rows, strict=True))[1:], strict=False))
    kept = [name for name in wanted if set(cells.get(name, ())) - {NOT_RUN}]
    rows = [[row[0], *(cells[name][n] for name in kept)] for n, row in enumerate(grid.rows)]
    return Grid([grid.columns[0], *kept], rows, grid.links)
