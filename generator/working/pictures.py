"""What a solution draws before its steps: a table or a tree, with the outcomes that count."""

from typing import Literal, NamedTuple

# "given" meets the condition but not the event.
Mark = Literal["", "counts", "given"]


class Cell(NamedTuple):
    text: str
    mark: Mark = ""

    @property
    def shown(self) -> str:
        """Return the text in the brackets that a caption speaks of, which need no colour."""
        return {"": "{}", "counts": "[{}]", "given": "({})"}[self.mark].format(self.text)


class Table(NamedTuple):
    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]  # the first cell of each is its heading


class Twig(NamedTuple):
    """One branch of a tree, with those that grow from it."""

    name: str
    chance: str
    twigs: tuple["Twig", ...] = ()
    end: Cell = Cell("")  # where a path ends: the product of its chances


class Tree(NamedTuple):
    caption: str
    twigs: tuple[Twig, ...]

    def lines(self) -> list[tuple[str, Cell]]:
        """Return each branch as drawn in a fixed-width font, with the end of its path."""
        return _drawn(self.twigs, "")


def _drawn(twigs: tuple[Twig, ...], margin: str) -> list[tuple[str, Cell]]:
    lines = []
    for twig in twigs:
        fork, below = ("└─", "   ") if twig is twigs[-1] else ("├─", "│  ")
        lines.append((f"{margin}{fork} {twig.name} {twig.chance}", twig.end))
        lines += _drawn(twig.twigs, margin + below)
    return lines


Picture = Table | Tree


def key_to(things: str, is_conditional: bool) -> str:
    """Return the sentence that says what the marks on some cells or paths mean."""
    if is_conditional:
        return f"The {things} in brackets make up B. Those in [square brackets] are in A too."
    return f"The {things} in [square brackets] count."
