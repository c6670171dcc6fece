"""The slow, obvious truth about who wins. It shares no code with the generator.

A card is two letters, such as "As", and a strength is a tuple: the type, then the ranks in order.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "cdhs" for rank in RANKS]
TYPES = [
    "high_card", "one_pair", "two_pair", "three_of_a_kind", "straight", "flush", "full_house",
    "four_of_a_kind", "straight_flush", "five_of_a_kind",
]  # fmt: skip
SHAPES = {
    (5,): "five_of_a_kind",
    (4, 1): "four_of_a_kind",
    (3, 2): "full_house",
    (3, 1, 1): "three_of_a_kind",
    (2, 2, 1): "two_pair",
    (2, 1, 1, 1): "one_pair",
    (1, 1, 1, 1, 1): "high_card",
}


def cards(text):
    return [text[place : place + 2] for place in range(0, len(text), 2)]


@cache
def _strength(ranks, flush):
    counts = Counter(map(RANKS.index, ranks))
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == [12, 3, 2, 1, 0]:
        order = [3, 2, 1, 0, -1]
    name = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    if name == "high_card":
        straight = order[0] - order[4] == 4
        name = [["high_card", "straight"], ["flush", "straight_flush"]][flush][straight]
    return (TYPES.index(name), *order)


def strength(five):
    return _strength("".join(sorted(rank for rank, _ in five)), len({s for _, s in five}) == 1)


def best(hole, board=()):
    if len(hole) == 4:
        fives = (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    else:
        fives = combinations([*hole, *board], 5)
    return max(map(strength, fives))


def winners(holes, board):
    strengths = [best(hole, board) for hole in holes]
    return [seat for seat, own in enumerate(strengths) if own == max(strengths)], max(strengths)


def deals(ranges, board, dead, draws):
    """Each range is a list of holdings."""
    for holes in product(*ranges):
        out = [*board, *dead, *(card for hole in holes for card in hole)]
        if len(set(out)) == len(out):
            for more in combinations([card for card in DECK if card not in out], draws):
                yield holes, [*board, *more]


def showdown(ranges, board, dead=(), draws=None):
    """The number of deals, and for each player the wins by type, the ties and the pots won."""
    total, players = 0, [{"wins": Counter(), "ties": 0, "pots": Fraction()} for _ in ranges]
    for holes, whole in deals(ranges, board, dead, 5 - len(board) if draws is None else draws):
        total += 1
        seats, top = winners(holes, whole)
        for seat in seats:
            players[seat]["pots"] += Fraction(1, len(seats))
            if len(seats) == 1:
                players[seat]["wins"][TYPES[top[0]]] += 1
            else:
                players[seat]["ties"] += 1
    return total, players
