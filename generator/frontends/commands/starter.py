"""new."""

import re
import sys
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from generator.errors import BadInput
from generator.files import TEMPLATES, read_text
from generator.site.origin import installed_from

_FILES = {
    "report.toml": "report.toml",
    "notes.md": "notes.md",
    "pages.yml": ".github/workflows/pages.yml",
    "versions.txt": ".github/versions.txt",
}


def new(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    origin = installed_from()
    source = f"git+{origin.repository}@{origin.commit}" if origin else ""
    blanks = {
        "INSTALLED_FROM": source,
        "PYTHON_VERSION": f"{sys.version_info.major}.{sys.version_info.minor}",
        "LIBRARY_VERSIONS": "\n".join(_library_versions()),
    }
    try:
        if taken := [name for name in _FILES.values() if (folder / name).exists()]:
            raise BadInput(f"{folder / taken[0]} is already there. Choose another folder.")
        (folder / _FILES["pages.yml"]).parent.mkdir(parents=True, exist_ok=True)
        for template, name in _FILES.items():
            text = read_text(TEMPLATES / "starter" / template)
            filled = re.sub("|".join(blanks), lambda blank: blanks[blank[0]], text)
            (folder / name).write_bytes(filled.encode())
        written = [*_FILES.values(), *_ignore_the_site(folder)]
    except OSError as error:
        raise BadInput(f"Cannot write to {folder} ({error.strerror}). Choose another.") from None
    print(f"Wrote {', '.join(str(folder / name) for name in written)}")
    print(f"Build it with: deckproof build {folder / 'report.toml'}")
    print(f"To publish, {folder} must be the root of its repository, where GitHub finds .github.")
    if not source:
        print("Before you publish, tell the workflow where to get Deckproof: see its first lines.")


def _ignore_the_site(folder: Path) -> list[str]:
    """The files written: none where the user has a .gitignore of their own."""
    try:
        with (folder / ".gitignore").open("xb") as file:
            file.write((TEMPLATES / "starter" / "gitignore").read_bytes())
    except FileExistsError:
        print(f"Kept your {folder / '.gitignore'}. Add /site/ to it, if it is not there.")
        return []
    return [".gitignore"]


def _library_versions() -> list[str]:
    """A pin for each library that this copy runs on, and for those that they need in turn."""
    versions: dict[str, str] = {}
    waiting = ["deckproof"]
    while waiting:
        with suppress(PackageNotFoundError):  # needed only on another system
            library = distribution(waiting.pop())
            if library.name not in versions:
                versions[library.name] = library.version.partition("+")[0]
                needs = (need for need in library.requires or [] if "extra ==" not in need)
                waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return sorted(f"{name}=={versions[name]}".lower() for name in versions if name != "deckproof")
