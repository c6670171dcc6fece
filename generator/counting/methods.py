"""Running the three methods on one question. None of them sees another's result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from generator.counting.derived.count import derive
from generator.counting.figure import Figure
from generator.errors import BadInput, OutOfReach, check_whole
from generator.events.game import Game
from generator.events.question import Key, Outcome, Tally
from generator.events.tree import ALWAYS, Node

Method = Literal["derive", "enumerate", "simulate", "all"]

DEFAULT_SEED = 52
DEFAULT_TRIALS = 1_000_000
MOST_TRIALS = 10_000_000_000


@dataclass(frozen=True)
class Plan:
    method: Method = "all"
    seed: int = DEFAULT_SEED
    trials: int = DEFAULT_TRIALS
    stream: str = ""  # questions with the same stream, seed and game see the same hands
    traced: bool = False

    def __post_init__(self) -> None:
        check_whole("seed", self.seed, 0)
        check_whole("trials", self.trials, 1, MOST_TRIALS)
        if self.method not in get_args(Method):
            raise BadInput(f'method is "{self.method}". Use derive, enumerate, simulate or all.')

    @property
    def marks(self) -> list[int]:
        """Where to note the simulation's progress: evenly spaced on a log scale."""
        steps = (step * 10**power for power in range(1, 10) for step in (10, 15, 20, 30, 50, 70))
        return [*(mark for mark in steps if self.traced and mark < self.trials), self.trials]


@dataclass
class Tallies:
    game: Game
    conditional: bool
    plan: Plan
    derived: Tally | None = None
    enumerated: Tally | None = None
    simulated: list[Tally] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # the method, and why it did not run

    @property
    def exact(self) -> Tally | None:
        return self.enumerated if self.derived is None else self.derived

    @property
    def outcomes(self) -> set[Outcome]:
        return {*(self.derived or ()), *(self.enumerated or ()), *(self.simulated or [{}])[-1]}

    @cached_property
    def condition(self) -> Figure:
        """The hands that meet the condition. With none, it checks that no hand was lost."""
        derived, enumerated, *met = (
            None if tally is None else sum(tally.values())
            for tally in (self.derived, self.enumerated, *self.simulated[-1:])
        )
        title = "The condition" if self.conditional else "All hands"
        hits, dealt = (met[0], self.plan.trials) if met else (None, None)
        return Figure(title, title, self.game.total, derived, enumerated, hits, dealt)

    def figure(self, outcome: Outcome, value: str | int, title: str) -> Figure:
        derived, enumerated = (
            None if tally is None else tally.get(outcome, 0)
            for tally in (self.derived, self.enumerated)
        )
        trace = tuple((sum(tally.values()), tally.get(outcome, 0)) for tally in self.simulated)
        trials, hits = trace[-1] if trace else (None, None)
        total = self.condition.favourable if self.conditional else self.game.total
        return Figure(value, title, total, derived, enumerated, hits, trials, trace)


def run_methods(game: Game, key: Key, given: Node, plan: Plan) -> Tallies:
    tallies = Tallies(game, given != ALWAYS, plan)

    def attempt(method: Method, past: str, work: Callable[[], Tally]) -> Tally | None:
        try:
            return work() if plan.method in (method, "all") else None
        except OutOfReach as reason:
            tallies.skipped[past] = str(reason)
            return None

    def derived() -> Tally:
        return derive(game, key, given)

    def enumerated() -> Tally:
        from generator.counting.arrays.enumeration import enumerate_hands  # NumPy loads slowly

        return enumerate_hands(game, key, given, only_if_quick=plan.method == "all")

    tallies.derived = attempt("derive", "derived", derived)
    tallies.enumerated = attempt("enumerate", "enumerated", enumerated)
    if tallies.skipped and plan.method != "all":
        reason = "".join(tallies.skipped.values())
        raise OutOfReach(
            f'Cannot {plan.method} this: {reason}. The method "all" goes on without it.'
        )
    if plan.method in ("simulate", "all"):
        from generator.counting.arrays.simulation import simulate

        tallies.simulated = simulate(game, key, given, plan.marks, plan.seed, plan.stream)
    if not tallies.outcomes and tallies.exact is not None:
        raise BadInput('The condition is impossible: no hand meets it. Change what is "given".')
    return tallies
