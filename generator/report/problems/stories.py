"""A problem's own wording, read as a story: in place of its `ask`, or as a check on it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from generator.counting.plan import Plan
from generator.errors import BadInput, OutOfReach, Unsaid
from generator.events.question import Question, roots_of
from generator.language.overlay import of_any_size, overlaid
from generator.report.faults import with_keys_for_flags
from generator.report.games import Games
from generator.report.problems.wording import Formula, paragraphs
from generator.report.report import Problem, QuestionSection
from generator.solve import solve

if TYPE_CHECKING:
    from generator.language.stories.reading import Told

Settings = Mapping[str, Any]
_STANDARD = re.compile(r"(?i)\b(standard|ordinary|regular|normal|usual|52|fifty.two)\b")
_PLAYING = re.compile(r"(?i)\b(playing|poker|bridge)\b")
_EMPHASIS = re.compile(r"(?<!\w)(\*\*?|__?)(\w[^*_]*)(?<! )\1(?!\w)")
_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")


def story_of(stem: str, parts: Sequence[str]) -> str:
    """Return the plain text that ends in the last part. One before it may change the game."""
    kept = [part for part in parts[:-1] if re.search(r"[.?!]\s+\S", part)] + [*parts[-1:]]
    lettered = (f"({letter}) {part}" for letter, part in zip(ascii_lowercase, kept, strict=False))
    lines = paragraphs("\n\n".join([stem, *lettered]))
    return _EMPHASIS.sub(r"\2", " ".join("".join(map(_plain, line)) for line in lines))


def _plain(piece: str | Formula) -> str:
    """Any formula but a number is left as it is, and the reader stops there."""
    if isinstance(piece, str):
        return piece
    number = _FRACTION.sub(r"\1/\2", piece.tex).replace(r"\%", "%").strip()
    return number if re.fullmatch(r"\d+([./]\d+)?%?", number) else str(piece)


def told_in(
    story: str, own: Settings, settings: Settings, games: Games, always: Settings
) -> "list[Told]":
    """Return its questions, with all their settings. Of `settings`, it must agree with `own`.

    The others fill in what it leaves out, but with a deck of its own only those in `always` do.
    Mere "cards" are those of the report.
    """
    from generator.language.stories.questions import NoDeck  # only a wording needs these
    from generator.language.stories.reading import read_story

    def completed(said: Settings) -> dict[str, Any]:
        are_cards = said.get("deck") == "standard" and _means_our_cards(story, settings, games)
        if are_cards or said.get("deck") == settings.get("deck", ""):
            return overlaid(settings, {key: said[key] for key in said if key != "deck"})
        return overlaid(always if {"deck", "draw"} & {*said} else settings, said)

    def read(given: Settings) -> "list[Told]":
        story_told = read_story(story, given, lambda said: games.game(completed(said)))
        return [told._replace(settings=completed(told.settings)) for told in story_told]

    given = dict(own)
    if re.search(r"(?i)\bcards?\b", story) and not settings.get("draw"):
        settings = {"deck": "standard", **settings}
    for _ in ("deck", "hand"):  # either may be left to the report
        try:
            return read(given)
        except (NoDeck, Unsaid) as fault:
            wanted = {"hand"} if isinstance(fault, Unsaid) else {"deck", "draw"}
            given |= {key: settings[key] for key in wanted & {*settings}}
    return read(given)


def _means_our_cards(story: str, settings: Settings, games: Games) -> bool:
    if _STANDARD.search(story) or settings.get("draw"):
        return False
    deck = games.game(of_any_size({"deck": settings.get("deck", "standard")})).deck
    return bool(deck.suits) or (deck.nouns.are_cards and not _PLAYING.search(story))


def chance_of(question: Question, is_words: bool = False) -> Fraction | None:
    """By one method. Words that come to something impossible or certain are refused."""
    with suppress(OutOfReach):
        plan = Plan("derive", batched=not is_words)
        return solve(replace(question, named_hands=()), plan).answer.figure.probability
    return None


def doubts_about(problem: Problem, games: Games) -> Iterator[str]:
    """Yield how far a story with no key was read, and both readings where it differs from `ask`."""
    for place, part in enumerate(problem.parts, start=1):
        section, where = part.section, f'question "{problem.name_of(part)}"'
        if part.unread:
            yield f'{where}: It has no "ask" and no "solution". {with_keys_for_flags(part.unread)}'
        if not isinstance(section, QuestionSection) or section.ranged or section.is_told:
            continue
        asked, texts = section.question, [one.text for one in problem.parts[:place]]
        story = story_of(problem.stem, texts) if part.letter else story_of(part.text, [])
        if not (asked.text and story and (part.text or not part.letter)):
            continue
        settings = {key: value for key, value in section.settings.items() if key != "vary"}
        with suppress(BadInput):  # it cannot be read, or else its fault is told when it is counted
            told = [one.question for one in told_in(story, {}, settings, games, settings)]
            told = told[-1:] if part.letter else told
            if any((one.game, roots_of(one)) == (asked.game, roots_of(asked)) for one in told):
                continue
            ours, theirs = chance_of(asked), [chance_of(one, is_words=True) for one in told]
            if ours not in (None, *theirs) and None not in theirs:
                yield "\n    ".join(
                    [
                        f'{where}: Its "text" and its "ask" disagree. Correct one of them.',
                        f"The text gives {theirs[-1]}, as {told[-1].read_as}. {told[-1].words}",
                        f"The ask gives {ours}, as {asked.read_as}. {asked.words}",
                    ]
                )
