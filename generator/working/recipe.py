"""A recipe is a small tree of choices, with a sentence on each part that is a step.

>>> an_ace = less(Choose(5, 52, "Start with every hand."), Choose(5, 48, "Take away the rest."))
>>> an_ace.count
886656
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import comb, perm, prod
from typing import Any, Literal, NamedTuple, TypeGuard, assert_never

from generator.events.game.game import Game
from generator.events.tree import ALWAYS, Node

# What a choice picks. "Of each" is of each rank or suit that the choice before it picked.
Picks = Literal[
    "ranks",
    "suits",
    "suits of each",
    "ranks of each",
    "run",
    "cards",
    "every hand",
    "turns",
    "other",
]


class Claim(NamedTuple):
    """What a step says that it has found: an event's chance, or its share of some outcomes."""

    game: Game
    event: Node
    given: Node = ALWAYS
    outcomes: int = 1


@dataclass(frozen=True)
class _Part:
    claim: Claim | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True)
class Choose(_Part):
    take: int
    of: int
    saying: str = ""
    picks: Picks = "other"
    fixes: str = ""  # places in the example hand, as digits from 1
    times: int = 1  # the same choice, made this many times over

    @property
    def count(self) -> int:
        return int(comb(self.of, self.take) ** self.times)


@dataclass(frozen=True)
class Falling(_Part):
    """P(n,k): so many different things, in order."""

    take: int
    of: int
    saying: str = ""

    @property
    def count(self) -> int:
        return perm(self.of, self.take)


@dataclass(frozen=True)
class Product(_Part):
    parts: tuple["Recipe", ...]
    saying: str = ""
    shows_ones: bool = False  # as in a mean, where a value of 1 times its chance is written out

    @cached_property
    def count(self) -> int:
        return prod(part.count for part in self.parts)

    @cached_property
    def value(self) -> int | Fraction:
        return prod(map(value, self.parts))


@dataclass(frozen=True)
class Power(_Part):
    base: "Recipe"
    times: int
    saying: str = ""

    @property
    def count(self) -> int:
        return int(self.base.count**self.times)


@dataclass(frozen=True)
class Divided(_Part):
    """A count in which everything was counted equally often."""

    whole: "Recipe"
    by: "Recipe"
    saying: str = ""

    @property
    def count(self) -> int:
        return self.whole.count // self.by.count


class Signed(NamedTuple):
    sign: Literal[1, -1]
    part: "Recipe"


@dataclass(frozen=True)
class SignedSum(_Part):
    terms: tuple[Signed, ...]
    saying: str = ""
    rows: tuple[str, ...] = ()  # a heading for each term, if they are a table's rows and not steps
    is_over_paths: bool = False  # of a tree: the law of total probability

    @cached_property
    def count(self) -> int:
        return sum(sign * part.count for sign, part in self.terms)

    @cached_property
    def value(self) -> int | Fraction:
        return sum(sign * value(part) for sign, part in self.terms)


@dataclass(frozen=True)
class Series(_Part):
    """A long sum of terms that follow one pattern. A reader sees the first two and the last."""

    term: Callable[[int], Signed]
    indices: Sequence[int]
    value: int | Fraction  # each term follows from the one before, which is far quicker
    saying: str = ""

    @property
    def count(self) -> int:
        return sum(sign * part.count for sign, part in map(self.term, self.indices))


@dataclass(frozen=True)
class Chance(_Part):
    """A count that is read as a fraction of the ways to deal the same cards.

    With cards, every term of a recipe that has these accounts for the whole deal, so its count is
    still the number of deals. Cards that may fall anyhow are a chance of 1, which is never shown.
    With dice and shares, only a recipe's value means anything.
    """

    ways: "Recipe"
    out_of: "Recipe"
    saying: str = ""
    decimal: bool = False  # it was typed as 0.3 or 30%, so it is not shown as 3/10

    @property
    def count(self) -> int:
        return self.ways.count


@dataclass(frozen=True)
class Recalled(_Part):
    """What an earlier line worked out, shown by its value alone."""

    part: "Recipe"
    saying: str = ""
    times: int = 1

    @property
    def count(self) -> int:
        return int(self.part.count**self.times)


@dataclass(frozen=True)
class NoFormula(_Part):
    """A number from the exact counter, where no formula was found."""

    count: int
    saying: str = ""


@dataclass(frozen=True)
class General(_Part):
    """A step that gives a formula in k, for the steps after it to use. It is a factor of 1."""

    forms: tuple[tuple[Any, ...], ...]  # the sides of its equation, in the pieces of notation.py
    saying: str = ""
    count: int = 1


_Unsplit = Choose | Falling | Series | Recalled | NoFormula | General
Recipe = _Unsplit | Product | Power | SignedSum | Chance | Divided


