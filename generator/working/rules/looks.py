"""What an event looks at: which places, from which sources, and by which groups."""

from functools import reduce
from operator import or_

from generator.cards.deck import CardSet, Grouping, set_of
from generator.events.draws import Part
from generator.events.game.game import Game
from generator.events.tree import (
    At,
    Node,
    Places,
    Until,
    groupings_in,
    nodes_in,
    places,
    sets_in,
    split,
)


def groupings_of(event: Node) -> set[Grouping]:
    return groupings_in(nodes_in([event]))


def has_a_wait(event: Node) -> bool:
    return any(isinstance(node, Until) for node in nodes_in([event], stop_at=(At, Until)))


def has_wild_cards(event: Node, game: Game) -> bool:
    """Return whether it tells the wild cards from the others."""
    return bool(game.wild and {game.wild, ~game.wild} & set(sets_in(nodes_in([event]))))


def labels_in(event: Node) -> list[At]:
    return [node for node in nodes_in([event], stop_at=(At,)) if isinstance(node, At)]


def views_in(event: Node, game: Game) -> set[Places]:
    """Return the places that each label looks at, or else those of the hand."""
    return {label.places for label in labels_in(event)} or {places(1, game.hand)}


def places_in(event: Node) -> Places:
    """Return the places that its labels look at, all together."""
    return reduce(or_, (label.places for label in labels_in(event)), 0)


def lone_view(event: Node, game: Game) -> Places | None:
    """Return the places of the one hand that the event looks at, if there is just one."""
    view, *others = views_in(event, game)
    return None if others or has_a_wait(event) else view


def parts_at(where: Places, game: Game) -> list[Part]:
    """Return those of these places that each source fills. Known cards are in no part."""
    return [Part(where & source.places, source) for source in game.sources if where & source.places]


def parts_in(event: Node, game: Game) -> list[Part]:
    """Return the parts that the event looks at, in the order of their first draws."""
    views = views_in(event, game)
    parts = (part for alike in split(reduce(or_, views), views) for part in parts_at(alike, game))
    return sorted(parts, key=lambda part: part.places & -part.places)


def lone_part(event: Node, game: Game) -> Part | None:
    parts = parts_in(event, game)
    return parts[0] if len(parts) == 1 else None


def kinds_at(where: Places, game: Game) -> CardSet:
    """Return the cards or kinds that can be drawn at these places."""
    return sum(source.cards for source in game.sources if source.places & where)


def known_at(where: Places, game: Game) -> CardSet:
    return set_of(card for place, card in game.known_at.items() if where >> place & 1)
