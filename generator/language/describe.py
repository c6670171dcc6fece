"""Words for a set of cards that the question did not name, such as what two sets share."""

from collections.abc import Iterator

from generator.cards.deck import CardSet, members
from generator.cards.notation import show_cards
from generator.events.game import Game
from generator.language.sets import find_set, rank_set, suit_set
from generator.printing import listed

_MOST_LISTED = 6


def describe_cards(game: Game, cards: CardSet) -> str:
    """A plural noun for these cards of the stock: "aces", "spades other than AS"."""
    deck = game.deck
    known = [(words, whole & game.stock) for words, whole in _named_sets(game)]
    if exact := [words for words, whole in known if whole == cards]:
        return exact[0]
    for groups, name in ((deck.groups["rank"], rank_set), (deck.groups["suit"], suit_set)):
        sets = [name(deck, number) for number, group in enumerate(groups) if group & cards]
        if sum(part.cards for part in sets) & game.stock == cards and len(sets) <= _MOST_LISTED:
            return listed(part.many for part in sets)
    for words, whole in known:
        rest = members(whole & ~cards)
        if not cards & ~whole and len(rest) < min(_MOST_LISTED, cards.bit_count()):
            return f"{words} other than {show_cards(deck, rest)}"
    kinds = {deck.labels[card]: card for card in members(cards)}
    return f"cards ({show_cards(deck, kinds.values())})"


def _named_sets(game: Game) -> Iterator[tuple[str, CardSet]]:
    deck = game.deck
    tags = sorted({tag for face in deck.faces for tag in face.tags})
    usual = (find_set(word, deck, game.wild) for word in ("joker", "red", "black", "face", *tags))
    ranks = (rank_set(deck, rank) for rank in range(len(deck.ranks)))
    suits = (suit_set(deck, suit) for suit in range(len(deck.suits)))
    yield from ((found.many, found.cards) for found in (*ranks, *suits, *usual) if found)
    for name, cards in zip(deck.names, deck.groups["name"], strict=True):
        yield f"copies of {name}", cards
