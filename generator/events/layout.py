"""How a deal is shown: each hand, and as many more cards as the question looks at."""

from typing import NamedTuple

from generator.cards.deck import members
from generator.events.question import Question, TableQuestion, roots_of
from generator.events.tree import At, Until, is_about_order, nodes_in


class DealLine(NamedTuple):
    """The places of the deck that are shown together, counted from 0."""

    label: str  # empty for a lone hand
    start: int
    stop: int | None  # None for as far as the question looked
    in_order: bool  # and not sorted as a player would sort them


class Layout(NamedTuple):
    lines: list[DealLine]
    looks_at: int  # how far down the labels look
    waits: list[Until]  # which may look further


def layout_of(asked: Question | TableQuestion) -> Layout:
    game, nodes = asked.game, list(nodes_in(roots_of(asked), stop_at=(At, Until)))
    views = [node.places for node in nodes if isinstance(node, At)]
    waits = [node for node in nodes if isinstance(node, Until)]
    ordered = is_about_order(nodes)
    if not (game.several or views or waits):
        lines = [DealLine("", 0, game.hand, in_order=False)]
    elif not game.several and (ordered or game.seats[0].places not in views):
        lines = [DealLine("in order", 0, None, in_order=True)]
    else:
        lines = []
        for name, held, _ in game.seats:
            in_order = ordered or bool(waits) or any(view & held not in (0, held) for view in views)
            lines.append(DealLine(name, members(held)[0], held.bit_length(), in_order))
        lines.append(DealLine("then", game.hand, None, in_order=True))
    return Layout(lines, max((view.bit_length() for view in views), default=0), waits)
