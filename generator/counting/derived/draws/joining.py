"""A function of independent rolls, from the table of each: `max(2d6, d12)` or `d6 * d6 > 9`.

The tree is worked from its leaves up, so only one value is remembered at a time.

>>> dict(_extreme({1: 1, 3: 1}, {2: 1, 3: 2}, highest=True))
{2: 1, 3: 5}
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from itertools import product
from math import prod
from operator import mul, or_

from generator.counting.derived.effort import Effort
from generator.events.question import Key, Tally
from generator.events.tree import (
    And,
    At,
    Function,
    Node,
    Number,
    Operation,
    Or,
    Places,
    Sum,
    nodes_in,
)

Table = dict[int, int]  # the weight of each value


def joined(
    roots: Key, apart: list[Places], counted: Callable[[Node], Tally], effort: Effort
) -> Tally | None:
    """Return weights in proportion to the chances of the roots' values, if this way is of use."""

    @cache
    def seen(node: Node) -> Places:
        if isinstance(node, At):
            return sum(places for places in apart if places & node.places)
        return reduce(or_, map(seen, node.children), 0)

    def are_apart(nodes: Sequence[Node]) -> bool:
        return sum(map(seen, nodes)) == reduce(or_, map(seen, nodes), 0)

    def is_worth_it(node: Node) -> bool:
        """Sums and their comparisons are quicker by generating functions."""
        every = (n for n in nodes_in([node], stop_at=(At,)) if isinstance(n, Function | And | Or))
        return any(sum(bool(seen(child)) for child in n.children) > 1 for n in every)

    def splits(node: Node) -> bool:
        in_pairs = isinstance(node, Sum | And | Or) or len(node.children) <= 2
        fits = isinstance(node, Operation) and in_pairs and are_apart(node.children)
        return fits and is_worth_it(node)

    def table(node: Node) -> Table:
        if isinstance(node, Number):
            return {node.value: 1}
        if not (isinstance(node, Operation) and splits(node)):
            return {value: weight for (value,), weight in counted(node).items()}
        first, *others = map(table, node.children)
        if others:
            return reduce(partial(_applied, node, effort), others, first)
        found: Table = defaultdict(int)
        for value, weight in first.items():
            found[node.apply((value,))] += weight
        return found

    several = sum(bool(seen(root)) for root in roots) > 1
    if not (are_apart(roots) and (several or any(map(splits, roots)))):
        return None
    tables = list(map(table, roots))
    effort.spend(4 * prod(map(len, tables)), prod(map(len, tables)))
    return dict(zip(product(*tables), map(prod, product(*map(dict.values, tables))), strict=True))


def _applied(node: Operation, effort: Effort, first: Table, second: Table) -> Table:
    name = node.name if isinstance(node, Function) else ""
    if name in ("min", "max"):
        return _extreme(first, second, highest=name == "max")
    apply = mul if name == "times" else lambda *pair: node.apply(pair)
    found: Table = defaultdict(int)
    effort.spend(len(first) * len(second) * (1 if name == "times" else 3))
    for one, weight in first.items():
        effort.spend(1, len(found))
        for other, more in second.items():
            found[apply(one, other)] += weight * more
    return found


def _extreme(first: Table, second: Table, highest: bool) -> Table:
    """It is some value if neither passes that, less if neither reaches it."""
    found, one, other = {}, 0, 0
    for value in sorted(first | second, reverse=not highest):
        before, one, other = one * other, one + first.get(value, 0), other + second.get(value, 0)
        if weight := one * other - before:
            found[value] = weight
    return found
