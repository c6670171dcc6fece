"""From the lines of a deck file to a deck, with an account of what was read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.cards.deck import MOST_CARDS, Absent, Deck, Face, WordColumn, check_deck_size
from generator.cards.importers.twins import twins
from generator.cards.notation import fold
from generator.cards.ranks import (
    COURT,
    Scale,
    first_spellings,
    order_in_words,
    read_ranks,
    read_suits,
)
from generator.errors import BadInput, did_you_mean
from generator.printing import capital, counted, listed

_JOKER = re.compile(
    r"(?:(?:red|black|big|little|small|high|low|colou?r(?:ed)?) )?jokers?"
    r"(?:[ _-]?(?:#?[0-9]|[ab]|red|black|\([\w ]+\)))?|jkr?[0-9]?|🃏"
)
TOO_LARGE = f"is too large. The limit is {MOST_CARDS:,} cards."
_MOST_NAMED = 5  # in one notice
_LONGEST_COUNT = 9  # digits


@dataclass(frozen=True)
class Entry:
    name: str
    copies: int
    line: int = 0
    rank: str = ""
    suit: str = ""
    tags: tuple[str, ...] = ()
    written: str = ""  # the name with its printing
    board: str = ""  # where it lies, if not in the deck
    free_tags: frozenset[str] = frozenset()
    aliases: frozenset[str] = frozenset()
    values: tuple[int | None, ...] = ()

    @property
    def in_deck(self) -> bool:
        return self.copies > 0 and not self.board


@dataclass(frozen=True)
class Listing:
    """What a reader made of a file."""

    entries: list[Entry]
    notices: list[str]
    columns: tuple[str, ...] = ()
    word_columns: tuple[WordColumn, ...] = ()


def read_count(digits: str) -> int:
    if len(digits.lstrip("0")) > _LONGEST_COUNT:
        shown = digits if len(digits) <= 2 * _LONGEST_COUNT else f"of {len(digits):,} digits"
        raise BadInput(f"the count {shown} {TOO_LARGE}")
    return int(digits[-_LONGEST_COUNT:])


def deck_from(reading: Listing, title: str, place: str, source: str) -> Deck:
    """Errors start with `place`, and notices with `source`."""
    entries = [entry for entry in reading.entries if entry.in_deck]
    boards: Counter[str] = Counter()
    for entry in reading.entries:
        boards[entry.board] += entry.copies
    size = boards.pop("", 0)
    left_out = [f"the {board} ({counted(n, 'card')})" for board, n in boards.items() if n]
    for entry in entries:
        if entry.copies > MOST_CARDS:
            where = f"{place}, line {entry.line}" if entry.line else place
            raise BadInput(f"{where}: the count {entry.copies} {TOO_LARGE}")
    check_deck_size(size, f"{place}: the deck")
    if not entries and left_out:
        raise BadInput(f"{place}: it has no cards but {listed(left_out)}. Mark the main deck.")
    if not entries:
        raise BadInput(f"{place}: it lists no cards. Give a card a count of 1 or more.")
    entries, about_jokers = _jokers_apart(entries)
    names = first_spellings(entry.name for entry in entries)
    ranks = read_ranks(entry.rank for entry in entries)
    suits = read_suits(entry.suit for entry in entries)
    faces: list[Face] = []
    for entry in entries:
        face = Face(
            names[fold(entry.name)],
            ranks.place(entry.rank),
            suits.place(entry.suit),
            frozenset(map(fold, entry.tags)),
            entry.free_tags,
            entry.aliases - {fold(entry.name), ""},
            entry.values,
        )
        faces += [face] * entry.copies
    notices = [*reading.notices, *about_jokers, *_lone_suits(entries, suits), *_twins(entries)]
    summarised = tuple(f"{source}: {board} is left out." for board in left_out)
    summary = f"{counted(size, 'card')} {'was' if size == 1 else 'were'} read from {source}."
    if left_out:
        summary += f" {capital(listed(left_out))} {'are' if left_out[1:] else 'is'} left out."
    return Deck(
        title,
        tuple(faces),
        ranks.labels,
        suits.labels,
        ace=ranks.labels.index("A") if ranks.ordered and "A" in ranks.labels else None,
        columns=reading.columns,
        word_columns=reading.word_columns,
        summary=summary,
        rank_order=order_in_words(ranks),
        notices=(*(f"{source}: {notice}" for notice in notices), *summarised),
        summarised=summarised,
        absent=tuple(Absent(e.name, e.board) for e in reading.entries if not e.in_deck),
    )


def _jokers_apart(entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    """A joker's cells are often filled in, and a rank of its own would break every run."""

    def is_joker(entry: Entry) -> bool:
        return any(_JOKER.fullmatch(fold(word)) for word in (entry.name, entry.rank, entry.suit))

    others = [entry for entry in entries if not is_joker(entry)]
    ranks = read_ranks(entry.rank for entry in others)
    suits = read_suits(entry.suit for entry in others)
    has_court = any(rank in COURT for rank in ranks.labels)
    found, notices = [], []
    for entry in entries:
        if not is_joker(entry):
            found.append(entry)
            continue
        suited = fold(entry.suit) in suits.spellings
        # In a game of one's own, "Joker" may be a card like any other.
        unranked = (
            _JOKER.fullmatch(fold(entry.rank))
            or (suits.labels and not suited)
            or (has_court and fold(entry.rank) not in ranks.spellings)
            or (ranks.labels and ranks.ordered and not read_ranks([entry.rank]).ordered)
        )
        rank, suit = "" if unranked else entry.rank, entry.suit if suited else ""
        cells = {"rank": (entry.rank, rank), "suit": (entry.suit, suit)}
        dropped = {what: cell for what, (cell, kept) in cells.items() if cell != kept}
        if dropped:
            what = listed(f'{what} "{cell}"' for what, cell in dropped.items())
            notices.append(f"line {entry.line} is a joker, so it is read without its {what}.")
        aliases = entry.aliases | {"joker", *map(fold, dropped.values())}
        found.append(replace(entry, rank=rank, suit=suit, aliases=aliases))
    return found, notices


