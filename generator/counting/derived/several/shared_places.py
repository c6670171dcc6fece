"""A product automaton for views that share places, as `me+board` and `you+board` do.

Such views must take cards together, so they are gathered into one *overlap*. Its *parts* are the
regions of their Venn diagram. Here two views of two cards share place 2, and each scores 1 for
every card of the next class that it takes. One such card scores twice in the shared part:

>>> from generator.events.tree import places
>>> counting = Prospect(2, 2, tuple(Option(n, DONE, n, comb(2, n)) for n in range(3)))
>>> overlaps = Overlaps([Prospect(0, 0, ()), counting], Effort())
>>> (overlap,) = overlaps.at_start({places(1, 2): [1], places(2, 3): [1]})
>>> overlap.rooms
(1, 1, 1)
>>> {move.taking: move.gain for move in overlaps.moves(overlap, 1)}
{(0, 0, 0): 0, (0, 0, 1): 1, (0, 1, 0): 1, (1, 0, 0): 2}
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from math import comb
from operator import or_, sub
from typing import NamedTuple

from generator.counting.derived.effort import Effort
from generator.counting.derived.several.prospects import DONE, Option, Prospect, Serial
from generator.counting.derived.several.scores import PackedScores
from generator.events.tree import Places, split


class Overlap(NamedTuple):
    """A view that shares no place is an overlap of one."""

    views: tuple[Places, ...]
    prospects: tuple[Serial, ...]
    rooms: tuple[int, ...]  # for each of its parts


class OverlapMove(NamedTuple):
    taking: tuple[int, ...]  # for each part
    after: Overlap
    gain: PackedScores
    ways: int


class _Taking(NamedTuple):
    by_part: tuple[int, ...]
    by_view: list[int]
    rooms: tuple[int, ...]  # that are left
    ways: int


class Overlaps:
    """Numbers the overlaps as they turn up, after the prospects, so that each has a serial."""

    def __init__(self, prospects: list[Prospect], effort: Effort) -> None:
        self._prospects, self._effort = prospects, effort
        self.room = [prospect.room for prospect in prospects]
        self.span = [prospect.span for prospect in prospects]
        self._numbers: dict[Overlap, Serial] = {}
        self._numbered: dict[Serial, Overlap] = {}
        self.parts, self._owners = cache(_parts), cache(self._find_owners)
        self._takings = cache(self._find_takings)

    def at_start(self, prospects: dict[Places, list[Serial]]) -> list[Overlap]:
        """Return the views, each with the prospects on its open places, gathered into overlaps."""
        regions: list[Places] = []
        for view in prospects:
            touching = [region for region in regions if region & view]
            regions = [*(r for r in regions if not r & view), reduce(or_, touching, view)]
        found = []
        for region in regions:
            inside = [(view, p) for view, some in prospects.items() if view & region for p in some]
            views, serials = zip(*inside, strict=True)
            found.append(Overlap(views, serials, tuple(map(int.bit_count, self.parts(views)))))
        return found

    def number(self, overlap: Overlap) -> Serial:
        if len(overlap.views) < 2:
            return overlap.prospects[0] if overlap.views else DONE
        if (serial := self._numbers.get(overlap)) is None:
            self._numbers[overlap] = serial = len(self.room)
            self._numbered[serial] = overlap
            self.room.append(sum(overlap.rooms))
            self.span.append(sum([self.span[prospect] for prospect in overlap.prospects]))
        return serial

    def options(self, serial: Serial, size: int) -> Sequence[Option]:
        """Return the options for a class of this size, the fewest taken first."""
        if serial not in self._numbered:
            return self._prospects[serial].options
        moves = self.moves(self._numbered[serial], size)
        options = [Option(sum(m.taking), self.number(m.after), m.gain, m.ways) for m in moves]
        self._effort.spend(16 * len(options), len(self._numbered) // 4)
        return options

    def moves(self, overlap: Overlap, size: int) -> Iterator[OverlapMove]:
        views = overlap.views
        choices = [self._prospects[prospect].options for prospect in overlap.prospects]
        for taking, by_view, rooms, ways in self._takings(views, overlap.rooms, size):
            afters, gain = [], 0
            for options, taken in zip(choices, by_view, strict=True):
                if taken < options[0].taken:
                    break  # the cards to come could not fill it
                _, after, more, _ = options[taken - options[0].taken]
                afters.append(after)
                gain += more
            else:
                following = Overlap(views, tuple(afters), rooms)
                yield OverlapMove(
                    taking, self.kept(following) if DONE in afters else following, gain, ways
                )

    def narrowed(self, serial: Serial, watched: PackedScores) -> Serial:
        if serial in self._numbered:
            return self.number(self.kept(self._numbered[serial], watched))
        return serial if self.span[serial] & watched else DONE

    def kept(self, overlap: Overlap, watched: PackedScores = -1) -> Overlap:
        """Return the overlap without the views that can change no watched score."""
        live = [n for n, prospect in enumerate(overlap.prospects) if self.span[prospect] & watched]
        if len(live) == len(overlap.views):
            return overlap
        views = tuple([overlap.views[n] for n in live])
        rooms = [sum([overlap.rooms[n] for n in old]) for old in self._owners(overlap.views, views)]
        return Overlap(views, tuple([overlap.prospects[n] for n in live]), tuple(rooms))

    def _find_owners(self, old: tuple[Places, ...], new: tuple[Places, ...]) -> list[list[int]]:
        return [[n for n, p in enumerate(self.parts(old)) if p & part] for part in self.parts(new)]

    def _find_takings(
        self, views: tuple[Places, ...], rooms: tuple[int, ...], size: int
    ) -> list[_Taking]:
        found: dict[tuple[int, ...], int] = {(): 1}
        for room in rooms:
            self._effort.spend(len(found) * (min(room, size) + 1) * (8 + len(views)), len(found))
            found = {
                (*taking, n): ways * comb(room, n)
                for taking, ways in found.items()
                for n in range(min(room, size - sum(taking)) + 1)
            }
        inside = [[n for n, part in enumerate(self.parts(views)) if part & v] for v in views]
        return [
            _Taking(
                taking,
                [sum([taking[n] for n in parts]) for parts in inside],
                tuple(map(sub, rooms, taking)),
                found[taking],
            )
            for taking in sorted(found, key=sum)
        ]


def _parts(views: tuple[Places, ...]) -> list[Places]:
    return split(reduce(or_, views, 0), views)
