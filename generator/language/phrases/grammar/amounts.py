"""Numbers, how many there are of something, and how much something is: "at least two"."""

import re
from collections.abc import Iterator
from functools import partial
from math import lcm
from typing import NamedTuple

from generator.language.meaning.arithmetic import is_prime
from generator.language.phrases.card_sets import Cards
from generator.language.phrases.formulas import BARE, Formula, joined
from generator.language.phrases.lexicon import Lexicon
from generator.language.phrases.matching import FINDERS, meanings, rule
from generator.printing import NUMBER_WORDS, ORDINALS, Exact

_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBERS = {word: n for n, word in enumerate(("zero", *NUMBER_WORDS[1:]))}
NUMBERS |= {word: 20 + 10 * n for n, word in enumerate(_TENS)}


class Amount(NamedTuple):
    sign: str  # or BARE, "in", "out", "odd", "even", "prime", "multiple"
    numbers: tuple[int, ...] = ()  # with "==" and "multiple", any one of them

    @property
    def only(self) -> int | None:
        """The one number that it names, as "two" and "exactly two" do."""
        return self.numbers[0] if self.sign in (BARE, "==") and not self.numbers[1:] else None

    def admits(self, value: Exact) -> bool:
        low, high = min(self.numbers, default=0), max(self.numbers, default=0)
        return {
            "==": value in self.numbers, BARE: value in self.numbers, "!=": value != low,
            "<": value < low, "<=": value <= low, ">": value > low, ">=": value >= low,
            "in": low <= value <= high, "out": not low <= value <= high,
            "odd": value % 2 == 1, "even": value % 2 == 0,
            "multiple": low > 0 and any(value % number == 0 for number in self.numbers),
            "prime": self.sign == "prime" and is_prime(value),
        }[self.sign]  # fmt: skip

    def of(self, quantity: Formula) -> Formula:
        """Return the event that the quantity is this much."""
        if self.sign == "multiple":
            return joined("or", [(quantity % number).equals(0) for number in self.numbers])
        if self.sign in ("odd", "even", "prime"):
            return quantity.compared("is", self.sign)
        if self.sign in ("in", "out"):
            inside = quantity.compared("in", f"{min(self.numbers)}..{max(self.numbers)}")
            return inside if self.sign == "in" else ~inside
        return joined("or", [quantity.compared(self.sign, number) for number in self.numbers])

    def held(self, cards: Cards) -> Formula:
        """Return the event that so many of the cards are held."""
        if self in (SOME, NONE) and not cards.is_any:
            return cards.held if self == SOME else ~cards.held
        return self.of(cards.number)


SOME, NONE = Amount(">=", (1,)), Amount("==", (0,))
ALL, NOT_ALL = Amount("all"), Amount("not all")


def _number(g: Lexicon, start: int) -> Iterator[tuple[int, int]]:
    word, following = [*(word.text for word in g.words[start : start + 2]), ""][:2]
    if re.fullmatch("[0-9]{1,9}", word):
        yield int(word), start + 1
    elif word in _TENS and 0 < NUMBERS.get(following, 0) < 10:
        yield NUMBERS[word] + NUMBERS[following], start + 2
    elif word in NUMBERS:
        yield NUMBERS[word], start + 1
        if following == "hundred":
            yield 100 * NUMBERS[word], start + 2


def _ordinal(g: Lexicon, start: int) -> Iterator[tuple[int, int]]:
    word = g.words[start].text
    if word in ORDINALS:
        yield ORDINALS.index(word) + 1, start + 1
    elif word[0].isdigit() and (found := re.fullmatch("([1-9][0-9]{0,5})(st|nd|rd|th)", word)):
        yield int(found[1]), start + 1


def _one_of(numbers: tuple[int, ...]) -> Amount:
    is_a_range = 1 < len(numbers) == len({*numbers}) == max(numbers) - min(numbers) + 1
    return Amount("in" if is_a_range else "==", numbers)


def _between(_: Lexicon, low: int, high: int, sign: str = "in") -> Amount | None:
    return Amount(sign, (low, high)) if low <= high else None


