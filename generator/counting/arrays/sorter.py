"""Sorting a block of hands by a key, and counting each outcome."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.counting.arrays.circuit import Plane
from generator.counting.arrays.wiring import Span, Wiring
from generator.events.game.game import Game
from generator.events.question import Key, Outcome
from generator.events.tree import Node

WORD = 64

# Once it has freed one large block, glibc keeps freed memory for reuse. Otherwise it hands
# each plane back to the system and faults it in again, which costs more than the gates do.
np.empty(1 << 24, np.uint8)


def words_for(hands: int) -> int:
    return -(-hands // WORD)


def first_hands(hands: int, words: int) -> Plane:
    """A plane with the first `hands` bits on."""
    plane = np.zeros(words, np.uint64)
    plane[: hands // WORD] = ~np.uint64(0)
    plane[hands // WORD :][:1] = (1 << hands % WORD) - 1
    return plane


def packed(held: NDArray[np.bool_] | NDArray[np.uint8]) -> Plane:
    """Planes from a byte for each hand. The number of hands is a multiple of 64."""
    return np.packbits(held, axis=-1, bitorder="little").view(np.uint64)


def hands_in(plane: Plane) -> int:
    return int(np.bitwise_count(plane).sum(dtype=np.uint32))


class Pile(NamedTuple):
    """The hands that give one outcome."""

    outcome: Outcome
    size: int
    hands: Plane


class Sorter:
    """Takes a plane for each card of `stock`, in that order, and then those of `labelled`."""

    def __init__(
        self,
        game: Game,
        key: Key,
        given: Node,
        stock: Sequence[int],
        first_side: int = 0,
        labelled: Mapping[Node, Span] = {},
    ) -> None:
        sides = [1 if n < first_side else 2 for n in range(len(stock))]
        wiring = Wiring(game, stock, sides, labelled)
        numbers = [wiring.number(node) for node in key]
        self._least = tuple(least for least, _ in numbers)
        # High digits first: they are rarely on, so most branches end early.
        digits = [
            (part, 1 << place, wire)
            for part, (_, bits) in enumerate(numbers)
            for place, wire in reversed(list(enumerate(bits)))
        ]
        self._worths = [(part, worth) for part, worth, _ in digits]
        self.program = wiring.circuit.program([wiring.event(given), *(w for *_, w in digits)])

    def sort(self, cards: Iterable[Plane], real: Plane) -> Iterator[Pile]:
        """The hands that meet the condition, by outcome. `real` masks out the padding."""
        given, *digits = self.program.run(cards)
        meeting = real & given
        waiting = [(0, self._least, hands_in(meeting), meeting)]
        while waiting:
            depth, outcome, size, hands = waiting.pop()
            if depth == len(digits) or not size:
                if size:
                    yield Pile(outcome, size, hands)
                continue
            on = hands & digits[depth]
            if size_on := hands_in(on):
                part, worth = self._worths[depth]
                raised = (*outcome[:part], outcome[part] + worth, *outcome[part + 1 :])
                waiting.append((depth + 1, raised, size_on, on))
            if size_on < size:
                waiting.append(
                    (depth + 1, outcome, size - size_on, hands ^ on if size_on else hands)
                )

    def tally(self, cards: Iterable[Plane], real: Plane) -> Counter[Outcome]:
        return Counter({outcome: size for outcome, size, _ in self.sort(cards, real)})
