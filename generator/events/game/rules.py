"""A game's rules: what is wild, where an ace stands, the named hands, the names and mulligans."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from generator.cards.deck import CardSet, Deck
from generator.events.game.settings import Aces
from generator.events.ladder import Rung, poker_ladder


@dataclass(frozen=True)
class Rules:
    deck: Deck
    _: KW_ONLY
    aces: Aces = "both"
    circle: bool = False  # each hand's last place is beside its first
    wild: CardSet = 0
    own_ladder: tuple[Rung, ...] = ()
    keep: str = ""  # in the language of questions
    tries: int | None = None
    names: tuple[tuple[str, str], ...] = ()  # each name, and the text that it stands for

    @cached_property
    def ladder(self) -> tuple[Rung, ...]:
        return self.own_ladder or poker_ladder(self.deck, self.wild)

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