def _both_ends(g: Lexicon, above: str, low: int, below: str, high: int) -> Amount | None:
    are_ends = above in (">", ">=") and below in ("<", "<=")
    return _between(g, low + (above == ">"), high - (below == "<")) if are_ends else None


FINDERS.update(number=_number, ordinal=_ordinal)
rule("number", "- <number>", lambda _, n: -n)
rule("numbers", "<number> [,] or [a/an] <number>", lambda _, *numbers: numbers)
rule("numbers", "<number> ,/or [a/an] <numbers>", lambda _, n, others: (n, *others))

rule("more", "more/greater/higher/larger/bigger")
rule("less", "less/fewer/lower/smaller")
rule("sign", "at least; no/not $less than; a minimum of; >=", ">=")
rule("sign", "{$more than or equal; equal to or $more} to/than", ">=")
rule("sign", "at most; no/not $more than; a maximum of; up to; not exceeding; <=", "<=")
rule("sign", "{$less than or equal; equal to or $less} to/than", "<=")
rule("sign", "[strictly] $more than; over/above/exceeding; >", ">")
rule("sign", "[strictly] $less than; under/below; <", "<")
rule("sign", "exactly/precisely/just/only; [exactly] equal to", "==")
rule("sign", "different from/than; not equal to; other than", "!=")
rule("or_so", "or {$more; above/over/better}; at least", ">=")
rule("or_so", "or {$less; below/under}; at most", "<=")

rule("exact", "<number>", lambda _, n: Amount("==", (n,)))
rule("range", "<sign> <number>", lambda _, sign, n: Amount(sign, (n,)))
rule("range", "<number> <or_so>", lambda _, n, sign: Amount(sign, (n,)))
rule("range", "[either/exactly] <numbers>", lambda _, numbers: _one_of(numbers))
rule("inclusive", "[,] inclusive/inclusively; ( inclusive )")
rule("lower_end", "between <number> and; [from] <number> to/through/..")
rule("range", "<lower_end> <number> [$inclusive]", _between)
rule(
    "range",
    "strictly between <number> and <number>; between <number> and <number> [,] exclusive",
    lambda g, low, high: _between(g, low + 1, high - 1),
)
rule("range", "<sign> <number> [,] and/but <sign> <number>", _both_ends)
rule("range", "$less than <number> or $more than <number>", partial(_between, sign="out"))

# So many things. A bare number is not settled, unless it is nought.
rule("amount", "<range>")
rule("amount", "<number>", lambda _, n: Amount(BARE, (n,)) if n else NONE)
rule("amount", "no", NONE)
rule("amount", "any/some", SOME)
rule("amount", "[only/just] a single; one and only one", Amount("==", (1,)))
rule("amount", "an odd number of", Amount("odd"))
rule("amount", "an even number of", Amount("even"))
rule("amount", "not any; not a single", NONE, cost=-1)
rule("amount", "a total of <amount>")
meanings("times", {Amount(BARE, (1,)): "once", Amount(BARE, (2,)): "twice"})
rule("times", "<amount> time/times")
rule("times", "<sign> once", lambda _, sign: Amount(sign, (1,)))
rule("times", "<sign> twice", lambda _, sign: Amount(sign, (2,)))

# So much: what a total or a number on a die is.
rule("value", "[a/an] {<range>; <exact>}")
rule("value", "<sign> a/an <number>", lambda _, sign, n: Amount(sign, (n,)))
meanings("property", {Amount(word): word for word in ("odd", "even", "prime")})
rule("value", "<property>; a/an <property> number/integer")
rule("value", "{a multiple of; divisible by} <factors>", lambda _, ns: Amount("multiple", ns))
# "Divisible by 3 or 5" is never "divisible by 3, or equal to 5".
rule("factors", "<number>", lambda _, n: (n,))
rule("factors", "[either] <numbers>", cost=-1)
rule("factors", "<number> or by/of <number>", lambda _, *two: two)
rule("factors", "[both] <all_factors>", lambda _, n: (n,), cost=-1)
rule("all_factors", "<number> [,] and [by/of] <number>", lambda _, *two: lcm(*two))
rule("all_factors", "<number> , <all_factors>", lambda _, *two: lcm(*two))
