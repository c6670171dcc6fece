"""Events as books write them: `A or not B`, `(A ∪ B)'`, `Aᶜ ∩ B`.

>>> read_chance("A' ∩ B | C", Venn(("A", "B", "C")))[0].formula
'~A & B'
"""

import re
import unicodedata
from collections.abc import Callable
from functools import reduce
from operator import and_, eq, ge, le, or_
from typing import NamedTuple

from generator.cards.deck import CardSet, set_of
from generator.cards.given.venn import Venn
from generator.cards.notation import fold
from generator.errors import BadInput

CHANCE = r"(?i:p|pr|prob|ℙ) ?[(\[{]"
_AMOUNTS = {
    f"{how} {word}": (test, number)
    for how, test in {"exactly": eq, "at least": ge, "at most": le}.items()
    for number, word in enumerate(("one", "two", "three"), 1)
} | {"none": (eq, 0)}
_SIGNS = {
    **{amount: rf"\b{amount}\b(?: of(?: them| the events)?\b)?" for amount in _AMOUNTS},
    "not": r"\b(?:not|no)\b|[~¬!]",
    "'": r"['’′ᶜ\u0304\u0305]|\^ ?(?:c\b|\{c\})",
    "and": r"\b(?:and|but)\b|[∩∧&,]|(?<=\S )n(?= \S)",
    "or": r"\bor\b|[∪∨]|(?<=\S )u(?= \S)",
    "without": r"[\\∖−]|(?<= )-(?= )",
    "given": r"\bgiven(?: that)?\b|[|∣]",
    "neither": r"\bneither\b",
    "nor": r"\bnor\b",
    "only": r"\bonly\b",
    "": r"\b(?:both )?(?:occurs?|happens?)\b|\bboth$",
    "both": r"\bboth\b",
    "either": r"\beither\b",
    "(": r"[(\[]",
    ")": r"[)\]]",
}
_SIGN = re.compile("|".join(f"({sign})" for sign in _SIGNS.values()), re.I)
_MOST_TOKENS = 100


class Event(NamedTuple):
    regions: CardSet
    words: str
    formula: str  # as a set
    is_joined: bool = False

    def enclosed(self) -> "Event":
        if not self.is_joined:
            return self
        return Event(self.regions, f"({self.words})", f"({self.formula})")


def tokens_in(text: str) -> list[str]:
    """Return the signs, each in one spelling, and the names between them."""
    text = re.sub("[ĀĒĪŌŪḠ]", lambda barred: unicodedata.normalize("NFD", barred[0]), text)
    text = re.sub(r"(?<=\w\w)'(?=[st]\b)", "ʼ", text)  # an apostrophe, and no complement
    found, start = [], 0
    for sign in _SIGN.finditer(text):
        found += [text[start : sign.start()].strip(), list(_SIGNS)[(sign.lastindex or 1) - 1]]
        start = sign.end()
    return list(filter(None, [*found, text[start:].strip()]))


def names_in(text: str) -> list[str]:
    return [token for token in tokens_in(text) if token not in _SIGNS]


def read_chance(text: str, venn: Venn) -> list[Event]:
    """Return the event inside a `P(…)`, and its condition if it has one."""
    bare = {"both": "exactly two", "neither": "none"} if len(venn.names) == 2 else {}
    text = re.sub(
        r"(?i)^(?:either )?(\w+) or (\w+),? but not both$", r"exactly one of \1, \2", text
    )
    tokens = tokens_in(bare.get(re.sub(" (occur|happen)s?$", "", fold(text)), text))[::-1]
    numbers = {fold(name): n for n, name in enumerate(venn.names)}
    fault = BadInput(f'"{text}" is not an event. Write it like "A or not B", or "A | B".')

    def take(*signs: str) -> str:
        return tokens.pop() if tokens and tokens[-1] in signs else ""

    def opposite(event: Event) -> Event:
        regions, words, formula, _ = event.enclosed()
        return Event(venn.whole & ~regions, f"not {words}", f"~{formula}")

    def joined(joiner: str, events: list[Event]) -> Event:
        if not events[1:]:
            return events[0]
        regions, words, formulas, _ = zip(*(event.enclosed() for event in events), strict=True)
        merge, sign = (and_, " & ") if joiner == "and" else (or_, " | ")
        return Event(reduce(merge, regions), f" {joiner} ".join(words), sign.join(formulas), True)

    def named(number: int) -> Event:
        name = venn.names[number]
        is_plain = re.fullmatch(r"(?!(?:in|is|if|else|wild)$)[a-z][a-z0-9]*", name, re.I)
        return Event(venn.circles[number], name, name if is_plain else f'"{name}"')

    def so_many(test: Callable[[int, int], bool], number: int) -> Event:
        among, joiner = [], "and"
        while joiner and tokens and fold(tokens[-1]) in numbers:
            among.append(numbers[fold(tokens.pop())])
            joiner = take("and", "or") if joiner == "and" else ""
        if among and joiner:
            raise fault
        chosen = set_of(among or numbers.values())
        regions = set_of(r for r in venn.regions if test((r & chosen).bit_count(), number))
        if regions in (0, venn.whole):
            raise fault
        terms = (venn.terms[term] for term in venn.cover(regions))
        sides = ([named(n) if side else opposite(named(n)) for n, side in t] for t in terms)
        return joined("or", [joined("and", each) for each in sides])

    def single() -> Event:
        if take("not"):
            return opposite(single())
        if amount := take(*_AMOUNTS):
            return so_many(*_AMOUNTS[amount])
        if opening := take("neither", "both", "either"):  # which a "not" before them covers
            events, joiner = [single()], {"neither": "nor", "both": "and", "either": "or"}[opening]
            while take(joiner):
                events.append(single())
            if opening == "neither":
                return joined("and", list(map(opposite, events)))
            return joined(joiner, events)
        is_alone = take("only")
        if take("("):
            event = several()
            if not take(")"):
                raise fault
        else:
            name = tokens.pop() if tokens else "?"
            letters = [name] if fold(name) in numbers else list(name if name.isupper() else "?")
            if not all(fold(letter) in numbers for letter in letters):
                raise fault
            *first, event = (named(numbers[fold(letter)]) for letter in letters)
            while take("'"):  # in AB' it belongs to the B
                event = opposite(event)
            event = joined("and", [*first, event])
        while take("'"):
            event = opposite(event)
        if take("only") or is_alone:
            if event.regions not in venn.circles:
                raise fault
            others = (named(n) for n, circle in enumerate(venn.circles) if circle != event.regions)
            return joined("and", [event, *map(opposite, others)])
        return event

    def several() -> Event:
        events, joiners = [single()], set()
        while joiner := take("and", "or", "without"):
            joiners.add("or" if joiner == "or" else "and")
            events.append(opposite(single()) if joiner == "without" else single())
        if len(joiners) > 1:
            raise BadInput(f'"{text}" has both "and" and "or". Put brackets round one part.')
        return joined("".join(joiners), events)

    if len(tokens) > _MOST_TOKENS:
        raise BadInput(f"an event is too long. The limit is {_MOST_TOKENS} names and signs.")
    events = [several(), *([several()] if take("given") else [])]
    if tokens:
        raise fault
    return events
