"""Cards as people type them, and as we print them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from generator.cards.deck import MOST_CARDS, CardSet, Deck, Face, members, set_of
from generator.cards.holdings import card_by_card
from generator.cards.standard import RANK_SPELLINGS, STANDARD, SUIT_SPELLINGS
from generator.errors import BadInput, did_you_mean
from generator.printing import counted

_SHORT_CARD = re.compile(r"(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])")
_SUIT_FIRST = re.compile(r"(?P<suit>[cdhs♣♦♥♠♧♢♡♤])(?P<rank>10|[2-9tjqka])")
_HALVES = re.compile(r" ?/+ ?")
_COUNT = re.compile(r"([0-9]{1,99})[x×]?")
_LONG_HAND = 10
_MOST_HINTED = 3  # names
_LONGEST_NAME = 12  # words
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
_WORD = re.compile(r'[^\s,"]+')

Spellings = dict[tuple[str, ...], CardSet]  # the words of a name, and its copies


@lru_cache(maxsize=4 * MOST_CARDS)
def fold(text: str) -> str:
    """One spelling for all the ways to type a name: case, spacing, accents and apostrophes."""
    plain = unicodedata.normalize("NFKC", text).replace("\ufe0f", "").replace("’", "'")
    return " ".join(plain.casefold().split())


# What has the form of a roll, such as 4d6kh3. `rolls.py` reads it.
DICE_NOTATION = (
    r"(?i:[0-9]*d(?:[0-9]+|%|f|\{[^{}]*\})(?:!!?(?!=[^=])|[kd][hl]?[0-9]*|ro?[<>]?=?[0-9]+)*)(?!\w)"
)


def alike(one: str, other: str) -> bool:
    """Whether two folded words differ only in accents, hyphens or a plural ending."""
    ones, others = spellings_of(one), spellings_of(other)
    return ones[0] in others or others[0] in ones


@lru_cache(maxsize=4 * MOST_CARDS)
def spellings_of(word: str) -> tuple[str, ...]:
    """The word made plain, then each singular that it could have."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    plain = " ".join(re.findall(r"[^\s,_-]+", plain)) if plain[:1].isalpha() else plain
    endings = [(many, one) for many, one in _PLURALS if plain[2:].endswith(many)]
    return plain, *(plain.removesuffix(many) + one for many, one in endings)


def short_card(deck: Deck, word: str) -> CardSet:
    """The copies of a card written like `AS`, `10h` or `K♠`; none if the deck lacks it."""
    if not (match := _SHORT_CARD.fullmatch(word)):
        return 0
    wanted = RANK_SPELLINGS[match[1]], SUIT_SPELLINGS[match[2]]
    return deck.where(lambda face: (deck.rank_of(face), deck.suit_of(face)) == wanted)


def named(deck: Deck, word: str) -> CardSet:
    """The cards whose name, or a printing's, is `word` in any accents, singular or plural."""
    return deck.where(lambda face: word in face.aliases) or deck.where(
        lambda face: alike(word, fold(face.name))
    )


def with_free_tag(deck: Deck, word: str) -> CardSet:
    """The cards with this free tag, singular or plural."""
    return deck.where(lambda face: any(alike(word, tag) for tag in face.free_tags))


def also_called(deck: Deck, word: str) -> CardSet:
    """What a folded word means when it is no name, tag, rank or suit as it stands."""
    return deck.where(lambda face: word in face.aliases) or (
        with_free_tag(deck, word) | named(deck, word)
    )


