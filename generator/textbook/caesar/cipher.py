"""Pairs of words that a Caesar shift joins, found in two independent ways."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from generator.errors import BadInput, Disagreement
from generator.files import MEGABYTE, TEMPLATES, read_text

BUNDLED_WORDS = TEMPLATES / "words" / "english.txt"
LETTERS = len(ascii_lowercase)
SHIFTS = range(1, LETTERS)
LARGEST_FILE = 50 * MEGABYTE

_TABLES = [
    bytes.maketrans(ascii_lowercase.encode(), (ascii_lowercase[k:] + ascii_lowercase[:k]).encode())
    for k in range(LETTERS)
]


class Pair(NamedTuple):
    shift: int
    word: str
    encrypted: str


class WordList(NamedTuple):
    words: frozenset[str]
    left_out: int  # words with something other than a to z in them


def read_words(path: Path = BUNDLED_WORDS) -> WordList:
    text = unicodedata.normalize("NFC", read_text(path, LARGEST_FILE)).lower()
    found = frozenset(re.sub('[,;|"]', " ", text).split())
    words = frozenset(filter(str.isascii, filter(str.isalpha, found)))
    if not words:
        raise BadInput(f"{path}: no words of the letters a to z. Put one word on each line.")
    return WordList(words, len(found) - len(words))


def shifted(text: str, shift: int) -> str:
    return text.encode().translate(_TABLES[shift % LETTERS]).decode()


def pairs_by_lookup(words: frozenset[str]) -> list[Pair]:
    """Shift every word, and look it up in the set.

    The whole list is shifted as one text. Only shifts up to 13 are tried, because a pair at
    shift k is the same two words at 26 − k, the other way round.
    """
    pairs = set()
    for text, known in _by_length(words):
        for shift in range(1, LETTERS // 2 + 1):
            for found in known.intersection(text.translate(_TABLES[shift]).split()):
                encrypted = found.decode()
                word = shifted(encrypted, -shift)
                pairs |= {Pair(shift, word, encrypted), Pair(LETTERS - shift, encrypted, word)}
    return sorted(pairs)


def _by_length(words: Iterable[str]) -> list[tuple[bytes, set[bytes]]]:
    """A shift keeps a word's length, and small sets stay in the processor's cache."""
    lengths = defaultdict(list)
    for word in words:
        lengths[len(word)].append(word)
    texts = [" ".join(group).encode() for group in lengths.values()]
    return [(text, set(text.split())) for text in texts]


def gaps(word: str) -> tuple[int, ...]:
    """How far each letter is from the one before it. A shift leaves this as it is."""
    return tuple((b - a) % LETTERS for a, b in zip(word.encode(), word.encode()[1:], strict=False))


def families(words: Iterable[str]) -> list[list[str]]:
    """The groups of two or more words that share their pattern of gaps."""
    listed = list(words)
    text = " ".join(listed).encode()
    # One subtraction of two long numbers finds every gap: each letter is a digit in base 256,
    # and with its top bit set it never has to borrow from its neighbour.
    later = int.from_bytes(text.translate(_RAISED))
    earlier = int.from_bytes((b" " + text[:-1]).translate(_LOWERED))
    patterns = (later - earlier).to_bytes(len(text)).translate(_GAP).split(b" ")
    groups: dict[bytes, list[str]] = {p: [] for p, times in Counter(patterns).items() if times > 1}
    for pattern, word in zip(patterns, listed, strict=True):
        if pattern in groups:
            groups[pattern].append(word)
    return sorted(map(sorted, groups.values()))


# Letters differ by 103 to 153 once raised. A space gives more than that, and a first letter less.
_RAISED = bytes.maketrans(b" " + ascii_lowercase.encode(), bytes([255, *range(128, 128 + LETTERS)]))
_LOWERED = bytes.maketrans(b" " + ascii_lowercase.encode(), bytes([64, *range(LETTERS)]))
_GAP = bytes(
    ord("^") if n < 100 else ord(" ") if n > 160 else ord("a") + (n - 128) % LETTERS
    for n in range(256)
)


def pairs_by_pattern(groups: list[list[str]]) -> list[Pair]:
    return sorted(
        Pair((ord(other[0]) - ord(word[0])) % LETTERS, word, other)
        for group in groups
        for word in group
        for other in group
        if other != word
    )


def checked_pairs(words: frozenset[str]) -> list[Pair]:
    looked_up, grouped = pairs_by_lookup(words), pairs_by_pattern(families(words))
    if looked_up != grouped:
        raise Disagreement(
            f"The methods disagree: looking words up finds {len(looked_up):,} pairs, "
            f"and grouping them by pattern finds {len(grouped):,}, or other ones."
        )
    return looked_up


def listing(pairs: list[Pair]) -> str:
    lines = [f"{shift} {word} {encrypted}\n" for shift, word, encrypted in pairs]
    return "".join(lines) + f"{len(pairs)} {'pair' if len(pairs) == 1 else 'pairs'}\n"
