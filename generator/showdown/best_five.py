"""One hand in full: the five cards that play, and their name with its kickers.

>>> from generator.events.game.game import Game
>>> from generator.events.ladder import POKER
>>> from generator.cards.standard import STANDARD
>>> cards = [STANDARD.labels.index(card) for card in "AS AH 8C 8D QH 3S 3C".split()]
>>> best_five(Game(STANDARD), POKER["two_pair"], cards).name
'two pair, aces and eights, queen kicker'
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.cards.deck import Deck
from generator.cards.standard import RANK_WORDS, plural_rank
from generator.events.game.game import Game
from generator.events.ladder import Rung, TieBreak
from generator.printing import listed


@dataclass(frozen=True)
class BestFive:
    name: str
    cards: tuple[int, ...]  # in the order that they count; a short hand has fewer than five


class _Played(NamedTuple):
    """One set of the five cards."""

    rank: int
    cards: list[int]


class _RankWords(NamedTuple):
    one: str
    many: str


def best_five(game: Game, rung: Rung, cards: Sequence[int]) -> BestFive | None:
    """`rung` is the hand's type. None where it has no tie-break, or the cards have no ranks."""
    if not (tie_break := rung.tie_break):
        return None
    faces = game.deck.faces
    wild = [card for card in cards if game.wild >> card & 1]
    ranked = [card for card in cards if card not in wild and faces[card].rank is not None]
    ranked.sort(key=lambda card: (faces[card].rank, faces[card].suit or 0), reverse=True)
    readings: list[list[_Played]] = []
    for suit in range(len(game.deck.suits)) if tie_break.suited else [None]:
        held = _by_rank(game.deck, ranked, suit)
        if tie_break.run:
            readings += _runs(game, held, wild)
        elif tie_break.suited:
            readings += _flushes(held, wild)
        elif first := next(_sets(tie_break.sets, held, wild), None):
            readings.append(first)
    if not readings:
        return None
    sets = max(readings, key=lambda reading: [played.rank for played in reading])
    name = _name(tie_break, [_words(game.deck, played.rank) for played in sets])
    return BestFive(f"{rung.words}, {name}", tuple(c for played in sets for c in played.cards))


def _by_rank(deck: Deck, cards: list[int], suit: int | None) -> dict[int, list[int]]:
    """Each rank that the deck has, in the suit if there is one, highest first, with its cards."""
    within = deck.cards if suit is None else deck.groups["suit"][suit]
    return {
        rank: [card for card in cards if (members & within) >> card & 1]
        for rank, members in reversed(list(enumerate(deck.groups["rank"])))
        if members & within
    }


def _runs(game: Game, held: dict[int, list[int]], wild: list[int]) -> Iterator[list[_Played]]:
    for run in game.runs(5):
        if all(rank in held for rank in run) and sum(not held[r] for r in run) <= len(wild):
            spare = iter(wild)
            yield [_Played(rank, held[rank][:1] or [next(spare)]) for rank in reversed(run)]


def _flushes(held: dict[int, list[int]], wild: list[int]) -> Iterator[list[_Played]]:
    """A wild card is the highest card of the suit that the hand lacks."""
    lacking = [rank for rank, cards in held.items() if not cards]
    suited = [_Played(rank, [card]) for rank, cards in held.items() for card in cards]
    suited += [_Played(rank, [card]) for rank, card in zip(lacking, wild, strict=False)]
    if len(suited) >= 5:
        yield sorted(suited, key=lambda played: -played.rank)[:5]


def _sets(
    sizes: tuple[int, ...], held: dict[int, list[int]], wild: list[int]
) -> Iterator[list[_Played]]:
    """Every way to make sets of these sizes, the best first. Kickers may run out."""
    if not sizes or (sizes[0] == 1 and not wild and not any(held.values())):
        yield []
        return
    for rank, cards in held.items():
        if (short := max(sizes[0] - len(cards), 0)) <= len(wild):
            played = _Played(rank, cards[: sizes[0]] + wild[:short])
            others = {other: rest for other, rest in held.items() if other != rank}
            yield from ([played, *later] for later in _sets(sizes[1:], others, wild[short:]))


def _words(deck: Deck, rank: int) -> _RankWords:
    label = deck.ranks[rank]
    if all(each in RANK_WORDS for each in deck.ranks):
        return _RankWords(RANK_WORDS[label], plural_rank(RANK_WORDS[label]))
    # A deck's own rank may be any word in any language, so only a number is made plural.
    return _RankWords(label, f"{label}s" if label.isdigit() else label)


def _name(tie_break: TieBreak, ranks: list[_RankWords]) -> str:
    leading = tie_break.saying.format(*ranks)
    kickers = [rank.one for rank in ranks[tie_break.saying.count("{") :]]
    if tie_break.run or not kickers:
        return leading
    if tie_break.sets[0] == 1:
        return f"{leading}, then {listed(kickers)}"
    if len(kickers) == 1:
        return f"{leading}, {kickers[0]} kicker"
    return f"{leading}, with {listed(kickers)} kickers"
