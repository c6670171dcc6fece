"""The places of a deal: the hands that they make up, and what each place is drawn from."""

from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from math import comb
from typing import NamedTuple, Self

from generator.cards.deck import MOST_DRAWS, CardSet, Deck, members, set_of
from generator.events.tree import First, Node, Number, Places, places

ENDLESS = 10**12  # longer than any wait that can be asked about
NOT_DRAWN = -1  # the card at a place that a drawn size did not reach


class Seat(NamedTuple):
    """One of the hands of a deal."""

    name: str
    places: Places
    known: tuple[int, ...] = ()  # the cards at its first places


class Source(NamedTuple):
    """Some kinds of the game's deck, each drawn with a chance in proportion to its weight.

    Unless it is put back, a draw lowers the weight of its kind by one. A deck of cards is a source
    whose weights are all 1. No two sources share a kind.
    """

    cards: CardSet
    put_back: bool
    places: Places  # those that it fills
    deck: Deck  # by itself, with its own title, nouns and shares
    size: int  # the weight of `cards`


class Option(NamedTuple):
    """A deck that a stage may draw from. Its kinds are its own, then those that may be added."""

    deck: Deck  # before anything is added
    put_back: bool
    first: int  # of its kinds, in the game's deck
    kinds: int
    added: tuple[tuple[Places, int], ...]  # kind k at those places adds one of kind k + this
    when: Node
    words: str = ""  # `when` in English, unless it always holds
    denial: str = ""  # and its opposite


class Stage(NamedTuple):
    """One draw of a game in which earlier draws choose a later one's deck or size."""

    places: Places  # enough for its largest size
    options: tuple[Option, ...]
    size: Node
    size_words: str = ""  # unless it is a number

    @property
    def which(self) -> Node:
        """The number of the first option whose event holds."""
        events = tuple(option.when for option in self.options)
        return Number(0) if events[0] == Number(1) else First(events)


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
    put_back: bool = False  # what is drawn from a lone deck, even if it could be used up
    own_sources: tuple[Source, ...] = ()  # where each hand has a deck of its own
    stages: tuple[Stage, ...] = ()  # one for each hand. Its source then has all that it might draw

    @property
    def rolls(self) -> list[Source]:
        """The dice that are written in the question."""
        return [source for source in self.own_sources if source.deck.roll]

    @property
    def varying(self) -> Places:
        """The places of the hands whose size is drawn."""
        return sum(stage.places for stage in self.stages if stage.size_words)

    @cached_property
    def sources(self) -> tuple[Source, ...]:
        """What fills the places whose cards are not known."""
        if self.own_sources:
            return self.own_sources
        deck, stock = self.deck, self.stock
        put_back = self.put_back or deck.is_endless
        return (Source(stock, put_back, self.open_places, deck, deck.weight_of(stock)),)

    @property
    def weighted(self) -> bool:
        """Whether each face is a kind, which a hand may hold many times, and not one card."""
        return bool(self.deck.weights)

    @property
    def is_open(self) -> bool:
        """Whether some shares are only one of the ways to meet the chances that were given."""
        return any(s.deck.facts and not s.deck.facts.is_complete for s in self.sources)

    def source_at(self, place: int) -> Source:
        """Return what fills a place, counted from 0. A known card is a source of its own."""
        if place in self.known_at:
            return Source(1 << self.known_at[place], False, 1 << place, self.deck, 1)
        return next((s for s in self.sources if s.places >> place & 1), self.sources[-1])

    def supply(self, cards: CardSet) -> int:
        """Return how many of these cards could be drawn, if the draws went on and on."""
        if self.deck.facts and not self.deck.weight_of(cards & self.deck.cards):
            return 0  # given chances may leave a region empty
        is_endless = any(source.put_back and source.cards & cards for source in self.sources)
        return ENDLESS if is_endless else self.deck.weight_of(cards)

    def most_of(self, cards: CardSet) -> int:
        """Return how many of these cards the hand can hold at most."""
        if not self.own_sources:
            return min(self.hand, self.supply(cards))
        return sum(min(s.places.bit_count(), self.supply(cards & s.cards)) for s in self.sources)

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
        return comb(self.deck.weight_of(self.stock), self.draws)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        known = tuple(dict.fromkeys([*self.known_order, *members(self.known)]))
        known = tuple(card for card in known if self.known >> card & 1)
        return self.several or (Seat("hand", places(1, self.hand), known),)

    @cached_property
    def depth(self) -> int:
        """How many places the shuffled deck has, or can be named in draws that never end."""
        return min(self.never - 1, MOST_DRAWS)

    @cached_property
    def never(self) -> int:
        """The length of a wait that never ends."""
        if self.own_sources:
            return self.own_sources[-1].places.bit_length() + 1
        if self.put_back or self.deck.is_endless:
            return ENDLESS
        return self.deck.size - self.deck.weight_of(self.dead) + 1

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
            stages=(),
            known_order=known,
            own_sources=self._sources_at(where),
        )

    def _sources_at(self, where: Places) -> tuple[Source, ...]:
        if len(self.own_sources) < 2:
            return self.own_sources
        sources, filled = [], 0
        for source in self.sources:
            if draws := (source.places & where).bit_count():
                sources.append(source._replace(places=places(filled + 1, filled + draws)))
                filled += draws
        return tuple(sources)
