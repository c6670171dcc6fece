"""A route for any question that tells few classes of card apart: turn the cards up one by one.

It keeps a count for each *progress*: how many of each class have come, and what each view and
wait has seen. Views and waits are judged plainly, so it shares no diagram with the other routes.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import ALWAYS, at_least, count
>>> first_ace = Until(at_least(count(STANDARD.groups["rank"][-1]), 1))
>>> by_turning(Game(STANDARD), (first_ace,), ALWAYS, Effort())[2,] == Fraction(48 * 4, 52 * 51)
True
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb, prod
from operator import mul
from typing import NamedTuple

from generator.cards.deck import members, set_of
from generator.counting.derived.bounds import FALSE, Bounds, extent
from generator.counting.derived.effort import Effort
from generator.counting.derived.several.scores import Chances, PackedScores, Scoreboard
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.parts import Parts
from generator.events.question import Key, Outcome
from generator.events.tree import At, Node, Until, nodes_in

Mix = int  # how many cards of each class, as the digits of one number


class Progress(NamedTuple):
    turned: Mix
    least: PackedScores
    seen: tuple[Mix | None, ...]  # by each view and wait, until it is done with
    outcome: Outcome | None = None  # once it is decided


class Turn(NamedTuple):
    pile: int | None  # the class of the card, unless it is known or nothing looks at it
    after: Progress


def by_turning(game: Game, key: Key, given: Node, effort: Effort) -> Chances:
    turning = Turning(game, key, given, effort)
    ways: dict[Outcome, int] = defaultdict(int)
    for reached in turning.tables():
        for progress, so_far in reached.items():
            if progress.outcome is not None:
                ways[progress.outcome] += so_far * turning.endings(progress.turned)
    return {outcome: Fraction(n, turning.endings(0)) for outcome, n in ways.items()}


class Turning:
    def __init__(self, game: Game, key: Key, given: Node, effort: Effort) -> None:
        self._game, self._effort = game, effort
        self._scores = scores = Scoreboard(game, key, given, effort)
        self.piles = [members(cards) for cards in Parts.of(game, [*key, given]).classes]
        self._units = list(accumulate((len(pile) + 1 for pile in self.piles), mul, initial=1))
        waits = [leaf for leaf in scores.leaves if isinstance(leaf, Until)]
        self._extents = {wait: extent(wait.event, game) for wait in waits}
        self._cost = {leaf: len(list(nodes_in([leaf]))) for leaf in scores.leaves}
        self._counts, self._added = cache(self._read), cache(self._add)
        self._bounds, self._value = cache(self._judge), Judge(game).of
        self.endings = cache(self._count_endings)
        opening = [self._added(n, scores.extents[leaf]) for n, leaf in enumerate(scores.leaves)]
        least = scores.start + sum(least for least, _ in opening)
        self.start = self._settled(0, least, [0] * len(opening), [span for _, span in opening])

    def tables(self) -> Iterator[dict[Progress, int]]:
        """The ways to each progress, before each place and after the last."""
        reached = {self.start: 1} if self.start else {}
        for place in range(self._game.depth):
            if not reached:
                return
            yield reached
            before, reached = reached, defaultdict(int)
            for progress, ways in before.items():
                if progress.outcome is None:
                    for turn in self.turns(place, progress):
                        reached[turn.after] += ways
                    self._effort.spend(
                        len(self.piles) * (12 + 4 * len(progress.seen)), len(reached)
                    )
        yield reached

    def turns(self, place: int, progress: Progress) -> Iterator[Turn]:
        """Those that may yet meet the condition."""
        leaves = self._scores.leaves
        live = [(n, leaves[n], mix) for n, mix in enumerate(progress.seen) if mix is not None]
        looking = [
            (n, leaf, mix)
            for n, leaf, mix in live
            if isinstance(leaf, Until) or leaf.places >> place & 1
        ]
        if not looking:  # by symmetry, this place may as well be filled last
            yield Turn(None, progress)
            return
        least, spans = progress.least, [0] * len(leaves)
        for n, leaf, _ in live:
            bounds = (
                (place + 1, self._game.never)
                if isinstance(leaf, Until)
                else self._scores.extents[leaf]
            )
            earlier, spans[n] = self._added(n, bounds)
            if isinstance(leaf, Until) or leaf.places >> place & 1:
                least -= earlier
        counts = self._counts(progress.turned)
        piles = [n for n, pile in enumerate(self.piles) if counts[n] < len(pile)]
        for pile in [None] if place in self._game.known_at else piles:
            unit = 0 if pile is None else self._units[pile]
            seen, later = list(progress.seen), least
            for n, _, mix in looking:
                seen[n] = mix + unit
                gain, spans[n] = self._bounds(n, place, mix + unit)
                later += gain
            if after := self._settled(progress.turned + unit, later, seen, spans):
                yield Turn(pile, after)

    def _settled(
        self, turned: Mix, least: PackedScores, seen: list[Mix | None], spans: list[PackedScores]
    ) -> Progress | None:
        least, watched, outcome = self._scores.standing(least, sum(spans))
        if not watched:
            return None if outcome is None else Progress(turned, 0, (), outcome)
        kept = [mix if span & watched else None for mix, span in zip(seen, spans, strict=True)]
        return Progress(turned, least, tuple(kept))

    def _judge(self, number: int, place: int, mix: Mix) -> tuple[PackedScores, PackedScores]:
        """What a view or a wait adds to the scores, once it has seen these cards."""
        game, leaf = self._game, self._scores.leaves[number]
        if isinstance(leaf, At) and leaf.places >> place > 1:
            return self._added(number, self._scores.extents[leaf])
        where = leaf.places if isinstance(leaf, At) else (2 << place) - 1
        hand = [card for at, card in game.known_at.items() if where >> at & 1]
        for pile, count in zip(self.piles, self._counts(mix), strict=True):
            hand += pile[:count]
        self._effort.spend(self._cost[leaf] * (4 + len(hand) // 4))
        if isinstance(leaf, At):
            least = most = self._value(leaf.node)(tuple(hand))
        elif self._value(leaf.event)(tuple(hand)):
            least = most = place + 1
        else:
            held = set_of(hand)
            hopeless = self._extents[leaf](held, (game.stock | game.known) & ~held) == FALSE
            least, most = game.never if hopeless else place + 2, game.never
        return self._added(number, (least, most))

    def _add(self, number: int, bounds: Bounds) -> tuple[PackedScores, PackedScores]:
        """The least that a view or a wait within these bounds adds to the scores, and the span."""
        factors = self._scores.factors(self._scores.leaves[number])
        least = [min(factor * end for end in bounds) for factor in factors]
        span = [abs(factor) * (bounds[1] - bounds[0]) for factor in factors]
        return self._scores.packed(least), self._scores.packed(span)

    def _read(self, mix: Mix) -> list[int]:
        return [
            mix // unit % (len(pile) + 1)
            for pile, unit in zip(self.piles, self._units, strict=False)
        ]

    def _count_endings(self, turned: Mix) -> int:
        left = [len(pile) - n for pile, n in zip(self.piles, self._counts(turned), strict=True)]
        return prod(map(comb, accumulate(left), left))
