"""What a page needs to draw a card."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.cards.deck import Deck, members
from generator.cards.notation import in_order, read_cards
from generator.cards.standard import RANK_WORDS, STANDARD, SUIT_SYMBOLS


@dataclass(frozen=True)
class Drawn:
    spoken: str
    top: str
    bottom: str
    style: str  # a class in the style sheet
    steps: str = ""  # the steps of a recipe that touch it
    rank_step: int = 0  # the step that fixes its rank
    suit_step: int = 0


def draw(deck: Deck, card: int) -> Drawn:
    face = deck.faces[card]
    rank, suit = deck.rank_of(face), deck.suit_of(face)
    if rank in RANK_WORDS and suit in SUIT_SYMBOLS:
        return Drawn(f"{RANK_WORDS[rank]} of {suit}", rank, SUIT_SYMBOLS[suit], suit)
    unsaid = (part for part in (rank, suit) if part.casefold() not in face.name.casefold())
    return Drawn(deck.labels[card], face.name, " ".join(unsaid), "named")


def draw_hand(deck: Deck, cards: Iterable[int]) -> list[Drawn]:
    return [draw(deck, card) for card in in_order(deck, cards)]


def draw_written(cards: str) -> list[Drawn]:
    """Standard cards, in the order that they are written."""
    return [draw(STANDARD, *members(read_cards(STANDARD, card))) for card in cards.split()]
