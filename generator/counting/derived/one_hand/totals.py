"""A route for questions that see a hand only through a few running totals.

A count, some points and `suits(EVENT)` are totals: each suit adds something of its own to them.
So the deck is cut into blocks, each block's hands are judged plainly, and the blocks are
multiplied together as polynomials are. It uses none of the walk's diagrams.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import ALWAYS, count
>>> aces = count(STANDARD.groups["rank"][-1])
>>> by_totals(Game(STANDARD, hand=2), (aces,), ALWAYS, Effort())
{(0,): 1128, (1,): 192, (2,): 6}
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import comb, prod
from operator import add
from sys import maxsize

from generator.cards.deck import CardSet, members
from generator.counting.derived.bounds import TRUE, bounder
from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import takings, ways_to_take
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.question import Key, Tally
from generator.events.tree import (
    Among,
    Compare,
    Groups,
    Node,
    Number,
    Points,
    Run,
    children,
    groupings_in,
    nodes_in,
    sets_in,
    split,
)

Polynomial = dict[tuple[int, ...], dict[int, int]]  # the ways, by the totals and the cards drawn

_FEW = 3_000  # values of the totals together; with more, the walk is quicker
_JUDGING = 10  # steps charged for judging one total


def by_totals(game: Game, key: Key, given: Node, effort: Effort) -> Tally | None:
    surface = list(nodes_in([*key, given], stop_at=(Groups, Among)))
    totals = [node for node in surface if isinstance(node, Points | Groups)]
    runs = any(isinstance(node, Run) for node in nodes_in(surface))
    if runs or any(isinstance(node, Among) for node in surface) or len(groupings_in(totals)) > 1:
        return None
    caps = [_cap(total, surface, key) for total in totals]
    ways: Polynomial = {(0,) * len(totals): {0: 1}}
    draws, to_come = game.draws, game.stock.bit_count()
    for cards, block in _blocks(game, totals, effort):
        terms = sum(map(len, ways.values()))
        effort.spend((terms + 4 * len(ways)) * sum(map(len, block.values())), terms)
        before, ways, to_come = ways, {}, to_come - cards.bit_count()
        for so_far, earlier in before.items():
            for gains, later in block.items():
                by_size = ways.get(reached := tuple(map(min, map(add, so_far, gains), caps)), {})
                for taken, more in later.items():
                    for drawn, hands in earlier.items():
                        if draws - to_come <= (size := drawn + taken) <= draws:
                            by_size[size] = by_size.get(size, 0) + hands * more
                if by_size:
                    ways[reached] = by_size
    effort.spend(len(ways) * len(surface))
    meets, *values = (bounder(node, totals) for node in (given, *key))
    tally: Tally = defaultdict(int)
    for reached, by_size in ways.items():
        if meets(bounds := list(zip(reached, reached, strict=True))) == TRUE:
            tally[tuple([value(bounds)[0] for value in values])] += by_size[draws]
    return dict(tally)


def has_few_totals(game: Game, key: Key, given: Node) -> bool:
    """Whether this is sure to be the quick way."""
    nodes = list(nodes_in([*key, given]))
    totals = [node for node in nodes if isinstance(node, Points)]
    if groupings_in(nodes) or len(totals) == 1:
        return not groupings_in(nodes)
    classes = split(game.stock, sets_in(totals))
    values = (
        1 + min(_cap(total, nodes, key), game.draws * sum(abs(worth) for _, worth in total.worths))
        for total in totals
    )
    return min(game.draws * prod(values), comb(game.draws + len(classes), game.draws) // 4) <= _FEW


def _cap(total: Node, surface: Sequence[Node], key: Key) -> int:
    """A value past which the question cannot tell a rising total's values apart."""
    if total in key or (isinstance(total, Points) and any(w < 0 for _, w in total.worths)):
        return maxsize
    cap = 0
    for parent in (node for node in surface if total in children(node)):
        match parent:
            case Compare(_, ">=", Number(bound)):
                cap = max(cap, bound)
            case Compare(Number(bound), _, _) | Compare(_, _, Number(bound)):
                cap = max(cap, bound + 1)
            case _:
                return maxsize
    return cap


def _blocks(
    game: Game, totals: list[Points | Groups], effort: Effort
) -> Iterator[tuple[CardSet, Polynomial]]:
    """Each suit, rank or name if the question has such groups, and then each class of the rest."""
    groups = [group for by in groupings_in(totals) for group in game.deck.groups[by]]
    inner = list(nodes_in(node.event for node in totals if isinstance(node, Groups)))
    sets = sets_in([*totals, *inner])
    sets += [group for by in sorted(groupings_in(inner)) for group in game.deck.groups[by]]
    nodes = [node.event if isinstance(node, Groups) else node for node in totals]
    values = list(map(Judge(game).of, nodes)) if groups else []
    for group in groups:
        piles, known = split(group & game.stock, sets), members(group & game.known)
        choices = takings(piles, game.draws, effort)
        block: Polynomial = defaultdict(Counter)
        effort.spend(len(choices) * (len(totals) + len(inner)) * _JUDGING)
        examples = [members(pile) for pile in piles]
        for taking in choices:
            hand = known + [c for pile, n in zip(examples, taking, strict=True) for c in pile[:n]]
            gains = tuple([value(tuple(hand)) for value in values])
            block[gains][sum(taking)] += ways_to_take(piles, taking)
        yield group & game.stock, block

    def points(cards: CardSet) -> tuple[int, ...]:
        worths = (node.worths if isinstance(node, Points) else () for node in totals)
        return tuple(sum(w * (cards & some).bit_count() for some, w in each) for each in worths)

    rest = game.deck.cards & ~sum(groups)
    if rest & game.known:
        yield 0, {points(rest & game.known): {0: 1}}
    classes: dict[tuple[int, ...], CardSet] = defaultdict(int)
    for cards in split(rest & game.stock, sets_in(totals)):
        classes[points(cards & -cards)] |= cards
    for worths, cards in sorted(classes.items(), key=lambda item: item[1].bit_count()):
        block = defaultdict(dict)
        for n in range(min(cards.bit_count(), game.draws) + 1):
            block[tuple([n * worth for worth in worths])][n] = comb(cards.bit_count(), n)
        yield cards, block
