"""Streaks and patterns in draws that are put back: a recurrence, with its first terms."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import prod

from generator.counting.derived.draws.orders import telling_lengths
from generator.events.tree import InARow, Streak
from generator.printing import Exact
from generator.working.budget import Abandoned
from generator.working.notation import (
    LONGEST_FRACTION,
    ONE,
    Form,
    Symbol,
    form_of,
    value_form,
    written,
)
from generator.working.order.row import Row
from generator.working.recipe import (
    CERTAIN,
    Chance,
    General,
    Power,
    Recalled,
    Recipe,
    Signed,
    SignedSum,
    one_of,
    product,
    sentences,
    silent,
    value,
)
from generator.working.shares import typed_share
from generator.working.words.clauses import kind_words

_MOST_SHOWN = 12  # terms
_LONGEST_SUM = 5
_MOST_WORK = 60_000


def by_recurrence(row: Row, node: Streak | InARow) -> Recipe:
    holds, rows = row.truth([node]), _Rows(row)
    if isinstance(node, Streak):
        lengths = telling_lengths(node, [row.event], row.size)
        found = [(holds(n - 1) - holds(n), n) for n in lengths if holds(n - 1) != holds(n)]
        terms = [(sign, rows.no_streak(node.sets, length)) for sign, length in found[:3]]
    elif len({holds(n) for n in range(1, row.size + 1)}) == 1 and holds(0) != holds(1):
        terms = [(holds(0) - holds(1), rows.no_pattern(node.sets))]
    else:
        raise Abandoned
    if terms[2:]:
        raise Abandoned
    terms.sort(key=lambda term: -term[0])
    signed = [Signed(1 if sign > 0 else -1, recipe) for sign, recipe in terms]
    if holds(row.size):
        signed.insert(0, Signed(1, row.every if rows.are_counted else CERTAIN))
    idea = "From all the outcomes, take away those that will not do." if holds(row.size) else ""
    idea = idea or "Take those whose streaks are short enough, less those that are too short."
    whole = signed[0].part if len(signed) == 1 else SignedSum(tuple(signed), idea)
    if row.problem.is_count or not rows.are_counted:
        return whole
    idea = f"Count the sequences of {row.problem.nouns.draws}, which are equally likely."
    return Chance(silent(whole), row.every, sentences(idea, whole.saying))


class _Rows:
    """In counts while those are short, and else in chances."""

    def __init__(self, row: Row) -> None:
        self._row, self._draws, self._deck = row, row.problem.nouns.draws, row.source.deck
        is_short = not self._deck.paths and row.every.count < LONGEST_FRACTION
        self.are_counted = row.problem.is_count or is_short
        self._whole = row.source.size if self.are_counted else 1
        self._let = f"Let a(n) be the chance that n {self._draws} have"
        if self.are_counted:
            self._let = f"Let a(n) be the number of sequences of n {self._draws} that have"

    def no_streak(self, sets: Sequence[int], length: int) -> Recipe:
        row = self._row
        weights = [weight for weight in map(row.weight, sets) if weight]
        hit, miss = self._share(sum(weights[:1])), self._share(row.source.size - sum(weights[:1]))
        if length * row.size > _MOST_WORK or not (weights and value(miss)):
            raise Abandoned
        if not weights[1:]:
            (cards,) = filter(row.weight, sets)
            many = row.problem.namer.name(cards).many
            if length == 1:
                return Power(miss, row.size, f"Find the outcomes with no {many} at all.")
            what = f"no {length:,} {many} in a row"
            why = (
                f"Take cases on how many {many} come first: after the {row.problem.nouns.draw} "
                "that ends them, we start afresh."
            )
            factors = [product(Power(hit, n), miss) for n in range(length)]
        elif (
            length > 1 and weights == weights[:1] * len(weights) and sum(weights) == row.source.size
        ):
            what = f"no {length:,} alike in a row"
            why = "Take cases on the length of the first streak: we start afresh with the next."
            factors = [product(Power(hit, n), miss) for n in range(length - 1)]
        else:
            raise Abandoned
        known: list[Exact] = [self._whole**n for n in range(length)]
        steps = list(map(value, factors))
        while len(known) <= row.size:
            known.append(sum(factor * known[-n] for n, factor in enumerate(steps, start=1)))
        rule = [times(factor, f"a(n − {n})") for n, factor in enumerate(factors, start=1)]
        rule = [*rule[:2], ("…",), rule[-1]] if rule[_LONGEST_SUM:] else rule
        saying = f"{self._let} {what}. {why}"
        start = f"Up to n = {length - 1} every outcome will do."
        return self._carried_on([General(((Symbol("a(n)"),), summed(rule)), saying)], start, known)

    def no_pattern(self, sets: Sequence[int]) -> Recipe:
        row, length = self._row, len(sets)
        if any(a & b for a, b in combinations(set(sets), 2)) or length * row.size > _MOST_WORK:
            raise Abandoned
        shares = [self._share(row.weight(cards)) for cards in sets]
        tails = {n: self._number(prod(map(value, shares[-n:]))) for n in range(1, length + 1)}
        overlaps = [n for n in range(1, length) if sets[n:] == sets[:-n]]
        known: list[Exact] = [self._whole**n for n in range(length)]
        firsts: list[Exact] = [0] * length
        while len(known) <= row.size:
            early = sum(value(tails[n]) * firsts[-n] for n in overlaps)
            firsts.append(value(tails[length]) * known[-length] - early)
            known.append(self._whole * known[-1] - firsts[-1])
        ending = times(tails[length], f"a(n − {length})")
        longer = times(one_of(self._whole), "a(n − 1)")
        pattern = ", ".join(kind_words(cards, row.source.places, row.problem) for cards in sets)
        saying = (
            f"{self._let} no “{pattern}” in a row. The first n − 1 must have none; from those, "
            f"take away the outcomes in which the last {row.problem.nouns.draw} completes it"
        )
        rules = [General(((Symbol("a(n)"),), (*longer, "−", *ending)), f"{saying}.")]
        if overlaps:
            sooner = [piece for n in overlaps for piece in ("−", *times(tails[n], f"b(n − {n})"))]
            why = f"For b(n), the pattern follows n − {length} {self._draws} without it. But it "
            why += "overlaps itself, so take away the outcomes in which it is complete sooner."
            rules = [
                General(((Symbol("a(n)"),), (*longer, "−", Symbol("b(n)"))), f"{saying}, b(n)."),
                General(((Symbol("b(n)"),), (*ending, *sooner)), why),
            ]
        start = f"Up to n = {length - 1} every outcome will do{', and b(n) is 0' * bool(overlaps)}."
        return self._carried_on(rules, start, known)

    def _carried_on(self, rules: list[General], start: str, known: list[Exact]) -> Recipe:
        size = self._row.size
        shown = [
            written(value_form(self._number(n))) for n in known[1 : min(size, _MOST_SHOWN + 1)]
        ]
        terms = f" From a(1) on, the terms are {'; '.join(shown)}" if shown else ""
        terms += " and so on" if size > _MOST_SHOWN + 1 else ""
        saying = f"{start}{terms}{'.' if terms else ''} Carry on to a({size})."
        last = Recalled(self._number(known[size]), saying)
        return product(*rules, last, saying="Use a recurrence.")

    def _share(self, weight: int) -> Recipe:
        return self._number(weight if self.are_counted else Fraction(weight, self._row.source.size))

    def _number(self, number: Exact) -> Recipe:
        if self.are_counted:
            return one_of(int(number))
        return typed_share(*number.as_integer_ratio(), self._deck)


def times(factor: Recipe, symbol: str) -> Form:
    form = form_of(factor) if value(factor) != 1 else ONE
    return (Symbol(symbol),) if form == ONE else (*form, "×", Symbol(symbol))


def summed(forms: Sequence[Form]) -> Form:
    return tuple(piece for form in forms for piece in ("+", *form))[1:]
