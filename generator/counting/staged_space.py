"""The sample space of draws in stages. Its counts are weights.

Each exact method finds for itself the ways that the stages can go, counts the plain game that each
way leaves, and adds them up: the law of total probability. The simulation just plays the stages.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from math import lcm
from random import Random
from typing import NamedTuple

from generator.cards.deck import members, set_of
from generator.counting.derived.draws.dealer import weighted_choice
from generator.counting.derived.draws.routes import draw_derivations
from generator.counting.derived.routes import Derivation
from generator.counting.plan import Plan
from generator.counting.simulated.sample import Simulated
from generator.counting.space import Dealing, SampleSpace
from generator.counting.weighted_space import WeightedDraws
from generator.errors import BadInput, OutOfReach, about
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN
from generator.events.judge import Cards, Judge
from generator.events.question import Key, Outcome, Tally
from generator.events.stages import Settled, Urn, held_at, nodes_of, padded, urn_after
from generator.events.tree import (
    ALWAYS,
    At,
    Node,
    Number,
    all_of,
    count,
    exactly,
    split,
    telling_sets,
)
from generator.printing import listed

MOST_BRANCHES = 1_000
_COMMON = 2_000  # plays that are expected before an event comes

Method = Callable[[Draws, Key, Node], Tally]


def _derived(draws: Draws, key: Key, given: Node) -> Tally:
    return next(draw_derivations(draws.game, key, given, draws)).tally


class Branch(NamedTuple):
    """One way for the first few stages to go."""

    urns: tuple[Urn, ...]
    event: Node  # about the earlier draws, that leads to these urns

    def posed(self, game: Game, key: Key, given: Node) -> tuple[Draws, Key, Node]:
        """Return the same question in the plain game, with the branch's event as a condition."""
        plain = Settled.of(game, self.urns)
        *values, given = map(plain.tree, (*key, all_of([given, self.event])))
        return Draws.of(plain.game, [*values, given]), tuple(values), given

    def chances(self, game: Game, key: Key, given: Node, method: Method) -> dict[Outcome, Fraction]:
        draws, key, given = self.posed(game, key, given)
        return {o: Fraction(n, draws.total) for o, n in method(draws, key, given).items() if n}

    def dealer(self, game: Game, given: Node) -> Callable[[Random], list[int]]:
        draws, _, given = self.posed(game, (), given)
        dealing = WeightedDraws(draws.game, draws).dealing(given)
        drawn = Settled.of(game, self.urns).drawn

        def deal(random: Random) -> list[int]:
            kind_at = dict(zip(drawn, dealing.deal(random), strict=True))
            return [kind_at.get(place, NOT_DRAWN) for place in range(game.hand)]

        return deal


def branches_of(game: Game, sets: Sequence[int], method: Method) -> list[Branch]:
    """Return every way that can happen. Of what is moved, only these sets are told apart."""
    branches = [Branch((), ALWAYS)]
    for _ in game.stages:
        longer: list[Branch] = []
        for branch in branches:
            longer += _onward(branch, game, sets, method)
            if len(longer) > MOST_BRANCHES:
                raise OutOfReach(
                    f"the stages can go over {MOST_BRANCHES:,} ways, which is the limit"
                )
        branches = longer
    return branches


def _onward(branch: Branch, game: Game, sets: Sequence[int], method: Method) -> Iterator[Branch]:
    stage = game.stages[len(branch.urns)]
    moved = {where for option in stage.options for where, _ in option.added}
    classes = [
        (earlier.places, cards)
        for earlier, urn in zip(game.stages, branch.urns, strict=False)
        if earlier.places in moved
        for cards in split(set_of(urn.weights), sets)
    ]
    key = (stage.which, stage.size, *(At(where, count(cards)) for where, cards in classes))
    fixed = tuple(node.value for node in key if isinstance(node, Number))
    outcomes = [fixed] if len(fixed) == len(key) else branch.chances(game, key, ALWAYS, method)
    for outcome in sorted(outcomes):
        which, size, *numbers = outcome
        # The counts that are 0 follow from the others.
        facts = [
            exactly(*pair)
            for n, pair in enumerate(zip(key, outcome, strict=True))
            if n < 2 or pair[1]
        ]
        reached = branch._replace(event=all_of([branch.event, *facts]))
        if which == len(stage.options):
            _refuse(reached, game, 'no "if" holds', 'Add a line for that case, or ", else (DECK)".')
        drawn: dict[int, list[int]] = {where: [] for where in moved}
        for (where, cards), number in zip(classes, numbers, strict=True):
            drawn[where] += members(cards)[:1] * number
        urn = Urn.of(stage.options[which], size, drawn.__getitem__)
        if size < 0:
            _refuse(reached, game, f"its size is −{-size:,}", "A size must be 0 or more.")
        if size > (held := sum(urn.weights.values())) and not urn.option.put_back:
            fault = f"{size:,} are drawn from {urn.option.deck.nouns.counted(held)}"
            _refuse(reached, game, fault, 'Draw fewer, or put each one back with "replace".')
        yield reached._replace(urns=(*branch.urns, urn))


