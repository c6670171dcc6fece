"""Counts in which copies are alike, by generating functions. Each outcome counts once.

A pile of which 2 can be drawn is 1 + x + x², or 1 + x + x²/2! where order matters:

>>> choices([1, 3, 2], 3)[3], sequences([1, 3, 2], 3)
(6, 19)
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb

from generator.cards.deck import CardSet, members
from generator.counting.derived.effort import Effort
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
from generator.events.piles import Pile
from generator.events.tree import Groups, Node, Operation, Points, count, split, telling_sets

_STEPS = 3_000_000


def choices(limits: Sequence[int], size: int) -> list[int]:
    """Return the number of selections of each size up to this one."""
    ways = [1] + [0] * size
    for most in limits:
        sums = [0, *accumulate(ways)]
        ways = [sums[n + 1] - sums[max(n - most, 0)] for n in range(size + 1)]
    return ways


def sequences(limits: Sequence[int], size: int) -> int:
    """Return the number of rows of this size."""
    free, ways = sum(most >= size for most in limits), [1] + [0] * size
    Effort(_STEPS).foresee(size * sum(most for most in limits if most < size))
    for most in (most for most in limits if most < size):
        ways = [
            sum(comb(n, k) * ways[n - k] for k in range(min(n, most) + 1)) for n in range(size + 1)
        ]
    return sum(comb(size, n) * each * free ** (size - n) for n, each in enumerate(ways) if each)


def selections(game: Game, piles: Sequence[Pile], event: Node) -> int:
    """Return how many have the event, by dynamic programming over the classes of pile.

    Hands that agree in size and in each running total are merged, and one of them is judged.
    """
    size, judge, effort = game.draws, Judge(game), Effort(_STEPS)
    classes = split(game.stock, telling_sets(game.deck, [event]))
    totals = [judge.of(node) for node in dict.fromkeys(_totals(event, classes, game))]
    known, left = tuple(members(game.known)), sum(pile.most for pile in piles)
    start = (0,) * (len(totals) + 1)
    ways, hands = Counter({start: 1}), dict[tuple[int, ...], Cards]({start: known})
    for cards in classes:
        own = [pile for pile in piles if pile.cards & cards]
        effort.spend(len(own) * size // 8)
        left -= sum(pile.most for pile in own)
        before, ways = ways, Counter()
        fewest = size - left - max(state[0] for state in before)
        for taken, each in enumerate(choices([pile.most for pile in own], size)):
            if not each:
                break
            if taken < fewest:
                continue
            more = (own[0].card,) * taken
            rises = [taken, *(total(known + more) - total(known) for total in totals)]
            effort.spend((len(before) + taken // 8) * (1 + len(totals) // 8), 4 * len(ways))
            for state, so_far in before.items():
                if size - left <= state[0] + taken <= size:
                    ways[after := tuple(map(int.__add__, state, rises))] += so_far * each
                    if after not in hands:
                        hands[after] = hands[state] + more
    return sum(n for state, n in ways.items() if judge.of(event)(hands[state]))


def _totals(node: Node, classes: list[CardSet], game: Game) -> Iterator[Node]:
    """Yield quantities that settle the node, to each of which every class adds its own part."""

    def is_one_class(cards: CardSet) -> bool:
        return sum(bool(cards & each) for each in classes) < 2

    seen = 0
    for cards in telling_sets(game.deck, [node]):
        seen |= cards
    if (
        isinstance(node, Points)
        or is_one_class(seen)
        or (isinstance(node, Groups) and all(map(is_one_class, game.deck.groups[node.by])))
    ):
        yield node
    elif isinstance(node, Operation):
        for child in node.children:
            yield from _totals(child, classes, game)
    else:
        yield from map(count, classes)
