"""Whether the entries of a typed deck count each thing once, and count nothing but things."""

import re
from collections.abc import Callable, Sequence

from generator.cards.bare_names import HOLDERS, doubt_about
from generator.cards.kinds import Kind, Quoted
from generator.cards.notation import fold
from generator.cards.nouns import (
    COLOURS,
    JOBS,
    NOUNS,
    PEOPLE,
    SEXES,
    WHOLES,
    is_an_adjective,
    nouns_for,
    singular,
    word_set,
)
from generator.cards.standard import RANK_SPELLINGS, SUIT_SPELLINGS
from generator.errors import Unsaid

_LEFT_OVER = word_set("other others rest neither none")
_ANYTHING = word_set("card item thing object person")
_WHOLES = WHOLES | word_set("unseen unknown")
_UNCOUNTED = word_set("fruit fish staff candy unseen unknown")
# What a wide noun does not take in. For those that are not here, it is people with a job.
_APART = {
    **dict.fromkeys(("letter", "number"), word_set("digit symbol")),
    **dict.fromkeys(("child", "kid"), JOBS | {"man", "woman"}),
    **dict.fromkeys(("adult", "employee", "staff"), word_set("infant")),
    "passenger": JOBS | {"crew"},
}
_DRAWING = word_set(
    "drawn draws chosen picked picks selected taken removed pulled sampled selections tested "
    "inspected produced surveyed eaten sold discarded gone trials rolls tosses times tries "
    "opener openers attempts turns goes flips throws spins shots rounds games plays"
)
# What some of the other kinds may be as well, as in "12 boys, 14 girls, 5 left-handed".
TRAIT = re.compile(r"light|dark|large|big|small|tall|short|old|young|[\w -]{3,}ed|with .*")
_WITHIN = {"red": ("heart", "diamond"), "black": ("spade", "club")} | dict.fromkeys(
    ("face", "picture", "court"), ("jack", "queen", "king")
)
_BESIDE_COLOURS = word_set("zero wild joker clear")


def check_each_is_a_kind(kinds: Sequence[Kind]) -> None:
    """Raise a question about an entry that may be a total, a holder or the size of the hand."""
    names, weights = [fold(kind.words[0]) for kind in kinds], [kind.weight for kind in kinds]
    for place, ((name, *tags), weight, _) in enumerate(kinds):
        if (
            tags
            and not isinstance(name, Quoted)
            and {name, *tags} <= COLOURS - {*names[:place], *names[place + 1 :]}
        ):
            raise doubt_about(name, f"Is that {weight} of each colour? If so, give each its count.")
        if tags or isinstance(name, Quoted):
            continue
        if not kinds[1:] and re.fullmatch("coins?|dice|die|d[0-9]+", names[0]):
            raise doubt_about(name, "To toss coins or roll dice, give coin or d6, with --hand.")
        if wider := next((other for other in names if _takes_in(other, names[place])), ""):
            raise doubt_about(name, f'Does "{wider}" include "{name}"? List each thing once.')
        others = [*kinds[:place], *kinds[place + 1 :]] if weight == max(weights) else []
        rest = sum(kind.weight for kind in others)
        could_hold = others and (weight >= rest or any(kind.words[1:] for kind in others))
        parts = [n for n in range(2, 6) if sum(weights[place + 1 : place + 1 + n]) == weight]
        under = kinds[place + 1 : place + 1 + parts[0]] if parts else []
        if (
            could_hold and _may_include(names[place], others, weight == rest and bool(others[1:]))
        ) or (under[1:] and _may_include(names[place], under, is_their_sum=True)):
            raise doubt_about(
                name,
                f'Is "{weight} {name}" a total? If so, leave it out, and list every kind, '
                'with "other" for the rest.',
            )
        if kinds[1:] and weight and _is_an_aside(names, place):
            raise doubt_about(
                name, f'Is "{name}" a kind of its own? List each thing once, and give --hand.'
            )


def _takes_in(wider: str, name: str) -> bool:
    """Whether playing cards of the one name are of the other too, as kings are face cards."""
    return singular(name) in _WITHIN.get(singular(wider.partition(" ")[0]), ())


def _is_the_odd_one_out(name: str, others: list[str]) -> bool:
    others = [other for other in others if other not in _LEFT_OVER and not TRAIT.fullmatch(other)]
    if name in _LEFT_OVER or not others[1:]:
        return False
    if {*others} <= COLOURS and name.split()[0] not in COLOURS:
        is_denied = re.match(r"no[nt]?\b", name)
        return not (is_denied or name.isdecimal() or singular(name) in _BESIDE_COLOURS)
    return bool(TRAIT.fullmatch(name)) and nouns_for(others) == PEOPLE


