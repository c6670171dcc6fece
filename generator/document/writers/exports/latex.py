"""Blocks as LaTeX that a person can edit, with common packages only."""

import re
from collections.abc import Iterable, Sequence
from textwrap import fill, indent
from typing import assert_never

from generator.document.blocks import Block, Equation, Heading, Paragraph, Steps, Wording
from generator.document.grids import Grid
from generator.document.writers.exports.equations import LINE, lines_of, width_of, with_maths
from generator.document.writers.exports.flowing import Flowing, flowing, is_room
from generator.document.writers.exports.signs import NEEDS_T1, as_words, settable
from generator.document.writers.exports.trees import Point, lay_out
from generator.working.pictures import Tree, Twig
from generator.working.solution import Side, Step

_WIDTH = 96  # of the source
_BESIDE = 36  # the widest equation that is set beside its step
_LONGEST_TABLE = 30  # rows, on one page
_WIDEST_TABLE = 85  # characters
_LINE_WIDTH = 470  # points
# Each line of the preamble, and what calls for it.
_PACKAGES = {
    r"\usepackage[T1]{fontenc}": NEEDS_T1,
    r"\usepackage{amsmath, amssymb}": "",
    r"\usepackage{graphicx}": r"\\resizebox",
    r"\usepackage{longtable}": r"\\begin\{longtable",
    r"\usepackage{xcolor}": r"\\(text)?color\b",
}


def latex_page(title: str, version: str, blocks: Sequence[Block]) -> str:
    """Return a whole file."""
    lines = [rf"{{\Large\bfseries {as_words(title)}\par}}", as_words(version)]
    head = "\n".join([r"\begin{center}", *(f"  {line}" for line in lines if line), r"\end{center}"])
    body = f"{head}\n\n{as_latex(blocks)}"
    if any(map(is_room, flowing(blocks))):  # no room comes before the first problem
        body = body.replace(r"\subsection*", "\\filbreak\n\\subsection*", 1)
    layout = [
        r"\usepackage[margin=2.5cm]{geometry}",
        r"\usepackage{parskip}",
        r"\allowdisplaybreaks",
        r"\raggedright",
    ]
    preamble = "\n".join([r"\documentclass[11pt]{article}", *_packages(body), *layout])
    return f"{preamble}\n\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"


def latex_fragment(blocks: Iterable[Block]) -> str:
    """Return LaTeX to paste into a file, after a comment that names what its preamble needs."""
    body = as_latex(blocks)
    return f"% Needs {' '.join(_packages(body))}\n{body}"


def _packages(body: str) -> list[str]:
    return [line for line, use in _PACKAGES.items() if re.search(use, body)]


def as_latex(blocks: Iterable[Block]) -> str:
    return settable("\n\n".join(filter(None, map(_latex, flowing(blocks)))))


def _latex(block: Flowing) -> str:
    match block:
        case Heading(text):
            return rf"\subsection*{{{as_words(text)}}}"
        case Paragraph(text, "name"):
            return rf"{as_words(text)} \hrulefill"
        case Paragraph(_, "room"):
            # A page ends at the last \filbreak that fits. Without its star, the room could go.
            return r"\vspace*{3cm}\filbreak"
        case Paragraph(text, role, label):
            return _paragraph(label, with_maths(text, as_words), role)
        case Wording(line, role, label):
            from generator.document.writers.exports.formulas import portable  # not in a browser

            pieces = (
                as_words(p)
                if isinstance(p, str)
                else rf"\[ {portable(p)} \]"
                if p.display
                else f"${portable(p)}$"
                for p in line
            )
            return _paragraph(label, re.sub(r"(?<!\\)\$\$", "${}$", "".join(pieces)), role)
        case Grid():
            return _table(block)
        case Equation(saying, sides, is_total):
            sentence = _paragraph("", with_maths(saying, as_words) + (":" if is_total else ""))
            return f"{sentence}\n{_displayed(sides)}".strip()
        case Steps(steps):
            return _list(steps, 0)
        case Tree(_, twigs):
            return _tree(twigs)
        case _:
            assert_never(block)


