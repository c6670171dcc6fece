"""What a story has said of its game, and the settings that follow."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from generator.language.stories.grammar.words import Clash, Facts, Name, one_of_them
from generator.printing import in_full

Said = Mapping[str, list[Any]]  # the values of each key among its facts
_MAY_REPEAT = ("listing", "next", "act", "one back", "collection", "stated")


@dataclass
class Setup:
    sort: str  # such as "dice" or "urn", or nothing if it names no deck
    settings: dict[str, Any] = field(default_factory=dict)
    conventions: list[str] = field(default_factory=list)
    # Where the words of a question are not those of the game, one of these bridges them.
    reworded: Callable[[str], Iterable[str]] | None = None
    formula: Callable[[str, Sequence[str]], str] | None = None  # of an event and its conditions


def said_in(facts: Facts) -> Said:
    said: dict[str, list[Any]] = defaultdict(list)
    for key, value in facts:
        if value not in said[key] or key in _MAY_REPEAT:
            said[key].append(value)
    return dict(said)


def only(said: Said, key: str, what: str) -> Any:
    first, *others = said.get(key) or [None]
    if others:
        raise Clash(f"The story says two different things about {what}.")
    return first


def singular_names(said: Said, key: str) -> set[Name]:
    return {*map(one_of_them, said.get(key, ()))}


def fullest(names: Set[Name], default: Name, clash: str) -> Name:
    """Return "light bulb", if the others are only shorter names for it, as "bulb" is."""
    longest = max(names, key=len, default=default)
    if any(name != longest[-len(name) :] for name in names):
        raise Clash(clash)
    return longest


def as_a_share(chance: Fraction) -> str:
    return str(chance) if 10**6 % chance.denominator else in_full(chance)
