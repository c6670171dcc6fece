"""The usual ranks and suits, the words for them, and the decks made of them."""

from generator.cards.deck import Deck, Face

RANK_WORDS = {
    "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight",
    "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king", "A": "ace",
}  # fmt: skip
SUIT_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
RANKS = tuple(RANK_WORDS)
SUITS = tuple(SUIT_SYMBOLS)


def plural_rank(word: str) -> str:
    return word + ("es" if word == "six" else "s")


# Every spelling, in lower case, and the rank or suit that it means.
RANK_SPELLINGS = {"t": "10", "deuce": "2", "deuces": "2", "trey": "3", "treys": "3"} | {
    spelling: rank
    for rank, word in RANK_WORDS.items()
    for spelling in (rank.lower(), word, plural_rank(word))
}
SUIT_SPELLINGS = {
    spelling: suit
    for (suit, symbol), outline in zip(SUIT_SYMBOLS.items(), "♧♢♡♤", strict=True)
    for spelling in (suit, suit[:-1], suit[0], symbol, outline)
}


def _deck(title: str, lowest: str, copies: int = 1, flush_beats_full_house: bool = False) -> Deck:
    ranks = RANKS[RANKS.index(lowest) :]
    faces = tuple(
        Face(rank + suit[0].upper(), rank_number, suit_number)
        for suit_number, suit in enumerate(SUITS)
        for rank_number, rank in enumerate(ranks)
    )
    return Deck(title, faces * copies, ranks, SUITS, len(ranks) - 1, flush_beats_full_house)


STANDARD = _deck("the standard deck", "2")
NAMED_DECKS = {
    "standard": STANDARD,
    "short": _deck("the short deck", "6", flush_beats_full_house=True),
    "piquet": _deck("the piquet deck", "7"),
    "euchre": _deck("the euchre deck", "9"),
    "pinochle": _deck("the pinochle deck", "9", copies=2),
}
