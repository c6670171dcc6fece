"""What a story has said of its game, and the settings that follow."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.language.stories.grammar import Clash
from generator.language.stories.trials import Share

Said = Mapping[str, list[Any]]  # the values of each key among its facts


class Setup(NamedTuple):
    sort: str  # such as "dice" or "urn", or nothing if it names no deck
    settings: dict[str, Any]
    conventions: list[str]
    shares: list[Share]  # where it tells of its own kinds of success


def only(said: Said, key: str, what: str) -> Any:
    first, *others = said.get(key) or [None]
    if others:
        raise Clash(f"The story says two different things about {what}.")
    return first
