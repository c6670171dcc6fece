"""The shortest true name for some cards, whether or not the question named them.

>>> from generator.cards.standard import STANDARD
>>> namer, ranks = Namer(Game(STANDARD)), STANDARD.groups["rank"]
>>> namer.name(ranks[-1] | ranks[-2]).many
'aces and kings'
>>> namer.counted(STANDARD.groups["suit"][2] | ranks[-1])
'the 13 hearts and the 3 other aces'
"""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from generator.cards.deck import CardSet, members
from generator.cards.notation import in_order
from generator.cards.standard import RANK_WORDS
from generator.events.game import Game
from generator.language.sets import find_set, rank_set, suit_set
from generator.printing import listed

_MOST_JOINED = 4
_MOST_LISTED = 8


class Called(NamedTuple):
    one: str  # "ace or king"
    many: str  # "aces and kings"
    either: str  # "aces or kings"
    plain: bool = True  # and not a roundabout description


def _called(one: str, many: str, plain: bool = True) -> Called:
    return Called(one, many, many, plain)


def _qualified(called: Called, one: str, many: str = "", plain: bool = False) -> Called:
    many = many or one
    return Called(f"{called.one} {one}", f"{called.many} {many}", f"{called.either} {many}", plain)


def _joined(parts: list[Called]) -> Called:
    manys = [part.many for part in parts]
    return Called(listed((part.one for part in parts), "or"), listed(manys), listed(manys, "or"))


_CARDS = _called("card", "cards")


