"""Blocks as running text, which is all that an exported file holds."""

from collections.abc import Iterable, Iterator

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
from generator.document.grids import Grid
from generator.working.pictures import Tree

Flowing = Heading | Paragraph | Wording | Grid | Equation | Steps | Tree


def flowing(blocks: Iterable[Block | Tree]) -> Iterator[Flowing]:
    """Yield them with groups opened, lists as paragraphs, and no cards or charts."""
    for block in blocks:
        match block:
            case Notes(lines):
                yield from (Paragraph(line, "aside") for line in lines)
            case Facts(facts):
                yield from (Paragraph(fact.value, "", f"{fact.name}:") for fact in facts)
            case Drawing(subject=subject, lines=lines):
                yield from [subject] if isinstance(subject, Tree) else map(Paragraph, lines)
            case Group(inner):
                yield from flowing(inner)
            case Cards() | Chart():
                pass
            case _:
                yield block


def is_room(block: Flowing) -> bool:
    """Return whether it is room to answer in, which only a sheet has."""
    return isinstance(block, Paragraph) and block.role == "room"
