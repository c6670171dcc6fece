"""Dice as players write them, and the die that each roll is made of.

>>> roll = read_roll("4d6dl1")
>>> roll.number, roll.keeps, die_for(read_roll("d4ro1")).weights
(4, 3, (1, 5, 5, 5))
>>> die_for(read_roll("d2!"), cap=5).names
('1', '3', '5 or more')
"""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import gcd
from operator import eq, ge, gt, le, lt
from typing import NamedTuple

from generator.cards.deck import MOST_DRAWS, MOST_KINDS, Branch, Deck, Face
from generator.cards.nouns import DICE
from generator.errors import BadInput
from generator.printing import counted

_ROLL = re.compile(r"(\d*)d(\d+|%|f|\{.*\})(.*)")
_CHANGE = re.compile(r"(!!?|[kd][hl]?|ro?)([<>]?=?)(\d*)")
_FACES = re.compile(r"\{-?\d{1,6}(,-?\d{1,6})*\}")
_LARGEST = 10**6
_TESTS = {"": eq, "=": eq, "==": eq, "<": lt, "<=": le, ">": gt, ">=": ge}


class Roll(NamedTuple):
    text: str
    number: int
    faces: tuple[int, ...]  # rising, and all as likely
    keeps: int  # so many of the highest, or minus so many of the lowest
    explodes: bool = False
    again: tuple[int, ...] = ()  # the faces that are rolled again, once

    @property
    def is_plain(self) -> bool:
        return self.faces == tuple(range(1, len(self.faces) + 1))

    def check_is_a_total(self, sign: str, bound: int) -> None:
        """With no space, `5d10>7` often counts dice, and `d6!>4` says which faces explode."""
        may_explode = self.explodes or sign == "!="
        if self.faces[0] <= bound <= self.faces[-1] and (may_explode or abs(self.keeps) > 1):
            other = "Only the top face can explode, as in d6!."
            if not may_explode:
                hits = _with_faces(self, [int(_TESTS[sign](face, bound)) for face in self.faces])
                other = f'To count the dice that pass, write "{hits}".'
            raise BadInput(
                f"Rollers differ on {self.text}{sign}{bound}, with no spaces. To compare the "
                f'total, write "{self.text} {sign} {bound}". {other}'
            )


def read_roll(typed: str) -> Roll:
    """`typed` has the form of dice. Raises BadInput if rollers differ, or none can roll it."""
    text = "".join(typed.lower().split()).replace("−", "-")
    found = _ROLL.fullmatch(text)
    assert found
    if any(len(digits) > 9 for digits in re.findall(r"\d+", text)):
        raise BadInput(f"{typed} has a number that is too large. The limit is {_LARGEST:,}.")
    if not 1 <= (number := int(found[1] or 1)) <= MOST_DRAWS:
        raise BadInput(f"{typed} is {number:,} dice. Roll from 1 to {MOST_DRAWS:,}.")
    roll = Roll(text.replace("df", "dF"), number, _faces(found[2], typed), number)
    changes = _CHANGE.findall(found[3])
    order = "".join({"!": "!", "r": "r"}.get(how[0], "k") for how, _, _ in changes)
    if order not in ("", "!", "r", "k", "!k", "rk"):
        raise BadInput(
            f"Rollers differ on {typed}. Give it one of !! and ro at most, and then one keep or "
            "drop at most, as in 4d6ro1kh3."
        )
    for how, sign, digits in changes:
        if how[0] == "r":
            roll = _rolled_again(roll, how, [f for f in roll.faces if _TESTS[sign](f, int(digits))])
        elif how[0] == "!":
            roll = _exploding(roll)
        else:
            roll = _keeping(roll, how, int(digits or 1))
    if order == "!k" and changes[0][0] == "!":
        raise BadInput(_pool_or_die(roll))
    return roll


def _faces(sides: str, typed: str) -> tuple[int, ...]:
    if sides[0] == "{":
        if not _FACES.fullmatch(sides):
            raise BadInput(f"{typed} needs whole numbers for faces, as in d{{0,0,1,3}}.")
        return tuple(sorted(map(int, sides[1:-1].split(","))))
    if sides == "f":
        return (-1, 0, 1)
    if not 1 <= (most := 100 if sides == "%" else int(sides)) <= MOST_KINDS:
        raise BadInput(f"A die has from 1 to {MOST_KINDS:,} sides, and {typed} has {most:,}.")
    return tuple(range(1, most + 1))


def _with_faces(roll: Roll, faces: list[int]) -> str:
    return f"{roll.number if roll.number > 1 else ''}d{{{','.join(map(str, faces))}}}"


