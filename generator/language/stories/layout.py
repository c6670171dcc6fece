"""An exercise cut into the sentences that set it up, and its questions.

>>> laid_out("A die is rolled. Find the chance of (a) a six, (b) an odd number.")[1][1]
Ask(label='b', lead='', event='of an odd number', place=1)
"""

import re
from collections.abc import Callable
from typing import NamedTuple

_SENTENCE = re.compile(r"(?<!\.)(?<!\bMr)(?<!\bMs)(?<!\bMrs)[.?!](?=\s|$)")
_CHANCE = (
    r"(?:(?:the|your|his|her) )?(?:conditional |theoretical )?"
    r"(?:probabilit(?:y|ies)|chances?|likelihood|odds(?! against| in favou?r))"
)
_OPENING = re.compile(
    r"(?i)\b(?:(?:what(?: is| are| was| ?['’]s| would be| will be)|find|calculate|compute|"
    r"determine|"
    rf"work out|estimate|give|evaluate|obtain|state|write down) {_CHANCE}|what would {_CHANCE} be|"
    r"how likely is it)\b"
)
_PROPORTION = re.compile(r"(?i)\bwhat (?:percent|percentage|proportion|fraction) (?=of )")
_SPELLINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"(?<=\s)\.(?=\d)": "0.",
    r"``? ?(\w)([,.]?) ?''?": lambda found: found[1].upper() + found[2],
    r"``? ?(\w+)([,.]?) ?''?": r"\1\2",
    r"(?<=\d) (?=(st|nd|rd|th)\b)": "",
    r"\b(left|right|multiple) - (?=handed|choice)": r"\1-",
    r"(?<=probability )(p|of the event [A-Z]) (?=that)": "",
    r"(?<=probability of )the following event: ": "",
}
_LABEL = re.compile(r"(?<![\w(])\(?([a-h]|i{1,3}|iv)\)(?=\s)")
_LABELS = (list("abcdefgh"), ["i", "ii", "iii", "iv"])


class Ask(NamedTuple):
    label: str
    lead: str  # what its sentence says before it asks
    event: str  # with its "that" or "of"
    place: int  # how many sentences of the set-up come before it


def as_usually_typed(text: str) -> str:
    for pattern, usual in _SPELLINGS.items():
        text = re.sub(pattern, usual, text)
    return text


def laid_out(text: str) -> tuple[list[str], list[Ask]]:
    start, *marked = _LABEL.split(" ".join(text.split()))
    if not any(marked[::2] == labels[: len(marked) // 2] for labels in _LABELS):
        start, marked = " ".join(text.split()), []
    sentences: list[str] = []
    asks: list[Ask] = []
    for sentence in _sentences(start):
        if ask := _asked("", sentence, len(sentences)):
            asks.append(ask)
        else:
            sentences.append(sentence)
    stem = asks.pop() if marked and asks and not _OPENING.search(marked[1]) else None
    for label, part in zip(marked[::2], marked[1::2], strict=True):
        own = _sentences(re.sub(r"[,;]?( and| or)? *$", "", part)) or [""]
        # A part's own sentences set up that part alone, unless they follow the last question.
        asking = next((n for n, one in enumerate(own) if _OPENING.search(one)), 0)
        if ask := _asked(label, own[asking], len(sentences)):
            asks.append(ask._replace(lead=", ".join(filter(None, [*own[:asking], ask.lead]))))
        elif stem:
            asks.append(stem._replace(label=label, event=f"{stem.event or 'that'} {own[0]}"))
        else:
            sentences.append(f"({label}) {own[0]}")  # which is then refused
        is_last = label == marked[-2]
        sentences += [one if is_last else f"({label}) {one}" for one in own[asking + 1 :]]
    if asks[1:] and not marked:
        asks = [
            ask._replace(label=label) for ask, label in zip(asks, _LABELS[0], strict=False)
        ] + asks[8:]
    return sentences, asks


def _sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE.split(text) if part.strip()]


def _asked(label: str, sentence: str, place: int) -> Ask | None:
    if not (found := _OPENING.search(sentence) or _PROPORTION.search(sentence)):
        return None
    lead = re.sub(r"(?i)[,;: ]*(\b(then|and|so))?[, ]*$", "", sentence[: found.start()])
    return Ask(
        label,
        lead,
        "share " * (found.re is _PROPORTION) + sentence[found.end() :].strip(" :,"),
        place,
    )
