"""Reading a report file, and finding all of its mistakes before anything is counted."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from generator.cards.lookup import is_deck_file
from generator.counting.methods import Plan
from generator.errors import BadInput
from generator.events.game import Game
from generator.events.ladder import Rung
from generator.files import inside, read_text
from generator.language.reading import read_question, read_table
from generator.language.setup import make_game
from generator.language.syntax import parse, pointing_into
from generator.report.pages import read_page
from generator.report.report import Asked, References, Report, Tabled
from generator.report.schema import (
    FORMAT,
    GameKeys,
    Model,
    PageKeys,
    QuestionKeys,
    ReportKeys,
    RungKeys,
    TableKeys,
    validated,
)

MOST_SECTIONS = 500  # questions, tables and pages together
MOST_SWEPT = 60  # hand sizes in one sweep


def read_report(path: Path, scan: Callable[[str], References]) -> Report:
    """`scan` finds what a page's Markdown refers to."""
    reader = _Reader(path)
    data = _read_toml(path)
    top = reader.keys(ReportKeys, data, "") or validated(ReportKeys, data | {"format": FORMAT})[0]
    assert top is not None  # its only required key is the format
    if (sections := len(top.question + top.table + top.page)) > MOST_SECTIONS:
        limit = f"The limit is {MOST_SECTIONS}: split the report."
        raise BadInput(f"{path}: {sections:,} questions, tables and pages. {limit}")
    reader.share_game(top.game)
    questions = [reader.question(keys, place) for place, keys in _places("question", top.question)]
    tables = [reader.table(keys, place) for place, keys in _places("table", top.table)]
    names = [[str(_name(keys)).strip() for keys in kind] for kind in (top.question, top.table)]
    pages = []
    for place, keys in _places("page", top.page):
        with reader.noting(place):
            if page := reader.keys(PageKeys, keys, place):
                pages.append(read_page(path.parent, page, scan, names[0], names[1], tables))
    if not (sections or reader.problems):
        reader.note("", "The report is empty. Add a [[question]], a [[table]] or a [[page]].")
    if reader.problems:
        raise BadInput("\n".join(reader.problems.values()))
    return Report(
        top.title,
        top.description,
        Plan(seed=top.seed, trials=top.trials),
        tuple(filter(None, questions)),
        tuple(filter(None, tables)),
        tuple(pages),
        str(path),
    )


def _read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise BadInput(
            f"{path}: not valid TOML: {error}. "
            + _toml_advice(text.split("\n")[int(line[1]) - 1] if line else "")
        ) from None
    version = next((value for key, value in data.items() if key.lower() == "format"), FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(
            f"{path}: format {version} is newer than this Deckproof, which reads format {FORMAT}. "
            "Upgrade Deckproof."
        )
    return data


def _toml_advice(line: str) -> str:
    if re.search("[“”‘’]", line):
        return 'Use straight quotes (") round text, not curly ones.'
    if "\\" in line:
        return "Write a path with / in place of \\."
    return 'Each line is key = "text", key = 5, a [section], or a # comment.'


def _name(keys: Mapping[str, Any]) -> Any:
    return next((value for key, value in keys.items() if key.lower() in ("name", "file")), "")


def _places(kind: str, sections: list[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, keys in enumerate(sections, start=1):
        yield f'{kind} "{_name(keys)}"' if _name(keys) else f"{kind} {number}", keys


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.problems: dict[tuple[str, str], str] = {}
        self._shared: dict[str, Any] = {}
        self._make_game = cache(make_game)

    def note(self, place: str, fault: str) -> None:
        if ("[game]", fault) not in self.problems:  # every question would repeat it
            where = ", ".join(filter(None, (str(self._path), place)))
            self.problems[place, fault] = f"{where}: {fault}"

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

    def share_game(self, keys: Mapping[str, Any]) -> None:
        with self.noting("[game]"):
            self._shared = self._settings(
                self.keys(GameKeys, keys, "[game]") or GameKeys(), "[game]"
            )
            # The default hand of five need not fit, if every question gives its own size.
            self._game({} if "hand" in self._shared else {"hand": 1, "known": ""})

    def question(self, raw: Mapping[str, Any], place: str) -> Asked | None:
        if not (keys := self.keys(QuestionKeys, raw, place)):
            return None
        sizes = range(0)
        with self.noting(place):
            sizes = _sweep(keys.sweep)
        with self.noting(place):
            settings = self._settings(keys, place)
            question = read_question(keys.ask, self._game(settings, keys.ask, place))
            sweep = (read_question(keys.ask, self._game(settings | {"hand": n})) for n in sizes)
            return Asked(keys.name, question, keys.note, tuple(sweep))
        return None

    def table(self, raw: Mapping[str, Any], place: str) -> Tabled | None:
        with self.noting(place):
            if keys := self.keys(TableKeys, raw, place):
                game = self._game(self._settings(keys, place), keys.of, place)
                return Tabled(keys.name, read_table(keys.of, game, keys.given), keys.note)
        return None

    def _settings(self, keys: GameKeys, place: str) -> dict[str, Any]:
        settings = keys.model_dump(include=set(GameKeys.model_fields), exclude_unset=True)
        if "ladder" in settings:
            places = _places("ladder hand", keys.ladder)
            rungs = [self.keys(RungKeys, rung, f"{place}, {where}") for where, rung in places]
            settings["ladder"] = tuple(Rung(rung.name, rung.when) for rung in rungs if rung)
        return settings

    def _game(self, own: dict[str, Any], text: str = "", place: str = "") -> Game:
        settings = self._shared | own
        try:
            if is_deck_file(settings.get("deck", "")):
                settings["deck"] = str(inside(self._path.parent, settings["deck"]))
            return self._make_game(**settings)
        except BadInput:
            # With no game to read it in, the question's grammar can still be checked.
            with self.noting(place), pointing_into(text):
                parse(text or "size")
            raise


def _sweep(text: str) -> range:
    if not text:
        return range(0)
    ends = re.fullmatch(r"\s*([0-9]{1,4})\s*\.\.\s*([0-9]{1,4})\s*", text)
    if not ends or not 0 < int(ends[1]) < int(ends[2]):
        raise BadInput(f'"sweep" is "{text}". Give hand sizes from low to high, like "7..20".')
    sizes = range(int(ends[1]), int(ends[2]) + 1)
    if len(sizes) > MOST_SWEPT:
        raise BadInput(f'"sweep" covers {len(sizes)} hand sizes. The limit is {MOST_SWEPT}.')
    return sizes
