"""From the lines of a deck file to a deck: one spelling for each word, and ranks in order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.cards.deck import Deck, Face, check_deck_size
from generator.cards.notation import fold
from generator.cards.standard import RANK_SPELLINGS, RANKS, SUIT_SPELLINGS
from generator.errors import BadInput

_NUMBER = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?")


@dataclass(frozen=True)
class Entry:
    name: str
    copies: int
    rank: str = ""
    suit: str = ""
    tags: tuple[str, ...] = ()


def deck_from(path: Path, entries: list[Entry], notices: Iterable[str]) -> Deck:
    check_deck_size(sum(entry.copies for entry in entries), f"{path}: the deck")
    entries = [entry for entry in entries if entry.copies]
    if not entries:
        raise BadInput(f"{path}: the file lists no cards. Add a line for each card.")
    names = _first_spellings(entry.name for entry in entries)
    ranks = _first_spellings(entry.rank for entry in entries)
    suits = _first_spellings(entry.suit for entry in entries)
    if all(suit in SUIT_SPELLINGS for suit in suits):
        suits = {suit: SUIT_SPELLINGS[suit] for suit in suits}
    ordered = all(rank in RANK_SPELLINGS or _NUMBER.fullmatch(rank) for rank in ranks)
    if ordered:
        ranks = {rank: RANK_SPELLINGS.get(rank) or f"{float(rank):.12g}" for rank in ranks}
    rank_list = list(dict.fromkeys(ranks.values()))
    suit_list = list(dict.fromkeys(suits.values()))
    if ordered:
        rank_list.sort(key=_height)
    faces = [
        Face(
            names[fold(entry.name)],
            rank_list.index(ranks[fold(entry.rank)]) if entry.rank else None,
            suit_list.index(suits[fold(entry.suit)]) if entry.suit else None,
            frozenset(map(fold, entry.tags)),
        )
        for entry in entries
        for _ in range(entry.copies)
    ]
    return Deck(
        f"the deck in {path.name}",
        tuple(faces),
        tuple(rank_list),
        tuple(suit_list),
        ace=rank_list.index("A") if ordered and "A" in rank_list else None,
        notices=tuple(f"{path.name}: {notice}" for notice in notices),
    )


def _first_spellings(words: Iterable[str]) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for word in filter(None, words):
        spellings.setdefault(fold(word), " ".join(word.split()))
    return spellings


def _height(rank: str) -> tuple[bool, float]:
    """Numbers first, then jack to ace."""
    return (True, RANKS.index(rank)) if rank in RANKS[-4:] else (False, float(rank))
