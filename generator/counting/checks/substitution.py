"""What a wild card means, with no cleverness: it may stand for any card of the deck.

>>> from generator.events.tree import at_least, groups_of
>>> from generator.language.make_game import make_game
>>> three_alike = Substitution(at_least(groups_of("rank", 3), 1), make_game(jokers=1))
>>> two_deuces_and_the_joker = (0, 13, 52)
>>> three_alike.makes(two_deuces_and_the_joker, stand_ins=(5,))
False
>>> three_alike.makes(two_deuces_and_the_joker, stand_ins=(0,))
True
>>> three_alike.cannot_make((0, 1, 52))
True
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations_with_replacement
from math import comb

from generator.cards.deck import CardSet
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
from generator.events.tree import (
    Among,
    Node,
    Points,
    Run,
    groupings_in,
    nodes_in,
    sets_in,
    with_children,
)

_MOST_WAYS = 30_000  # enough for three wild cards in a standard deck


class Substitution:
    """Judges a definition in a deck twice as long: its second half holds the stand-ins."""

    def __init__(self, definition: Node, game: Game) -> None:
        deck, nodes = game.deck, list(nodes_in([definition]))
        self._cards, self._wild = len(deck), game.wild
        doubled = replace(game, deck=replace(deck, faces=deck.faces * 2))
        self._made = Judge(doubled).of(self._seeing_stand_ins(definition))
        sets, groups = sets_in(nodes), [deck.group_of[by] for by in groupings_in(nodes)]
        looks = {
            (*(cards >> card & 1 for cards in sets), *(group[card] for group in groups)): card
            for card in reversed(range(len(deck)))
        }
        self._choices = sorted(looks.values())  # one of each kind that the definition tells apart

    def makes(self, hand: Cards, stand_ins: Cards) -> bool:
        return bool(self._made(hand + tuple([self._cards + card for card in stand_ins])))

    def cannot_make(
        self, hand: Cards, guess: Cards = (), hint: Callable[[Cards], int] | None = None
    ) -> bool:
        """Whether every substitution was tried, and none makes the hand.

        `guess` and `hint` only say where to look first. The hint is a quick opinion on a hand
        that still has wild cards, so the stand-ins can be chosen one at a time.
        """
        naturals = tuple(card for card in hand if not self._wild >> card & 1)
        wilds = tuple(card for card in hand if self._wild >> card & 1)
        chosen: Cards = ()
        while hint and len(chosen) + 1 < len(wilds):
            rest = naturals + chosen + wilds[len(chosen) + 1 :]
            cards = (card for card in (*guess, *self._choices) if not self._wild >> card & 1)
            if (card := next((card for card in cards if hint((*rest, card))), None)) is None:
                break
            chosen += (card,)
        for start in dict.fromkeys([chosen, ()]):
            left = len(wilds) - len(start)
            if comb(len(self._choices) + left - 1, left) > _MOST_WAYS:
                return False
            ways = combinations_with_replacement(self._choices, left)
            if any(self.makes(hand, start + way) for way in ways):
                return False
        return True

    def _seeing_stand_ins(self, node: Node) -> Node:
        def played(cards: CardSet) -> CardSet:
            cards &= (1 << self._cards) - 1
            return cards & ~self._wild | cards << self._cards

        if isinstance(node, Points):
            return Points(tuple((played(cards), worth) for cards, worth in node.worths))
        if isinstance(node, Run):
            return replace(node, cards=played(node.cards))
        if isinstance(node, Among):  # `count(wild)` and `count(joker)` see the cards as printed
            return Among(node.cards & (1 << self._cards) - 1, node.event)
        return with_children(node, self._seeing_stand_ins)
