"""Exact numbers as people read them. Nothing is rounded before it gets here."""

from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction

Exact = int | Fraction

_LONGEST_PLAIN = 15  # digits; past this a number reads better as a power of ten

NUMBER_WORDS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip


def decimal(value: Fraction | float, digits: int = 4) -> str:
    """At least `digits` significant digits, and every digit before the point."""
    exact = Fraction(value)
    kept = max(digits, len(str(abs(int(exact)))))
    rounded = Context(prec=kept).divide(Decimal(exact.numerator), Decimal(exact.denominator))
    if rounded and abs(rounded.adjusted()) >= _LONGEST_PLAIN:
        return f"{rounded:.{digits - 1}e}"
    return f"{rounded:,f}"


def simplest(value: Exact) -> Exact:
    """An int where it is whole."""
    return value.numerator if value.denominator == 1 else value


def unsigned(value: Exact) -> Exact:
    """`abs`, for the type checker."""
    return max(value, -value)


def in_full(value: Exact, grouping: str = ",") -> str:
    """A whole number or a decimal that ends, with all its digits.

    >>> in_full(Fraction("-1234.50")), in_full(1200)
    ('-1,234.5', '1,200')
    """
    digits = Context(prec=100).divide(value.numerator, value.denominator)
    return f"{digits:{grouping}f}"


def square_root(value: Fraction) -> Fraction:
    """To 20 digits, and exact where the root is short."""
    context = Context(prec=20)
    return Fraction(context.divide(value.numerator, value.denominator).sqrt(context))


def _digits_below_one(chance: Fraction) -> int:
    """Enough digits that a near certainty is not rounded to a certainty."""
    return max(4, len(str(int(1 / (1 - chance)))) + 1) if chance < 1 else 4


def percent(chance: Fraction | float) -> str:
    exact = Fraction(chance)
    return decimal(exact * 100, _digits_below_one(exact)) + "%"


def fraction(chance: Fraction) -> str:
    return f"{chance.numerator:,}/{chance.denominator:,}" if 0 < chance < 1 else str(chance)


def one_in(chance: Fraction) -> str:
    return f"1 in {decimal(1 / chance, _digits_below_one(chance))}" if chance else "never"


def odds_against(chance: Fraction) -> str:
    if not 0 < chance < 1:
        return "certain" if chance else "impossible"
    against = (1 - chance) / chance
    return f"{decimal(against)} to 1" if against >= 1 else f"1 to {decimal(1 / against)}"


def signed(value: float) -> str:
    return f"{value:+z.2f}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def aligned(rows: list[list[str]]) -> list[list[str]]:
    """Cells padded to their column's width: the first to the left, the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [[row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows]


def columns(rows: list[list[str]]) -> str:
    return "\n".join("  ".join(cells).rstrip() for cells in aligned(rows))


def markdown_table(columns: list[str], rows: list[list[str]]) -> str:
    """Lined up, so that it reads well before it is converted too."""
    header, *body = aligned([columns, *rows])
    first, *others = ("-" * (len(cell) - 1) for cell in header)
    rule = [f":{first}", *(f"{dashes}:" for dashes in others)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *body))
