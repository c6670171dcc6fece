"""The board as it stands: what each player has, who is ahead, and which next cards change that.

The player ahead is the one who would take most of the pot if no more cards came. With known cards
that is whoever has the best hand, and with a range it is reckoned over all of its holdings.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.cards.deck import set_of
from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.showdown.arrays.award import CLASH
from generator.showdown.arrays.evaluator import TYPE_SHIFT, CardSets, best_score, by_suit, score
from generator.showdown.best_five import BestFive, best_five
from generator.showdown.holdings import HOLDEM, HoleCards, highest_first
from generator.showdown.question import HAND_TYPES, Showdown
from generator.showdown.seatings import Seatings, list_seatings, most_seatings, pieces
from generator.showdown.share import POT

Leaders = tuple[int, ...]  # the places of the players who are ahead, from 0

_MOST_SEATINGS = 2_000_000
_AT_ONCE = 1 << 16  # seatings times next cards


@dataclass(frozen=True)
class Lead:
    ahead: Leaders
    next_cards: int  # how many can come
    changes: dict[Leaders, list[int]]  # the cards that leave others ahead


def made_hand(holding: HoleCards, board: tuple[int, ...]) -> BestFive | None:
    """None until the flop is out."""
    if len(board) < 3:
        return None
    if len(holding) == HOLDEM:
        fives = list(combinations(holding + board, 5))
    else:
        fives = [
            two + three for two in combinations(holding, 2) for three in combinations(board, 3)
        ]
    scores = score(by_suit((1 << np.array(fives)).sum(axis=1)), 5)
    rung = HAND_TYPES[scores.max() >> TYPE_SHIFT]
    return best_five(Game(STANDARD), rung, fives[scores.argmax()])


def has_lead(showdown: Showdown) -> bool:
    """A flop or a turn has one."""
    return len(showdown.board) in (3, 4)


def lead_in_reach(showdown: Showdown) -> bool:
    return most_seatings(showdown.kinds) <= _MOST_SEATINGS


def find_lead(showdown: Showdown) -> Lead:
    cards = highest_first(showdown.stock)
    now = np.zeros((1, len(showdown.players)), np.int64)
    later = now.repeat(len(cards), axis=0)
    for seatings in map(list_seatings, pieces(showdown.kinds)):
        now += _taken(showdown, seatings, np.zeros(1, np.int64))
        step = max(_AT_ONCE // (seatings.chosen.shape[1] + 1), 1)
        for some in (slice(first, first + step) for first in range(0, len(cards), step)):
            later[some] += _taken(showdown, seatings, 1 << np.array(cards[some]))
    possible = {card: _most(taken) for card, taken in zip(cards, later, strict=True) if taken.any()}
    ahead, changes = _most(now[0]), dict[Leaders, list[int]]()
    for card, leaders in possible.items():
        if leaders != ahead:
            changes.setdefault(leaders, []).append(card)
    return Lead(ahead, len(possible), dict(sorted(changes.items(), key=lambda c: -len(c[1]))))


def _taken(showdown: Showdown, seatings: Seatings, added: CardSets) -> NDArray[np.int64]:
    """For each set of cards added to the board, the parts of pots that each player takes."""
    held, boards = (1 << seatings.cards).sum(axis=1), added[:, None] | set_of(showdown.board)
    scores = best_score(held[None], boards, showdown.size, int(boards[0, 0]).bit_count())
    scores[held & boards != 0] = CLASH
    seated = scores.take(seatings.chosen, axis=1)
    best = seated.max(axis=1, keepdims=True)
    winners = (seated == best) & (best != CLASH)
    parts = POT // np.arange(len(seatings.chosen) + 1).clip(1)
    taken: NDArray[np.int64] = np.vecdot(
        winners, parts.take(winners.sum(axis=1, dtype=np.uint8, keepdims=True))
    )
    return taken


def _most(taken: NDArray[np.int64]) -> Leaders:
    return tuple(np.flatnonzero(taken == taken.max()).tolist())