def one_of(things: int, saying: str = "", times: int = 1) -> Choose:
    return Choose(1, things, saying, times=times)


def ratio(top: int, bottom: int, saying: str = "") -> Chance:
    """Return a chance that is shown as it stands, such as 4/52."""
    return Chance(one_of(top), one_of(bottom), saying)


def product(*parts: Recipe, saying: str = "") -> Product:
    return Product(parts, saying)


def added(parts: Iterable[Recipe], saying: str = "") -> SignedSum:
    return SignedSum(tuple(Signed(1, part) for part in parts), saying)


def less(whole: Recipe, *unwanted: Recipe, saying: str = "") -> SignedSum:
    return SignedSum((Signed(1, whole), *(Signed(-1, part) for part in unwanted)), saying)


def in_turn(sizes: Sequence[int], things: int) -> list[Choose]:
    """Return the choices that deal groups of these sizes, one after another."""
    return [Choose(size, things - sum(sizes[:n])) for n, size in enumerate(sizes)]


def certain(ways: Recipe, saying: str = "") -> Chance:
    return Chance(ways, ways, saying)


def is_everything(recipe: Recipe) -> bool:
    """Return whether it stands for all the outcomes, and does not just come to as many."""
    if isinstance(recipe, Chance):
        return recipe.ways is recipe.out_of
    return isinstance(recipe, Choose) and recipe.picks == "every hand"


CERTAIN = certain(one_of(1))
ANYTHING = certain(one_of(1), "Anything will do.")


def is_a_table(recipe: Recipe) -> TypeGuard[SignedSum]:
    return isinstance(recipe, SignedSum) and bool(recipe.rows)


def introduced(words: str, recipe: Recipe) -> Recipe:
    """Return the recipe, with these words before its own."""
    return replace(recipe, saying=sentences(words, recipe.saying))


def claiming(claim: Claim, recipe: Recipe) -> Recipe:
    return replace(recipe, claim=claim)


def silent(recipe: Recipe) -> Recipe:
    """Return the recipe without its own sentence, for a larger step to say."""
    return replace(recipe, saying="")


def parts_of(recipe: Recipe) -> tuple[Recipe, ...]:
    """The parts that are shown."""
    match recipe:
        case Choose() | Falling() | Series() | Recalled() | NoFormula() | General():
            return ()
        case Power(base):
            return (base,)
        case Divided(whole, by):
            return (whole, by)
        case Product(parts):
            return parts
        case SignedSum(terms):
            return tuple(term.part for term in terms)
        case Chance(ways, out_of):
            return (ways,) if ways is not out_of else ()
        case _:
            assert_never(recipe)


def with_parts(recipe: Recipe, changed: Callable[[Recipe], Recipe]) -> Recipe:
    match recipe:
        case Choose() | Falling() | Series() | Recalled() | NoFormula() | General():
            return recipe
        case Power(base):
            return replace(recipe, base=changed(base))
        case Divided(whole, by):
            return replace(recipe, whole=changed(whole), by=changed(by))
        case Product(parts):
            return replace(recipe, parts=tuple(map(changed, parts)))
        case SignedSum(terms):
            return replace(recipe, terms=tuple(Signed(sign, changed(p)) for sign, p in terms))
        case Chance(ways, out_of):
            return replace(recipe, ways=changed(ways)) if ways is not out_of else recipe
        case _:
            assert_never(recipe)


def walk(recipe: Recipe) -> Iterator[Recipe]:
    """The recipe and all its parts, from left to right."""
    yield recipe
    for part in parts_of(recipe):
        yield from walk(part)


def choices(recipe: Recipe) -> list[Choose]:
    return [part for part in walk(recipe) if isinstance(part, Choose)]


def hushed(recipe: Recipe) -> Recipe:
    """Return the recipe with none of its sentences, so that it is shown as one formula."""
    return silent(with_parts(recipe, hushed))


def in_one_step(recipe: Recipe) -> Recipe:
    """Return the recipe with all its sentences on one line."""
    return introduced(sentences(*(part.saying for part in walk(recipe))), hushed(recipe))


def sentences(*each: str) -> str:
    """Return those that are not empty, in a row."""
    return " ".join(filter(None, each))


def value(recipe: Recipe) -> int | Fraction:
    """What the reader sees it come to: its count, or a fraction if it is made of chances."""
    match recipe:
        case Choose() | Falling() | NoFormula() | General() | Divided():
            return recipe.count
        case Product() | SignedSum() | Series():
            return recipe.value
        case Chance(ways, out_of):
            return Fraction(value(ways), value(out_of))
        case Recalled(part, times=times) | Power(part, times):
            whole = value(part)
            return whole**times if isinstance(whole, Fraction) else int(whole**times)
        case _:
            assert_never(recipe)
