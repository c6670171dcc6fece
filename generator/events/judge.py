"""The plain judge: the event tree read for one hand, or for one shuffled deck from the top."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from generator.cards.deck import CardSet, Grouping, members
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN
from generator.events.order import rows_in
from generator.events.tree import (
    Among,
    At,
    Best,
    Compare,
    Groups,
    Node,
    Number,
    Ordered,
    Points,
    Run,
    Until,
)

Cards = tuple[int, ...]  # a card may come twice, where a wild card stands for it
Ruling = Callable[[Cards], int]


def judge(node: Node, game: Game, hand: Sequence[int]) -> int:
    return Judge(game).of(node)(tuple(hand))


class Judge:
    """For many hands: `of(node)` is a function from the cards to the node's value."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.of = cache(self._read)
        # The same few piles come up again and again, and so does the hand being judged.
        self._of_pile = cache(lambda event: lru_cache(1 << 12)(self.of(event)))
        self._piles = lru_cache(16)(self._sorted_into)

    def _read(self, node: Node) -> Ruling:
        game = self._game
        match node:
            case Number(value):
                return lambda hand: value
            case Compare(left, _, Number(value)):  # the commonest operation, so it is made quick
                inner, is_exact = self.of(left), node.sign == "=="
                return lambda hand: int(inner(hand) == value if is_exact else inner(hand) >= value)
            case Points(worths):
                score = cache(lambda card: sum(n for cards, n in worths if cards >> card & 1))
                return lambda hand: sum(map(score, hand))
            case Run(length, cards, gaps):
                return self._run(length, cards, gaps)
            case Ordered():
                return lambda hand: len(rows_in(node, hand))
            case Best(number, points):
                worth = cache(lambda card: self.of(points)((card,)))
                return lambda hand: sum(sorted(map(worth, hand))[-number:])
            case Groups(by, event):
                of_pile, piles = self._of_pile(event), self._piles
                return lambda hand: sum(map(of_pile, piles(by, hand)))
            case Among(cards, event):
                inner = self.of(event)
                return lambda hand: inner(tuple([card for card in hand if cards >> card & 1]))
            case At(places, labelled):
                inner, seen = self.of(labelled), members(places)
                if game.varying:
                    return lambda deck: inner(tuple(deck[n] for n in seen if deck[n] != NOT_DRAWN))
                return lambda deck: inner(tuple([deck[n] for n in seen if n < len(deck)]))
            case Until(event):
                inner = self.of(event)
                return lambda deck: next(
                    (n for n in range(1, len(deck) + 1) if inner(deck[:n])), game.never
                )
        each = list(map(self.of, node.children))
        return lambda hand: node.apply(part(hand) for part in each)

    def _run(self, length: int, cards: CardSet, gaps: int) -> Ruling:
        runs, rank_of = self._game.runs(length), self._game.deck.group_of["rank"]

        def verdict(hand: Cards) -> int:
            held = {rank_of[card] for card in hand if cards >> card & 1}
            enough = len(held) + gaps >= length
            return int(enough and any(len(held.intersection(r)) + gaps >= length for r in runs))

        return verdict

    def _sorted_into(self, by: Grouping, hand: Cards) -> list[Cards]:
        """The hand's cards of each of the deck's ranks, suits or names."""
        group_of = self._game.deck.group_of[by]
        piles: list[Cards] = [()] * len(self._game.deck.groups[by])
        for card in hand:
            if (group := group_of[card]) is not None:
                piles[group] += (card,)
        return piles
