"""A mean, in words."""

from fractions import Fraction

from generator.printing import decimal, with_minus

_LONGEST_FRACTION = 10**30


def short_fraction(value: Fraction) -> str:
    """The value as a fraction, or nothing if it is whole or too long to read."""
    top, bottom = value.as_integer_ratio()
    return with_minus(f"{top:,}/{bottom:,}") if 1 < bottom < _LONGEST_FRACTION else ""


def on_average(mean: Fraction, is_exact: bool = True) -> str:
    """What a bet comes to, in plain words. An amount keeps its cents."""
    if not mean and is_exact:
        return "The game is fair: on average you neither win nor lose."
    amount = decimal(abs(mean), max(3, len(str(int(abs(mean)))) + 2))
    verb, about = "lose" if mean < 0 else "win", "" if is_exact else "about "
    return f"On average you {verb} {about}{amount} for each game."