def _twins(entries: list[Entry]) -> Iterator[str]:
    yield from twins("cards", (entry.name for entry in entries))
    yield from twins("tags", (tag for e in entries for tag in (*e.tags, *sorted(e.free_tags))))


def _lone_suits(entries: list[Entry], suits: Scale) -> Iterator[str]:
    """A suit of one card is most often a slip of the keys."""
    by_suit = defaultdict(list)
    for entry in entries:
        if (place := suits.place(entry.suit)) is not None:
            by_suit[suits.labels[place]].append(entry)
    shared = [suit for suit, cards in by_suit.items() if len(cards) > 1]
    for suit, (entry, *others) in by_suit.items():
        if not others and (shared or entry.copies == 1):
            hint = did_you_mean(suit, shared)
            yield f'only one card, {entry.name}, has the suit "{suit}".{hint}'


def merged(entries: list[Entry], *, repeats: bool = True) -> Iterator[str]:
    """A notice for each card that several lines add up to."""
    cards = defaultdict(list)
    for entry in entries:
        if entry.in_deck:
            cards[fold(entry.name), fold(entry.rank), fold(entry.suit)].append(entry)
    repeated = []
    for same in cards.values():
        spellings = first_spellings(entry.written for entry in same)
        copies = counted(sum(entry.copies for entry in same), "copy", "copies")
        if len(spellings) > 1:
            lines = _some([f'"{written}"' for written in spellings.values()])
            yield f"{lines} are merged into one card, {same[0].name} ({copies})."
        elif len(same) > 1 and repeats:
            repeated.append(f"{same[0].name} ({copies})")
    if repeated:
        yield f"several lines are merged into one card for {_some(repeated)}."


def _some(items: list[str]) -> str:
    if len(items) > _MOST_NAMED + 1:
        return listed([*items[:_MOST_NAMED], f"{len(items) - _MOST_NAMED} more"])
    return listed(items)
