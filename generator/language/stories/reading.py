"""From the text of an exercise to its questions, each with the settings of its game.

>>> (told,) = read_story("A bag holds 2 red and 3 blue beads. Two are drawn. Find the chance "
...                      "that both are red.", {})
>>> told.settings, told.question.formula
({'deck': '2 red, 3 blue', 'noun': 'bead', 'hand': 2}, 'count(red) == 2')
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from generator.cards.standard import STANDARD
from generator.errors import Ambiguous, BadInput, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.language.make_game import make_game
from generator.language.phrases.grammar.drawing import number_drawn
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher, TooTangled
from generator.language.questions import read_question
from generator.language.stories.games import Clash, Setup, ask_for_turn, setup_of
from generator.language.stories.grammar import STORIES, Facts
from generator.language.stories.layout import Ask, laid_out

LONGEST = 3_000  # characters
_MOST_WAYS = 64
_CONDITION = re.compile(
    r"(?i)(?:if|given|knowing|suppose|assuming|it is (?:known|given)|(?:we|you) (?:know|are told))"
    r"(?: (?:it is known|(?:we|you) know))?(?: that)? (.*)"
)
Settings = Mapping[str, Any]
Maker = Callable[[dict[str, Any]], Game]


class Told(NamedTuple):
    label: str  # of a part: "a"
    settings: dict[str, Any]  # those that were given, with those that the story settles
    question: Question


class NoDeck(Unread):
    """A story that leaves what is drawn to the settings."""


class _Way(NamedTuple):
    """One reading of some words."""

    facts: Facts = ()
    conditions: tuple[str, ...] = ()
    event: str = ""


def read_story(
    text: str, given: Settings, make: Maker = lambda settings: make_game(**settings)
) -> list[Told]:
    """Return each of its questions. `given` are the settings that the asker gave."""
    if len(text) > LONGEST:
        raise Unread(f"The story has {len(text):,} characters. The limit is {LONGEST:,}.")
    sentences, asks = laid_out(text)
    if not asks and len(sentences) == 1:
        sentences, asks = [], [Ask("", "", f"of {sentences[0]}", 0)]
    try:
        shared = [_ways_to_read(sentence, text) for sentence in sentences]
        if not asks:
            raise Unread(
                'The story asks nothing. End it with "What is the chance that…?"',
                _sort(text),
                bool(shared),
            )
        return [_told(ask, shared, text, given, make) for ask in asks]
    except TooTangled:
        raise Unread("A sentence is too tangled. Cut it into shorter ones.", _sort(text)) from None


def _ways_to_read(words: str, story: str) -> list[_Way]:
    """Return its readings as a set-up, and then those that end in a condition."""
    if not words:
        return [_Way()]
    lexicon = Lexicon(words, Game(STANDARD))
    matcher, length = Matcher(lexicon, STORIES), len(lexicon.words)
    found = matcher.ends("setup", 0)
    ways = [_Way(facts) for facts, end in found if end == length]
    for facts, end in [((), 0), *found]:
        rest = lexicon.typed(end, length).lstrip(", ").removeprefix("and ") if end < length else ""
        if condition := _CONDITION.fullmatch(rest):
            ways.append(_Way(facts, (condition[1],)))
        elif not end and re.match(r"(?i)(at least|at most|exactly|the (sum|total|first))\b", rest):
            ways.append(_Way((("drawn already", True),), (rest,)))
    if not ways:
        raise _stopped(lexicon, matcher.furthest, story)
    return ways


def _stopped(lexicon: Lexicon, reached: int, story: str) -> Unread:
    reached = min(reached, len(lexicon.words) - 1)
    before = (
        story[: max(story.find(lexicon.phrase), 0)] + lexicon.phrase[: lexicon.words[reached].start]
    )
    understood = " ".join(before.split()[-12:])
    stop = f'"{lexicon.typed(reached, reached + 1)}"'
    where = f'as far as "{"… " * (len(before.split()) > 12)}{understood}", but not {stop}'
    return Unread(
        f"The story is understood {where if understood else f'from nowhere: it stops at {stop}'}. "
        "Every word must be read, so reword or remove that part, or give the game with --deck and "
        "ask just the question.",
        _sort(story),
        is_begun=len(before.split()) > 3 or len(lexicon.phrase) < len(story) - 20,
    )


def _sort(story: str) -> str:
    """Guess which form fits a story that was not read. Nothing is answered from this."""
    signs = {
        "chances": r"(percent|%|probability\b[^?]* (is|of) (0?\.\d|\d+/\d)|\b0\.\d)",
        "dice": r"\b(die|dice)\b",
        "coin": r"\bcoins?\b",
        "cards": r"\b(deck|pack)\b",
        "urn": r"\d|\b(contains?|bag|box|urn|jar)\b",
    }
    return next((sort for sort, sign in signs.items() if re.search(sign, story, re.I | re.S)), "")


def _ways_to_ask(words: str) -> Iterator[_Way]:
    """Yield the event with less and less taken off its ends as set-up."""
    lexicon = Lexicon(words, Game(STANDARD))
    matcher, length = Matcher(lexicon, STORIES), len(lexicon.words)
    endings = [
        (facts, start)
        for start in range(1, length)
        for facts, end in matcher.ends("ending", start)
        if end == length
    ]
    subjects = matcher.ends("subject", 1) if words.lower().startswith("that ") else []
    for facts, stop in [*endings, ((), length)]:
        for more, start in sorted(subjects, key=lambda found: -found[1]):
            if start < stop:
                who = "it" if ("size", 1) in more else "they"
                yield _Way(more + facts, (), f"that {who} {lexicon.typed(start, stop)}")
        yield _Way(facts, (), lexicon.typed(0, stop))


def _told(ask: Ask, shared: list[list[_Way]], story: str, given: Settings, make: Maker) -> Told:
    """Return the first reading that holds together. They come with the most set-up first."""
    before, after = shared[: ask.place], shared[ask.place :]
    parts = [*before, _ways_to_read(ask.lead, story), list(_ways_to_ask(ask.event)), *after]
    faults: list[BadInput] = []
    for _, ways in zip(range(_MOST_WAYS), product(*parts), strict=False):
        try:
            return Told(ask.label, *_question(ways, story, given, make))
        except Ambiguous:
            if any(way.facts for way in ways):
                raise
            raise NoDeck("The story has no set-up.", is_begun=False) from None
        except BadInput as refusal:
            faults.append(refusal)
    # A fault in the question says more than one in a set-up that was misread.
    fault = min(faults, key=lambda fault: isinstance(fault, Clash | NoDeck))
    is_begun = any(way.facts for ways in parts for way in ways)
    if isinstance(fault, Unread) or (isinstance(fault, Unsaid) and is_begun):
        raise fault
    read = "" if isinstance(fault, Clash) else "The set-up is understood, but not the question. "
    raise Unread(f"{read}{fault}", _sort(story), is_begun)


def _question(
    ways: Sequence[_Way], story: str, given: Settings, make: Maker
) -> tuple[dict[str, Any], Question]:
    facts: Facts = sum((way.facts for way in ways), ())
    keys = [key for key, _ in facts]
    if "drawn already" in keys and not {"size", "devices", "times"} & {
        *keys[: keys.index("drawn already")]
    }:
        raise Clash("It is not clear whether a sentence is about all the things, or those drawn.")
    setup = setup_of(tuple(fact for fact in facts if fact[0] != "drawn already"))
    if not facts:
        raise NoDeck("The story has no set-up.", is_begun=False)
    if not (setup.sort or given.get("deck") or given.get("draw")) and "turn" not in keys:
        raise NoDeck("The story does not say what is drawn. Give it with --deck.", is_begun=False)
    settings = _with_given(setup, given, make)
    ask_for_turn(facts, settings)
    conditions = [words for way in ways for words in way.conditions]
    if conditions[1:]:
        raise Clash("The story has several conditions. Join them into one.")
    event = next(way.event for way in ways if way.event)
    phrase = _in_plain_words(
        " given that ".join([f"the chance {event}", *conditions]), facts, settings
    )
    if not settings.get("hand"):
        unsized = replace(make({**settings, "hand": 1}), sizing="unknown")
        if not (size := number_drawn(Lexicon(phrase, unsized))):
            raise Unsaid("How many are drawn? The story does not say. Give it with --hand.", "hand")
        settings["hand"] = size
    game = make(settings)
    conventions = list(setup.conventions)
    if game.hand > 1 and "replace" not in settings and not game.sources[0].put_back:
        conventions.append(f"The {game.nouns.many} are taken not to be put back.")
    asked = read_question(phrase, game)
    remarks = (*conventions, *asked.remarks)
    return settings, replace(asked, text=story, formula=asked.read_as, remarks=remarks)


def _with_given(setup: Setup, given: Settings, make: Maker) -> dict[str, Any]:
    """Return the story's settings beside the asker's, which must not contradict them."""
    settings = {**setup.settings, **{k: v for k, v in given.items() if v not in (None, "")}}
    for key, value in setup.settings.items():
        is_same = settings[key] == value or key == "noun"
        if key == "deck" and not is_same:
            ours, theirs = (
                _shares(make({"deck": deck, "hand": 1})) for deck in (value, settings[key])
            )
            is_same = ours == theirs
        if not is_same or (
            key == "deck" and {"draw", "hands", "known", "dead"} & {*filter(settings.get, settings)}
        ):
            raise Unread(
                f'The story and the settings differ on "{key}". Leave it out, or change it.'
            )
    return settings


def _shares(game: Game) -> list[tuple[str, int]]:
    deck = game.deck
    weights = map(deck.weight_of, deck.groups["name"])
    return sorted(
        zip((name.lower().removesuffix("s") for name in deck.names), weights, strict=True)
    )


def _in_plain_words(phrase: str, facts: Facts, settings: Settings) -> str:
    """Return it with "you" for whoever draws."""
    for person in (value for key, value in facts if key == "person"):
        phrase = re.sub(rf"\b{re.escape(person.title())}\b", "you", phrase)
    if " good" in str(settings.get("deck")):
        phrase = re.sub(r"\bnon[- ]?defective", "good", phrase)
    return re.sub(r"\bhe or she\b|\bhe/she\b", "it", phrase)
