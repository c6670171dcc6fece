"""The working from given chances: the shortest way from the facts to a chance, by a book's rules.

Each rule ties a few chances together, and gives any one of them from the others. Where no rule can
start, one chance is called x, and the rules are followed until they give an equation for it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import combinations
from math import prod
from operator import and_, or_
from typing import NamedTuple

from generator.cards.deck import CardSet
from generator.cards.given.facts import Facts
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.tree import ALWAYS, At, at_least, count
from generator.printing import listed
from generator.working.means.solution import Stage
from generator.working.notation import Form, Numeral, Symbol, enclosed, value_form
from generator.working.recipe import (
    Chance,
    Claim,
    Recalled,
    Recipe,
    Signed,
    SignedSum,
    claiming,
    product,
    value,
)
from generator.working.shares import typed_share
from generator.working.solution import Side, Step, equation_of

Wanted = tuple[CardSet, CardSet]  # what lies in both an event and its condition, and the condition


class _Rule(NamedTuple):
    """One chance is a sum of others, with these signs, or with no signs their product."""

    saying: str
    whole: Wanted
    parts: Sequence[Wanted]
    signs: Sequence[int] | None = None


class Found(NamedTuple):
    recipe: Recipe  # its value, where x is 0
    steps: tuple[Step, ...] = ()  # all that lead to it
    cost: int = 0
    slope: Fraction = Fraction(0)  # how many times x is added


@dataclass(frozen=True)
class LeadUp(Stage):
    """Steps that each find a chance of their own, so that they come to no total."""

    lines: tuple[Step, ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lines

    @property
    def equation(self) -> tuple[Side, ...]:
        return ()


class Reasoning:
    """What follows from one deck's facts. `asked` are the events and conditions that are wanted."""

    def __init__(self, game: Game, source: Source, facts: Facts, asked: Iterable[Wanted]) -> None:
        self._game, self._source, self._facts, self._venn = game, source, facts, facts.venn
        self._whole = whole = facts.venn.whole
        named = [*((fact.event, fact.given) for fact in facts.stated), *asked]
        named += [(whole & ~event, given) for event, given in named]
        self._events = {(event & given, given): event for event, given in named[::-1]}
        self._rules = [*self._of_conditions(), *self._of_independence(), *self._of_regions()]
        known = {(whole, whole): Found(self._number(Fraction(1)))}
        for fact in facts.stated:
            known[fact.event & fact.given, fact.given] = Found(self._number(fact.chance))
        self._known = self._followed(known)

    def find(self, event: CardSet, given: CardSet = -1) -> Found | None:
        """Return the way to a chance, or None if the facts do not settle it."""
        wanted = event & given, given & self._whole
        if (chance := self._facts.chance(*wanted)) is None:
            return None
        while wanted not in self._known and (
            solved := min(self._solved(), default=None, key=_cost)
        ):
            self._known = self._followed(self._known | dict([solved]))
        if wanted in self._known:
            return self._known[wanted]
        saying = "Take the facts as equations in the regions of a Venn diagram, and solve them."
        return self._stepped(wanted, saying, Found(self._number(chance)), [], [])

    def symbol(self, wanted: Wanted) -> Form:
        if wanted == (self._whole, self._whole):
            return (Numeral("1"),)
        return (Symbol(self._venn.symbol(self._events.get(wanted, wanted[0]), wanted[1])),)

    def _of_conditions(self) -> Iterator[_Rule]:
        whole, venn = self._whole, self._venn
        for (both, given), event in self._events.items():
            if given == whole:
                continue
            parts = [(given, whole), (both, given)]
            yield _Rule("Use the multiplication rule.", (both, whole), parts)
            saying = "Use the complement rule, which holds under a condition too."
            yield _Rule(saying, (both, given), [(whole, whole), (given & ~both, given)], (1, -1))
            ours, theirs = (
                {n for term in venn.cover(each) for n, _ in venn.terms[term]}
                for each in (event, given)
            )
            for fact in self._facts.related("independent"):
                if not ours & theirs and ours | theirs <= set(fact.events):
                    saying = f"Since {fact.words}, the condition changes nothing."
                    yield _Rule(saying, (both, given), [(event, whole)], (1,))

    def _of_independence(self) -> Iterator[_Rule]:
        for fact in self._facts.related("independent"):
            for regions, term in self._venn.terms.items():
                if term[1:] and all(n in fact.events for n, _ in term):
                    too = (
                        "" if all(side for _, side in term) else ", as do those of their opposites"
                    )
                    parts = [(self._venn.side(*each), self._whole) for each in term]
                    saying = f"Since {fact.words}, their chances multiply{too}."
                    yield _Rule(saying, (regions, self._whole), parts)

    def _of_regions(self) -> Iterator[_Rule]:
        """Yield the rules that add and take away, less the parts that are known to be empty."""
        facts, venn, whole = self._facts, self._venn, self._whole
        apart = facts.related("mutually exclusive")
        empty = {facts.ruled_out(f): f.words for f in (*apart, *facts.related("exhaustive"))}
        splits = [[circle, whole & ~circle] for circle in venn.circles]
        alone = {fact.event: fact.chance for fact in facts.stated if fact.given == whole}
        for regions, chance in alone.items():
            if chance in (0, 1):
                words = f"{venn.symbol(regions, whole)} = {chance}"
                empty.setdefault(whole & ~regions if chance else regions, words)
        for fact in apart:
            circles = [venn.circles[n] for n in fact.events]
            splits.append([*circles, rest := whole & ~reduce(or_, circles)])
            if sum(alone.get(circle, 0) for circle in circles) == 1:
                empty.setdefault(rest, f"the chances of {venn.listed(fact.events)} add up to 1")
        void = reduce(or_, empty, 0)

        def rule(
            saying: str, event: CardSet, terms: list[tuple[int, CardSet]], lost: int = 0
        ) -> _Rule:
            lost = reduce(or_, (part for _, part in terms if not part & ~void), lost)
            if why := [words for regions, words in empty.items() if regions & lost]:
                saying = f"{saying}{', noting that ' if terms else ''}{listed(why)}"
            kept = [(sign, (part, whole)) for sign, part in terms if part & ~void]
            return _Rule(f"{saying}.", (event, whole), [p for _, p in kept], [s for s, _ in kept])

        events = [*venn.terms, *(regions for pair in self._events for regions in pair)]
        for event in dict.fromkeys([*events, *(whole & ~event for event in events)]):
            if not event & ~void:
                yield rule(f"This cannot happen{', since ' if event else ''}", event, [], event)
                continue
            if event == whole:
                continue
            if (cover := venn.cover(event))[1:]:
                signs: Counter[CardSet] = Counter()
                for size in range(1, len(cover) + 1):
                    for some in combinations(cover, size):
                        signs[reduce(and_, some)] -= (-1) ** size
                terms = [(n // abs(n), part) for part, n in signs.items() for _ in range(abs(n))]
                yield rule("Use the addition rule", event, terms)
            yield rule("Use the complement rule", event, [(1, whole), (-1, whole & ~event)])
            for split in splits:
                parts = [(1, event & side) for side in split if event & side]
                if parts[1:] and all(part in events for _, part in parts):
                    saying = f"Take cases on whether or not {venn.clause(split[0])}"
                    if split[2:]:
                        saying = "Split into cases that cannot overlap"
                    if any(
                        f.given in split and f.event in (event, whole & ~event)
                        for f in facts.stated
                    ):
                        saying = "Use the law of total probability"
                    lost = reduce(or_, (a & b & event for a, b in combinations(split, 2)))
                    yield rule(saying, event, parts, lost)

    def _followed(self, known: dict[Wanted, Found]) -> dict[Wanted, Found]:
        """Return all that the rules give, each by its cheapest way."""
        is_new, at_first = True, set(known)
        while is_new:
            is_new = False
            for rule in self._rules:
                members = [rule.whole, *rule.parts]
                for place, wanted in enumerate(members):
                    others = members[:place] + members[place + 1 :]
                    if (
                        wanted in at_first
                        or wanted in others
                        or not all(other in known for other in others)
                    ):
                        continue
                    cost = sum(known[other].cost + 1 for other in others) + 2 + bool(place)
                    is_cheaper = wanted not in known or cost < known[wanted].cost
                    if is_cheaper and (step := self._applied(rule, place, known)):
                        found = self._stepped(wanted, *step, [known[other] for other in others])
                        known[wanted], is_new = found._replace(cost=cost), True
        return known

    def _applied(
        self, rule: _Rule, place: int, known: dict[Wanted, Found]
    ) -> tuple[str, Found, list[Form]] | None:
        """Return a rule turned round to give its whole, at place 0, or one of its parts."""
        saying, parts, signs = rule.saying, list(rule.parts), list(rule.signs or ())
        if place:
            parts = [rule.whole, *parts[: place - 1], *parts[place:]]
        used, recipe = [known[part] for part in parts], None
        earlier = [Recalled(found.recipe) for found in used]
        if rule.signs is not None:
            if place:
                own = signs.pop(place - 1)
                signs = [own, *(-own * sign for sign in signs)]
            order = sorted(range(len(parts)), key=lambda n: signs[n] < 0 and bool(place))
            marks = ["+" if signs[n] > 0 else "−" for n in order]
            terms = tuple(Signed(1 if signs[n] > 0 else -1, earlier[n]) for n in order)
            recipe = SignedSum(terms) if terms else self._number(Fraction(0))
            slope = sum((sign * f.slope for sign, f in zip(signs, used, strict=True)), Fraction(0))
            parts, used = [parts[n] for n in order], [used[n] for n in order]
        elif place:
            if any(found.slope or not value(found.recipe) for found in used[1:]):
                return None
            marks, recipe = ["÷"] * len(parts), Chance(earlier[0], product(*earlier[1:]))
            slope = used[0].slope / value(recipe.out_of)
            if (rule.parts[place - 1])[1] != self._whole:
                saying = "Use the definition of conditional probability."
        else:
            if len(slopes := [found.slope for found in used if found.slope]) > 1:
                return None
            marks, recipe = ["×"] * len(parts), product(*earlier)
            slope = sum(slopes, Fraction(0)) * prod(value(f.recipe) for f in used if not f.slope)
        sides = [map(self.symbol, parts), (enclosed(self._shown(found)) for found in used)]
        forms = [
            tuple(p for mark, form in zip(marks, side, strict=True) for p in (mark, *form))[1:]
            for side in sides
        ]
        return saying, Found(recipe, slope=slope), list(filter(None, forms))

    def _stepped(
        self, wanted: Wanted, saying: str, found: Found, forms: list[Form], used: list[Found]
    ) -> Found:
        if not any(each.slope for each in (found, *used)):
            first = (self._source.cards & -self._source.cards).bit_length() - 1
            place = self._source.places & -self._source.places
            event, given = (At(place, at_least(count(part << first), 1)) for part in wanted)
            claim = Claim(self._game, event, ALWAYS if wanted[1] == self._whole else given)
            found = found._replace(recipe=claiming(claim, found.recipe))
        equation = equation_of([self.symbol(wanted), *forms, self._shown(found)])
        return found._replace(steps=in_order(used, Step(saying, equation)))

    def _solved(self) -> Iterator[tuple[Wanted, Found]]:
        """Yield each chance that an equation gives, when it is called x."""
        x = (Symbol("x"),)
        for regions, term in self._venn.terms.items():
            wanted = regions, self._whole
            if wanted in self._known or len(term) > 2 or not all(side for _, side in term):
                continue
            start = Step(
                "No rule gives this directly, so name it.", equation_of([self.symbol(wanted), x])
            )
            unknown = Found(self._number(Fraction(0)), (start,), 1, Fraction(1))
            known = self._followed(self._known | {wanted: unknown})
            for rule in self._rules:
                used = [known[part] for part in (rule.whole, *rule.parts) if part in known]
                if len(used) <= len(rule.parts) or not any(found.slope for found in used):
                    continue
                if (step := self._applied(rule, 0, known)) and step[1].slope != used[0].slope:
                    (saying, right, forms), left = step, used[0]
                    gap = value(left.recipe) - value(right.recipe)
                    root = Found(self._number(gap / (right.slope - left.slope)))
                    sides = [self._shown(left), self.symbol(rule.whole), *forms, self._shown(right)]
                    steps = in_order(used, Step(saying, equation_of(sides)))
                    root = self._stepped(
                        wanted, "Solve this for x.", root, [x], [Found(root.recipe, steps)]
                    )
                    yield wanted, root._replace(cost=sum(found.cost + 1 for found in used) + 5)

    def _number(self, chance: Fraction) -> Recipe:
        return typed_share(*chance.as_integer_ratio(), self._source.deck)

    def _shown(self, found: Found) -> Form:
        """Return 0.3, or 0.3 − 0.5 × x."""
        number = Fraction(value(found.recipe))
        start, times = (value_form(self._number(abs(n))) for n in (number, found.slope))
        if not found.slope:
            return start
        some = (Symbol("x"),) if abs(found.slope) == 1 else (*times, "×", Symbol("x"))
        if found.slope < 0:
            return (*start, "−", *some)
        return (*some, "+" if number > 0 else "−", *start) if number else some


def _cost(solved: tuple[Wanted, Found]) -> int:
    return solved[1].cost


def in_order(used: Iterable[Found], *more: Step) -> tuple[Step, ...]:
    """Return the steps that lead to these, each only once."""
    return tuple(dict.fromkeys([*(step for found in used for step in found.steps), *more]))
