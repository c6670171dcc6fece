"""A game: who draws what from the deck, the rules that judge it, and the words for it."""

from dataclasses import dataclass

from generator.cards.nouns import Nouns
from generator.events.game.rules import Rules
from generator.events.game.seats import Seat, Seating
from generator.events.game.words import Words

__all__ = ["Game", "Seat"]


@dataclass(frozen=True)
class Game(Seating, Rules, Words):
    """`Game(deck, hand)`. Every other field is given by its name."""

    @property
    def nouns(self) -> Nouns:
        return self.deck.nouns
