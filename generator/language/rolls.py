"""The game that the dice of a question make, alone or beside the draws of its own game."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil, inf, log

from generator.cards.deck import Deck, check_draws
from generator.cards.kinds import side_by_side
from generator.cards.rolls import Roll, die_for
from generator.errors import BadInput
from generator.events.game.game import Game
from generator.events.game.seats import Seat, Source
from generator.events.tree import places
from generator.language.meaning.exploding import Needs, seldom_passed, span
from generator.language.meaning.resolve import Findings
from generator.language.meaning.terms import Event, Quantity, Rolled
from generator.printing import ordinal

_MOST_FACES = 3_000  # of an exploding die that is counted exactly
_MOST_ROLLS = 26
_NEVER = 2.0**-64


def cap_for(quantity: Quantity, found: Findings) -> int | None:
    """Return a value that it very seldom reaches, if only exploding dice give it no highest."""
    highest = {r.place: seldom_passed(r.roll) for r in found.rolls.values() if r.roll.explodes}
    (low, high), seldom = span(quantity), span(quantity, highest)[1]
    return ceil(seldom) + 1 if high == inf and -inf < low and seldom < inf else None


def with_rolls(
    game: Game, found: Findings, events: Iterable[Event], quantity: Quantity, cap: int | None
) -> Game:
    """Return the game with a hand for each roll, for a question of these events and quantity."""
    rolls, needs = list(found.rolls.values()), Needs()
    if len(rolls) > _MOST_ROLLS:
        raise BadInput(f"This has {len(rolls)} rolls, and the limit is {_MOST_ROLLS}. Join some.")
    needs.of(quantity, -inf, inf if cap is None else cap)
    for event in events:
        needs.of_event(event)
    dice = [_die(rolled.roll, float(needs.get(rolled.place, 0))) for rolled in rolls]
    if found.about_the_draws or found.about_a_deal:
        game = _as_a_draw(game, found)
        faces = tuple(replace(face, rank=None) for die in dice for face in die.faces)
        weights = game.deck.weights + sum((die.weights for die in dice), ())
        deck = replace(
            game.deck, faces=game.deck.faces + faces, weights=weights, sort="mixed", paths=()
        )
    else:
        game = Game(dice[0], 0, names=game.names, keep=game.keep, tries=game.tries)
        deck = side_by_side(dice) if dice[1:] else dice[0]
    seats, sources, hand = list(game.several), list(game.own_sources), game.hand
    first = len(deck) - sum(map(len, dice))
    for rolled, die in zip(rolls, dice, strict=True):
        check_draws(hand + rolled.roll.number)
        where = places(hand + 1, hand := hand + rolled.roll.number)
        seats.append(Seat(_name(rolled, rolls), where))
        sources.append(Source(die.cards << first, True, where, die, die.size))
        first += len(die)
    return replace(game, deck=deck, hand=hand, several=tuple(seats), own_sources=tuple(sources))


def _die(roll: Roll, needed: float) -> Deck:
    if not roll.explodes:
        return die_for(roll)
    top, lowest = roll.faces[-1], roll.faces[0]
    needed -= (abs(roll.keeps) - 1) * lowest if roll.keeps == roll.number else 0
    if needed / top * len(set(roll.faces)) <= _MOST_FACES:
        return die_for(roll, max(ceil(needed), top))
    depth = ceil(log(_NEVER, roll.faces.count(top) / len(roll.faces)))
    return replace(die_for(roll, depth * top), is_cut_short=True)


def _as_a_draw(game: Game, found: Findings) -> Game:
    """Return the game with a source for each hand, and each card where it was in the deck."""
    is_plain = not (game.known or game.dead or game.wild or game.stages or game.deck.facts)
    if not is_plain or found.beyond_the_hands or found.about_each_hand:
        raise BadInput(
            "Dice in a question can be mixed only with a plain hand or plain draws: no waits, "
            "hands(…), stages, or known, dead or wild cards. Make the dice a --draw of their own."
        )
    deck = replace(game.deck, weights=game.deck.weights or (1,) * len(game.deck))
    source = game.sources[0]._replace(places=places(1, game.hand), deck=deck)
    return replace(game, deck=deck, several=game.seats, own_sources=game.own_sources or (source,))


def _name(rolled: Rolled, rolls: list[Rolled]) -> str:
    alike = [other for other in rolls if other.roll.text == rolled.roll.text]
    return (f"{ordinal(alike.index(rolled) + 1)} " if alike[1:] else "") + rolled.roll.text
