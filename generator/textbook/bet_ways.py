"""How the lesson on bets counts the hands on each line of a pay table.

Each list has a recipe for all the hands, and then one for each line but the last.
"""

from generator.working.book import CARDS, RANKS, SUITS
from generator.working.recipe import Choose, Recipe, added, less, one_of, product

_RUNS = RANKS - 1
_STRAIGHT_FLUSHES = product(one_of(_RUNS), one_of(SUITS))
THREE_CARDS: list[Recipe] = [
    Choose(3, CARDS, f"Any 3 of the {CARDS} cards."),
    product(
        *_STRAIGHT_FLUSHES.parts, saying=f"One of {_RUNS} runs, from A-2-3 to Q-K-A, and a suit."
    ),
    product(one_of(RANKS), Choose(3, SUITS), saying="A rank, and 3 of its suits."),
    less(
        product(one_of(_RUNS), one_of(SUITS, times=3)),
        _STRAIGHT_FLUSHES,
        saying="A run and a suit for each card, less the straight flushes.",
    ),
    less(
        product(one_of(SUITS), Choose(3, RANKS)),
        _STRAIGHT_FLUSHES,
        saying="A suit and 3 of its cards, less the straight flushes.",
    ),
    product(
        one_of(RANKS),
        Choose(2, SUITS),
        one_of(CARDS - SUITS),
        saying="A rank, 2 of its suits, and a card of another rank.",
    ),
]

# Beside a pair that is held, three ranks are short of the card that was thrown away.
_UNSEEN, _SHORT, _WHOLE = CARDS - 5, 3, RANKS - 4
_OTHERS = _UNSEEN - 2
_WHOLE_PAIRS = product(one_of(_WHOLE), Choose(2, SUITS))
_SHORT_PAIRS = product(one_of(_SHORT), Choose(2, SUITS - 1))
_NEW_PAIRS = added([_WHOLE_PAIRS, _SHORT_PAIRS])
PAIR_HELD: list[Recipe] = [
    Choose(3, _UNSEEN, f"Any 3 of the {_UNSEEN} cards."),
    product(Choose(2, 2), one_of(_OTHERS), saying=f"Both jacks, and 1 of the {_OTHERS} others."),
    added(
        [
            product(one_of(2), _NEW_PAIRS),
            product(one_of(_WHOLE), Choose(3, SUITS)),
            product(one_of(_SHORT), Choose(3, SUITS - 1)),
        ],
        "A jack and a new pair, or three of a new rank.",
    ),
    product(
        one_of(2),
        less(Choose(2, _OTHERS), _WHOLE_PAIRS, _SHORT_PAIRS),
        saying=f"A jack, and 2 of the {_OTHERS} others that are not a pair.",
    ),
    added(
        [
            product(*_WHOLE_PAIRS.parts, one_of(_OTHERS - SUITS)),
            product(*_SHORT_PAIRS.parts, one_of(_OTHERS - (SUITS - 1))),
        ],
        "A new pair, and a card that is neither of its rank nor a jack.",
    ),
]
DRAW_HELD: list[Recipe] = [
    one_of(_UNSEEN, "Any card that you have not seen."),
    less(one_of(RANKS), one_of(4), saying="A heart that you do not hold."),
    less(one_of(SUITS), one_of(2), saying="A jack that you have not seen."),
]
