"""Questions as plain data: all that the three methods share."""

from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from generator.cards.deck import Grouping
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.events.parts import Parts
from generator.events.tree import ALWAYS, Node, groups_of, is_about_a_deal

Key = tuple[Node, ...]  # what to sort the hands by
Outcome = tuple[int, ...]  # the key's value for one hand
Tally = dict[Outcome, int]  # how many hands give each outcome


class Mulligan(NamedTuple):
    """A deal that fails `keep` is shuffled back and dealt again. The last try is always kept."""

    keep: Node
    tries: int | None  # None for as many as it takes
    words: str = ""  # `keep`, in English


class NamedHand(NamedTuple):
    """A named hand that wild cards help to make, so that its rewriting can be checked."""

    title: str
    game: Game  # of the one hand that it looks at
    definition: Node  # for a hand with no wild card
    rewritten: Node


@dataclass(frozen=True)
class Asking:
    """What a question and a table have in common."""

    game: Game
    text: str
    setting: str  # the game, in English
    in_words: str  # the event or the quantity, and its condition
    _: KW_ONLY
    given: Node = ALWAYS
    mulligan: Mulligan | None = None
    rewrites: tuple[NamedHand, ...] = ()
    remarks: tuple[str, ...] = ()  # on how it was read
    formula: str = ""  # what `text` stands for, if that is a phrase

    @property
    def read_as(self) -> str:
        return self.formula or self.text

    @property
    def is_conditional(self) -> bool:
        return self.given != ALWAYS

    @cached_property
    def parts(self) -> Parts | None:
        """The deal that it is counted over, or None if that is one hand with no labels."""
        assert isinstance(self, Question | TableQuestion)
        roots = roots_of(self)
        return Parts.of(self.game, roots) if is_about_a_deal(roots) else None


@dataclass(frozen=True)
class Question(Asking):
    event: Node
    named_hands: tuple[Rung, ...] = ()
    event_words: str = ""  # the two parts of `in_words`
    given_words: str = ""

    @property
    def key(self) -> Key:
        return (self.event,)

    @property
    def words(self) -> str:
        return f"{self.setting} What is the chance that {self.in_words}?"


@dataclass(frozen=True)
class TableQuestion(Asking):
    kind: Literal["best", "shape", "quantity"]
    key: Key
    never: int | None = None  # the key's value when a wait never ends
    cap: int | None = None  # where the key stops, since exploding dice give it no highest value

    @property
    def words(self) -> str:
        return f"{self.setting} The distribution of {self.in_words}."

    def value(self, outcome: Outcome) -> str | int | Fraction:
        if self.kind == "best":
            return self.game.ladder[outcome[0]].key
        if self.kind == "shape":
            return shape_name(outcome)
        return "never" if outcome[0] == self.never else outcome[0]


def roots_of(asked: Question | TableQuestion) -> list[Node]:
    """Every tree that it looks at the cards with."""
    return [*asked.key, asked.given, *([asked.mulligan.keep] if asked.mulligan else [])]


def shape_key(game: Game, by: Grouping) -> Key:
    """How many groups are held at least once, twice and so on. That fixes the shape."""
    largest = max(map(game.most_of, game.deck.groups[by]))
    return tuple(groups_of(by, size + 1) for size in range(largest))


def shape_name(outcome: Outcome) -> str:
    sizes = (sum(groups > place for groups in outcome) for place in range(outcome[0]))
    return "-".join(map(str, sizes)) or "0"
