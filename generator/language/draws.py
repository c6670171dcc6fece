"""The games in which a face is a kind with a weight: dice, shares, `replace` and `draw`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from generator.cards.deck import Deck, check_draws, members
from generator.cards.kinds import as_kinds, side_by_side
from generator.cards.notation import read_cards, show_cards
from generator.errors import BadInput, about
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.game.settings import DEFAULTS
from generator.language.seating import hand_sizes, seated

# The settings that `draw` speaks for.
OF_ONE_DECK = ("deck", "hand", "hands", "decks", "jokers", "known", "dead")

_DRAW = re.compile(r"(?P<name>[^=,]+)=\s*(?:(?P<size>[-0-9.]{1,99})\s+from\b)?(?P<deck>.*)", re.S)
_EXAMPLE = '"a = 2 from 4 red, 2 blue"'


def deck_in(draw: str) -> str:
    """Return what follows "from", or nothing if the text is not of that form."""
    return found["deck"].strip() if (found := _DRAW.fullmatch(draw)) else ""


def _split(text: str) -> tuple[str, int | None, str]:
    """Return the name, the size and the deck of `a = 2 from d6`. `a = 2d6` gives no size."""
    if not (found := _DRAW.fullmatch(text)) or not found["deck"].strip():
        raise BadInput(f"Give a name, a number and a deck, as in {_EXAMPLE}.")
    name, size = found["name"].strip(), found["size"]
    if size and not re.fullmatch("0*[1-9][0-9]*", size):
        raise BadInput(f'"{name}" draws {size}. Give a whole number of 1 or more.')
    return name, int(size) if size else None, found["deck"].strip()


def _size_of_hand(deck: Deck, given: int | None) -> int | None:
    """Return the size that is given, or that the deck implies: 3 for `3d6`, and 1 for `d6`."""
    if deck.hand and given not in (None, deck.hand):
        die = f"d{len(deck)}"
        raise BadInput(
            f"{deck.hand}{die} is {deck.nouns.counted(deck.hand)}, not {given:,}. "
            f"Write the deck as {die} to roll any number."
        )
    return given or deck.hand or (1 if deck.is_endless else deck.size if deck.is_a_word else None)


def from_several_decks(chosen: Mapping[str, Any], find: Callable[[str], Deck]) -> Game:
    """Return the game of `draw`, in which each hand has a deck of its own."""
    for name in OF_ONE_DECK:
        if chosen[name] not in (DEFAULTS[name], None) or (name == "hand" and chosen[name]):
            raise BadInput(
                f'"draw" gives each hand its own size and deck, so it takes no "{name}". '
                "Leave that out."
            )
    noun, put_back = chosen["noun"], chosen["replace"]
    names, decks = [], []
    with about("draw"):
        for name, given, text in map(_split, chosen["draw"]):
            with about(name):
                decks.append(as_kinds(find(text).called(noun) if noun else find(text)))
                if not (size := _size_of_hand(decks[-1], given)):
                    raise BadInput(f"say how many are drawn, as in {_EXAMPLE}.")
                _check_room(size, decks[-1], put_back)
            names.append(f"{name}={size}")
        sizes = hand_sizes(", ".join(names), 1)
        check_draws(sum(sizes.values()))
    seats, sources, first = seated(sizes), [], 0
    for seat, deck in zip(seats, decks, strict=True):
        is_put_back = put_back or deck.is_endless
        sources.append(Source(deck.cards << first, is_put_back, seat.places, deck, deck.size))
        first += len(deck)
    hand = sum(sizes.values())
    return Game(side_by_side(decks), hand, several=tuple(seats), own_sources=tuple(sources))


def with_replacement(deck: Deck, words: str, hand: int, chosen: Mapping[str, Any]) -> Game:
    """Return the game whose hands, and all the places after them, come from all of `deck`."""
    _size_of_hand(deck, hand)
    _refuse_what_is_for_cards(deck, chosen)
    with about("dead"):
        if (dead := read_cards(deck, chosen["dead"])) == deck.cards:
            raise BadInput("that is the whole deck. Leave a card to draw.")
    words += f" without {show_cards(deck, members(dead))}" if dead else ""
    several = chosen["hands"] not in ("", None)
    with about("hands"):
        sizes = hand_sizes(chosen["hands"], hand) if several else {"hand": hand}
    deck, draws = as_kinds(deck, dead), sum(sizes.values())
    check_draws(draws)
    seats = tuple(seated(sizes)) if several else ()
    return Game(deck, draws, several=seats, put_back=True, deck_words=words)


def _refuse_what_is_for_cards(deck: Deck, chosen: Mapping[str, Any]) -> None:
    what = deck.sort if deck.is_endless else f"{deck.nouns.many} that are put back"
    if chosen["known"].strip():
        raise BadInput(
            f'"known" is not for {what}. Say what is known in the question, as in '
            '"… given first 1: has(…)".'
        )
    if deck.weights and chosen["dead"].strip():
        raise BadInput(f'"dead" is not for {what}. Type the deck without them.')
    if deck.is_endless and chosen["wild"].strip():
        raise BadInput(f'"wild" is not for {what}. Ask about a set, as in "count(1 | 6)".')


def _check_room(draws: int, deck: Deck, put_back: bool) -> None:
    if draws > deck.size and not (put_back or deck.is_endless):
        raise BadInput(
            f"{draws:,} cannot be drawn from {deck.nouns.counted(deck.size)}. "
            'Draw fewer, or put each one back with "replace".'
        )
