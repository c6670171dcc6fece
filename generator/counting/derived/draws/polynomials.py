"""Generating functions in several totals. All the totals are the digits of one exponent.

Two dice, by their sum:

>>> ring = Ring([Total({}, "value", -inf, inf)], [False], 12, 6, Effort())
>>> two = ring.power({face: 1 for face in range(1, 7)}, 2)
>>> [two[total] for total in range(2, 13)]
[1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from math import comb, inf, prod

from generator.counting.derived.draws.totals import Total
from generator.counting.derived.effort import Effort

Polynomial = dict[int, int]  # the weight of each value of the totals

ONE: Polynomial = {0: 1}
_FEW_CAPS = 3
_LONG = 40  # terms


class Ring:
    """A total that cannot fall stops where the question no longer tells its values apart."""

    def __init__(
        self, totals: Sequence[Total], falls: Sequence[bool], reach: int, bits: int, effort: Effort
    ) -> None:
        """No total passes `reach` either way, and no weight has more than `bits` binary digits."""
        self.effort, self._bits, self._width = effort, bits, (2 * reach).bit_length() + 1
        self._sum_price, self.price = 1 + bits // 2_000, 1 + int((bits / 1_000) ** 1.6)
        # A total below zero borrows from the digits above it, so those that may are put on top.
        self._order = sorted(range(len(totals)), key=lambda number: falls[number])
        self._shifts = {number: place * self._width for place, number in enumerate(self._order)}
        self._guards = self._bias = self._caps = self._even = 0
        self._values: list[float] = []  # how many each total can have
        top = 1 << self._width - 1
        for number, total in enumerate(totals):
            shift, cap = self._shifts[number], max(total.high, 0)
            if total.use == "parity" and not falls[number]:
                self._even |= top - 2 << shift
                self._values.append(2)
            elif cap < reach and not falls[number]:
                self._guards |= top << shift
                self._bias |= top - int(cap) << shift
                self._caps |= int(cap) << shift
                self._values.append(cap + 1)
            else:
                self._values.append(inf)

    def exponent(self, gains: Iterable[tuple[int, int]]) -> int:
        """Return the exponent that adds so much to each of these totals."""
        return sum([gain << self._shifts[number] for number, gain in gains])

    def totals(self, exponent: int) -> list[int]:
        half, found = 1 << self._width - 1, [0] * len(self._order)
        for number in self._order:
            found[number] = (exponent + half & 2 * half - 1) - half
            exponent = exponent - found[number] >> self._width
        return found

    def settled(self, polynomial: Polynomial) -> Polynomial:
        """Return it with each total held to its cap, or to its parity."""
        if not (self._guards or self._even):
            return polynomial
        guards, bias, caps, kept = self._guards, self._bias, self._caps, ~self._even
        found: Polynomial = defaultdict(int)
        for exponent, weight in polynomial.items():
            # The bias carries a total that has reached its cap into the top bit of its digit.
            over = exponent + bias & guards
            digits = over - (over >> self._width - 1)
            found[(exponent & ~digits | caps & digits) & kept] += weight
        return found

    def add_product(self, to: Polynomial, first: Polynomial, second: Polynomial, by: int) -> None:
        """Adds `by` times the product, which is left unsettled."""
        if len(first) > len(second):
            first, second = second, first
        small = all(weight * by < 1 << 60 for weight in first.values())
        price = self._sum_price if small else self.price
        self.effort.spend(4 + len(first) * (len(second) + 1) * price, len(to))
        terms, get = second.items(), to.get
        for shift, factor in first.items():
            factor *= by
            for exponent, weight in terms:
                exponent += shift
                to[exponent] = get(exponent, 0) + factor * weight

    def times(self, first: Polynomial, second: Polynomial) -> Polynomial:
        if _is_long_and_dense(first) and _is_long_and_dense(second):
            self.effort.spend(int(((len(first) + len(second)) * self._bits / 500) ** 1.6) * 3)
            return self.settled(_by_substitution(first, second))
        product: Polynomial = {}
        if first is second and self.price > 1:  # long weights, so each pair is multiplied once
            earlier: Polynomial = {}
            for exponent, weight in first.items():
                self.add_product(product, {exponent: 2 * weight}, earlier, 1)
                self.add_product(product, {exponent: weight}, {exponent: weight}, 1)
                earlier[exponent] = weight
        else:
            self.add_product(product, first, second, 1)
        return self.settled(product)

    def power(self, one: Polynomial, draws: int, longer: bool = False) -> Polynomial:
        """Return the polynomial of so many draws, the shorter way, or as a check the `longer`."""
        if draws == 1 or len(one) == 1:
            return self.settled({draws * e: weight**draws for e, weight in one.items()})
        columns = zip(*map(self.totals, one), strict=True)
        spans = [draws * (max(column) - min(column)) + 1 for column in columns]
        terms = min(comb(draws + len(one) - 1, draws), prod(spans))
        capped = min(terms, prod(map(min, spans, self._values)))
        steps = 2 * (terms if spans[1:] else int(capped)) * min(len(one), 6) * self._sum_price
        by_halves = min(capped**2 * self.price * draws.bit_length(), draws * capped * len(one))
        # Many caps tend to leave far fewer terms than their product says.
        many_caps = sum(values < inf for values in self._values) > _FEW_CAPS
        if (steps > by_halves or many_caps) != longer:
            return self._by_halves(one, draws)
        self.effort.foresee(steps // 8 if spans[1:] else steps)
        return self.settled(self._multinomial(one, draws))

    def chosen(self, one: Polynomial, draws: int) -> Polynomial:
        """Return the polynomial of so many that are not put back, if it is long and dense.

        Each weight is a digit of one long number, so a class costs only a few shifts.
        """
        if not _is_long_and_dense(one):
            return {}
        lowest, every = min(one), sum(one.values())
        width = comb(every, min(draws, every // 2)).bit_length() // 8 + 1
        exponents, by_size = range(draws * lowest, draws * max(one) + 1), [1] + [0] * draws
        shifts = draws * sum(min(weight, draws) for weight in one.values())
        self.effort.spend(shifts * (1 + len(exponents) * width // 500))
        for exponent, weight in sorted(one.items()):
            shift = 8 * width * (exponent - lowest)
            for size in range(draws, 0, -1):
                for some in range(1, min(weight, size) + 1):
                    by_size[size] += comb(weight, some) * by_size[size - some] << some * shift
        return self.settled(_unpacked(by_size[draws], width, exponents))

    def _by_halves(self, one: Polynomial, draws: int) -> Polynomial:
        if draws == 1:
            return self.settled(one)
        found, done = self._by_halves(one, draws // 2), draws // 2
        if len(found) * self.price <= done * len(one) * self._sum_price:
            found, done = self.times(found, found), 2 * done
        self.effort.foresee((draws - done) * len(found) * len(one) * self._sum_price)
        for _ in range(draws - done):
            found = self.times(found, one)
        return found

    def _multinomial(self, one: Polynomial, draws: int) -> Polynomial:
        """Return the power by J. C. P. Miller's recurrence: each term comes from those below it.

        It is what p·(pⁿ)′ = n·p′·pⁿ says of the coefficients. For a fair die, multiplying both
        sides by (1 - x)² leaves only a few terms in place of one for each face.
        """
        lowest, first = min(one.items())
        left = {exponent - lowest: weight for exponent, weight in one.items()}
        right = {rise: draws * rise * weight for rise, weight in left.items()}
        sparser = [_differences(_differences(side)) for side in (left, right)]
        if len(sparser[0] | sparser[1]) < len(left):
            left, right = sparser
        rises = [(rise, left.get(rise, 0), right.get(rise, 0)) for rise in left | right if rise]
        found, sums, waiting = {}, {0: 0}, [0]
        room = self._caps - draws * lowest if self._guards and not self._values[1:] else inf
        if room <= 0:
            return {self._caps: sum(one.values()) ** draws}
        rises.sort()
        while waiting:
            above = heappop(waiting)
            weight = sums.pop(above) // (above * first) if above else first**draws
            if weight:
                found[draws * lowest + above] = weight
                self.effort.spend(2 * len(rises) * self._sum_price, len(found))
                for rise, on_the_left, on_the_right in rises:
                    if (reached := above + rise) >= room:
                        break
                    if reached not in sums:
                        sums[reached] = 0
                        heappush(waiting, reached)
                    sums[reached] += (on_the_right - above * on_the_left) * weight
        if room < inf and (rest := sum(one.values()) ** draws - sum(found.values())):
            found[self._caps] = rest  # a lone total need not be followed past its cap
        return found


def _differences(polynomial: Polynomial) -> Polynomial:
    """Return it times 1 - x."""
    exponents = {*polynomial, *(exponent + 1 for exponent in polynomial)}
    return {e: n for e in exponents if (n := polynomial.get(e, 0) - polynomial.get(e - 1, 0))}


def _is_long_and_dense(polynomial: Polynomial) -> bool:
    return len(polynomial) > _LONG and max(polynomial) - min(polynomial) < 2 * len(polynomial)


def _by_substitution(first: Polynomial, second: Polynomial) -> Polynomial:
    """Return their product from one long multiplication, with each weight as a digit (Kronecker).

    >>> _by_substitution({1: 1, 2: 200}, {0: 3, 1: 2})
    {1: 3, 2: 602, 3: 400}
    """
    width, product = (sum(first.values()) * sum(second.values())).bit_length() // 8 + 1, 1
    for factor in (first, second):
        weights = (factor.get(exponent, 0) for exponent in range(min(factor), max(factor) + 1))
        product *= int.from_bytes(b"".join(n.to_bytes(width, "little") for n in weights), "little")
    exponents = range(min(first) + min(second), max(first) + max(second) + 1)
    return _unpacked(product, width, exponents)


def _unpacked(number: int, width: int, exponents: range) -> Polynomial:
    digits = number.to_bytes(width * len(exponents), "little")
    found = (int.from_bytes(digits[n : n + width], "little") for n in range(0, len(digits), width))
    return {exponent: weight for exponent, weight in zip(exponents, found, strict=True) if weight}
