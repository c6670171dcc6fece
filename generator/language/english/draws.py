"""What is drawn, in English, where it is not cards from one deck: "Three dice are rolled"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from generator.cards.deck import Branch, Deck
from generator.cards.notation import show_cards
from generator.events.game.game import Game
from generator.events.game.seats import Option, Seat
from generator.language.english.kinds import spoken_names, spoken_paths
from generator.language.meaning.labels import own_noun, seat_view
from generator.language.meaning.resolve import Findings
from generator.printing import capital, counted, listed, spelled

MOST_SPELLED = 29  # a number that opens a sentence, which may count the most hands of a deal
_MOST_KINDS = 6  # that are listed one by one
_MOST_LEAVES = 12  # of a tree that is written out


def describe_draws(game: Game, found: Findings) -> Iterator[str]:
    """Yield the sentences that say what is drawn, how many, and from what."""
    nouns, in_order = game.nouns, found.about_places or bool(found.about_order)
    if not game.several:
        # Dice go on being rolled only if the question may look past those of the hand.
        open_ended = found.beyond_the_hands if game.deck.is_endless else in_order
        size = None if open_ended and not found.about_the_hand else game.hand
        yield f"{capital(_drawn(game, game.seats[0], size, in_order, found.is_a_count))}."
    else:
        size = game.hand
        for drawn, alike in groupby(game.seats, partial(_of_a_seat, game)):
            seats = list(alike)
            is_plain = not seats[1:] and own_noun(seats[0], game)
            yield f"{capital(drawn)}." if is_plain else f"For {_whom(game, seats)}, {drawn}."
        if any(
            stage.size_words or stage.options[0].words or stage.options[0].added
            for stage in game.stages
        ):
            yield from ["The draws are otherwise independent."] if game.stages[2:] else []
        elif len(game.sources) > 1:
            yield "These are independent."
        elif not any(source.put_back for source in game.sources):
            yield f"No {nouns.one} is {nouns.verbed} twice."
    if found.beyond_the_hands and len(game.sources) > 1:
        yield "Nothing more is drawn, so a wait that has not ended by then never does."
    elif size and found.beyond_the_hands:
        yield f"More {nouns.draws} follow, as far as the question looks."
    for seat in game.seats:
        if seat.known:
            who = capital(seat_view(seat, game).noun)
            yield f"{who} must begin with {show_cards(game.deck, seat.known)}."


def _whom(game: Game, seats: list[Seat]) -> str:
    if len(seats) > 1 and all(seat.name == f"hand {n}" for n, seat in enumerate(seats, 1)):
        return f"each of {len(seats)} {game.nouns.hands}"
    names = listed((view := seat_view(seat, game)).owner or view.subject for seat in seats)
    return f"each of {names}" if seats[1:] else names


def _of_a_seat(game: Game, seat: Seat) -> str:
    """Return a clause for a hand's draws, with each deck that earlier draws may choose for it."""
    if not game.stages:
        return _drawn(game, seat, seat.places.bit_count())
    stage, cases = game.stages[game.seats.index(seat)], list[str]()
    for option in stage.options:
        case = _drawn(game, seat, seat.places.bit_count(), option=option)
        moved = Counter(s for s in game.seats for where, _ in option.added if s.places == where)
        added = [
            (f"{n} copies of " if n > 1 else "") + _what_came(s, game) for s, n in moved.items()
        ]
        case += f", with {listed(added)} added first" if added else ""
        start = [
            *(["otherwise"] if cases else []),
            *([f"if {option.words}"] if option.words else []),
        ]
        cases.append(", ".join([*start, case]))
    return "; ".join(cases) + (
        f", where {_unknown(game)} is {stage.size_words}" if stage.size_words else ""
    )


def _unknown(game: Game) -> str:
    """Return a letter for a drawn size, which is not the name of a draw."""
    names = {seat.name.upper() for seat in game.seats}
    return next((letter for letter in "NKM" if letter not in names), "N")


def _what_came(seat: Seat, game: Game) -> str:
    view = seat_view(seat, game)
    return f"the result of {view.noun}" if not (view.owner or own_noun(seat, game)) else view.noun


