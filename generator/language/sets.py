"""Sets of cards as a question names them: which cards they are, and what to call them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

from generator.cards.deck import CardSet, Deck, members
from generator.cards.notation import fold, short_card
from generator.cards.standard import (
    RANK_SPELLINGS,
    RANK_WORDS,
    STANDARD,
    SUIT_SPELLINGS,
    SUIT_SYMBOLS,
    plural_rank,
)
from generator.errors import did_you_mean
from generator.language.syntax import Misread, Syntax, typed, word
from generator.printing import listed

WILD_WORDS = ("wild", "wilds", "wild card", "wild cards")
JOKER_WORDS = ("joker", "jokers")

_COLOURS = {"red": ("diamonds", "hearts"), "black": ("clubs", "spades")}
_JOINED = ("union", "overlap")
_FACES = ("J", "Q", "K")


@dataclass(frozen=True)
class NamedSet:
    cards: CardSet
    one: str  # "ace"
    many: str  # "aces"
    unique: bool = False  # a single card, so "the" and not "a"

    @property
    def with_article(self) -> str:
        vowel = self.one.startswith(("a", "e", "i", "o", "8"))
        return f"{'the' if self.unique else 'an' if vowel else 'a'} {self.one}"


def _described(cards: CardSet, description: str) -> NamedSet:
    return NamedSet(cards, f"card {description}", f"cards {description}")


def read_set(tree: Syntax, deck: Deck, wild: CardSet) -> NamedSet:
    match tree.data:
        case "phrase" | "quoted":
            return _named(tree, deck, wild)
        case "span":
            return _span(tree, deck)
        case "union" | "overlap" | "complement":
            parts = [read_set(part, deck, wild) for part in tree.children]
            sets = [part.cards for part in parts]
            names = [
                f"({part.with_article})" if child.data in _JOINED else part.with_article
                for part, child in zip(parts, tree.children, strict=True)
            ]
            if tree.data == "complement":
                return _described(deck.cards & ~sets[0], f"other than {names[0]}")
            join, joiner = (or_, "or") if tree.data == "union" else (and_, "and")
            what = listed(names, joiner)
            return NamedSet(reduce(join, sets), f"card that is {what}", f"cards that are {what}")
    raise Misread(tree, "A set of cards belongs here, such as aces, spades, 2..9 or AS.")


def rank_set(deck: Deck, rank: int) -> NamedSet:
    cards, name = deck.groups["rank"][rank], deck.ranks[rank]
    if deck.ace is not None and name in RANK_WORDS:
        return NamedSet(cards, RANK_WORDS[name], plural_rank(RANK_WORDS[name]))
    return _described(cards, f"of rank {name}")


def suit_set(deck: Deck, suit: int) -> NamedSet:
    cards, name = deck.groups["suit"][suit], deck.suits[suit]
    if name in SUIT_SYMBOLS:
        return NamedSet(cards, name[:-1], name)
    return _described(cards, f"of the suit {name}")


def find_set(name: str, deck: Deck, wild: CardSet) -> NamedSet | None:
    """What an unquoted word means, if it means a set."""
    if name in WILD_WORDS:
        aside = "" if wild else " (this game has none)"
        return NamedSet(wild, f"wild card{aside}", f"wild cards{aside}")
    if name in JOKER_WORDS and not _own(name, deck):
        return NamedSet(deck.jokers, "joker", "jokers")
    return next(filter(None, _meanings(name, deck)), None)


def _meanings(name: str, deck: Deck) -> Iterator[NamedSet | None]:
    yield _rank_or_suit(name, deck)
    if cards := short_card(deck, name):
        yield _single_card(deck, cards)
    yield _own(name, deck) or _own(name.removesuffix("s"), deck)
    rank_name, _, suit_name = name.partition(" of ")
    rank, suit = _rank(rank_name, deck), _suit(suit_name, deck)
    if rank is not None and suit is not None:
        cards = deck.groups["rank"][rank] & deck.groups["suit"][suit]
        yield _single_card(deck, cards) if cards else None
    kind = name.removesuffix("s").removesuffix(" card")
    if kind in _COLOURS and (cards := deck.where(lambda f: deck.suit_of(f) in _COLOURS[kind])):
        yield NamedSet(cards, f"{kind} card", f"{kind} cards")
    if kind == "face" and (cards := deck.where(lambda face: deck.rank_of(face) in _FACES)):
        yield NamedSet(cards, "face card", "face cards")


def _named(tree: Syntax, deck: Deck, wild: CardSet) -> NamedSet:
    name = fold(typed(tree))
    if word(tree):
        found = find_set(name, deck, wild)
    else:
        found = _own(name, deck) or _rank_or_suit(name, deck)
    if found:
        return found
    raise Misread(tree, _not_a_set(typed(tree), deck, usual=bool(word(tree))))


def _not_a_set(text: str, deck: Deck, usual: bool) -> str:
    name = fold(text)
    if usual and find_set(name, STANDARD, 0):
        is_suit = name in SUIT_SPELLINGS or name in _COLOURS
        if not (deck.suits if is_suit else deck.ranks):
            kind = "suits" if is_suit else "ranks"
            return f'"{text}" needs {kind}, and {deck.title} has none. Use a card name or a tag.'
        return f'There is no "{text}" in {deck.title}.'
    if " " in name and all(find_set(part, deck, 0) for part in name.split()):
        return f'"{text}" is several sets. Put "," or "|" between them.'
    tags = sorted({tag for face in deck.faces for tag in face.tags})
    words = [*deck.names, *tags, *deck.ranks, *deck.suits, "joker", "wild", "face", *_COLOURS]
    if deck.ace is not None:
        words += [spelling for spelling in RANK_SPELLINGS if len(spelling) > 2]
    hint = did_you_mean(text, words, "Name a card, a rank, a suit or a tag.")
    return f'No cards are called "{text}" in {deck.title}.{hint}'


def _own(name: str, deck: Deck) -> NamedSet | None:
    """A name or a tag from the deck's own file."""
    named = deck.where(lambda face: fold(face.name) == name)
    tagged = deck.where(lambda face: name in face.tags)
    if tagged:
        how = "named or tagged" if named & ~tagged else "tagged"
        return _described(named | tagged, f"{how} “{name}”")
    if named == deck.jokers != 0:
        return NamedSet(named, "joker", "jokers")
    if named:
        return _described(named, f"named “{deck.faces[members(named)[0]].name}”")
    return None


