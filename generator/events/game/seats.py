"""The places of a deal: the hands that they make up, and what each place is drawn from."""

from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from math import comb
from typing import NamedTuple, Self

from generator.cards.deck import MOST_DRAWS, CardSet, Deck, members, set_of
from generator.events.tree import Places, places

ENDLESS = 10**12  # longer than any wait that can be asked about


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


@dataclass(frozen=True)
class Seating:
    """With several hands, `hand` and `known` are those of all the hands together."""

    deck: Deck
    hand: int = 5
    _: KW_ONLY
    known: CardSet = 0
    dead: CardSet = 0
    several: tuple[Seat, ...] = ()  # the hands, where there are names for them
    known_order: tuple[int, ...] = field(default=(), compare=False)  # of a lone hand, as typed
    sources: tuple[Source, ...] = ()  # what fills the places, if the deck has weights

    @property
    def weighted(self) -> bool:
        """Whether each face is a kind, which a hand may hold many times. None is known or dead."""
        return bool(self.sources)

    def source_at(self, place: int) -> Source:
        """Return what fills a place, counted from 0. A lone source fills every place."""
        return next((s for s in self.sources if s.places >> place & 1), self.sources[-1])

    def most_of(self, cards: CardSet) -> int:
        """Return how many of these cards the hand can hold at most."""
        if not self.weighted:
            return min(self.hand, cards.bit_count())
        most = 0
        for source in self.sources:
            draws = (source.places & places(1, self.hand)).bit_count()
            weight = self.deck.weight_of(cards & source.cards)
            most += draws if weight and source.put_back else min(draws, weight)
        return most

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
    def seats(self) -> tuple[Seat, ...]:
        known = self.known_order or tuple(members(self.known))
        return self.several or (Seat("hand", places(1, self.hand), known),)

    @property
    def depth(self) -> int:
        """How many places the shuffled deck has, or can be named in draws that never end."""
        if self.weighted:
            return self.sources[-1].places.bit_length()
        return len(self.deck) - self.dead.bit_count()

    @cached_property
    def never(self) -> int:
        """The length of a wait that never ends."""
        if self.weighted and self.depth == MOST_DRAWS and not self.sources[1:]:
            return ENDLESS if self.sources[0].put_back else self.sources[0].size + 1
        return self.depth + 1

    @cached_property
    def known_at(self) -> dict[int, int]:
        """The card at each place that is known. Places count from 0 here."""
        return {
            place: card
            for seat in self.seats
            for place, card in zip(members(seat.places), seat.known, strict=False)
        }

    @cached_property
    def open_places(self) -> Places:
        """The places that the stock fills."""
        return places(1, self.depth) & ~set_of(self.known_at)

    def at(self, where: Places) -> Self:
        """The game of one hand that the cards at these places make, seen by themselves."""
        known = tuple(card for place, card in self.known_at.items() if where >> place & 1)
        held = set_of(known)
        return replace(
            self,
            hand=where.bit_count(),
            known=held,
            dead=self.dead | self.known & ~held,
            several=(),
            known_order=known,
            sources=self._sources_at(where),
        )

    def _sources_at(self, where: Places) -> tuple[Source, ...]:
        if len(self.sources) < 2:
            return self.sources
        sources, filled = [], 0
        for source in self.sources:
            if draws := (source.places & where).bit_count():
                sources.append(source._replace(places=places(filled + 1, filled + draws)))
                filled += draws
        return tuple(sources)
