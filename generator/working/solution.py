"""A solution in reading order: the steps, the count, the division, and the answer last."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from generator.printing import fraction, is_printable, one_in, percent
from generator.working.notation import (
    LONGEST_FRACTION,
    ONE,
    Binomial,
    Form,
    Numeral,
    Over,
    chance_expression,
    decimal_form,
    enclosed,
    expression,
    form_of,
    in_decimals,
    leaves,
    number_form,
    numbers_in,
    value_form,
    weight_expression,
    written,
)
from generator.working.pictures import Picture
from generator.working.recipe import (
    Chance,
    Choose,
    Falling,
    General,
    NoFormula,
    Power,
    Product,
    Recalled,
    Recipe,
    SignedSum,
    is_a_table,
    parts_of,
    value,
    walk,
    with_parts,
)

_LONGEST_COUNT = 10**12
LONGEST_ANSWER = 10**20  # a fraction with more below the line is given as a decimal alone

_MOST_SUBTOTALS = 16  # that are added up in a line
_LONGEST_RECAP = 24  # numbers; a longer formula is left to its steps


class Side(NamedTuple):
    """One side of an equation."""

    joiner: str  # "=" or "≈", and nothing for the first
    form: Form


@dataclass(frozen=True)
class Step:
    saying: str
    equation: tuple[Side, ...]  # with inner steps, their subtotal; empty for a step with no choice
    inner: tuple["Step", ...] = ()
    recipe: Recipe | None = None


@dataclass(frozen=True)
class Working:
    """One count, or one chance."""

    subject: str  # its heading, where a solution has several
    recipe: Recipe
    every: Recipe | None = None  # all the outcomes, whether or not they count
    # For waits, dice and shares, whose recipes are chances alone: what all the outcomes weigh.
    weight: int | Fraction | None = None

    @property
    def count(self) -> int:
        if self.weight is not None:
            return int(value(self.recipe) * self.weight)
        return self.recipe.count

    @property
    def has_formula(self) -> bool:
        return not any(_tallied(part) for part in walk(self.recipe))

    @cached_property
    def expression(self) -> str | None:
        if not self.has_formula:
            return None
        if self.weight is not None:
            chance = is_printable(self.weight) and self.chance_expression
            return weight_expression(chance, self.weight) if chance else None
        return expression(self.recipe)

    @cached_property
    def chance_expression(self) -> str | None:
        if not self.has_formula:
            return None
        if not self.is_chance and self.every and self.count:
            return chance_expression(Chance(self.recipe, self.every))
        return chance_expression(self.recipe)

    @property
    def is_chance(self) -> bool:
        return self.weight is not None or isinstance(value(self.recipe), Fraction)

    @property
    def label(self) -> str:
        return "Chance" if self.is_chance else "Count"

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(_steps_in(self.recipe))

    @cached_property
    def equation(self) -> tuple[Side, ...]:
        """The whole formula, then the steps' subtotals, then what they come to."""
        whole, subtotals = form_of(self.recipe), form_of(_subtotalled(self.recipe))
        forms = [whole, subtotals] if _is_readable(whole) else [subtotals]
        return equation_of([*forms, *_unreduced(self.recipe), value_form(self.recipe)])


@dataclass(frozen=True)
class Solution:
    opening: str  # what is left to draw, and from what
    workings: tuple[Working, ...]  # in reading order
    counts: tuple[Working, ...]  # of those, the event's and any condition's
    division: tuple[Step, ...]
    probability: Fraction
    pictures: tuple[Picture, ...] = ()  # shown after the opening

    @property
    def answer(self) -> str:
        chance = self.probability
        if not 0 < chance < 1:
            return "1. It is certain." if chance else "0. It cannot happen."
        shown = percent(chance)
        exact = shown[0].isdigit() and Fraction(shown.removesuffix("%")) == 100 * chance
        odds = f", or {one_in(chance)}" if 2 * chance <= 1 else ""
        about = "about " if shown[0].isdigit() and not exact else ""
        if any(in_decimals(working.recipe) for working in self.counts):
            (short,) = decimal_form(chance)
            if not short.rounded:
                return f"{short.digits}, which is {about}{shown}{odds}."
            if chance.denominator >= LONGEST_FRACTION:
                return f"about {short.digits}, which is {about}{shown}{odds}."
        if chance.denominator >= LONGEST_ANSWER and self.counts[0].weight is not None:
            return f"{about}{shown}{odds}."
        return f"{fraction(chance)}, which is {about}{shown}{odds}."

    @cached_property
    def _leaves(self) -> list[Choose | Falling | Binomial | Numeral]:
        parts = [part for working in self.workings for part in walk(working.recipe)]
        forms = [form for part in parts if isinstance(part, General) for form in part.forms]
        forms += [form_of(working.recipe) for working in self.workings]
        forms += [side.form for step in self.division for side in step.equation]
        return [leaf for form in forms for leaf in leaves(form)]

    @property
    def has_binomials(self) -> bool:
        return any(
            isinstance(leaf, Binomial) or (isinstance(leaf, Choose) and leaf.take != 1)
            for leaf in self._leaves
        )

    @property
    def has_falling(self) -> bool:
        return any(isinstance(leaf, Falling) for leaf in self._leaves)

    @cached_property
    def hints(self) -> tuple[Step, ...]:
        """Each idea and each step in turn, short of the last count."""
        found: list[Step] = []
        for working in self.workings:
            heading = f"{working.subject}. " if working.subject else ""
            if idea := (heading + working.recipe.saying).strip():
                found.append(Step(idea, ()))
            found += working.steps
            if working.equation and working is not self.workings[-1]:
                found.append(Step(f"{working.label}:", working.equation))
        return tuple(found)