def _refuse(branch: Branch, game: Game, fault: str, advice: str) -> None:
    cards = branch.dealer(game, ALWAYS)(Random(0)) if branch.urns else []
    labels = game.deck.labels
    example = listed(
        f'"{seat.name}" draws {", ".join(labels[k] for k in held_at(seat.places, cards)) or "none"}'
        for seat in game.seats[: len(branch.urns)]
    )
    with about("draw"), about(game.seats[len(branch.urns)].name):
        raise BadInput(f"{fault} when {example}. {advice}")


def played(game: Game, plain: Judge, random: Random) -> Cards:
    """Return the draws of one play of the stages."""
    cards: Cards = ()
    for stage in game.stages:
        option, size, weights = urn_after(cards, stage, plain)
        kinds: list[int] = []
        for _ in range(size):
            kinds.append(weighted_choice(weights.items(), random))
            weights[kinds[-1]] -= not option.put_back
        cards += padded(kinds, stage)
    return cards


@dataclass(frozen=True)
class InStages(SampleSpace):
    roots: tuple[Node, ...]

    def __post_init__(self) -> None:
        _ = self._branches  # a fault in the stages is found before any method starts

    @cached_property
    def _sets(self) -> list[int]:
        return telling_sets(self.game.deck, [*self.roots, *nodes_of(self.game.stages)])

    @cached_property
    def _branches(self) -> list[Branch]:
        try:
            return branches_of(self.game, self._sets, _derived)
        except OutOfReach as reason:
            raise OutOfReach(f"Cannot count this: {reason}.") from None

    @property
    def equally_likely(self) -> bool:
        return False

    @property
    def unit(self) -> str:
        return "outcome"

    @property
    def words(self) -> str:
        return "the ways that the draws can go, one after another, each weighted by its chance"

    @cached_property
    def total(self) -> int:
        return lcm(*(b.posed(self.game, self.roots, ALWAYS)[0].total for b in self._branches))

    def _added(self, branches: list[Branch], key: Key, given: Node, method: Method) -> Tally:
        tally = Counter[Outcome]()
        for branch in branches:
            for outcome, chance in branch.chances(self.game, key, given, method).items():
                tally[outcome] += int(chance * self.total)
        return dict(tally)

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        tally = self._added(self._branches, key, given, _derived)
        yield Derivation("the law of total probability", tally)

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        from generator.counting.enumerated.sequences import enumerate_draws

        def listing(draws: Draws, key: Key, given: Node) -> Tally:
            return enumerate_draws(draws, key, given, plan.hurry * min(len(self._branches), 20))[0]

        branches = branches_of(self.game, self._sets, listing)
        return self._added(branches, key, given, listing), ""

    def trials_in_a_second(self, key: Key, given: Node, plan: Plan) -> int:
        from generator.counting.simulated.stages import Plays

        return Plays(self.game, key, given).in_a_second

    def simulate(self, key: Key, given: Node, plan: Plan) -> Simulated:
        from generator.counting.simulated.draws import tallied
        from generator.counting.simulated.stages import Plays

        return tallied(Plays(self.game, key, given), plan.marks, plan.seed, plan.stream)

    def dealing(self, event: Node) -> Dealing:
        game, plain = self.game, Judge(self.game)
        weight = next(self.derive((), event)).tally.get((), 0)
        if not weight or weight * _COMMON > self.total:  # nobody deals what cannot happen

            def common(random: Random) -> list[int]:
                while not plain.of(event)(cards := played(game, plain, random)):
                    pass
                return list(cards)

            return Dealing(weight, common)
        # What is moved must be the very kind that was drawn, and not just one of its class.
        exact = branches_of(game, [1 << kind for kind in range(len(game.deck))], _derived)
        chances = [b.chances(game, (), event, _derived).get((), Fraction(0)) for b in exact]
        common_to = lcm(*(chance.denominator for chance in chances))
        ways = [(n, int(chance * common_to)) for n, chance in enumerate(chances)]
        dealer = cache(lambda n: exact[n].dealer(game, event))
        return Dealing(weight, lambda random: dealer(weighted_choice(ways, random))(random))
