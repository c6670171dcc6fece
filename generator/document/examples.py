"""A question's example hands or deals as drawn cards, with a tick on those that make them count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.counting.sampler import holdings
from generator.document.emblems import Emblem
from generator.document.faces import Drawn, draw_deck, emblem_key
from generator.events.question import Question, roots_of
from generator.events.support import supporting
from generator.events.tree import At, Until, nodes_in
from generator.printing import capital

_MOST_CARDS = 75  # in all the examples together, unless the first alone has more
_MOST_AT_FULL_SIZE = 6


class DrawnHolding(NamedTuple):
    label: str
    cards: list[Drawn]


@dataclass(frozen=True)
class Examples:
    heading: str
    caption: str
    deals: list[list[DrawnHolding]]
    size: str  # a class in the style sheet
    key: list[Emblem]


def draw_examples(question: Question, dealt: Sequence[list[int]]) -> Examples | None:
    """`dealt` is as `deal_hands` gives it."""
    deals: list[list[DrawnHolding]] = []
    for cards in dealt:
        deal = _draw_deal(question, cards)
        if not deals or len(_cards_in([*deals, deal])) <= _MOST_CARDS:
            deals.append(deal)
    if not (shown := _cards_in(deals)):
        return None
    unit = "deal" if any(holding.label for holding in deals[0]) else "hand"
    this = f"each {unit}" if deals[1:] else f"the {unit}"
    if all(card.ticked for card in shown):
        caption = "Every card plays a part."
        deals = [[_unticked(holding) for holding in deal] for deal in deals]
    elif any(card.ticked for card in shown):
        caption = f"The ticked cards are the ones that make {this} count."
    else:
        caption = f"No card is ticked: {this} counts for what it lacks."
    if any(card.place for card in shown):
        caption += " A number is a card’s place from the top of the deck."
    longest = max(len(holding.cards) for deal in deals for holding in deal)
    return Examples(
        f"{capital(unit)}s that count" if deals[1:] else f"A {unit} that counts",
        caption,
        deals,
        "small" if longest > _MOST_AT_FULL_SIZE else "",
        emblem_key(question.game.deck),
    )


def _cards_in(deals: list[list[DrawnHolding]]) -> list[Drawn]:
    return [card for deal in deals for holding in deal for card in holding.cards]


def _unticked(holding: DrawnHolding) -> DrawnHolding:
    return holding._replace(cards=[replace(card, ticked=False) for card in holding.cards])


def _draw_deal(question: Question, cards: list[int]) -> list[DrawnHolding]:
    drawn, ticked = draw_deck(question.game.deck), supporting(question.event, question.game, cards)
    by_place, deal = _looks_at_places(question), []
    for label, held in holdings(question, cards):
        places = [cards.index(card) + 1 for card in held]
        if not by_place or places != sorted(places):
            places = [0 for _ in held]
        faces = [
            replace(drawn[card], place=place, ticked=card in ticked)
            for card, place in zip(held, places, strict=True)
        ]
        deal.append(DrawnHolding(label, faces))
    return deal


def _looks_at_places(question: Question) -> bool:
    """Rather than at whole hands."""
    seats = [seat.places for seat in question.game.seats]
    return any(
        isinstance(node, Until)
        or (isinstance(node, At) and node.places != sum(s for s in seats if s & node.places))
        for node in nodes_in(roots_of(question), stop_at=(At, Until))
    )