@dataclass(frozen=True)
class Concluded(Solution):
    """A solution that ends in something other than its chance."""

    conclusion: str = ""

    @classmethod
    def of(cls, whole: Solution, conclusion: str, *more: Step) -> "Concluded":
        kept = {field.name: getattr(whole, field.name) for field in fields(Solution)}
        return replace(cls(**kept), conclusion=conclusion, division=(*whole.division, *more))

    @property
    def answer(self) -> str:
        return self.conclusion


def equation_of(forms: Iterable[Form]) -> tuple[Side, ...]:
    """Forms of one number, without any that only repeats the one before."""
    sides: list[Side] = []
    for form in forms:
        if not sides:
            sides.append(Side("", form))
        elif _digits(form) != _digits(sides[-1].form):
            pair = leaves(form + sides[-1].form)
            rounded = any(isinstance(leaf, Numeral) and leaf.rounded for leaf in pair)
            sides.append(Side("≈" if rounded else "=", form))
    return tuple(sides)


def _is_readable(form: Form) -> bool:
    depths = accumulate((piece == "(") - (piece == ")") for piece in form)
    return numbers_in(form) <= _LONGEST_RECAP and max(depths) < 2


def _digits(form: Form) -> str:
    return written(form).replace(",", "").removeprefix("+").replace(" ", "")


def _tallied(recipe: Recipe) -> bool:
    if isinstance(recipe, Recalled):
        return any(map(_tallied, walk(recipe.part)))
    return isinstance(recipe, NoFormula)


def _steps_in(recipe: Recipe) -> Iterator[Step]:
    if is_a_table(recipe):
        return
    signs = [""] * len(parts_of(recipe))
    if isinstance(recipe, SignedSum):
        signs = ["−" if t.sign < 0 else "+" if n else "" for n, t in enumerate(recipe.terms)]
    for sign, part in zip(signs, parts_of(recipe), strict=True):
        if part.saying:
            yield step_of(part, sign, is_factor=isinstance(recipe, Product))
        else:
            yield from _steps_in(part)


def step_of(recipe: Recipe, sign: str = "", is_factor: bool = False) -> Step:
    if isinstance(recipe, General):
        return Step(recipe.saying, equation_of(recipe.forms), (), recipe)
    inner = tuple(_steps_in(recipe))
    form, result = form_of(_subtotalled(recipe)), value_form(recipe)
    if is_factor and form == ONE:
        return Step(recipe.saying, (), inner, recipe)
    if _is_plain_fraction(recipe):
        result = form
    if sign:
        form = (sign, *enclosed(form))
    if sign == "−":
        first = result[0]
        result = (
            (first._replace(digits=f"−{first.digits}"),)
            if isinstance(first, Numeral)
            else (sign, *result)
        )
        if _digits(form) == _digits(result):
            form = result
    between = [] if sign else _unreduced(recipe)
    return Step(recipe.saying, equation_of([form, *between, result]), inner, recipe)


def _unreduced(recipe: Recipe) -> list[Form]:
    """A chance as its two counts, where they are short enough to read."""
    if not isinstance(recipe, Chance) or recipe.decimal or not 0 < value(recipe) < 1:
        return []
    top, bottom = value(recipe.ways), value(recipe.out_of)
    if top.denominator > 1 or bottom.denominator > 1 or bottom >= _LONGEST_COUNT:
        return []
    return [(Over(number_form(top), number_form(bottom)),)]


def _subtotalled(recipe: Recipe) -> Recipe:
    """With each of its steps shown by its value."""

    def shown(part: Recipe) -> Recipe:
        if part.saying and not _is_plain_fraction(part):
            return Recalled(part)
        return _subtotalled(part)

    is_long = sum(bool(part.saying) for part in parts_of(recipe)) > _MOST_SUBTOTALS
    return Recalled(recipe) if is_long or is_a_table(recipe) else with_parts(recipe, shown)


def _is_plain_fraction(recipe: Recipe) -> bool:
    """13/52 is left as it is, so that the cards can be seen to run down."""
    if isinstance(recipe, Product) and len(recipe.parts) == 1:
        return _is_plain_fraction(recipe.parts[0])
    if isinstance(recipe, Power) and recipe.times == 1:
        return _is_plain_fraction(recipe.base)
    return isinstance(recipe, Chance) and numbers_in(form_of(recipe)) == 2
