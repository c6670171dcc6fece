"""Questions as plain data: all that the three methods share."""

from dataclasses import dataclass
from typing import Literal

from generator.cards.deck import Grouping
from generator.events.game import Game
from generator.events.ladder import Rung
from generator.events.tree import ALWAYS, Node, groups_of

Key = tuple[Node, ...]  # what to sort the hands by
Outcome = tuple[int, ...]  # the key's value for one hand
Tally = dict[Outcome, int]  # how many hands give each outcome


@dataclass(frozen=True)
class Question:
    game: Game
    text: str
    setting: str  # the game, in English
    reading: str  # the event and its condition, in English
    event: Node
    given: Node = ALWAYS
    named_hands: tuple[Rung, ...] = ()

    @property
    def words(self) -> str:
        return f"{self.setting} What is the chance that {self.reading}?"


@dataclass(frozen=True)
class TableQuestion:
    game: Game
    text: str
    words: str
    kind: Literal["best", "shape", "quantity"]
    key: Key
    given: Node = ALWAYS

    def value(self, outcome: Outcome) -> str | int:
        if self.kind == "best":
            return self.game.ladder[outcome[0]].key
        if self.kind == "shape":
            return shape_name(outcome)
        return outcome[0]


def shape_key(game: Game, by: Grouping) -> Key:
    """How many groups are held at least once, twice and so on. That fixes the shape."""
    largest = min(game.hand, max(group.bit_count() for group in game.deck.groups[by]))
    return tuple(groups_of(by, size + 1) for size in range(largest))


def shape_name(outcome: Outcome) -> str:
    sizes = (sum(groups > place for groups in outcome) for place in range(outcome[0]))
    return "-".join(map(str, sizes)) or "0"