def _rolled_again(roll: Roll, how: str, again: list[int]) -> Roll:
    others = [face for face in roll.faces if face not in again]
    if not (again and others):
        which = "Every" if again else "No"
        raise BadInput(f"{which} face of {roll.text} would be rolled again. Name some of them.")
    if how == "r":
        keep = re.split(r"r[<>=]*\d+", roll.text)[-1]
        raise BadInput(
            f"Rollers differ on {roll.text}: is a die rolled again once, or until it is some other "
            f"face? Write {roll.text.replace('r', 'ro')} for once, or "
            f"{_with_faces(roll, others)}{keep} for as often as it takes."
        )
    return roll._replace(again=tuple(dict.fromkeys(again)))


def _exploding(roll: Roll) -> Roll:
    if roll.faces[0] == roll.faces[-1]:
        raise BadInput(
            f"{roll.text} explodes on every face, so it never stops. Give it more sides."
        )
    if roll.faces[0] < 0:
        raise BadInput(f"{roll.text} has a face below 0, and only dice with none can explode.")
    return roll._replace(explodes=True)


def _keeping(roll: Roll, how: str, some: int) -> Roll:
    kept, verb = (some, "keeps") if how[0] == "k" else (roll.number - some, "drops")
    if not 0 < kept <= roll.number:
        dice = counted(roll.number, "die", "dice")
        mend = "Keep at least one, and no more than are rolled."
        raise BadInput(f"{roll.text} {verb} {some:,} of {dice}. {mend}")
    return roll._replace(keeps=-kept if how in ("kl", "dh") and kept < roll.number else kept)


def _pool_or_die(roll: Roll) -> str:
    asks = (
        f"Rollers differ on {roll.text}: do the extra rolls add to their die, or join the pool? "
        f"Write {roll.text.replace('!', '!!')} if they add to their die."
    )
    top, dice, kept = roll.faces[-1], roll.number, roll.keeps
    if not (roll.is_plain and 0 < kept <= dice <= 10 and "k" in roll.text):
        return f"{asks} The other way cannot be asked of this roll."
    # Each die ends on a face that is not the top, after so many tops.
    lines = [f"{n * top} + {dice}d{top - 1}k{kept - n} if tops == {n}" for n in range(kept)]
    tops = " + ".join([f"d{top}! // {top}"] * dice)
    pay = f"pay({', '.join(lines)}, else {kept * top})"
    return f"{asks} If they join the pool, write {pay} with --let 'tops = {tops}'."


def die_for(roll: Roll, cap: int = 0) -> Deck:
    """Return one of its dice. If it explodes, the values from `cap` up are one face."""
    sides, top, weights = len(roll.faces), roll.faces[-1], Counter(roll.faces)
    if roll.again:
        again = sum(weights[face] for face in roll.again)
        weights = Counter(
            {f: n * (again + sides * (f not in roll.again)) for f, n in weights.items()}
        )
    if roll.explodes:
        depth, tops = cap // top + 1, weights.pop(top)
        once, weights = weights, Counter()
        for n in range(depth):
            for face, weight in once.items():
                weights[min(n * top + face, cap)] += weight * tops**n * sides ** (depth - 1 - n)
        weights[cap] += tops**depth
    die = _numbered(weights, f"the die of {roll.text}", as_shares=bool(roll.again or roll.explodes))
    if roll.explodes:
        last = replace(die.faces[-1], name=f"{cap} or more")
        die = replace(die, faces=(*die.faces[:-1], last))
    return replace(die, roll=roll)


def totals_of(typed: str) -> Deck:
    """Return the deck in which each draw is a whole roll, and its rank is their total."""
    roll = read_roll(typed)
    totals = roll.number * (roll.faces[-1] - roll.faces[0]) + 1
    if roll.explodes or abs(roll.keeps) < roll.number or totals > MOST_KINDS:
        raise BadInput(
            f'"totals of" takes dice that are just added up, with at most {MOST_KINDS:,} totals.'
        )
    die, weights = die_for(roll), Counter({0: 1})
    for _ in range(roll.number):
        before, weights = weights, Counter()
        for name, weight in zip(die.ranks, die.weights, strict=True):
            weights.update({total + int(name): n * weight for total, n in before.items()})
    deck = _numbered(weights, f"the totals of {roll.text}", as_shares=True)
    nouns = replace(DICE, one="roll", many="rolls", hand="game", rank="total", name="total")
    return replace(deck, nouns=nouns, totals_of=roll.text)


def _numbered(weights: Counter[int], title: str, as_shares: bool) -> Deck:
    common = gcd(*weights.values()) if as_shares else 1
    shares = {str(value): n // common for value, n in sorted(weights.items())}
    whole = sum(shares.values())
    paths = ((Branch(name, Fraction(n, whole), f"{n}/{whole}"),) for name, n in shares.items())
    return Deck(
        title,
        tuple(Face(name, rank) for rank, name in enumerate(shares)),
        tuple(shares),
        weights=tuple(shares.values()),
        paths=tuple(paths) if as_shares else (),
        sort="shares" if as_shares else "dice",
        nouns=DICE,
    )
