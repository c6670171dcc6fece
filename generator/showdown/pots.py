"""What each method on arrays gives: how many deals ended in each way, for each player."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from generator.showdown.players.holdings import START_NAMES, Start
from generator.showdown.question import HAND_TYPES
from generator.showdown.share import Endings, Tally

# Its axes are the player, that player's starting hand, the type of the winning hand, and how
# many share the pot with the player counted in: 1 for a win, and 0 for a loss.
Pots = NDArray[np.int64]


def no_pots(players: int) -> Pots:
    return np.zeros((players, len(START_NAMES), len(HAND_TYPES), players + 1), np.int64)


def tally_of(pots: Pots) -> Tally:
    return Tally(np.einsum("pstw->ptw", pots).tolist(), partial(_starts_of, pots))


def _starts_of(pots: Pots, seat: int) -> dict[Start, Endings]:
    return {start: rows for start, rows in enumerate(pots[seat].tolist()) if any(map(any, rows))}
