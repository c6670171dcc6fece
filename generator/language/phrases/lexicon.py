"""The words of one phrase, and what they may name in one game."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from generator.cards.deck import members
from generator.cards.notation import DICE_NOTATION, fold, short_card
from generator.cards.nouns import COLOURS, Nouns, plural, singular
from generator.cards.standard import RANK_SPELLINGS, SUIT_SPELLINGS
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.ladder import Rung, hand_key
from generator.language.meaning.labels import own_seat
from generator.language.meaning.named_hands import rungs_by_name
from generator.language.meaning.resolve import Reader
from generator.language.meaning.sets import find_set, is_the_decks_own
from generator.language.parse.syntax import Misread, parse
from generator.language.parse.vocabulary import PARITIES, is_name
from generator.language.phrases.card_sets import Cards, combined
from generator.language.phrases.formulas import At, Formula, Marked
from generator.language.phrases.words import words_of
from generator.language.sizes import usual_size
from generator.printing import NUMBER_WORDS

Kind = Literal["cards", "event", "quantity"]

DICE = re.compile(rf"(?<!\w){DICE_NOTATION}")
_LONGEST_NAME = 10  # words
_LONGEST_NOUN = 4
_DAYS = (365, 366)  # a die with so many sides stands for birthdays
_BUILT_IN = {*RANK_SPELLINGS, *SUIT_SPELLINGS, *PARITIES, "red", "black", "face", "joker", "wild"}
_ORDINARY = re.compile("[acdhst]|a[sdh]")  # a card only in capitals, or by a deck's own naming
# What a textbook may call the things of a deck that gives them no noun.
_ANY_THING = (
    "ball", "marble", "item", "thing", "object", "chip", "counter", "token", "tile", "bead", "sock",
    "ticket", "person", "outcome", "result",
)  # fmt: skip
_ALSO = {
    "die": ("cube", "throw", "toss", "face", "score", "outcome", "result", "time"),
    "coin": ("flip", "throw", "outcome", "result", "time"),
    "spin": ("time",),
    "trial": ("time", "try", "attempt", *_ANY_THING),
}


class Unsuited(Exception):
    """The words are understood, but they do not suit the game. The message says why."""


class OtherSize(Unsuited):
    """The words need another number of cards than are drawn."""

    def __init__(self, message: str, size: int, is_stated: bool) -> None:
        super().__init__(message)
        self.size, self.is_stated = size, is_stated  # as "in seven cards" is, and "both" is not


class Who(NamedTuple):
    """Whose cards are looked at."""

    label: str  # nothing for the hand
    size: int | None
    place: int = 0  # as in `At`
    is_a_pronoun: bool = False
    is_plural: bool = False  # "the cards", as against "the card" or "the hand"
    one_by_one: bool = False  # "each card", as against "all the cards"

    def over(self, formula: Formula) -> Formula:
        return At(formula, self.label, self.place) if self.label else formula


class Lexicon:
    def __init__(self, phrase: str, game: Game) -> None:
        self.phrase, self.words, self.game, self.deck = phrase, words_of(phrase), game, game.deck
        seat = own_seat(game.seats)  # what a phrase with no subject looks at
        has_a_size = (game.sizing != "unknown" or usual_size(game.deck)) and not game.varying
        self.size = seat.places.bit_count() if seat and has_a_size else None
        self.is_size_stated = False  # by the phrase, and rightly
        self.own, self.own_label = Who("", self.size), seat.name if seat else ""
        self.text = " ".join(word.text for word in self.words)
        self.everything = Cards(game.deck.cards)
        self._sets: dict[str, Cards | None] = {}

    def typed(self, start: int, end: int) -> str:
        return " ".join(self.phrase[self.words[start].start : self.words[end - 1].end].split())

    def runs(self, start: int) -> Iterator[tuple[str, int]]:
        """Yield the first word, the first two and so on as they were typed, each with its end."""
        for end in range(start + 1, min(start + _LONGEST_NAME, len(self.words)) + 1):
            yield self.typed(start, end), end

    def reads(self, formula: str, kind: Kind) -> object:
        """Return the term that a formula is, or None if it is not one of this kind."""
        with suppress(Misread, BadInput):
            reader = replace(Reader.of(formula, self.game), inside=("name",))
            tree, *condition = parse(formula)
            term = getattr(reader, kind)(tree)
            return None if condition else term
        return None

    def cards(self, name: str, sign: str = "") -> Cards | None:
        """Return the set that a formula calls this, if there is one."""
        if (formula := str(Cards(0, name, sign))) not in self._sets:
            found = getattr(self.reads(formula, "cards"), "cards", None)
            self._sets[formula] = None if found is None else Cards(found, name, sign)
        return self._sets[formula]

    def usual(self, word: str) -> Cards | None:
        """Return the set that a word means in a formula. This is quick to say no."""
        is_named = hand_key(word) in self.names or hand_key(word).removesuffix("s") in self.names
        return self.cards(word) if is_named or find_set(fold(word), self.deck, 0) else None

    def own_set(self, name: str) -> Cards | None:
        """Return the deck's own set of this name, in quotes only if it needs them."""
        quoted = self.cards(name, '"')
        plain = self.usual(name) if quoted and is_name(name) else None
        return plain if plain and quoted and plain.cards == quoted.cards else quoted

    def sets_at(self, start: int) -> Iterator[tuple[Cards | None, int]]:
        """Yield each set whose name starts at this word, with its end."""
        first = self.words[start]
        if first.is_quoted:
            name = self.typed(start, start + 1)[1:-1]
            is_named = first.text[0] == "“" and hand_key(name) in self.names
            yield self.cards(name) if is_named else self.own_set(name), start + 1
        for typed, end in self.runs(start):
            word = self.words[end - 1].text
            if end == start + 1:
                yield from ((cards, end) for cards in self._one_word(typed, start))
            elif hand_key(typed).removesuffix("s") in self.names:
                yield self.usual(typed), end
            elif {word, singular(word), plural(word)} & self._deck_words:
                cuts = (n for n in range(start + 1, end) if end in dict(self.things_at(n)).values())
                shorter = (cut := next(cuts, 0)) and self._own_words(self.typed(start, cut))
                cards = self._own_words(typed)  # "red balls" is read once, as "red" and a noun
                yield None if cards and shorter and cards.cards == shorter.cards else cards, end
            if word == "," or not {word, singular(word), plural(word)} & self._deck_words:
                return

    def _one_word(self, typed: str, place: int) -> Iterator[Cards | None]:
        word = fold(typed)
        forms = dict.fromkeys([word, singular(word), plural(word), word.removesuffix("s")])
        if forms.keys() & self._deck_words and (own := self._own_words(typed)):
            yield own
        elif _ORDINARY.fullmatch(word) and (typed.islower() or (typed, place) == ("A", 0)):
            return
        elif number := next(filter(None, map(self._numbered, forms)), None):
            yield number  # in a phrase, "8s" is eights
        elif short_card(self.deck, word):
            yield self.cards(typed.upper())
            yield self.cards(typed[:-1].upper()) if typed.endswith("s") else None
        elif {word, singular(word)} & _BUILT_IN or word.removesuffix("s") in self.names:
            yield self.usual(typed) or self.usual(singular(word)) if word != "odds" else None

    def _numbered(self, word: str) -> Cards | None:
        digits = str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS[1:] else word
        return self.cards(digits) if digits.isdecimal() and digits in self.deck.ranks else None

    def _own_words(self, typed: str) -> Cards | None:
        if hand_key(typed).removesuffix("s") in self.names or hand_key(typed) in self.names:
            return self.usual(typed)
        if re.fullmatch("[0-9]+[a-z]?", typed) or short_card(self.deck, fold(typed)):
            return None
        # The plural of "K" is not the king of spades.
        for name in dict.fromkeys([typed, singular(typed), plural(typed) if typed[2:] else typed]):
            if fold(name) in self._own_groups or is_the_decks_own(fold(name), self.deck):
                return self.usual(name) if is_name(name) else self.own_set(name)
        return None

    def ranks(self, ranks: list[int]) -> Cards:
        """Return the cards of these ranks, which rise."""
        if not ranks:
            return Cards(0, "", "~", (self.ranks([*range(len(self.deck.ranks))]),))
        runs = groupby(enumerate(ranks), lambda pair: pair[1] - pair[0])
        return combined("or", [self._run([rank for _, rank in run]) for _, run in runs]).whole

    def _run(self, ranks: list[int]) -> Cards:
        low, high = self.deck.ranks[ranks[0]], self.deck.ranks[ranks[-1]]
        cards = sum(self.deck.groups["rank"][rank] for rank in ranks)
        return Cards(cards, f"{low}..{high}", "..") if ranks[1:] else Cards(cards, low)

    def is_one_card(self, cards: Cards) -> bool:
        """Whether the set is one card, or copies of one."""
        return len({self.deck.labels[card] for card in members(cards.cards)}) == 1

    def about(self, who: Who | None, formula: Formula) -> Formula:
        """Return the formula, said of these cards, or else of the hand."""
        who = who or self.own
        sizes = {n.size for n in formula.nodes if isinstance(n, Marked) and n.mark == "size"}
        for size in sizes:
            self.check_size(size, who)
        formula = who.over(formula.without("size"))
        formula = Marked(formula, "pronoun") if who.is_a_pronoun else formula
        return Marked(formula, "fixed") if sizes else formula

    def of_the_hand(self, formula: Formula) -> Formula:
        return self.about(None, formula)

    def check_size(self, size: int, who: Who, is_stated: bool = False) -> None:
        nouns = self.game.nouns
        if who.size is None or size == who.size:
            self.is_size_stated |= is_stated and size == who.size
            return
        said = f"The phrase speaks of {nouns.counted(size)}, but"
        if who.label or self.game.several:
            raise Unsuited(f"{said} it looks at {who.size:,}. Change that number.")
        setting = "the hand" if nouns.are_cards else f"the number {nouns.verbed}"
        raise OtherSize(f"{said} {setting} is set to {who.size:,}.", size, is_stated)

    def things_at(self, start: int) -> Iterator[tuple[str, int]]:
        """Yield each word or words for any one thing that start here, with their end."""
        for end in range(start + 1, min(start + _LONGEST_NOUN, len(self.words)) + 1):
            if (noun := " ".join(word.text for word in self.words[start:end])) in self.things:
                yield noun, end

    @cached_property
    def names(self) -> set[str]:
        return {hand_key(name) for name, _ in self.game.names}

    @cached_property
    def rungs(self) -> dict[str, Rung]:
        return rungs_by_name(self.game) | {hand_key(rung.words): rung for rung in self.game.ladder}

    @property
    def vocabulary(self) -> set[str]:
        return {*self._deck_words, *self.things, *(_BUILT_IN if self.deck.suits else ())}

    @cached_property
    def all_nouns(self) -> set[Nouns]:
        return {self.game.nouns, *(source.deck.nouns for source in self.game.sources)}

    @cached_property
    def things(self) -> set[str]:
        """The words, singular and plural, for any one thing that is drawn."""
        words = {"draw", "pick", "selection"}
        for nouns in self.all_nouns:
            is_vague = nouns.one in ("card", "item", "number") and not self.deck.suits
            words |= {nouns.one, nouns.draw, nouns.results[0], *_ALSO.get(nouns.one, ())}
            words.add(nouns.one.split()[-1])  # a jelly bean is a bean
            words |= {*_ANY_THING} if is_vague else set()
        words |= {"number"} if self.deck.ranks and not self.deck.suits else set()
        words |= {"test", "outcome", "result"} if self.deck.sort == "shares" else set()
        words |= {"person", "student"} if len(self.deck.ranks) in _DAYS else set()
        words |= {"member"} if "person" in words else set()
        words = {word for word in words if not {word, plural(word)} & self._kind_names}
        words |= {*map(plural, words), *(nouns.many for nouns in self.all_nouns)}
        return {" ".join(word.text for word in words_of(noun)) for noun in words}

    @cached_property
    def colours(self) -> tuple[Cards, ...]:
        """The sets of each colour, if every card has just one."""
        words = sorted(COLOURS & self.vocabulary)
        found = tuple(cards for cards in map(self.usual, words) if cards and cards.cards)
        coloured = sorted(card for cards in found for card in members(cards.cards))
        return found if coloured == members(self.deck.cards & ~self.deck.jokers) else ()

    @cached_property
    def _kind_names(self) -> set[str]:
        faces = set(self.deck.faces)
        names = {name for face in faces for name in (fold(face.name), *face.tags, *face.free_tags)}
        return names | self._own_groups

    @cached_property
    def _own_groups(self) -> set[str]:
        """The ranks and suits that are not the usual ones."""
        return {fold(name) for name in (*self.deck.ranks, *self.deck.suits)} - _BUILT_IN

    @cached_property
    def _deck_words(self) -> set[str]:
        names = {*self._kind_names, *(alias for face in self.deck.faces for alias in face.aliases)}
        names |= {name.replace("_", " ") for name in self.names} | self.names
        return {word.text for word in words_of(" ".join(names - {*self.deck.ranks}))}
