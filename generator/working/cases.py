"""Splitting an event into cases that are each a product of binomials.

The stock is laid out in piles: ranks, suits, names, or just the sets that the event tells apart.
A case says how many cards come from each pile, without saying which of several like piles.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from generator.cards.deck import CardSet, Grouping, members
from generator.counting.derived.layers import partitions
from generator.events.game import Game
from generator.events.judge import judge
from generator.events.tree import Node, Run, groupings_in, nodes_in, sets_in, split
from generator.language.describe import describe_cards
from generator.printing import listed
from generator.working.recipe import Choose, Product

_MOST_TRIED = 20_000
_MOST_KINDS = 60

Draws = tuple[int, ...]  # from like piles: falling, with no zeros


@dataclass(frozen=True)
class Case:
    sentence: str
    count: int
    recipe: Product | None = None


@dataclass(frozen=True)
class _Kind:
    """Piles that the event treats alike."""

    piles: list[list[int]]
    words: str  # what the cards of a lone pile are, or else what the piles are
    by: str


def cases_of(game: Game, event: Node) -> tuple[list[Case], list[Case]] | None:
    """The cases where the event holds and those where it fails, if it splits this way."""
    kinds = _kinds(game, event)
    if kinds is None or len(kinds) > _MOST_KINDS:
        return None
    splits = list(islice(_splits(kinds, game.draws), _MOST_TRIED + 1))
    if len(splits) > _MOST_TRIED:
        return None
    fails, holds = sides = list[Case](), list[Case]()
    for draws in splits:
        hand = members(game.known)
        for kind, taken in zip(kinds, draws, strict=True):
            hand += [card for pile, n in zip(kind.piles, taken, strict=False) for card in pile[:n]]
        sides[judge(event, game, hand)].append(_case(kinds, draws))
    return holds, fails


def _kinds(game: Game, event: Node) -> list[_Kind] | None:
    nodes = list(nodes_in([event]))
    groupings, sets = groupings_in(nodes), sets_in(nodes)
    if len(groupings) > 1 or any(isinstance(node, Run) for node in nodes):
        return None
    by: Grouping | None = next(iter(groupings), None)
    groups = game.deck.groups[by] if by else ()
    alike: dict[object, list[CardSet]] = {}
    for group in groups:
        if len(split(group & game.stock, sets)) > 1:
            return None
        if pile := group & game.stock:
            marks = tuple(
                (bool(pile & s), group & game.known & s) for s in [*sets, game.deck.cards]
            )
            alike.setdefault((pile.bit_count(), marks), []).append(pile)
    named = [cards for cards in sets if game.stock & ~cards]
    kinds = [*alike.values(), *([pile] for pile in split(game.stock & ~sum(groups), sets))]
    kinds.sort(
        key=lambda piles: (not any(piles[0] & cards for cards in named), sum(piles).bit_count())
    )

    def words(piles: list[CardSet]) -> str:
        rest = not any(piles[0] & cards for cards in named) and piles is kinds[-1]
        other = "other " if len(kinds) > 1 else ""
        if len(piles) > 1:
            return (
                f"{other}{by}s" if rest else f"{by}s among the {describe_cards(game, sum(piles))}"
            )
        return f"{other}cards" if rest and not by else describe_cards(game, piles[0])

    return [_Kind([members(pile) for pile in piles], words(piles), by or "") for piles in kinds]


def _splits(kinds: list[_Kind], cards: int) -> Iterator[tuple[Draws, ...]]:
    if not kinds:
        yield ()
        return
    first, *rest = kinds
    room = sum(len(pile) for kind in rest for pile in kind.piles)
    for taken in range(max(0, cards - room), cards + 1):
        for draws in partitions(taken, len(first.piles), len(first.piles[0])):
            yield from ((draws, *others) for others in _splits(rest, cards - taken))


def _case(kinds: list[_Kind], draws: tuple[Draws, ...]) -> Case:
    factors, clauses, untouched = [], [], []
    for kind, taken in zip(kinds, draws, strict=True):
        piles, size = len(kind.piles), len(kind.piles[0])
        card = kind.words.removeprefix("copies of ") if size == 1 else kind.words
        if piles == 1 and taken:
            factors.append(Choose(taken[0], size))
            clauses.append(card if card != kind.words else _some(taken[0], size, kind.words))
        elif piles == 1:
            untouched += [card] * (not kind.words.startswith("other "))
        else:
            for number, times in Counter(taken).items():
                factors += [Choose(times, piles), Choose(number, size, times=times)]
                left = kind.words if piles == len(kind.piles) else f"{kind.by}s left"
                groups = _some(times, piles, left) if piles > 1 else f"the last {kind.by}"
                where = "each" if times > 1 else "it"
                clauses.append(f"{groups}, and {_some(number, size, 'cards')} in {where}")
                piles -= times
    recipe = Product(tuple(factors) or (Choose(0, 0),))
    sentence = f"Take no {listed(untouched, 'or')}. " if 0 < len(untouched) <= 4 else ""
    sentence += f"Choose {'; then '.join(clauses) or 'no more cards'}."
    return Case(sentence, recipe.count, recipe)


def _some(number: int, of: int, things: str) -> str:
    return f"all {of} {things}" if 2 < number == of else f"{number} of the {of} {things}"