def _paragraph(label: str, tex: str, role: str = "") -> str:
    tex = rf"\textbf{{{as_words(label)}}} {tex}" if label else tex
    tex = rf"{{\small {tex}\par}}" if role in ("aside", "setting") else tex
    return fill(tex, _WIDTH, break_long_words=False, break_on_hyphens=False)


def _displayed(sides: Sequence[Side], room: int = LINE) -> str:
    if not sides:
        return ""
    lines = lines_of(sides, room)
    if not lines[1:] and "&" not in lines[0].replace(r"\&", ""):
        return rf"\[ {lines[0]} \]"
    return _environment("align*", " \\\\\n".join(lines))


def _environment(name: str, body: str, argument: str = "") -> str:
    return f"\\begin{{{name}}}{argument}\n{indent(body, '  ')}\n\\end{{{name}}}"


def _list(steps: Sequence[Step], depth: int) -> str:
    items = []
    for step in steps:
        lines = [_paragraph("", rf"\item {_unbracketed(with_maths(step.saying, as_words))}")]
        if step.inner:
            lines += [_list(step.inner, depth + 1), "Subtotal:" if step.equation else ""]
        if step.equation and width_of(step.equation) <= _BESIDE:
            lines.append(rf"\hspace*{{\fill}}$\displaystyle {lines_of(step.equation)[0]}$")
        else:
            lines.append(_displayed(step.equation, LINE - 4 * depth))
        items.append(indent("\n".join(filter(None, lines)), "  ").strip())
    is_numbered = depth == 0 or (depth == 1 and len(steps) <= 26)  # the second level is lettered
    return _environment("enumerate" if is_numbered else "itemize", "\n".join(items))


def _unbracketed(tex: str) -> str:
    r"""After `\item` or `\\`, a square bracket or a star would be read as an option."""
    return f"{{{tex[0]}}}{tex[1:]}" if tex.startswith(("[", "*")) else tex


def _table(grid: Grid) -> str:
    if not grid.rows:
        return ""
    every = [grid.columns, *grid.rows]
    head, *rows = (_unbracketed(" & ".join(map(as_words, cells))) + r" \\" for cells in every)
    body = "\n".join([head, r"\hline", *rows])
    columns = f"{{l{'r' * (len(grid.columns) - 1)}}}"
    if len(rows) > _LONGEST_TABLE:
        return _environment("longtable", body, columns)
    table = _environment("tabular", body, columns)
    if sum(max(map(len, column)) + 2 for column in zip(*every, strict=True)) > _WIDEST_TABLE:
        table = f"\\resizebox{{\\linewidth}}{{!}}{{{table}}}"
    return _environment("center", table)


def _tree(twigs: Sequence[Twig]) -> str:
    """Return it in LaTeX's own picture commands, since a small TeX installation has no TikZ."""

    def at(*points: Point) -> str:
        return "".join(f"({x:.2f},{y:.2f})" for x, y in points)

    plan, lines = lay_out(twigs, _ems), []
    for fork, bend, tip, counts in plan.branches:
        # A \line has only a few slopes, so the sloping part is a curve that does not bend.
        middle = ((fork[0] + bend[0]) / 2, (fork[1] + bend[1]) / 2)
        pen = rf"\linethickness{{{1.2 if counts else 0.4}pt}}"
        level = rf"\put{at(bend)}{{\line(1,0){{{tip[0] - bend[0]:.2f}}}}}"
        lines.append(rf"{pen}\qbezier{at(fork, middle, bend)}{level}")
    lines += [rf"\put{at((x, y))}{{{as_words(text)}}}" for text, x, y in plan.labels]
    picture = _environment("picture", "\n".join(lines), at((plan.width, plan.height)))
    box = rf"\resizebox{{{plan.width * plan.em / _LINE_WIDTH:.2f}\linewidth}}{{!}}"
    scaled = rf"{box}{{\setlength{{\unitlength}}{{1em}}{picture}}}"
    return rf"\nopagebreak\medskip\centerline{{{scaled}}}"


def _ems(text: str) -> float:
    """Return about how wide it is set, erring on the wide side."""
    letters = re.sub(r"\$.*?\$|\\[a-z]+\{\}", "M", re.sub(r"\\\W", "M", as_words(text)))
    return sum(0.85 if c.isupper() or c in "mw@+" else 0.5 for c in letters)
