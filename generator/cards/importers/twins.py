"""Names or tags that are probably one, typed in two ways.

>>> list(twins("tags", ["unit.", "Land", "unit"]))
['the tags "unit." and "unit" are read as different. If they are one, spell them alike.']
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from generator.cards.notation import fold, spellings_of
from generator.printing import listed

# What exports put after a name: "(Promo)", "- Foil", "#2", "M19", "ex".
_SUFFIX = re.compile(r" ?[(\[{].*| [-–—/|] .*| (?:\S*[0-9]\S*|[A-Z]{2,5}|ex)$")
_MOST_NOTICES = 5


def twins(what: str, words: Iterable[str]) -> Iterator[str]:
    """A notice for words that differ only in punctuation, case, a plural or a suffix."""
    plain = {word: _letters(word) for word in words if any(map(str.isalpha, word))}
    known = set(plain.values())
    alike = defaultdict(list)
    for word, letters in plain.items():
        stems = (*spellings_of(_letters(_SUFFIX.sub("", word))), *spellings_of(letters))
        alike[min((stem for stem in stems if stem in known), key=len)].append(word)
    groups = [group for group in alike.values() if len(group) > 1]
    for group in groups[:_MOST_NOTICES]:
        named = f"the {what} " + listed(f'"{word}"' for word in group)
        if len(set(map(fold, group))) == 1:
            yield f"{named} are read as one."
        else:
            yield f"{named} are read as different. If they are one, spell them alike."
    if more := len(groups[_MOST_NOTICES:]):
        yield f"{more} more sets of {what} are nearly alike."


def _letters(word: str) -> str:
    """Suit signs count as letters, and accents don't."""
    return spellings_of(re.sub(r"[^\w♠-♧]|_", "", fold(word)))[0]
