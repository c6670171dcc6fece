"""Whether two events are one and the same in a game, found by trying every sort of deal.

>>> from generator.cards.standard import STANDARD
>>> from generator.events.tree import at_least, count, exactly
>>> aces = count(STANDARD.groups["rank"][-1])
>>> [surely_same(exactly(aces, 2), at_least(aces, 2), Game(STANDARD, n)) for n in (2, 3)]
[True, False]
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb

from generator.cards.deck import members, set_of
from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.tree import (
    And,
    At,
    Node,
    Not,
    Or,
    Ordered,
    Until,
    nodes_in,
    places,
    split,
    telling_sets,
)

_MOST_WAYS = 600  # to fill one stretch of places
_MOST_WORK = 60_000  # cards laid down, over all the deals that are tried

_Stretch = tuple[list[int], list[int]]  # places that the events treat alike, and what fills them


def surely_same(one: Node, other: Node, game: Game) -> bool:
    """Return True if no deal tells the events apart; False if one does, or there are too many."""
    if one == other:
        return True
    ones, others = one.children, other.children
    is_alike = type(one) is type(other) and isinstance(one, And | Or | Not)
    pairs = zip(ones, others, strict=False)
    if is_alike and len(ones) == len(others) and all(surely_same(*pair, game) for pair in pairs):
        return True
    nodes = list(nodes_in([one, other]))
    if game.varying or any(isinstance(node, Until | Ordered) for node in nodes):
        return False
    stretches, supply = _stretches(nodes, game)
    if any(comb(len(fill) + len(where) - 1, len(where)) > _MOST_WAYS for where, fill in stretches):
        return False
    judge = Judge(game)
    first, second = judge.of(one), judge.of(other)
    depth = max([game.hand, *(where[-1] + 1 for where, _ in stretches)])
    deal = [game.known_at.get(place, 0) for place in range(depth)]
    for tried, is_whole in enumerate(_fillings(deal, stretches, supply)):
        if tried * max(depth // len(stretches or [0]), 20) > _MOST_WORK:
            return False
        if is_whole and first(tuple(deal)) != second(tuple(deal)):
            return False
    return True


def _stretches(nodes: list[Node], game: Game) -> tuple[list[_Stretch], Counter[int]]:
    """Return the stretches, and the supply of each class of cards, which its first stands for."""
    deck, seen = game.deck, [node.places for node in nodes if isinstance(node, At)]
    sets = [*telling_sets(deck, nodes), *(source.cards for source in game.sources)]
    classes = {members(c)[0]: c for c in split(deck.cards & ~game.known & ~game.dead, sets)}
    supply = Counter({card: game.supply(cards) for card, cards in classes.items()})
    used = set_of(place for where in seen or [places(1, game.hand)] for place in members(where))
    stretches = []
    for where in split(used & ~set_of(game.known_at), [*seen, *(s.places for s in game.sources)]):
        cards = game.source_at(members(where)[0]).cards
        stretches.append((members(where), [card for card in classes if cards >> card & 1]))
    return stretches, supply


def _fillings(deal: list[int], stretches: list[_Stretch], supply: Counter[int]) -> Iterator[bool]:
    """Fill `deal` in every way. Yield True when it is whole, and False at each dead end."""
    if not stretches:
        yield True
        return
    (where, fill), *later = stretches
    for cards in combinations_with_replacement(fill, len(where)):
        if (taken := Counter(cards)) <= supply:
            for place, card in zip(where, cards, strict=True):
                deal[place] = card
            yield from _fillings(deal, later, supply - taken)
        else:
            yield False
