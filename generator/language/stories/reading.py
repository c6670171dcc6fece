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

from generator.cards.nouns import singular
from generator.cards.standard import STANDARD
from generator.errors import Ambiguous, BadInput, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.language.make_game import make_game
from generator.language.phrases.grammar.drawing import number_drawn
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Matcher, TooTangled
from generator.language.questions import read_question
from generator.language.stories.games import GENERAL, Setup, ask_for_turn, setup_of
from generator.language.stories.grammar import STORIES, Clash, Facts
from generator.language.stories.layout import Ask, laid_out
from generator.language.stories.overlaps import Overlap
from generator.language.stories.trials import as_successes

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
    stop: Unread | None = None  # why the words are no set-up, if they can only be a condition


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
    if any(end == length for _, end in found):
        return ways
    stop = _stopped(lexicon, matcher.furthest, story)
    if not ways:
        raise stop
    return [way._replace(stop=stop) for way in ways]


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
        "Every word must be read, so reword or remove that part, or give the game with --deck "
        "and ask just the question.",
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
    opener = lexicon.words[0].text if length and lexicon.words[0].text in ("that", "of") else ""
    first = 1 if opener else 0
    subjects = sorted(matcher.ends("subject", first), key=lambda found: -found[1])
    for facts, stop in [*endings, ((), length)]:
        for more, start in matcher.ends("lead_in", first):
            if start < stop:
                yield _Way(more + facts, (), f"{opener} {lexicon.typed(start, stop)}")
        for more, start in subjects:
            if start < stop:
                who = "it" if {("size", 1), ("devices", 1)} & {*more} else "they"
                yield _Way(more + facts, (), f"that {who} {lexicon.typed(start, stop)}")
        for start in range(1, stop):
            for more, end in matcher.ends("between", start):
                if end < stop:
                    yield _Way(
                        more + facts, (), f"{lexicon.typed(0, start)} {lexicon.typed(end, stop)}"
                    )
        yield _Way(facts, (), lexicon.typed(0, stop) if stop else "of")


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
    if isinstance(fault, Clash | NoDeck | Unsaid):
        fault = next((ways[0].stop for ways in parts if ways[0].stop), fault)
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
    setup = setup_of(facts)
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
    _check_it_is_about_the_draw(event, facts, story)
    if setup.shares[1:]:
        return _of_an_overlap(event, conditions, setup, settings, make, story)
    for share in setup.shares:
        if conditions:
            raise Clash("A condition on trials is not read from a story.")
        event, size = as_successes(event, share, "drawn" in keys)
        settings |= {"hand": size} if size and not settings.get("hand") else {}
    phrase = _in_plain_words(
        " given that ".join([f"the chance {event}", *conditions]), facts, settings
    )
    if "in order" in keys or not settings.get("hand"):
        unsized = replace(make({**settings, "hand": 1}), sizing="unknown")
        size = number_drawn(Lexicon(phrase, unsized)) or _first_few(Lexicon(phrase, unsized))
        if not settings.setdefault("hand", size):
            raise Unsaid("How many are drawn? The story does not say. Give it with --hand.", "hand")
        # Words about order change nothing only where all that is drawn is of one kind.
        if "in order" in keys and (size != settings["hand"] or re.search(r",|\band\b", event)):
            raise Clash('It is not clear whether the order matters. Say "then", or "in any order".')
    game = make(settings)
    conventions = list(setup.conventions)
    if game.hand > 1 and "replace" not in settings and not game.sources[0].put_back:
        conventions.append(f"The {game.nouns.many} are taken not to be put back.")
    asked = read_question(phrase, game)
    remarks = (*conventions, *asked.remarks)
    return settings, replace(asked, text=story, formula=asked.read_as, remarks=remarks)


def _check_it_is_about_the_draw(event: str, facts: Facts, story: str) -> None:
    """Refuse a question that may be about what is left, or about one draw of several."""
    holders = [name for key, name in facts if key == "holder"]
    is_of_the_rest = any(re.search(rf"(?i)(?<!from )\bthe {name}\b", event) for name in holders)
    is_later = re.search(r"\b(removed|sold|shipped)\b", story) and re.search(
        r"\b(draw|pick|select|choos)(ing|e?s?)\b", event
    )
    is_placed = re.search(r"\b(first|second|third|last|and|then|followed)\b", event)
    is_of_one = "next" in dict(facts) and re.search(r"\ban? ", event) and not is_placed
    if is_of_the_rest or is_later or is_of_one:
        raise Clash("It is not clear which of the things the question is about.")


def _of_an_overlap(
    event: str,
    conditions: list[str],
    setup: Setup,
    settings: dict[str, Any],
    make: Maker,
    story: str,
) -> tuple[dict[str, Any], Question]:
    overlap = Overlap(setup.shares)
    noun = setup.shares[0].of[-1]
    who = rf"(?i)^(that )?(he or she|he|she|it|they|(the|this|a) (selected |chosen )?(person|{noun})( selected| chosen)?|{noun}) (has (?=\w+ed ))?"
    parts = [*re.split(r",? (?:given|if) (?:that )?", event), *conditions]
    if settings.pop("hand", 1) != 1 or parts[2:]:
        raise Clash("Where traits overlap, only one thing drawn and one condition are read.")
    formula = " | ".join(overlap.event(re.sub(who, "", part)) for part in parts)
    asked = read_question(f"P({formula})", make(settings))
    return settings, replace(
        asked, text=story, formula=asked.read_as, remarks=(*setup.conventions, *asked.remarks)
    )


def _first_few(lexicon: Lexicon) -> int | None:
    """Return how many are looked at, if the whole question is about the first or the top ones."""
    if {"and", "or", "but", "given", "if"} & {word.text for word in lexicon.words}:
        return None
    return max(Matcher(lexicon).at("first_few", 0), default=None)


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
    for person in (value for key, value in facts if key == "person" and value.strip()):
        phrase = re.sub(rf"\b{re.escape(person.title())}\b", "you", phrase)
    if settings.get("noun") == "spin":
        phrase = re.sub(r"(?i)\bthe (spinner|arrow)\b", "it", phrase)
    for *_, word in (name for key, name in facts if key == "drawn" and settings.get("noun")):
        if singular(word) in GENERAL:  # "units", for the radios
            phrase = re.sub(rf"\b{singular(word)}s?\b", settings["noun"].split(",")[0], phrase)
    if " good" in str(settings.get("deck")):
        phrase = re.sub(r"\bnon[- ]?defective", "good", phrase)
    phrase = re.sub(r" ?['’]ll\b", " will", phrase)
    return re.sub(r"\bhe or she\b|\bhe/she\b", "it", phrase)
