"""Writing a site into a folder without harming anything else in it."""

import json
import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.errors import BadInput
from generator.files import MEGABYTE, read_text

MANIFEST = ".deckproof-manifest.json"
MANIFEST_FORMAT = 1


def check_folder(out: Path) -> list[str]:
    """The files that earlier builds wrote here. Refuses a folder that is not ours to write."""
    with _writing(out):
        nearest = next(path for path in (out, *out.absolute().parents) if path.exists())
        with _staging(nearest):
            pass  # a folder that can't be written is refused before anything is counted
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
        with _staging(out) as aside:
            # Should we be killed part way, the first manifest covers the files of both sites.
            contents = [
                (MANIFEST, _manifest(earlier | set(files))),
                *files.items(),
                *((name, None) for name in sorted(earlier - set(files)) if (out / name).is_file()),
                (MANIFEST, _manifest(set(files))),
            ]
            changes = [
                _staged(out / name, content, aside / str(number))
                for number, (name, content) in enumerate(contents)
            ]
            (out / ".nojekyll").touch()
            with _uninterrupted():
                _apply(changes, out)
                for name in earlier - set(files):
                    _remove_empty_folders(out / name, out)


class _Change(NamedTuple):
    target: Path
    new: Path | None  # None removes the target
    old: Path  # where the target is kept until the whole site is in


def _staged(target: Path, content: bytes | None, aside: Path) -> _Change:
    if content is not None:
        aside.write_bytes(content)
    return _Change(target, None if content is None else aside, aside.with_suffix(".old"))


def _apply(changes: list[_Change], out: Path) -> None:
    """All of the changes, or none."""
    for done, (target, new, old) in enumerate(changes):
        try:
            if new is None:
                target.replace(old)
                continue
            if os.path.lexists(target):
                shutil.copy2(target, old, follow_symlinks=False)
            target.parent.mkdir(parents=True, exist_ok=True)
            new.replace(target)
        except OSError as error:
            state = "The last site is as it was." if _undo(changes[:done], out) else ""
            raise BadInput(
                f"Cannot replace {target} ({error.strerror}). If it is open in another program, "
                f"close it, and build again. {state}".rstrip()
            ) from None


def _undo(changes: list[_Change], out: Path) -> bool:
    """Whether all were undone. If not, the manifest still covers every file that is there."""
    try:
        for target, _, old in reversed(changes):
            if os.path.lexists(old):
                old.replace(target)
            else:
                target.unlink()
                _remove_empty_folders(target, out)
    except OSError:
        return False
    return True


@contextmanager
def _staging(parent: Path) -> Iterator[Path]:
    """On Windows, tempfile retries for ever where it can't write, and makes its folders private."""
    folder = parent / f".deckproof-{os.urandom(6).hex()}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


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


def _manifest(names: set[str]) -> bytes:
    manifest = {"format": MANIFEST_FORMAT, "files": sorted(names)}
    return json.dumps(manifest, indent=1).encode() + b"\n"


def _remove_empty_folders(file: Path, out: Path) -> None:
    for folder in file.relative_to(out).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (out / folder).rmdir()
