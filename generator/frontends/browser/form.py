"""From the text of the form to a question, a sweep or a table. All of it may be a stranger's."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from generator.cards.deck import Deck
from generator.cards.lookup import deck_from_text, find_deck, is_deck_file
from generator.errors import Ambiguous, BadInput
from generator.events.game.game import Game
from generator.events.game.settings import SWITCHES
from generator.events.ladder import MOST_RUNGS, Rung
from generator.events.question import Question, TableQuestion
from generator.files import MEGABYTE
from generator.frontends.keywords import game_for, question_for
from generator.language.comparisons import BadComparison, Comparison, read_tables
from generator.language.meaning.kinds import kind_of
from generator.language.meaning.names import read_lets
from generator.language.parse.syntax import Misread, parse, word
from generator.language.parse.vocabulary import TABLE_WORDS
from generator.language.sweeps import Sweep, at_first_size, sizes_in
from generator.site.ask.fields import PLAIN, Fields

_RUNG = re.compile(r'\s*(?P<title>"(?:[^"\\]|\\.)*"\s*|[^="]+)(?:=(?P<when>.*))?')
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "1"), True)
_YES_OR_NO |= dict.fromkeys(("false", "no", "off", "0", ""), False)


def settings_from(fields: Fields, files: Mapping[str, str]) -> dict[str, Any]:
    """As `question_for` takes them. `files` are the site's own decks: no other file is read."""
    if sum(map(len, fields.values())) > MEGABYTE:
        raise BadInput("The settings are over the limit of 1 MB.")
    text = {name: fields.get(name, "").strip() or plain for name, plain in PLAIN.items()}
    numbers = {name: _number(text[name]) for name in ("hand", "hands", "decks", "jokers", "tries")}
    settings: dict[str, Any] = {**text, **numbers}
    del settings["answer"]
    for name in SWITCHES:
        if (is_on := _YES_OR_NO.get(text[name].lower())) is None:
            raise BadInput(f'{name} is "{text[name]}". Give true or false.')
        settings[name] = is_on
    return settings | {
        "find": cache(lambda name: read_deck(name, files)),
        "deck": fields.get("deck", PLAIN["deck"]),
        "draw": _lines(text["draw"]),
        "aces": text["aces"].lower(),
        "tries": settings["tries"] if text["tries"] else None,
        "let": read_lets(_lines(text["let"]), "let"),
        "ladder": _ladder(text["ladder"]),
    }


def _number(text: str) -> int | str:
    """Anything else is left for the game to read, or to refuse in its own words."""
    return int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text


def read_deck(text: str, files: Mapping[str, str]) -> Deck:
    if text in files:
        return deck_from_text(files[text], text)
    if not (line := text.strip()):
        raise BadInput("Nothing is listed to draw from. Fill in --deck.")
    if re.search(r"[\r\n]|^<", line):  # XML may be all on one line
        return deck_from_text(text, "your list")
    if is_deck_file(line):
        raise BadInput(f'This page cannot open "{line}". Paste what is in the file instead.')
    return find_deck(line)


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _ladder(text: str) -> tuple[Rung, ...]:
    if len(lines := _lines(text)) > MOST_RUNGS:
        raise BadInput(f"ladder: it has {len(lines):,} hands. The limit is {MOST_RUNGS}.")
    return tuple(map(_rung, lines))


def _rung(line: str) -> Rung:
    with suppress(json.JSONDecodeError):
        if found := _RUNG.fullmatch(line):
            title = found["title"].strip()
            if title := json.loads(title).strip() if title.startswith('"') else title:
                return Rung(title, (found["when"] or "").strip())
    raise BadInput(f'ladder: write "{line.strip()}" like "Wing = ranks(size >= 3) >= 1".')


def read_either(
    text: str, settings: Mapping[str, Any]
) -> Question | Sweep | TableQuestion | Comparison:
    """An event makes a question and a quantity makes a table. A fault is in the likelier one."""
    try:
        return question_for(text, settings)
    except BadInput as fault:
        not_a_question = fault
    game = game_for(at_first_size(settings) | {"vary": None})
    try:
        table = read_tables([text], game)
    except BadInput as fault:
        if isinstance(fault, Ambiguous | BadComparison) or _is_meant_as_a_table(text, game):
            raise
        raise not_a_question from None
    if sizes_in(settings) or settings["vary"]:
        raise (BadComparison if isinstance(table, Comparison) else BadInput)(
            "A table is for one size only. Give --hand one number and leave --vary empty, "
            'or compare the quantity with a number, as in ">= 2".'
        )
    return table


def _is_meant_as_a_table(text: str, game: Game) -> bool:
    with suppress(Misread):
        subject = parse(text)[0]
        return word(subject) in TABLE_WORDS or kind_of(subject, game) == "quantity"
    return False
