"""From the flags or keys that describe a game to the game itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Unpack, get_args

from generator.cards.deck import CardSet, Deck, set_of
from generator.cards.lookup import find_deck
from generator.cards.notation import read_cards
from generator.errors import BadInput, check_whole, did_you_mean
from generator.events.game import Game
from generator.events.ladder import NOTHING, Rung
from generator.events.settings import DEFAULTS, SETTINGS, Aces, Settings
from generator.language.meaning import Meaning
from generator.language.sets import read_set
from generator.language.syntax import parse, pointing_into
from generator.printing import counted, listed


def make_game(*, ladder: tuple[Rung, ...] = (), **settings: Unpack[Settings]) -> Game:
    chosen = _checked(settings)
    deck, decks, jokers, hand = (chosen[name] for name in ("deck", "decks", "jokers", "hand"))
    wild, aces, known, dead = (chosen[name] for name in ("wild", "aces", "known", "dead"))
    base = find_deck(str(deck))
    cards = base.enlarged(decks, jokers)
    added = set_of(range(len(cards) - jokers, len(cards)))
    with _about("wild"):
        wild_cards, wild_words = _wild(wild, cards, added)
    with _about("known"):
        held = read_cards(cards, known)
    with _about("dead"):
        gone = read_cards(cards, dead, taken=held)
    _check_hand(hand, cards, held, gone)
    words = base.title if decks == 1 else f"{decks} copies of {base.title}"
    words += f" with {counted(jokers, 'joker')}" if jokers else ""
    game = Game(cards, hand, aces, wild_cards, held, gone, (), words, wild_words)
    return _with_ladder(game, ladder) if ladder else game


def _checked(settings: Settings) -> dict[str, Any]:
    """Every setting, with its default where it is not given."""
    if unknown := [name for name in settings if name not in SETTINGS]:
        raise TypeError(f'Unknown keyword "{unknown[0]}".{did_you_mean(unknown[0], SETTINGS)}')
    chosen: dict[str, Any] = {**DEFAULTS, **settings}
    for name, about in SETTINGS.items():
        if about.least is not None and chosen[name] is not about.default:
            check_whole(name, chosen[name], about.least)
    if chosen["aces"] not in get_args(Aces):
        raise BadInput(f'aces is "{chosen["aces"]}". Use high, low or both.')
    return chosen


@contextmanager
def _about(setting: str) -> Iterator[None]:
    try:
        yield
    except BadInput as problem:
        raise BadInput(f"{setting}: {problem}") from None


def _wild(text: str, deck: Deck, jokers: CardSet) -> tuple[CardSet, str]:
    cards, names = jokers, ["jokers"] if jokers else []
    with pointing_into(text):
        for tree in parse(text, "items") if text.strip() else []:
            more = read_set(tree, deck, jokers)
            if not more.cards:
                raise BadInput(f"the deck has no {more.many}. Quote a card's own name or tag.")
            cards |= more.cards
            names.append(more.with_article if more.unique else more.many)
    return cards, listed(dict.fromkeys(names)) if names else ""


def _check_hand(hand: int, deck: Deck, known: CardSet, dead: CardSet) -> None:
    live = len(deck) - dead.bit_count()
    if hand > live:
        aside = " that are not dead" if dead else ""
        raise BadInput(
            f"A hand of {hand:,} is larger than the deck, which has {counted(live, 'card')}{aside}."
        )
    if known.bit_count() > hand:
        raise BadInput(
            f"{known.bit_count()} cards are known, but the hand holds only {hand}. "
            "The hand's size includes the known cards."
        )


def _with_ladder(game: Game, ladder: tuple[Rung, ...]) -> Game:
    rungs = (*ladder, NOTHING) if ladder[-1].when else ladder
    problems = []
    for place, rung in enumerate(rungs):
        try:
            with _about(f'ladder hand "{rung.title}"'):
                if rung.key in (other.key for other in rungs[:place]):
                    raise BadInput("the name is used twice. Rename one.")
                if not rung.when and place < len(rungs) - 1:
                    raise BadInput('only the last hand may leave out "when".')
                Meaning(game).contains(rung)
        except BadInput as problem:
            problems.append(str(problem))
    if problems:
        raise BadInput("\n".join(problems))
    return replace(game, own_ladder=rungs)
