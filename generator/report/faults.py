"""A report's mistakes, gathered so that its author sees them all at once."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator.errors import BadInput
from generator.report.schema import Model, Sections, validated

SHARED = "[game]"


def name_of(keys: Mapping[str, Any]) -> str:
    names = (value for key, value in keys.items() if key.lower() in ("name", "file"))
    return str(next(names, "")).strip()


def places(kind: str, sections: Sections) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each section, after the words that tell its author which one it is."""
    for number, keys in enumerate(sections, start=1):
        yield f'{kind} "{name_of(keys)}"' if name_of(keys) else f"{kind} {number}", keys


def with_keys_for_flags(fault: str) -> str:
    """Return the fault with any advice such as `--hands 'me, …'` as a report would follow it."""
    fault = re.sub(r"--let '(.+?) = ([^']*)'", r'let."\1" = "\2"', fault)
    fault = re.sub(r"--(deck|hands) (?:'([^']*)'|([0-9]*d[0-9]+))", r'\1 = "\2\3"', fault)
    fault = re.sub(r"--hand ([0-9]+)", r"hand = \1", fault)
    return re.sub("--(deck|hand)", r'"\1"', fault.replace("--replace", "replace = true"))


class Faults:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._found: dict[tuple[str, str], str] = {}

    def __bool__(self) -> bool:
        return bool(self._found)

    def note(self, place: str, fault: str) -> None:
        if (SHARED, fault) not in self._found:  # every question would repeat it
            where = ", ".join(filter(None, (str(self._path), place)))
            self._found[place, fault] = f"{where}: {with_keys_for_flags(fault)}"

    @contextmanager
    def noting(self, place: str) -> Iterator[None]:
        try:
            yield
        except BadInput as fault:
            self.note(place, str(fault))

    def keys(self, model: type[Model], keys: Mapping[str, Any], place: str) -> Model | None:
        sound, faults = validated(model, keys)
        for fault in faults:
            self.note(place, fault)
        return sound

    def refuse(self) -> None:
        if self._found:
            raise BadInput("\n".join(self._found.values()))
