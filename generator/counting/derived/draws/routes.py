"""The routes to an exact count of weighted draws, of which the likeliest to be quick goes first.

>>> from generator.language.make_game import make_game
>>> from generator.events.tree import ALWAYS, exactly, groups_of
>>> all_differ = exactly(groups_of("rank", 1), 3)
>>> for route, tally in draw_derivations(make_game(deck="3d6"), (all_differ,), ALWAYS):
...     print(f"{tally[1,]} by {route}")
120 by multiplying generating functions
120 by following the draws one by one
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, partial, reduce
from math import comb, prod

from generator.counting.derived.draws.chain import by_following
from generator.counting.derived.draws.generating import by_generating_functions
from generator.counting.derived.draws.joining import joined
from generator.counting.derived.draws.keeping import by_the_lowest_kept
from generator.counting.derived.draws.orders import by_inclusion_exclusion
from generator.counting.derived.draws.polynomials import Ring
from generator.counting.derived.draws.totals import Ledger, Totals
from generator.counting.derived.draws.walk import by_walking
from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import needs_the_walk
from generator.counting.derived.routes import Derivation, Route, following
from generator.events.draws import Draws, labelled
from generator.events.game.game import Game
from generator.events.question import Key, Tally
from generator.events.tree import ALWAYS, At, Best, Node, Places, groupings_in, nodes_in

MOST_STEPS = 30_000_000  # for each route; a step is about one product and sum
_MOVE = 60  # products of terms that take as long as working out one move of the chain


def draw_derivations(
    game: Game, key: Key, given: Node, draws: Draws | None = None, steps: int = 0
) -> Iterator[Derivation[int]]:
    """Yields the weights out of `draws.total`, and then a second count if one is cheap."""
    *values, given = labelled([*key, given], game)
    key = tuple(values)
    draws = draws or Draws.of(game, [*key, given])
    return following(_in_order(draws, key, given), draws, key, given, Effort(steps or MOST_STEPS))


def _in_order(draws: Draws, key: Key, given: Node) -> list[Route[Draws, int]]:
    if draws.ordered:
        return [EXCLUDING, APART, FOLLOWING]
    if any(isinstance(node, Best) for node in nodes_in([*key, given])):
        rolls = [part.source.deck.roll for part in draws.parts]
        if all(roll and roll.explodes for roll in rolls):  # too many faces to walk through
            return [KEEPING, JOINING, APART, GENERATING, FOLLOWING]
        return [KEEPING, JOINING, APART, GENERATING, FOLLOWING, WALKING]
    if len(draws.game.rolls) > 1 and draws.views[1:]:
        return [JOINING, APART, GENERATING, FOLLOWING, WALKING]
    if needs_the_walk([*key, given]):
        return [APART, WALKING, FOLLOWING, GENERATING]
    many = draws.looked_at.bit_count() > _MOVE
    if (
        many
        and groupings_in(nodes_in([*key, given]))
        and _has_few_states(Totals(draws, key, given))
    ):
        return [APART, FOLLOWING, GENERATING, WALKING]
    if len(draws.parts) > 2:
        return [APART, GENERATING, FOLLOWING, WALKING]
    if many:
        return [GENERATING, APART, OTHER_POWER, FOLLOWING, WALKING]
    return [GENERATING, APART, FOLLOWING, WALKING]


def _has_few_states(totals: Totals) -> bool:
    """Whether the groups can be in so few conditions that many draws are best taken one by one."""
    size = totals.draws.looked_at.bit_count()
    conditions = prod(min(max(total.high, 0), size) + 1 for total in totals.inner.totals) - 1
    blocks = [min(len(family.blocks), size) for family in totals.families]
    states = prod(comb(number + int(conditions), number) for number in blocks)
    put_back = all(part.source.put_back for part in totals.draws.parts)
    return put_back and _MOVE * states < size * (sum(blocks) + 1)


def _by_combining(draws: Draws, key: Key, given: Node, effort: Effort) -> Tally | None:
    """Labels that share no draw and no urn are independent: each set of them is counted alone."""
    if draws.waits or len(apart := _independent(draws)) < 2:
        return None
    ledger = Ledger(draws, None, None)
    meets, *values = map(ledger.read, (given, *key))
    labels = [node for node in nodes_in([*key, given], stop_at=(At,)) if isinstance(node, At)]
    left = draws.total  # of which a label that this question does not use keeps its share

    @cache
    def counted(game: Game, nodes: Key) -> Tally:
        return next(draw_derivations(game, nodes, ALWAYS, steps=effort.left)).tally

    tables = []
    for places in apart:
        nodes = [label for label in labels if label.places & places]
        if not nodes:
            continue
        if all(label.places == places for label in nodes):  # like hands are then counted once
            tally = counted(draws.game.at(places), tuple(label.node for label in nodes))
        else:
            tally = counted(draws.game, tuple(nodes))
        factors = [[total.terms.get(label, 0) for label in nodes] for total in ledger.totals]
        table = Counter[tuple[int, ...]]()
        effort.spend(len(tally) * len(factors) * (2 + len(nodes)))
        for outcome, weight in tally.items():
            table[tuple([sum(map(int.__mul__, row, outcome)) for row in factors])] += weight
        tables.append(table)
        left //= Draws.of(draws.game, nodes).total
    columns = list(zip(*(gains for table in tables for gains in table), strict=True))
    reach = len(tables) * max((abs(gain) for column in columns for gain in column), default=1)
    falls = [min(column) < 0 for column in columns]
    ring = Ring(ledger.totals, falls, reach, draws.total.bit_length(), effort)
    each = ({ring.exponent(enumerate(gains)): n for gains, n in table.items()} for table in tables)
    found: Tally = defaultdict(int)
    whole = reduce(ring.times, each, {0: left})
    effort.spend(len(whole) * (4 + 4 * len(columns)))
    for exponent, weight in whole.items():
        if meets(totals := ring.totals(exponent)):
            found[tuple([value(totals) for value in values])] += weight
    return dict(found)


def _by_joining(draws: Draws, key: Key, given: Node, effort: Effort) -> Tally | None:
    def counted(node: Node) -> Tally:
        return next(draw_derivations(draws.game, (node,), ALWAYS, steps=effort.left)).tally

    if draws.waits or not (found := joined((given, *key), _independent(draws), counted, effort)):
        return None
    scale = draws.total // sum(found.values())
    return {outcome[1:]: weight * scale for outcome, weight in found.items() if outcome[0]}


def _independent(draws: Draws) -> list[Places]:
    """Return the places that are looked at, in sets that have no bearing on each other."""
    urns = [s.places & draws.looked_at for s in draws.game.sources if not s.put_back]
    sets: list[Places] = []
    for tied in filter(None, [*draws.views, *urns]):
        joined = tied | sum(other for other in sets if other & tied)
        sets = [*(other for other in sets if not other & tied), joined]
    return sets


GENERATING = Route("multiplying generating functions", by_generating_functions)
OTHER_POWER = Route(
    "raising the generating function to its power in another way",
    partial(by_generating_functions, longer=True),
    haste=4,
)
APART = Route("counting independent draws apart, and combining them", _by_combining)
JOINING = Route("joining the tables of independent rolls, two at a time", _by_joining)
KEEPING = Route("cases on the lowest die that is kept", by_the_lowest_kept)
EXCLUDING = Route("inclusion–exclusion", by_inclusion_exclusion)
FOLLOWING = Route("following the draws one by one", by_following)
WALKING = Route("walking through the kinds", by_walking)
