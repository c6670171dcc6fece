"""Counting by writing every outcome down, which takes no formula.

>>> offer = [(0, 1), (1, 2)]  # one of thing 0, and two of thing 1
>>> list(rows([offer] * 2)), list(rows([offer] * 2, in_order=False))
([(0, 1), (1, 0), (1, 1)], [(0, 1), (1, 1)])
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.cards.deck import members
from generator.events.game.game import Game
from generator.events.judge import Cards, Judge
from generator.events.tree import Node, Places

MOST_LISTED = 1_000_000  # things, in all the outcomes together
LONGEST_LISTED = 200

Offer = Sequence[tuple[int, int]]  # the things that a place may take, each with its supply


def outcomes(
    game: Game, event: Node, drawn: Places, in_order: bool, are_alike: bool
) -> Iterator[Cards]:
    """Yield each outcome that has the event. Of a circle's rotations, only the first is one."""
    deck, cards, offers = game.deck, list[int](), dict[int, Offer]()
    sources = [game.source_at(place) for place in members(drawn)]
    for source in {source.cards: source for source in sources}.values():
        supply, numbers = Counter[int](), dict[object, int]()
        for card in members(source.cards):
            for copy in range(1 if are_alike else deck.weight(card)):
                look = deck.labels[card] if are_alike else (card, copy)
                if numbers.setdefault(look, len(cards)) == len(cards):
                    cards.append(card)
                copies = deck.weight(card) if are_alike else 1
                supply[numbers[look]] += len(sources) if source.put_back else copies
        offers[source.cards] = list(supply.items())
    holds, known = Judge(game).of(event), () if in_order else game.seats[0].known
    for row in rows([offers[source.cards] for source in sources[len(known) :]], in_order):
        hand = (*known, *(cards[thing] for thing in row))
        turns = (row[n:] + row[:n] for n in range(len(row) if game.circle else 0))
        if all(row <= turned for turned in turns) and holds(hand):
            yield hand


def rows(offers: Sequence[Offer], in_order: bool = True) -> Iterator[Cards]:
    """Yield each way to fill the places from what they are offered."""
    used = Counter[int]()

    def after(row: Cards, first: int) -> Iterator[Cards]:
        if not (to_come := len(offers) - len(row)):
            yield row
            return
        offer = offers[len(row)][first:]
        if not in_order and sum(supply - used[n] for n, supply in offer[: to_come + 1]) < to_come:
            return
        for place, (thing, supply) in enumerate(offer, first):
            if used[thing] < supply:
                used[thing] += 1
                yield from after((*row, thing), 0 if in_order else place)
                used[thing] -= 1

    return after((), 0)
