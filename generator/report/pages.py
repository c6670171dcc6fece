"""Reading a report's Markdown pages, with the images and the results that they refer to."""

import posixpath
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.errors import BadInput
from generator.files import MEGABYTE, inside, read_bytes, read_text
from generator.report.quotes import Quotable
from generator.report.report import MarkdownFile, References
from generator.report.schema import PageKeys

IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
LARGEST_IMAGE = 10 * MEGABYTE
LARGEST_LINKED = 50 * MEGABYTE
LINKED_FILES = (
    f"A link may lead to a [[page]], or to a file of up to {LARGEST_LINKED // MEGABYTE} MB "
    "in the report's folder that is not HTML."
)


def read_page(
    folder: Path, keys: PageKeys, scan: Callable[[str], References], quotable: Quotable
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
            quotes[kind, name] = quotable.find(kind, name)
        except BadInput as fault:
            faults.append((name, f"[[{kind}: {name}]]: {fault}"))
    if faults:
        lines = ((text[: max(text.find(part), 0)].count("\n") + 1, why) for part, why in faults)
        raise BadInput("\n  ".join(f"line {line}: {why}" for line, why in sorted(lines)))
    title = keys.title or found.title or PurePosixPath(file).stem
    linked = _linked(folder, file, found.links)
    return MarkdownFile(file, title, text, images, quotes, linked, keys.subtitle, keys.description)


def target_of(page: str, address: str) -> str:
    """The file that a page's link leads to, from the report's folder."""
    path = unquote(address.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path))


def _linked(folder: Path, page: str, addresses: list[str]) -> dict[str, bytes]:
    """The files to carry along. The build names any link that then leads nowhere."""
    files = {}
    for name in (target_of(page, address) for address in addresses):
        hidden = any(part.startswith(".") for part in name.split("/"))
        if not (hidden or PurePosixPath(name).suffix.lower() in (".md", ".html", ".htm")):
            with suppress(BadInput):
                files[name] = read_bytes(inside(folder, name), LARGEST_LINKED)
    return files


def _image(folder: Path, page: str, address: str) -> bytes:
    if ":" in address or address.startswith("//"):
        raise BadInput(f'the image "{address[:60]}" is not a file here. Save it beside the report.')
    name = posixpath.join(posixpath.dirname(page), unquote(address))
    if PurePosixPath(name).suffix.lower() not in IMAGE_TYPES:
        raise BadInput(f'"{address}" is not an image. Use {", ".join(IMAGE_TYPES)}.')
    return read_bytes(inside(folder, name), LARGEST_IMAGE)
