"""A deck from a CSV file, as a spreadsheet saves it."""

import csv
import io
import re
from pathlib import Path

from generator.cards.deck import Deck
from generator.cards.entries import Entry, deck_from
from generator.cards.notation import fold
from generator.errors import BadInput, did_you_mean

COLUMNS = ("name", "count", "rank", "suit", "tags")
_COUNT_SYNONYMS = ("qty", "quantity", "copies", "amount", "number")

Row = tuple[int, list[str]]  # with its line number


def read_spreadsheet(text: str, path: Path) -> Deck:
    tables = [_from_header(path, text, separator) for separator in ",;\t|"]
    rows = max(tables, key=lambda rows: len(_known_columns(rows[0])) if rows else 0)
    if not rows:
        raise BadInput(f'{path}: no header with a "name" column. Start with: {",".join(COLUMNS)}')
    header = [fold(cell) for cell in rows[0][1]]
    notices = _ignored_columns(f"{path}, line {rows[0][0]}", header)
    entries, problems = [], []
    for line, cells in rows[1:]:
        if [fold(cell) for cell in cells] == header:
            continue
        try:
            entries.append(_entry(header, cells))
        except BadInput as problem:
            problems.append(f"{path}, line {line}: {problem}")
    if entries and re.fullmatch("(grand )?totals?:?|sum:?", fold(entries[-1].name)):
        *cards, last = entries
        if last.copies == sum(entry.copies for entry in cards):
            problems.append(f'{path}, line {rows[-1][0]}: "{last.name}" is a sum. Delete the row.')
    if problems:
        raise BadInput("\n".join(problems))
    return deck_from(path, entries, notices)


def _from_header(path: Path, text: str, separator: str) -> list[Row]:
    """The rows that are not empty, from the likeliest header on."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadInput(f"{path}, line {reader.line_num}: {error}. Check its quotes.") from None
    rows = [row for row in rows if any(row[1])]
    headers = [row for row in rows if "name" in _known_columns(row)]
    if not headers:
        return []
    return rows[rows.index(max(headers, key=lambda row: len(_known_columns(row)))) :]


def _known_columns(row: Row) -> set[str]:
    return set(COLUMNS).intersection(map(fold, row[1]))


def _ignored_columns(place: str, header: list[str]) -> list[str]:
    """Notices for columns of the user's own. One that looks like ours would be a misread."""
    if twice := [column for column in COLUMNS if header.count(column) > 1]:
        raise BadInput(f'{place}: two columns are called "{twice[0]}". Rename one.')
    missing = [column for column in COLUMNS if column not in header]
    others = [column for column in header if column and column not in COLUMNS]
    for column in others:
        if hint := did_you_mean("count" if column in _COUNT_SYNONYMS else column, missing):
            raise BadInput(f'{place}: unknown column "{column}".{hint}')
    return [f'the column "{column}" is not used.' for column in others]


def _entry(header: list[str], cells: list[str]) -> Entry:
    if any(cells[len(header) :]):
        raise BadInput("more cells than the header has. Put quotes round a name with a comma.")
    row = dict(zip(header, cells, strict=False))
    if not row.get("name"):
        raise BadInput("the card has no name. Give it one, or delete the row.")
    if len(header) > len(cells) and "\n" in cells[-1]:
        raise BadInput("a quote opened above is never closed. Close it.")
    count = row.get("count", "") if "count" in header else "1"
    if not count:
        raise BadInput("the count is empty. Write 1 for a single card, or 0 for none.")
    if not (whole := re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?", count)):
        raise BadInput(f'the count "{count}" is not a whole number. Write it like 4.')
    tags = tuple(re.findall(r"[^\s,;]+", row.get("tags", "")))
    return Entry(row["name"], int(whole[1]), row.get("rank", ""), row.get("suit", ""), tags)
