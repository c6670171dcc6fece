"""A game: the deck, the size of a hand, and the rules that a question is asked under."""

from dataclasses import dataclass, field
from functools import cached_property
from math import comb
from typing import Literal

from generator.cards.deck import CardSet, Deck
from generator.events.ladder import Rung, poker_ladder

Aces = Literal["high", "low", "both"]


@dataclass(frozen=True)
class Game:
    deck: Deck
    hand: int = 5
    aces: Aces = "both"
    wild: CardSet = 0
    known: CardSet = 0
    dead: CardSet = 0
    own_ladder: tuple[Rung, ...] = ()
    deck_words: str = field(default="", compare=False)  # with its copies and jokers
    wild_words: str = field(default="", compare=False)

    @cached_property
    def ladder(self) -> tuple[Rung, ...]:
        return self.own_ladder or poker_ladder(self.deck, self.wild)

    @property
    def stock(self) -> CardSet:
        """The cards that can still be drawn."""
        return self.deck.cards & ~self.known & ~self.dead

    @property
    def draws(self) -> int:
        return self.hand - self.known.bit_count()

    @property
    def total(self) -> int:
        """How many hands there are."""
        return comb(self.stock.bit_count(), self.draws)

    @cached_property
    def rank_line(self) -> tuple[int, ...]:
        """The ranks in the order that runs follow. An ace may stand at both ends."""
        ranks, ace = range(len(self.deck.ranks)), self.deck.ace
        if ace is None or self.aces == "high":
            return tuple(ranks)
        return (ace, *(ranks if self.aces == "both" else ranks[:-1]))

    def runs(self, length: int) -> list[tuple[int, ...]]:
        """Every choice of `length` ranks in a row."""
        if length > len(self.deck.ranks):
            return []
        line = self.rank_line
        return [line[low : low + length] for low in range(len(line) - length + 1)]
