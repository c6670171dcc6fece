"""What a page needs to draw a card, a die, a coin or a ball."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from generator.cards.deck import JOKER, Deck, Face, members
from generator.cards.notation import fold, in_order, read_cards
from generator.cards.nouns import COLOURS, DICE, PEOPLE, singular
from generator.cards.standard import RANK_WORDS, STANDARD, SUIT_SYMBOLS
from generator.document.cards.emblems import Emblem, emblems_of
from generator.events.game.game import Game

_MOST_FACTS = 3  # under a name; the deck's page has the rest
_LONG_WORD, _LONG_NAME = 10, 26  # letters
_LONGEST_ON_A_FACE = 3  # digits


@dataclass(frozen=True)
class Drawn:
    spoken: str
    top: str
    bottom: str
    style: str  # classes in the style sheet
    steps: str = ""  # the steps of a recipe that touch it
    rank_step: int = 0  # the step that fixes its rank
    suit_step: int = 0
    place: int = 0  # in the deal, where the order matters
    ticked: bool = False  # it helps an example to count
    noun: str = "card"  # for what fills a place

    @property
    def announced(self) -> str:
        """For a screen reader, with what the eye gets from the marks."""
        place = f"{self.noun} {self.place}: " if self.place else ""
        return f"{place}{self.spoken}{' (ticked)' if self.ticked else ''}"


@lru_cache(maxsize=16)
def draw_deck(deck: Deck) -> tuple[Drawn, ...]:
    emblems = {card: emblem for emblem in emblems_of(deck) for card in members(emblem.cards)}
    plain = is_playing_cards(deck)
    cards = (_drawn(deck, card, emblems.get(card), plain) for card in range(len(deck)))
    return tuple(cards if deck.nouns.are_cards else (_as_thing(deck, card) for card in cards))


def draw_faces(game: Game) -> tuple[Drawn, ...]:
    """Return each face of the game's deck, which may join dice, coins and cards."""
    return tuple(face for source in game.sources for face in draw_deck(source.deck))


def _as_thing(deck: Deck, card: Drawn) -> Drawn:
    """Return a die, a coin or a ball where the name suits one, and else a token that bears it."""
    name, thing = fold(card.top), replace(card, noun=deck.nouns.draw)
    if deck.sort == "coins":
        return replace(thing, top=name[0].upper(), style=f"thing coin {name}")
    if deck.nouns == DICE and deck.ranks == tuple("123456"):
        return replace(thing, style=f"thing die pips-{name}")
    if name.removeprefix("-").isdecimal() and len(name) <= _LONGEST_ON_A_FACE:
        return replace(thing, style="thing die" if deck.nouns == DICE else "thing ball")
    if colour := next((word for word in name.split()[:1] if word in COLOURS), None):
        return replace(thing, style=f"thing coloured {colour}")
    one = singular(card.top) if deck.nouns == PEOPLE else card.top  # "8 women" names each "women"
    return replace(thing, top=one, style=card.style.replace("named", "thing token"))


def is_playing_cards(deck: Deck) -> bool:
    """A short rank and a suit say all that there is to say of each card, jokers apart."""

    def plain(face: Face) -> bool:
        rank, suit, name = deck.rank_of(face), deck.suit_of(face), fold(face.name)
        if _is_standard(rank, suit) or name == fold(JOKER):
            return True
        for word in (suit, suit.removesuffix("s"), RANK_WORDS.get(rank, rank), rank, " of "):
            name = name.replace(word.casefold(), "", 1)
        # What is left may be a suit's initial or two, as in "10St".
        return bool(suit) and 0 < len(rank) <= 2 and len(name.strip()) <= 2

    return all(map(plain, set(deck.faces)))


def _is_standard(rank: str, suit: str) -> bool:
    return rank in RANK_WORDS and suit in SUIT_SYMBOLS


def _drawn(deck: Deck, card: int, emblem: Emblem | None, plain: bool) -> Drawn:
    face, label = deck.faces[card], deck.labels[card]
    rank, suit = deck.rank_of(face), deck.suit_of(face)
    if _is_standard(rank, suit):
        return Drawn(f"{RANK_WORDS[rank]} of {suit}", rank, SUIT_SYMBOLS[suit], suit)
    style = emblem.style if emblem else ""
    if plain and not rank:
        return Drawn(label, face.name, "", "joker")
    if plain and style:
        spoken = f"{RANK_WORDS.get(rank, rank)} of {suit}"
        return Drawn(spoken, rank, SUIT_SYMBOLS.get(suit, ""), f"pip {style}")
    tags = [emblem.name] if emblem and emblem.stands_for == "tag" else []
    words = dict.fromkeys([rank, suit, *tags, *sorted(face.tags)])
    facts = [word for word in words if word and f" {fold(word)} " not in f" {fold(face.name)} "]
    values = zip(deck.columns, face.values, strict=False)
    facts += [f"{column}\N{NO-BREAK SPACE}{n}" for column, n in values if n is not None]
    long = len(face.name) > _LONG_NAME or max(map(len, face.name.split())) > _LONG_WORD
    styles = filter(None, ["named", style, "long" if long else ""])
    return Drawn(label, face.name, ", ".join(facts[:_MOST_FACTS]), " ".join(styles))


def draw(deck: Deck, card: int) -> Drawn:
    return draw_deck(deck)[card]


def draw_hand(deck: Deck, cards: Iterable[int]) -> list[Drawn]:
    drawn = draw_deck(deck)
    return [drawn[card] for card in in_order(deck, cards)]


def draw_written(cards: str) -> list[Drawn]:
    """Standard cards, in the order that they are written."""
    return [draw(STANDARD, *members(read_cards(STANDARD, card))) for card in cards.split()]


def emblem_key(deck: Deck) -> list[Emblem]:
    """The emblems that need explaining: a name or a usual suit speaks for itself."""
    if deck.sort == "mixed" or not deck.nouns.are_cards:
        return []
    emblems = [e for e in emblems_of(deck) if e.style and e.stands_for != "name"]
    return emblems if any(emblem.style not in SUIT_SYMBOLS for emblem in emblems) else []
