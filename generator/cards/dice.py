"""The decks that a few characters describe: `d6`, `3d6`, `coin` and `1..49`."""

import re

from generator.cards.deck import MOST_DRAWS, MOST_KINDS, Deck, Face
from generator.cards.notation import DICE_NOTATION
from generator.cards.nouns import COINS, DICE, NUMBERS
from generator.errors import BadInput

_DICE = re.compile(r"(?P<dice>[0-9]*)d(?P<sides>-?[0-9]+)")
_NUMBERS = re.compile(r"(?P<low>[0-9]+) ?\.\. ?(?P<high>[0-9]+)")
_LONGEST = 9  # digits

COIN = Deck(
    "a fair coin", (Face("heads"), Face("tails")), weights=(1, 1), sort="coins", nouns=COINS
)


def read_short_form(text: str) -> Deck | None:
    """Return the die, the coin or the numbers that `text` names, or None if it is none of them."""
    word = " ".join(text.lower().split())
    if word == "coin":
        return COIN
    if found := re.fullmatch(rf"(?:the )?(?:totals?|sums?) of ({DICE_NOTATION})", word):
        from generator.cards.rolls import totals_of

        return totals_of(found[1])
    if not (found := _DICE.fullmatch(word) or _NUMBERS.fullmatch(word)):
        return None
    if any(len(digits) > _LONGEST for digits in found.groups()):
        raise BadInput(f"deck: a number is too large. The limit is {MOST_KINDS:,} numbers.")
    if found.re is _NUMBERS:
        return _numbers(int(found["low"]), int(found["high"]))
    return _dice(int(found["dice"]) if found["dice"] else None, int(found["sides"]))


def counts_its_dice(deck: object) -> bool:
    """Whether the deck's name says how many are rolled, as `3d6` does."""
    found = _DICE.fullmatch(deck.strip().lower()) if isinstance(deck, str) else None
    return bool(found and found["dice"])


def _dice(dice: int | None, sides: int) -> Deck:
    if not 1 <= sides <= MOST_KINDS:
        raise BadInput(f"deck: a die has from 1 to {MOST_KINDS:,} sides, not {sides:,}. Try d6.")
    if dice is not None and not 1 <= dice <= MOST_DRAWS:
        raise BadInput(f"deck: that is {dice:,} dice. Roll from 1 to {MOST_DRAWS:,}.")
    faces, ranks = _numbered(1, sides)
    title = f"a fair {sides}-sided die"
    return Deck(title, faces, ranks, weights=(1,) * sides, sort="dice", nouns=DICE, hand=dice)


def _numbers(low: int, high: int) -> Deck:
    if low > high:
        raise BadInput(f"deck: put the lower number first: {high}..{low}.")
    if (numbers := high - low + 1) > MOST_KINDS:
        raise BadInput(f"deck: {low}..{high} is {numbers:,} numbers. The limit is {MOST_KINDS:,}.")
    return Deck(
        f"the numbers {low} to {high}",
        *_numbered(low, high),
        sort="things",
        nouns=NUMBERS,
        is_a_range=True,
    )


def _numbered(low: int, high: int) -> tuple[tuple[Face, ...], tuple[str, ...]]:
    ranks = tuple(map(str, range(low, high + 1)))
    return tuple(Face(name, rank) for rank, name in enumerate(ranks)), ranks
