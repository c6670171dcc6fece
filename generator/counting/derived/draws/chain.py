"""The draws as a Markov chain, whose state is the totals so far and the waits still going.

Like groups are not told apart: the state says only how many are in each condition. So the wait
for a shared birthday has a state for each number of days seen, and not for each set of days.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import inf
from operator import add
from typing import NamedTuple

from generator.cards.deck import members
from generator.counting.derived.draws.totals import Ledger, Marked, Term, Totals, Viewer
from generator.counting.derived.draws.watching import Memory, Watcher
from generator.counting.derived.effort import Effort
from generator.events.draws import Draws
from generator.events.game.seats import ENDLESS
from generator.events.question import Key, Outcome, Tally
from generator.events.tree import Node, Until, nodes_in, sets_in

Numbers = tuple[int, ...]
Waits = frozenset[Until]

_MOVE = 80  # steps charged for working out one move


class Pile(NamedTuple):
    """The condition of one block."""

    family: int
    inner: Numbers
    taken: Numbers  # of each of its classes; 0 for one that is put back


class ChainState(NamedTuple):
    place: int  # of the next draw; it stops rising once all later draws are alike
    waiting: Waits
    totals: Numbers  # without what the groups add, which the piles tell
    piles: tuple[tuple[Pile, int], ...]  # each with its number of blocks
    memories: tuple[Memory, ...]  # one for each watcher of order


class Ended(NamedTuple):
    outcome: Outcome | None  # None if the condition fails


class Move(NamedTuple):
    weight: int
    pile: Pile
    slot: int  # the class, by its place in the block
    after: ChainState | Ended


class _Rules(NamedTuple):
    """The least and the most that each total of a ledger is kept at, and which keep only parity."""

    lows: list[float]
    highs: list[float]
    parities: list[int]

    def applied(self, values: Iterator[int] | Numbers) -> Numbers:
        kept: list[int] = list(map(max, map(min, values, self.highs), self.lows))  # type: ignore[arg-type]
        for number in self.parities:
            kept[number] %= 2
        return tuple(kept)


class Chain:
    """A wait is dropped once its length no longer matters, unless it is one of `kept`."""

    def __init__(self, totals: Totals, effort: Effort, kept: Collection[Until] = ()) -> None:
        draws = totals.draws
        self.totals, self._effort, self._game = totals, effort, draws.game
        self._places = members(draws.looked_at)
        self._last = draws.length or draws.game.never - 1
        self._unlabelled = max((view.bit_length() for view in draws.views), default=0)
        self._timeless = self._game.never == ENDLESS
        self._following = dict(zip(self._places, self._places[1:], strict=False))
        self._users = {
            wait: [n for n, total in enumerate(totals.outer.totals) if wait in total.terms]
            for wait in draws.waits
        }
        self._kept = kept
        self._rules, self._gain = cache(self._find_rules), cache(self._find_gain)
        self._viewers, self._marks = cache(self._find_viewers), cache(totals.marks)
        self._watchers = [(w.viewer, Watcher(w.node), to) for w, to in totals.watched.items()]
        self._price = _MOVE + len(totals.outer.totals) + len(totals.families)
        self._price += 8 * len(self._watchers)
        zeros = (0,) * len(totals.inner.totals)
        piles = tuple(
            (Pile(number, zeros, (0,) * len(family.blocks[0])), len(family.blocks))
            for number, family in enumerate(totals.families)
        )
        first = 0 if draws.waits else self._places[0]
        nothing, memories = (0,) * len(totals.outer.totals), (Memory(),) * len(self._watchers)
        self.start = ChainState(first, frozenset(draws.waits), nothing, piles, memories)

    def moves(self, state: ChainState) -> list[Move]:
        source, weights = self._game.source_at(state.place), self.totals.draws.weights
        moves = [
            Move(left * blocks, pile, slot, self._after(state, pile, slot))
            for pile, blocks in state.piles
            for slot, kind in enumerate(self.totals.families[pile.family].blocks[0])
            if source.cards >> kind & 1 and (left := weights[kind] - pile.taken[slot])
        ]
        self._effort.spend(len(moves) * self._price)
        return moves

    def drawn_into(self, pile: Pile, slot: int, state: ChainState) -> Pile:
        """Return the pile after a draw from one of its classes."""
        family, taken = self.totals.families[pile.family], pile.taken
        if not self._game.source_at(state.place).put_back:
            taken = (*taken[:slot], taken[slot] + 1, *taken[slot + 1 :])
        if not family.are_groups:
            return Pile(pile.family, pile.inner, taken)
        inner, viewers = self.totals.inner, self._viewers(state.place, state.waiting)
        gain = self._gain(inner, family.blocks[0][slot], viewers)
        rules = self._rules(inner, state.place, state.waiting)
        return Pile(pile.family, rules.applied(map(add, pile.inner, gain)), taken)

    def tidied(self, pile: Pile, state: ChainState) -> Pile:
        """Return the pile without what only an ended wait could see."""
        rules = self._rules(self.totals.inner, state.place, state.waiting)
        return pile._replace(inner=rules.applied(pile.inner))

    def ended(self, state: ChainState, never: bool = False) -> Ended:
        """Return the outcome, if the waits still going end at the next draw, or else never."""
        values = self._with_groups(state.totals, state.piles)
        for number in {number for wait in state.waiting for number in self._users[wait]}:
            factors = sum(self.totals.outer.totals[number].terms.get(w, 0) for w in state.waiting)
            values[number] = factors * ENDLESS if never else values[number] + factors
        return Ended(self.totals.outcome(values))

    def _after(self, state: ChainState, pile: Pile, slot: int) -> ChainState | Ended:
        outer, (place, waiting, totals, piles, memories) = self.totals.outer, state
        kind = self.totals.families[pile.family].blocks[0][slot]
        gain = self._gain(outer, kind, self._viewers(place, waiting))
        if memories:
            memories, gain = self._watching(state, kind, list(gain))
        totals = self._rules(outer, place, waiting).applied(map(add, totals, gain))
        if (changed := self.drawn_into(pile, slot, state)) != pile:
            piles = _counted([*piles, (pile, -1), (changed, 1)])
        if waiting:
            values, rules = self._with_groups(totals, piles), self._rules(outer, place, waiting)
            waiting = frozenset(
                wait
                for wait in waiting
                if not self.totals.events[wait](values) and self._matters(wait, totals, rules)
            )
        place = self._following.get(place, place + 1)
        after = ChainState(
            min(place, self._unlabelled) if self._timeless else place,
            waiting,
            totals,
            piles,
            memories,
        )
        if place >= self._last or (place >= self._unlabelled and not waiting):
            return self.ended(after)
        if waiting != state.waiting:
            piles = _counted([(self.tidied(pile, after), blocks) for pile, blocks in piles])
            totals = self._rules(outer, after.place, waiting).applied(totals)
            memories = tuple(
                memory if isinstance(viewer, int) or viewer in waiting else Memory()
                for (viewer, _, _), memory in zip(self._watchers, memories, strict=True)
            )
            return ChainState(after.place, waiting, totals, piles, memories)
        return after

    def _watching(
        self, state: ChainState, kind: int, gain: list[int]
    ) -> tuple[tuple[Memory, ...], list[int]]:
        """Return the memories after a draw, and the gains with those of the rows that it ends."""
        memories, viewers = list(state.memories), self._viewers(state.place, state.waiting)
        for n, (viewer, watcher, users) in enumerate(self._watchers):
            if viewer in viewers:
                is_last = isinstance(viewer, int) and viewer >> state.place == 1
                memories[n], rows = watcher.after(memories[n], kind, is_last)
                for number, factor in users if rows else ():
                    gain[number] += factor * rows
        return tuple(memories), gain

    def _matters(self, wait: Until, totals: Numbers, rules: _Rules) -> bool:
        return wait in self._kept or any(
            self.totals.outer.totals[n].use == "never" or rules.lows[n] < totals[n] < rules.highs[n]
            for n in self._users[wait]
        )

    def _with_groups(self, totals: Numbers, piles: Sequence[tuple[Pile, int]]) -> list[int]:
        values = list(totals)
        for pile, blocks in piles if self.totals.inner.totals else ():
            for number, factor in self._marks(pile.inner):
                values[number] += factor * blocks
        return values

    def _find_viewers(self, place: int, waiting: Waits) -> frozenset[Viewer]:
        return waiting | {view for view in self.totals.draws.views if view >> place & 1}

    def _find_gain(self, ledger: Ledger, kind: int, viewers: frozenset[Viewer]) -> list[int]:
        """Return what a draw adds to each total. It makes each wait that is still going longer."""
        waits = [viewer for viewer in viewers if isinstance(viewer, Until)]
        gains = [sum(total.terms.get(wait, 0) for wait in waits) for total in ledger.totals]
        for viewer, number, gain in ledger.gains[kind]:
            if viewer in viewers:
                gains[number] += gain
        return gains

    def _find_rules(self, ledger: Ledger, place: int, waiting: Waits) -> _Rules:
        """A total stops at its `high` once it cannot fall, and at its `low` once it cannot rise."""

        def is_live(term: Term) -> bool:
            viewer = term.viewer if isinstance(term, tuple) else term
            if isinstance(viewer, int):
                return isinstance(term, Marked) or viewer >> place > 0
            return viewer in waiting

        rules = _Rules([], [], [])
        for number, total in enumerate(ledger.totals):
            self._effort.spend(len(total.terms))
            live = [factor for term, factor in total.terms.items() if is_live(term)]
            first = next(iter(total.terms))
            forgotten = not live and isinstance(first, tuple) and isinstance(first.viewer, Until)
            rises, falls = any(n > 0 for n in live), any(n < 0 for n in live)
            rules.lows.append(0 if forgotten else -inf if rises else total.low)
            rules.highs.append(0 if forgotten else inf if falls else total.high)
            if total.use == "parity":
                rules.parities.append(number)
        return rules


def _counted(piles: list[tuple[Pile, int]]) -> tuple[tuple[Pile, int], ...]:
    found: dict[Pile, int] = {}
    for pile, blocks in piles:
        found[pile] = found.get(pile, 0) + blocks
    return tuple(sorted([item for item in found.items() if item[1]]))


class Steps:
    """The chain for a fixed number of draws, with its states numbered.

    Draws in a row that the same labels see are alike, so their moves are worked out only once.
    """

    def __init__(self, totals: Totals, effort: Effort) -> None:
        self.chain, self._draws, self._effort = Chain(totals, effort), totals.draws, effort
        self.states: list[ChainState | Ended] = [self.chain.start._replace(place=0)]
        self._numbers = {self.states[0]: 0}
        self.places = members(self._draws.looked_at)
        parts = self._draws.parts
        self._like: list[int] = []  # for each draw, the place that stands for it
        for _, alike in groupby(self.places, lambda n: next(p for p in parts if p.places >> n & 1)):
            *others, last = alike
            self._like += [*others[:1] * len(others), last]
        self._moves = cache(self._find_moves)

    def moves(self, step: int, number: int) -> list[tuple[int, int, Move]]:
        """Return each move's weight, the number of the state after it, and the move."""
        return self._moves(self._like[step], number)

    def at(self, step: int, number: int) -> ChainState:
        state = self.states[number]
        assert isinstance(state, ChainState)
        return state._replace(place=self.places[step])

    def _find_moves(self, place: int, number: int) -> list[tuple[int, int, Move]]:
        state, found = self.states[number], []
        assert isinstance(state, ChainState)
        for move in self.chain.moves(state._replace(place=place)):
            after = move.after if isinstance(move.after, Ended) else ChainState(0, *move.after[1:])
            if (reached := self._numbers.setdefault(after, len(self.states))) == len(self.states):
                self.states.append(after)
            found.append((move.weight, reached, move))
        return found

    def censuses(self) -> Iterator[dict[int, int]]:
        """Yields the weight of each state before each draw, and after the last."""
        price, taken, census = 3 + self._draws.total.bit_length() // 2_000, Counter[int](), {0: 1}
        for step, place in enumerate(self.places):
            yield census
            source, before, census = self._draws.game.source_at(place), census, defaultdict(int)
            for number, weight in before.items():
                if isinstance(self.states[number], Ended):
                    census[number] += weight * (source.size - taken[source.cards])
                    continue
                for factor, reached, _ in (moves := self.moves(step, number)):
                    census[reached] += weight * factor
                self._effort.spend(price * (2 + len(moves)), len(self.states))
            taken[source.cards] += not source.put_back
        yield census


def by_following(draws: Draws, key: Key, given: Node, effort: Effort) -> Tally:
    sets = sets_in(nodes_in([*key, given]))
    effort.spend(8 * sum((cards & draws.game.stock).bit_count() for cards in sets))  # to read them
    steps = Steps(Totals(draws, key, given), effort)
    (census,) = deque(steps.censuses(), maxlen=1)
    ended = ((steps.states[number][0], weight) for number, weight in census.items())
    return {outcome: n // draws.orders for outcome, n in ended if isinstance(outcome, tuple)}
