"""Words for amounts and places, which every narrator uses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from generator.cards.deck import CardSet, members
from generator.cards.nouns import Nouns, singular
from generator.cards.standard import STANDARD
from generator.events.game.game import Game
from generator.events.game.seats import Seat
from generator.events.tree import Places
from generator.language.meaning.labels import nouns_at, own_noun, seat_view
from generator.printing import listed, raised
from generator.working.problem import Problem
from generator.working.rules.quotas import Quota

_MOST_LISTED = 8


def some_of(number: int, of: int, things: str) -> str:
    if number == of == 1:
        return f"the one {singular(things)}"
    if number == of:
        return f"both {things}" if of == 2 else f"all {of:,} {things}"
    return f"{number:,} of the {of:,} {things}"


def any_of_the(draws: int, cards: int, nouns: Nouns) -> str:
    return f"any {draws} of the {cards} {nouns.many}" if draws < cards else f"all the {nouns.many}"


def amount_words(quota: Quota) -> tuple[str, int]:
    """Return words such as "at least 2", and the number that the noun after them agrees with."""
    allowed, possible = quota.allowed, quota.possible
    low, high = allowed[0], allowed[-1]
    if len(allowed) != high - low + 1:
        return listed(cut_values(allowed), "or"), high
    if low == high:
        return f"exactly {low if low > 1 else 'one'}", low
    if high == possible[-1]:
        return f"at least {low if low > 1 else 'one'}", low
    if low == possible[0]:
        return f"at most {high if high > 1 else 'one'}", high
    return f"{low} {'or' if high == low + 1 else 'to'} {high}", high


def cut_values(values: Sequence[int]) -> list[str]:
    """Return 3, 4, …, 9, 12 for numbers that rise, mostly by one step."""
    step = min((b - a for a, b in pairwise(values)), default=1)
    runs: list[list[int]] = []
    for number in values:
        if runs and runs[-1][-1] + step == number:
            runs[-1].append(number)
        else:
            runs.append([number])
    shown = [run if len(run) < 5 else [*run[:2], "…", run[-1]] for run in runs]
    return [str(number) for run in shown for number in run]


def set_name(cards: CardSet, problem: Problem) -> str:
    """Return words for any of a set, to follow "no": "aces or kings", but "Mountain"."""
    namer, deck = problem.namer, problem.game.deck

    def has_a_title(copies: CardSet) -> bool:
        """Return whether they are known only as copies of one card."""
        others = (*deck.groups["rank"], *deck.groups["suit"], deck.jokers)
        if deck.weight_of(copies) < 2 or copies in (cards & problem.game.stock for cards in others):
            return False
        name, *more = {deck.faces[card].name for card in members(copies)}
        return not (more or name.islower())

    called = namer.name(cards)
    is_titled = any(has_a_title(share.cards) for share in namer.shares(cards))
    return called.one if is_titled and called.plain else called.either


def seats_at(game: Game, places: Places) -> list[Seat]:
    """Return the hands that these places are the open places of, or all the places of."""
    seats = [seat for seat in game.seats if seat.places & places]
    whole = sum(seat.places for seat in seats)
    return seats if places in (whole, whole & game.open_places) else []


def places_words(game: Game, where: Places, draw: str = "") -> str:
    """Return words for some places as a whole: "North’s hand" or "the first 3 cards"."""
    if names := [seat_view(seat, game).noun for seat in seats_at(game, where)]:
        return f"{listed(names)} together" if names[1:] else names[0]
    nouns = nouns_at(game, where)
    nouns = replace(nouns, draw=draw or nouns.draw)
    if game.own_sources and (seat := next((s for s in game.seats if not where & ~s.places), None)):
        # They count within their own draw, since a branch of stages leaves out those before it.
        own = where >> members(seat.places)[0]
        return f"{_numbered(own, nouns)} of {seat_view(seat, game).noun}"
    return _numbered(where, nouns)


def _numbered(where: Places, nouns: Nouns) -> str:
    size = where.bit_count()
    first, last = (where & -where).bit_length(), where.bit_length()
    if size == 1:
        return f"{nouns.draw} {first:,}"
    if size == last:
        return f"the first {size:,} {nouns.draws}"
    if size == last - first + 1 > 2:
        return f"{nouns.draws} {first:,} to {last:,}"
    if size > _MOST_LISTED:
        return f"the other {size:,} {nouns.draws}"
    return f"{nouns.draws} {listed(str(place + 1) for place in members(where))}"


def draws_words(game: Game, where: Places) -> str:
    """Return the same with a hand's draws counted, to follow "2 of": "Ann’s 3 dice"."""
    nouns, size = nouns_at(game, where), where.bit_count()
    seats = seats_at(game, where)
    if not seats or (game.several and size == 1 and not nouns.are_cards):
        return places_words(game, where)
    draws = f"{size:,} {nouns.draws}" if size > 1 else nouns.draw
    if any(seat.known for seat in seats):
        draws = f"other {draws}"
    if game.several and not seats[1:]:
        # Among cards, only a hand that has an owner is spoken of by that name alone.
        view = seat_view(seats[0], Game(STANDARD))
        if view.subject != view.noun and (seat_view(seats[0], game).owner or not game.own_sources):
            return f"{view.subject}’s {draws}"
        if forms := own_noun(seats[0], game):
            return f"the {size:,} {forms[1]}" if size > 1 else f"the {forms[0]}"
        if view.subject != view.noun:  # its name is a label
            return f"the {nouns.counted(size) if size > 1 else nouns.one} of “{seats[0].name}”"
    if size == game.draws:
        return f"the {draws}"
    names = listed(seat_view(seat, game).noun for seat in seats)
    return f"the {draws} in {names}" if size > 1 else names


def power_words(base: int, power: int) -> str:
    """Return a power as it stands in a sentence: 6⁵."""
    return f"{base:,}{raised(power)}"
