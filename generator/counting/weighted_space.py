"""The sample space of dice, shares, big urns, draws with replacement and orders. It counts weights.

The engines are imported where they are used, since NumPy loads slowly and may be missing.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import TYPE_CHECKING

from generator.counting.derived.routes import Derivation
from generator.counting.plan import Plan
from generator.counting.simulated.sample import Simulated
from generator.counting.space import Dealing, SampleSpace
from generator.errors import OutOfReach
from generator.events.draws import Draws
from generator.events.game.seats import Source
from generator.events.question import Key, Question, TableQuestion, Tally, roots_of
from generator.events.tree import ALWAYS, Node
from generator.printing import counted, listed

if TYPE_CHECKING:
    from generator.counting.derived.draws.absorbing import Solution

_NO_HIGHEST = "exploding dice have no highest value, and here even very high ones matter"


@dataclass(frozen=True)
class WeightedDraws(SampleSpace):
    draws: Draws

    @property
    def unit(self) -> str:
        if self.draws.waits:
            return "sequence"
        first, *others = self.game.sources
        if others or (first.put_back and self.equally_likely):  # three coins have 8, not 8 tosses
            return "outcome"
        if self.draws.ordered:
            return "order"
        return self.game.nouns.whole(self.draws.length)

    @property
    def total(self) -> int:
        return self.draws.total

    @property
    def equally_likely(self) -> bool:
        return all(part.source.deck.sort != "shares" for part in self.draws.parts)

    @property
    def words(self) -> str:
        each = listed(filter(None, map(self._outcomes_of, self.game.sources)))
        together = sum(bool(s.places & self.draws.looked_at) for s in self.game.sources) > 1
        words = f"{each}, in every combination" if together else each
        return words if self.equally_likely else f"{words}, each weighted by its chance"

    def _outcomes_of(self, source: Source) -> str:
        sizes = [part.size for part in self.draws.parts if part.source is source]
        nouns, draws = source.deck.nouns, sum(sizes)
        if not sizes:
            return ""
        if source.put_back:
            start = "the results of" if draws == 1 else "the sequences of"
            return f"{start} {counted(draws, nouns.draw, nouns.draws)}"
        if self.draws.waits or self.draws.ordered or (sizes[1:] and set(sizes) == {1}):
            return f"the ways to draw {nouns.counted(draws)} in order from {source.size:,}"
        if sizes[1:]:
            groups = listed(map(str, sizes))
            return f"the ways to choose groups of {groups} from {nouns.counted(source.size)}"
        return f"the ways to choose {nouns.counted(draws)} from {source.size:,}"

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        from generator.counting.derived.draws.routes import draw_derivations

        return draw_derivations(self.game, key, given, self.draws)

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        from generator.counting.enumerated.sequences import enumerate_draws

        return enumerate_draws(self.draws, key, given, plan.hurry)

    def trials_in_a_second(self, key: Key, given: Node, plan: Plan) -> int:
        from generator.counting.simulated.draws import trials_in_a_second

        return trials_in_a_second(self.draws, key, given, plan.hurry)

    def simulate(self, key: Key, given: Node, plan: Plan) -> Simulated:
        from generator.counting.simulated.draws import simulate_draws

        return simulate_draws(self.draws, key, given, plan.marks, plan.seed, plan.stream)

    def dealing(self, event: Node) -> Dealing:
        from generator.counting.derived.draws.dealer import DrawDealer

        weight = next(self.derive((), event)).tally.get((), 0)
        return Dealing(weight, DrawDealer(self.draws, event, Fraction(weight, self.total)).deal)


@dataclass(frozen=True)
class OpenWait(WeightedDraws):
    """A wait with no last draw. Its chances are fractions, put over their common denominator."""

    key: Key
    given: Node
    keep: Node | None  # a mulligan's

    @property
    def equally_likely(self) -> bool:
        return False

    @property
    def words(self) -> str:
        return (
            f"the sequences of {self.game.nouns.draws} of any length, each weighted by its chance"
        )

    @cached_property
    def total(self) -> int:
        """It is 0 if the chain cannot be solved."""
        with suppress(OutOfReach):
            return lcm(*(chance.denominator for chance in self.solution.chances.values()))
        return 0

    @property
    def solution(self) -> "Solution":
        if isinstance(self._solved, OutOfReach):
            raise self._solved
        return self._solved

    @cached_property
    def _solved(self) -> "Solution | OutOfReach":
        from generator.counting.derived.draws.absorbing import solved

        try:
            return solved(self.draws, self.key, self.given, self.keep)
        except OutOfReach as reason:
            return reason

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        from generator.counting.derived.draws.absorbing import by_absorbing

        chances: dict[tuple[int, ...], Fraction] = self.solution.chances
        if (key, given) == (self.key, self.given) and not self.keep:
            chances = {tuple(values): p for (meets, *values), p in chances.items() if meets}
        elif (key, given) != ((self.keep, self.given, *self.key), ALWAYS):
            chances = by_absorbing(self.draws, key, given)
        tally = {outcome: int(chance * self.total) for outcome, chance in chances.items()}
        yield Derivation("solving an absorbing Markov chain", tally)


class CutShort(WeightedDraws):
    """Exploding dice that stop only where no simulation will ever get, so nothing is exact."""

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        yield from ()
        raise OutOfReach(_NO_HIGHEST)

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        raise OutOfReach(_NO_HIGHEST)


def weighted_space(asked: Question | TableQuestion) -> WeightedDraws:
    game, draws = asked.game, Draws.of(asked.game, roots_of(asked))
    if any(source.deck.is_cut_short for source in game.rolls):
        return CutShort(game, draws)
    if draws.length:
        return WeightedDraws(game, draws)
    return OpenWait(
        game, draws, asked.key, asked.given, asked.mulligan.keep if asked.mulligan else None
    )
