"""How far an exploding die must be followed, for a question to have an exact answer.

`d6! + 2 >= 20` cannot tell 18 from anything higher. So each part of a quantity is told between
which values it matters, and a die that is told of a highest one is a finite die.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import count, product
from math import ceil, comb, inf

from generator.cards.rolls import Roll
from generator.language.meaning import terms
from generator.language.meaning.decimals import scale_of
from generator.language.meaning.terms import Event, Quantity

Span = tuple[float | Fraction, float | Fraction]
_RARE = 1e-6


def span(term: Quantity, highest: Mapping[int, int] = {}) -> Span:
    """Return the least and the most that it can be, where these rolls go no higher."""
    match term:
        case int() | Fraction():
            return term, term
        case terms.Rolled(roll, place):
            least, most = (abs(roll.keeps) * roll.faces[end] for end in (0, -1))
            return least, highest.get(place, inf) if roll.explodes else most
        case terms.NamedQuantity(_, _, inner):
            return span(inner, highest)
        case terms.Indicator():
            return 0, 1
        case terms.Total(parts):
            each = [_product((factor, factor), span(part, highest)) for factor, part in parts]
            return sum(low for low, _ in each), sum(high for _, high in each)
        case terms.Pay():
            lows, highs = zip(*(span(amount, highest) for amount in term.amounts), strict=True)
            return min(lows), max(highs)
        case terms.Applied(name, parts):
            spans = [span(part, highest) for part in parts]
            (low, high), by = spans[0], spans[-1][0]
            if name in ("min", "max"):
                lows, highs = zip(*spans, strict=True)
                return (min(lows), min(highs)) if name == "min" else (max(lows), max(highs))
            if name == "quotient":
                return low / by - 1, high / by
            return (
                _product(*spans)
                if name == "times"
                else (0, max(-low, high) if name == "abs" else by)
            )
    return -inf if isinstance(term, terms.Measured | terms.Scored) else 0, inf


def _product(one: Span, other: Span) -> Span:
    corners = [a * b if a and b else 0 for a, b in product(one, other)]
    return min(corners), max(corners)


def seldom_passed(roll: Roll) -> int:
    """Return a value that the roll passes less than once in a million times."""
    dice, top = roll.number, roll.faces[-1]
    again = roll.faces.count(top) / len(roll.faces)
    by_each = next(n for n in count() if dice * again ** (n + 1) < _RARE)
    if dice > 200:
        return top * min(abs(roll.keeps) * (by_each + 1), ceil(dice * 1.5 / (1 - again)))
    left, tops = 1.0, -1
    while left > _RARE and tops < dice * by_each:
        tops += 1
        left -= comb(dice + tops - 1, tops) * again**tops * (1 - again) ** dice
    return top * (abs(roll.keeps) + min(tops, abs(roll.keeps) * by_each))


class Needs(dict[int, float | Fraction]):
    """For each roll, the value from which all higher ones do the same."""

    def of_event(self, term: Event) -> None:
        match term:
            case terms.Compared(left, sign, right):
                for side, other in ((left, right), (right, left)):
                    low, high = span(other)
                    self.of(side, low - 1, high + (side is right or sign not in (">=", "<")))
            case terms.Between(quantity, low, high):
                self.of(quantity, low - 1, high + 1)
            case terms.Parity(quantity) | terms.Prime(quantity):
                self.of(quantity)
            case terms.Joined() | terms.Denied() | terms.NamedEvent():
                for event in term.children:
                    self.of_event(event)

    def of(
        self, term: Quantity, low: float | Fraction = -inf, high: float | Fraction = inf
    ) -> None:
        """Its values up to `low` all do the same, and so do those from `high` up."""
        match term:
            case terms.Rolled(_, place):
                self[place] = max(self.get(place, 0), high)
            case terms.NamedQuantity(_, _, inner):
                self.of(inner, low, high)
            case terms.Indicator(event):
                self.of_event(event)
            case terms.Pay():
                for event in term.events:
                    self.of_event(event)
                for amount in term.amounts:
                    self.of(amount, low, high)
            case terms.Total(parts):
                for n, (factor, part) in enumerate(parts):
                    least, most = span(terms.Total((*parts[:n], *parts[n + 1 :])))
                    self.of(
                        part, *sorted(end / (factor or 1) for end in (low - most, high - least))
                    )
            case terms.Applied("min" | "max", parts):
                least, most = span(term)
                for part in parts:
                    self.of(part, max(low, least), min(high, most))
            case terms.Applied("quotient", (part, int() | Fraction() as by)):
                self.of(part, low * by, (high + 1) * by)
            case terms.Applied(name, parts):
                # Neither `abs` nor a whole factor, unless it is 0, brings a value nearer to 0.
                is_whole = name == "times" and all(scale_of(part) == 1 for part in parts)
                far = max(high, 1, -low if span(term)[0] < 0 else 0)
                far = far if is_whole or name == "abs" else inf
                for part in parts:
                    self.of(part, -far, far)
