"""new."""

import json
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit

from generator.errors import BadInput
from generator.files import TEMPLATES

_FILES = {
    "report.toml": "report.toml",
    "notes.md": "notes.md",
    "pages.yml": ".github/workflows/pages.yml",
}


def new(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    source = _public_source()
    try:
        if taken := [name for name in _FILES.values() if (folder / name).exists()]:
            raise BadInput(f"{folder / taken[0]} is already there. Choose another folder.")
        (folder / _FILES["pages.yml"]).parent.mkdir(parents=True, exist_ok=True)
        for template, name in _FILES.items():
            content = (TEMPLATES / "starter" / template).read_bytes()
            (folder / name).write_bytes(content.replace(b"INSTALLED_FROM", source.encode()))
    except OSError as error:
        raise BadInput(f"Cannot write to {folder} ({error.strerror}). Choose another.") from None
    print(f"Wrote {', '.join(str(folder / name) for name in _FILES.values())}")
    print(f"Build it with: deckproof build {folder / 'report.toml'}")
    if not source:
        print("Before you publish, tell the workflow where to get Deckproof: see its first lines.")


def _public_source() -> str:
    """The git address and commit that this copy came from, if a workflow could reach it too."""
    with suppress(PackageNotFoundError, KeyError):
        origin = json.loads(distribution("deckproof").read_text("direct_url.json") or "{}")
        address = urlsplit(origin["url"])
        if address.scheme == "https" and not address.username:
            return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""
