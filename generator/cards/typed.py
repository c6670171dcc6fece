"""A deck with no file: `24 land, 36 other`, or a mapping from names to counts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from numbers import Integral

from generator.cards.deck import MOST_CARDS, Deck
from generator.cards.importers.entries import (
    TOO_LARGE,
    Entry,
    Listing,
    deck_from,
    merged,
    read_count,
)
from generator.errors import BadInput, about
from generator.printing import listed

_PART = re.compile(r'(?:"[^"]*"|[^,;\n])+')
_CARD = re.compile(r'(?P<copies>[0-9]+)(?: ?[xX×])? (?:"(?P<quoted>[^"]+)"|(?P<name>[^"]+))')
_EXAMPLE = '"24 land, 36 other"'
_PLACE = "deck"
_MOST_IN_TITLE = 6


def read_typed(text: str) -> Deck:
    if thousands := re.search(r"(?<![\w])[0-9]{1,3}(,[0-9]{3})+ ", text):
        raise BadInput(f'{_PLACE}: write the count "{thousands[0].strip()}" without a comma.')
    with about(_PLACE):
        entries = list(_entries(text))
    return _deck(entries)


def _entries(text: str) -> Iterator[Entry]:
    for raw in filter(str.strip, _PART.findall(text)):
        part = " ".join(raw.split()).removeprefix("and ")
        if not (card := _CARD.fullmatch(part)):
            raise BadInput(_fault(part))
        if card["name"] and re.search(r" [0-9]+x? \S", card["name"]):
            raise BadInput(
                f'"{part}" has two counts. Put a comma between the cards, '
                "or double quotes round a name with a number in it."
            )
        yield Entry(card["quoted"] or card["name"], read_count(card["copies"]))


def _fault(part: str) -> str:
    if part.count('"') % 2:
        return f"a quote is never closed in {part}. Close it."
    if part.isdigit():
        return f'"{part}" has no name. Write the deck like {_EXAMPLE}.'
    if re.match(r"[-+−]?[0-9]", part):
        return f'"{part}" is not a whole number and a name. Write the deck like {_EXAMPLE}.'
    return (
        f'"{part}" does not start with a count. Write the deck like {_EXAMPLE}, '
        "with double quotes round a name that has a comma."
    )


def read_counts(counts: Mapping[str, int]) -> Deck:
    for name, copies in counts.items():
        if not isinstance(name, str) or not name.strip():
            raise BadInput(f"{_PLACE}: {name!r} is not a name. Give each card one, as text.")
        if isinstance(copies, bool) or not isinstance(copies, Integral) or copies < 0:
            raise BadInput(
                f'{_PLACE}: the count of "{name}" is {copies!r}. Give a whole number of 0 or more.'
            )
        if copies > MOST_CARDS:
            raise BadInput(f'{_PLACE}: the count of "{name}" {TOO_LARGE}')
    return _deck([Entry(name, int(copies)) for name, copies in counts.items()])


def _deck(entries: list[Entry]) -> Deck:
    notices = [notice.replace("lines", "counts", 1) for notice in merged(entries)]
    deck = deck_from(Listing(entries, notices), "", _PLACE, _PLACE)
    sizes = [cards.bit_count() for cards in deck.groups["name"]]
    kinds = [f"{size:,} {name}" for name, size in zip(deck.names, sizes, strict=True)]
    if len(kinds) > _MOST_IN_TITLE:
        kinds[_MOST_IN_TITLE - 1 :] = [f"{sum(sizes[_MOST_IN_TITLE - 1 :]):,} more"]
    return replace(deck, title=f"the deck of {listed(kinds)}", summary="")
