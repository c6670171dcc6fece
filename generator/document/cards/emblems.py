"""The suits or tags that a deck's drawn cards are told apart by. Each gets a shape and a colour.

>>> from generator.cards.lookup import deck_from_text
>>> deck = deck_from_text("Lands (3)\\n3 Forest\\n\\nSpells (2)\\n1 Shock\\n1 Opt", "a.txt")
>>> [(emblem.name, emblem.copies, emblem.style) for emblem in emblems_of(deck)]
[('lands', 3, 'emblem-1'), ('spells', 2, 'emblem-2')]
"""

from collections import Counter
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet, Deck
from generator.cards.standard import SUIT_SYMBOLS

_SHAPES = 12  # in the style sheet
_MOST_TAGS_TRIED = 40


class Emblem(NamedTuple):
    name: str
    cards: CardSet
    style: str  # a class in the style sheet
    stands_for: Literal["suit", "tag", "name"]

    @property
    def copies(self) -> int:
        return self.cards.bit_count()


def emblems_of(deck: Deck) -> list[Emblem]:
    """For its suits, or else its tags, or else its names if it has few. No card has two."""
    shapes = [f"emblem-{number + 1}" for number in range(_SHAPES)]
    if deck.suits:
        spare = iter(shapes)
        styles = (suit if suit in SUIT_SYMBOLS else next(spare, "") for suit in deck.suits)
        suits = zip(deck.suits, deck.groups["suit"], styles, strict=True)
        return [Emblem(*suit, "suit") for suit in suits]
    if tags := _sorting_tags(deck):
        return [Emblem(*tag, shape, "tag") for tag, shape in zip(tags, shapes, strict=False)]
    names = zip(deck.names, deck.groups["name"], shapes, strict=False)
    return [Emblem(*name, "name") for name in names] if len(deck.names) <= _SHAPES else []


def tags_of(deck: Deck) -> dict[str, CardSet]:
    """The commonest first."""
    found: Counter[str] = Counter()
    for card, face in enumerate(deck.faces):
        for tag in sorted(face.tags | face.free_tags):
            found[tag] |= 1 << card
    return dict(sorted(found.items(), key=lambda tag: -tag[1].bit_count()))


def _sorting_tags(deck: Deck) -> list[tuple[str, CardSet]]:
    """Tags that share no card and cover as many as they can, such as a column of types."""
    tags = [tag for tag in tags_of(deck).items() if tag[1] != deck.cards][:_MOST_TAGS_TRIED]

    def starting_with(first: tuple[str, CardSet]) -> list[tuple[str, CardSet]]:
        chosen, covered = [first], first[1]
        for tag in tags:
            if not tag[1] & covered and len(chosen) < _SHAPES:
                chosen, covered = [*chosen, tag], covered | tag[1]
        return chosen

    choices = map(starting_with, tags)
    best = max(choices, key=lambda some: sum(cards.bit_count() for _, cards in some), default=[])
    return sorted(best, key=lambda tag: tag[1] & -tag[1])
