"""matplotlib figures as inline SVG that follows the page's colours.

A chart is drawn in stand-in colours, which are then swapped for the style sheet's variables.
"""

import io
import re
import warnings
from collections.abc import Sequence
from zlib import crc32

import matplotlib.figure
from markupsafe import Markup, escape
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.ticker import MaxNLocator

from generator.document.blocks import Chart as Chart

INK, MUTED, RULE, EXACT, OBSERVED, BAND = (f"#00000{n}" for n in range(1, 7))
_VARIABLES = {
    INK: "ink",
    MUTED: "muted",
    RULE: "rule",
    EXACT: "exact",
    OBSERVED: "observed",
    BAND: "band",
}

_WIDTH = 4.6  # inches: about a phone's width, so that its text is not shrunk there
_LETTER = 0.072

# A user's own matplotlibrc would change the bytes.
matplotlib.rcdefaults()
matplotlib.rcParams.update(
    {
        "svg.hashsalt": "deckproof",
        "svg.fonttype": "none",
        "text.parse_math": False,
        "text.color": INK,
        "font.size": 10.5,
        "axes.labelcolor": INK,
        "axes.edgecolor": MUTED,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "xtick.color": MUTED,
        "ytick.color": MUTED,
        "xtick.labelcolor": INK,
        "ytick.labelcolor": INK,
    }
)
# The browser draws the text, so matplotlib's own font need not have every letter.
warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not support")


def canvas(height: float, y_labels: Sequence[str], x_title: str, y_title: str = "") -> Axes:
    """Margins follow from the labels' lengths, which is far quicker than measuring them."""
    left = 0.2 + _LETTER * max(map(len, y_labels))
    top = 0.32 if y_title else 0.08
    sheet = matplotlib.figure.Figure(figsize=(_WIDTH, height), frameon=False)
    box = left / _WIDTH, 0.52 / height, 1 - (left + 0.25) / _WIDTH, 1 - (0.52 + top) / height
    axes = sheet.add_axes(box, facecolor="none")
    sheet.text(box[0] + box[2] / 2, 0.06 / height, x_title, ha="center")
    if y_title:
        sheet.text(0.005, 1 - 0.16 / height, y_title)
    # Fixed positions spare matplotlib a measuring pass over every tick.
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_label_coords(0, 0)
    axes.set_title("", y=1)
    return axes


def shortened(label: str, most: int) -> str:
    return label if len(label) <= most else label[: most - 1].rstrip() + "…"


def round_values(low: float, high: float, most: int = 5, whole: bool = False) -> list[float]:
    locator = MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole)
    return [float(value) for value in locator.tick_values(low, high) if low <= value <= high]


def scale(
    axis: Axis, low: float, high: float, ticks: Sequence[float], labels: Sequence[str]
) -> None:
    axis.set_ticks(ticks, labels)
    (axis.axes.set_xlim if axis is axis.axes.xaxis else axis.axes.set_ylim)(low, high)


def inline_svg(axes: Axes, alt: str) -> Markup:
    file = io.StringIO()
    assert isinstance(axes.figure, matplotlib.figure.Figure)
    FigureCanvasSVG(axes.figure).print_svg(file)  # type: ignore[no-untyped-call]
    svg = file.getvalue()
    box = re.search(r'viewBox="[^"]+"', svg)
    assert box is not None
    # The style rule in the first <defs> would apply to the whole page.
    body = svg[svg.index("</defs>") + len("</defs>") :]
    prefix = f"c{crc32(alt.encode()):x}"
    body = re.sub(r"\s*<[^>]*>", lambda tag: _restyled(tag[0].lstrip(), prefix), body).strip()
    return Markup(f'<svg role="img" aria-label="{escape(alt)}" {box[0]}>{body}')


def _restyled(tag: str, prefix: str) -> str:
    tag = re.sub(r'^<g id="[^"]*"', "<g", " ".join(tag.split()))
    tag = re.sub(r'( id="|url\(#|href="#)', rf"\1{prefix}", tag).replace("xlink:href", "href")
    tag = re.sub(r"font(-family|-size)?: [^;\"]*;? ?", "", tag)
    tag = re.sub(r"(\.\d\d)\d+", r"\1", tag)
    return re.sub("#00000[1-6]", lambda colour: f"var(--{_VARIABLES[colour[0]]})", tag)
