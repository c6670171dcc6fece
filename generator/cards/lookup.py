"""Finding a deck by its name or its file."""

from pathlib import Path

from generator.cards.deck import Deck
from generator.cards.decklist import read_decklist
from generator.cards.spreadsheet import read_spreadsheet
from generator.cards.standard import NAMED_DECKS
from generator.errors import BadInput, did_you_mean

_READERS = {".csv": read_spreadsheet, ".tsv": read_spreadsheet, ".txt": read_decklist}


def is_deck_file(name: str) -> bool:
    return Path(name).suffix.lower() in _READERS


def find_deck(name: str) -> Deck:
    if is_deck_file(name):
        return _READERS[Path(name).suffix.lower()](Path(name))
    if name.lower() in NAMED_DECKS:
        return NAMED_DECKS[name.lower()]
    choices = f"Use {', '.join(NAMED_DECKS)}, a .csv file or a .txt deck list."
    raise BadInput(f'Unknown deck "{name}".{did_you_mean(name, NAMED_DECKS, choices)}')
