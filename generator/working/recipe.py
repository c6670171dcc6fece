"""A recipe is a small tree of choices, with a sentence on each."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, prod
from typing import Literal

# What a choice picks. "Of each" is of each rank or suit that the choice before it picked.
Picks = Literal["ranks", "suits", "suits of each", "ranks of each", "run", "cards", "other"]


@dataclass(frozen=True)
class Choose:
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
class Product:
    parts: tuple["Recipe", ...]

    @property
    def count(self) -> int:
        return prod(part.count for part in self.parts)


@dataclass(frozen=True)
class Cases:
    parts: tuple["Recipe", ...]

    @property
    def count(self) -> int:
        return sum(part.count for part in self.parts)


@dataclass(frozen=True)
class Subtract:
    whole: "Recipe"
    unwanted: "Recipe"

    @property
    def count(self) -> int:
        return self.whole.count - self.unwanted.count


Recipe = Choose | Product | Cases | Subtract


def product(*parts: Recipe) -> Product:
    return Product(parts)


def spelled_out(recipe: Recipe, in_product: bool = False) -> Iterator[Choose | str]:
    """The formula from left to right: choices, and the signs and brackets between them."""
    if isinstance(recipe, Choose):
        yield recipe
        return
    parts = (recipe.whole, recipe.unwanted) if isinstance(recipe, Subtract) else recipe.parts
    sign = {Product: "×", Cases: "+", Subtract: "−"}[type(recipe)]
    bracketed = in_product and sign != "×"
    yield from "(" * bracketed
    for place, part in enumerate(parts):
        yield from sign * bool(place)
        yield from spelled_out(part, in_product=sign == "×" or (sign == "−" and place == 1))
    yield from ")" * bracketed


def choices(recipe: Recipe) -> list[Choose]:
    return [part for part in spelled_out(recipe) if isinstance(part, Choose)]


def formula(recipe: Recipe) -> str:
    """In plain text: 13 × C(4,3) × 12 × C(4,2)."""

    def written(part: Choose | str) -> str:
        if isinstance(part, str):
            return part if part in "()" else f" {part} "
        factor = str(part.of) if part.take == 1 else f"C({part.of},{part.take})"
        return factor if part.times == 1 else f"{factor}^{part.times}"

    return "".join(map(written, spelled_out(recipe)))
