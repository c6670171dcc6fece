"""A chance that a story gives, of anything that words can say."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from generator.cards.nouns import word_set
from generator.language.phrases.grammar.amounts import NUMBERS
from generator.language.phrases.lexicon import Lexicon
from generator.language.stories.grammar.words import STORIES, Facts, Name, one_of_them

_LONGEST = 14  # words
# With one of these, the words may go on to give another fact.
_JOINTS = word_set(
    "if when given while whereas percent probability probabilities chance independently "
    "respectively"
)
_STARTS = {*NUMBERS, "that", "half"}
OF_TRIALS = ("sort", "trials")
NOBODY = ("",)
THESE, OTHERWISE = "these", "otherwise"  # conditions that look back
TRIES = word_set(
    "try attempt trial penalty shot arrow dart game match round throw kick serve day week year"
)


class Share(NamedTuple):
    chance: Fraction  # a count, if it `is_counted`, and 0 for "the rest"
    of: Name  # what has that chance
    success: str  # as it was typed
    given: str = ""
    place: str = ""  # where they are
    is_a_part: bool = False  # of some things, and not the chance of one
    is_counted: bool = False


def _success(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield any words that may say what happens."""
    words = [*(word.text for word in g.words), ""]
    for end in range(start + 1, min(start + _LONGEST, len(g.words)) + 1):
        word, after = words[end - 1], words[end]
        starts_a_share = word in ("and", "but") and (after[:1].isdigit() or after in _STARTS)
        is_a_word = word.isalnum() or (word == "'s" and end > start + 1)
        if (
            word in _JOINTS
            or starts_a_share
            or not is_a_word
            or words[start] in ("of", "and", "or")
        ):
            return
        if word not in ("and", "or", "but", "the", "that"):
            yield re.sub(r" (found|known) to be", "", g.typed(start, end)), end


def facts_of(*shares: Share) -> Facts:
    return OF_TRIALS, *(("share", share._replace(of=one_of_them(share.of))) for share in shares)


STORIES.finders.update(success=_success)
