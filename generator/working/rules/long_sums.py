"""Sums with too many terms for a step each: cut short with "…", or set out as a table of cases."""

from collections.abc import Sequence

from generator.printing import capital
from generator.working.notation import value_form, written
from generator.working.pictures import Cell, Table
from generator.working.recipe import Recipe, Series, Signed, SignedSum, introduced, value

MOST_TERMS = 7


def cut_short(terms: Sequence[Signed], saying: str) -> Series:
    whole = SignedSum(tuple(terms))
    return Series(whole.terms.__getitem__, range(len(terms)), whole.value, saying)


def in_a_table(cases: Sequence[tuple[str, Recipe]]) -> SignedSum:
    """Return the sum of some cases that have no formula, each given as its words and its number."""
    rows = tuple(capital(words) for words, _ in cases)
    terms = tuple(Signed(1, introduced(f"{capital(words)}.", case)) for words, case in cases)
    return SignedSum(terms, f"Add up the {len(cases)} cases in the table, found by computer.", rows)


def table_of(cases: SignedSum, subject: str) -> Table:
    """Return the table that `in_a_table` speaks of."""
    amounts = (written(value_form(case)) for _, case in cases.terms)
    return Table(
        f"{subject or 'The event'} happens in these {len(cases.rows)} cases.",
        ("Case", "Count" if isinstance(value(cases), int) else "Chance"),
        tuple(zip(map(Cell, cases.rows), map(Cell, amounts), strict=True)),
    )
