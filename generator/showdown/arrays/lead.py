"""Who would take the pot if no more cards came, on arrays."""

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import set_of
from generator.showdown.arrays.award import CLASH
from generator.showdown.arrays.evaluator import CardSets, best_score
from generator.showdown.question import Showdown
from generator.showdown.seatings import Seatings, pieces, weighed
from generator.showdown.share import POT, Taken

_AT_ONCE = 1 << 16  # seatings times next cards


def pots_taken(showdown: Showdown) -> Taken:
    cards = 1 << np.array(showdown.stock, np.int64)

    def count(seatings: Seatings) -> NDArray[np.int64]:
        step = max(_AT_ONCE // (seatings.chosen.shape[1] + 1), 1)
        batches = (cards[first : first + step] for first in range(0, len(cards), step))
        return np.vstack([_taken(showdown, seatings, c) for c in (np.zeros(1, np.int64), *batches)])

    counted = (weighed(showdown, ranges, count, POT) for ranges in pieces(showdown.kinds))
    taken: Taken = sum(counted, start=next(counted)).tolist()
    return taken


def _taken(showdown: Showdown, seatings: Seatings, added: CardSets) -> NDArray[np.int64]:
    """For each set of cards added to the board, the parts of pots that each player takes."""
    held, boards = (1 << seatings.cards).sum(axis=1), added[:, None] | set_of(showdown.board)
    scores = best_score(held[None], boards, showdown.size, int(boards[0, 0]).bit_count())
    scores[held & boards != 0] = CLASH
    seated = scores.take(seatings.chosen, axis=1)
    best = seated.max(axis=1, keepdims=True)
    winners = (seated == best) & (best != CLASH)
    splits = POT // np.arange(len(seatings.chosen) + 1).clip(1)
    parts = splits.take(winners.sum(axis=1, dtype=np.uint8, keepdims=True))
    if seatings.weights is not None:
        parts *= seatings.weights
    taken: NDArray[np.int64] = np.vecdot(winners, parts)
    return taken
