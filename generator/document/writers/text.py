"""Blocks as plain text, for a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase
from textwrap import fill, indent
from typing import TYPE_CHECKING, assert_never

from generator.cards.deck import Deck
from generator.cards.notation import show_in_turn
from generator.document import grids
from generator.document.blocks import (
    Block,
    Cards,
    Chart,
    Drawing,
    Equation,
    Facts,
    Group,
    Heading,
    Notes,
    Paragraph,
    Steps,
    Wording,
)
from generator.printing import columns

if TYPE_CHECKING:
    from generator.working.solution import Side, Step

_WIDTH = 88
_GLUE = "\N{NO-BREAK SPACE}"


def as_text(blocks: Iterable[Block], wrap: bool = False) -> str:
    """A terminal draws nothing, so charts and cards are left out."""
    text, leads_on = "", False
    for block in blocks:
        if lines := _text(block, wrap):
            text += ("\n" if leads_on else "\n\n") + lines
            is_idea = isinstance(block, Paragraph) and block.role == "idea"
            leads_on = is_idea or isinstance(block, Heading | Steps)
    return text.lstrip("\n")


def _text(block: Block, wrap: bool) -> str:
    match block:
        case Heading(text):
            return f"{text}:"
        case Paragraph(text, "answer", label):
            return _wrapped(text, f"{label} ")
        case Paragraph(text, _, label):
            whole = f"{label} {text}".strip()
            return _wrapped(whole) if wrap else whole
        case Wording(line, _, label):
            return f"{label} {''.join(map(str, line))}".strip()
        case Notes(lines) | Drawing(lines=lines):
            return "\n".join(lines)
        case Facts(facts):
            return "\n".join(f"  {fact.name:<13} {fact.value}" for fact in facts)
        case grids.Grid():
            return grid_text(block)
        case Equation(saying, sides, is_total):
            if is_total:
                return _equation(sides, f"  {saying}: ")
            return f"{_wrapped(saying)}\n{_equation(sides, '  ')}".rstrip()
        case Steps(steps):
            return "\n".join(_step_lines(steps, 0))
        case Group(blocks):
            return as_text(blocks, wrap=True)
        case Cards() | Chart():
            return ""
        case _:
            assert_never(block)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def grid_text(grid: grids.Grid) -> str:
    return indent(columns([grid.columns, *grid.rows]), "  ") if grid.rows else ""


def _wrapped(text: str, margin: str = "") -> str:
    hanging = " " * len(margin)
    return fill(
        text,
        _WIDTH,
        initial_indent=margin,
        subsequent_indent=hanging,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _equation(sides: Sequence["Side"], margin: str) -> str:
    """On one line if it fits, and otherwise a side to a line."""
    from generator.working.notation import written  # a plain answer starts sooner without it

    texts = [f"{side.joiner} {written(side.form)}".strip() for side in sides]
    if len(margin + " ".join(texts)) <= _WIDTH:
        return margin + " ".join(texts)
    margins = [margin, *(" " * len(margin) for _ in texts[1:])]
    glued = (re.sub(r"(?<=[×+−]) | (?=×)", _GLUE, text) for text in texts)  # break between terms
    return "\n".join(map(_wrapped, glued, margins)).replace(_GLUE, " ")


def _step_lines(steps: Sequence["Step"], depth: int) -> Iterator[str]:
    for place, step in enumerate(steps):
        lettered = depth == 1 and len(steps) <= len(ascii_lowercase)
        mark = f"{ascii_lowercase[place]}." if lettered else "-" if depth else f"{place + 1}."
        margin = f"{mark:>{4 + 3 * depth}} "
        yield _wrapped(step.saying, margin)
        yield from _step_lines(step.inner, depth + 1)
        if step.equation:
            indent = " " * len(margin)
            yield _equation(step.equation, indent + ("Subtotal: " if step.inner else "  "))


def holdings_text(deck: Deck, holdings: Sequence[tuple[str, list[int]]]) -> str:
    """A line for each hand, labelled if there are several."""
    width = max(len(label) for label, _ in holdings) + len(": ")
    labelled = len(holdings) > 1 or holdings[0][0] not in ("", "in order", "hand")
    return "\n".join(
        (f"{label}:".ljust(width) if labelled else "") + show_in_turn(deck, cards)
        for label, cards in holdings
    )
