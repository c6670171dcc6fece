"""Selections of alike things, where each kind has a least and a most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.events.game.game import Game
from generator.events.judge import Judge
from generator.events.parts import unlabelled
from generator.events.piles import Pile
from generator.events.tree import (
    ALWAYS,
    Groups,
    Node,
    Number,
    Operation,
    nodes_in,
    telling_sets,
    with_children,
)
from generator.printing import counted, listed
from generator.working.recipe import Choose, Recipe, Signed, SignedSum, introduced, product
from generator.working.rules.settling import demands_of

_MOST_TERMS = 16


def stars_and_bars(game: Game, piles: Sequence[Pile], event: Node) -> Recipe | None:
    """Return None unless the event only gives each kind a range of numbers."""
    allowed = {pile: list(range(pile.most + 1)) for pile in piles}
    for demand in demands_of(unlabelled(event)) if event != ALWAYS else ():
        if game.known or not (each := _for_each_pile(demand, piles, game)):
            return None
        for pile, (node, wanted) in each.items():
            value = Judge(game).of(node)
            allowed[pile] = [n for n in allowed[pile] if value((pile.card,) * n) == wanted]
    if not all(own and own[-1] - own[0] == len(own) - 1 for own in allowed.values()):
        return None
    given = sum(own[0] for own in allowed.values())
    size, room = game.draws - given, {p: len(own) - 1 for p, own in allowed.items() if own[1:]}
    if not (room and 0 <= size <= sum(room.values())):
        return None
    idea = f"First take the {given:,} that must be there, which leaves {size:,}." if given else ""
    if closed := len(piles) - len(room):
        idea += f" No more can be of {counted(closed, 'kind')}."
    if set(room.values()) == {1}:
        saying = f"No kind can come twice, so choose {size} of the {len(room)} kinds."
        return introduced(idea.strip(), Choose(size, len(room), saying))
    bars = len(room) - 1
    saying = (
        f"Only the number of each kind matters. Write {counted(size, 'star')} in a row, with "
        f"{counted(bars, 'bar')} to part them into the {counted(len(room), 'kind')}, and choose "
        f"the places of the {'bars' if bars <= size else 'stars'}."
    )
    every = Choose(min(bars, size), size + bars, saying)
    tight = Counter(most + 1 for most in room.values() if most < size)
    if len(overs := list(islice(_overs(sorted(tight.items()), size), _MOST_TERMS + 1))) == 1:
        return introduced(idea.strip(), every)
    if len(overs) > _MOST_TERMS:
        return None
    terms = [Signed(1, every)]
    for over in sorted(overs[1:], key=lambda over: (sum(over.values()), *over)):
        left, is_odd, words = size - sum(n * k for n, k in over.items()), sum(over.values()) % 2, []
        for too_many, kinds in over.items():
            names = [game.deck.labels[p.card] for p, most in room.items() if most + 1 == too_many]
            who = f"{len(names)} kinds" if names[3:] else listed(f"“{name}”" for name in names)
            who = who if kinds == len(names) < 4 else f"{kinds} of {who}"
            words.append(f"{too_many} or more{' each' if kinds > 1 else ''} of {who}")
        saying = f"{'Take away' if is_odd else 'Add back'} those with {listed(words)}"
        saying += (
            f"{' besides' if given else ''}. Setting these aside leaves {counted(left, 'star')}."
        )
        picks = (Choose(kinds, tight[too_many]) for too_many, kinds in over.items())
        term = product(*picks, Choose(min(bars, left), left + bars), saying=saying)
        terms.append(Signed(-1 if is_odd else 1, term))
    idea += " Count as if there were no limits, and correct that by inclusion–exclusion."
    return SignedSum(tuple(terms), idea.strip())


def _overs(tight: list[tuple[int, int]], size: int) -> Iterator[dict[int, int]]:
    """Yield how many kinds pass each limit, in every way that so many things allow."""
    if not tight:
        yield {}
        return
    (too_many, kinds), *others = tight
    for n in range(min(kinds, size // too_many) + 1):
        yield from (
            ({too_many: n} if n else {}) | rest for rest in _overs(others, size - n * too_many)
        )


def _for_each_pile(
    demand: Node, piles: Sequence[Pile], game: Game
) -> dict[Pile, tuple[Node, int]] | None:
    """Return the same demand as a value that a node must have for each pile alone, if it is one."""
    sets = telling_sets(game.deck, [demand])
    seen = [pile for pile in piles if any(pile.cards & cards for cards in sets)]
    if len(seen) == 1:
        return {seen[0]: (demand, 1)}
    looks = [n for n in nodes_in([demand], (Groups,)) if not isinstance(n, Operation | Number)]
    if looks[1:] or not seen or not isinstance(groups := looks[0], Groups):
        return None
    if sorted(game.deck.groups[groups.by]) != sorted(pile.cards for pile in piles):
        return None

    def settled(node: Node, number: int) -> Node:
        return (
            Number(number) if node == groups else with_children(node, lambda n: settled(n, number))
        )

    numbers = [n for n in range(len(piles) + 1) if Judge(game).of(settled(demand, n))(())]
    if numbers in ([0], [len(piles)]):  # none of the kinds, or every one
        return dict.fromkeys(piles, (groups.event, int(numbers != [0])))
    return None
