"""The list of what Deckproof wrote into a folder. A site and worksheets may share one."""

import json
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.errors import BadInput
from generator.files import MEGABYTE, read_text

MANIFEST = ".deckproof-manifest.json"
MANIFEST_FORMAT = 1
SITE, WORKSHEET = "site", "worksheet"


class Output(NamedTuple):
    """What one command wrote."""

    files: frozenset[str] = frozenset()
    version: str = ""  # of a worksheet: "version 7"


Manifest = dict[str, Output]  # by kind: "site", "worksheet", "latex worksheet"


def files_in(manifest: Manifest) -> set[str]:
    return {name for output in manifest.values() for name in output.files}


def manifest_bytes(manifest: Manifest) -> bytes:
    outputs = {
        kind: {"files": sorted(files), "version": version}
        for kind, (files, version) in sorted(manifest.items())
    }
    written = {"format": MANIFEST_FORMAT, "files": sorted(files_in(manifest)), "outputs": outputs}
    return json.dumps(written, indent=1).encode() + b"\n"


def read_manifest(out: Path) -> Manifest:
    path = out / MANIFEST
    try:
        written = json.loads(read_text(path, 10 * MEGABYTE))
        if (number := written["format"]) <= MANIFEST_FORMAT:
            # With no "outputs", all the files are one command's, and only a site has a front page.
            only = SITE if "index.html" in written["files"] else WORKSHEET
            return {
                kind: Output(_removable(out, output["files"]), output.get("version", ""))
                for kind, output in written.get("outputs", {only: written}).items()
            }
    except (ValueError, KeyError, TypeError, AttributeError):
        raise BadInput(f"{path} is damaged. Restore it, or give --out a new folder.") from None
    raise BadInput(f"{path} has format {number}. Upgrade Deckproof to build here.")


def _removable(out: Path, names: list[str]) -> frozenset[str]:
    """We never write a dot file, CNAME or a path outside, so no manifest can have one removed."""
    return frozenset(
        name
        for name in (PurePosixPath(name).as_posix() for name in names)
        if name != "CNAME"
        and not any(part.startswith(".") for part in name.split("/"))
        and lies_in(out, name)
    )


def lies_in(out: Path, name: str) -> bool:
    return (out / name).parent.resolve().is_relative_to(out.resolve())
