"""Paragraphs and tables as a notebook shows them."""

from collections.abc import Iterable
from html import escape

from generator.document.grids import Grid


def notebook_html(parts: Iterable[str | Grid]) -> str:
    """An empty part is left out."""
    return as_text("".join(_table(p) if isinstance(p, Grid) else _paragraphs(p) for p in parts))


def as_text(html: str) -> str:
    """A dollar in a card's name would otherwise be typeset by the notebook."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{html}</div>'


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{escape(line.strip())}</p>" for line in text.splitlines() if line)


def _table(grid: Grid) -> str:
    if not grid.rows:
        return ""
    rows = "".join(_row("td", cells) for cells in grid.rows)
    return f"<table><thead>{_row('th', grid.columns)}</thead><tbody>{rows}</tbody></table>"


def _row(tag: str, cells: list[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
