"""Finding a deck by its name, its file or its cards."""

from collections.abc import Mapping
from pathlib import Path

from generator.cards.deck import Deck
from generator.cards.decklist import read_decklist
from generator.cards.spreadsheet import read_spreadsheet
from generator.cards.standard import NAMED_DECKS
from generator.cards.typed import read_counts, read_typed
from generator.errors import BadInput, did_you_mean
from generator.files import read_text

_READERS = {".csv": read_spreadsheet, ".tsv": read_spreadsheet, ".txt": read_decklist}


def is_deck_file(name: str | Mapping[str, int]) -> bool:
    return isinstance(name, str) and Path(name).suffix.lower() in _READERS


def find_deck(name: str | Mapping[str, int]) -> Deck:
    if not isinstance(name, str):
        return read_counts(name)
    if is_deck_file(name):
        return deck_from_text(read_text(Path(name)), name)
    if name.lower() in NAMED_DECKS:
        return NAMED_DECKS[name.lower()]
    if name.strip()[:1].isdigit():
        return read_typed(name)
    choices = f"Use {', '.join(NAMED_DECKS)}, a .csv file or a .txt deck list."
    raise BadInput(f'Unknown deck "{name}".{did_you_mean(name, NAMED_DECKS, choices)}')


def deck_from_text(text: str, name: str) -> Deck:
    return _READERS.get(Path(name).suffix.lower(), read_decklist)(text, Path(name))
