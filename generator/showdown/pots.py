"""What each method on arrays gives: how many deals ended in each way, for each player."""

import numpy as np
from numpy.typing import NDArray

from generator.showdown.holdings import START_NAMES
from generator.showdown.question import HAND_TYPES
from generator.showdown.share import Tally

# Its axes are the player, that player's starting hand, the type of the winning hand, and how
# many share the pot with the player counted in: 1 for a win, and 0 for a loss.
Pots = NDArray[np.int64]


def no_pots(players: int) -> Pots:
    return np.zeros((players, len(START_NAMES), len(HAND_TYPES), players + 1), np.int64)


def tally_of(pots: Pots) -> Tally:
    held = (pots != 0).reshape(len(pots), len(START_NAMES), -1).any(axis=2)
    return [
        dict(zip(starts.nonzero()[0].tolist(), own[starts].tolist(), strict=True))
        for own, starts in zip(pots, held, strict=True)
    ]
