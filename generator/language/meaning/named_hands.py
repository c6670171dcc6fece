"""Finding a named hand by what was typed."""

from generator.cards.deck import Grouping
from generator.errors import did_you_mean
from generator.events.game.game import Game
from generator.events.ladder import NICKNAMES, POKER_WITH_ROYAL, Rung, hand_key
from generator.language.parse.syntax import Misread, Syntax, typed


def rungs_by_name(game: Game) -> dict[str, Rung]:
    named = {rung.key: rung for rung in game.own_ladder} or POKER_WITH_ROYAL
    return {nickname: named[key] for nickname, key in NICKNAMES.items() if key in named} | named


def find_rung(tree: Syntax, game: Game) -> Rung | None:
    key, named = hand_key(typed(tree)), rungs_by_name(game)
    return named.get(key) or named.get(key.removeprefix("a_"))


def read_rung_name(tree: Syntax, game: Game) -> Rung:
    if not (rung := find_rung(tree, game)):
        hint = did_you_mean(hand_key(typed(tree)), rungs_by_name(game))
        names = ", ".join(rung.key for rung in game.ladder)
        raise Misread(tree, f"The name of a hand belongs here.{hint or f' The hands are {names}.'}")
    for by in rung.needs:
        require(tree, by, game)
    return rung


def require(place: Syntax, by: Grouping, game: Game) -> Grouping:
    """The deck must have ranks, or suits, for what stands at this place."""
    if not game.deck.groups[by]:
        deck, groups = game.deck.title, f"{game.nouns.group(by)}s"
        if not game.nouns.are_cards:
            raise Misread(place, f"This needs {groups}, and there are none in {deck}.")
        raise Misread(place, f"This needs {groups}, and {deck} has none. Use names or tags.")
    return by
