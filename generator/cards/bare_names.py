"""What a name in a typed deck may be, unless quotes settle it.

A name is a label and nothing more. Words that would change a count or the game are asked about:

>>> check_name("blue with replacement")  # doctest: +ELLIPSIS
Traceback (most recent call last):
generator.errors.Unsaid: "blue with replacement" is not just a name. ...
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import combinations

from generator.cards.kinds import Kind, Quoted
from generator.cards.notation import fold
from generator.cards.nouns import COLOURS, NOUNS, singular, word_set
from generator.cards.standard import RANK_SPELLINGS
from generator.errors import Unsaid
from generator.printing import NUMBER_WORDS

_MULTIPLES = word_set("dozen hundred thousand million billion trillion lakh crore percent pct")
_SHORT_MULTIPLES = word_set("k m mn mil mill bn bil thou doz gross")
_NUMBERS = (
    _MULTIPLES
    | {*NUMBER_WORDS[1:]}
    | word_set("thirty forty fifty sixty half third thirds quarter")
)
_OF_DRAWING = word_set("replacement replaced replacing replace returned reshuffled")
_OF_A_SENTENCE = word_set(
    "and or but each every apiece both either which whom them are per times twice than as plus "
    "minus including excluding except total altogether overall rest remaining only more fewer "
    "extra another removed missing added drawn draw draws chosen choose picked pick taken take "
    "selected back pairs packs sets playsets boxes all out"
)
_NO_NAMES = _MULTIPLES | word_set(
    "both either each all total ttl tot altogether overall sum more overlap common"
)
_DENIALS = word_set("not no non never without other neither")
HOLDERS = word_set(
    "pair pack set box bag urn jar bowl hat drawer deck library group class sample batch lot "
    "population hand committee sideboard commander main"
)
_LOTS = word_set(
    "couples pairs twins triplets duos trios quartets dozens playsets suits packs decks"
)
_SYNONYMS = RANK_SPELLINGS | {
    "right": "correct", "wrong": "incorrect", "sick": "ill", "diseased": "ill", "well": "healthy",
    "faulty": "defective", "delayed": "late", "won": "win", "lost": "lose", "loss": "lose",
}  # fmt: skip
_COUNTS = re.compile(
    r"(?<![\w-])[-+−]?[0-9][0-9.,/]*[x×k]? \S|[^\W\d][/+:=] ?[0-9]|(?: [x×*] ?|\()[0-9]+\)?$"
    r"|[a-z]{3}[0-9]+ [a-z]| [0-9]+[a-z]{3}|^%|\b(?:of|in|from|to) [0-9]"
)


def doubt_about(name: str, why: str) -> Unsaid:
    return Unsaid(
        f'{why} If it is meant as it stands, put quotes round it: "{name}".', "name", name
    )


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(name))


def check_name(name: str) -> None:
    words, spaced = _words(name), fold(name).split()
    is_a_title = name[:1].isupper() and name.split()[-1][:1].isupper()  # "Fire and Ice"
    not_a_name = f'"{name}" is not just a name.'
    if _OF_DRAWING.intersection(words) or (words[1:] and words[-1] == "back" and "put" in words):
        raise doubt_about(name, f"{not_a_name} Say whether things go back with --replace.")
    is_multiplied = spaced[1:] and (
        name.split()[0] in _SHORT_MULTIPLES or get_close_matches(spaced[0], _MULTIPLES, cutoff=0.85)
    )
    if (
        is_multiplied
        or _COUNTS.search(name)
        or _NUMBERS.intersection(spaced[:-1])
        or {*spaced} & _MULTIPLES
    ):
        raise doubt_about(name, f"{not_a_name} Write each count in digits, with a comma before it.")
    if "both" in spaced and not is_a_title:
        raise doubt_about(
            name, f'{not_a_name} Join what the things have with "&", as in "dog & cat".'
        )
    if words and words[-1] in _LOTS and not is_a_title:
        raise doubt_about(
            name, f'Are "{name}" drawn whole? If not, give the number of single ones.'
        )
    is_a_lot = words[1:] and (
        ((words[1] == "of" or words[0] not in HOLDERS) and singular(words[0]) in HOLDERS)
        or words[0].endswith(("packs", "sets"))
    )
    is_one_more = spaced[1:] and name.split()[0] in ("a", "an")
    in_a_sentence = spaced[1:] and not is_a_title and (_OF_A_SENTENCE & {*words} or is_a_lot)
    if in_a_sentence or fold(name) in _NO_NAMES or spaced[0] in ("of", "is") or is_one_more:
        raise doubt_about(name, f'{not_a_name} List each kind once, as in "3 red, 7 blue".')


def _says_more(name: str, nouns: Counter[str]) -> bool:
    """Whether it has more words than a label needs: "blue WR", or "noires avec remise"."""
    first, *rest = [word for word in name.split() if word not in _DENIALS] or [name]
    if not (rest and first.islower()):
        return False
    noun = singular(rest[-1])
    is_a_noun = noun != rest[-1] or noun in NOUNS or nouns[noun] > 1
    if first in COLOURS:
        return bool(rest[2:]) or not (is_a_noun or {*rest} <= COLOURS)
    return bool(
        rest[2:] or (rest[1:] and rest[0] != "of" and (rest[0] in COLOURS or not is_a_noun))
    )


def _wordy(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    names = dict.fromkeys(word for kind in kinds for word in kind.words)
    nouns = Counter(singular(name.rpartition(" ")[2]) for name in names)
    for name in names:
        if _says_more(name, nouns):
            yield name, f'"{name}" is not just a name. List each kind once, as in "3 red, 7 blue".'


def check_names(kinds: Sequence[Kind]) -> None:
    """Raise a question about the first bare name that may mean more than it would be read as."""
    settled = {fold(word) for kind in kinds for word in kind.words if isinstance(word, Quoted)}
    for kind in kinds:
        for word in kind.words:
            if not isinstance(word, Quoted):
                check_name(word)
    for name, why in (
        *_cases(kinds),
        *_levels(kinds),
        *_parts(kinds),
        *_wordy(kinds),
        *_twins(kinds),
        *_brackets(kinds),
    ):
        if fold(name) not in settled:
            raise doubt_about(name, why)


def _cases(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    """Yield each short name that differs from another only in case, as alleles do."""
    first: dict[str, str] = {}
    for word in (word for kind in kinds for word in kind.words if len(word) < 3):
        if (other := first.setdefault(fold(word), word)) != word:
            yield word, f'Letter case does not tell "{other}" from "{word}". Rename one.'


def _levels(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    for kind in kinds:
        for word in kind.words:
            if kind.path[1:] and [*map(fold, kind.words)].count(fold(word)) > 1:
                why = f'"{word}" names branches at two levels, so it would mean either of them.'
                yield word, f"{why} Give each level its own words."


def _by_level(kinds: Sequence[Kind]) -> list[dict[str, str]]:
    """Return the words of each level of a tree, as typed, by their folded forms."""
    levels: dict[int, dict[str, str]] = defaultdict(dict)
    for kind in kinds:
        steps = [branch.name.split(" & ") for branch in kind.path] or [list(kind.words)]
        for level, words in enumerate(steps):
            levels[level] |= {" ".join(_words(word)): word for word in words}
    return list(levels.values())


def _parts(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    """Yield each name that has another in it, as "dark red" and "dog&cat" have."""
    for level in _by_level(kinds):
        for plain, name in level.items():
            words = plain.split()
            spans = combinations(range(min(len(words), 9) + 1), 2)
            inner = (" ".join(words[start:end]) for start, end in spans)
            found = [level[p] for p in inner if p != plain and p in level and not p.isdecimal()]
            is_a_label = found[1:] or (
                re.search("[ /+]", name) and (name.islower() or name.istitle())
            )
            if (
                found
                and is_a_label
                and not _DENIALS.intersection(words[: words.index(_words(found[0])[0])])
            ):
                yield name, (
                    f'Does "{found[0]}" include "{name}"? If so, join the words with " & ", '
                    "with a space on each side."
                )  # fmt: skip


def _twins(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    """Yield each word that is nearly another, where one word is likely to be typed twice."""
    lists = defaultdict(set)  # in which each word stands. Words of one list are meant to differ
    for kind in kinds:
        for level, branch in enumerate(kind.path):
            lists[fold(branch.name)].add(kind.path[:level])
    repeats = any(kind.words[1:] for kind in kinds)
    alike = defaultdict(list)
    for word in {fold(word): word for kind in kinds for word in kind.words}.values():
        if word[:1].isalpha():
            alike[_plainly(word)[:1]].append(word)
    for words in alike.values():
        for one, other in combinations(words[:50], 2):
            is_a_choice = lists[fold(one)] & lists[fold(other)]
            if _plainly(one) == _plainly(other) or (
                not is_a_choice and _is_a_slip(one, other, repeats)
            ):
                yield other, f'Are "{one}" and "{other}" the same? If so, spell them alike.'


def _plainly(word: str) -> str:
    return _SYNONYMS.get(fold(word), singular(fold(word)))


def _brackets(kinds: Sequence[Kind]) -> Iterator[tuple[str, str]]:
    """Yield the word in which a bracket of two differs from another that is half the same."""
    brackets: dict[object, set[str]] = defaultdict(set)
    for kind in kinds:
        if kind.path[1:]:
            brackets[kind.path[:-1]].add(kind.path[-1].name)
    pairs = {frozenset(map(fold, names)) for names in brackets.values() if len(names) == 2}
    for one, other in combinations(sorted(pairs, key=sorted), 2):
        if one & other and all(word.isalpha() and word not in COLOURS for word in one ^ other):
            (mine,), (theirs,) = one - other, other - one
            if not {mine, theirs} & _DENIALS:
                why = f'One bracket has "{mine}" where another has "{theirs}".'
                yield theirs, f"{why} Use the same words in each."


def _is_a_slip(one: str, other: str, repeats: bool) -> bool:
    if any(len(word) < 2 or not word.isalpha() for word in (*_words(one), *_words(other))):
        return False  # "urn a" and "urn b", or "day1" and "day2"
    short, long = sorted(("".join(_words(one)), "".join(_words(other))), key=len)
    is_cut_short = long.startswith(short) and not _words(one)[1:] + _words(other)[1:]
    matched = sum(block.size for block in SequenceMatcher(None, short, long).get_matching_blocks())
    # A word that must be typed again, as in a tree, is the likelier to be the same one.
    if repeats:
        return is_cut_short or matched >= 0.75 * len(long)
    is_clipped = len(short) > 2 and not re.search("[aeiouy]", short) and matched == len(short)
    return is_clipped or sorted(short) == sorted(long) or (matched > 2 and len(long) - matched < 2)
