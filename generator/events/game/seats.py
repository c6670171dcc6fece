"""The places of a deal: the hands that they make up, and what each place is drawn from."""

from typing import NamedTuple

from generator.cards.deck import CardSet, Deck
from generator.events.tree import Places


class Seat(NamedTuple):
    """One of the hands of a deal."""

    name: str
    places: Places
    known: tuple[int, ...] = ()  # the cards at its first places


class Source(NamedTuple):
    """Some kinds of the game's deck, each drawn with a chance in proportion to its weight.

    Unless it is put back, a draw lowers the weight of its kind by one. No two sources share a kind.
    """

    cards: CardSet
    put_back: bool
    places: Places  # those that it fills
    deck: Deck  # by itself, with its own title, nouns and shares; its faces are `cards`, in order

    @property
    def size(self) -> int:
        """The sum of its weights."""
        return self.deck.size
