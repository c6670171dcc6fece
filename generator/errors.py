"""The ways a command can fail, each a sentence for the user."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class BadInput(ValueError):
    """Something the user can mend. The message says what, where and how."""


class OutOfReach(BadInput):
    """A method would pass one of its stated limits. The other methods may still run."""


class Disagreement(Exception):
    """Two methods gave different answers to one question."""


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to append to an error, with its leading space."""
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
    except BadInput as problem:
        raise BadInput(f"{setting}: {problem}") from None
