"""The ways a command can fail, each a sentence for the user."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

_LONG_WORD = re.compile(r"(?<!\S)(\S{40})\S{200,}(\S{20})")
_LONG_LINE = re.compile(r"^(.{200}).{300,}(.{300})$", re.MULTILINE)


class BadInput(ValueError):
    """Something the user can mend. The message says what, where and how."""

    def __init__(self, message: str) -> None:
        # A message may quote the input, which may be of any length.
        super().__init__(_LONG_LINE.sub(r"\1 … \2", _LONG_WORD.sub(r"\1…\2", message)))


class Reading(NamedTuple):
    """One thing that a phrase may mean."""

    words: str  # in English, in full
    formula: str  # the whole question, ready to ask


class Ambiguous(BadInput):
    """A phrase has several fair readings, which are different events in this game."""

    def __init__(self, asks: str, readings: tuple[Reading, ...] = (), phrase: str = "") -> None:
        lines = [f"  {formula}\n      {words}".rstrip() for words, formula in readings]
        super().__init__(
            "\n".join([f"{asks} Use {'one of these' if lines[1:] else 'this'}:", *lines])
        )
        self.asks, self.readings, self.phrase = asks, readings, phrase


class Unsaid(BadInput):
    """Something that only the asker can settle was left out, or can be read in several ways."""

    def __init__(self, message: str, setting: str = "", word: str = "") -> None:
        super().__init__(message)
        self.setting = setting  # where to say it
        self.word = word  # of a typed deck, where that is what is in doubt


class Unread(BadInput):
    """A story that is not read in full. The message proposes no numbers."""

    def __init__(self, message: str, sort: str = "", is_begun: bool = True) -> None:
        super().__init__(message)
        self.sort = sort  # the form that fits it: "urn", "dice", "coin", "cards" or "chances"
        self.is_begun = is_begun  # or else it may be no story, but a phrase or a formula


class OutOfReach(BadInput):
    """A method would pass one of its stated limits. The other methods may still run."""

    def __init__(self, reason: str, chosen: bool = False) -> None:
        """`chosen` says that the user asked for this method alone."""
        super().__init__(reason + ' The method "all" goes on without it.' * chosen)
        self.reason = reason


class Disagreement(Exception):
    """Two methods gave different answers to one question."""


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to append to an error, with its leading space."""
    from difflib import get_close_matches  # only a mistake needs it

    spellings = {name.casefold(): name for name in known}
    if near := get_close_matches(word.casefold(), spellings, n=1, cutoff=0.7):
        return f' Did you mean "{spellings[near[0]]}"?'
    return f" {otherwise}" if otherwise else ""


def check_whole(name: str, value: int, least: int, most: int | None = None) -> None:
    if not isinstance(value, int) or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise BadInput(f"{name} is {value!r}. Give a whole number {allowed}.")


@contextmanager
def about(setting: str) -> Iterator[None]:
    """Says which setting a fault is in."""
    try:
        yield
    except Unsaid as problem:
        raise Unsaid(f"{setting}: {problem}", problem.setting, problem.word) from None
    except BadInput as problem:
        raise BadInput(f"{setting}: {problem}") from None
