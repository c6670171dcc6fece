"""A story's question, put in the words that phrases have for its game."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from generator.cards.nouns import plural, singular
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.stories.grammar.words import Clash
from generator.language.stories.setups import Said
from generator.language.stories.urns import GENERAL
from generator.printing import ORDINALS

_NUMBER = rf"\d+|{'|'.join(NUMBERS)}"
_ORDINAL = rf"\d+(?:st|nd|rd|th)|{'|'.join(ORDINALS)}"
_PLACES = rf"(?:the (?:first|top) ({_NUMBER})|the (top|{_ORDINAL})|draws? (?:\d+ to )?(\d+)) "
_OTHER_WORDS = (  # for a kind that the deck has
    ("non[- ]?defectives?|acceptable", "good"),
    ("males?", "men"),
    ("males?|sons?", "boys"),
    ("man|men", "male"),
    ("females?", "women"),
    ("females?|daughters?", "girls"),
    ("woman|women", "female"),
)


def by_places(event: str, conditions: list[str], said: Said) -> list[str]:
    """Return the event and its conditions, with a place for "the next", and for what is known."""
    for name in said.get("known", ()):
        event, mentions = re.subn(r"\bthe (next|second)\b", "the second", event)
        if conditions or mentions != 1:
            raise Clash("After one thing is removed, only the next one that is drawn is read.")
        conditions = [f"the first is a {name}"]
    seen = re.fullmatch(
        rf"the first (?:({_NUMBER}) )?\w+ (?:is|are) (?!.*\b(and|or)\b).*", "".join(conditions)
    )
    if (
        seen
        and "size" not in said
        and (some := re.search(rf"\bthe next (?:({_NUMBER}) )?\w+", event))
    ):
        done, more = _number(seen[1] or "1"), _number(some[1] or "1")
        event = event.replace(
            some[0], f"draws {done + 1} to {done + more}" if more > 1 else f"draw {done + 1}"
        )
    return [event, *conditions]


def in_plain_words(words: str, said: Said, settings: Mapping[str, Any]) -> str:
    if "made" not in said and re.search(r"\bfinal (score|result)\b", words):
        raise Clash("It is not clear whether that is the total, or the last one.")
    if "product" in said.get("made", ()) and not re.search(r"\b(product|result|score)\b", words):
        raise Clash("It is not clear whether the question is about the product.")
    for pattern, plain in _changes(said, settings):
        words = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", plain, words)
    return re.sub(r" ?['’]ll\b", " will", words)


def _changes(said: Said, settings: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    noun, kinds = settings.get("noun", ""), str(settings.get("deck") or settings.get("draw"))
    yield "he or she|he/she", "it"
    yield from (
        (f"the {doer}", "you")
        for doer in said.get("doer", ())
        if doer not in kinds and "share" not in said
    )
    yield from ((person.title(), "you") for person in said.get("person", ()) if person.strip())
    yield from (("the (final )?(result|score)", f"the {how}") for how in said.get("made", ()))
    for colours in said.get("called", ()):
        yield from (
            (f"the {colour} (die|one)", f"the {place} die")
            for colour, place in zip(colours, ORDINALS, strict=False)
        )
    if noun in ("spin", "face"):
        yield rf"({_ORDINAL}|{_NUMBER}|both|each) (?:roll|throw)(s?)", r"\1 draw\2"
        yield from ((r"(\w+) (sector|section)", r"\1"), ("(?i:the (spinner|arrow|die|cube))", "it"))
    elif noun:
        drawn = {singular(name[-1]) for name in said.get("drawn", ())}
        yield from (
            (f"{word}s?", noun.split(",")[0]) for word in sorted(drawn & GENERAL)
        )  # "units", for the radios
        yield from (
            (f"piece( of {noun})?(?! of)", noun),
            (f"pieces( of {noun})?(?! of)", plural(noun)),
        )
    for holder in said.get("holder", ()) if "draw" not in settings else ():
        yield (
            rf"(drawn|picked|chosen|selected|taken) (out )?(at random )?(from|of) the {holder}( "
            r"at random)?",
            r"\1",
        )
    # With a third kind, what is not defective need not be good.
    are_two = len({*re.findall(r"\d (?!from)([a-z ]+)", kinds)}) == 2
    for other_words, kind in _OTHER_WORDS if are_two else ():
        if re.search(rf"\d {kind}s?\b", kinds) and not re.search(rf"\b({other_words})\b", kinds):
            yield other_words, kind
    yield from (
        (two.replace(" ", "-"), two) for two in re.findall(r"\d ([a-z]+ [a-z]+)(?:,|$)", kinds)
    )
    for sign, worth in re.findall(r'"([$£€₹]|(?=\d+[a-z-]))([\w-]+)"', kinds):
        yield f"{re.escape(sign) + ' ?' if sign else ''}{worth}", f'"{sign}{worth}"'
    if kinds.startswith("letters"):
        yield from (
            (f"letter {letter.lower()}", f"letter {letter}")
            for letter in sorted({*kinds.split()[-1]})
        )
    if kinds.endswith("rest tails"):
        yield rf"({_ORDINAL}|{_NUMBER}|last) (?:flip|toss)(?:e?(s))?", r"\1 trial\2"


def size_in(phrase: str) -> int | None:
    """Return how many draws it needs, if it names their places or their number."""
    parts = re.split(r"^the chance(?: that)? |,? (?:and|or|but|given that|given|if) ", phrase)[1:]
    arrival = rf"(?:the|his|her|its) (?:{_ORDINAL}) [\w ]+ on the ({_ORDINAL}) \w+$"
    places = [re.match(arrival, part) or re.match(_PLACES, part) for part in parts]
    if all(places):
        return max(_number(found[found.lastindex or 0]) for found in places if found)
    stated = re.search(rf"\b(?:of|all) (?:the )?({_NUMBER}) (?:trials|dice|coins)\b", phrase)
    return _number(stated[1]) if stated else None


def _number(word: str) -> int:
    """Of "3", "three", "3rd" or "third"."""
    if word in ORDINALS:
        return ORDINALS.index(word) + 1
    return NUMBERS[word] if word in NUMBERS else int(re.sub(r"\D", "", word)[:9] or 1)
