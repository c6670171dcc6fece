"""The strength of many hands at once, by bit logic. It knows nothing of the ladder or its tables.

Cards are four rows of words, one row for each suit, with a bit for each rank. A score is the hand's
type, then the ranks of its largest sets, then the other ranks that play, so higher scores win.

>>> wheel = by_suit(np.array([1 << 12 | 0b1111 << 13]))  # the ace of clubs, and 2 to 5 of diamonds
>>> HandType(int(score(wheel, 5)[0]) >> TYPE_SHIFT).name
'STRAIGHT'
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache, reduce
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.showdown.players.holdings import BOARD, HOLDEM, OMAHA
from generator.showdown.question import MOST_PLAYERS

Words = NDArray[np.integer]  # of 16 bits
HandScores = NDArray[np.integer]  # of 32
CardSets = NDArray[np.int64]

TYPE_SHIFT = 26
_FEW_BOARDS = 4_000
_FEW_HOLDINGS = 1_000


class HandType(IntEnum):
    HIGH_CARD = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


def by_suit(cards: CardSets) -> Words:
    return np.stack([(cards >> 13 * suit).astype(np.uint16) for suit in range(4)]) & 0x1FFF


def _either(test: NDArray[np.bool_], then: Words | int, otherwise: Words) -> Words:
    """`np.where`, without its branch for each word."""
    chosen: Words = otherwise ^ (otherwise ^ then) * test
    return chosen


def _drop_lowest(ranks: Words, test: NDArray[np.bool_]) -> Words:
    """Taking away 1 clears the lowest bit, and sets only those below it."""
    kept: Words = ranks & ranks - test
    return kept


def _several(ranks: Words) -> NDArray[np.bool_]:
    several: NDArray[np.bool_] = ranks & ranks - 1 != 0
    return several


def score(suits: Words, size: int) -> HandScores:
    """Each hand has `size` cards: five, six or seven."""
    clubs, diamonds, hearts, spades = suits
    minor, major = clubs | diamonds, hearts | spades
    both_minor, both_major = clubs & diamonds, hearts & spades
    ones = minor | major  # the ranks held at least once, and so on
    twos = both_minor | both_major | minor & major
    threes = both_minor & major | both_major & minor
    fours = both_minor & both_major
    flush = np.bitwise_or.reduce(suits * (np.bitwise_count(suits) >= 5), axis=0)
    flushed = flush != 0
    line = _either(flushed, flush, ones)
    line = line << 1 | line >> 12  # the ace is low too
    runs = line & line >> 1
    runs &= runs >> 2 & line >> 4

    paired, tripled, quads, straight = twos != 0, threes != 0, fours != 0, runs != 0
    two_pair = _several(twos)
    full = tripled & two_pair & ~quads
    sets = _drop_lowest(twos, _several(twos & twos - 1))
    sets = _either(quads, fours, _either(tripled, _drop_lowest(threes, _several(threes)), sets))
    sets *= ~(flushed | straight)
    others = _either(straight, runs, _either(flushed, flush, _either(full, twos, ones) & ~sets))
    if size > 5:
        playing = np.full(ones.shape, 5, np.uint16)
        for test, ranks in ((paired, 3), (tripled, 2), (two_pair | quads, 1), (flushed, 5)):
            playing = _either(test, ranks, playing)
        playing, held = _either(straight, 1, playing), np.bitwise_count(others)
        for spare in range(size - 5):
            others = _drop_lowest(others, held > playing + spare)

    tests = (paired, two_pair, tripled, straight, flushed, full, quads, straight & flushed)
    types = (test.view(np.uint8) * np.uint8(n) for n, test in enumerate(tests, HandType.ONE_PAIR))
    hand_type = reduce(np.maximum, types).astype(np.uint32)
    scores: HandScores = (hand_type << 13 | sets) << 13 | others
    return scores


def best_score(held: CardSets, board: CardSets, size: int, shown: int = BOARD) -> HandScores:
    """`size` cards are held and `shown` are on the board. Omaha plays two of them with three.

    The two arrays broadcast, and where holdings meet many boards, the holdings' axis comes first.
    """
    if size == HOLDEM:
        return score(by_suit(held) | by_suit(board), size + shown)
    if held.size <= MOST_PLAYERS and board.size > _FEW_BOARDS:
        return _omaha_by_threes(held, board, shown)
    if held.size > _FEW_HOLDINGS and np.broadcast(held, board).size == held.size * board.size:
        return _omaha_by_pairs(held, board, shown)
    return _omaha(held, board, shown)


def _omaha(held: CardSets, board: CardSets, shown: int) -> HandScores:
    pairs = [one | other for one, other in combinations(map(by_suit, _apart(held, OMAHA)), 2)]
    return _with_any_three(pairs, board, shown)


def _with_any_three(pairs: Sequence[Words], board: CardSets, shown: int) -> HandScores:
    cards = map(by_suit, _apart(board, shown))
    threes = (one | two | three for one, two, three in combinations(cards, 3))
    return reduce(np.maximum, (score(pair | three, 5) for three in threes for pair in pairs))


def _omaha_by_pairs(held: CardSets, board: CardSets, shown: int) -> HandScores:
    """For many holdings on each board, score each two cards once and look them up."""
    low, high = np.triu_indices(52, 1)
    scores = np.zeros((board.size, 52, 52), np.uint32)
    every_pair = by_suit((1 << low | 1 << high)[None])
    scores[:, low, high] = _with_any_three([every_pair], board.reshape(-1, 1), shown)
    boards = np.arange(board.size).reshape(board.shape)
    pairs = combinations(_numbers(held, OMAHA), 2)
    return reduce(np.maximum, (scores.take((boards * 52 + one) * 52 + two) for one, two in pairs))


def _omaha_by_threes(held: CardSets, board: CardSets, shown: int) -> HandScores:
    """For a few holdings and many boards, score each three cards once and look them up."""
    cards = _numbers(board.ravel(), shown)
    threes = [(one * 52 + two) * 52 + three for one, two, three in combinations(cards, 3)]
    rows = [reduce(np.maximum, map(_with_each_three(int(h)).take, threes)) for h in held.ravel()]
    return np.reshape(rows, np.broadcast_shapes(held.shape, board.shape))


@lru_cache(maxsize=MOST_PLAYERS)
def _with_each_three(held: int) -> HandScores:
    one, two, three = np.nonzero(np.fromfunction(lambda a, b, c: (a < b) & (b < c), (52, 52, 52)))
    boards = (1 << one | 1 << two | 1 << three)[None]
    scores = np.zeros((52, 52, 52), np.uint32)
    scores[one, two, three] = _omaha(np.array([[held]]), boards, 3)
    return scores


def _numbers(cards: CardSets, size: int) -> list[NDArray[np.intp]]:
    return [np.bitwise_count(card - 1).astype(np.intp) for card in _apart(cards, size)]


def _apart(cards: CardSets, size: int) -> list[CardSets]:
    singles = []
    for _ in range(size):
        singles.append(cards & -cards)
        cards = cards & cards - 1
    return singles
