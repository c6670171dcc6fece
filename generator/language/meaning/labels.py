"""Labels: which places of the deal `north+south:` or `first 3:` looks at, and words for them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.cards.notation import fold
from generator.errors import did_you_mean
from generator.events.game.game import Game, Seat
from generator.events.tree import Places, places
from generator.language.parse.syntax import Label, Misread
from generator.printing import capital, counted, listed

PLACES = re.compile(
    r"first ?(?P<first>[0-9]+)(?: cards?)?|cards? ?(?P<low>[0-9]+)(?: ?\.\. ?(?P<high>[0-9]+))?"
)

_PRONOUNS = {"me": "my", "i": "my", "mine": "my", "you": "your", "yours": "your"}
_THINGS = (
    "hand", "board", "flop", "turn", "river", "kitty", "widow", "crib", "skat", "talon", "stock",
    "pile", "library", "table", "dealer", "player", "opponent", "prizes", "draws", "others",
)  # fmt: skip
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class View(NamedTuple):
    """Some cards of the deal."""

    places: Places
    subject: str  # "North"
    noun: str  # "North's hand"
    plural: bool = False
    is_a_hand: bool = True  # and not just the cards at some places

    @property
    def is_one_card(self) -> bool:
        return not self.is_a_hand and self.places.bit_count() == 1


def ordinal(place: int) -> str:
    if 0 < place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    endings = {} if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place:,}{endings.get(place % 10, 'th')}"


def seat_view(seat: Seat) -> View:
    name = fold(seat.name)
    if name in _PRONOUNS:
        subject = noun = f"{_PRONOUNS[name]} hand"
    elif name in _THINGS:
        subject = noun = f"the {name}"
    elif name in _ORDINALS:
        subject = noun = f"the {name} hand"
    elif re.fullmatch(r"hand [0-9]+", name):
        subject = noun = name
    else:
        subject = capital(seat.name)
        noun = f"{subject}’s hand"
    return View(seat.places, subject, noun, plural=name in _THINGS and name.endswith("s"))


def find_seat(seats: Sequence[Seat], name: str) -> Seat | None:
    """A hand by its name, or by its number."""
    named = {f"hand{number}": seat for number, seat in enumerate(seats, 1)}
    named |= {seat_key(seat.name): seat for seat in seats}
    return named.get(seat_key(name))


def seat_key(name: str) -> str:
    return re.sub(r"[\s_]", "", fold(name))


def own_seat(seats: Sequence[Seat]) -> Seat | None:
    """The hand that a term with no label looks at."""
    return seats[0] if len(seats) == 1 else find_seat(seats, "hand")


def no_such_seat(seats: Sequence[Seat], name: str) -> str:
    names = [seat.name for seat in seats]
    if names == ["hand"]:
        return f"There is no hand called \"{name}\". Name the hands with --hands '{name}, …'."
    every = f"The hands are {listed(names)}."
    hint = f" {every}" if name[-1:].isdigit() else did_you_mean(name, names, every)
    return f'There is no hand called "{name}".{hint}'


def read_label(label: Label, game: Game) -> View:
    views, seen, column = [], 0, label.column
    signed = re.search("[+-]", label.text)
    aside = f' Between quantities, put spaces round "{signed[0]}".' if signed else ""
    for piece in label.text.split("+"):
        views.append(_view(piece.strip(), column, game, aside))
        if seen & views[-1].places:
            raise Misread(column, f'The label takes the cards of "{piece}" twice. Leave one out.')
        seen |= views[-1].places
        column += len(piece) + 1
    if len(views) == 1:
        return views[0]
    subject = listed(view.subject for view in views)
    noun = listed(view.noun for view in views)
    hands = all(view.is_a_hand for view in views)
    return View(seen, f"{subject} together", f"{noun} together", plural=True, is_a_hand=hands)


def _view(text: str, column: int, game: Game, aside: str) -> View:
    if seat := find_seat(game.seats, text):
        return seat_view(seat)
    if not (found := PLACES.fullmatch(fold(text))):
        if not text or re.match(r"(first|last|top|cards?)\b", fold(text)):
            raise Misread(column, 'Write places like "first 3:", "card 14:" or "cards 2..3:".')
        raise Misread(column, no_such_seat(game.seats, text) + aside)
    low, high = int(found["low"] or 1), int(found["first"] or found["high"] or found["low"])
    if not low or not high:
        raise Misread(column, "Places count from 1, the top card.")
    if low > high:
        raise Misread(column, f"Put the lower place first: cards {high}..{low}.")
    if high > game.depth:
        has = counted(game.depth, "card") + (" that are not dead" if game.dead else "")
        raise Misread(column, f"Place {high:,} is past the end of the deck, which has {has}.")
    if low == high:
        words = f"the {ordinal(low)} card"
    elif low == 1:
        words = f"the first {high:,} cards"
    elif high == low + 1:
        words = f"the {ordinal(low)} and {ordinal(high)} cards"
    else:
        words = f"the cards at places {low:,} to {high:,}"
    return View(places(low, high), words, words, plural=low < high, is_a_hand=False)
