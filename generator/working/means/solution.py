"""A solution whose conclusion is a mean, and the numbers that its recipes are made of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from generator.printing import Exact, decimal, read_back, unsigned
from generator.working.means.words import on_average, short_fraction
from generator.working.notation import Symbol, chance_expression, form_of, in_decimals, value_form
from generator.working.recipe import (
    Chance,
    NoFormula,
    Product,
    Recalled,
    Recipe,
    Signed,
    SignedSum,
    added,
    one_of,
    parts_of,
    value,
)
from generator.working.solution import Side, Solution, Step, Working, equation_of, step_of

_MOST_ADDED = 8


@dataclass(frozen=True)
class Stage(Working):
    """The mean, or the variance."""

    finds: str = "Mean"
    needs: tuple[str, ...] = ()  # what the earlier stages that it builds on find

    @property
    def label(self) -> str:
        return self.finds

    @property
    def expression(self) -> str | None:
        """As a chance's is written, so a minus always stands between two things."""
        if not self.has_formula:
            return None
        return re.sub(r"(^|\()- ?", r"\g<1>0 - ", chance_expression(self.recipe))

    @cached_property
    def equation(self) -> tuple[Side, ...]:
        """A variance does not repeat the long sum that its step has just shown."""
        sides = super().equation
        if self.finds == "Variance" and self.steps and sides[2:]:
            sides = (Side("", sides[1].form), *sides[2:])
        if value(self.recipe) >= 0:
            return sides
        size = value_form(SignedSum((Signed(-1, self.recipe),)))
        return (*sides[:-1], Side(sides[-1].joiner, ("−", *size)))


@dataclass(frozen=True)
class Distribution(Stage):
    """The chance of each value. Its recipe holds any general formula, and a term for each row."""

    finds: str = "Distribution"
    names: tuple[str, ...] = ()  # of the terms: "P(X = 2)"

    @property
    def label(self) -> str:
        return "Total"

    @property
    def _terms(self) -> tuple[Recipe, ...]:
        return parts_of(parts_of(self.recipe)[-1])

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        rows = (
            replace(
                step,
                equation=equation_of(
                    [*([(Symbol(name),)] if name else []), *(side.form for side in step.equation)]
                ),
            )
            for name, step in zip(self.names, map(step_of, self._terms), strict=True)
        )
        return (*map(step_of, parts_of(self.recipe)[:-1]), *rows)

    @cached_property
    def equation(self) -> tuple[Side, ...]:
        """Return the check that the chances add up to 1, where it is short."""
        whole = added(map(Recalled, self._terms))
        is_short = 1 < len(self._terms) <= _MOST_ADDED
        return equation_of([form_of(whole), value_form(whole)]) if is_short else ()


@dataclass(frozen=True, kw_only=True)
class MeanSolution(Solution):
    """Its workings are stages, of which `counts` has the mean. `division` takes a square root."""

    mean: Fraction | None  # None for a wait that may never end
    is_a_bet: bool = False

    @property
    def stages(self) -> list[Stage]:
        return [working for working in self.workings if isinstance(working, Stage)]

    @property
    def answer(self) -> str:
        if self.mean is None:
            return "The wait may never end, so it has no mean."
        shown = decimal(self.mean, 6)
        if read_back(shown) != self.mean:
            shown = f"about {shown}"
        is_a_decimal = (
            in_decimals(self.counts[0].recipe) and read_back(decimal(self.mean, 6)) == self.mean
        )
        if not is_a_decimal and (fraction := short_fraction(self.mean)):
            shown = f"{fraction}, which is {shown}"
        return f"The mean is {shown}. {on_average(self.mean) if self.is_a_bet else ''}".strip()


def amount(number: Exact) -> Recipe:
    """The size of a whole number or a decimal, as it would be typed."""
    top, bottom = unsigned(number).as_integer_ratio()
    return one_of(top) if bottom == 1 else Chance(one_of(top), one_of(bottom), decimal=True)


def found(number: Exact, saying: str = "") -> Recipe:
    """A number with no formula here, which is rounded if it is long."""
    return Recalled(Chance(NoFormula(number.numerator), NoFormula(number.denominator)), saying)


def weighted_sum(terms: Iterable[tuple[Exact, Recipe]], saying: str = "") -> Recipe:
    """Each recipe times its number, all added up."""
    signed = (
        Signed(
            1 if number > 0 else -1,
            Product((amount(number), recipe), shows_ones=value(recipe) != 1),
        )
        for number, recipe in terms
        if number
    )
    return SignedSum(tuple(signed), saying)
