"""What a reader might take an answer to say, and should not."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import count_hands
from generator.counting.sample_space import sample_space
from generator.errors import OutOfReach
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.events.question import Question
from generator.events.tree import ALWAYS, Node, Run, all_of, nodes_in
from generator.language.meaning.to_tree import Meaning

_BY_RANK_ORDER = re.compile(
    r"\(\s*rank\s*\)|[^0-9\s]\s*\.\.|\.\.\s*[^0-9\s-]", re.I
)  # max(rank), J..A
_NOTE_STEPS = 500_000  # a side remark may not hold up the answer


def about_the_deck(game: Game, text: str, roots: Sequence[Node]) -> list[str]:
    """So that a deck file that was misread is seen to be."""
    runs = any(isinstance(node, Run) for node in nodes_in(roots))
    order_matters = runs or bool(_BY_RANK_ORDER.search(text))
    notes = [game.deck.summary, game.deck.rank_order if order_matters else ""]
    if any(path[1:] for source in game.sources for path in source.deck.paths):
        from generator.language.english.trees import drawn_again  # only a tree needs it

        notes += drawn_again(game, roots)
    return list(filter(None, notes))


def outranked(question: Question) -> list[str]:
    """A line on `flush` and `contains(flush)`, where the two differ."""
    if question.mulligan or question.game.weighted or question.parts:
        return []
    return list(filter(None, (_outranked(question.game, rung) for rung in question.named_hands)))


def _outranked(game: Game, rung: Rung) -> str:
    meaning, number = Meaning(game), ""
    with suppress(OutOfReach):
        both = all_of([meaning.contains(rung), meaning.best(">", rung)])
        if not (hands := count_hands(game, both, Effort(_NOTE_STEPS))):
            return ""
        number = f"the {hands:,} "
    return (
        f"contains({rung.key}) also counts {number}better hands that contain {rung.words}; "
        f"{rung.key} alone leaves them out."
    )


def derived_chance(game: Game, event: Node) -> Fraction:
    """The chance of an event, by the derived method alone. Raises OutOfReach if it is."""
    space = sample_space(Question(game, "", "", "", event))
    return Fraction(next(space.derive((event,), ALWAYS)).tally.get((1,), 0), space.total)
