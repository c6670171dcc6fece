"""What the dice of a question stand for, in English."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.language.meaning.resolve import Findings
from generator.printing import counted, listed, spelled, with_minus

if TYPE_CHECKING:
    from generator.cards.rolls import Roll


def describe_rolls(found: Findings) -> Iterator[str]:
    rolls = [rolled.roll for rolled in found.rolls.values()]
    for roll in dict.fromkeys(rolls):
        yield f"{roll.text} is {_meaning(roll)}."
    if rolls[1:]:
        yield "Each is a roll of its own."


def _meaning(roll: "Roll") -> str:
    kept, end = abs(roll.keeps), "highest" if roll.keeps > 0 else "lowest"
    dice = f"{spelled(roll.number, 10)} {'dice' if roll.number > 1 else 'die'}"
    faces = listed(with_minus(str(face)) for face in roll.faces)
    dice += f" with {counted(len(roll.faces), 'side') if roll.is_plain else f'the faces {faces}'}"
    if kept < roll.number:
        dice = f"the total of the {end} {kept:,} of {dice}" if kept > 1 else f"the {end} of {dice}"
    elif kept > 1:
        dice = f"the total of {dice}"
    if roll.explodes:
        return f"{dice}, where each {roll.faces[-1]} is rolled again and added to its die"
    if roll.again:
        dice += f", where any {listed(map(str, roll.again), 'or')} is rolled again once"
    return dice
