"""Several hands, order and tuning: Deckproof beside Icepool, and beside NumPy's shuffle."""

import sys
from collections.abc import Iterator
from importlib import import_module
from math import sqrt
from typing import Any, NamedTuple

import generator
from benchmarks.measure import ROOT, Measured, Work, measure

_DECKS = ROOT / "tests" / "decks"
_BRIDGE = {"hands": 4, "hand": 13}
_SHUFFLES = 1_000_000


class Asked(NamedTuple):
    text: str
    game: dict[str, Any]
    mean: bool = False


QUESTIONS = {
    "An ace each": Asked("hands(has(ace)) == 4", _BRIDGE),
    "Someone has a void": Asked("hands(suits <= 3) >= 1", _BRIDGE),
    "Someone has every heart": Asked("hands(count(hearts) == 13) >= 1", _BRIDGE),
    "A 3-2 break": Asked(
        "east: count(spades) in 2..3 given north+south: count(spades) == 8",
        {"hands": "north, east, south, west", "hand": 13},
    ),
    "A 4-4 fit": Asked(
        "north: count(spades) == 4 and south: count(spades) == 4",
        {"hands": "north, south", "hand": 13},
    ),
    "Partner's support": Asked(
        "partner: count(spades) >= 3",
        {"hands": "me=13, partner=13", "known": "me: AS KS QS 3S 2S KH 5H 4H 10D 9D 2D 8C 7C"},
    ),
    "No blackjack": Asked("hands(has(A, 10..K)) == 0", {"hands": 2, "hand": 2}),
    "Two flushes": Asked("hands(contains(flush)) == 2", {"hands": 2}),
    "A second full house": Asked("hand 2: full_house given hand 1: full_house", {"hands": 2}),
    "Kings meet aces": Asked("hands(count(A) == 2) >= 1", {"hands": 9, "hand": 2, "dead": "KS KH"}),
    "Suited cards make a flush": Asked(
        "me+board: contains(flush) given me: suits == 1", {"hands": "me=2, board=5"}
    ),
    "A lone card is a prize": Asked(
        "prizes: has(star) given has(basic)",
        {"deck": _DECKS / "basics.csv", "hands": "hand=7, prizes=6"},
    ),
    "The first card, given the next two": Asked(
        "card 1: has(spades) given cards 2..3: count(spades) == 2", {}
    ),
    "The fourteenth card": Asked("card 14: has(ace)", {}),
    "The first ace is fourteenth": Asked("until(has(ace)) == 14", {}),
    "The first heart is third": Asked("first 2: not has(hearts) and card 3: has(hearts)", {}),
    "The suits in order": Asked(
        "card 1: has(clubs) and card 2: has(diamonds) and card 3: has(hearts) "
        "and card 4: has(spades)",
        {},
    ),
    "An ace before a face card": Asked("until(has(ace)) < until(has(face))", {}),
    "Three lands after a keep": Asked(
        "first 9: count(Mountain) >= 3 given count(Mountain) in 2..5",
        {"deck": _DECKS / "burn.txt", "hand": 7},
    ),
    "A flush draw that comes in": Asked(
        "count(hearts) == 4 and first 7: count(hearts) >= 5", {"known": "AH KH"}
    ),
    "Cards to the first ace": Asked("until(has(ace))", {}, mean=True),
    "Cards to the second ace": Asked("until(count(aces) >= 2)", {}, mean=True),
    "Cards to every suit": Asked("until(suits == 4)", {}, mean=True),
    "Cards to a pair": Asked("until(contains(pair))", {}, mean=True),
    "Hands with an ace": Asked("hands(has(ace))", _BRIDGE, mean=True),
    "One card of four": Asked("has(bolt)", {"deck": "4 bolt, 56 other", "hand": 7}),
    "Red, red and white": Asked(
        "each(mountain | dual, mountain | dual, plains | dual)",
        {"deck": "10 mountain, 6 plains, 4 dual, 40 spell", "hand": 9},
    ),
    "An ace and another spade": Asked("each(ace, spades)", {}),
    "Two mulligans for one card": Asked(
        "has(leyline)",
        {"deck": "4 leyline, 56 other", "hand": 7, "keep": "has(leyline)", "tries": 3},
    ),
    "Four lands, with a mulligan": Asked(
        "first 10: count(land) >= 4",
        {"deck": "24 land, 36 spell", "hand": 7, "keep": "count(land) in 2..5", "tries": 2},
    ),
    "Three more red than black": Asked("count(red) - count(black) >= 3", {"hand": 7}),
    "Points for shortness": Asked(
        "3 * suits(size == 0) + 2 * suits(size == 1) + suits(size == 2) >= 3", {"hand": 13}
    ),
    "Three cards that make 30": Asked("sum(rank) >= 30", {"hand": 3}),
    "A card between two": Asked(
        "card 3: max(rank) > first 2: min(rank) and card 3: max(rank) < first 2: max(rank)", {}
    ),
    "The higher total": Asked(
        "me: sum(rank) > you: sum(rank)", {"deck": _DECKS / "numbers.csv", "hands": "me=2, you=2"}
    ),
}


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """The work, the peer, their run and ours. It stops if any two answers differ."""
    for work in QUESTIONS:
        theirs, ours = measure("deals.icepool", work), measure("deals.derived", work)
        if theirs.answer != ours.answer:
            sys.exit(f"{work}: Icepool gives {theirs.answer}, and we give {ours.answer}")
        yield work, "Icepool", theirs, ours
    theirs, ours = measure("deals.permuted", _SHUFFLES), measure("deals.simulated", _SHUFFLES)
    expected = _SHUFFLES * 2197 / 20825
    if abs(ours.answer - expected) > 6 * sqrt(expected):
        sys.exit(f"We saw an ace each {ours.answer} times, and {expected:.0f} were expected")
    yield f"{_SHUFFLES:,} bridge deals, judged", "NumPy's `permuted`, shuffling only", theirs, ours


def icepool(work: str) -> Work:
    answer = import_module("benchmarks.deal_dice").ANSWERS[work]
    return lambda: str(answer())


def _load(*modules: str) -> None:
    """Imports are left out of everyone's time, and so is building our parser."""
    for module in ("generator.frontends.api", "generator.counting.tables.linearity", *modules):
        import_module(module)
    import_module("generator.language.questions").ladder_key(
        import_module("generator.language.make_game").make_game()
    )


def derived(work: str) -> Work:
    readers = (
        f"generator.cards.{name}"
        for name in ("typed", "importers.decklist", "importers.spreadsheet")
    )
    _load("generator.counting.derived.several.routes", "encodings.utf_8_sig", *readers)
    text, game, mean = QUESTIONS[work]
    if mean:
        return lambda: str(generator.table(text, method="derive", **game).mean)
    return lambda: str(generator.count(text, method="derive", **game).probability)


def simulated(deals: int) -> Work:
    _load("generator.counting.simulated.deals", "numpy.random")
    text, game, _ = QUESTIONS["An ace each"]
    return lambda: generator.count(text, method="simulate", trials=deals, **game).hits


def permuted(deals: int) -> Work:
    """In batches that stay in the cache, which is its quickest way."""
    import numpy as np

    random, decks = np.random.default_rng(1), np.tile(np.arange(52, dtype=np.uint8), (10_000, 1))

    def work() -> None:
        for _ in range(deals // len(decks)):
            random.permuted(decks, axis=1, out=decks)

    return work
