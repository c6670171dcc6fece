"""The named laws: the chance of each value of a count or a wait, by one formula in k."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from generator.cards.deck import CardSet
from generator.events import forms
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.game.seats import ENDLESS
from generator.events.parts import unlabelled
from generator.events.rising import as_first_met
from generator.events.tree import Node, Until, at_least, groupings_in, groups_of, nodes_in, places
from generator.language.meaning.labels import nouns_at
from generator.printing import capital
from generator.working.notation import (
    Binomial,
    Form,
    Over,
    Raised,
    Symbol,
    form_of,
    multiplied,
    number_form,
)
from generator.working.problem import Problem
from generator.working.recipe import (
    Chance,
    Choose,
    Falling,
    General,
    Power,
    Signed,
    less,
    one_of,
    product,
    value,
)
from generator.working.rules.looks import labels_in, places_in
from generator.working.shares import share
from generator.working.words.clauses import being
from generator.working.words.one_draw import chances_words


@dataclass(frozen=True)
class Law:
    saying: str  # why its formula holds

    def term(self, k: int) -> Signed:
        raise NotImplementedError

    @property
    def form(self) -> Form:
        raise NotImplementedError

    def general(self, name: str) -> General:
        return General(((Symbol(name),), self.form), self.saying)


@dataclass(frozen=True)
class _Trials(Law):
    hit: Chance
    miss: Chance

    def one_order(self, hits: int, misses: int) -> list[Power]:
        if self.hit == self.miss:
            return [Power(self.hit, hits + misses)]
        return [Power(self.hit, hits), Power(self.miss, misses)]

    def one_order_form(self, hits: int | str, misses: str, both: int | str) -> Form:
        hit, miss = form_of(self.hit), form_of(self.miss)
        if self.hit == self.miss:
            return (Raised(hit, both),)
        if hits == 1:
            return (Raised(miss, misses), "×", *hit)
        return (Raised(hit, hits), "×", Raised(miss, misses))


@dataclass(frozen=True)
class _Binomial(_Trials):
    draws: int

    def term(self, k: int) -> Signed:
        return Signed(1, product(Choose(k, self.draws), *self.one_order(k, self.draws - k)))

    @property
    def form(self) -> Form:
        n = self.draws
        return (Binomial(str(n), "k"), "×", *self.one_order_form("k", f"{n} − k", n))

    def total(self, allowed: Sequence[int]) -> Fraction:
        top, bottom = value(self.hit).as_integer_ratio()
        n, wanted, total = self.draws, set(allowed), 0
        ways = comb(n, allowed[0]) * top ** allowed[0] * (bottom - top) ** (n - allowed[0])
        for k in range(allowed[0], allowed[-1] + 1):
            total += ways if k in wanted else 0
            ways = ways * (n - k) * top // ((k + 1) * (bottom - top))
        return Fraction(total, bottom**n)


@dataclass(frozen=True)
class _Hypergeometric(Law):
    draws: int
    hits: int
    misses: int

    def term(self, k: int) -> Signed:
        ways = product(Choose(k, self.hits), Choose(self.draws - k, self.misses))
        return Signed(1, Chance(ways, Choose(self.draws, self.hits + self.misses)))

    @property
    def form(self) -> Form:
        ways = Binomial(str(self.hits), "k"), "×", Binomial(str(self.misses), f"{self.draws} − k")
        return (Over(ways, (Choose(self.draws, self.hits + self.misses),)),)

    def total(self, allowed: Sequence[int]) -> Fraction:
        n, hits, misses, wanted, total = self.draws, self.hits, self.misses, set(allowed), 0
        ways = comb(hits, allowed[0]) * comb(misses, n - allowed[0])
        for k in range(allowed[0], allowed[-1] + 1):
            total += ways if k in wanted else 0
            ways = ways * (hits - k) * (n - k) // ((k + 1) * (misses - n + k + 1))
        return Fraction(total, comb(hits + misses, n))


@dataclass(frozen=True)
class _NegativeBinomial(_Trials):
    times: int

    def term(self, k: int) -> Signed:
        powers = self.one_order(self.times, k - self.times)
        in_order = powers[::-1] if self.times == 1 else powers
        return Signed(1, product(Choose(self.times - 1, k - 1), *in_order))

    @property
    def form(self) -> Form:
        one_order = self.one_order_form(self.times, f"k − {self.times}", "k")
        return multiplied([*_choosing("k − 1", self.times - 1), one_order])


@dataclass(frozen=True)
class _LastPlace(Law):
    """The wait for so many of some things, among others that are not put back."""

    times: int
    hits: int
    depth: int

    def term(self, k: int) -> Signed:
        before, after = self.times - 1, self.hits - self.times
        ways = product(Choose(before, k - 1), Choose(after, self.depth - k))
        return Signed(1, Chance(ways, Choose(self.hits, self.depth)))

    @property
    def form(self) -> Form:
        before = _choosing("k − 1", self.times - 1)
        after = _choosing(f"{self.depth} − k", self.hits - self.times)
        return (Over(multiplied(before + after), form_of(Choose(self.hits, self.depth))),)


@dataclass(frozen=True)
class _FirstRepeat(Law):
    results: int

    def term(self, k: int) -> Signed:
        ways = product(Falling(k - 1, self.results), one_of(k - 1))
        return Signed(1, Chance(ways, one_of(self.results, times=k)))

    @property
    def form(self) -> Form:
        ways = (Symbol(f"P({self.results},k − 1)"), "×", "(", Symbol("k − 1"), ")")
        return (Over(ways, (Raised(number_form(self.results), "k"),)),)


@dataclass(frozen=True)
class _Extreme(Law):
    dice: int
    sides: int
    is_highest: bool

    def term(self, k: int) -> Signed:
        faces = k if self.is_highest else self.sides + 1 - k
        ways = less(*(one_of(n, times=self.dice) for n in (faces, faces - 1) if n))
        return Signed(1, Chance(ways, one_of(self.sides, times=self.dice)))

    @property
    def form(self) -> Form:
        lows = f"{self.sides + 1} − k", f"{self.sides} − k"
        bases = (
            f"({base})" if " " in base else base
            for base in (("k", "k − 1") if self.is_highest else lows)
        )
        more, fewer = (Raised((Symbol(base),), self.dice) for base in bases)
        return (Over((more, "−", fewer), (Raised(number_form(self.sides), self.dice),)),)


def law_of_an_extreme(quantity: Node, game: Game) -> Law | None:
    """Return the law of the highest or the lowest of several fair dice, if it is that."""
    deck, dice = game.deck, (places_in(quantity) or places(1, game.hand)).bit_count()
    values = range(1, len(deck) + 1)
    is_fair = deck.sort == "dice" and set(deck.weights) == {1} and not game.sources[1:]
    if not (is_fair and dice > 1 and deck.ranks == tuple(map(str, values))):
        return None
    for extreme, way in ((forms.highest, "less"), (forms.lowest, "more")):
        if len(labels_in(quantity)) < 2 and unlabelled(quantity) == extreme(values):
            saying = (
                f"X is k when all {dice:,} dice show k or {way}, but not all show {way} than k. "
                "Take one count from the other."
            )
            return _Extreme(saying, dice, len(deck), way == "less")
    return None


def _choosing(of: str, take: int) -> list[Form]:
    return [(Binomial(of, str(take)),)] if take else []


def hit_and_miss(cards: CardSet, part: Part, problem: Problem) -> tuple[Chance, Chance, str]:
    """Return the chances that one draw is of these kinds and that it is not, and their words."""
    sets = (cards & part.source.cards, part.source.cards & ~cards)
    hit, miss = (share(some, part.source, problem.game) for some in sets)
    return hit, miss, chances_words([(part, some) for some in sets], problem)


def law_of_a_count(cards: CardSet, part: Part, problem: Problem) -> _Binomial | _Hypergeometric:
    game, size = problem.game, part.size
    nouns = nouns_at(game, part.places)
    if part.source.put_back:
        hit, miss, given = hit_and_miss(cards, part, problem)
        saying = (
            f"{given} The {nouns.draws} are independent, so use the binomial formula: choose which "
            f"k of the {size:,} they are, and multiply by the chance of one such order."
        )
        return _Binomial(saying, hit, miss, size)
    hits = game.deck.weight_of(cards & part.source.cards)
    misses = part.source.size - hits
    saying = (
        f"Choose k of {problem.namer.counted(cards & part.source.cards)} and the rest from the "
        f"other {misses:,}. Divide by the ways to choose any {size:,} of the {hits + misses:,} "
        "(the hypergeometric formula)."
    )
    return _Hypergeometric(saying, size, hits, misses)


def law_of_a_wait(
    cards: CardSet, times: int, part: Part, problem: Problem
) -> _NegativeBinomial | _LastPlace:
    nouns = problem.nouns
    if part.source.put_back:
        hit, miss, given = hit_and_miss(cards, part, problem)
        succeeds = being(cards, part.places, problem)
        how = f"The first k − 1 {nouns.draws} must fail, and the next succeed"
        if times > 1:
            how = f"The last success is {nouns.draw} k. Choose {times - 1:,} of those before it"
        name = "geometric" if times == 1 else "negative binomial"
        saying = (
            f"Call it a success when a {nouns.draw} {succeeds}. {given} {how}. "
            f"The {nouns.draws} are independent, so multiply (the {name} formula)."
        )
        return _NegativeBinomial(saying, hit, miss, times)
    hits, depth = problem.game.deck.weight_of(cards), part.source.size
    others = [f"{times - 1:,} of them among the k − 1 before it"] if times > 1 else []
    others += (
        [f"the other {hits - times:,} among the {depth:,} − k after it"] if hits > times else []
    )
    saying = (
        f"Only the places of {problem.namer.counted(cards)} matter, and any {hits:,} of the "
        f"{depth:,} places are as likely. For the wait to end at {nouns.draw} k, put one there"
        f"{', with ' if others else ''}{' and '.join(others)}."
    )
    if hits == 1:
        saying = f"{capital(problem.namer.counted(cards))} is as likely to be in any of the "
        saying += f"{depth:,} places as in any other."
    return _LastPlace(saying, times, hits, depth)


def law_of_a_repeat(wait: Until, problem: Problem) -> Law | None:
    """Return None unless it waits for any of some equally likely results to come twice."""
    game, nouns = problem.game, problem.nouns
    for by in groupings_in(nodes_in([wait])):
        weights = list(map(game.deck.weight_of, game.deck.groups[by]))
        are_even = (
            game.never == ENDLESS and max(weights) * len(weights) == sum(weights) == game.deck.size
        )
        if are_even and as_first_met(wait.event, game) == at_least(groups_of(by, 2), 1):
            saying = (
                f"The first k − 1 {nouns.draws} have different results: {len(weights):,} choices, "
                "then one fewer, and so on. The next repeats one of those k − 1. Divide by the "
                f"number of sequences of k {nouns.draws}."
            )
            return _FirstRepeat(saying, len(weights))
    return None
