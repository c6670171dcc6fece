"""Running the three methods on one showdown. None of them sees another's result."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from generator.counting.checks.agreement import verify
from generator.counting.figure import Figure
from generator.counting.plan import USE_ALL, Method, Plan
from generator.errors import Disagreement, OutOfReach
from generator.showdown.arrays.enumeration import enumerate_deals
from generator.showdown.arrays.lead import Lead, find_lead, has_lead, lead_in_reach, made_hand
from generator.showdown.arrays.simulation import count_deals, simulate
from generator.showdown.best_five import BestFive
from generator.showdown.derived.count import derive
from generator.showdown.holdings import HOLDEM, START_NAMES, Start
from generator.showdown.pots import Pots
from generator.showdown.question import HAND_TYPES, Showdown, ranges_clash
from generator.showdown.share import PotShare

_LONGEST_NAME = 12


@dataclass(frozen=True)
class Verdict:
    showdown: Showdown
    found: tuple[Pots | None, Pots | None, Pots | None]  # derived, enumerated and simulated
    picked_from: int | None  # the number of deals, as the simulation reckons it
    notes: tuple[str, ...]

    @cached_property
    def names(self) -> list[str]:
        """What the player holds, unless that is long or another holds the same."""
        texts = [player.text for player in self.showdown.players]
        uses = Counter(texts)
        return [
            text if uses[text] == 1 and len(text) <= _LONGEST_NAME else f"Player {number}"
            for number, text in enumerate(texts, start=1)
        ]

    @cached_property
    def shares(self) -> list[PotShare]:
        found = [
            None if pots is None else np.einsum("pstw->ptw", pots).tolist() for pots in self.found
        ]
        return [
            PotShare(name, *(endings and endings[seat] for endings in found))
            for seat, name in enumerate(self.names)
        ]

    @property
    def exact(self) -> bool:
        return self.shares[0].total is not None

    @property
    def total(self) -> int | None:
        return self.shares[0].total or self.picked_from

    @property
    def trials(self) -> int | None:
        return self.shares[0].trials

    @cached_property
    def made(self) -> list[BestFive | None]:
        """Each player's hand on the board so far, where the cards are known."""
        board = self.showdown.board
        return [made_hand(p.cards, board) if p.cards else None for p in self.showdown.players]

    @cached_property
    def lead(self) -> Lead | None:
        wanted = has_lead(self.showdown) and lead_in_reach(self.showdown)
        return find_lead(self.showdown) if wanted else None

    @cached_property
    def by_start(self) -> dict[int, dict[Start, PotShare]]:
        """For each range, by its player's place, the share of each starting hand that it holds.
        A player with the same range as an earlier one would have the same, and is left out."""
        players, ran = self.showdown.players, [pots for pots in self.found if pots is not None]
        return {
            seat: {
                start: PotShare(
                    f"{self.names[seat]}: {name}",
                    *(None if pots is None else pots[seat, start].tolist() for pots in self.found),
                )
                for start, name in enumerate(START_NAMES)
                if any(pots[seat, start].any() for pots in ran)
            }
            for seat, player in enumerate(players)
            if not player.cards and self.showdown.size == HOLDEM and player not in players[:seat]
        }

    @property
    def figures(self) -> list[Figure]:
        """Those of each player."""
        figures = []
        for share in self.shares:
            figures += share.counts(len(self.shares))
            figures += map(share.wins_with, reversed(range(len(HAND_TYPES))))
        return figures

    @property
    def figures_by_start(self) -> list[Figure]:
        return [
            figure
            for seat, shares in self.by_start.items()
            for share in shares.values()
            for figure in (share.among(self.shares[seat]), *share.counts(len(self.shares)))
        ]


def settle_and_check(showdown: Showdown, plan: Plan) -> Verdict:
    """For one showdown alone. A report checks all of its figures at once."""
    verdict = settle(showdown, plan)
    if plan.method == "all":
        verify(("equity", figure) for figure in verdict.figures)
    return verdict


def settle(showdown: Showdown, plan: Plan) -> Verdict:
    notes = list(showdown.notices)
    simulating = plan.method in ("simulate", "all")
    picked_from = count_deals(showdown) if simulating else None

    def attempt(method: Method, count: Callable[[Showdown, bool], Pots]) -> Pots | None:
        if plan.method not in (method, "all"):
            return None
        try:
            pots = count(showdown, plan.method == "all")
        except OutOfReach as reason:
            if plan.method == method:
                raise OutOfReach(f"Cannot {method} this: {reason}.{USE_ALL}") from None
            notes.append(f"Not {method}d: {reason}.")
            return None
        if not (deals := int(pots[0].sum())):
            raise ranges_clash(showdown)
        if picked_from not in (None, deals):
            fault = f"{method}d {deals:,} deals, but the simulation picks from {picked_from:,}"
            raise Disagreement(f"The methods disagree: {fault}.")
        return pots

    derived, enumerated = attempt("derive", derive), attempt("enumerate", enumerate_deals)
    simulated = None
    if simulating:
        simulated = simulate(showdown, plan.trials, plan.seed, plan.stream)
        if (dealt := int(simulated[0].sum())) < plan.trials:
            notes.append(
                f"The ranges seldom fit together, so only {dealt:,} of the {plan.trials:,} deals "
                "were simulated."
            )
        if plan.method == "all" and derived is None and enumerated is None:
            notes.append("Exact counting is out of reach, so each equity is an estimate.")
    if has_lead(showdown) and not lead_in_reach(showdown):
        notes.append("The players have too many hands to say which cards change who is ahead.")
    return Verdict(showdown, (derived, enumerated, simulated), picked_from, tuple(notes))
