"""From typed text to a question, or to a table."""

from collections.abc import Iterator
from typing import Literal

from generator.events.game import Game
from generator.events.ladder import Rung
from generator.events.question import Key, Question, TableQuestion, shape_key
from generator.events.tree import ALWAYS, First, Node, Run, nodes_in
from generator.language.english import English, describe_game
from generator.language.meaning import SHAPE_WORDS, Meaning
from generator.language.syntax import Misread, Syntax, called, parse, pointing_into, word


def ladder_key(game: Game) -> Key:
    return (First(tuple(map(Meaning(game).contains, game.ladder[:-1]))),)


def read_question(text: str, game: Game) -> Question:
    meaning, english = Meaning(game), English(game)
    with pointing_into(text):
        parts = parse(text)
        event, given = [*map(meaning.event, parts), ALWAYS][:2]
    reading = ", given that ".join(map(english.event, parts))
    named = tuple(dict.fromkeys(_named_hands(parts, meaning)))
    return Question(
        game,
        text,
        _setting(game, event, given),
        reading,
        event,
        named,
        given=given,
        rewrites=tuple(dict.fromkeys(meaning.rewrites)),
    )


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
                raise Misread(0, 'Give one condition. Join its parts with "and".')
            given = meaning.event(conditions[0])
        text = f"{text} given {condition}"
    what = ", given that ".join([english.quantity(subject), *map(english.event, conditions)])
    words = f"{_setting(game, *key, given)} The distribution of {what}."
    return TableQuestion(
        game, text, words, kind, key, given=given, rewrites=tuple(dict.fromkeys(meaning.rewrites))
    )


def _table_key(tree: Syntax, meaning: Meaning) -> tuple[Literal["best", "shape", "quantity"], Key]:
    game = meaning.game
    if word(tree) == "best":
        if len(game.ladder) < 2:
            meaning.require(tree, "rank")
        return "best", (First(tuple(map(meaning.contains, game.ladder[:-1]))),)
    if word(tree) in SHAPE_WORDS:
        meaning.require(tree, SHAPE_WORDS[word(tree)])
        return "shape", shape_key(game, SHAPE_WORDS[word(tree)])
    return "quantity", (meaning.quantity(tree),)


def _setting(game: Game, *nodes: Node) -> str:
    return describe_game(game, runs_matter=any(isinstance(node, Run) for node in nodes_in(nodes)))


def _named_hands(parts: list[Syntax], meaning: Meaning) -> Iterator[Rung]:
    """The hands asked for by name, either alone or in `contains`."""
    for tree in parts:
        if tree.data in ("either", "both", "negation"):
            yield from _named_hands(tree.children, meaning)
        elif rung := meaning.find_rung(tree.children[1] if called(tree) == "contains" else tree):
            yield rung
