"""Who would take the pot if no more cards came, in pure Python."""

from functools import cache

from generator.showdown.players.holdings import HoleCards
from generator.showdown.pure.count import seatings_of
from generator.showdown.pure.strengths import strength
from generator.showdown.question import Showdown
from generator.showdown.share import POT, Taken


def pots_taken(showdown: Showdown) -> Taken:
    added = [(), *((card,) for card in showdown.stock)]

    @cache
    def strengths(holding: HoleCards) -> list[int]:
        """It is 0 where the holding has the card that would come."""
        board = showdown.board
        return [0 if {*card} & {*holding} else strength(holding, board + card) for card in added]

    taken = [[0] * len(showdown.players) for _ in added]
    for holdings, weight in seatings_of(showdown):
        for parts, *hands in zip(taken, *map(strengths, holdings), strict=True):
            if all(hands):
                best = max(hands)
                for seat, hand in enumerate(hands):
                    if hand == best:
                        parts[seat] += weight * POT // hands.count(best)
    return taken
