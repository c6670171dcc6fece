"""A spreadsheet's other columns: they name a card's board, or give it values or free tags."""

import re
from collections import defaultdict
from dataclasses import replace

from generator.cards.deck import WordColumn
from generator.cards.importers.boards import (
    COMMANDER,
    COMPANION,
    MOST_COMMANDERS,
    board_marked,
    board_titled,
    is_main,
)
from generator.cards.importers.entries import Entry, Listing
from generator.cards.notation import fold
from generator.printing import counted, listed

Cells = dict[int, str]  # one column, by line

_BOARD_COLUMN = re.compile(r"(deck[ _]?)?(section|board|zone|part|location|pile)|deck")
_CATEGORY_COLUMN = re.compile(r"(\w+[ _])?categor(y|ies)")
# "Legendary Creature" is two tags, but the category "Land destruction" is not "land".
_LIST_COLUMN = re.compile(r"(card[ _]?|sub|super)?types?([ _]line)?|keywords?|traits?|colou?rs?")
_PROSE_COLUMN = re.compile(
    r"(.*[ _])?(text|notes?|comments?|description|flavou?r|id|url|link|image|date|added|modified)"
)
_LONGEST_TAG = 80  # characters
_WHOLE = re.compile(r"([-+−]?[0-9]{1,9})(?:[.,]0{1,2})?")
_YES, _NO = {"yes", "y", "true", "x", "✓", "✔"}, {"no", "n", "false", "-", ""}


def with_columns(entries: list[Entry], columns: dict[str, Cells]) -> Listing:
    notices: list[str] = []
    for name, cells in columns.items():
        entries = _on_boards(entries, name, cells, notices)
    deck = [entry for entry in entries if entry.in_deck]
    values: dict[str, dict[int, int]] = {}
    tags: dict[str, dict[int, set[str]]] = {}
    word_columns = []
    for name, cells in columns.items():
        filled = {entry.line: cells[entry.line] for entry in deck if cells[entry.line]}
        numbers = {line: _whole(cell) for line, cell in filled.items()}
        if odd := [line for line, number in numbers.items() if number is None]:
            word_columns.append(WordColumn(name, filled[odd[0]], odd[0]))
            tags[name] = _tags(name, filled)
        elif filled:
            values[name] = {line: number or 0 for line, number in numbers.items()}
            if empty := sum(entry.copies for entry in deck if entry.line not in filled):
                notices.append(f'the column "{name}" gives no value to {counted(empty, "card")}.')
    notices += [f'the column "{name}" is not used.' for name, found in tags.items() if not found]
    notices += _tell_apart(tags)
    entries = [
        replace(
            entry,
            values=tuple(column.get(entry.line) for column in values.values()),
            free_tags=frozenset(
                tag for found in tags.values() for tag in found.get(entry.line, ())
            ),
        )
        for entry in entries
    ]
    return Listing(entries, notices, tuple(values), tuple(word_columns))


def _whole(cell: str) -> int | None:
    return int(match[1].replace("−", "-")) if (match := _WHOLE.fullmatch(cell)) else None


def _on_boards(entries: list[Entry], name: str, cells: Cells, notices: list[str]) -> list[Entry]:
    words = {line: fold(cell) for line, cell in cells.items()}
    if _BOARD_COLUMN.fullmatch(name):
        boards = {line: board_titled(word) for line, word in words.items()}
        if any(boards.values()) or any(map(is_main, words.values())):
            unknown: dict[str, int] = defaultdict(int)
            for entry in entries:
                if (word := words[entry.line]) and not boards[entry.line] and not is_main(word):
                    unknown[cells[entry.line]] += entry.copies
            notices += [
                f'the deck includes the {counted(copies, "card")} whose {name} is "{cell}".'
                for cell, copies in unknown.items()
            ]
    elif _CATEGORY_COLUMN.fullmatch(name):
        boards = {
            line: max(board_marked(part.strip()) for part in word.split(","))
            for line, word in words.items()
        }
        for board in (COMMANDER, COMPANION):
            # A game of one's own may have a whole category of commanders.
            if sum(e.copies for e in entries if boards[e.line] == board) > MOST_COMMANDERS:
                boards = {line: "" if found == board else found for line, found in boards.items()}
    elif board := board_marked(re.sub(r"^is[ _]", "", name)):
        # Under "sideboard", a 1 may be a count of copies.
        yes = _YES | {"1"} if board == COMMANDER or name.startswith("is") else _YES
        boards = {line: board for line, word in words.items() if word in yes}
    else:
        return entries
    return [replace(entry, board=entry.board or boards.get(entry.line, "")) for entry in entries]


def _tags(name: str, cells: Cells) -> dict[int, set[str]]:
    words = {line: fold(cell) for line, cell in cells.items()}
    if _PROSE_COLUMN.fullmatch(name) or max(map(len, words.values())) > _LONGEST_TAG:
        return {}
    answers = set(words.values())
    if answers <= _YES | _NO and answers != {"x", "y"}:
        return {line: {name} if word in _YES else set() for line, word in words.items()}
    found = {}
    for line, word in words.items():
        parts = {word, *re.split(r" ?[,;/|] ?", word)}
        if _LIST_COLUMN.fullmatch(name):
            parts |= set(re.split(r"[ ,;/|—]+", word))
        if lettered := {part for part in parts if any(map(str.isalpha, part))}:
            found[line] = lettered
    return found


def _tell_apart(tags: dict[str, dict[int, set[str]]]) -> list[str]:
    """Where two columns give one word to different cards, adds a tag for each: "border red"."""
    places: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for name, found in tags.items():
        for line, words in found.items():
            for word in words:
                places[word][name].add(line)
    notices = []
    for word, columns in sorted(places.items()):
        if len({frozenset(lines) for lines in columns.values()}) > 1:
            for name, lines in columns.items():
                for line in lines:
                    tags[name][line].add(f"{name} {word}")
            choices = listed((f'"{name} {word}"' for name in columns), "or")
            notices.append(f'"{word}" is in several columns and means any. For one, ask {choices}.')
    return notices
