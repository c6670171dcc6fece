"""Hands with wild cards that just make a named hand, or just miss it.

Random hands are hardly ever near a straight flush. So cards are drawn from pools, such as five
neighbouring ranks of one suit. The pool that makes the hand most often is slid all the way round
the deck, wild cards take the places of some of its cards, and others are swapped at random.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import or_
from random import Random
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet, members
from generator.counting.checks.substitution import Substitution
from generator.events.judge import Cards
from generator.events.question import NamedHand
from generator.events.tree import EVERY_CARD, Run, groupings_in, nodes_in, sets_in

_SLIDES = 13  # once round the ranks of a standard deck
_LOOSE_HANDS = 24
_MOST_WILDS = 6


class Candidate(NamedTuple):
    hand: Cards
    stand_ins: Cards  # a first guess at what its wild cards should be


class Pool(NamedTuple):
    widths: tuple[int, ...]  # how many neighbouring names, ranks or suits
    within: CardSet  # all cards, or only those that the definition names
    manner: Literal["whole hand", "part of the hand", "one of each rank", "with repeats"]


class Borderline:
    def __init__(self, named: NamedHand, substitution: Substitution) -> None:
        game, nodes = named.game, list(nodes_in([named.definition]))
        self._game, self._makes, self._random = game, substitution.makes, Random(named.title)
        self._groupings = sorted(groupings_in(nodes))
        self._named = reduce(or_, (cards for cards in sets_in(nodes) if cards != EVERY_CARD), 0)
        self._has_runs = any(isinstance(node, Run) for node in nodes)
        self._wilds = members(game.wild & ~game.dead)
        self._naturals = members(game.deck.cards & ~game.wild & ~game.dead)
        self._numbers = range(min(len(self._wilds), game.hand, _MOST_WILDS) + 1)

    def hands(self) -> Iterator[Candidate]:
        pools = self._pools()
        tries = 25 if self._named else 4  # a pool of ranks or suits works often or never
        good = [pool for pool in pools if self._made_from([pool] * tries)] or pools
        surest = max(
            good[:6], key=lambda pool: sum(bool(self._made_from([pool])) for _ in range(8))
        )
        for start in range(_SLIDES):
            cards = self._made_from([surest] * tries, start) or self._draw(surest, start)
            for wilds in self._numbers[1:]:
                yield from self._around(cards, wilds)
        for turn in range(_LOOSE_HANDS):
            wilds = self._numbers[turn % len(self._numbers)]
            if cards := self._made_from(self._random.choices(good, k=tries)):
                yield from self._around(cards, wilds)
            yield from self._played(self._draw(self._random.choice(pools)), wilds)
            yield from self._played(self._others([], self._game.hand), wilds)

    def _pools(self) -> list[Pool]:
        """The narrowest first."""
        deck, widest = self._game.deck, min(self._game.hand, _SLIDES)
        widths = []
        for by in self._groupings:
            every = len(deck.groups[by])
            widths.append([*range(1, min(2 if by == "suit" else widest + 1, every)), every])
        pools = []
        for spans in product(*widths):
            if self._named:
                pools.append(Pool(spans, deck.cards & self._named, "whole hand"))
                pools.append(Pool(spans, deck.cards & self._named, "part of the hand"))
            pools.append(Pool(spans, deck.cards, "whole hand"))
            if self._has_runs and "suit" not in self._groupings:
                pools.append(Pool(spans, deck.cards, "one of each rank"))
        # A stand-in may be a card that the hand has already.
        return pools + [
            p._replace(manner="with repeats") for p in pools if p.manner == "whole hand"
        ]

    def _made_from(self, pools: list[Pool], start: int | None = None) -> list[int]:
        """The cards of the first draw that makes the hand, or none."""
        for pool in pools:
            cards, wilds = self._draw(pool, start), self._random.choice(self._numbers)
            if any(self._makes(*played) for played in self._played(cards, wilds)):
                return cards
        return []

    def _draw(self, pool: Pool, start: int | None = None) -> list[int]:
        """As much of the hand as the pool can give, and the rest from anywhere."""
        random, size, cards = self._random, self._game.hand, pool.within
        for by, width in zip(self._groupings, pool.widths, strict=True):
            groups = self._game.deck.groups[by]
            lowest = random.randrange(len(groups)) if start is None else -start % len(groups)
            cards &= sum((groups * 2)[lowest : lowest + width])
        within = members(cards)
        if pool.manner == "one of each rank":
            random.shuffle(within)
            within = list({self._game.deck.faces[card].rank: card for card in within}.values())
        if pool.manner == "with repeats" and within:
            return random.choices(within, k=size)
        wanted = random.randint(0, size) if pool.manner == "part of the hand" else size
        drawn = random.sample(within, min(len(within), wanted))
        return drawn + self._others(drawn, size - len(drawn))

    def _others(self, cards: list[int], number: int) -> list[int]:
        if not number:
            return []
        spare = [card for card in self._naturals if card not in cards]
        return self._random.sample(spare + self._wilds[: max(0, number - len(spare))], number)

    def _around(self, cards: list[int], wilds: int) -> Iterator[Candidate]:
        self._random.shuffle(cards)
        yield from self._played(cards, wilds)
        if self._naturals and cards:
            yield from self._played([*cards[:-1], self._random.choice(self._naturals)], wilds)

    def _played(self, cards: list[int], wilds: int) -> Iterator[Candidate]:
        """A legal hand that could stand for the cards, if there is one, with so many wild cards.

        It takes more of them where cards are repeated, dead or themselves wild.
        """
        naturals: list[int] = []
        stand_ins: list[int] = []
        barred = self._game.wild | self._game.dead
        for card in cards:
            (stand_ins if barred >> card & 1 else naturals).append(card)
            barred |= 1 << card
        while len(stand_ins) < wilds:
            stand_ins.append(naturals.pop(0))
        if len(stand_ins) <= len(self._wilds):
            held = naturals + self._random.sample(self._wilds, len(stand_ins))
            yield Candidate(tuple(sorted(held)), tuple(stand_ins))
