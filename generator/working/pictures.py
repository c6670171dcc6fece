"""What a solution draws before its steps: a table or a tree, with the outcomes that count."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.tree import ALWAYS, NEVER, Node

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

    @property
    def mark(self) -> Mark:
        """Return the strongest mark of the paths that go along it."""
        marks = {self.end.mark, *(twig.mark for twig in self.twigs)}
        return "counts" if "counts" in marks else "given" if "given" in marks else ""


class Tree(NamedTuple):
    caption: str
    twigs: tuple[Twig, ...]

    def lines(self) -> list[str]:
        """Return a line for each branch, to be set in a fixed-width font."""
        drawn = _drawn(self.twigs, "  ")
        width = max(len(branch) for branch, _ in drawn)
        ends = (end.shown if end.mark else f" {end.text}" for _, end in drawn)
        return [f"{b:{width}}  {end}".rstrip() for (b, _), end in zip(drawn, ends, strict=True)]


def _drawn(twigs: tuple[Twig, ...], margin: str) -> list[tuple[str, Cell]]:
    lines = []
    for twig in twigs:
        fork, below = "└─ " if twig is twigs[-1] else "├─ ", " " if twig is twigs[-1] else "│"
        fork += f"{twig.chance} ─ "
        lines.append((f"{margin}{fork}{twig.name}", twig.end))
        lines += _drawn(twig.twigs, margin + below.ljust(len(fork)))
    return lines


Picture = Table | Tree


class Marking(NamedTuple):
    """The events that a picture marks, and what they are called where there is a condition."""

    event: Node
    given: Node
    letters: tuple[str, str] = ("A", "B")

    def marks(self, game: Game) -> Callable[[tuple[int, ...]], Mark]:
        """Return a function from some draws to their mark."""
        holds, meets = map(Judge(game).of, (self.event, self.given))
        otherwise: Mark = "" if self.given == ALWAYS else "given"
        return lambda draws: "" if not meets(draws) else "counts" if holds(draws) else otherwise

    def key(self, things: str) -> str:
        """Return the sentence that says what the marks on some cells or paths mean."""
        if self.event == NEVER:
            return ""
        if self.given == ALWAYS:
            return f"The {things} in [square brackets] count."
        event, given = self.letters
        return (
            f"The {things} in brackets of either kind make up {given}, and those in "
            f"[square brackets] are in {event} too."
        )
