"""From the text of an exercise to its questions, each with the settings of its game.

>>> (told,) = read_story("A bag holds 2 red and 3 blue beads. Two are drawn. Find the chance "
...                      "that both are red.", {})
>>> told.settings, told.question.formula
({'deck': '2 red, 3 blue', 'noun': 'bead', 'hand': 2}, 'count(red) == size')
"""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any, NamedTuple

from generator.cards.standard import STANDARD
from generator.errors import Ambiguous, BadInput, Unread, Unsaid
from generator.events.game.game import Game
from generator.events.question import Question
from generator.language.make_game import make_game
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import Grammar, Matcher, TooTangled
from generator.language.stories.grammar.words import STORIES, Clash, Loose, Unlikely
from generator.language.stories.layout import Ask, as_usually_typed, laid_out
from generator.language.stories.questions import Maker, NoDeck, Settings, Way, question_of

LONGEST = 3_000  # characters
_MOST_WORK = 240  # where a reading that fails before its question is read costs 1, and others 10
_MEND = "Reword that part, or give the game with --deck and ask just the question."
_CONDITION = re.compile(
    r"(?i)(?:if|given|knowing|suppose|assuming|it is (?:known|given)|(?:we|you) (?:know|are told)|"
    r"some(?:one|body) tells you)"
    r"(?: (?:it is known|(?:we|you) know))?(?: that)? (.*)"
)
_WITHOUT_TRAITS = Grammar()
_WITHOUT_TRAITS.rules = STORIES.rules
_WITHOUT_TRAITS.finders = {
    name: finder for name, finder in STORIES.finders.items() if name != "success"
}


class Told(NamedTuple):
    label: str  # of a part: "a"
    settings: dict[str, Any]  # those that were given, with those that the story settles
    question: Question


def read_story(
    text: str, given: Settings, make: Maker = lambda settings: make_game(**settings)
) -> list[Told]:
    """Return each of its questions. `given` are the settings that the asker gave."""
    if len(text) > LONGEST:
        raise Unread(f"The story has {len(text):,} characters. The limit is {LONGEST:,}.")
    sentences, asks = laid_out(as_usually_typed(text))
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
        if asks[1:]:
            _check_the_parts_stand_alone(asks, len(sentences), text)
        return [_told(ask, shared, text, given, make) for ask in asks]
    except TooTangled:
        raise Unread("A sentence is too tangled. Cut it into shorter ones.", _sort(text)) from None


def _check_the_parts_stand_alone(asks: list[Ask], sentences: int, story: str) -> None:
    """Set-up that stands among the questions may be meant for one of them, or for more."""
    leads = [ask.lead and _ways_to_read(ask.lead, story)[0].facts for ask in asks]
    may_carry_over = any(one and not other for one, other in pairwise(leads))
    *others, last = (re.search(r", (given|if|with|without|when)\b", ask.event) for ask in asks)
    may_reach_back = last and not any(others)
    if asks[0].place < sentences or may_carry_over or may_reach_back:
        raise Unread(
            "It is not clear which of the questions some of the set-up is for. Put what they "
            "share before them all, and ask the others one at a time.",
            _sort(story),
        )


def _ways_to_read(words: str, story: str) -> list[Way]:
    """Return its readings as a set-up, and then those that end in a condition."""
    if not words:
        return [Way()]
    lexicon = Lexicon(words, Game(STANDARD))
    matcher, length = Matcher(lexicon, STORIES), len(lexicon.words)
    found = matcher.ends("setup", 0)
    ways = [Way(facts) for facts, end in found if end == length]
    for facts, end in [((), 0), *found]:
        rest = lexicon.typed(end, length).lstrip(", ").removeprefix("and ") if end < length else ""
        if condition := _CONDITION.fullmatch(rest):
            ways.append(Way(facts, (condition[1],)))
        elif re.match(r"(?i)(at least|at most|exactly|the (sum|total|first))\b", rest) and (
            not end or lexicon.words[end].text == "and" or lexicon.words[end + 1].text == "and"
        ):
            ways.append(Way((*facts, ("drawn already", True)), (rest,)))
    if any(end == length for _, end in found):
        shares = [value for way in ways for key, value in way.facts if key == "share"]
        if "share" not in dict(ways[0].facts) or not all(share.is_counted for share in shares):
            return ways
    stop = _stopped(lexicon, matcher, story)
    if not ways:
        raise stop
    return [way._replace(stop=stop) for way in ways]