def _is_an_aside(names: list[str], place: int) -> bool:
    name = names[place]
    if re.match(r"(chances?|odds|weight|degrees?|deg|to) |°", name):
        return True
    if _is_the_odd_one_out(name, [*names[:place], *names[place + 1 :]]):
        return True
    if place > 1 and names[place - 1] in ("other", "others", "rest") and not names[place + 1 :]:
        return True  # nothing is left for it
    if name in _DRAWING:  # unless it has an opposite, as in a lottery or a league
        return not any(re.match(r"un|no[tn]\b|win|won", n) or n in _LEFT_OVER for n in names)
    noun = singular(re.split("[ -]", name)[-1])
    is_a_holder = noun in HOLDERS and sum(noun in other for other in names) < 2
    return is_a_holder or (bool(names[2:]) and name.startswith(("in ", "at ")))


def _may_include(name: str, kinds: Sequence[Kind], is_their_sum: bool) -> bool:
    *adjectives, noun = name.split()
    others = [kind.words[-1] for kind in kinds]
    nouns = {singular(fold(other).split()[-1]) for other in others}
    if name in _LEFT_OVER or singular(noun) in nouns or {*adjectives} & (COLOURS | _LEFT_OVER):
        return False
    if singular(noun) in _WHOLES:
        return is_their_sum or singular(noun) in _ANYTHING or not _stands_apart(noun, nouns)
    if is_their_sum and nouns <= COLOURS:
        return noun not in COLOURS
    if singular(noun) == noun or noun in (*RANK_SPELLINGS, *SUIT_SPELLINGS):
        return False
    if nouns_for([noun, *others]) == PEOPLE:
        return singular(noun) in JOBS and nouns <= SEXES  # "12 nurses, 7 women"
    if nouns_for(others) == PEOPLE and not nouns & JOBS:  # "30 tourists, 7 women"
        return True
    if singular(noun) in NOUNS and NOUNS & (nouns - {*others}):
        return False  # "5 apples, 3 pears, 2 mangoes"
    if singular(noun) in NOUNS and not is_their_sum and all(kind.weight == 1 for kind in kinds):
        return False  # "5 apples, 1 mango", since any noun is singular after a count of 1
    return is_their_sum or (all(map(_may_be_a_trait, kinds)) and not _LEFT_OVER & nouns)


def _stands_apart(whole: str, nouns: set[str]) -> bool:
    """Whether a wide noun is just one more kind beside these."""
    if nouns & (_WHOLES | _APART.get(singular(whole), JOBS)) or nouns <= _LEFT_OVER:
        return True
    # A total is in the plural, so "52 letter" is a name.
    is_a_name = singular(whole) == whole and whole not in _UNCOUNTED
    return is_a_name and not (nouns & SEXES or any(map(is_an_adjective, nouns)))


def _may_be_a_trait(kind: Kind) -> bool:
    """Whether it reads as "3 dented" does."""
    word = kind.words[-1]
    if is_an_adjective(fold(word)) or TRAIT.fullmatch(word):
        return True
    return word.islower() and singular(word) == word and word not in NOUNS


def check_overlaps(kinds: Sequence[Kind], shown: Callable[[Kind], str]) -> None:
    """Raise a question if "40 tea" could as well count those who are "tea & cake" too.

    `shown` gives the count or the share of a kind, as it would be typed.
    """
    joint = [kind for kind in kinds if kind.words[1:]]
    alone: dict[Kind, int] = {}
    for kind in sorted(kinds if joint else [], key=lambda kind: -len(kind.words)):
        tags = {*map(fold, kind.words)}
        inside = sum(alone.get(other, 0) for other in joint if tags < {*map(fold, other.words)})
        is_settled = any(isinstance(word, Quoted) for word in kind.words)
        alone[kind] = kind.weight - (0 if is_settled else inside)
    doubtful = [kind for kind in kinds if alone.get(kind, kind.weight) != kind.weight]
    is_a_survey = any(kind.path or fold(kind.words[0]) in ("neither", "none") for kind in kinds)
    is_a_card = len(doubtful) == 1 and doubtful[0].words[0].istitle() and not is_a_survey
    if not doubtful or min(alone.values()) < 0 or is_a_card:
        return

    def deck(weights: dict[Kind, int]) -> str:
        return ", ".join(
            f"{shown(kind._replace(weight=weights[kind]))} {' & '.join(kind.words)}"
            + (" only" if kind in doubtful else "")
            for kind in kinds
        )

    has_room = kinds[0].path and not any(kind.path[0].is_rest for kind in kinds)
    raise Unsaid(
        f'Does "{doubtful[0].words[0]}" count those that are "{" & ".join(joint[0].words)}" too? '
        f"If so, give --deck '{deck(alone)}{', rest neither' if has_room else ''}'. "
        f"If not, give --deck '{deck({kind: kind.weight for kind in kinds})}'.",
        "name",
        doubtful[0].words[0],
    )
