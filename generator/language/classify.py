"""Which named hands some cards make."""

from generator.events.game.game import Game
from generator.events.judge import judge
from generator.events.ladder import ROYAL_FLUSH, Rung
from generator.language.meaning.to_tree import Meaning


def hands_contained(game: Game, cards: list[int]) -> tuple[Rung, list[Rung]]:
    """A hand's type, and every named hand that it contains, highest first."""
    meaning = Meaning(game)
    rungs = list(game.ladder)
    if not game.own_ladder and all(game.deck.groups[by] for by in ROYAL_FLUSH.needs):
        rungs.insert([rung.key for rung in rungs].index("straight_flush"), ROYAL_FLUSH)
    contained = [rung for rung in rungs if judge(meaning.contains(rung), game, cards)]
    return next(rung for rung in contained if rung != ROYAL_FLUSH), contained
