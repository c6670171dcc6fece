"""A pasted story. It brings its own game, which the form is then told to hold."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.errors import Ambiguous, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.frontends.browser.form import settings_from
from generator.frontends.browser.worker import Message
from generator.frontends.keywords import game_for
from generator.language.stories.questions import NoDeck
from generator.language.stories.reading import read_story
from generator.site.ask.fields import PLAIN, Fields

_SOURCES = {"deck", "draw"}
_OF_THE_DECK = ("deck", "decks", "jokers", "wild", "aces", "dead", "noun", "let", "ladder")
# The form's hand size may be left over from another question, so it never completes a story.
_SAY_HOW_MANY = 'Add a sentence that says how many, such as "Two are drawn."'


class Story(NamedTuple):
    message: Message  # what was read, or why it was not
    question: Question | None = None
    has_own_game: bool = False


def read_part(text: str, label: str, fields: Fields, files: Mapping[str, str]) -> Story | None:
    """Return the part with this label, or else the first. Return None if the text is no story."""
    lent: Fields = {}
    made: dict[str, Any] = {}

    def make(settings: dict[str, Any]) -> Game:
        made.clear()
        made.update(settings)
        if _SOURCES.isdisjoint(settings):  # "by turn three" is not about the standard deck
            raise NoDeck("The story has no deck.", is_begun=False)
        return game_for(settings)

    try:
        try:
            parts = read_story(text, {}, make)
        except Unread as fault:
            if not (isinstance(fault, NoDeck) or (made and _SOURCES.isdisjoint(made))):
                raise
            if fields["draw"].strip():
                return None
            lent = {name: fields[name] for name in _OF_THE_DECK if fields[name] != PLAIN[name]}
            lent["deck"] = fields["deck"]
            settings = settings_from(lent, files)
            parts = read_story(text, {name: settings[name] for name in (*lent, "find")}, make)
    except Ambiguous as fault:  # its readings are formulas about the story's game
        readings = [reading._asdict() for reading in fault.readings]
        return Story({"fault": fault.asks, "readings": readings, "fields": _fields(made) | lent})
    except Unread as fault:
        refusal = {"fault": str(fault), "sort": "" if lent else fault.sort}
        return Story(refusal) if fault.is_begun else None
    except Unsaid as fault:
        return Story({"fault": re.sub("Give it with --hand.*", _SAY_HOW_MANY, str(fault))})
    told = next((part for part in parts if part.label == label), parts[0])
    story = {
        "fields": _fields(told.settings) | lent,
        "formula": told.question.formula,
        "part": told.label,
        "parts": [{"label": part.label, "words": part.question.in_words} for part in parts],
        "hasDeck": not lent,
    }
    return Story({"story": story}, told.question, not lent)


def _fields(settings: Mapping[str, Any]) -> Fields:
    own = {name: str(settings[name]) for name in ("deck", "hand", "noun") if name in settings}
    own["draw"] = "\n".join(settings.get("draw", ()))
    return PLAIN | own | {"replace": "true" if settings.get("replace") else ""}
