"""Questions as plain data: all that the three methods share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from generator.events.english import English, describe_game
from generator.events.game import Game
from generator.events.ladder import Rung
from generator.events.meaning import SHAPE_WORDS, Meaning
from generator.events.syntax import Mistake, Syntax, called, parse, pointing_into, word
from generator.events.tree import ALWAYS, First, Node, Run, groups_of, walk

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


def shape_key(game: Game, name: str) -> Key:
    """How many groups are held at least once, twice and so on. That fixes the shape."""
    by = SHAPE_WORDS[name]
    largest = min(game.hand, max(group.bit_count() for group in game.deck.groups[by]))
    return tuple(groups_of(by, size + 1) for size in range(largest))


def shape_name(outcome: Outcome) -> str:
    sizes = (sum(groups > place for groups in outcome) for place in range(outcome[0]))
    return "-".join(map(str, sizes)) or "0"


def ladder_key(game: Game) -> Key:
    return (First(tuple(map(Meaning(game).contains, game.ladder[:-1]))),)


def read_question(text: str, game: Game) -> Question:
    meaning, english = Meaning(game), English(game)
    with pointing_into(text):
        parts = parse(text)
        event, given = [*map(meaning.event, parts), ALWAYS][:2]
    reading = ", given that ".join(map(english.event, parts))
    named = tuple(dict.fromkeys(_named_hands(parts, meaning)))
    return Question(game, text, _setting(game, event, given), reading, event, given, named)


def read_deal(text: str | None, game: Game) -> Question:
    """What to deal: with no event, any hand."""
    if text is None:
        return Question(game, "", describe_game(game), "the hand is any hand", ALWAYS)
    return read_question(text, game)


def read_table(text: str, game: Game, condition: str | None = None) -> TableQuestion:
    meaning, english = Meaning(game), English(game)
    with pointing_into(text):
        subject, *conditions = parse(text)
        kind, key = _table_key(subject, meaning)
        given = meaning.event(conditions[0]) if conditions else ALWAYS
    if condition is not None:
        with pointing_into(condition):
            conditions = [*conditions, *parse(condition)]
            if len(conditions) > 1:
                raise Mistake(0, 'Give one condition. Join its parts with "and".')
            given = meaning.event(conditions[0])
        text = f"{text} given {condition}"
    what = ", given that ".join([english.quantity(subject), *map(english.event, conditions)])
    words = f"{_setting(game, *key, given)} The distribution of {what}."
    return TableQuestion(game, text, words, kind, key, given)


def _table_key(tree: Syntax, meaning: Meaning) -> tuple[Literal["best", "shape", "quantity"], Key]:
    game = meaning.game
    if word(tree) == "best":
        if len(game.ladder) < 2:
            meaning.require(tree, "rank")
        return "best", ladder_key(game)
    if word(tree) in SHAPE_WORDS:
        meaning.require(tree, SHAPE_WORDS[word(tree)])
        return "shape", shape_key(game, word(tree))
    return "quantity", (meaning.quantity(tree),)


def _setting(game: Game, *nodes: Node) -> str:
    return describe_game(game, runs_matter=any(isinstance(node, Run) for node in walk(nodes)))


def _named_hands(parts: list[Syntax], meaning: Meaning) -> Iterator[Rung]:
    """The hands asked for by name, either alone or in `contains`."""
    for tree in parts:
        if tree.data in ("either", "both", "negation"):
            yield from _named_hands(tree.children, meaning)
        elif rung := meaning.find_rung(tree.children[1] if called(tree) == "contains" else tree):
            yield rung
