"""Exact numbers as people read them. Nothing is rounded before it gets here."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

Exact = int | Fraction

_LONGEST_PLAIN = 15  # digits; past this a number reads better as a power of ten
MOST_DIGITS = 4_000
_UNREADABLE, _UNPRINTABLE = 10**100, 10**MOST_DIGITS
_MOST_NINES = 30

NUMBER_WORDS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
    "twenty",
)  # fmt: skip
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", *(f"{word}th" for word in NUMBER_WORDS[13:20]), "twentieth",
)  # fmt: skip
_TAKES_AN = re.compile(
    r"(?!onc?e\b|uni(?!mp|n)|u[st][aeiu]|eu|u\b)[aeiou]|[fhlmnrsx]\b|8|1[18](?![0-9])|hono|hour|heir",
    re.I,
)


def decimal(value: Fraction | float, digits: int = 4) -> str:
    """Return at least `digits` significant digits, and every digit before the point.

    A half rounds up, as it does at school, and so does the size of a negative number.
    """
    exact = Fraction(value)
    top, bottom = exact.numerator, exact.denominator
    kept = max(digits, min(_digits(abs(top) // bottom), _LONGEST_PLAIN + 2))
    near = Context(prec=100).divide(_leading(top), _leading(bottom))
    # A long fraction may fall short of a half only after its hundredth digit.
    rounding = ROUND_HALF_DOWN if abs(exact) < abs(Fraction(near)) else ROUND_HALF_UP
    shown = Context(kept, rounding).plus(near)
    if shown and abs(shown.adjusted()) >= _LONGEST_PLAIN:
        return with_minus(f"{Context(digits, rounding).plus(near):.{digits - 1}e}")
    return with_minus(f"{shown:,f}")


def rounded(value: Fraction | Decimal | float, places: int = 0) -> Decimal:
    """Return it to so many decimal places, with halves going as they do in `decimal`."""
    units = int(abs(Fraction(value)) * Fraction(10) ** places + Fraction(1, 2))
    return Decimal(f"{-units if value < 0 else units}e{-places}")


def raised(power: int) -> str:
    return str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def with_minus(number: str) -> str:
    """Return a negative number with a minus sign, where Python puts a hyphen."""
    return "−" + number[1:] if number.startswith("-") else number


def read_back(number: str) -> Fraction:
    """Return the value of a number as it was printed here."""
    return Fraction(number.replace(",", "").replace("−", "-"))


def simplest(value: Exact) -> Exact:
    """An int where it is whole."""
    return value.numerator if value.denominator == 1 else value


def unsigned(value: Exact) -> Exact:
    """`abs`, for the type checker."""
    return max(value, -value)


def in_full(value: Exact, grouping: str = ",") -> str:
    """A whole number or a decimal that ends, with all its digits.

    >>> in_full(Fraction("-1234.50")), in_full(1200)
    ('−1,234.5', '1,200')
    """
    digits = Context(prec=100).divide(value.numerator, value.denominator)
    return with_minus(f"{digits:{grouping}f}")


def _leading(number: int) -> Decimal:
    """Return it to a hundred digits or more. Converting every digit of a long count is slow."""
    dropped = max(abs(number).bit_length() - 400, 0)
    context = Context(prec=130)
    return context.multiply(number >> dropped, context.power(2, dropped))


def _digits(number: int) -> int:
    return _leading(number).adjusted() + 1


def whole_number(number: int) -> str:
    """Return a count with all its digits, or about its size if nobody would read them.

    >>> whole_number(6**5), whole_number(800**4000)
    ('7,776', 'about 2.291e+11612')
    """
    return f"{number:,}" if abs(number) < _UNREADABLE else f"about {decimal(number)}"


def is_printable(value: Exact) -> bool:
    """Whether it is short enough to be written out. Python refuses a much longer number."""
    return bool(max(abs(value.numerator), value.denominator) < _UNPRINTABLE)


def square_root(value: Fraction) -> Fraction:
    """To 20 digits, and exact where the root is short."""
    context = Context(prec=20)
    return Fraction(context.divide(value.numerator, value.denominator).sqrt(context))


def _digits_below_one(chance: Fraction) -> int:
    """Enough digits that a near certainty is not rounded to a certainty."""
    top, bottom = chance.numerator, chance.denominator
    return min(max(4, _digits(bottom // (bottom - top)) + 1), _MOST_NINES) if top < bottom else 4


def percent(chance: Fraction | float) -> str:
    exact = Fraction(chance)
    if (digits := _digits_below_one(exact)) == _MOST_NINES:
        return "almost 100%"
    return decimal(exact * 100, digits) + "%"


def fraction(chance: Fraction) -> str:
    if not is_printable(chance):
        return f"over {MOST_DIGITS:,} digits long"
    return f"{chance.numerator:,}/{chance.denominator:,}" if 0 < chance < 1 else str(chance)


def one_in(chance: Fraction) -> str:
    if (digits := _digits_below_one(chance)) == _MOST_NINES:
        return "1 in about 1"
    return f"1 in {decimal(1 / chance, digits)}" if chance else "never"


def odds_against(chance: Fraction) -> str:
    if not 0 < chance < 1:
        return "certain" if chance else "impossible"
    against = (1 - chance) / chance
    return f"{decimal(against)} to 1" if against >= 1 else f"1 to {decimal(1 / against)}"


def signed(value: float) -> str:
    return with_minus(f"{rounded(value, 2):+}")


def spelled(number: int, up_to: int = 10) -> str:
    """Return a small number in words, and a larger one in digits."""
    if 20 < number <= min(up_to, 29):
        return f"twenty-{NUMBER_WORDS[number - 20]}"
    return NUMBER_WORDS[number] if 0 <= number <= min(up_to, 20) else f"{number:,}"


def ordinal(place: int) -> str:
    if 0 < place < 10:
        return ORDINALS[place - 1]
    endings = {} if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place:,}{endings.get(place % 10, 'th')}"


def so_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{spelled(times)} times")


def with_article(words: str) -> str:
    """Return the words after "a" or "an", by the sound that they start with.

    >>> [with_article(words) for words in ("“unit” card", "unused", "18", "180", "hour", "“x”")]
    ['a “unit” card', 'an unused', 'an 18', 'a 180', 'an hour', 'an “x”']
    """
    return f"{'an' if _TAKES_AN.match(words.lstrip('“')) else 'a'} {words}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{whole_number(number)} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(sentence: str) -> str:
    """Our own sentences never open with a name."""
    return sentence[:1].lower() + sentence[1:]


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
