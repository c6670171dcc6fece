"""The reply to one question, a message at a time, so that the odds show before the working.

A browser compiles each module as it imports it. So this one imports only what reads and counts a
question, and a chance is sent as plain text before `parts` and its templates are loaded.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.cards.deck import Face
from generator.counting.answer import Answer
from generator.counting.plan import Plan
from generator.document import grids
from generator.errors import Ambiguous, BadInput, Disagreement, OutOfReach
from generator.events.game.game import Game
from generator.events.question import Question, TableQuestion
from generator.frontends.browser.form import read_deck, read_either, settings_from
from generator.frontends.browser.worker import Judge, Message, Play
from generator.language.comparisons import BadComparison, Comparison, WhoseCondition
from generator.language.phrases.suggestions import words_for
from generator.language.stories.either import FEWEST_WORDS
from generator.language.sweeps import Sweep
from generator.showdown.players.sentence import is_sentence
from generator.site.ask.fields import PLAIN, typed_deck
from generator.solve import solve, solve_sweep

if TYPE_CHECKING:
    from generator.frontends.browser.stories import Story

_PLAN = Plan("derive")
_SENTENCES = re.compile(r"[^.]\.\s+[^\s\d]")
# Between them, these load most of the engine. The commonest kinds of question come first.
_REHEARSED = {
    "at least one ace": {},
    "at least one six": {"deck": "2d6"},
    "hands(has(red)) == 2": {"deck": "2 red, 2 blue", "hands": "2", "hand": "1"},
    "AK vs QQ on Ah7d2c": {},
}


def rehearse(judge: Judge | None) -> Iterator[Message]:
    """Yield the replies to a few questions, so that an idle worker loads the engine in steps."""
    for question, fields in _REHEARSED.items():
        yield from _messages(question, PLAIN | fields, {}, lambda *_: '{"why": ""}', judge)


def reply(request: str, play: Play, judge: Judge | None = None) -> Iterator[str]:
    """`request` and each message are JSON."""
    return map(json.dumps, _messages(play=play, judge=judge, **json.loads(request)))


def _messages(
    question: str,
    fields: dict[str, str],
    files: dict[str, str],
    play: Play,
    judge: Judge | None,
    part: str = "",
) -> Iterator[Message]:
    try:
        # A story's own game comes first, even where its words could be read of the form's.
        story = _story(question, part, fields, files) if _SENTENCES.search(question) else None
        if not (story and story.has_own_game):
            messages = _plain(question, fields, files, play, judge)
            try:
                yield next(messages)  # which comes once the question is read
            except BadInput:
                if not (story := story or _story(question, part, fields, files)):
                    raise
            else:
                yield from messages
                return
        yield story.message
        if story.question:
            yield {"words": words_for(story.question.game)}
            yield from _one(story.question, play)
    except Ambiguous as fault:
        yield {"fault": fault.asks, "readings": [reading._asdict() for reading in fault.readings]}
    except BadInput as fault:
        yield {"fault": _without_methods(fault), "names": _names_to_tick(fault, fields, files)}
    except Disagreement as disagreement:
        yield {"disagreement": str(disagreement)}


def _story(text: str, part: str, fields: dict[str, str], files: dict[str, str]) -> "Story | None":
    if len(text.split()) < FEWEST_WORDS:
        return None
    from generator.frontends.browser.stories import read_part  # so that a formula starts sooner

    return read_part(text, part, fields, files)


def _plain(
    question: str, fields: dict[str, str], files: dict[str, str], play: Play, judge: Judge | None
) -> Iterator[Message]:
    if kind := fields.get("answer", "").strip().lower():
        from generator.frontends.browser.parts import of_ways

        yield from of_ways(question, settings_from(fields, files), kind)
        return
    if is_sentence(question) and (messages := _showdown(question, fields, files, judge)):
        yield from messages
        return
    asked = read_either(question, settings_from(fields, files))
    first = asked.tables[0] if isinstance(asked, Comparison) else asked
    game = first.points[0].question.game if isinstance(first, Sweep) else first.game
    yield {"isTable": isinstance(first, TableQuestion), "counts": _counts(game, fields)}
    yield {"words": words_for(game)}
    if notices := game.deck.notices_beyond_summary:
        from generator.frontends.browser.parts import of_notices

        yield of_notices(notices)
    if isinstance(asked, Sweep):
        from generator.frontends.browser.parts import of_sweep

        yield from of_sweep(solve_sweep(asked, _PLAN), play)
    elif isinstance(asked, Comparison):
        from generator.frontends.browser.parts import of_comparison

        yield from of_comparison(asked, play)
    else:
        yield from _one(asked, play)


def _showdown(
    question: str, fields: dict[str, str], files: dict[str, str], judge: Judge | None
) -> Iterator[Message] | None:
    """Return the messages of a showdown, or None if a word such as "v" has another meaning here."""
    from generator.frontends.browser import showdowns  # so that other questions start sooner

    try:
        return showdowns.messages(showdowns.read_asked(question, fields), judge)
    except BadInput as no_showdown:
        try:
            read_either(question, settings_from(fields, files))
        except BadInput as fault:
            if not isinstance(fault, BadComparison | WhoseCondition):
                raise no_showdown from None
        return None


def _without_methods(fault: BadInput) -> str:
    """A visitor has no choice of method. `ask/faults.js` turns any other flag into a control."""
    return fault.reason if isinstance(fault, OutOfReach) else str(fault)


def _names_to_tick(fault: BadInput, fields: dict[str, str], files: dict[str, str]) -> list[str]:
    """Return the names of the deck's cards, if the fault asks for a list of some of them."""
    if "= NAME | NAME" in str(fault):
        with suppress(BadInput):
            return list(read_deck(fields["deck"], files).names)
    return []


def _counts(game: Game, fields: dict[str, str]) -> str:
    """A pasted list on one line, if that loses nothing. Then a report needs no file for it."""
    deck, as_pasted = game.deck, (fields["decks"], fields["jokers"]) == ("1", "0")
    if (
        game.put_back
        or game.own_sources
        or not as_pasted
        or any(face != Face(face.name) for face in deck.faces)
    ):
        return ""
    return typed_deck(dict(zip(deck.names, map(deck.weight_of, deck.groups["name"]), strict=True)))


def _one(asked: Question | TableQuestion, play: Play) -> Iterator[Message]:
    try:
        result = solve(asked, _PLAN)
    except OutOfReach as reason:
        from generator.frontends.browser.parts import of_estimate

        yield from of_estimate(asked, play, _without_methods(reason))
        return
    if isinstance(asked, Question):
        yield _headline(asked, result.answer)
    from generator.frontends.browser.parts import of_result

    yield from of_result(result, play)


def _headline(question: Question, answer: Answer) -> Message:
    """Return the top of the answer as text, which the page shows until the whole of it comes."""
    odds = grids.odds(answer.figure)
    forms = dict(zip(odds.columns, odds.rows[0], strict=True))
    headline = {"words": answer.words, "formula": question.read_as, "odds": forms}
    said = f"The chance is {grids.chance_of(answer.figure)}."
    return {"headline": headline, "said": said, "doing": "Finding the working…"}
