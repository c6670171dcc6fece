"""What to say of a phrase that cannot be read: how far it was understood, and what would work."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from generator.cards.importers.boards import is_type
from generator.cards.nouns import singular
from generator.errors import BadInput
from generator.language.meaning.resolve import Reader
from generator.language.parse.syntax import Misread, Syntax, pointing_into
from generator.language.parse.vocabulary import PARITIES, VOCABULARY
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import Kind, Lexicon
from generator.language.phrases.matching import Matcher, TooTangled, own_words
from generator.language.phrases.suggestions import examples_for
from generator.printing import listed

_MOST_MENDED = 25  # words in a phrase for which mends are tried
_NUMBER = rf"\b([0-9]+|{'|'.join(NUMBERS)}|an?)"
_DRAWN = r"(?:drawn|chosen|selected|picked|dealt|taken|removed)"
_STORY = r"[a-z][.!?] +\S|\b(urn|bag|box|jar|drawer|class) (has|holds|contains)\b"


def is_in_words(g: Lexicon) -> bool:
    """Whether it was meant as a phrase. If not, it is a formula with a fault."""
    english = (own_words() | NUMBERS.keys()) - {*VOCABULARY, *PARITIES, "is", "rank", "if", "else"}
    bare = re.sub(r"\w+\([^()]*\)|[\w +.]+:|\"[^\"]*\"", " ", g.phrase.casefold())
    pairs = re.findall(r"(?<![\w-])(?=(\w+) +(\w+))", bare)
    return any(english & {*pair} and not {"and", "or", "not", "given"} & {*pair} for pair in pairs)


def refusal(g: Lexicon, matcher: Matcher, kind: Kind) -> BadInput:
    _check_types(g)
    stuck = min(matcher.furthest, len(g.words))
    if objections := [why for end, why in matcher.objections.items() if end >= stuck - 1]:
        return BadInput(objections[-1])
    if re.search(_STORY, g.phrase.casefold()):
        return BadInput(_story(g))
    understood = f'The phrase is understood as far as "{g.typed(0, stuck)}"' if stuck else ""
    if stuck == len(g.words):
        fault, column = "These words are known, but make no question that can be read.", 0
    else:
        word, column = g.typed(stuck, stuck + 1), g.words[stuck].start
        fault = f'{understood}, but not "{word}".' if stuck else f'No phrase starts with "{word}".'
    near = list(_mended(g, stuck, kind)) or examples_for(g.game, kind)[:2]
    quoted = listed([f'"{phrase}"' for phrase in near], "and") if near else ""
    try:
        with pointing_into(g.phrase):
            raise Misread(column, f"{fault} Phrases that work include {quoted}." if near else fault)
    except BadInput as pointed:
        return pointed


def _check_types(g: Lexicon) -> None:
    """Raise the formula's own advice for a word such as "lands", where a list marks none."""
    for word in g.words if g.deck.summary else ():
        if is_type(name := singular(word.text)) and not g.usual(name):
            with pointing_into(g.phrase):
                Reader.of(name, g.game).cards(Syntax("phrase", word.start, name, name))


def _mended(g: Lexicon, stuck: int, kind: Kind) -> Iterator[str]:
    """Yield the phrase with its first strange word respelled or left out, where that is read."""
    if stuck == len(g.words) or len(g.words) > _MOST_MENDED:
        return
    word = g.words[stuck]
    near = get_close_matches(word.text, {*own_words(), *NUMBERS, *g.vocabulary}, n=6, cutoff=0.75)
    for other in [
        *sorted(near, key=lambda spelling: spelling.endswith("s") != ("s" in word.text[-2:])),
        "",
    ]:
        phrase = " ".join(f"{g.phrase[: word.start]}{other}{g.phrase[word.end :]}".split())
        with suppress(TooTangled):
            if Matcher(Lexicon(phrase, g.game)).whole(f"{kind}_question"):
                yield phrase
                return


def _story(g: Lexicon) -> str:
    *scene, question = re.split(r"(?<=[.!?]) +", " ".join(g.phrase.split()))
    told = " ".join(scene or [question]).casefold()
    deck, hand = _deck_in(told), _draws_in(told)
    parts = [
        f"What is drawn from: --deck '{deck or '5 red, 7 blue'}'"
        + ("." if deck else ", for example."),
        f"How many are drawn: --hand {hand or 3}" + ("." if hand else ", for example."),
    ]
    if re.search("with replacement|put back|replaced", told):
        parts.append("Putting each one back is --replace.")
    last = f'Then ask only "{question}"' if scene else "Then ask only what is to happen."
    return " ".join(["This is a whole story, and only its question goes here.", *parts, last])


def _value(number: str) -> int:
    return int(number[:9]) if number.isdecimal() else NUMBERS.get(number, 1)


def _deck_in(story: str) -> str:
    if re.search(r"\b(die|dice|coins?)\b", story):
        return "coin" if "coin" in story else "d6"
    contents = re.split(r"\b(?:has|holds|contains|are|from)\b", story, maxsplit=1)[-1].split(".")[0]
    kinds = re.findall(rf"{_NUMBER} ([a-z]+)( (?!and\b)[a-z]+s\b)?", contents)
    noun = kinds[-1][2] if kinds else ""
    return ", ".join(f"{_value(n)} {name}{noun}" for n, name, _ in kinds) if kinds[1:] else ""


def _draws_in(story: str) -> int:
    ways = (
        rf"{_NUMBER} times\b",
        rf"{_NUMBER} (?:[a-z]+ ){{0,3}}?(?:are|is) (?:[a-z]+ly )?(?:{_DRAWN}|rolled|thrown|tossed)",
        rf"(?:draws?|picks?|chooses?|selects?|takes?|rolls?|committee of) {_NUMBER}\b",
    )
    return next((_value(found[1]) for way in ways if (found := re.search(way, story))), 0)
