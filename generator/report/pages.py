"""Reading a report's Markdown pages, with the images and the results that they refer to."""

import posixpath
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.cards.notation import fold
from generator.errors import BadInput, did_you_mean
from generator.events.ladder import hand_key
from generator.files import MEGABYTE, inside, read_bytes, read_text
from generator.report.report import (
    BLOCK_QUOTES,
    FIGURE_QUOTES,
    MarkdownFile,
    Quoted,
    References,
    Tabled,
)
from generator.report.schema import PageKeys

IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_IMAGE = 10 * MEGABYTE


def read_page(
    folder: Path,
    keys: PageKeys,
    scan: Callable[[str], References],
    question_names: list[str],
    table_names: list[str],
    tables: Sequence[Tabled | None],
) -> MarkdownFile:
    file = posixpath.normpath(keys.file.replace("\\", "/"))
    text = read_text(inside(folder, file))
    found = scan(text)
    faults, images, quotes = list(found.faults), {}, {}
    for address in found.images:
        try:
            images[address] = _image(folder, file, address)
        except BadInput as fault:
            faults.append((address, str(fault)))
    for kind, name in found.quotes:
        try:
            quotes[kind, name] = _quoted(kind, name, question_names, table_names, tables)
        except BadInput as fault:
            faults.append((name, f"[[{kind}: {name}]]: {fault}"))
    if faults:
        lines = ((text[: max(text.find(part), 0)].count("\n") + 1, why) for part, why in faults)
        raise BadInput("\n  ".join(f"line {line}: {why}" for line, why in sorted(lines)))
    return MarkdownFile(
        file, keys.title or found.title or PurePosixPath(file).stem, text, images, quotes
    )


def _image(folder: Path, page: str, address: str) -> bytes:
    if ":" in address or address.startswith("//"):
        raise BadInput(f'the image "{address[:60]}" is not a file here. Save it beside the report.')
    name = posixpath.join(posixpath.dirname(page), unquote(address))
    if PurePosixPath(name).suffix.lower() not in IMAGE_TYPES:
        raise BadInput(f'"{address}" is not an image. Use {", ".join(IMAGE_TYPES)}.')
    return read_bytes(inside(folder, name), LARGEST_IMAGE)


def _quoted(
    kind: str,
    name: str,
    questions: list[str],
    table_names: list[str],
    tables: Sequence[Tabled | None],
) -> Quoted:
    kinds = (*FIGURE_QUOTES, *BLOCK_QUOTES)
    if kind not in kinds:
        raise BadInput(
            f"unknown placeholder.{did_you_mean(kind, kinds, 'Use ' + ', '.join(kinds))}"
        )
    if kind == "table":
        return Quoted(True, _place(name, table_names, "table"))
    table_name, _, row = name.rpartition(" / ")
    is_question = fold(name) in map(fold, questions)
    if kind == "question" or not table_name or is_question:
        if kind != "question" and not is_question and fold(name) in map(fold, table_names):
            raise BadInput(f'that is a table. Name a row of it, as in "{name} / flush".')
        return Quoted(False, _place(name, questions, "question"))
    place = _place(table_name, table_names, "table")
    if (tabled := tables[place]) and tabled.table.kind == "best":
        rows = [rung.key for rung in tabled.table.game.ladder]
        if hand_key(row) not in rows:
            raise BadInput(f'the table has no row "{row}".{did_you_mean(row, rows)}')
    return Quoted(True, place, row)


def _place(name: str, names: list[str], kind: str) -> int:
    places = [place for place, other in enumerate(names) if fold(other) == fold(name)]
    if len(places) > 1:
        raise BadInput(f"two {kind}s have that name. Rename one.")
    if not places:
        raise BadInput(f"no {kind} has that name.{did_you_mean(name, names)}")
    return places[0]
