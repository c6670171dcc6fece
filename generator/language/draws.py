"""The games in which a face is a kind with a weight: dice, shares, `replace` and `draw`."""

import re
from collections.abc import Callable, Sequence

from generator.cards.deck import MOST_DRAWS, Deck
from generator.cards.kinds import as_kinds, side_by_side
from generator.errors import BadInput, about
from generator.events.game.game import Game
from generator.events.game.seats import Source
from generator.events.tree import places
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


def size_of_hand(deck: Deck, given: int | None) -> int | None:
    """Return the size that is given, or that the deck implies: 3 for `3d6`, and 1 for `d6`."""
    if deck.hand and given not in (None, deck.hand):
        die = f"d{len(deck)}"
        raise BadInput(
            f"{deck.hand}{die} is {deck.nouns.counted(deck.hand)}, but {given:,} are asked for. "
            f"Write the deck as {die} to roll any number."
        )
    return given or deck.hand or (1 if deck.is_endless else None)


def read_draws(draws: Sequence[str], find: Callable[[str], Deck], put_back: bool) -> Game:
    """Return the game with a hand for each of `draws`, from a deck of its own."""
    names, decks = [], []
    with about("draw"):
        for name, given, text in map(_split, draws):
            with about(name):
                decks.append(as_kinds(find(text)))
                if not (size := size_of_hand(decks[-1], given)):
                    raise BadInput(f"say how many are drawn, as in {_EXAMPLE}.")
                check_draws(size, decks[-1], put_back)
            names.append(f"{name}={size}")
        sizes = hand_sizes(", ".join(names), 1)
        _check_limit(sum(sizes.values()))
    seats, sources, first = seated(sizes), [], 0
    for seat, deck in zip(seats, decks, strict=True):
        sources.append(Source(deck.cards << first, put_back or deck.is_endless, seat.places, deck))
        first += len(deck)
    hand = sum(sizes.values())
    return Game(side_by_side(decks), hand, several=tuple(seats), sources=tuple(sources))


def from_one_deck(deck: Deck, hand: int, put_back: bool) -> Game:
    """Return the game whose hand, and all the places after them, come from `deck`."""
    check_draws(hand, deck, put_back)
    put_back = put_back or deck.is_endless
    depth = MOST_DRAWS if put_back else min(deck.size, MOST_DRAWS)
    source = Source(deck.cards, put_back, places(1, depth), deck)
    return Game(deck, hand, sources=(source,))


def check_draws(draws: int, deck: Deck, put_back: bool) -> None:
    _check_limit(draws)
    if draws > deck.size and not (put_back or deck.is_endless):
        raise BadInput(
            f"{draws:,} cannot be drawn from {deck.nouns.counted(deck.size)}. "
            'Draw fewer, or put each one back with "replace".'
        )


def _check_limit(draws: int) -> None:
    if draws > MOST_DRAWS:
        raise BadInput(f"That is {draws:,} draws. The limit is {MOST_DRAWS:,}.")
