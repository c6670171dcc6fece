"""The words that measure the cards in view: what each takes, what it means, and how it is said.

An entry here is read, lowered, said back and offered in hints with no more code.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from generator.events import forms
from generator.events.forms import Values
from generator.events.game.game import Game
from generator.events.tree import ALWAYS, Node, Run


class Measure(NamedTuple):
    takes: Literal["", "column", "whole numbers"]  # in its brackets; a bare word takes nothing
    lowered: Callable[[Values, Game], Node]
    said: str  # with {column} and {rank} for the game's words, and {within} for whose cards
    # The event that it is a number or more, where that is quicker than working it out in full.
    reaches: Callable[[Values, int], Node] | None = None


MEASURES = {
    "run": Measure(
        "",
        lambda _, game: forms.longest_run(min(game.hand, len(game.deck.ranks))),
        "the length of the longest run of {rank}s{within}",
        lambda _, length: Run(length) if length > 0 else ALWAYS,
    ),
    "sum": Measure("column", lambda values, _: forms.summed(values), "the total {column}{within}"),
    "max": Measure(
        "column",
        lambda values, _: forms.highest(values),
        "the highest {column}{within}",
        forms.highest_reaches,
    ),
    "min": Measure(
        "column",
        lambda values, _: forms.lowest(values),
        "the lowest {column}{within}",
        forms.lowest_reaches,
    ),
    "product": Measure(
        "whole numbers",
        lambda values, game: forms.product(values, game.hand),
        "the product of the {column}s{within}",
    ),
}
