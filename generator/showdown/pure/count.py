"""Counting a showdown by classes of board, one class at a time.

The classes are those of `derived/count.py`, which explains them: multisets of ranks for each
match-up, and then, for each view of a suit, the boards that a flush wins. No code is shared.

>>> from generator.showdown.question import read_showdown
>>> rows = derive(read_showdown(["AhKh", "QsQc"], board="Qh8h3d")).players[0]
>>> list(map(sum, zip(*rows)))  # the first player's losses, wins and ties
[737, 253, 0]
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from generator.cards.deck import members, set_of
from generator.showdown.players.holdings import HOLDEM, HoleCards, Start, kind_of
from generator.showdown.pure.strengths import (
    TYPE_SHIFT,
    in_one_suit,
    key_of,
    ranks_in,
    without_suits,
)
from generator.showdown.question import HAND_TYPES, Showdown
from generator.showdown.reach import Reach
from generator.showdown.share import Endings, Tally, added_up

MatchUp = tuple[tuple[int, ...], ...]  # for each player, the starting hand and then its ranks
# The ranks of one suit that are on the board, those that are dead, and those of each player.
View = tuple[int, ...]
Strengths = tuple[int, ...]  # of each player

REACH = Reach(6_000_000, 300_000_000, "the players have too many hands to count")
_OMAHA_KINDS = 1820


class _Suited(NamedTuple):
    """Some ranks still to come in one suit."""

    drawn: int
    places: list[int]  # for each multiset of the other cards to come, the multiset of both


def derive(showdown: Showdown, only_if_quick: bool = False) -> Tally:
    REACH.check(work(showdown), only_if_quick)
    tally: list[dict[Start, Endings]] = [{} for _ in showdown.players]
    shown = key_of(card % 13 for card in showdown.board)
    gone = [card % 13 for card in (*showdown.board, *members(showdown.dead))]
    boards = [shown + key for key in _multisets(showdown.draws)]

    @cache
    def plain(ranks: tuple[int, ...]) -> list[int]:
        return list(map(without_suits(ranks), boards))

    seatings, views = _match_ups(showdown)
    for match_up, weight in seatings.items():
        taken = Counter(gone + [rank for kind in match_up for rank in kind[1:]])
        left = tuple(4 - taken[rank] for rank in range(13))
        rows = [plain(kind[1:]) for kind in match_up]
        deals = [weight * ways for ways in _ways(left, showdown.draws)]
        best = list(map(max, *rows))
        endings = [
            own.setdefault(kind[0], [[0] * (len(tally) + 1) for _ in HAND_TYPES])
            for own, kind in zip(tally, match_up, strict=True)
        ]
        won = defaultdict[Strengths, int](int)
        for view, times in views[match_up].items():
            _move_flushes(showdown, view, times, left, best, deals, won)
        _award(endings, won.items())
        _award(endings, zip(zip(*rows, strict=True), deals, strict=True))
    return added_up(tally)


def work(showdown: Showdown) -> float:
    """Return roughly how many microseconds the count takes, outside a browser."""
    players = showdown.players
    if showdown.size == HOLDEM:
        match_ups = prod(map(len, showdown.kinds))
    else:  # random hands are many, and slow to list
        match_ups = _OMAHA_KINDS ** sum(player.random for player in players)
    views_of_each = prod(1.5 if player.cards else 2.5 for player in players)
    views = min(match_ups * views_of_each, 4 * showdown.most_seatings)
    classes = comb(12 + showdown.draws, showdown.draws) * (1 if showdown.size == HOLDEM else 10)
    return 5 * showdown.most_seatings + (1.5 * match_ups + views) * (classes + 40)


def seatings_of(showdown: Showdown) -> Iterator[tuple[tuple[HoleCards, ...], int]]:
    """Yield each way to give every player a holding with no card used twice, and its weight."""
    choices = [
        [(holding, set_of(holding), player.weight(holding)) for kind in kinds for holding in kind]
        for player, kinds in zip(showdown.players, showdown.kinds, strict=True)
    ]

    def after(
        seated: tuple[HoleCards, ...], used: int, weight: int
    ) -> Iterator[tuple[tuple[HoleCards, ...], int]]:
        if len(seated) == len(choices):
            yield seated, weight
            return
        for holding, cards, own in choices[len(seated)]:
            if not cards & used:
                yield from after((*seated, holding), used | cards, weight * own)

    return after((), 0, 1)


def _match_ups(showdown: Showdown) -> tuple[dict[MatchUp, int], dict[MatchUp, dict[View, int]]]:
    """Return the weight of each match-up's seatings, and of those with each view of a suit."""
    board = set_of(showdown.board)
    suits = [s for s in range(4) if ranks_in(board, s).bit_count() + showdown.draws >= 3]

    @cache
    def by_suit(holding: HoleCards) -> list[int]:
        return [ranks_in(set_of(holding), suit) for suit in suits]

    known = by_suit(showdown.board), by_suit(tuple(members(showdown.dead)))
    kind = cache(kind_of)
    seatings = defaultdict[MatchUp, int](int)
    views = defaultdict[MatchUp, dict[View, int]](lambda: defaultdict(int))
    for holdings, weight in seatings_of(showdown):
        match_up = tuple(map(kind, holdings))
        seatings[match_up] += weight
        own = views[match_up]
        for view in zip(*known, *map(by_suit, holdings), strict=True):
            own[view] += weight
    return seatings, views


