"""How a story's own words are known again, whatever their number and tense.

>>> stems("will be hitting the targets"), shorter_ways("recovers from a rare disease")
(['hit', 'target'], [['recover', 'from', 'rar', 'diseas'], ['recover']])
"""

import re

from generator.cards.nouns import singular, word_set
from generator.language.phrases.words import words_of

_BE = word_set("is are was were be been being")
HELPING = _BE | word_set("will would do does did can could may")
_SILENT = HELPING | word_set("a an the his her its their 's also regularly now currently")
# What follows one of these may be left out when the words are repeated.
_TAILS = word_set("a an the his her its their in on at to from for of with by within during")
_FORMS = (
    "have has had having, take took taken, buy bought purchase purchases, speak spoke, win won, "
    "make made, get got, study studied, die died dies dying, use used using, male man men, "
    "female woman women, defective faulty, correct correctly, success successful"
)
_SAME = {form: forms.split()[0] for forms in _FORMS.split(", ") for form in forms.split()}
_MAY = word_set("can could may cannot")
_MOODS = (  # what a fact says, and what a question may not say in its place
    (word_set("has have had having"), _BE - {"been"}),
    (word_set("was were had"), word_set("is are has have")),
)
_PAIRS = "male female, boy girl, hit miss, pass fail, survive die, defective good, correct wrong"


def stem(word: str) -> str:
    word = singular(_SAME.get(word, word))
    word = re.sub(r"(?<=\w{3})(ing|ed|(?<!non|hav)e)$", "", word)
    return re.sub(r"([npt])\1$", r"\1", word)


def placed_stems(text: str) -> list[tuple[int, str]]:
    """Return each with its place among the words. A label, such as the A of "team A", is "#a"."""
    words = [(word.text, text[word.start : word.end]) for word in words_of(text)]
    return [
        (place, f"#{word}" if is_a_label else stem(word))
        for place, (word, typed) in enumerate(words)
        if (is_a_label := len(typed) == 1 and typed.isupper()) or word not in _SILENT
    ]


def stems(text: str) -> list[str]:
    return [one for _, one in placed_stems(text)]


def shorter_ways(text: str) -> list[list[str]]:
    """Return its stems, and then those of each start of it that may stand for the whole."""
    cuts = [word.start for word in words_of(text) if text[word.start : word.end] in _TAILS]
    ways = dict.fromkeys(tuple(stems(text[:cut])) for cut in [len(text), *reversed(cuts)])
    return [
        [*way]
        for way in ways
        if {*way} - {"have", "get", "mak", "tak", "not", "no", *_TAILS}
        and (way[-1] not in _TAILS or [*way] == stems(text))
    ]


def differ_in_mood(fact: str, question: str) -> bool:
    """Return whether it asks "is" of "has", "does" of "can", or "is" of "was"."""
    told, asked = ({*text.lower().split()} for text in (fact, question))
    is_passive = told & _BE and any(word.endswith("ed") for word in told - asked)
    is_swapped = any(told & said and asked & other and not asked & said for said, other in _MOODS)
    return is_swapped or bool(
        (told & _MAY and not asked & _MAY) or (is_passive and not asked & _BE)
    )


OPPOSITES = {
    stem(a): stem(b) for pair in _PAIRS.split(", ") for a, b in (pair.split(), pair.split()[::-1])
}