def card_hint(deck: Deck, text: str) -> str:
    """For `SA`, half of a split card or one left out, a sentence to append to an error."""
    word = fold(text)
    if (turned := _SUIT_FIRST.fullmatch(word)) and (
        copies := short_card(deck, turned["rank"] + turned["suit"])
    ):
        face = deck.faces[members(copies)[0]]
        return f' Did you mean "{deck.rank_of(face)}{deck.suit_of(face)[0].upper()}"?'
    for name in deck.names:
        halves = _HALVES.split(fold(name))
        if len(halves) > 1 and (word in halves or _HALVES.split(word) == halves):
            return f' Did you mean "{name}"?'
    for card in deck.absent:
        if card.board and alike(word, fold(card.name)):
            return f" {card.name} is listed under the {card.board}, which is left out."
    return ""


def longer_name_hint(deck: Deck, text: str) -> str:
    """For some whole words of a name: "Ragavan" for "Ragavan, Nimble Pilferer"."""
    part = re.compile(rf"(?<![\w']){re.escape(fold(text))}(?![\w'])")
    names = [f'"{name}"' for name in deck.names if part.search(fold(name))]
    return f" Did you mean {' or '.join(names[:_MOST_HINTED])}?" if names else ""


def read_cards(deck: Deck, text: str, taken: CardSet = 0) -> CardSet:
    return set_of(read_card_list(deck, text, taken))


def read_card_list(deck: Deck, text: str, taken: CardSet = 0) -> list[int]:
    """The cards named in `text`, in that order. Naming a card again takes its next copy."""
    mentions = _mentions(deck, text) if text else []
    cards, used = [0] * len(mentions), Counter(members(taken))
    # One printing chooses before the name that all the printings share.
    for place, copies in sorted(enumerate(mentions), key=lambda mention: mention[1].bit_count()):
        if not (free := [card for card in members(copies) if used[card] < deck.weight(card)]):
            label = deck.labels[members(copies)[0]]
            fault = "is both known and dead" if copies & taken else "is repeated"
            stock = counted(deck.weight_of(copies), "copy", "copies")
            raise BadInput(f"{label} {fault}, but the deck has only {stock} of it. Remove one.")
        cards[place] = free[0]
        used[free[0]] += 1
    return cards


def _mentions(deck: Deck, text: str) -> list[CardSet]:
    """For each card that the text names, the copies that it could be."""
    spellings = _spellings(deck)
    if deck.suits and not any(name[0] in "♠♥♦♣" for name in deck.names):
        text = card_by_card(text) or text
    found = []
    # A comma ends a name, unless some name in this deck has a comma in it.
    for piece in [text] if any("," in name for name in deck.names) else text.split(","):
        typed = _WORD.findall(piece)
        while typed:
            found += _take_cards(deck, spellings, typed)
            if len(found) > MOST_CARDS:
                raise BadInput(f"That is over {MOST_CARDS:,} cards, which is the limit.")
    return found


def _spellings(deck: Deck) -> Spellings:
    labels: Spellings = defaultdict(int, {("jk",): deck.jokers} if deck.jokers else {})
    aliases: Spellings = defaultdict(int)
    for card, (face, label) in enumerate(zip(deck.faces, deck.labels, strict=True)):
        labels[tuple(_WORD.findall(fold(label)))] |= 1 << card
        for alias in face.aliases:
            aliases[tuple(_WORD.findall(alias))] |= 1 << card
    return {**aliases, **labels}


def _take_cards(deck: Deck, spellings: Spellings, typed: list[str]) -> list[CardSet]:
    """Takes a name, with its count if it has one, off the front of `typed`."""
    if copies := _take_name(spellings, typed):
        return [copies]
    word = fold(typed[0])
    if re.fullmatch("[0-9]{1,9}", word) and _is_numbered(deck):
        if int(word) >= len(STANDARD):
            raise BadInput(f"There is no card {word}: card numbers run from 0 to 51.")
        del typed[0]
        return [short_card(deck, fold(STANDARD.labels[int(word)]))]
    if len(typed) == 1 or not (count := _COUNT.fullmatch(word)):
        return _take_loosely(deck, typed)
    del typed[0]
    if len(typed) > 1 and fold(typed[0]) in ("x", "×") and ("x",) not in spellings:
        del typed[0]
    copies = _take_name(spellings, typed)
    first, *others = [copies] if copies else _take_loosely(deck, typed)
    if int(count[1]) > deck.weight_of(first):
        stock = counted(deck.weight_of(first), "copy", "copies")
        label = deck.labels[members(first)[0]]
        raise BadInput(f"The deck has only {stock} of {label}, not {count[1]}. Lower the count.")
    return [first] * min(int(count[1]), MOST_CARDS + 1) + others


