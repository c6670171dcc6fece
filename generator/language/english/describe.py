"""The shortest true name for some cards, whether or not the question named them.

>>> from generator.cards.standard import STANDARD
>>> namer, ranks = Namer(Game(STANDARD)), STANDARD.groups["rank"]
>>> namer.name(ranks[-1] | ranks[-2]).many
'aces and kings'
>>> namer.counted(STANDARD.groups["suit"][2] | ranks[-1])
'the 13 hearts and the 3 other aces'
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from generator.cards.deck import CardSet, Grouping, members
from generator.cards.notation import in_order
from generator.cards.nouns import Nouns
from generator.cards.standard import RANK_WORDS
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.tree import nodes_in, sets_in
from generator.language.english.kinds import as_typed, kinds_by_word, spoken_names
from generator.language.english.set_words import called_by
from generator.language.meaning.sets import find_set, rank_set, suit_set
from generator.language.parse.vocabulary import PARITIES
from generator.language.questions import read_question
from generator.printing import listed

_MOST_JOINED = 4
_MOST_PORTIONS = 6
_MOST_LISTED = 8
_GRID: tuple[Grouping, ...] = ("rank", "suit")


class Called(NamedTuple):
    one: str  # "ace or king"
    many: str  # "aces and kings"
    either: str  # "aces or kings"
    plain: bool = True  # and not a roundabout description


class Portion(NamedTuple):
    cards: CardSet
    words: str  # "other aces"

    @property
    def counted(self) -> str:
        return self.so_many(self.cards.bit_count())

    def so_many(self, number: int) -> str:
        return f"the {number:,} {self.words}" if number > 1 else self.words


def _called(one: str, many: str, plain: bool = True) -> Called:
    return Called(one, many, many, plain)


def _qualified(called: Called, one: str, many: str = "", plain: bool = False) -> Called:
    many = many or one
    return Called(f"{called.one} {one}", f"{called.many} {many}", f"{called.either} {many}", plain)


def _joined(parts: list[Called]) -> Called:
    manys = [part.many for part in parts]
    if len({(part.one.split()[-1], part.many.split()[-1]) for part in parts}) == 1:
        *firsts, last = parts  # "a, b or d cards"
        if all(part.one.count(" ") == 1 for part in parts):
            words = [part.one.split()[0] for part in firsts]
            either = listed([*words, last.many], "or")
            return Called(listed([*words, last.one], "or"), listed([*words, last.many]), either)
    return Called(listed((part.one for part in parts), "or"), listed(manys), listed(manys, "or"))


class Namer:
    """Names cards of the stock. A name need not fit the cards that are known or dead."""

    def __init__(
        self,
        game: Game,
        named: Callable[[], list[tuple[CardSet, Called]]] | None = None,
        kinds: Sequence[CardSet] = (),
    ) -> None:
        self._game, self._stock, self._kinds = game, game.stock, kinds
        self._named = named or cache(lambda: list(_named_sets(game)))
        self._names: dict[CardSet, Called] = {}
        self._any = _called(*game.nouns.results)

    def under(self, game: Game, kinds: Sequence[CardSet] = ()) -> "Namer":
        """For the same deck, with other cards known or dead.

        With `kinds`, the reader knows only how many of each are gone, so no name may cut one.
        """
        return self if game.stock == self._stock else Namer(game, self._named, kinds or self._kinds)

    def name(self, cards: CardSet) -> Called:
        if cards not in self._names:
            self._names[cards] = next(self._ways_to_name(cards))
        return self._names[cards]

    @property
    def sees_every_card(self) -> bool:
        return not self._kinds

    def has_a_name(self, cards: CardSet) -> bool:
        return cards in self._catalogue

    def labels(self, cards: CardSet) -> list[str]:
        deck = self._game.deck
        labels = dict.fromkeys(deck.labels[card] for card in in_order(deck, members(cards)))
        return [_label(self._spoken.get(label, label), deck.nouns) for label in labels]

    def stand_alone(self, cards: CardSet) -> bool:
        """These few cards are best named one by one."""
        size = self._game.deck.weight_of(cards)
        if len(self.labels(cards)) != size or size > _MOST_LISTED or self._cuts_a_kind(cards):
            return False
        return size == 1 or not any(
            named.bit_count() > 1 and not named & ~cards for named in self._catalogue
        )

    def shares(self, cards: CardSet, besides: CardSet = 0) -> list[Portion]:
        """The cards as a few named sets. Those `besides` have been spoken of already."""
        found: list[Portion] = []
        left = cards
        inside = [named for named in self._catalogue if not named & ~cards & ~besides]
        weight = self._game.deck.weight_of
        while left and len(found) < _MOST_PORTIONS:
            best = max(inside, key=lambda named: (named & left).bit_count(), default=0)
            part, called = best & left, self._catalogue.get(best)
            if weight(part) < 2 or called is None:
                best, part, called = left, left, self.name(left)
            words = called.many if weight(part) > 1 else called.one
            found.append(Portion(part, words if part == best else f"other {words}"))
            left &= ~part
        if left or (len(found) > 3 and self._span(cards)):
            return [Portion(cards, self.name(cards).many)]
        return found

    def counted(self, cards: CardSet, besides: CardSet = 0) -> str:
        if self.stand_alone(cards) and (cards.bit_count() < 4 or not self.name(cards).plain):
            first, *more = labels = self.labels(cards)
            return f"the {len(labels)} {self._any.many} {listed(labels)}" if more else first
        weight = self._game.deck.weight_of
        return listed(part.so_many(weight(part.cards)) for part in self.shares(cards, besides))

    @cached_property
    def _spoken(self) -> dict[str, str]:
        return spoken_names(self._game.deck)

    @cached_property
    def _catalogue(self) -> dict[CardSet, Called]:
        """The sets that have a name of their own. The first name of a set is kept."""
        found: dict[CardSet, Called] = {}
        for cards, called in self._named():
            if cards & self._stock and not self._cuts_a_kind(cards):
                found.setdefault(cards & self._stock, called)
        return found

    def _cuts_a_kind(self, cards: CardSet) -> bool:
        return any(kind & cards and kind & ~cards for kind in self._kinds)

    def _ways_to_name(self, cards: CardSet) -> Iterator[Called]:
        if facts := self._game.deck.facts:
            one, many = (f"“{facts.venn.name(cards)}” {noun}" for noun in self._game.nouns.results)
            yield _called(one, many)
        if self._cuts_a_kind(cards):
            kinds = sum(kind for kind in self._kinds if kind & cards)
            before = replace(self._game, known=0, dead=self._game.deck.cards & ~sum(self._kinds))
            called = Namer(before, self._named).name(kinds)
            last = called._replace(one=f"the last {called.one}")
            yield called if cards.bit_count() > 1 else last
        if cards == self._stock:
            yield self._catalogue.get(cards, self._any)
        if cards.bit_count() == 1 and not (self._game.supply(cards) > 1 and self.has_a_name(cards)):
            (label,) = self.labels(cards)
            yield _called(label, label)
        if simple := self._simply(cards):
            yield simple
        roundabout = [*self._in_some_suits(cards), *self._within_a_set(cards)]
        if rest := self._simply(self._stock & ~cards):
            roundabout.append(_other_than(self._any, rest))
        labels = self.labels(cards)
        if len(labels) <= _MOST_LISTED or not roundabout:
            roundabout.append(_qualified(self._any, f"among {listed(labels)}"))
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
        if len(ranks) < 3 or len(ranks) <= ranks[-1] - ranks[0]:
            return None
        if sum(deck.groups["rank"][ranks[0] : ranks[-1] + 1]) & seen != cards:
            return None
        ends = f"from {deck.ranks[ranks[0]]} to {deck.ranks[ranks[-1]]}"
        return _qualified(self._any, ends, plain=True)

    def _in_some_suits(self, cards: CardSet) -> Iterator[Called]:
        """The same ranks of several suits."""
        groups = self._game.deck.groups
        ranks, suits = (sum(g for g in groups[by] if g & cards) & self._stock for by in _GRID)
        if ranks & suits == cards and (of_ranks := self._simply(ranks)):
            held = [self.name(suit & self._stock).many for suit in groups["suit"] if suit & cards]
            if held[1:]:
                yield _qualified(of_ranks, f"in {listed(reversed(held))}", plain=True)

    def _within_a_set(self, cards: CardSet) -> Iterator[Called]:
        for whole, called in self._catalogue.items():
            if cards & ~whole:
                continue
            rest = whole & ~cards
            if span := self._span(cards, whole):
                yield _qualified(called, span.many.removeprefix(f"{self._any.many} "), plain=True)
            if also := self._simply(cards, whole):
                if called.one in ("red card", "black card"):
                    colour = called.one.removesuffix("card")
                    yield Called(colour + also.one, colour + also.many, colour + also.either)
                yield _qualified(called, f"among the {also.many}")
            if rest.bit_count() <= 2 and self.stand_alone(rest):
                yield _qualified(called, f"other than {listed(self.labels(rest))}")
            elif other := self._simply(rest, whole):
                yield _other_than(called, other)


def _other_than(whole: Called, part: Called) -> Called:
    if part.one.startswith("“other"):  # not "cards other than other cards"
        word = part.one.split()[0]
        return _qualified(whole, f"that is not {word}", f"that are not {word}")
    return _qualified(whole, f"other than {part.many}")


def _label(label: str, nouns: Nouns) -> str:
    return f"the {nouns.kind(label)[0]}" if label.islower() else label


def _named_sets(game: Game) -> Iterator[tuple[CardSet, Called]]:
    deck, nouns = game.deck, game.nouns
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
    if not nouns.are_cards:
        words += PARITIES
    for word in words:
        if found := find_set(word, deck, game.wild):
            yield found.cards, _called(found.one, found.many)
    for name, cards in zip(spoken_names(deck).values(), deck.groups["name"], strict=True):
        if name.islower() or (deck.weight_of(cards) > 1 and not nouns.are_cards):
            yield cards, _called(*nouns.kind(name))
        elif deck.weight_of(cards) > 1:
            yield cards, _called(name, f"copies of {name}")
    tagged: dict[str, CardSet] = {}
    for card, face in enumerate(deck.faces):
        for tag in sorted(face.tags) + sorted(face.free_tags):
            tagged[tag] = tagged.get(tag, 0) | 1 << card
    by_word = kinds_by_word(deck)
    for tag, cards in tagged.items():  # a list's titles are often plural already
        if tag[-1:] == "s" and nouns.are_cards:
            yield cards, _qualified(_called(*nouns.results), f"tagged “{tag}”", plain=True)
        else:
            yield cards | by_word.get(tag, 0), _called(*nouns.kind(as_typed(tag, deck)))
    for name, _ in game.names:
        with suppress(BadInput):  # it names an event or a quantity
            for cards in sets_in(nodes_in([read_question(f"has({name})", game).event])):
                named_so = called_by(cards, name, nouns)
                yield cards, _called(named_so.one, named_so.many)
