"""What a deck holds, for a reader who has only a sheet of paper.

>>> from generator.cards.standard import NAMED_DECKS
>>> contents_of(NAMED_DECKS["euchre"])
'6 ranks (9, 10, J, Q, K and A) in each of 4 suits (clubs, diamonds, hearts and spades)'
"""

from collections import Counter

from generator.cards.deck import JOKER, Deck, Face
from generator.printing import counted, listed


def contents_of(deck: Deck) -> str:
    copies: Counter[Face] = Counter()
    for card, face in enumerate(deck.faces):
        copies[face] += deck.weight_of(1 << card)
    jokers = copies.pop(Face(JOKER), 0)
    if _is_a_grid(deck, copies):
        ranks = f"{counted(len(deck.ranks), 'rank')} ({listed(deck.ranks)})"
        suits = f"{counted(len(deck.suits), 'suit')} ({listed(deck.suits)})"
        each = copies[deck.faces[0]]
        parts = [f"{ranks} in each of {suits}"]
        if each > 1:
            parts.append(f"with {each} copies of every card")
    else:
        kinds: Counter[str] = Counter()
        for face, number in copies.items():
            kinds[_about(deck, face)] += number
        parts = [f"{number:,} × {kind}" for kind, number in kinds.items()]
    if jokers:
        parts.append(f"and {counted(jokers, 'joker')}")
    return ", ".join(parts)


def _is_a_grid(deck: Deck, copies: Counter[Face]) -> bool:
    """Every rank comes equally often in every suit, and there is no more to say of a card."""
    cells = {(rank, suit) for rank in range(len(deck.ranks)) for suit in range(len(deck.suits))}
    return (
        len(copies) == len(cells)
        and {(face.rank, face.suit) for face in copies} == cells
        and len(set(copies.values())) == 1
        and not any(face.tags or face.free_tags or face.values for face in copies)
    )


def _about(deck: Deck, face: Face) -> str:
    values = [("rank", deck.rank_of(face)), ("suit", deck.suit_of(face))]
    values += zip(deck.columns, ("" if n is None else str(n) for n in face.values), strict=False)
    facts = [f"{column} {value}" for column, value in values if value]
    facts += sorted(face.tags | face.free_tags)
    return f"{face.name} ({', '.join(facts)})" if facts else face.name