def _single_card(deck: Deck, copies: CardSet) -> NamedSet:
    face = deck.faces[members(copies)[0]]
    rank = deck.rank_of(face)
    name = f"{RANK_WORDS.get(rank, rank)} of {deck.suit_of(face)}"
    return NamedSet(copies, name, f"copies of the {name}", unique=copies.bit_count() == 1)


def _rank_or_suit(name: str, deck: Deck) -> NamedSet | None:
    if (rank := _rank(name, deck)) is not None:
        return rank_set(deck, rank)
    if (suit := _suit(name, deck)) is not None:
        return suit_set(deck, suit)
    return None


def _rank(name: str, deck: Deck) -> int | None:
    return _place(name, deck.ranks, RANK_SPELLINGS)


def _suit(name: str, deck: Deck) -> int | None:
    return _place(name, deck.suits, SUIT_SPELLINGS)


def _place(name: str, labels: tuple[str, ...], spellings: dict[str, str]) -> int | None:
    folded = [fold(label) for label in labels]
    if name in folded:
        return folded.index(name)
    return labels.index(spellings[name]) if spellings.get(name) in labels else None


def _span(tree: Syntax, deck: Deck) -> NamedSet:
    ends = []
    for end in tree.children:
        if (rank := _rank(fold(typed(end)), deck)) is None:
            ranks = f"its ranks are {' '.join(deck.ranks)}" if deck.ranks else "it has no ranks"
            raise Misread(end, f"This is not a rank of {deck.title}: {ranks}.")
        ends.append(rank)
    low, high = ends
    if low > high and low != deck.ace:
        raise Misread(tree, f"Put the lower rank first: {deck.ranks[high]}..{deck.ranks[low]}.")
    inside = range(low, high + 1) if low <= high else [low, *range(high + 1)]
    cards = sum(deck.groups["rank"][rank] for rank in inside)
    return _described(cards, f"from {deck.ranks[low]} to {deck.ranks[high]}")
