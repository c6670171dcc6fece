"""Blocks as Markdown with TeX between dollars, and through that as plain HTML."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from textwrap import indent
from typing import assert_never

from markdown import Markdown

from generator.document.blocks import Block, Equation, Heading, Paragraph, Steps, Wording
from generator.document.grids import Grid
from generator.document.writers.exports.equations import lines_of, tree_tex, with_maths
from generator.document.writers.exports.flowing import Flowing, flowing
from generator.document.writers.exports.formulas import portable
from generator.printing import markdown_table
from generator.report.problems.wording import Formula
from generator.working.pictures import Tree
from generator.working.solution import Side, Step

_SPECIAL = r"\`*_$|~^#@{}"
# What would open a list, a rule, a definition or a division.
_OPENING = re.compile(r"^(?:\(?\w{1,9}(?=[.)] )|(?=[-+=:%] |[-=:]{2}))")
_MATHS = re.compile(r"\\.|\$\$(?P<display>(?:\\.|[^$])+)\$\$|\$(?P<inline>(?:\\.|[^$])+)\$", re.S)


def markdown_page(title: str, version: str, blocks: Iterable[Block]) -> str:
    """Return a whole file."""
    return f"# {_escaped(title)}\n\n{as_markdown([Paragraph(version), *blocks])}\n"


def as_markdown(blocks: Iterable[Block | Tree]) -> str:
    return "\n\n".join(filter(None, map(_markdown, flowing(blocks))))


def _markdown(block: Flowing) -> str:
    match block:
        case Heading(text):
            return f"## {_escaped(text)}"
        case Paragraph(text, "name"):
            return _escaped(f"{text} {'_' * 40}")
        case Paragraph(_, "room"):
            return "\n\n".join(["&nbsp;"] * 3)
        case Paragraph(text, _, label):
            return _paragraph(label, with_maths(text, _escaped))
        case Wording(line, _, label):
            text = ""
            for piece in map(_piece, line):  # a formula is not one if a digit or a dollar follows
                touches = text.endswith("$") and re.match(r"[\d$]", piece)
                text += f"&#8203;{piece}" if touches else piece
            return _paragraph(label, re.sub(r" *\n\n *", "\n\n", text).strip())
        case Grid():
            return _table(block)
        case Equation(saying, sides, is_total):
            sentence = _paragraph("", with_maths(saying, _escaped) + (":" if is_total else ""))
            return f"{sentence}\n\n{_displayed(sides)}".strip()
        case Steps(steps):
            return _list(steps)
        case Tree(_, twigs):
            return f"$${' '.join(tree_tex(twigs).split())}$$"
        case _:
            assert_never(block)


def _escaped(text: str) -> str:
    text = html.escape(re.sub(r"[\0-\x1f\ufffe\uffff]", " ", text), quote=False)
    # Only a bracket that could end a link is escaped: to MathJax, \[ opens a formula.
    return re.sub(rf"[{re.escape(_SPECIAL)}]|\](?=[(\[:])", r"\\\g<0>", text)


def _piece(piece: str | Formula) -> str:
    if isinstance(piece, str):
        return _escaped(piece)
    return f"\n\n$${portable(piece)}$$\n\n" if piece.display else f"${portable(piece)}$"


def _paragraph(label: str, text: str) -> str:
    first, *rest = text.split("\n\n")
    first = f"**{_escaped(label)}** {first}".strip() if label else first
    return "\n\n".join(_OPENING.sub(r"\g<0>\\", part) for part in (first, *rest))


def _displayed(sides: Sequence[Side]) -> str:
    if not sides:
        return ""
    first, *rest = lines_of(sides)
    body = r" \\ ".join([first, *rest])
    return rf"$$\begin{{aligned}} {body} \end{{aligned}}$$" if rest else f"$${first.lstrip('& ')}$$"


def _list(steps: Sequence[Step]) -> str:
    items = []
    for number, step in enumerate(steps, 1):
        parts = [_paragraph("", with_maths(step.saying, _escaped))]
        if step.inner:
            parts += [_list(step.inner), "Subtotal:" if step.equation else ""]
        body = "\n\n".join(filter(None, [*parts, _displayed(step.equation)]))
        mark = f"{number}. ".ljust(4)
        items.append(mark + indent(body, " " * len(mark)).lstrip())
    return "\n\n".join(items)


def _table(grid: Grid) -> str:
    if not grid.rows:
        return ""
    columns, *rows = (list(map(_escaped, row)) for row in (grid.columns, *grid.rows))
    return markdown_table([column.ljust(2) for column in columns], rows)


def as_bare_html(blocks: Iterable[Block | Tree], formula: Callable[[str, bool], str]) -> str:
    """Return HTML that needs no style sheet. `formula` sets TeX, and is told if it is displayed."""
    held: list[str] = []

    def hold(found: re.Match[str]) -> str:
        if not found.lastgroup:
            return found[0]
        held.append(formula(found[found.lastgroup], found.lastgroup == "display"))
        return f"\0{len(held) - 1}\0"

    converter = Markdown(extensions=["tables"])
    converter.ESCAPED_CHARS += [*_SPECIAL, *"=:%"]
    page = converter.convert(_MATHS.sub(hold, as_markdown(blocks)))
    return re.sub("\0(\\d+)\0", lambda slot: held[int(slot[1])], page)
