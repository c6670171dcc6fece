"""Labels: which places of the deal `north+south:` or `first 3:` looks at, and words for them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.cards.deck import MOST_DRAWS, members, set_of
from generator.cards.notation import fold
from generator.cards.nouns import CARDS, Nouns, plural
from generator.errors import did_you_mean
from generator.events.game.game import Game, Seat
from generator.events.tree import Places, places
from generator.language.parse.syntax import Label, Misread
from generator.printing import ORDINALS, capital, listed, ordinal

_PLACES = re.compile(
    r"first ?(?P<first>[0-9]+)(?: cards?)?|cards? ?(?P<low>[0-9]+)(?: ?\.\. ?(?P<high>[0-9]+))?"
)

_LAST = re.compile(r"last(?: ?(?P<many>[0-9]+))?(?: cards?)?")
_DRAW_WORDS = re.compile(r"(?<![a-z])(?:rolls?|toss(?:es)?|draws?)(?![a-z])")

_PRONOUNS = {"me": "my", "i": "my", "mine": "my", "you": "your", "yours": "your"}
_THINGS = (
    "hand", "board", "flop", "turn", "river", "kitty", "widow", "crib", "skat", "talon", "stock",
    "pile", "library", "table", "dealer", "player", "opponent", "prizes", "draws", "others",
)  # fmt: skip


class View(NamedTuple):
    """Some cards of the deal."""

    places: Places
    subject: str  # "North"
    noun: str  # "North's hand"
    plural: bool = False
    is_a_hand: bool = True  # and not just the cards at some places
    within_a_hand: bool = False  # its places count within each hand of `hands(…)`
    nouns: Nouns = CARDS
    from_the_end: bool = False  # of the hand, whose size therefore matters
    owner: str = ""  # "North", where its noun is "North’s hand"
    is_one_card: bool = False  # and not a hand that holds one
    varies: bool = False  # earlier draws say how many of its places are filled

    def places_in(self, hand: Places) -> Places:
        """Return its places in the deal, while `hands(…)` is looking at this hand."""
        if not self.within_a_hand:
            return self.places
        own = members(hand)[::-1] if self.from_the_end else members(hand)
        return set_of(own[place] for place in members(self.places))

    @property
    def holds(self) -> str:
        return "include" if self.nouns.are_cards and not self.is_a_hand else self.nouns.holds


def nouns_at(game: Game, where: Places) -> Nouns:
    """Return the nouns for these places, which may be the only dice among several draws."""
    own = {source.deck.nouns for source in game.sources if source.places & where}
    nouns = own.pop() if len(own) == 1 else game.nouns
    # Dice that are thrown together make one roll, so each of them is not called a roll too.
    together = nouns.hand == nouns.draw and (game.deck.hand or game.several)
    return replace(nouns, draw=nouns.one) if together else nouns


def seat_view(seat: Seat, game: Game) -> View:
    """Return what a hand is called, wherever it is spoken of: "North", "my hand", "the dice"."""
    name, nouns = fold(seat.name), nouns_at(game, seat.places)
    whole, many, owner = nouns.hand, False, ""
    if is_one := seat.places.bit_count() == 1 and not (nouns.are_cards and game.several):
        whole = "result" if nouns.one == "trial" else nouns.draw if nouns.result else nouns.one
    elif nouns.result or nouns.hand == nouns.draw:
        whole, many = nouns.draws if nouns.one == "coin" else nouns.many, True
    if any(source.places == seat.places for source in game.rolls):
        subject = noun = f"the {seat.name}"
    elif name in _PRONOUNS:
        subject = noun = f"{_PRONOUNS[name]} {whole}"
    elif name in _THINGS:
        subject = noun = f"the {whole if name == 'hand' else name}"
        many = many if name == "hand" else name.endswith("s")
    elif name in ORDINALS:
        subject = noun = f"the {name} {nouns.hand}"
        many = False
    elif re.fullmatch(r"hand [0-9]+", name):
        subject = noun = name.replace("hand", nouns.hand)
        many = False
    elif game.own_sources and seat.name[1:] and not seat.name[0].isupper():  # it is no person
        subject = noun = f"the draw “{seat.name}”"
        many = False
        if forms := own_noun(seat, game):
            many = seat.places.bit_count() > 1
            subject = noun = f"the {forms[many]}"
        is_one = seat.places.bit_count() == 1
    else:
        noun = f"{(owner := capital(seat.name))}’s {whole}"
        subject = owner if nouns.are_cards else noun
    view = View(seat.places, subject, noun, many, nouns=nouns, owner=owner, is_one_card=is_one)
    return view._replace(varies=bool(seat.places & game.varying))


def own_noun(seat: Seat, game: Game) -> tuple[str, str] | None:
    """Return "test" and "tests", if the draw is named after things that it alone draws."""
    nouns = [source.deck.nouns for source in game.own_sources]
    for own in (s.deck.nouns for s in game.own_sources if s.places & seat.places):
        for forms in ((own.one, own.many), (own.draw, own.draws)):
            if seat.name in forms and "draw" not in forms:
                return forms if sum(forms[0] in (n.one, n.draw) for n in nouns) == 1 else None
    return None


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
        if in_hands and len({(view.within_a_hand, view.from_the_end) for view in views}) > 1:
            raise Misread(column, "Inside hands(…), give these a label each.")
        if seen & views[-1].places:
            raise Misread(
                column, f'The label takes the {game.nouns.many} of "{piece}" twice. Leave one out.'
            )
        seen |= views[-1].places
        column += len(piece) + 1
    if len(views) == 1:
        return views[0]
    subject = listed(view.subject for view in views)
    noun = listed(view.noun for view in views)
    hands = all(view.is_a_hand for view in views)
    within = views[0].within_a_hand
    nouns = nouns_at(game, seen)
    last = any(view.from_the_end for view in views)
    both = View(seen, f"{subject} together", f"{noun} together", True, hands, within, nouns, last)
    return both._replace(varies=bool(seen & game.varying))


def _view(text: str, column: int, game: Game, aside: str, in_hands: bool) -> View:
    if seat := find_seat(game.seats, text):
        return seat_view(seat, game)
    plain = _DRAW_WORDS.sub("card", fold(text))
    draw = game.nouns.draw if game.nouns.draw in ("card", "roll", "toss") else "draw"
    if last := _LAST.fullmatch(plain):
        low, high = 1, int(last["many"] or 1)
    elif found := _PLACES.fullmatch(plain):
        low, high = int(found["low"] or 1), int(found["first"] or found["high"] or found["low"])
    elif not text or re.match(r"(first|last|top|cards?)\b", plain):
        like = f'"first 3:", "{draw} 14:", "{plural(draw)} 2..3:" or "last:"'
        raise Misread(column, f"Write places like {like}.")
    else:
        raise Misread(column, no_such_seat(game.seats, text) + aside)
    if not low or not high:
        top = "the top card" if game.nouns.are_cards else f"the first {draw}"
        raise Misread(column, f"Places count from 1, {top}.")
    if low > high:
        raise Misread(column, f"Put the lower place first: {plural(draw)} {high}..{low}.")
    _check_reach(high, column, game, in_hands, bool(last))
    where = places(low, high) << (game.hand - high if last and not in_hands else 0)
    nouns = nouns_at(game, -1 if in_hands else where)
    words = _places_words(low, high, "last" if last else "first", nouns)
    own = [seat for seat in game.seats if game.own_sources[1:] and not where & ~seat.places]
    for seat in own if not (in_hands or last) else ():  # they count afresh in each deck's draw
        before, name = members(seat.places)[0], seat_view(seat, game).noun
        within = _places_words(low - before, high - before, "first", nouns)
        words = name if where == seat.places and low == high else f"{within} of {name}"
    words += f" of that {nouns.hand}" if in_hands else ""
    return View(
        where, words, words, low < high, False, in_hands, nouns, bool(last), is_one_card=low == high
    )


def _check_reach(place: int, column: int, game: Game, in_hands: bool, from_the_end: bool) -> None:
    nouns, smallest = game.nouns, min(seat.places.bit_count() for seat in game.seats)
    if game.varying and (
        in_hands or from_the_end or game.varying & places(1, min(place, game.hand))
    ):
        raise Misread(column, "A size is drawn, so this place is not fixed. Use a draw’s name.")
    if in_hands and place > smallest:
        fault = f"places count within each {nouns.hand}, and one has {nouns.counted(smallest)}"
        raise Misread(column, f"Inside hands(…), {fault}.")
    if from_the_end and place > game.hand:
        raise Misread(column, f"The {nouns.verb} has only {nouns.counted(game.hand)}.")
    if place > game.depth and (game.own_sources or game.depth == MOST_DRAWS):
        raise Misread(column, f"Place {place:,} is past the last one, which is {game.depth:,}.")
    if place > game.depth:
        has = nouns.counted(game.depth) + (" that are not dead" if game.dead else "")
        fault = f"Place {place:,} is past the end of the {nouns.deck}, which has {has}."
        raise Misread(column, fault)


def _places_words(low: int, high: int, end: str, nouns: Nouns) -> str:
    if low == 1:
        return f"the {end} {nouns.draw}" if high == 1 else f"the {end} {high:,} {nouns.draws}"
    if low == high:
        return f"the {ordinal(low)} {nouns.draw}"
    if high == low + 1:
        return f"the {ordinal(low)} and {ordinal(high)} {nouns.draws}"
    return f"the {nouns.draws} at places {low:,} to {high:,}"
