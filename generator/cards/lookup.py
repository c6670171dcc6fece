"""Finding a deck by its name, its file or its cards."""

import re
from collections.abc import Mapping
from pathlib import Path

from generator.cards.deck import Deck
from generator.cards.standard import NAMED_DECKS
from generator.errors import BadInput, about, did_you_mean
from generator.files import read_text

_SPREADSHEETS = (".csv", ".tsv")
_DECK_FILES = (*_SPREADSHEETS, ".txt", ".dek", ".cod", ".ydk")
_AS_TEXT = 'Export the deck as plain text, with lines like "4 Shock", and save it as .txt.'
_AS_CSV = "Save the sheet as CSV UTF-8."
_OTHER_FORMATS = {
    "ydke://": "Save the deck as a .ydk file.",
    **dict.fromkeys((".xlsx", ".xls", ".xlsm", ".ods", ".numbers"), _AS_CSV),
    **dict.fromkeys(
        (".dck", ".dec", ".mwdeck", ".o8d", ".json", ".xml", ".html", ".pdf", ".docx", ".doc",
         ".rtf", ".md"),
        _AS_TEXT,
    ),
}  # fmt: skip
# How such a file starts, for one that was renamed or pasted.
_OPENINGS = {
    "ydke://": re.compile("ydke://"),
    ".xml": re.compile(r"<\?xml|<\w[^<>]*>\s*<"),
    ".json": re.compile(r'(\[\s*)?\{\s*"'),
    ".rtf": re.compile(r"\{\\rtf"),
}


def is_deck_file(name: str | Mapping[str, int]) -> bool:
    return isinstance(name, str) and Path(name).suffix.lower() in _DECK_FILES


def find_deck(name: str | Mapping[str, int]) -> Deck:
    if isinstance(name, str) and name.lower() in NAMED_DECKS:
        return NAMED_DECKS[name.lower()]
    # The readers are slow to import, and a built-in deck needs none.
    from generator.cards.dice import read_short_form

    if isinstance(name, str) and (deck := read_short_form(name)):
        return deck
    from generator.cards.one_each import read_one_each
    from generator.cards.typed import is_typed, read_counts, read_typed

    if not isinstance(name, str):
        return read_counts(name)
    if re.match("https?://", name):
        raise BadInput(f"A deck is not fetched from a web address. {_AS_TEXT}")
    if is_deck_file(name):
        return deck_from_text(read_text(Path(name)), name)
    if re.search(r"(?i)(?:^|[\s,;])(?:p|pr|prob|ℙ) ?[(\[{].*[)\]}] *=|^p ?\(", name):
        from generator.cards.given.reading import read_given

        with about("deck"):
            return read_given(name)
    if (suffix := Path(name).suffix.lower()) in _OTHER_FORMATS:
        raise BadInput(_not_read(name, suffix))
    if deck := read_one_each(name):
        return deck
    if is_typed(name):
        return read_typed(name)
    if re.search(r"\bdie\b|dice|\b[0-9]*d[0-9]", name.lower()):
        raise BadInput(
            f'Unknown deck "{name}". Write dice like d6 or 2d6, or leave out the deck and write '
            'them in the question, as in "4d6kh3 + d8 >= 15".'
        )
    choices = (
        f"Use {', '.join(NAMED_DECKS)}, d6, coin, 1..49, a file ({', '.join(_DECK_FILES)}), "
        '"letters of BANANA", names like "Ann, Bob, Cy", '
        'counts like "24 land, 36 other", or shares like "30% hit, rest miss".'
    )
    raise BadInput(f'Unknown deck "{name}".{did_you_mean(name, [*NAMED_DECKS, "coin"], choices)}')


def deck_from_text(text: str, name: str) -> Deck:
    """Return the deck in a file's text. `name` is the file's, or words such as "your list"."""
    from generator.cards.importers.decklist import read_decklist
    from generator.cards.importers.entries import deck_from
    from generator.cards.importers.saved import is_xml_deck, is_ydk, read_xml, read_ydk
    from generator.cards.importers.spreadsheet import has_header, read_spreadsheet

    text, path = text.removeprefix("\ufeff"), Path(name)
    if is_xml_deck(text):
        reading = read_xml(text, name)
    elif others := [form for form, opening in _OPENINGS.items() if opening.match(text.lstrip())]:
        raise BadInput(_not_read(name, others[0]))
    elif path.suffix.lower() == ".ydk" or is_ydk(text):
        reading = read_ydk(text, name)
    elif path.suffix.lower() in _SPREADSHEETS or has_header(text):
        reading = read_spreadsheet(text, name)
    else:
        reading = read_decklist(text, name)
    return deck_from(reading, f"the deck in {path.name}", name, path.name)


def _not_read(name: str, suffix: str) -> str:
    return f"{name}: the {suffix} format is not read. {_OTHER_FORMATS[suffix]}"
