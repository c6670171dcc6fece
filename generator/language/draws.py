"""The games in which a face is a kind with a weight: dice, shares, `replace` and `draw`."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from generator.cards.deck import MOST_KINDS, Deck, check_draws, members
from generator.cards.kinds import as_kinds, side_by_side
from generator.cards.notation import read_cards, show_cards
from generator.cards.nouns import ITEMS, TRIALS, names_its_things
from generator.cards.standard import STANDARD
from generator.errors import BadInput, about
from generator.events.game.game import Game
from generator.events.game.seats import Option, Seat, Source, Stage
from generator.events.game.settings import DEFAULTS
from generator.events.ladder import Rung
from generator.events.tree import ALWAYS, Node, Number, places
from generator.language.meaning.names import checked_names
from generator.language.seating import hand_sizes, seated
from generator.language.stages import (
    Line,
    check_looks_back,
    earlier_draw,
    lines_in,
    outline,
    read_size,
    read_when,
)

# The settings that `draw` speaks for.
OF_ONE_DECK = ("deck", "hand", "hands", "decks", "jokers", "known", "dead")

_DRAW = re.compile(
    r"(?P<name>[^=,]+)=\s*(?:(?P<size>[-0-9.]{1,99})\s+from\b)?(?P<deck>.*)", re.S | re.I
)
_DRAWN_SIZE = re.compile(
    r"(?:\((_+)\)|([^,]*?[:(][^,]*?|[^\W\d]\w*)\s)\s*from\b(?=\s*[^\s,;])", re.I
)
_EXAMPLE = '"a = 2 from 4 red, 2 blue"'


def deck_in(draw: str) -> str:
    """Return what follows "from", or nothing if the text is not of that form."""
    return found["deck"].strip() if (found := _DRAW.fullmatch(draw)) else ""


class _Draw(NamedTuple):
    name: str
    size: int | str | None  # a number, the text of a quantity, or nothing for `a = 2d6`
    lines: list[Line]
    decks: list[Deck]  # of each line

    @property
    def is_staged(self) -> bool:
        return isinstance(self.size, str) or any(line.when or line.added for line in self.lines)


def _read(text: str, find: Callable[[str], Deck], noun: str) -> _Draw:
    if not (found := _DRAW.fullmatch(text)) or not found["deck"].strip(" ,;\n\t"):
        raise BadInput(f"Give a name, a number and a deck, as in {_EXAMPLE}.")
    name, typed, rest = found["name"].strip(), found["size"], found["deck"].strip()
    if typed and not re.fullmatch("0*[1-9][0-9]*", typed):
        raise BadInput(f'"{name}" draws {typed}. Give a whole number of 1 or more.')
    size: int | str | None = int(typed) if typed else None
    if not typed and (drawn := _DRAWN_SIZE.match(outline(rest))):
        size, rest = rest[slice(*drawn.span(drawn.lastindex or 0))].strip(), rest[drawn.end() :]
    with about(name):
        lines = lines_in(rest)
        decks = [find(line.deck).called(noun) if noun else find(line.deck) for line in lines]
    return _Draw(name, size, lines, list(map(as_kinds, decks)))


def _size_of_hand(deck: Deck, given: int | None) -> int | None:
    """Return the size that is given, or that the deck implies: 3 for `3d6`, and 1 for `d6`."""
    if deck.hand and given not in (None, deck.hand):
        die = f"d{len(deck)}"
        raise BadInput(
            f"{deck.hand}{die} is {deck.nouns.counted(deck.hand)}, not {given:,}. "
            f"Write the deck as {die} to roll any number."
        )
    return given or deck.hand or (1 if deck.is_endless else deck.size if deck.is_a_word else None)


def from_several_decks(
    chosen: Mapping[str, Any], find: Callable[[str], Deck], ladder: tuple[Rung, ...] = ()
) -> Game:
    """Return the game of `draw`, in which each hand has a deck of its own."""
    for name in OF_ONE_DECK:
        if chosen[name] not in (DEFAULTS[name], None) or (name == "hand" and chosen[name]):
            raise BadInput(
                f'"draw" gives each hand its own size and deck, so it takes no "{name}". '
                "Leave that out."
            )
    with about("draw"):
        draws = [_read(text, find, chosen["noun"]) for text in chosen["draw"]]
        names = list(hand_sizes(", ".join(f"{draw.name}=1" for draw in draws), 1))
        is_staged = any(draw.is_staged for draw in draws)
        if is_staged and chosen["wild"].strip():
            raise BadInput('"wild" is not for draws that depend on earlier ones. Leave it out.')
        given = (deck.facts for draw in draws for deck in draw.decks)
        if is_staged and any(facts and not facts.is_complete for facts in given):
            raise BadInput(
                "where draws depend on earlier ones, given chances must settle every overlap. "
                "Give the missing ones, or say which events are independent."
            )
        if not chosen["noun"]:
            draws = _with_nouns(draws, is_staged)
        # An "if" may use the asker's names and named hands.
        own = checked_names(chosen["let"] or {})
        game = Game(STANDARD, 0, aces=chosen["aces"], names=own, own_ladder=ladder)
        for name, draw in zip(names, draws, strict=True):
            with about(name):
                game = _with_draw(game, draw, names, chosen["replace"])
    return replace(game, names=(), own_ladder=(), stages=game.stages if is_staged else ())


def _with_nouns(draws: list[_Draw], is_staged: bool) -> list[_Draw]:
    """Return them with a noun for each typed deck that has none, where "card" would mislead."""
    beside_others = is_staged or any(d.is_endless for draw in draws for d in draw.decks)

    def called(deck: Deck, draw: _Draw) -> Deck:
        is_a_bare_urn = deck.nouns.are_cards and not (
            deck.suits or deck.summary or _says_cards(deck)
        )
        is_bare = is_a_bare_urn or deck.nouns.one == TRIALS.one
        if is_bare and names_its_things(draw.name, draw.size not in (None, 1), deck.nouns):
            return deck.called(draw.name)
        return deck.called(ITEMS.one) if is_a_bare_urn and beside_others else deck

    return [draw._replace(decks=[called(deck, draw) for deck in draw.decks]) for draw in draws]


def _says_cards(deck: Deck) -> bool:
    return any(face.as_typed for face in deck.faces)


def _with_draw(before: Game, draw: _Draw, names: list[str], put_back: bool) -> Game:
    """Return the game with one more hand, whose source has every kind that it might draw."""
    own, start = len(before.stages), sum(len(source.deck) for source in before.own_sources)
    for text in [draw.size, *(line.when for line in draw.lines)]:
        if text and isinstance(text, str):
            check_looks_back(text, names, own)
    options: list[Option] = []
    parts: list[Deck] = []
    for line, deck in zip(draw.lines, draw.decks, strict=True):
        if line.added and deck.is_endless:
            raise BadInput(
                f'"plus" adds to an urn, not to {deck.sort}. Give counts: "4 red, 1 blue".'
            )
        first, added = start + sum(map(len, parts)), []
        parts.append(deck)
        for number, times in Counter(earlier_draw(name, names, own) for name in line.added).items():
            source = before.own_sources[number]
            shift = start + sum(map(len, parts)) - members(source.cards)[0]
            added += [(source.places, shift)] * times
            most = (times * source.places.bit_count(),) * len(source.deck)
            parts.append(replace(source.deck, weights=most, nouns=deck.nouns, sort=deck.sort))
        if (kinds := start + sum(map(len, parts)) - first) > MOST_KINDS and added:
            raise BadInput(
                f"with what is added it has {kinds:,} kinds. The limit is {MOST_KINDS:,}."
            )
        when = read_when(line.when, before) if line.when else (ALWAYS, "", "")
        options.append(Option(deck, put_back or deck.is_endless, first, kinds, (*added,), *when))
    size, words, most_drawn = _size_of(draw, before)
    check_draws(hand := before.hand + most_drawn)
    if not draw.is_staged:
        _check_room(most_drawn, parts[0], put_back)
    deck, where = side_by_side(parts) if parts[1:] else parts[0], places(before.hand + 1, hand)
    is_put_back = any(option.put_back for option in options)
    sources = (
        *before.own_sources,
        Source(deck.cards << start, is_put_back, where, deck, deck.size),
    )
    return replace(
        before,
        deck=side_by_side([source.deck for source in sources]),
        hand=hand,
        several=(*before.several, Seat(names[own], where)),
        own_sources=sources,
        stages=(*before.stages, Stage(where, tuple(options), size, words)),
    )


def _size_of(draw: _Draw, before: Game) -> tuple[Node, str, int]:
    """Return a draw's size, any English for it, and how many places it needs."""
    if isinstance(draw.size, str):
        if several := next((deck for deck in draw.decks if (deck.hand or 1) > 1), None):
            raise BadInput(f"its size is drawn, so write the deck as d{len(several)}.")
        size, words, most = read_size(draw.size, before)
        return size, words, max(most, 2)  # so that it is never spoken of as one thing
    fixed, *others = {_size_of_hand(deck, draw.size) for deck in draw.decks}
    if others or not fixed:
        raise BadInput(f"say how many are drawn, as in {_EXAMPLE}.")
    return Number(fixed), "", fixed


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
