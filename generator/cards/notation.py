"""Cards as people type them, and as we print them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from generator.cards.deck import CardSet, Deck, members, set_of
from generator.cards.standard import RANK_SPELLINGS, STANDARD, SUIT_SPELLINGS
from generator.errors import BadInput, did_you_mean
from generator.printing import counted

_SHORT_CARD = re.compile(r"(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])")
_LONG_HAND = 10
_WORD = re.compile(r'[^\s,"]+')


def fold(text: str) -> str:
    """One spelling for all the ways to type a name: case, spacing, accents and apostrophes."""
    plain = unicodedata.normalize("NFKC", text).replace("\ufe0f", "").replace("’", "'")
    return " ".join(plain.casefold().split())


def short_card(deck: Deck, word: str) -> CardSet:
    """The copies of a card written like `AS`, `10h` or `K♠`; none if the deck lacks it."""
    if not (match := _SHORT_CARD.fullmatch(word)):
        return 0
    wanted = RANK_SPELLINGS[match[1]], SUIT_SPELLINGS[match[2]]
    return deck.where(lambda face: (deck.rank_of(face), deck.suit_of(face)) == wanted)


def read_cards(deck: Deck, text: str, taken: CardSet = 0) -> CardSet:
    """The cards named in `text`. Naming a card again takes its next copy."""
    cards = 0
    for copies in _mentions(deck, text) if text else ():
        free = copies & ~cards & ~taken
        if not free:
            label = deck.labels[members(copies)[0]]
            fault = "is both known and dead" if copies & taken else "is repeated"
            stock = counted(copies.bit_count(), "copy", "copies")
            raise BadInput(f"{label} {fault}, but the deck has only {stock} of it. Remove one.")
        cards |= free & -free
    return cards


def _mentions(deck: Deck, text: str) -> list[CardSet]:
    named: dict[tuple[str, ...], CardSet] = {("jk",): deck.jokers} if deck.jokers else {}
    for card, label in enumerate(deck.labels):
        spelling = tuple(_WORD.findall(fold(label)))
        named[spelling] = named.get(spelling, 0) | 1 << card
    longest = max(map(len, named))
    found = []
    # A comma ends a name, unless some name in this deck has a comma in it.
    for piece in [text] if any("," in name for name in deck.names) else text.split(","):
        typed = _WORD.findall(piece)
        while typed:
            words = tuple(map(fold, typed[:longest]))
            length = next((n for n in range(len(words), 0, -1) if words[:n] in named), 0)
            found += [named[words[:length]]] if length else _unnamed(deck, typed)
            del typed[: length or 1]
    return found


def _unnamed(deck: Deck, typed: list[str]) -> list[CardSet]:
    """A card's number, or short cards run together."""
    word = fold(typed[0])
    if deck.faces[: len(STANDARD)] == STANDARD.faces and re.fullmatch("[0-9]{1,9}", word):
        if int(word) >= len(STANDARD):
            raise BadInput(f"There is no card {word}: card numbers run from 0 to 51.")
        return [short_card(deck, fold(STANDARD.labels[int(word)]))]
    if re.fullmatch(f"(?:{_SHORT_CARD.pattern})+", word):
        cards = {match[0]: short_card(deck, match[0]) for match in _SHORT_CARD.finditer(word)}
        if absent := [short.upper() for short, copies in cards.items() if not copies]:
            raise BadInput(f"{absent[0]} is not in {deck.title}.")
        return [cards[match[0]] for match in _SHORT_CARD.finditer(word)]
    example = f'Write cards like "{deck.labels[0]}".'
    hint = did_you_mean(" ".join(typed), deck.labels, example)
    raise BadInput(f'"{typed[0]}" is not a card of {deck.title}.{hint}')


def in_order(deck: Deck, cards: Iterable[int]) -> list[int]:
    """As a player holds them: a poker hand with its biggest set first, a long hand by suit."""
    hand = members(set_of(cards))
    held = Counter(deck.faces[card].rank for card in hand)

    def place(card: int) -> tuple[bool, int, int, int]:
        face = deck.faces[card]
        if face.rank is None:
            return True, face.suit or 0, deck.group_of["name"][card] or 0, 0
        suit = -(face.suit or 0)
        return False, suit if len(hand) >= _LONG_HAND else -held[face.rank], -face.rank, suit

    return sorted(hand, key=place)


def show_cards(deck: Deck, cards: Iterable[int]) -> str:
    between = ", " if any(" " in label for label in deck.labels) else " "
    return between.join(deck.labels[card] for card in in_order(deck, cards))
