"""Weighted draws that have an event, each as likely as it is among all that have it.

A common event is drawn again and again until it comes. A rare one is dealt by reading the tables
of a route backwards.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import TypeVar

from generator.cards.deck import CardSet, members
from generator.counting.derived.draws.chain import Ended, Steps
from generator.counting.derived.draws.polynomials import Polynomial, Ring
from generator.counting.derived.draws.routes import MOST_STEPS
from generator.counting.derived.draws.totals import Totals
from generator.counting.derived.draws.walk import Walk
from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import needs_the_walk
from generator.errors import OutOfReach
from generator.events.draws import Draws, labelled
from generator.events.judge import Judge
from generator.events.tree import Node

Choice = TypeVar("Choice")
Classes = dict[int, int]  # for each place that is looked at, the kind that stands for its class
Strategy = Callable[[Random], Classes]

_COMMON = 20_000  # draws that are expected before the event comes
_LONGEST_WAIT = 2_048


def weighted_choice(options: Iterable[tuple[Choice, int]], random: Random) -> Choice:
    """Return one of them. `Random.choices` would round the weights."""
    listed = list(options)
    point = random.randrange(sum(weight for _, weight in listed))
    return next(option for option, weight in listed if (point := point - weight) < 0)


class DrawDealer:
    def __init__(self, draws: Draws, event: Node, chance: Fraction) -> None:
        self._draws, self._game, self._chance = draws, draws.game, chance
        (self._event,), self._judge = labelled([event], draws.game), Judge(draws.game)
        self._shown = max(draws.game.hand, draws.looked_at.bit_length())
        self._class_of = dict(zip(draws.weights, draws.classes, strict=True))

    def deal(self, random: Random) -> list[int]:
        """Return the kind at each place: the hands, and as many more as the question looks at."""
        readings = self._shown ** (2 if self._draws.waits else 1)  # a wait reads each start of them
        if readings > _COMMON * self._chance and self._draws.length:
            return self._to_the_end(
                self._filled([], self._shown, self._rare(random), random), random
            )
        if self._chance * _COMMON < 1:
            raise OutOfReach("it is too rare to wait for, and the wait has no last draw")
        while True:
            kinds = self._filled([], self._shown, {}, random)
            kinds = kinds if self._draws.length else self._to_the_end(kinds, random)
            if self._judge.of(self._event)(tuple(kinds)):
                return self._to_the_end(kinds, random)

    def _to_the_end(self, kinds: list[int], random: Random) -> list[int]:
        """Return them with as many more as it takes to see the waits end, within reason."""
        last = min(self._game.never - 1, _LONGEST_WAIT)
        while len(kinds) < last and any(
            self._judge.of(wait)(tuple(kinds)) > len(kinds) for wait in self._draws.waits
        ):
            kinds = self._filled(kinds, min(2 * len(kinds) + 4, last), {}, random)
        return kinds

    def _filled(self, start: list[int], length: int, classes: Classes, random: Random) -> list[int]:
        """Return so many kinds. Each place takes one of its class, or else any of its source."""
        game, kinds, taken = self._game, dict(enumerate(start)), Counter(start)
        for place in [*classes, *(n for n in range(len(start), length) if n not in classes)]:
            source = game.source_at(place)
            cards = self._class_of[classes[place]] if place in classes else source.cards
            options = self._kinds(cards)
            if not source.put_back:
                options = [(kind, weight - taken[kind]) for kind, weight in options]
            kinds[place] = weighted_choice(options, random)
            taken[kinds[place]] += 1
        return [kinds[place] for place in range(length)]

    @cached_property
    def _kinds(self) -> Callable[[CardSet], list[tuple[int, int]]]:
        return cache(lambda cards: [(n, self._game.deck.weight(n)) for n in members(cards)])

    @cached_property
    def _rare(self) -> Strategy:
        draws, event = self._draws, self._event
        if draws.waits or draws.ordered:
            return _along_the_chain(Totals(draws, (), event))
        if not needs_the_walk([event]):
            totals = Totals(draws, (), event)
            adds_up = not totals.inner.totals and all(p.source.put_back for p in draws.parts)
            for strategy in [_by_halves, _along_the_chain] if adds_up else [_along_the_chain]:
                with suppress(OutOfReach):
                    return strategy(totals)
        return _along_the_walk(Walk(draws, (), event, Effort(MOST_STEPS)))


def _by_halves(totals: Totals) -> Strategy:
    """The totals are chosen first, then how much of them each half of the draws gave, and so on."""
    draws, outer = totals.draws, totals.outer
    places = tuple(n for n, part in enumerate(draws.parts) for _ in range(part.size))
    most = max((abs(n) for total in outer.totals for n in total.terms.values()), default=1)
    reach, bits = most * len(places) * len(draws.views), draws.total.bit_length()
    ring = Ring(
        outer.totals, [True] * len(outer.totals), reach, bits, effort := Effort(MOST_STEPS // 4)
    )
    gains = [
        {
            kind: ring.exponent(
                (n, gain)
                for view, n, gain in outer.gains[kind]
                if isinstance(view, int) and view & part.places
            )
            for kind in draws.kinds_of(part.source)
        }
        for part in draws.parts
    ]

    @cache
    def polynomial(parts: tuple[int, ...]) -> Polynomial:
        if parts[0] != parts[-1]:
            return ring.times(
                *map(polynomial, (parts[: len(parts) // 2], parts[len(parts) // 2 :]))
            )
        one = Counter[int]()
        for kind, gain in gains[parts[0]].items():
            one[gain] += draws.weights[kind]
        return ring.power(one, len(parts))

    def kinds(parts: tuple[int, ...], exponent: int, random: Random) -> list[int]:
        if not parts[1:]:
            fitting = (kind for kind, gain in gains[parts[0]].items() if gain == exponent)
            return [weighted_choice(((kind, draws.weights[kind]) for kind in fitting), random)]
        one, other = parts[: len(parts) // 2], parts[len(parts) // 2 :]
        rest = polynomial(other)
        shares = ((e, n * rest.get(exponent - e, 0)) for e, n in polynomial(one).items())
        share = weighted_choice(shares, random)
        return kinds(one, share, random) + kinds(other, exponent - share, random)

    good = [(e, n) for e, n in polynomial(places).items() if totals.outcome(ring.totals(e)) == ()]
    effort.lift()
    order = [place for part in draws.parts for place in members(part.places)]
    return lambda r: dict(zip(order, kinds(places, weighted_choice(good, r), r), strict=True))


def _along_the_chain(totals: Totals) -> Strategy:
    """Each move is chosen by its weight, times that of the ways from there to the event."""
    steps, draws = Steps(totals, Effort(MOST_STEPS // 2)), totals.draws
    chain, tables = steps.chain, list(steps.censuses())
    # An ending stands for every way to draw the rest, so these are chances, scaled by the total.
    onward: list[dict[int, int]] = [{} for _ in tables]
    for step in reversed(range(len(tables))):
        for number in tables[step]:
            if isinstance(state := steps.states[number], Ended):
                onward[step][number] = draws.total * draws.orders if state.outcome == () else 0
            else:
                moves = steps.moves(step, number)
                ways = sum(weight * onward[step + 1][after] for weight, after, _ in moves)
                onward[step][number] = ways // sum(weight for weight, _, _ in moves)

    def deal(random: Random) -> Classes:
        number, classes, families = 0, {}, totals.families
        blocks = [(p, block) for p, _ in chain.start.piles for block in families[p.family].blocks]
        for step, place in enumerate(steps.places):
            state, moves = steps.at(step, number), steps.moves(step, number)
            options = (((to, move), n * onward[step + 1][to]) for n, to, move in moves)
            number, move = weighted_choice(options, random)
            at = random.choice([n for n, (pile, _) in enumerate(blocks) if pile == move.pile])
            blocks[at] = chain.drawn_into(move.pile, move.slot, state), blocks[at][1]
            classes[place] = blocks[at][1][move.slot]
            if isinstance(move.after, Ended):
                break
            if move.after.waiting != state.waiting:
                blocks = [(chain.tidied(pile, move.after), block) for pile, block in blocks]
        return classes

    return deal


def _along_the_walk(walk: Walk) -> Strategy:
    """From the event back to the start, each step is chosen by the weight that came along it."""
    *tables, last = walk.censuses()
    fitting, kinds = cache(walk.fitting), len(walk.draws.game.deck)

    def deal(random: Random) -> Classes:
        at = next(position for position in last if position[0].value == ())
        copies: list[int] = []
        for depth in reversed(range(len(tables))):
            steps = (
                (((state, left), number), weight * ways)
                for (state, left), weight in tables[depth].items()
                for number, rest, ways in fitting(depth, left)
                if rest == at[1] and (state.after[number] if state.after else state) is at[0]
            )
            at, number = weighted_choice(steps, random)
            copies += walk.moves[depth][number].hand
        random.shuffle(copies)
        places = [iter(members(part.places)) for part in walk.draws.parts]
        return {next(places[copy // kinds]): copy % kinds for copy in copies}

    return deal
