"""What a chain must remember of the order of its draws.

>>> heads, tails = 0b01, 0b10
>>> watcher = Watcher(InARow((heads, tails, heads)))
>>> watcher.after(Memory(ends=0b10), 0, is_last=False)
(Memory(ends=1, starts=-1, seen=0), 1)
"""

from functools import cache
from typing import NamedTuple

from generator.cards.deck import set_of
from generator.events.tree import InARow, Ordered


class Memory(NamedTuple):
    ends: int = 0  # bit n: the latest n + 1 draws are the start of the row
    starts: int = -1  # in a circle, bit n: the first draws fit the row from its place n on
    seen: int = 0  # draws, as far as their number matters


class Watcher:
    def __init__(self, node: Ordered) -> None:
        self._node, self._length = node, len(node.sets)
        self._fits = cache(lambda kind: set_of(n for n, s in enumerate(node.sets) if s >> kind & 1))

    def after(self, memory: Memory, kind: int, is_last: bool) -> tuple[Memory, int]:
        """Return the memory after one more draw, and how many rows or matches that completes."""
        (ends, starts, seen), length, fits = memory, self._length, self._fits(kind)
        if not isinstance(self._node, InARow):
            return Memory(seen=0 if is_last else min(seen + 1, length)), fits >> seen & 1
        ends = (ends << 1 | 1) & fits
        whole, ends = divmod(ends, 1 << length - 1)
        if self._node.circle and seen < length:
            starts, seen = starts & (fits | -1 << length) >> seen, seen + 1
            starts &= (1 << length) - 2
        if is_last:
            return Memory(), whole + ((ends << 1 & starts).bit_count() if seen == length else 0)
        return Memory(ends, starts, seen), whole
