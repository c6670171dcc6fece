"""Writing a site into a folder without harming anything else in it."""

import os
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from generator.errors import BadInput
from generator.site.manifest import (
    MANIFEST,
    SITE,
    Manifest,
    Output,
    files_in,
    lies_in,
    manifest_bytes,
    read_manifest,
)


def check_folder(out: Path) -> Manifest:
    """What earlier commands wrote here. Refuses a folder that is not ours to write."""
    with _writing(out):
        nearest = next(path for path in (out, *out.absolute().parents) if path.exists())
        with _staging(nearest):
            pass  # a folder that can't be written is refused before anything is counted
        if (out / MANIFEST).exists():
            return read_manifest(out)
        names = sorted(path.name for path in out.iterdir()) if out.exists() else []
    if others := [name for name in names if not name.startswith(".") and name != "CNAME"]:
        raise BadInput(
            f"{out} holds files that Deckproof did not write, such as {others[0]}. "
            "Give --out a new or empty folder."
        )
    return {}


def write_site(out: Path, files: Mapping[str, bytes], kind: str = SITE, version: str = "") -> None:
    """Replaces the last output of this kind, and keeps those of other kinds."""
    before = check_folder(out)
    after = before | {kind: Output(frozenset(files), version)}
    ours = files_in(before)
    stale = ours - files_in(after)
    with _writing(out):
        for name in files:
            _check_target(out, name, ours=name in ours)
        _check_others(out, before, kind, files)
        out.mkdir(parents=True, exist_ok=True)
        # Everything is written aside first, so that a full disk leaves the last site whole.
        with _staging(out) as aside:
            # Should we be killed part way, the first manifest covers the files of both sites.
            meanwhile = before | {kind: Output(frozenset({*stale, *files}))}
            contents = [
                (MANIFEST, manifest_bytes(meanwhile)),
                *files.items(),
                *((name, None) for name in sorted(stale) if (out / name).is_file()),
                (MANIFEST, manifest_bytes(after)),
            ]
            changes = [
                _staged(out / name, content, aside / str(number))
                for number, (name, content) in enumerate(contents)
            ]
            (out / ".nojekyll").touch()
            with _uninterrupted():
                _apply(changes, out)
                for name in stale:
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


def _check_others(out: Path, before: Manifest, kind: str, files: Mapping[str, bytes]) -> None:
    """Styles and fonts are the same for all, but a site's own key.html is not a worksheet's."""
    for other, output in before.items():
        for name in sorted(output.files.intersection(files)):
            if other != kind and not name.startswith("static/") and (out / name).exists():
                raise BadInput(
                    f"{out / name} belongs to the {other} there, and the {kind} needs its name. "
                    "Give --out another folder."
                )


def _check_target(out: Path, name: str, ours: bool) -> None:
    path = out / name
    blocked = path.parent.exists() and not path.parent.is_dir()
    taken = path.is_dir() or (not ours and (path.exists() or path.is_symlink()))
    if blocked or taken or not lies_in(out, name):
        in_the_way = path if taken else path.parent
        raise BadInput(f"{in_the_way} is yours, and the site needs its name. Move or rename it.")


def _remove_empty_folders(file: Path, out: Path) -> None:
    for folder in file.relative_to(out).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (out / folder).rmdir()
