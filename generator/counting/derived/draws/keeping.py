"""The sum of the highest few of some dice, by cases on the lowest one that is kept.

If that shows v and j dice are above it, they add a generating function P(x) to the power j. Times
1 − x it has few terms, since most faces are as likely as the next. So the powers of that are added
up first, and each division by 1 − x is then one running sum.

>>> _kept([(face, 1) for face in range(3)], 3, 2, 5, Effort())
[1, 3, 7, 9, 7]
"""

from collections import Counter
from itertools import accumulate
from math import comb, gcd

from generator.counting.derived.draws.lone import only_quantity, outcome_by_value, tally_of
from generator.counting.derived.effort import Effort
from generator.events.draws import Draws
from generator.events.judge import Judge
from generator.events.question import Key, Tally
from generator.events.tree import Best, Node


def by_the_lowest_kept(draws: Draws, key: Key, given: Node, effort: Effort) -> Tally | None:
    node = only_quantity(draws, key, given)
    if not isinstance(node, Best) or not (part := draws.parts[0]).source.put_back:
        return None
    worth, weights = Judge(draws.game).of(node.points), Counter[int]()
    for kind in draws.kinds_of(part.source):
        weights[worth((kind,))] += draws.weights[kind]
    low, kept = min(weights), min(node.number, part.size)
    step = gcd(*(value - low for value in weights)) or 1
    sums = range(kept * low, kept * max(weights) + 1, step)
    effort.spend(len(sums) * 8)
    outcome, told_apart = outcome_by_value(node, key, given), len(sums)
    while told_apart > 1 and outcome(sums[told_apart - 2]) == outcome(sums[-1]):
        told_apart -= 1
    faces = sorted(((value - low) // step, weight) for value, weight in weights.items())
    found = _kept(faces, part.size, kept, told_apart - (told_apart < len(sums)), effort)
    if told_apart < len(sums):  # the highest sums all come to the same
        found.append(draws.total - sum(found))
    return tally_of(node, key, given, zip(sums, found, strict=False))


def _kept(
    faces: list[tuple[int, int]], dice: int, kept: int, sums: int, effort: Effort
) -> list[int]:
    """Return the weight of each of the first sums. The faces rise from 0, each with its weight."""
    price = 1 + dice * sum(weight for _, weight in faces).bit_length() // 500
    effort.spend(kept * sums * price)
    numerators, below = [[0] * sums for _ in range(kept)], 0
    for place, (face, weight) in enumerate(faces):
        if (room := sums - kept * face) <= 0:
            break
        steps = Counter[int]()
        for higher, more in faces[place + 1 :]:
            steps.update({higher - face: more, higher - face + 1: -more})
        rises, power = sorted(item for item in steps.items() if item[1]), {0: 1}
        for above, ways in enumerate(_ways(dice, kept, weight, below)):
            effort.spend(price * (4 + len(power) * (1 + len(rises))))
            row, before, power = numerators[above], power, {}
            for exponent, factor in before.items():
                row[kept * face + exponent] += ways * factor
                for rise, more in rises if above + 1 < kept else ():
                    if (reached := exponent + rise) >= room:
                        break
                    power[reached] = power.get(reached, 0) + factor * more
        below += weight
    found = numerators.pop()
    while numerators:
        found = list(map(int.__add__, numerators.pop(), accumulate(found)))
    return found


def _ways(dice: int, kept: int, weight: int, below: int) -> list[int]:
    """For each number of dice above a face: the ways that the others make it the lowest kept."""
    dropped, found = dice - kept, []
    # Of the others, at most `dropped` are below it. One more die at a time keeps that true.
    ways, last = (weight + below) ** dropped, below ** (dropped + 1)
    for others in range(dropped + 1, dice + 1):
        ways = (weight + below) * ways - comb(others - 1, dropped) * last
        last *= weight
        found.append(comb(dice, others) * ways)
    return found[::-1]
