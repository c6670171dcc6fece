"""What a simulation hands back. It needs no NumPy, so the checks can read it anywhere."""

from typing import NamedTuple

from generator.events.question import Outcome, Tally


class Sampled(NamedTuple):
    """One of the trials, and what the circuit made of it."""

    cards: tuple[int, ...]  # the hand or, in a deal, the whole deck from the top
    outcome: Outcome | None  # None if it failed the condition


class Simulated(NamedTuple):
    tallies: list[Tally]  # after each number of trials that was asked for
    sample: list[Sampled]