class Namer:
    """Names cards of the stock. A name need not fit the cards that are known or dead."""

    def __init__(self, game: Game) -> None:
        self._game, self._stock = game, game.stock
        self._names: dict[CardSet, Called] = {}

    def name(self, cards: CardSet) -> Called:
        if cards not in self._names:
            self._names[cards] = next(self._ways_to_name(cards))
        return self._names[cards]

    def labels(self, cards: CardSet) -> list[str]:
        deck = self._game.deck
        return list(dict.fromkeys(deck.labels[card] for card in in_order(deck, members(cards))))

    def stand_alone(self, cards: CardSet) -> bool:
        """These are a few cards that each have a name of their own, and share no other."""
        few = len(self.labels(cards)) == cards.bit_count() <= _MOST_LISTED
        return few and (cards.bit_count() == 1 or cards not in self._catalogue)

    def shares(self, cards: CardSet) -> list[tuple[int, str]]:
        """The cards as a few named sets, each with the number that it adds."""
        found, left = [], cards
        inside = [named for named in self._catalogue if not named & ~cards]
        while left and len(found) < _MOST_JOINED:
            best = max(inside, key=lambda named: (named & left).bit_count(), default=0)
            part, called = best & left, self._catalogue.get(best)
            if part.bit_count() < 2 or called is None:
                best, part, called = left, left, self.name(left)
            words = called.many if part.bit_count() > 1 else called.one
            found.append((part.bit_count(), words if part == best else f"other {words}"))
            left &= ~part
        if left or (len(found) > 2 and self._span(cards)):
            return [(cards.bit_count(), self.name(cards).many)]
        return found

    def counted(self, cards: CardSet) -> str:
        if cards.bit_count() < _MOST_JOINED and self.stand_alone(cards):
            return listed(self.labels(cards))
        return listed(f"the {n} {words}" if n > 1 else words for n, words in self.shares(cards))

    @cached_property
    def _catalogue(self) -> dict[CardSet, Called]:
        """The sets that have a name of their own. The first name of a set is kept."""
        found: dict[CardSet, Called] = {}
        for cards, called in _named_sets(self._game):
            if cards & self._stock:
                found.setdefault(cards & self._stock, called)
        return found

    def _ways_to_name(self, cards: CardSet) -> Iterator[Called]:
        if cards == self._stock:
            yield self._catalogue.get(cards, _CARDS)
        if cards.bit_count() == 1:
            yield _called(*self.labels(cards) * 2)
        if simple := self._simply(cards):
            yield simple
        roundabout = list(self._within_a_set(cards))
        if rest := self._simply(self._stock & ~cards):
            roundabout.append(_qualified(_CARDS, f"other than {rest.many}"))
        labels = self.labels(cards)
        if len(labels) <= _MOST_LISTED or not roundabout:
            more = len(labels) - _MOST_LISTED
            shown = [*labels[:_MOST_LISTED], f"{more} more kinds"] if more > 1 else labels
            roundabout.append(_qualified(_CARDS, f"among {listed(shown)}"))
        yield min(roundabout, key=lambda called: len(called.many))

    def _simply(self, cards: CardSet, within: CardSet = -1) -> Called | None:
        """A name of its own, a run of ranks or a short list, for these of the cards `within`."""
        inside = [named for named in self._catalogue if not named & within & ~cards]
        inside = [named for named in inside if named & cards]
        if whole := [named for named in inside if named & within == cards]:
            return self._catalogue[whole[0]]
        parts: list[CardSet] = []
        while len(parts) < _MOST_JOINED and (left := cards & ~reduce(or_, parts, 0)) and inside:
            parts.append(max(inside, key=lambda named: (named & left).bit_count()))
        names = [self._span(cards, within)]
        if parts and not cards & ~reduce(or_, parts):
            names.append(_joined([self._catalogue[part] for part in parts]))
        return min(filter(None, names), key=lambda called: len(called.many), default=None)

    def _span(self, cards: CardSet, within: CardSet = -1) -> Called | None:
        deck, seen = self._game.deck, self._stock & within
        ranks = [rank for rank, group in enumerate(deck.groups["rank"]) if group & cards]
        if len(ranks) < 3 or sum(deck.groups["rank"][ranks[0] : ranks[-1] + 1]) & seen != cards:
            return None
        ends = f"from {deck.ranks[ranks[0]]} to {deck.ranks[ranks[-1]]}"
        return _qualified(_CARDS, ends, plain=True)

    def _within_a_set(self, cards: CardSet) -> Iterator[Called]:
        for whole, called in self._catalogue.items():
            if cards & ~whole:
                continue
            rest = whole & ~cards
            if span := self._span(cards, whole):
                yield _qualified(called, span.many.removeprefix("cards "), plain=True)
            if also := self._simply(cards, whole):
                if called.one in ("red card", "black card"):
                    colour = called.one.removesuffix("card")
                    yield Called(colour + also.one, colour + also.many, colour + also.either)
                yield _qualified(called, f"among the {also.many}")
            if rest.bit_count() <= 2 and self.stand_alone(rest):
                yield _qualified(called, f"other than {listed(self.labels(rest))}")
            elif other := self._simply(rest, whole):
                yield _qualified(called, f"other than {other.many}")


def _named_sets(game: Game) -> Iterator[tuple[CardSet, Called]]:
    deck = game.deck
    for rank in reversed(range(len(deck.ranks))):
        named = rank_set(deck, rank)
        yield named.cards, _called(named.one, named.many)
    for suit in reversed(range(len(deck.suits))):
        named = suit_set(deck, suit)
        yield named.cards, _called(named.one, named.many)
    words = ["joker", "wild"] if game.wild else ["joker"]
    if deck.suits:
        words += ["red", "black"]
    if {"J", "Q", "K"} & set(deck.ranks) and set(deck.ranks) <= set(RANK_WORDS):
        words.append("face")
    for word in words:
        if found := find_set(word, deck, game.wild):
            yield found.cards, _called(found.one, found.many)
    for name, cards in zip(deck.names, deck.groups["name"], strict=True):
        if name.islower():
            yield cards, _kind(name)
        elif cards.bit_count() > 1:
            yield cards, _called(name, f"copies of {name}")
    tagged: dict[str, CardSet] = {}
    for card, face in enumerate(deck.faces):
        for tag in sorted(face.tags) + sorted(face.free_tags):
            tagged[tag] = tagged.get(tag, 0) | 1 << card
    yield from ((cards, _kind(tag)) for tag, cards in tagged.items())


def _kind(word: str) -> Called:
    return _called(f"{word} card", f"{word} cards")
