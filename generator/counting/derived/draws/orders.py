"""Formulas for a question that is only about the matches, or only about one streak.

>>> from generator.cards.standard import STANDARD
>>> list(_matching(Source(0b1111, False, 0b1111, STANDARD, 4), 4, [(1, 1)] * 4))
[9, 8, 6, 0, 1]
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import comb, factorial, perm, prod

from generator.counting.derived.draws.lone import only_quantity, tally_of
from generator.counting.derived.effort import Effort
from generator.events.draws import Draws
from generator.events.game.seats import Source
from generator.events.question import Key, Tally
from generator.events.tree import Compare, Matches, Node, Number, Ordered, Streak, nodes_in


def by_inclusion_exclusion(draws: Draws, key: Key, given: Node, effort: Effort) -> Tally | None:
    if not isinstance(node := only_quantity(draws, key, given), Ordered) or node.circle:
        return None
    source, size = draws.parts[0].source, draws.looked_at.bit_count()
    if isinstance(node, Matches):
        effort.spend(size * size * (1 + size // 400))
        homes = [(n, draws.game.deck.weight_of(s)) for s, n in Counter(node.sets[:size]).items()]
        return tally_of(node, key, given, enumerate(_matching(source, size, homes)))
    if not isinstance(node, Streak) or not (source.put_back or size == source.size):
        return None
    weights = [draws.game.deck.weight_of(cards & source.cards) for cards in node.sets]
    longest = size if source.put_back else max(weights)
    lengths = telling_lengths(node, [*key, given], longest)
    shorter = _shorter_rows if source.put_back else _shorter_line_ups
    below = [shorter(weights, source.size, size, length, effort) for length in lengths]
    between = (more - fewer for fewer, more in pairwise([0, *below, draws.total]))
    return tally_of(node, key, given, zip([0, *lengths], between, strict=True))


def _matching(source: Source, size: int, homes: Sequence[tuple[int, int]]) -> Iterator[int]:
    """Yield the weight of 0, 1, … matches. A home has so many places, and so many things."""
    fill = pow if source.put_back else perm
    forced = [1]  # the ways to make so many chosen places match
    for places, things in homes:
        forced = _times(forced, [comb(places, n) * fill(things, n) for n in range(places + 1)])
    at_least = [
        ways * fill(source.size - n * (not source.put_back), size - n)
        for n, ways in enumerate(forced)
    ][::-1]
    while at_least:  # each pass divides by x + 1, which puts x - 1 in the place of x
        at_least = list(accumulate(at_least, lambda so_far, ways: ways - so_far))
        yield at_least.pop()


def telling_lengths(streak: Streak, roots: list[Node], longest: int) -> Sequence[int]:
    """Return the lengths at which the outcome may change."""
    lengths = set()
    for node in nodes_in(roots):
        match node:
            case Compare(left, sign, Number(value)) if left == streak:
                lengths |= {value, value + (sign == "==")}
            case _ if streak in node.children:
                return range(1, longest + 1)
    return sorted(length for length in lengths if 0 < length <= longest)


def _shorter_rows(weights: list[int], whole: int, size: int, length: int, effort: Effort) -> int:
    """Return the weight of the draws, all put back, that have no streak of this length.

    They are those one shorter with any draw added, less those whose first streak that draw ends.
    """
    alike = Counter(weights)
    effort.spend(size * (2 + len(alike)) * (1 + size * whole.bit_length() // 4_000))
    good, ending = [1], [(sets, w, w**length, [0]) for w, sets in alike.items()]
    for n in range(size):
        total = (whole - sum(weights)) * good[n]
        for sets, weight, row, ends in ending:  # `ends` are the good ones that end in the set
            start = n + 1 - length
            ends.append(weight * good[n] - (row * (good[start] - ends[start]) if start >= 0 else 0))
            total += sets * ends[-1]
        good.append(total)
    return good[size]


def _shorter_line_ups(weights: list[int], whole: int, _: int, length: int, effort: Effort) -> int:
    """Return how many orders of all the things have no streak of this length.

    Each set is cut into blocks, with signs that cancel every row that is too long.
    """
    effort.spend(whole * whole + sum(w * w * (8 + w // 10) // length for w in weights))

    def cuts(things: int, blocks: int) -> int:
        spare = things - blocks
        longer = ((n, spare - n * (length - 1)) for n in range(blocks + 1))
        return sum(
            (-1) ** n * comb(blocks, n) * comb(blocks - 1 + left // length, blocks - 1)
            for n, left in longer
            if blocks and left >= 0 and not left % length
        )

    by_blocks = [0] * (whole - sum(weights)) + [1]
    for things in filter(None, weights):
        ways = [cuts(things, n) * prod(range(n + 1, things + 1)) for n in range(things + 1)]
        by_blocks = _times(by_blocks, ways)
    return sum(ways * factorial(blocks) for blocks, ways in enumerate(by_blocks) if ways)


def _times(one: list[int], other: list[int]) -> list[int]:
    found = [0] * (len(one) + len(other) - 1)
    for power, factor in enumerate(other):
        for n, value in enumerate(one if factor else ()):
            found[power + n] += factor * value
    return found
