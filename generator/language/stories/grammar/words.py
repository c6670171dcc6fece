"""Names, numbers and people, and how a rule comes to mean facts such as ("sides", 6)."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from generator.cards.nouns import JOBS, singular, word_set
from generator.errors import BadInput
from generator.language.phrases.grammar import amounts
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, Grammar

Fact = tuple[str, Any]
Facts = tuple[Fact, ...]
Name = tuple[str, ...]
Entry = tuple[int | None, Name]  # so many of a name; None for the rest

STORIES = Grammar()
rule = STORIES.rule
# No name has one of these, since each would change what a sentence says.
_NO_NAMES = word_set(
    "a an the this that these those its his her their my your our of in on at to from for with "
    "without by into out among and or but nor not no non never none neither either if when then "
    "than as is are was were be been being has have had do does did will would can could may must "
    "each every all both some any other others another more less fewer most least only exactly "
    "half twice times many much same different rest remaining extra additional further also too "
    "which who where what it they them he she we you i there per percent except unless first "
    "second third last pair pairs dozen hundred thousand million drawn selected chosen picked "
    "taken removed added replaced returned lost missing eaten sold numbered labeled labelled "
    "marked contains contain containing consists holds including random randomly loaded biased "
    "unfair weighted trick likely equally probability chance identical distinct respectively "
    "together boxes bags urns jars packs decks so while about after before until over under"
)
_DOERS = JOBS | word_set(
    "person man woman boy girl child student player gambler customer lady inspector buyer store "
    "shop friend magician contestant candidate instructor worker auditor committee club homeroom "
    "company generator computer host coach"
)
SPANS = word_set("second minute hour day week month year")
_IN_AIMS = word_set("a an the his her its in on at of for to as be out")
_NO_AIMS = (
    word_set(
        "put back return replace replacement discard add remove again make draw toss roll exclude "
        "exclusion represent mix mixed move transfer couple doubles"
    )
    | SPANS
    | {f"{span}s" for span in SPANS}
)


class Clash(BadInput):
    """The story is understood, but it does not hold together."""


class Unlikely(Clash):
    """This reading of the words is the less likely one, so the fault of another says more."""


class Loose(Clash):
    """Some words were taken for a trait, and it fits nothing. They may have been no trait."""


def one_of_them(name: Name) -> Name:
    """Return "light bulb" for "light bulbs"."""
    return (*name[:-1], singular(name[-1]))


def _name(g: Lexicon, start: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """Yield one, two or three words that may name something."""
    for end in range(start + 1, min(start + 3, len(g.words)) + 1):
        word = g.words[end - 1].text
        if word in _NO_NAMES or word in amounts.NUMBERS or not word.isalpha() or len(word) < 2:
            return
        yield tuple(each.text for each in g.words[start:end]), end


def _person(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    word = g.words[start].text
    if g.typed(start, start + 1).istitle() and any(_name(g, start)):
        yield (("person", word),), start + 1


def _proper(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    """Yield the name of a place or a body, whose words have capitals."""
    for end in range(start + 1, min(start + 6, len(g.words)) + 1):
        if not g.typed(end - 1, end)[0].isupper() or g.words[end - 1].text in _NO_NAMES:
            return
        yield (("where", g.typed(start, end)),), end


def _label(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    """Yield the A of "bag A". A sentence may also start with it."""
    if re.fullmatch("[A-HX-Z]|II?I?", g.typed(start, start + 1)):
        yield g.words[start].text, start + 1


def _aim(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    """Yield what things are drawn for. It has no number, no negation and no more drawing."""
    for end in range(start + 1, min(start + 9, len(g.words)) + 1):
        word = g.words[end - 1].text
        if word in _NO_AIMS or not (word in _IN_AIMS or any(_name(g, end - 1))):
            return
        if word not in _IN_AIMS:
            yield (("aim", g.typed(start, end).lower()),), end


def _capitals(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    typed = g.typed(start, start + 1).strip("\"'“”")
    is_a_word = typed.isupper() or g.words[start].is_quoted or g.words[start - 1].text == "word"
    if is_a_word and typed.isalpha() and typed[1:]:
        yield (("word", typed.upper()),), start + 1


def _spelt(g: Lexicon, start: int) -> Iterator[tuple[Facts, int]]:
    """Yield a row of single letters, such as "S, T, O, P"."""
    row = re.match(
        r"(?:[a-z] (?:, )?(?:and )?){2,}[a-z]\b", " ".join(w.text for w in g.words[start:])
    )
    if row:
        words = row[0].split()
        yield (
            (("word", "".join(w for w in words if w.isalpha() and not w[1:]).upper()),),
            start + len(words),
        )


def _money(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    for typed, end in g.runs(start):
        if re.fullmatch(r"[$£€₹] ?\d+|\d+p|\d+[- ](cent|dollar|rupee)", typed):
            yield re.sub(r"(?<=\D) ", "", typed).replace(" ", "-"), end


def _decimal(g: Lexicon, start: int) -> Iterator[tuple[Fraction, int]]:
    if g.words[start].text.replace(".", "", 1).isdecimal() and len(g.words[start].text) < 12:
        yield Fraction(g.words[start].text), start + 1


def _over(g: Lexicon, start: int) -> Iterator[tuple[str, int]]:
    if g.words[start].text == "/":  # which no pattern can hold
        yield "", start + 1


def told(name: str, pattern: str, *facts: Fact, cost: int = 0) -> None:
    """Add a rule that means these facts, and those of each `<part>` in it."""
    rule(name, pattern, lambda _, *parts: sum(filter(None, parts), facts), cost)


def fact(name: str, pattern: str, key: str) -> None:
    """Add a rule whose one value is a fact of this key."""
    rule(name, pattern, lambda _, value: ((key, value),))


def _rising(_: Lexicon, first: int, rest: tuple[int, int]) -> tuple[int, int] | None:
    return (first, rest[1]) if rest[0] == first + 1 else None


STORIES.finders.update(
    count=FINDERS["number"],
    name=_name,
    person=_person,
    proper=_proper,
    label=_label,
    aim=_aim,
    money=_money,
    capitals=_capitals,
    spelt=_spelt,
    decimal=_decimal,
    over=_over,
)
rule("number", "<count>")
rule("number", "a/one dozen", 12)
rule("number", "a hundred", 100)
rule("just", "[just/exactly/only] <number>")
rule("chance", "<decimal>", lambda _, share: share if 0 < share < 1 else None)
rule("chance", "<count> $over <count>", lambda _, a, b: Fraction(a, b) if 0 < a < b else None)
rule("chance", "<count> percent/%", lambda _, n: Fraction(n, 100) if 0 < n < 100 else None)
rule("chance", "<decimal> percent/%", lambda _, n: n / 100 if 0 < n < 100 else None)
rule("chance", "about/approximately/roughly <chance>")
rule("chance", "[a/one] half", Fraction(1, 2))
_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
for word, parts in _PARTS.items():
    rule("equal_parts", f"{word}/{word}s", parts)
rule("chance", "<count> <equal_parts>", lambda _, a, b: Fraction(a, b) if 0 < a < b else None)
rule("row", "<count>", lambda _, n: (n, n))
rule("row", "<count> {, [and]; and} <row>", _rising)
rule("span", "<row>", lambda _, ends: ends if ends[0] < ends[1] else None)
rule("span", "[from] <count> to/through/thru/.. <count> [$inclusive]", lambda _, *ends: ends)
rule("span", "between <count> and <count> $inclusive", lambda _, *ends: ends)
rule(
    "span",
    "<row> [,] .. [.] [,] [and] <count>",
    lambda _, row, last: (row[0], last) if row[0] < row[1] else None,
)
rule("inclusive", "[,] inclusive; ( [both] inclusive )")
rule("the", "a/an/the/this/that")
rule("be", "is/are/was/were; {is/are to; will; must} be; has/have been")
rule("labelled", "[[that/which] $be] numbered/labeled/labelled/marked [with] [the] [numbers]")
told("who", "he/she/one/they; <person>")
told("who", "i/you/we/someone", ("person", ""))
rule(
    "drawer_noun",
    "<name>",
    lambda _, name: (("doer", name[0]),) if not name[1:] and name[0] in _DOERS else None,
)
told("who", "the <drawer_noun>")
told("who", "a/an <drawer_noun>", ("person", " "))
told("who", "mr/mrs/ms [.] <person>")

told("who", "a/the retail store/outlet")
