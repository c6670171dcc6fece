"""Writing a site into a folder without harming anything else in it."""

import json
import signal
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from generator.errors import BadInput
from generator.files import MEGABYTE, read_text

MANIFEST = ".deckproof-manifest.json"
MANIFEST_FORMAT = 1


def check_folder(out: Path) -> list[str]:
    """The files that earlier builds wrote here. Refuses a folder that is not ours to write."""
    with _writing(out):
        nearest = next(path for path in (out, *out.absolute().parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()
        if (out / MANIFEST).exists():
            return _read_manifest(out)
        names = sorted(path.name for path in out.iterdir()) if out.exists() else []
    if others := [name for name in names if not name.startswith(".") and name != "CNAME"]:
        raise BadInput(
            f"{out} holds files that Deckproof did not write, such as {others[0]}. "
            "Give --out a new or empty folder."
        )
    return []


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    earlier = set(check_folder(out))
    with _writing(out):
        for name in files:
            _check_target(out, name, ours=name in earlier)
        out.mkdir(parents=True, exist_ok=True)
        # Everything is written aside first, so that a full disk leaves the last site whole.
        with tempfile.TemporaryDirectory(dir=out, prefix=".deckproof-") as folder:
            staged = {name: Path(folder, str(number)) for number, name in enumerate(files)}
            for name, content in files.items():
                staged[name].write_bytes(content)
            with _uninterrupted():
                _write_manifest(out, Path(folder), earlier | set(files))
                for name, path in staged.items():
                    (out / name).parent.mkdir(parents=True, exist_ok=True)
                    path.replace(out / name)
                for name in earlier - set(files):
                    _remove(out, name)
                _write_manifest(out, Path(folder), set(files))
        (out / ".nojekyll").touch()


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot write to {out} ({error.strerror}). Choose another --out.") from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Moving the files in takes a moment, and Ctrl-C then would leave half a site."""
    main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.SIG_IGN) if main else None
    try:
        yield
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def _read_manifest(out: Path) -> list[str]:
    path = out / MANIFEST
    try:
        manifest = json.loads(read_text(path, 10 * MEGABYTE))
        newer = manifest["format"] > MANIFEST_FORMAT
        names = [] if newer else [PurePosixPath(name).as_posix() for name in manifest["files"]]
    except (ValueError, KeyError, TypeError):
        raise BadInput(f"{path} is damaged. Restore it, or give --out a new folder.") from None
    if newer:
        raise BadInput(f"{path} has format {manifest['format']}. Upgrade Deckproof to build here.")
    # We never write a dot file, CNAME or a path outside, so a manifest cannot make us remove one.
    return [
        name
        for name in names
        if name != "CNAME"
        and not any(part.startswith(".") for part in name.split("/"))
        and _inside(out, name)
    ]


def _inside(out: Path, name: str) -> bool:
    return (out / name).parent.resolve().is_relative_to(out.resolve())


def _check_target(out: Path, name: str, ours: bool) -> None:
    path = out / name
    blocked = path.parent.exists() and not path.parent.is_dir()
    taken = path.is_dir() or (not ours and (path.exists() or path.is_symlink()))
    if blocked or taken or not _inside(out, name):
        in_the_way = path if taken else path.parent
        raise BadInput(f"{in_the_way} is yours, and the site needs its name. Move or rename it.")


def _write_manifest(out: Path, staging: Path, names: set[str]) -> None:
    manifest = {"format": MANIFEST_FORMAT, "files": sorted(names)}
    (staging / MANIFEST).write_bytes(json.dumps(manifest, indent=1).encode() + b"\n")
    (staging / MANIFEST).replace(out / MANIFEST)


def _remove(out: Path, name: str) -> None:
    if (out / name).is_file():
        (out / name).unlink()
    for folder in PurePosixPath(name).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (out / folder).rmdir()
