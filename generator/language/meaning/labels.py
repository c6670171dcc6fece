"""Labels: which places of the deal `north+south:` or `first 3:` looks at, and words for them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.cards.deck import members, set_of
from generator.cards.notation import fold
from generator.errors import did_you_mean
from generator.events.game.game import Game, Seat
from generator.events.tree import Places, places
from generator.language.parse.syntax import Label, Misread
from generator.printing import capital, counted, listed

PLACES = re.compile(
    r"first ?(?P<first>[0-9]+)(?: cards?)?|cards? ?(?P<low>[0-9]+)(?: ?\.\. ?(?P<high>[0-9]+))?"
)

_LAST = re.compile(r"last(?: ?(?P<many>[0-9]+))?(?: cards?)?")
_DRAW_WORDS = re.compile(r"(?<![a-z])(?:rolls?|toss(?:es)?|draws?)(?![a-z])")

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
    within_a_hand: Literal["", "start", "end"] = ""  # where `places` count from, in `hands(…)`

    def places_in(self, hand: Places) -> Places:
        """Return its places in the deal, while `hands(…)` is looking at this hand."""
        if not self.within_a_hand:
            return self.places
        own = members(hand) if self.within_a_hand == "start" else members(hand)[::-1]
        return set_of(own[place] for place in members(self.places))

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


def read_label(label: Label, game: Game, in_hands: bool = False) -> View:
    views, seen, column = [], 0, label.column
    signed = re.search("[+-]", label.text)
    aside = f' Between quantities, put spaces round "{signed[0]}".' if signed else ""
    for piece in label.text.split("+"):
        views.append(_view(piece.strip(), column, game, aside, in_hands))
        if views[-1].within_a_hand != views[0].within_a_hand:
            raise Misread(column, "Inside hands(…), give these a label each.")
        if seen & views[-1].places:
            raise Misread(column, f'The label takes the cards of "{piece}" twice. Leave one out.')
        seen |= views[-1].places
        column += len(piece) + 1
    if len(views) == 1:
        return views[0]
    subject = listed(view.subject for view in views)
    noun = listed(view.noun for view in views)
    hands = all(view.is_a_hand for view in views)
    within = views[0].within_a_hand
    return View(seen, f"{subject} together", f"{noun} together", True, hands, within)


def _view(text: str, column: int, game: Game, aside: str, in_hands: bool) -> View:
    if seat := find_seat(game.seats, text):
        return seat_view(seat)
    plain = _DRAW_WORDS.sub("card", fold(text))
    if last := _LAST.fullmatch(plain):
        low, high = 1, int(last["many"] or 1)
    elif found := PLACES.fullmatch(plain):
        low, high = int(found["low"] or 1), int(found["first"] or found["high"] or found["low"])
    elif not text or re.match(r"(first|last|top|cards?)\b", plain):
        raise Misread(column, 'Write places like "first 3:", "card 14:", "cards 2..3:" or "last:".')
    else:
        raise Misread(column, no_such_seat(game.seats, text) + aside)
    if not low or not high:
        raise Misread(column, "Places count from 1, the top card.")
    if low > high:
        raise Misread(column, f"Put the lower place first: cards {high}..{low}.")
    _check_reach(high, column, game, in_hands, bool(last))
    words = _places_words(low, high, "last" if last else "first")
    view = View(places(low, high), words, words, plural=low < high, is_a_hand=False)
    if in_hands:
        words += " of that hand"
        return view._replace(subject=words, noun=words, within_a_hand="end" if last else "start")
    return view._replace(places=view.places << game.hand - high) if last else view


def _check_reach(place: int, column: int, game: Game, in_hands: bool, from_the_end: bool) -> None:
    smallest = min(seat.places.bit_count() for seat in game.seats)
    if in_hands and place > smallest:
        has = counted(smallest, "card")
        raise Misread(column, f"Inside hands(…), places count within each hand, and one has {has}.")
    if from_the_end and place > game.hand:
        raise Misread(column, f"The deal has only {counted(game.hand, 'card')}.")
    if place > game.depth:
        has = counted(game.depth, "card") + (" that are not dead" if game.dead else "")
        raise Misread(column, f"Place {place:,} is past the end of the deck, which has {has}.")


def _places_words(low: int, high: int, end: str) -> str:
    if low == 1:
        return f"the {end} card" if high == 1 else f"the {end} {high:,} cards"
    if low == high:
        return f"the {ordinal(low)} card"
    if high == low + 1:
        return f"the {ordinal(low)} and {ordinal(high)} cards"
    return f"the cards at places {low:,} to {high:,}"
