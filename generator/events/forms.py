"""Events and quantities that the language has a word for, written in the tree's primitives."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import isqrt
from operator import or_

from generator.cards.deck import CardSet, Grouping
from generator.errors import BadInput
from generator.events.tree import (
    Best,
    Compare,
    Function,
    Node,
    Number,
    Points,
    Product,
    Run,
    Sum,
    Times,
    addends,
    all_of,
    any_of,
    at_least,
    count,
    exactly,
    groups_of,
    negation,
)

MOST_OVERLAPPING = 8
LARGEST_PRODUCT = 9 * 10**15  # a page's scripts hold every whole number up to here

Values = Sequence[int | None]  # for each card of the deck


def shaped(by: Grouping, sizes: Sequence[int]) -> Node:
    steps = sorted({1, *sizes, *(size + 1 for size in sizes)})
    return all_of(exactly(groups_of(by, n), sum(size >= n for size in sizes)) for n in steps)


def a_card_for_each(sets: Sequence[CardSet]) -> Node:
    """Hall's condition: every choice of the sets holds, between them, a card for each.

    A choice that falls into two parts with no card in common says nothing that they do not.

    >>> a_card_for_each([0b011, 0b011, 0b110]) == all_of(
    ...     [at_least(count(0b011), 2), at_least(count(0b110), 1), at_least(count(0b111), 3)]
    ... )
    True
    """
    wanted = Counter(sets)
    sharing = [cards for cards in wanted if any(cards & o for o in wanted if o != cards)]
    if len(sharing) > MOST_OVERLAPPING:
        raise BadInput(
            f"each(…) has {len(sharing)} different sets that share cards. "
            f"The limit is {MOST_OVERLAPPING}."
        )
    unions = list(wanted)
    for union in unions:  # which grows as it is read
        unions += {union | cards for cards in sharing if union & cards}.difference(unions)
    return all_of(
        at_least(count(union), sum(n for cards, n in wanted.items() if not cards & ~union))
        for union in unions
    )


def weighted(parts: Sequence[tuple[int, Node]]) -> Node:
    """The sum of the nodes, each times its factor."""
    terms = [_times(factor, node) for factor, node in parts if factor]
    return Sum(tuple(terms)) if terms[1:] else terms[0] if terms else Number(0)


def _times(factor: int, node: Node) -> Node:
    if isinstance(node, Number):
        return Number(factor * node.value)
    return node if factor == 1 else Times(factor, node)


def longest_run(at_most: int) -> Node:
    return Sum(tuple(Run(length + 1) for length in range(at_most)))


def summed(values: Values) -> Node:
    worths = tuple((cards, value) for value, cards in _by_value(values).items() if value)
    return Points(worths) if worths else Number(0)


def product(values: Values, cards: int, against: int | None = None) -> Node:
    """Return the product of the values of so many cards. It is 1 for no card.

    One that is only compared with a number stops just past that, so it is never too large.

    >>> product([2, 3, 6], cards=2).bases, product([2, 3, 6], cards=99, against=20).cap
    ((2, 3), 21)
    """
    by_value = _by_value(values)
    cap = int(max([1, *map(abs, by_value)]) ** cards) if against is None else abs(against) + 1
    if cap > LARGEST_PRODUCT:
        raise BadInput(
            f"This product could be over {LARGEST_PRODUCT:,}, which is too large to tabulate. "
            'Compare it with a number, as in "product(rank) >= 100", or draw fewer.'
        )
    worths: dict[int, list[tuple[CardSet, int]]] = {}
    for value, some in by_value.items():
        for base, exponent in Counter(_factors(value)).items():
            worths.setdefault(base, []).append((some, exponent))
    parts = tuple(Points(tuple(each)) for each in worths.values())
    return Product(tuple(worths), parts, cap) if worths else Number(1)


def product_is_odd(values: Values) -> Node:
    even = sum(cards for value, cards in _by_value(values).items() if value % 2 == 0)
    return negation(at_least(count(even), 1))


def _factors(value: int) -> list[int]:
    """Return primes, with -1 or 0 where they are needed, whose product is the value."""
    if value <= 0:
        return [-1, *_factors(-value)] if value else [0]
    prime = next((n for n in range(2, isqrt(value) + 1) if value % n == 0), value)
    return [prime, *_factors(value // prime)] if value > 1 else []


def _steps_up(values: Values) -> list[tuple[int, CardSet]]:
    """Return each step up from 0 through the values, with the cards that have taken it."""
    by_value = _by_value(values)
    above = reversed(list(accumulate(reversed(by_value.values()), or_)))
    steps = (level - below for below, level in pairwise([0, *by_value]))
    return list(zip(steps, above, strict=True))


def highest(values: Values) -> Node:
    """Return the lowest value, plus each step up that some card has taken. It is 0 for no card."""
    return weighted([(step, at_least(count(cards), 1)) for step, cards in _steps_up(values)])


def lowest(values: Values) -> Node:
    return weighted([(-factor, step) for factor, step in addends(highest(_negated(values)))])


def best(values: Values, number: int) -> Node:
    """Return the sum of so many of the highest: each step up is taken by that many at most."""
    most = Number(number)
    return weighted([(n, Function("min", count(cards), most)) for n, cards in _steps_up(values)])


def written_out(node: Best, faces: int) -> Node:
    values = [sum(n for cards, n in node.points.worths if cards >> f & 1) for f in range(faces)]
    return best(values, node.number)


def nested(steps: Iterable[tuple[CardSet, int]]) -> list[list[tuple[CardSet, int]]]:
    """Return sets with their factors in a few rows, in which each lies inside the one before it.

    If a sum adds the factor of each set that is held, then a row of it is one highest value.
    """
    rows: list[list[tuple[CardSet, int]]] = []
    for step in sorted(steps, key=lambda step: -step[0].bit_count()):
        if row := next((row for row in rows if not step[0] & ~row[-1][0]), None):
            row.append(step)
        else:
            rows.append([step])
    return rows


def wanted_set(event: Node) -> CardSet:
    """Return the set, if the event is that some card of it is held."""
    match event:
        case Compare(Points(((cards, 1),)), ">=", Number(1)):
            return cards
    return 0


def highest_reaches(values: Values, bound: int) -> Node:
    if bound > 0:
        return _some(values, bound)
    return any_of([_some(values, bound), negation(_some(values, None))])


def lowest_reaches(values: Values, bound: int) -> Node:
    return negation(highest_reaches(_negated(values), 1 - bound))


def _some(values: Values, least: int | None) -> Node:
    """Some card has a value of `least` or more, or any value at all."""
    cards = sum(cards for v, cards in _by_value(values).items() if least is None or v >= least)
    return at_least(count(cards), 1) if cards else Number(0)


def _negated(values: Values) -> Values:
    return [None if value is None else -value for value in values]


def _by_value(values: Values) -> dict[int, CardSet]:
    """The cards of each value, from the lowest up."""
    found: Counter[int] = Counter()
    for card, value in enumerate(values):
        if value is not None:
            found[value] |= 1 << card
    return dict(sorted(found.items()))
