"""Draws in stages: what the earlier draws make of a later one, and the plain game that is left.

>>> from generator.language.make_game import make_game
>>> game = make_game(draw=["a = 1 from 2 red, 3 blue", "b = 1 from 4 red, 1 blue plus a"])
>>> a_red = (0,)
>>> urn_after(a_red, game.stages[1], Judge(game)).weights  # its own two kinds, then a's
{2: 4, 3: 1, 4: 1}
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.cards.deck import members, set_of
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN, Option, Seat, Source, Stage
from generator.events.judge import Cards, Judge, judge
from generator.events.placing import gathered
from generator.events.tree import At, Node, Number, Places, places, with_children


class Urn(NamedTuple):
    """What one stage draws from, and how many, once the earlier draws are known."""

    option: Option
    size: int
    weights: dict[int, int]  # of each kind that it holds

    @classmethod
    def of(cls, option: Option, size: int, drawn_at: Callable[[Places], list[int]]) -> "Urn":
        weights = Counter(dict(enumerate(option.deck.weights, option.first)))
        for where, shift in option.added:
            weights.update(kind + shift for kind in drawn_at(where))
        return cls(option, size, dict(sorted(weights.items())))


def urn_after(cards: Cards, stage: Stage, plain: Judge) -> Urn:
    """Return the stage's urn, as the plain judge reads the draws before it."""
    option = stage.options[plain.of(stage.which)(cards)]
    return Urn.of(option, plain.of(stage.size)(cards), lambda where: held_at(where, cards))


def held_at(where: Places, cards: Sequence[int]) -> list[int]:
    return [cards[place] for place in members(where) if cards[place] != NOT_DRAWN]


def padded(kinds: Sequence[int], stage: Stage) -> Cards:
    return (*kinds, *[NOT_DRAWN] * (stage.places.bit_count() - len(kinds)))


def nodes_of(stages: Sequence[Stage]) -> list[Node]:
    """Return the trees by which these stages look at earlier ones."""
    return [node for stage in stages for node in (stage.which, stage.size)]


class Settled(NamedTuple):
    """A game with no stages, in which each draw has its urn and its size."""

    game: Game
    drawn: tuple[int, ...]  # for each of its places, that place in the game of stages

    @classmethod
    def of(cls, staged: Game, urns: Sequence[Urn]) -> "Settled":
        seats, sources = [], []
        drawn: list[int] = []
        weights = [0] * len(staged.deck)
        for seat, (option, size, held) in zip(staged.seats, urns, strict=False):
            if size:
                where, cards = places(len(drawn) + 1, len(drawn) + size), set_of(held)
                drawn += members(seat.places)[:size]
                seats.append(Seat(seat.name, where))
                total = sum(held.values())
                sources.append(Source(cards, option.put_back, where, option.deck, total))
                for kind, weight in held.items():
                    weights[kind] = weight
        deck = replace(staged.deck, weights=tuple(weights))
        game = replace(staged, deck=deck, hand=len(drawn), several=tuple(seats), keep="")
        return cls(replace(game, own_sources=tuple(sources), stages=()), tuple(drawn))

    def tree(self, node: Node) -> Node:
        """Return a tree of the game of stages, with labels for this game's places."""

        def moved(part: Node) -> Node:
            if not isinstance(part, At):
                return with_children(part, moved)
            where = set_of(n for n, place in enumerate(self.drawn) if part.places >> place & 1)
            return At(where, part.node) if where else Number(judge(part.node, self.game, ()))

        return gathered(moved(node), self.game)