def _move_flushes(
    showdown: Showdown,
    view: View,
    times: int,
    left: tuple[int, ...],
    best: list[int],
    deals: list[int],
    won: dict[Strengths, int],
) -> None:
    """Moves the deals that a flush wins out of `deals`, which go by multiset, and into `won`.

    `left` has the cards left of each rank, and `best` the best plain strength on each multiset.
    """
    shown, _, *suited = view
    taken = sum(view)
    off_suit = tuple(cards - (~taken >> rank & 1) for rank, cards in enumerate(left))
    fewest = max(3, 5 - max(map(int.bit_count, suited))) - shown.bit_count()
    for size in range(max(fewest, 0), showdown.draws + 1):
        rest = [times * ways for ways in _ways(off_suit, showdown.draws - size)]
        for outcome, boards in _flushes(view, size, showdown.draws, showdown.size).items():
            moved = 0
            for top, places in boards:
                for place, ways in zip(places, rest):  # noqa: B905 - a keyword slows this loop
                    if best[place] < top:
                        deals[place] -= ways
                        moved += ways
            won[outcome] += moved


@lru_cache(maxsize=256)
def _flushes(
    view: View, size: int, draws: int, held: int
) -> dict[Strengths, list[tuple[int, list[int]]]]:
    """Return the best flush and the `places` of each set of this size that makes one.

    They are grouped by outcome: the winning hand's type for each winner, and 0 for the others.
    """
    shown, _, *suited = view
    taken, found = sum(view), defaultdict(list)
    rows = zip(*(_flushes_of(own, shown, size, draws, held) for own in suited), strict=True)
    for (drawn, places), strengths in zip(_suited_boards(size, draws), rows, strict=True):
        if not drawn & taken and (top := max(strengths)):
            hand_type = top >> TYPE_SHIFT << TYPE_SHIFT
            found[tuple([hand_type if own == top else 0 for own in strengths])].append(
                (top, places)
            )
    return found


@lru_cache(maxsize=1024)
def _flushes_of(own: int, shown: int, size: int, draws: int, held: int) -> list[int]:
    return [in_one_suit(own, drawn | shown, held) for drawn, _ in _suited_boards(size, draws)]


def _award(endings: Sequence[Endings], boards: Iterable[tuple[Strengths, int]]) -> None:
    seats = range(len(endings))
    for strengths, deals in boards:
        if deals:
            best = max(strengths)
            hand_type, sharing = best >> TYPE_SHIFT, strengths.count(best)
            for seat in seats:
                endings[seat][hand_type][sharing if strengths[seat] == best else 0] += deals


@cache
def _multisets(size: int, ranks: int = 13) -> list[int]:
    """Return every multiset of this size from the lowest ranks, with no rank over four times."""
    if not ranks:
        return [] if size else [0]
    return [
        key + (copies << 4 * (ranks - 1))
        for copies in range(min(size, 4) + 1)
        for key in _multisets(size - copies, ranks - 1)
    ]


@lru_cache(maxsize=1024)
def _ways(left: tuple[int, ...], size: int) -> list[int]:
    """Return the ways to draw each multiset, in order, with these cards left of each rank."""
    if not left:
        return [] if size else [1]
    choices = [comb(left[-1], copies) for copies in range(min(size, 4) + 1)]
    return [
        chosen * ways
        for copies, chosen in enumerate(choices)
        for ways in _ways(left[:-1], size - copies)
    ]


@cache
def _suited_boards(size: int, draws: int) -> list[_Suited]:
    place = {key: place for place, key in enumerate(_multisets(draws))}
    keys = ((set_of(ranks), key_of(ranks)) for ranks in combinations(range(13), size))
    rest = _multisets(draws - size)
    return [_Suited(drawn, [place[key + other] for other in rest]) for drawn, key in keys]
