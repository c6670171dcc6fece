"""Words that may be a question about the game in hand, or a story that brings its own."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from generator.errors import Ambiguous, BadInput, Unread

if TYPE_CHECKING:
    from generator.language.stories.questions import Maker
    from generator.language.stories.reading import Told

T = TypeVar("T")
FEWEST_WORDS = 4


def plain_or_story(
    text: str, given: Mapping[str, Any], plainly: Callable[[], T], make: "Maker"
) -> "T | list[Told]":
    """Return what `plainly` reads, or else the story's questions.

    If neither can read it, the fault is that of the story only where a story was begun.
    """
    try:
        return plainly()
    except BadInput as fault:
        if (
            isinstance(fault, Ambiguous)
            or not isinstance(text, str)
            or len(text.split()) < FEWEST_WORDS
        ):
            raise
        plain_fault = fault
    from generator.language.stories.reading import read_story

    try:
        return read_story(text, given, make)
    except Unread as unread:
        raise (unread if unread.is_begun else plain_fault) from None