def _stopped(lexicon: Lexicon, matcher: Matcher, story: str) -> Unread:
    """Say how far a sentence is read. Any words may follow a count, so those are left out."""
    if _sort(lexicon.phrase) != "chances":
        matcher = Matcher(lexicon, _WITHOUT_TRAITS)
        matcher.ends("setup", 0)
    reached = min(matcher.furthest, len(lexicon.words) - 1)
    before = (
        story[: max(story.find(lexicon.phrase), 0)] + lexicon.phrase[: lexicon.words[reached].start]
    )
    understood = " ".join(before.split()[-12:])
    stop = f'"{lexicon.typed(reached, reached + 1)}"'
    where = f'as far as "{"… " * (len(before.split()) > 12)}{understood}", but not {stop}'
    return Unread(
        f"The story is understood {where if understood else f'from nowhere: it stops at {stop}'}. "
        f"Every word must be read. {_MEND}",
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


def _ways_to_ask(words: str) -> Iterator[Way]:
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
                yield Way(more + facts, (), f"{opener} {lexicon.typed(start, stop)}")
        for more, start in subjects:
            if start < stop:
                who = "it" if {("size", 1), ("devices", 1)} & {*more} else "they"
                yield Way(more + facts, (), f"that {who} {lexicon.typed(start, stop)}")
        for start in range(1, stop):
            for more, end in matcher.ends("between", start):
                if end < stop:
                    yield Way(
                        more + facts, (), f"{lexicon.typed(0, start)} {lexicon.typed(end, stop)}"
                    )
        yield Way(facts, (), lexicon.typed(0, stop) if stop else "of")


def _told(ask: Ask, shared: list[list[Way]], story: str, given: Settings, make: Maker) -> Told:
    """Return the first reading that holds together. They come with the most set-up first."""
    before, after = shared[: ask.place], shared[ask.place :]
    parts = [*before, _ways_to_read(ask.lead, story), list(_ways_to_ask(ask.event)), *after]
    faults: list[BadInput] = []
    work = 0
    for ways in product(*parts):
        if work > _MOST_WORK:
            break
        try:
            return Told(ask.label, *question_of(ways, story, given, make))
        except Ambiguous:
            raise
        except BadInput as refusal:
            faults.append(refusal)
            work += 1 if isinstance(refusal, Clash) else 10
    # A fault in the question says more than one in a set-up that was misread.
    fault = min(
        faults, key=lambda one: (isinstance(one, Clash | NoDeck), isinstance(one, Unlikely))
    )
    # Set-up inside a lone question begins a story only if it names what the asker has not.
    inside = {fact for way in parts[ask.place + 1] for fact in way.facts} - {("sort", "trials")}
    is_own = not given.get("deck") and {"sort", "listing", "range", "word"} & {*dict(inside)}
    is_begun = bool(shared or ask.lead or is_own or "turn" in dict(inside))
    if isinstance(fault, NoDeck | Unsaid | Loose):
        fault = next((ways[0].stop for ways in parts if ways[0].stop), fault)
    if isinstance(fault, Unread):
        fault.is_begun &= is_begun
    if isinstance(fault, Unread) or (isinstance(fault, Unsaid) and is_begun):
        raise fault
    if isinstance(fault, Clash):
        raise Unread(f"{fault} {_MEND}", _sort(story), is_begun)
    raise Unread(f"The set-up is understood, but not the question. {fault}", _sort(story), is_begun)