def _is_numbered(deck: Deck) -> bool:
    plain = (Face(face.name, face.rank, face.suit, face.tags) for face in deck.faces)
    return tuple(islice(plain, len(STANDARD))) == STANDARD.faces


def _take_name(spellings: Spellings, typed: list[str]) -> CardSet:
    words = tuple(map(fold, typed[: max(map(len, spellings))]))
    length = next((n for n in range(len(words), 0, -1) if words[:n] in spellings), 0)
    del typed[:length]
    return spellings[words[:length]] if length else 0


def _take_loosely(deck: Deck, typed: list[str]) -> list[CardSet]:
    """Short cards run together, or a name in the plural or without its accents."""
    word = fold(typed[0])
    if re.fullmatch(f"(?:{_SHORT_CARD.pattern})+", word):
        cards = {match[0]: short_card(deck, match[0]) for match in _SHORT_CARD.finditer(word)}
        if absent := [short.upper() for short, copies in cards.items() if not copies]:
            raise BadInput(f"{absent[0]} is not in {deck.title}.")
        del typed[0]
        return [cards[match[0]] for match in _SHORT_CARD.finditer(word)]
    phrases = [" ".join(typed[:n]) for n in range(min(len(typed), _LONGEST_NAME), 0, -1)]
    for phrase in phrases:
        copies = named(deck, fold(phrase))
        if len({deck.labels[card] for card in members(copies)}) == 1:
            del typed[: len(phrase.split())]
            return [copies]
    for phrase in phrases:
        if hint := card_hint(deck, phrase):
            raise BadInput(f'"{phrase}" is not a card of {deck.title}.{hint}')
    tagged = deck.where(lambda face: word in face.tags) or with_free_tag(deck, word)
    if tagged:
        label = deck.labels[members(tagged)[0]]
        raise BadInput(f'"{typed[0]}" is a tag, not a card. Name a card, such as "{label}".')
    hint = longer_name_hint(deck, phrases[0]) or did_you_mean(
        phrases[0], deck.labels, f'Write cards like "{deck.labels[0]}".'
    )
    raise BadInput(f'"{typed[0]}" is not a card of {deck.title}.{hint}')


def in_order(deck: Deck, cards: Iterable[int]) -> list[int]:
    """As a player holds them: a poker hand with its biggest set first, a long hand by suit."""
    hand = sorted(cards)
    held = Counter(deck.faces[card].rank for card in hand)

    def place(card: int) -> tuple[bool, int, int, int]:
        face = deck.faces[card]
        if face.rank is None:
            return True, face.suit or 0, deck.group_of["name"][card] or 0, 0
        suit = -(face.suit or 0)
        return False, suit if len(hand) >= _LONG_HAND else -held[face.rank], -face.rank, suit

    return sorted(hand, key=place)


def show_in_turn(deck: Deck, cards: Iterable[int]) -> str:
    between = ", " if any(" " in label for label in deck.labels) else " "
    return between.join(deck.labels[card] for card in cards)


def show_cards(deck: Deck, cards: Iterable[int]) -> str:
    """As they are held. In a deck with no ranks, copies are counted: "2 × Shock, Mountain"."""
    held = in_order(deck, cards)
    copies = Counter(deck.labels[card] for card in held)
    if deck.ranks or len(copies) == len(held):
        return show_in_turn(deck, held)
    return ", ".join(f"{n} × {label}" if n > 1 else label for label, n in copies.items())
