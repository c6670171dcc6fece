"""Orders of all the things: blocks, gaps and turns, and inclusion–exclusion over them.

The event is a function of a few conditions, such as "the girls are together". Any such function is
a signed sum of the ways in which some of them hold at once, and each of those is a product.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet
from generator.counting.derived.draws.orders import telling_lengths
from generator.events.tree import InARow, Node, Ordered, Streak, Sum, nodes_in
from generator.printing import listed
from generator.working import recipe
from generator.working.budget import Abandoned
from generator.working.notation import form_of, written
from generator.working.order.row import Row
from generator.working.recipe import (
    Chance,
    Choose,
    Falling,
    Recipe,
    Signed,
    SignedSum,
    hushed,
    introduced,
    one_of,
)

_MOST_CASES = 5_000
_MOST_TERMS = 12


class Condition(NamedTuple):
    sort: Literal["together", "apart", "in turn"]
    cards: CardSet
    turns: tuple[CardSet, ...] = ()  # the set for each place of a row


States = list[tuple[Condition | None, int]]  # a quantity's value under each condition, or none


def line_ups(row: Row, ordered: Sequence[Ordered]) -> Recipe:
    """Return the number of orders. In a circle, its rotations count as one."""
    circle, alike = (
        ordered[0].circle,
        dict[tuple[int, int, str], list[tuple[list[Condition], Recipe]]](),
    )
    if any(node.circle != circle for node in ordered):
        raise Abandoned
    for times, conditions in _expanded(row):
        if (ways := _all_at_once(conditions, row, circle)).count:
            likeness = len(conditions), times, written(form_of(ways))
            alike.setdefault(likeness, []).append((conditions, ways))
    terms: list[Signed] = []
    for (_, times, _), cases in sorted(alike.items()):
        conditions, ways = cases[-1]
        if len(alike) == len(cases) == times == 1:
            return ways
        saying = "Start with all the orders."
        if conditions:
            verb = "Take away" if times < 0 else "Add" if terms else "Count"
            again = f", {abs(times)} times over" if abs(times) > 1 else ""
            saying = f"{verb} those in which {listed(_words(c, row) for c in conditions)}{again}."
        if cases[1:]:
            saying += f" There are {len(cases):,} cases like that."
        shown = ways if conditions and len(alike) < 4 else hushed(ways)
        factors = one_of(len(cases) * abs(times)), recipe.silent(shown)
        terms.append(Signed(1 if times > 0 else -1, recipe.product(*factors, saying=saying)))
    if len(terms) > _MOST_TERMS:
        raise Abandoned
    idea = "Use inclusion–exclusion, with things that are together taken as one block."
    return SignedSum(tuple(terms), idea if terms[2:] else "")


def by_places(row: Row) -> Recipe | None:
    """Return the chance that one set is apart or together in a line, from its places alone."""
    match list(_expanded(row)):
        case [(1, [Condition("apart" | "together" as sort, cards)])]:
            size, name = row.weight(cards), _named(cards, row)
        case _:
            return None
    others = row.size - size
    ways = one_of(others + 1, f"Their block can start at any of {others + 1:,} places.")
    if sort == "apart":
        saying = f"The other {others:,} leave {others + 1:,} gaps, with the two ends."
        ways = Choose(size, others + 1, f"{saying} Choose {size:,} different gaps.")
    idea = f"Only the places of {name} matter, and every choice of {size:,} is equally likely."
    return Chance(ways, Choose(size, row.size), idea) if ways.count else None


def _expanded(row: Row) -> Iterator[tuple[int, list[Condition]]]:
    """Yield each choice of conditions, with how many times its orders are counted."""
    pairs = [node for node in nodes_in([row.event]) if _is_a_pair(node, row)]
    leaves: list[Node] = []
    waiting = [row.event]
    for node in waiting:  # which grows as it is read
        if node in pairs or isinstance(node, Ordered):
            leaves += [node] if node not in leaves else []
        else:
            waiting += node.children
    each = [list(_quantities(leaf, row)) for leaf in leaves]
    quantities = list(dict.fromkeys(tuple(states) for some in each for states in some))
    if prod(map(len, quantities)) > _MOST_CASES:
        raise Abandoned
    own = [[quantities.index(tuple(states)) for states in some] for some in each]
    holds, times = row.truth(leaves), {}
    for case in product(*(range(len(states)) for states in quantities)):
        times[case] = holds(*(max(quantities[n][case[n]][1] for n in some) for some in own))
    for n in range(len(quantities)):  # what each condition changes
        for case in (case for case in times if case[n]):
            times[case] -= times[(*case[:n], 0, *case[n + 1 :])]
    for case, number in times.items():
        if number:
            chosen = (states[n][0] for states, n in zip(quantities, case, strict=True))
            yield number, list(dict.fromkeys(filter(None, chosen)))


def _is_a_pair(node: Node, row: Row) -> bool:
    match node:
        case Sum((InARow((one, other)), InARow(turned))) if turned == (other, one):
            return row.weight(one) == row.weight(other) == 1 and not one & other
    return False


def _quantities(leaf: Node, row: Row) -> Iterator[States]:
    """Yield quantities whose highest is the leaf."""
    match leaf:
        case Sum((InARow(sets), _)):
            yield [(None, 0), (Condition("together", sum(sets)), 1)]
        case Streak(sets):
            for cards in sets:
                size = row.weight(cards)
                if size < 2 or size == row.size:
                    yield [(None, size)]
                elif size == 2:
                    yield [(None, 1), (Condition("together", cards), 2)]
                elif set(telling_lengths(leaf, [row.event], size)) <= {1, 2, size}:
                    ends = (Condition("apart", cards), 1), (Condition("together", cards), size)
                    yield [(None, 2), *ends]
                else:
                    raise Abandoned
        case InARow(sets) if _are_apart(set(sets)) and _comes_once(leaf, row):
            yield [(None, 0), (Condition("in turn", sum(set(sets)), sets), 1)]
        case _:
            raise Abandoned


def _comes_once(pattern: InARow, row: Row) -> bool:
    """Whether it uses up a set, so that it cannot appear twice."""
    sets = pattern.sets
    uses_one_up = any(row.weight(cards) == sets.count(cards) for cards in sets)
    return uses_one_up and not (pattern.circle and len(sets) >= row.size)


def _are_apart(sets: set[CardSet] | list[CardSet]) -> bool:
    return not any(one & other for one, other in combinations(sets, 2))


def _all_at_once(conditions: list[Condition], row: Row, circle: bool) -> Recipe:
    apart = [c.cards for c in conditions if c.sort == "apart"]
    pairs = [c.cards for c in conditions if c.sort == "together" and row.weight(c.cards) == 2]
    others = [c for c in conditions if c.sort != "apart" and (c.turns or c.cards not in pairs)]
    chains = _chained(pairs)
    if not _are_apart([*apart, *chains, *(c.cards for c in others)]):
        raise Abandoned
    if apart[1:]:
        return _alternating(apart, row, circle)
    insides = [*(_inside(c, row) for c in others), *(_turned(c, pairs, row) for c in chains)]
    glued = sum(len(c.turns) or row.weight(c.cards) for c in others) + row.weight(sum(chains))
    loose = row.size - glued - row.weight(sum(apart))
    if loose < 0 or not all(inside.count for inside in insides):
        return one_of(0)
    units = len(insides) + loose
    steps = [Falling(units - circle, units - circle, _arranging(len(insides), loose, row, circle))]
    for cards in apart:
        gaps, ends = units + (not circle), "" if circle else ", with the two ends"
        saying = f"That leaves {gaps:,} gaps{ends}. Put {_named(cards, row)} into different gaps."
        steps.append(Falling(row.weight(cards), gaps, saying))
    idea = "Take things that must be together as one block." if insides else ""
    return recipe.product(*steps, *insides, saying=idea)


def _chained(pairs: list[CardSet]) -> list[CardSet]:
    chains: list[CardSet] = []
    for pair in pairs:
        joined = pair | sum(chain for chain in chains if chain & pair)
        chains = [*(chain for chain in chains if not chain & pair), joined]
    return chains


def _turned(chain: CardSet, pairs: list[CardSet], row: Row) -> Recipe:
    """Return the orders of some things that pairs link up, which must make a line."""
    links = [pair for pair in pairs if pair & chain]
    if len(links) >= row.size or (links[1:] and chain.bit_count() != row.weight(chain)):
        raise Abandoned
    forks = any(one & other & third for one, other, third in combinations(links, 3))
    is_a_line = len(links) < row.weight(chain) and not forks
    return one_of(2 * is_a_line, f"The block of {_named(chain, row)} can face either way.")


def _inside(block: Condition, row: Row) -> Recipe:
    size, name = row.weight(block.cards), _named(block.cards, row)
    if not block.turns:
        return Falling(size, size, f"Arrange {name} within their block.")
    fillings = [Falling(block.turns.count(s), row.weight(s)) for s in dict.fromkeys(block.turns)]
    is_fixed = all(filling.count == 1 for filling in fillings)
    saying = f"The block of {name} has a fixed order." if is_fixed else "Fill the block’s places."
    return recipe.product(*fillings, saying=saying)


def _arranging(blocks: int, loose: int, row: Row, circle: bool) -> str:
    things = [f"the {blocks:,} blocks" if blocks > 1 else "the block"] if blocks else []
    nouns = row.problem.nouns
    if loose:
        things.append(f"the other {nouns.counted(loose) if loose > 1 else nouns.one}")
    how = " round the circle, with one of them kept in its place" if circle else ""
    units = f", which are {blocks + loose:,} things," if things[1:] else ""
    return f"Arrange {listed(things)}{units if how else units.rstrip(',')}{how}."


def _alternating(sets: list[CardSet], row: Row, circle: bool) -> Recipe:
    more, fewer, *_ = sorted(sets, key=row.weight, reverse=True)
    many, few = row.weight(more), row.weight(fewer)
    if many + few < row.size:
        raise Abandoned
    if many - few > (not circle):
        return one_of(0)
    fixed = ", with one of them kept in its place" if circle else ""
    steps: list[Recipe] = [
        Falling(many - circle, many - circle, f"Arrange {_named(more, row)}{fixed}."),
        Falling(few, few, f"Arrange {_named(fewer, row)} in the other places."),
    ]
    if many == few and not circle:
        steps.insert(0, one_of(2, "Choose which kind comes first."))
    return introduced("The two kinds must take turns.", recipe.product(*steps))


def _named(cards: CardSet, row: Row) -> str:
    namer = row.problem.namer
    return listed(namer.labels(cards)) if namer.stand_alone(cards) else namer.counted(cards)


def _words(condition: Condition, row: Row) -> str:
    name = _named(condition.cards, row)
    if condition.sort == "apart":
        return f"no two of {name} are neighbours"
    if condition.turns:
        each = (row.problem.namer.name(cards).one for cards in condition.turns)
        return f"the pattern “{', '.join(each)}” appears"
    return f"{name} are together"
