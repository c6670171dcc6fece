"""A deck with no file: `24 land, 36 other`, or a mapping from names to counts."""

import re
from collections.abc import Mapping

from generator.cards.deck import Deck, Face, check_deck_size
from generator.errors import BadInput
from generator.printing import counted, listed


def read_typed(text: str) -> Deck:
    found = [part.strip().partition(" ") for part in text.split(",")]
    if not all(re.fullmatch("[0-9]{1,9}", count) and name for count, _, name in found):
        raise BadInput('Write the deck like "24 land, 36 other".')
    return read_counts({name: int(count) for count, _, name in found})


def read_counts(counts: Mapping[str, int]) -> Deck:
    check_deck_size(sum(counts.values()), "The deck")
    faces = tuple(Face(name) for name, copies in counts.items() for _ in range(copies))
    title = "the deck of " + listed(f"{copies} {name}" for name, copies in counts.items())
    return Deck(title, faces, summary=f"Read {counted(len(faces), 'card')}.")
