r"""Markdown lists as GitHub reads them.

A list may follow a line of text, and whatever is indented as far as an item's text belongs to it.

>>> markdown = Markdown(extensions=["fenced_code", GitHubLists()])
>>> markdown.convert("Hands:\n- pair\n  - aces").split()
['<p>Hands:</p>', '<ul>', '<li>pair<ul>', '<li>aces</li>', '</ul>', '</li>', '</ul>']
"""

import re
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor

_ITEM = re.compile(
    r" {0,3}(?:(?P<bullet>[-+*])|(?P<number>\d{1,9})(?P<stop>[.)]))(?: {1,4}(?! )| |$)"
)
# Only these break into a paragraph, so a wrapped line that starts "52. " stays text.
_OPENING = re.compile(r" {0,3}(?:[-+*]|1[.)]) +\S")
_RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,} *$")
_OTHER_BLOCK = re.compile(r" {0,3}(?:#{1,6}(?: |$)|>)")
_DEEPEST = 20


class GitHubLists(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        for name in ("olist", "ulist", "indent"):
            md.parser.blockprocessors.deregister(name)
        # Before headings and rules, which would cut an item that holds one in two.
        md.parser.blockprocessors.register(_Lists(md.parser), "lists", 76)


@dataclass
class _Item:
    indent: int
    lines: list[str] = field(default_factory=list)

    @property
    def has_a_gap(self) -> bool:
        """A blank line between two of its own blocks, rather than inside a list that it holds."""
        inner = 0  # how far the text of a nested item is indented, while one is open
        for before, line in zip(["first", *self.lines], self.lines, strict=False):
            if line and (not inner or line[:inner].strip()):
                nested = _item_at(line)
                if not before and not (inner and nested):
                    return True
                inner = nested.end() if nested else inner
        return False


class _Lists(BlockProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return len(self.parser.state) < _DEEPEST and _start(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        if start := _start(blocks[0]):
            before, blocks[0] = blocks[0][:start], blocks[0][start:]
            self.parser.parseBlocks(parent, [before.rstrip("\n")])
        lines = "\n\n".join(blocks).split("\n")
        first = _ITEM.match(lines[0])
        assert first is not None
        items, taken = _items(lines, first["bullet"] or first["stop"])
        rest = "\n".join(lines[taken:])
        blocks[:] = rest.split("\n\n") if rest else []
        loose = any(not item.lines[-1] for item in items[:-1]) or any(i.has_a_gap for i in items)
        listed = SubElement(parent, "ol" if first["number"] else "ul")
        if int(first["number"] or 1) != 1:
            listed.set("start", str(int(first["number"])))
        fences = self.parser.md.preprocessors["fenced_code_block"]  # it sees no indented fence
        self.parser.state.set("looselist" if loose else "list")
        for item in items:
            text = "\n".join(fences.run(item.lines)).strip("\n")
            self.parser.parseChunk(SubElement(listed, "li"), text)
        self.parser.state.reset()


def _start(block: str) -> int | None:
    place, before = 0, ""
    for line in block.split("\n"):
        if _item_at(line) and (not place or before.startswith("#") or _OPENING.match(line)):
            return place
        place, before = place + len(line) + 1, line
    return None


def _item_at(line: str) -> re.Match[str] | None:
    return None if _RULE.match(line) else _ITEM.match(line)


def _items(lines: list[str], marker: str) -> tuple[list[_Item], int]:
    """The items of the list that these lines open with, and how many lines they take."""
    items: list[_Item] = []
    for taken, line in enumerate(lines):
        if items and not line[: items[-1].indent].strip():
            items[-1].lines.append(line[items[-1].indent :])
        elif found := _item_at(line):
            if (found["bullet"] or found["stop"]) != marker:
                return items, taken
            indent = max(found.end(), len(found[0].rstrip()) + 1)
            items.append(_Item(indent, [line[indent:]]))
        elif items[-1].lines[-1] and not (_OTHER_BLOCK.match(line) or _RULE.match(line)):
            items[-1].lines.append(line)  # a paragraph may run on without its indent
        else:
            return items, taken
    return items, len(lines)