def _drawn(
    game: Game,
    seat: Seat,
    size: int | None,
    in_order: bool = False,
    is_a_count: bool = False,
    option: Option | None = None,
) -> str:
    """Return a clause for so many draws from the seat's source; None is any number of them."""
    source = option or next((s for s in game.sources if s.places & seat.places), game.sources[0])
    deck, nouns, span = source.deck, source.deck.nouns, dict(game.spans).get(seat.name)
    figures = span or f"{size or 0:,}"
    words = f"from {span}" if span else spelled(size or 0, MOST_SPELLED)
    if seat.places & game.varying:
        figures = words = _unknown(game)
    times = {"0": "again and again", "1": "once", "2": "twice"}.get(figures, f"{figures} times")
    if deck.totals_of:
        return f"a roll is the total of {deck.totals_of}, and is made {times}"
    if nouns.one == "die" and deck.sort == "dice":
        sides = "" if len(deck) == 6 else f" with {counted(len(deck), 'side')}"
        if size is None:
            return f"a die{sides} is rolled again and again"
        return f"{words} dice{sides} are rolled" if size > 1 else f"a die{sides} is rolled"
    if nouns.one == "coin" and deck.sort == "coins":
        return f"a coin is tossed {times}"
    if deck.facts and size == 1 and not (span or game.several):
        return f"suppose that {deck.facts.words}"
    if deck.is_endless:
        each = {None: f"each {nouns.one}", 1: f"one {nouns.one}"}.get(size)
        each = each or f"each of {figures} {nouns.many}"
        return f"{each}{'' if size == 1 else ', independently of the others,'} has {_chances(deck)}"
    from_what = f"from {_contents(deck, game)}"
    if size == 1:
        return f"one {nouns.one} is {nouns.verbed} {from_what}"
    put_back = source.put_back
    if not (put_back or span or game.dead) and (size == deck.size or (deck.is_a_word and not size)):
        things = _contents(deck, game)
        if deck.is_a_range and nouns.one == "number":
            things = f"the numbers {things}"
        return f"{things} are put in {'a random order' if in_order and not is_a_count else 'order'}"
    if nouns.hand == "committee" and size and not (in_order or put_back or game.several):
        return f"a committee of {figures} {from_what}"
    how_many = f"{words} {nouns.many}" if size else nouns.many
    drawn = f"{how_many} are {nouns.verbed}{' in order' if in_order else ''} {from_what}"
    return f"{drawn}, with replacement" if put_back else drawn


def _contents(deck: Deck, game: Game) -> str:
    """Return "5 red balls and 6 blue balls", or a title where there are too many kinds."""
    nouns = deck.nouns
    title = (len(game.sources) < 2 and game.deck_words) or deck.title
    if deck.is_a_range and title == deck.title:
        numbers = f"{deck.names[0]} to {deck.names[-1]}"
        return numbers if nouns.one == "number" else f"{nouns.many} numbered {numbers}"
    if deck.is_written_out:
        return title
    if len(deck.names) > _MOST_KINDS or deck.suits or nouns.are_cards:
        return f"{title} ({nouns.counted(deck.size)})"
    kinds = []
    for name, cards in zip(spoken_names(deck).values(), deck.groups["name"], strict=True):
        one, many = nouns.numbered(name) if name.isdecimal() else nouns.kind(name)
        number = deck.weight_of(cards)
        kinds.append(f"{number:,} {one if number == 1 else many}")
    return listed(kinds)


def _chances(deck: Deck) -> str:
    if deck.sort == "dice":
        return f"a number from 1 to {len(deck):,}, all equally likely"
    if deck.sort == "coins":
        return "an even chance of heads and tails"
    if deck.facts:
        return f"these chances: {deck.facts.words}"
    if len(deck.paths) > _MOST_LEAVES:
        return deck.title
    return f"these chances: {_branches(spoken_paths(deck))}"


def _branches(paths: Sequence[Sequence[Branch]]) -> str:
    parts = []
    for branch, below in groupby(paths, lambda path: path[0]):
        deeper = [path[1:] for path in below if path[1:]]
        aside = f" (of which {_branches(deeper)})" if deeper else ""
        between = " for " if branch.name.lstrip("-")[:1].isdigit() else " "
        parts.append(f"{branch.typed}{between}{branch.name}{aside}")
    return listed(parts)
