"""Enumeration: every seating with every board, and no use of symmetry."""

from functools import partial
from math import comb

import numpy as np

from generator.cards.deck import set_of
from generator.cores import on_every_core
from generator.showdown.arrays.award import CLASH, award
from generator.showdown.arrays.evaluator import CardSets, best_score
from generator.showdown.players.holdings import OMAHA
from generator.showdown.pots import Pots, no_pots
from generator.showdown.question import Kinds, Showdown
from generator.showdown.reach import Reach
from generator.showdown.seatings import Seatings, most_seatings, pieces, weighed

_AT_ONCE = 1 << 16  # hands or deals, so that they stay in the cache
_JOB_WORK = 20_000_000
_REACH = Reach(1_000_000_000, 50_000_000_000, "there are too many deals to visit")
_SCORING, _SCORING_RANDOM_OMAHA = 4, 200  # the work of scoring a holding, where comparing it is 1


def enumerate_deals(showdown: Showdown, only_if_quick: bool = False) -> Pots:
    board_count = comb(len(showdown.stock), showdown.draws)
    holdings = sum(len(kind) for kinds in showdown.kinds for kind in kinds)
    random_omaha = showdown.size == OMAHA and any(player.random for player in showdown.players)
    scoring = _SCORING_RANDOM_OMAHA if random_omaha else _SCORING
    comparing = most_seatings(showdown.kinds) * len(showdown.players)
    work = board_count * (comparing + holdings * scoring)
    _REACH.check(work, only_if_quick)
    boards = every_board(showdown.stock, showdown.draws) | set_of(showdown.board)
    jobs = []
    for ranges in pieces(showdown.kinds):
        step = max(_JOB_WORK // (most_seatings(ranges) * scoring), 1)
        jobs += [(ranges, boards[first : first + step]) for first in range(0, len(boards), step)]

    def visit(job: tuple[list[Kinds], CardSets]) -> Pots:
        ranges, some = job
        return weighed(showdown, ranges, partial(_visit, some, showdown.size), showdown.boards)

    counted = on_every_core(visit, jobs, "Enumerating", heavy=work > 5e7)
    return sum(counted, start=no_pots(len(showdown.players)))


def every_board(stock: list[int], draws: int) -> CardSets:
    """Sets come in order of their last card, so those of the first n cards come first."""
    boards = np.zeros(1, np.int64)
    for size in range(draws):
        boards = np.concatenate([boards[: comb(n, size)] | 1 << c for n, c in enumerate(stock)])
    return boards


def _visit(boards: CardSets, size: int, seatings: Seatings) -> Pots:
    pots = no_pots(len(seatings.chosen))
    held = (1 << seatings.cards).sum(axis=1)[:, None]
    width = min(max(_AT_ONCE // len(held), 1), len(boards))
    height = _AT_ONCE // width
    for first in range(0, len(boards), width):
        some = boards[None, first : first + width]
        scores = best_score(held, some, size)
        scores[held & some != 0] = CLASH
        for row in range(0, seatings.chosen.shape[1], height):
            chosen = seatings.chosen[:, row : row + height]
            weights = None if seatings.weights is None else seatings.weights[row : row + height]
            award(pots, seatings.starts[chosen][..., None], scores.take(chosen, axis=0), weights)
    return pots
