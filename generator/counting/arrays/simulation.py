"""Simulation: seeded random hands, dealt straight into bit planes."""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32

import numpy as np

from generator.cards.deck import members
from generator.cores import on_every_core
from generator.counting.arrays.circuit import Plane
from generator.counting.arrays.sorter import WORD, Sorter, first_hands, hands_in, packed, words_for
from generator.events.game import Game
from generator.events.question import Key, Outcome, Tally
from generator.events.tree import Node

_CHUNK_BITS = 1 << 24  # hands times cards, so that a chunk's planes stay in the cache
_HEAVY_WORK = 2_000_000_000  # hands times cards times draws


def stream(seed: int, name: str, chunk: int = 0) -> np.random.Generator:
    """Each chunk has its own stream, so it does not matter which core deals it."""
    sequence = np.random.SeedSequence(seed, spawn_key=(crc32(name.encode()), chunk))
    return np.random.Generator(np.random.SFC64(sequence))


def simulate(
    game: Game, key: Key, given: Node, marks: Sequence[int], seed: int, name: str = ""
) -> list[Tally]:
    """The tally after each number of hands in `marks`, which rise."""
    stock = members(game.stock)
    sorter = Sorter(game, key, given, stock)
    trials, chunk = marks[-1], max(1 << 14, _CHUNK_BITS // max(len(stock), 32))

    def deal_chunk(start: int) -> list[Counter[Outcome]]:
        """The chunk's tally at each mark inside it, and at its end."""
        hands = min(chunk, trials - start)
        words = words_for(hands)
        cards = deal(len(stock), game.draws, words, stream(seed, name, start // chunk))
        early = [first_hands(mark - start, words) for mark in marks if start < mark < start + hands]
        tallies: list[Counter[Outcome]] = [Counter() for _ in range(len(early) + 1)]
        for outcome, size, plane in sorter.sort(cards, first_hands(hands, words)):
            sizes = [*(hands_in(plane & mask) for mask in early), size]
            for tally, so_far in zip(tallies, sizes, strict=True):
                tally[outcome] = so_far
        return tallies

    starts = range(0, trials, chunk)
    heavy = trials * len(stock) * game.draws > _HEAVY_WORK
    running: Counter[Outcome] = Counter()
    at_marks: list[Tally] = []
    for done, tallies in enumerate(
        on_every_core(deal_chunk, starts, "Simulating", heavy=heavy), start=1
    ):
        at_marks += [dict(running + tally) for tally in tallies[:-1]]
        running += tallies[-1]
        if min(done * chunk, trials) in marks:
            at_marks.append(dict(running))
    return at_marks


def deal(cards: int, size: int, words: int, random: np.random.Generator) -> Plane:
    """A plane for each card, for 64 hands a word, by Floyd's method.

    For each of the last `size` cards in turn, pick any card up to it. If the hand has that
    one already, it takes the last card instead. Every hand comes out equally likely.
    """
    if size > cards - size:  # it is quicker to deal the cards to leave out
        return ~deal(cards, cards - size, words, random)
    held = np.zeros((cards, words), np.uint64)
    for last in range(cards - size, cards):
        picked = _one_of(last + 1, words, random)
        repeated = np.bitwise_or.reduce(picked & held[: last + 1], axis=0)
        held[: last + 1] |= picked
        held[last] |= repeated
    return held


def _one_of(cards: int, words: int, random: np.random.Generator) -> Plane:
    """Planes in which each hand holds one card. Each binary digit halves the hands."""
    digits = _uniform_digits(cards, words * WORD, random)
    planes = np.empty((cards, words), np.uint64)
    planes[0] = ~np.uint64(0)
    for place, digit in enumerate(digits):
        known = 1 << place
        more = min(known, cards - known)
        np.bitwise_and(planes[:more], digit, out=planes[known : known + more])
        planes[:more] ^= planes[known : known + more]
    return planes


def _uniform_digits(bound: int, hands: int, random: np.random.Generator) -> list[Plane]:
    """The binary digits, lowest first, of a uniform number below `bound` for each hand.

    Sixteen random bits fall into `bound` equal parts. The few that fall past the last part are
    drawn again, so the result is exact, and it is several times as quick as `integers`.
    """
    bits = random.bit_generator.random_raw(hands // 4).view(np.uint16)
    numbers = bits // np.uint16(0xFFFF // bound)
    past = np.flatnonzero(numbers >= bound)
    numbers[past] = random.integers(bound, size=len(past))
    digits: list[Plane] = []
    for place in range((bound - 1).bit_length()):
        if place % 8 == 0:
            byte = (numbers >> place if place else numbers).astype(np.uint8)
        digits.append(packed(byte & np.uint8(1 << place % 8)))
    return digits
