"""What is drawn, as piles of things that look alike, and the four ways to count it.

>>> from generator.language.make_game import make_game
>>> game = make_game(deck="letters of BANANA")
>>> [pile.most for pile in piles_of(game, game.sources[0], draws=2)]
[1, 2, 2]
"""

from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from generator.cards.deck import CardSet, Deck, Face, members, set_of
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.question import Question, roots_of
from generator.events.tree import (
    EVERY_CARD,
    Among,
    At,
    Matches,
    Node,
    Ordered,
    Points,
    Run,
    Until,
    is_about_order,
    nodes_in,
    places,
    sets_in,
    with_children,
)

Way = Literal["count", "orders", "selections", "arrangements"]
WAYS: tuple[Way, ...] = get_args(Way)
ALIKE: tuple[Way, ...] = ("selections", "arrangements")  # these do not tell copies apart


class Pile(NamedTuple):
    cards: CardSet
    copies: int
    most: int  # that can be drawn

    @property
    def card(self) -> int:
        """The one that stands for them all."""
        return (self.cards & -self.cards).bit_length() - 1


def piles_of(game: Game, source: Source, draws: int) -> list[Pile]:
    alike: dict[str, CardSet] = {}
    for card in members(source.cards):
        alike[game.deck.labels[card]] = alike.get(game.deck.labels[card], 0) | 1 << card
    sizes = ((cards, game.deck.weight_of(cards)) for cards in alike.values())
    return [Pile(cards, n, draws if source.put_back else min(n, draws)) for cards, n in sizes]


def one_of_each(game: Game, event: Node, piles: list[Pile]) -> tuple[Game, Node]:
    """Return the game in which each draw is any one pile, put back, and the event in that game."""
    kept = [pile.card for pile in piles]

    def moved(cards: CardSet) -> CardSet:
        found = set_of(place for place, card in enumerate(kept) if cards >> card & 1)
        return cards if cards == EVERY_CARD else found

    def evened(deck: Deck, faces: tuple[Face, ...]) -> Deck:
        return replace(deck, faces=faces, weights=(1,) * len(faces))

    def read(node: Node) -> Node:
        match node:
            case Points(worths):
                return Points(tuple((moved(cards), worth) for cards, worth in worths))
            case Run(length, cards, gaps):
                return Run(length, moved(cards), gaps)
            case Among(cards, inner):
                return Among(moved(cards), read(inner))
            case Ordered(sets, circle):
                return type(node)(tuple(map(moved, sets)), circle)
        return with_children(node, read)

    sources = (
        Source(moved(s.cards), True, s.places, evened(s.deck, s.deck.faces), len(s.deck))
        for s in game.own_sources
    )
    deck = evened(game.deck, tuple(game.deck.faces[card] for card in kept))
    even = replace(game, deck=deck, put_back=True, own_sources=tuple(sources), dead=0)
    return replace(even, wild=moved(game.wild)), read(event)


def names_a_place(roots: list[Node], game: Game) -> bool:
    return any(
        isinstance(node, Until | Matches)
        or (isinstance(node, At) and node.places != places(1, game.hand))
        for node in nodes_in(roots)
    )


def sees_order(roots: list[Node], game: Game) -> bool:
    return names_a_place(roots, game) or is_about_order(roots)


def uncountable(question: Question, way: Way = "count") -> str:
    """Return why its outcomes have no number of this kind, if they have none."""
    game, roots = question.game, roots_of(question)
    puts_back = any(source.put_back for source in game.sources)
    if question.mulligan:
        return "with mulligans the outcomes are not equally likely"
    if game.stages:
        return "the outcomes of draws that depend on earlier ones need not be equally likely"
    if any(source.deck.paths for source in game.sources):
        return "shares are not counts of anything"
    if puts_back and any(isinstance(node, Until) for node in nodes_in(roots)):
        return "a wait that may go on for ever has no number of outcomes"
    if game.circle and (game.known or game.several or names_a_place(roots, game)):
        return "rotations count as one, so no place in the circle can be named or known"
    if game.circle and puts_back and way not in ALIKE and max(game.deck.weights) > 1:
        return "in a circle, copies that are put back are counted only as alike"
    if way == "selections" and game.seats[1:]:
        return "a selection is of one hand, and this game has several"
    if way == "selections" and (game.circle or sees_order(roots, game)):
        cause = "a circle has one" if game.circle else "the event is about order"
        return f"a selection has no order, and {cause}"
    piles = (pile for s in game.sources for pile in piles_of(game, s, 1) if way in ALIKE)
    sets = sets_in(nodes_in(roots))
    if any(0 != pile.cards & cards != pile.cards for pile in piles for cards in sets):
        return "the event tells apart copies that look alike"
    return ""
