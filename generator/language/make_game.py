"""From the flags or keys that describe a game to the game itself."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Unpack, get_args

from generator.cards.deck import JOKER, CardSet, Deck, Face, check_draws, members, set_of
from generator.cards.kinds import singled_out
from generator.cards.lookup import find_deck
from generator.cards.notation import read_card_list
from generator.errors import BadInput, about, check_whole, did_you_mean
from generator.events.game.game import Game
from generator.events.game.seats import Seat
from generator.events.game.settings import ALL, DEFAULTS, SETTINGS, TYPES, Aces, Settings, is_all
from generator.events.game.words import Sizing
from generator.events.ladder import NOTHING, Rung
from generator.language.english.game import glossary
from generator.language.meaning.kinds import kind_of
from generator.language.meaning.names import Runaway, checked_names
from generator.language.meaning.resolve import Findings, Reader
from generator.language.meaning.to_tree import Meaning
from generator.language.parse.syntax import Misread, check_text, parse, pointing_into
from generator.language.phrased import with_formulas
from generator.language.questions import formula_of, read_deal
from generator.language.seating import hand_sizes, seated, with_known
from generator.language.sizes import how_many, usual_size
from generator.printing import capital, counted, listed

MOST_TRIES = 50

Finder = Callable[[str | Mapping[str, int]], Deck]


def make_game(
    *,
    ladder: tuple[Rung, ...] = (),
    find: Finder = find_deck,
    **settings: Unpack[Settings],
) -> Game:
    """`find` gives the deck that a name, a file or a typed list stands for."""
    chosen = _checked(settings)
    if chosen["draw"]:
        from generator.language.draws import from_several_decks  # cards start quicker without

        game = from_several_decks(chosen, find, ladder)
    else:
        game = _dealt(chosen, find)
    names = checked_names(chosen["let"] or {})
    game = replace(game, aces=chosen["aces"], circle=chosen["circle"], names=names)
    game = replace(game, names=with_formulas(replace(game, own_ladder=ladder)))
    with about("wild"):
        game = _with_wild(game, chosen["wild"], chosen["jokers"])
    game = _with_ladder(game, ladder) if ladder else game
    _check_names(game)
    return _with_mulligans(game, chosen["keep"].strip(), chosen["tries"])


def _dealt(chosen: dict[str, Any], find: Finder) -> Game:
    """Return the game of one deck, with its hands and its known and dead cards."""
    decks, jokers = chosen["decks"], chosen["jokers"]
    deck = find(_named(chosen["deck"])).enlarged(decks, jokers)
    deck = deck.called(chosen["noun"]) if chosen["noun"] else deck
    words = deck.title if decks == 1 else f"{decks} copies of {deck.title}"
    words += f" with {counted(jokers, 'joker')}" if jokers else ""
    is_a_whole_word = deck.is_a_word and not (chosen["replace"] or chosen["hands"])
    if chosen["hand"] == ALL or (is_a_whole_word and not chosen["hand"]):
        chosen = chosen | {"hand": _everything(deck, chosen)}
    hand = chosen["hand"] or deck.hand or usual_size(deck)
    game = Game(deck, deck_words=words, sizing=_sizing(deck, hand, chosen))
    if deck.is_endless or chosen["replace"]:
        from generator.language.draws import with_replacement

        return replace(with_replacement(deck, words, hand or 1, chosen), sizing=game.sizing)
    # With no size, places can still be asked about, and the known cards take the first of them.
    with about("known"):
        known = chosen["known"] if not (hand or chosen["hands"]) else ""
        hand = hand or max(len(with_known(seated({"hand": 1}), deck, known)[0].known), 1)
    return _with_hands(game, chosen["hands"], hand, chosen["known"], chosen["dead"])


def _everything(deck: Deck, chosen: dict[str, Any]) -> int:
    if deck.is_endless or chosen["replace"]:
        raise BadInput('hand is "all", but these draws never use anything up. Give a number.')
    if chosen["hands"]:
        raise BadInput('hand is "all", which is for one hand. Give the size of each.')
    with about("dead"):
        return max(deck.size - len(read_card_list(deck, chosen["dead"])), 1)


def _sizing(deck: Deck, hand: int | None, chosen: dict[str, Any]) -> Sizing:
    with about("hands"):
        own_sizes = hand_sizes(chosen["hands"], 0) if chosen["hands"] else {"hand": 0}
    if chosen["hand"] or deck.hand or all(own_sizes.values()):
        return "given"
    if not hand and chosen["hands"]:
        raise how_many(deck)
    return "usual" if hand else "unknown"


def _named(deck: object) -> str | Mapping[str, int]:
    """A path is its text."""
    return deck if isinstance(deck, Mapping) else str(deck)


def _checked(settings: Settings) -> dict[str, Any]:
    """Every setting, with its default where it is not given. But `hand` is then None."""
    if unknown := [name for name in settings if name not in SETTINGS]:
        raise TypeError(f'Unknown keyword "{unknown[0]}".{did_you_mean(unknown[0], SETTINGS)}')
    chosen: dict[str, Any] = {**DEFAULTS, "hand": None, **settings}
    chosen["hand"] = None if chosen["hand"] == "" else chosen["hand"]
    chosen["hand"] = ALL if is_all(chosen["hand"]) else chosen["hand"]
    for name, setting in SETTINGS.items():
        is_optional = name in ("hand", "tries") and chosen[name] is None
        if setting.least is not None and not (is_optional or (name, chosen[name]) == ("hand", ALL)):
            check_whole(name, chosen[name], setting.least)
        if TYPES[name] is str:
            chosen[name] = chosen[name] or ""
            check_text(name, chosen[name])
        if TYPES[name] is bool and not isinstance(chosen[name], bool):
            raise BadInput(f"{name} is {chosen[name]!r}. Give true or false.")
    draws = chosen["draw"] or []
    chosen["draw"] = list(draws) if isinstance(draws, list | tuple) else [draws]
    if not all(isinstance(text, str) for text in chosen["draw"]):
        raise BadInput('draw takes a list of texts, such as ["a = 2 from d6", "b = 1 from coin"].')
    if chosen["aces"] not in get_args(Aces):
        raise BadInput(f'aces is "{chosen["aces"]}". Use high, low or both.')
    return chosen


def _with_wild(game: Game, text: str, jokers: int) -> Game:
    added = set_of(members(game.deck.where(Face(JOKER).__eq__))[-jokers:]) if jokers else 0
    cards, names, found = added, ["jokers"] if jokers else [], Findings()
    reader = Reader.of(text, replace(game, wild=added), found)
    with pointing_into(text):
        for more in map(reader.cards, parse(text, "items") if text.strip() else []):
            if not more.cards:
                raise BadInput(f"the deck has no {more.many}. Quote a card's own name or tag.")
            cards |= more.cards
            names.append(more.with_article if more.unique else more.many)
    words = listed(dict.fromkeys(names)) if names else ""
    return replace(game, wild=cards, wild_words=words, wild_glossary=tuple(glossary(game, found)))


def _with_hands(game: Game, hands: int | str, hand: int, known: str, dead: str) -> Game:
    deck, several = game.deck, hands not in ("", None)
    with about("hands"):
        sizes = hand_sizes(hands, hand) if several else {"hand": hand}
    _check_room(list(sizes.values()), deck, 0)
    seats, held, gone = _set_aside(deck, sizes, known, dead)
    if deck.weights and (held or gone):
        deck = singled_out(deck, [*held, *gone])
        seats, held, gone = _set_aside(deck, sizes, known, dead)
    _check_room(list(sizes.values()), deck, set_of(gone))
    for seat in seats:
        _check_known(seat)
    game = replace(game, deck=deck, hand=sum(sizes.values()), known=set_of(held), dead=set_of(gone))
    return (
        replace(game, several=tuple(seats))
        if several
        else replace(game, known_order=seats[0].known)
    )


def _set_aside(
    deck: Deck, sizes: dict[str, int], known: str, dead: str
) -> tuple[list[Seat], list[int], list[int]]:
    """Return the seats, the known cards and the dead ones."""
    with about("known"):
        seats = with_known(seated(sizes), deck, known)
    held = [card for seat in seats for card in seat.known]
    with about("dead"):
        return seats, held, read_card_list(deck, dead, taken=set_of(held))


def _check_room(sizes: list[int], deck: Deck, dead: CardSet) -> None:
    check_draws(sum(sizes))
    if sum(sizes) <= deck.size - dead.bit_count():
        return
    nouns = deck.nouns
    if len(sizes) == 1:
        raise BadInput(f"A {nouns.hand} of {sizes[0]:,} is larger than {_live(deck, dead)}.")
    raise BadInput(
        f"The {len(sizes)} {nouns.hands} need {nouns.counted(sum(sizes))}, more than "
        f"{_live(deck, dead)}. {capital(nouns.verb)} fewer or smaller {nouns.hands}."
    )


def _live(deck: Deck, dead: CardSet) -> str:
    has = deck.nouns.counted(deck.size - dead.bit_count())
    return f"the {deck.nouns.deck}, which has {has}{' that are not dead' if dead else ''}"


def _check_known(seat: Seat) -> None:
    if len(seat.known) > (size := seat.places.bit_count()):
        whose = "the hand" if seat.name == "hand" else f'"{seat.name}"'
        raise BadInput(
            f"{len(seat.known)} cards are known, but {whose} holds only {size}. "
            "The hand's size includes the known cards."
        )


def _check_names(game: Game) -> None:
    """Only for names that run away. One that is not used need not suit this game."""
    ways = {"event": Reader.event, "quantity": Reader.quantity, "set": Reader.cards}
    for name, definition in game.names:
        kind = kind_of(parse(definition)[0], game)
        for read in [ways[kind]] if kind else ways.values():
            try:
                read(replace(Reader.of(name, game), inside=("name",)), parse(name)[0])
            except Runaway:
                raise
            except (BadInput, Misread):
                continue


def _with_mulligans(game: Game, keep: str, tries: int | None) -> Game:
    if not keep:
        if tries is not None:
            raise BadInput('tries needs "keep", which says what hand to keep. Add it.')
        return game
    if tries is not None:
        check_whole("tries", tries, 1, MOST_TRIES)
    with about("keep"):
        game = replace(game, keep=formula_of(keep, game), tries=tries)
    read_deal(None, game)  # so that a fault in `keep` is found with the game's other faults
    return game


def _with_ladder(game: Game, ladder: tuple[Rung, ...]) -> Game:
    rungs = (*ladder, NOTHING) if ladder[-1].when else ladder
    problems = []
    for place, rung in enumerate(rungs):
        try:
            with about(f'ladder hand "{rung.title}"'):
                if rung.key in (other.key for other in rungs[:place]):
                    raise BadInput("the name is used twice. Rename one.")
                if not rung.when and place < len(rungs) - 1:
                    raise BadInput('only the last hand may leave out "when".')
                Meaning(game.at(game.seats[0].places)).contains(rung)
        except BadInput as problem:
            problems.append(str(problem))
    if problems:
        raise BadInput("\n".join(problems))
    return replace(game, own_ladder=rungs)
