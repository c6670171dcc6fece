"""A deck from a CSV file, as a spreadsheet saves it."""

import csv
import io
import re
from dataclasses import replace
from typing import NamedTuple

from generator.cards.importers.columns import Cells, with_columns
from generator.cards.importers.entries import TOO_LARGE, Entry, Listing, merged, read_count
from generator.cards.importers.marks import read_marks, without_lone_codes
from generator.cards.notation import fold
from generator.errors import BadInput, did_you_mean

COLUMNS = ("name", "count", "rank", "suit", "tags")
_SYNONYMS = {
    "name": re.compile(r"card ?(name|title)|cards?|(english|product) name"),
    "count": re.compile(
        r"(card |total |deck )?(qty|quantity|count)x?|amount|copies|how many"
        r"|(#|no|num|number) (of )?(copies|cards|in deck)"
    ),
    "rank": re.compile("card ?rank"),
    "suit": re.compile("card ?suit"),
    "tags": re.compile("tag"),
}
_COUNT_LOOKALIKES = ("number",)  # as often a collector's number


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_spreadsheet(text: str, file: str) -> Listing:
    if not (rows := _table(text, file)):
        raise BadInput(f'{file}: no header with a "name" column. Start with: {",".join(COLUMNS)}')
    first, *body = rows
    header = _header(first)
    notices = _check_header(f"{file}, line {first.line}", header, first)
    body = [row for row in body if list(map(fold, row.cells)) != list(map(fold, first.cells))]
    entries, problems = [], []
    for row in body:
        try:
            entries.append(_entry(header, row))
        except BadInput as problem:
            problems.append(f"{file}, line {row.line}: {problem}")
    if entries and re.fullmatch("(grand )?totals?( cards)?:?|sum:?", fold(entries[-1].name)):
        *cards, last = entries
        if last.copies == sum(entry.copies for entry in cards):
            problems.append(f'{file}, line {last.line}: "{last.name}" is a sum. Delete the row.')
    if problems:
        raise BadInput("\n".join(problems))
    columns: dict[str, Cells] = {}
    for place, name in enumerate(header):
        cells = {row.line: "".join(row.cells[place : place + 1]) for row in body}
        if name and name not in (*COLUMNS, *columns):
            columns[name] = cells
        elif name not in COLUMNS and any(cells.values()):
            fault = f'is a second "{name}"' if name else "has no heading"
            notices.append(f"column {place + 1} {fault}, and is not used.")
    reading = with_columns(without_lone_codes(entries), columns)
    # With no counts, a row for each copy is the only way to write a deck.
    merges = merged(reading.entries, repeats="count" in header)
    return replace(reading, notices=[*notices, *reading.notices, *merges])


def has_header(text: str) -> bool:
    """Whether text that may be a deck list starts like a spreadsheet."""
    for line in text.lstrip().splitlines()[:3]:
        header = _header(Row(0, [cell.strip(' "') for cell in re.split("[,;\t|]", line)]))
        # "4<tab>Shock" is a deck list's line as well.
        listlike = header == ["count", "name"] and "," not in line and ";" not in line
        if "name" in header and len(set(header) & set(COLUMNS)) > 1 and not listlike:
            return True
    return False


def _table(text: str, file: str) -> list[Row]:
    tables = [_from_header(file, text, separator) for separator in ",;\t|"]
    return max(tables, key=lambda rows: _likeness(rows[0]) if rows else (0, False))


def _from_header(file: str, text: str, separator: str) -> list[Row]:
    """The rows that are not empty, from the likeliest header on."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadInput(f"{file}, line {reader.line_num}: {error}. Check its quotes.") from None
    rows = [row for row in rows if any(row.cells)]
    headers = [row for row in rows if "name" in _header(row)]
    return rows[rows.index(max(headers, key=_likeness)) :] if headers else []


def _likeness(row: Row) -> tuple[int, bool]:
    return len(set(COLUMNS).intersection(_header(row))), "name" in map(fold, row.cells)


def _header(row: Row) -> list[str]:
    """Folded, with our word for each of our columns that goes by another."""
    header = [fold(cell) for cell in row.cells]
    plain = [re.sub("[_. -]+", " ", cell).strip() for cell in header]
    for column, synonyms in _SYNONYMS.items():
        places = [place for place, cell in enumerate(plain) if synonyms.fullmatch(cell)]
        if places and column not in header:
            # "Card Name" says more than "Card", and "Quantity" more than "Amount".
            header[min(places, key=lambda n: plain[n] in ("card", "cards", "amount"))] = column
    return header


def _check_header(place: str, header: list[str], row: Row) -> list[str]:
    """A column of the user's own that looks like one of ours would be a misread."""
    if twice := [column for column in COLUMNS if header.count(column) > 1]:
        raise BadInput(f'{place}: two columns are called "{twice[0]}". Rename one.')
    missing = [column for column in COLUMNS if column not in header]
    notices = []
    for column in header:
        if not column or column in COLUMNS:
            continue
        if hint := did_you_mean("count" if column in _COUNT_LOOKALIKES else column, missing):
            raise BadInput(f'{place}: unknown column "{column}".{hint}')
        if _SYNONYMS["count"].fullmatch(column):
            used = row.cells[header.index("count")]
            notices.append(f'the counts come from the column "{used}", not from "{column}".')
    return notices


def _entry(header: list[str], row: Row) -> Entry:
    if any(row.cells[len(header) :]):
        raise BadInput("more cells than the header has. Put quotes round a name with a comma.")
    if len(header) > len(row.cells) and "\n" in row.cells[-1]:
        raise BadInput("a quote opened above is never closed. Close it.")
    cells = dict(zip(header, row.cells, strict=False))
    if not cells.get("name"):
        raise BadInput("the card has no name. Give it one, or delete the row.")
    count = cells.get("count", "") if "count" in header else "1"
    if not count:
        raise BadInput("the count is empty. Write 1 for a single card, or 0 for none.")
    # A spreadsheet writes a very large number as 1E+11.
    if re.fullmatch(r"[1-9]([.,][0-9]+)?[eE]\+?(0?[4-9]|[1-9][0-9]+)", count):
        raise BadInput(f"the count {count} {TOO_LARGE}")
    if not (whole := re.fullmatch(r"[xX×]?([0-9]+)(?:[.,]0{1,2}| ?[xX×])?", count)):
        raise BadInput(f'the count "{count}" is not a whole number. Write it like 4.')
    name, rank, suit = cells["name"], cells.get("rank", ""), cells.get("suit", "")
    tags = tuple(re.findall(r"[^\s,;]+", cells.get("tags", "")))
    entry = Entry(name, read_count(whole[1]), row.line, rank, suit, tags, written=name)
    if rank or suit:  # a playing card has no printings
        return entry
    marked = read_marks(" ".join(name.split()), comments=False)
    return replace(entry, name=marked.name, aliases=marked.aliases | {fold(name)})
