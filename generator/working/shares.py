"""The chance of some kinds at one draw, written as their source was typed."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from generator.cards.deck import Branch, CardSet, Deck, members
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.working.recipe import Chance, one_of, ratio

Path = tuple[Branch, ...]


def share(cards: CardSet, source: Source, game: Game) -> Chance:
    """Return the chance that one draw is of these kinds, written as the source was typed."""
    weight = game.deck.weight_of(cards & source.cards)
    if not source.deck.paths:
        return ratio(weight, source.size)
    paths = [] if source.deck.facts else list(paths_to(cards, source))
    if len(paths) == 1 and len(paths[0]) == 1:
        return as_typed(paths[0][0])
    return typed_share(*Fraction(weight, source.size).as_integer_ratio(), source.deck)


def typed_share(top: int, bottom: int, deck: Deck) -> Chance:
    """Return a chance that is shown as a decimal if the deck's shares were typed so."""
    return replace(ratio(top, bottom), decimal=is_in_decimals(deck))


def is_in_decimals(deck: Deck) -> bool:
    return bool(deck.paths) and not any("/" in b.typed for path in deck.paths for b in path)


def as_typed(branch: Branch) -> Chance:
    top, _, bottom = branch.typed.partition("/")
    if top.isdigit() and bottom.isdigit():
        return ratio(int(top), int(bottom))
    chance = branch.chance
    return Chance(one_of(chance.numerator), one_of(chance.denominator), decimal=not bottom)


def paths_of(source: Source) -> dict[int, Path]:
    return dict(zip(members(source.cards), source.deck.paths, strict=True))


def paths_to(cards: CardSet, source: Source) -> Iterator[Path]:
    """Yield each path as far as it matters: it stops at a branch whose every end is wanted."""
    paths = paths_of(source)
    mixed = {
        path[:n]
        for kind, path in paths.items()
        if not cards >> kind & 1
        for n in range(len(path) + 1)
    }
    yield from dict.fromkeys(
        next(path[:n] for n in range(1, len(path) + 1) if path[:n] not in mixed)
        for kind, path in paths.items()
        if cards >> kind & 1
    )
