"""Awarding the pot of each deal."""

import numpy as np

from generator.showdown.arrays.evaluator import TYPE_SHIFT, HandScores, HandType
from generator.showdown.pots import Pots
from generator.showdown.seatings import Counts, Integers

# The score of a holding that has a card of the board: that is no deal, and it is not counted.
CLASH = len(HandType) << TYPE_SHIFT


def award(pots: Pots, starts: Integers, scores: HandScores, weights: Counts | None = None) -> None:
    """The first axis of `starts` and of `scores` is the player, and `weights` go by the second."""
    _, start_count, types, shares = pots.shape
    best = scores.max(axis=0)
    winners = (scores == best).view(np.uint8)
    sharing = winners.sum(axis=0, dtype=np.uint8)
    winning_type = (best >> TYPE_SHIFT).astype(np.uint8) * np.uint8(shares)
    room = (types + 1) * shares
    each = None if weights is None else weights.repeat(scores.shape[-1])
    for own, start, won in zip(pots, starts, winners, strict=True):
        outcomes = start * room + (winning_type + won * sharing)
        if each is None:
            deals = np.bincount(outcomes.ravel(), minlength=start_count * room)
        else:  # `bincount` would add them as floats
            np.add.at(deals := np.zeros(start_count * room, np.int64), outcomes.ravel(), each)
        own += deals.reshape(start_count, types + 1, shares)[:, :types]
