"""Simulation of weighted draws: a seeded, exact draw for each place of each trial."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from generator.cards.deck import members
from generator.counting.arrays.sorter import WORD, words_for
from generator.counting.arrays.weighted import Array, DrawSorter, Kinds, Sorted, sorted_by
from generator.counting.simulated.hands import stream, uniform_below
from generator.counting.simulated.sample import Sampled, Simulated
from generator.counting.simulated.trials import SAMPLE, in_chunks
from generator.errors import OutOfReach
from generator.events.draws import Draws
from generator.events.game.seats import Source
from generator.events.question import Key, Tally
from generator.events.tree import Node

if TYPE_CHECKING:
    from generator.cards.rolls import Roll
    from generator.counting.simulated.stages import Plays

QUICK = 1_000_000_000  # cells of arrays, gone through in about a second
_CHUNK = 1 << 19  # draws
_MOST_HELD = 1 << 24  # draws of the trials whose waits go on
_LONGEST_WAIT, _LONGEST_FROM_AN_URN = 200_000, 20_000
_PILOT = 256  # trials, which tell how long the others will take
_SMALL = 1 << 12  # a source of this size or less has a table of what each number draws
_BITS = 32


def put_back(weights: Sequence[int], cells: int, random: np.random.Generator) -> Array:
    """Return so many kinds, each drawn with a chance in exact proportion to its weight."""
    size = sum(weights)
    if size <= _SMALL:
        numbers = uniform_below(size, words_for(cells) * WORD, random)[:cells]
        table = np.repeat(np.arange(len(weights), dtype=np.uint16), weights)
        return numbers if set(weights) == {1} else table.take(numbers)
    # A draw is a point between 0 and 1. Its first bits place it, unless an edge shares them.
    edges = [edge << _BITS for edge in accumulate(weights)]
    leading = np.array([edge // size for edge in edges], np.int64)
    bits = random.integers(1 << _BITS, size=cells)
    kinds = leading.searchsorted(bits)
    for cell in np.flatnonzero(leading.take(kinds) == bits).tolist():
        rest = Random(random.bytes(16)).randrange(size)
        kinds[cell] = bisect_right(edges, int(bits[cell]) * size + rest)
    return kinds


def rolled(roll: "Roll", cells: int, random: np.random.Generator) -> Array:
    """Return so many dice, each rolled again as a player would, with no use of its chances."""
    faces = np.array(roll.faces)

    def once(dice: int) -> Array:
        return faces.take(put_back([1] * len(faces), dice, random))

    values = once(cells)
    again = np.flatnonzero(np.isin(values, roll.again) if roll.again else values == faces[-1])
    while len(again):
        more = once(len(again))
        values[again] = more + values[again] * roll.explodes
        again = again[(more == faces[-1]) & roll.explodes]
    return values


def _places_in(faces: Array, values: Array) -> Array:
    """Return the place of each among the rising faces, of which the last is for all higher."""
    if faces[0] < 0 or faces[-1] > _SMALL:
        return faces[:-1].searchsorted(values)
    return faces.searchsorted(np.arange(faces[-1] + 1)).astype(np.uint16).take(values, mode="clip")


def taken_out(
    weights: Sequence[int], before: Array, rows: int, random: np.random.Generator
) -> Array:
    """Return so many more draws for each trial, from what its draws `before` have left."""
    trials, left = before.shape[1], sum(weights) - len(before)
    kind = np.arange(len(weights), dtype=np.uint16)[:, np.newaxis]
    edges = np.repeat(np.cumsum(weights, dtype=np.int32)[:, np.newaxis], trials, axis=1)
    for earlier in before:
        edges -= kind >= earlier
    drawn = np.empty((rows, trials), np.uint16)
    for row in range(rows):
        number = random.integers(left - row, size=trials, dtype=np.int32)
        drawn[row] = (edges <= number).sum(axis=0, dtype=np.uint16)
        edges -= kind >= drawn[row]
    return drawn


class Chunk(NamedTuple):
    sorted: Sorted
    rounds: list[tuple[Array, Kinds]]  # some trials by number, and their draws, as waits went on


class _Trials:
    def __init__(self, draws: Draws, key: Key, given: Node) -> None:
        self.draws, self.sorter = draws, DrawSorter(draws, key, given)
        self._game, self._type = draws.game, np.min_scalar_type(len(draws.game.deck))
        self._last = draws.length or draws.game.never - 1
        self._places = members(draws.looked_at)
        if draws.waits:  # they start with a few draws, and go on only in the trials that need more
            labelled = max((view.bit_length() for view in draws.views), default=0)
            self._places = list(range(min(max(labelled, 8), self._last)))
        self.drawn = 0
        self.run(_PILOT, stream(0, "pilot"))
        self.chunk = max(_CHUNK * _PILOT // self.drawn // WORD, 1) * WORD

    def run(self, trials: int, random: np.random.Generator) -> Chunk:
        kinds = self._extended(np.empty((0, trials), self._type), self._places, random)
        values, ended = self.sorter.values(kinds)
        rounds = [(going := np.arange(trials), kinds)]
        longest = _LONGEST_WAIT if self._game.sources[0].put_back else _LONGEST_FROM_AN_URN
        while self.draws.waits and len(kinds) < self._last and not ended.all():
            going, kinds = going[~ended], kinds[:, ~ended]
            if kinds.size > _MOST_HELD // 2 or len(kinds) > longest:
                raise OutOfReach(
                    f"some waits had not ended after {len(kinds):,} {self._game.nouns.draws}"
                )
            kinds = self._extended(
                kinds, range(len(kinds), min(2 * len(kinds), self._last)), random
            )
            later, ended = self.sorter.values(kinds)
            values = [
                v.astype(np.result_type(v, new)) for v, new in zip(values, later, strict=True)
            ]
            for column, new in zip(values, later, strict=True):
                column[going] = new
            rounds.append((going, kinds))
        return Chunk(sorted_by(values), rounds)

    def _extended(self, kinds: Kinds, places: Sequence[int], random: np.random.Generator) -> Kinds:
        sources = self.draws.sources
        each = map(self._game.source_at, places) if sources[1:] else [sources[0]] * len(places)
        for _, alike in groupby(each, key=lambda source: source.cards):
            source, *others = alike
            more = self._draw(source, kinds, 1 + len(others), random).astype(self._type, copy=False)
            kinds = np.concatenate([kinds, more]) if len(kinds) else more
        return kinds

    def _draw(self, source: Source, before: Kinds, rows: int, random: np.random.Generator) -> Array:
        kinds, trials = members(source.cards), before.shape[1]
        weights = list(map(self._game.deck.weight, kinds))
        self.drawn += rows * trials
        if (roll := source.deck.roll) and (roll.explodes or roll.again):
            self.sorter.work += rows * trials * 20
            values = np.array(list(map(int, source.deck.ranks)))
            drawn = _places_in(values, rolled(roll, rows * trials, random)).reshape(rows, trials)
        elif source.put_back:
            self.sorter.work += rows * trials * (6 if source.size == len(kinds) else 24)
            drawn = put_back(weights, rows * trials, random).reshape(rows, trials)
        elif self.draws.ordered and not len(before) and source.size < rows * len(kinds):
            self.sorter.work += source.size * trials * 16
            deck = np.repeat(np.arange(len(kinds), dtype=np.uint16), weights)
            drawn = random.permuted(np.tile(deck, (trials, 1)), axis=1)[:, :rows].T.copy()
        else:
            own = before[(before[:, 0] >= kinds[0]) & (before[:, 0] <= kinds[-1])] - kinds[0]
            self.sorter.work += (rows + len(own)) * (trials * (8 + 3 * len(kinds)) + 20_000)
            drawn = taken_out(weights, own, rows, random)
        return drawn + kinds[0] if kinds[0] else drawn

    def sequence(self, chunk: Chunk, trial: int) -> tuple[int, ...]:
        """Return a trial's draws, for the plain judge. A place that was not drawn has any kind."""
        going, kinds = next(
            (g, k)
            for g, k in reversed(chunk.rounds)
            if len(g) == len(chunk.sorted.numbers) or trial in g
        )
        drawn = kinds[:, going.searchsorted(trial)].tolist()
        if self.draws.waits or len(drawn) == self.draws.length:
            return tuple(drawn)
        kind_at, taken = dict(zip(self._places, drawn, strict=True)), Counter(drawn)
        return tuple(
            kind_at[n] if n in kind_at else self._spare(n, taken) for n in range(self._last)
        )

    def _spare(self, place: int, taken: Counter[int]) -> int:
        source, weight = self._game.source_at(place), self._game.deck.weight
        kind = max(
            members(source.cards),
            key=lambda kind: weight(kind) - taken[kind] * (not source.put_back),
        )
        taken[kind] += 1
        return kind


def trials_in_a_second(draws: Draws, key: Key, given: Node, hurry: int) -> int:
    trials, pilot = _Trials(draws, key, given), _PILOT
    if (longer := min(trials.chunk, 8 * _PILOT // hurry)) > pilot:
        trials.sorter.work, pilot = 0, longer
        trials.run(pilot, stream(1, "pilot"))
    return QUICK * pilot // trials.sorter.work


def simulate_draws(
    draws: Draws, key: Key, given: Node, marks: Sequence[int], seed: int, name: str
) -> Simulated:
    return tallied(_Trials(draws, key, given), marks, seed, name)


def tallied(trials: "_Trials | Plays", marks: Sequence[int], seed: int, name: str) -> Simulated:
    """There is a tally after each number of trials in `marks`, which rise."""
    size, last = trials.chunk, marks[-1]

    def run_chunk(start: int) -> Simulated:
        """Return the chunk's tally at each mark inside it and at its end, with a sample."""
        chunk = trials.run(min(size, last - start), stream(seed, name, start // size))
        outcomes, numbers = chunk.sorted
        tallies: list[Tally] = []
        for stop in [*(mark - start for mark in marks if 0 < mark - start < len(numbers)), size]:
            counts = np.bincount(numbers[:stop]).tolist()
            tallies.append(
                {o: n for o, n in zip(outcomes, counts, strict=False) if n and o is not None}
            )
        # The first chunk gives some of each outcome. A later one gives those that are rare.
        wanted = [number for number, n in enumerate(counts) if n and (n == 1 or not start)]
        wanted = wanted[:: 1 + len(wanted) // (2 if start else SAMPLE)]
        chosen = [
            (trial, outcomes[number])
            for number in wanted
            for trial in np.flatnonzero(numbers == number)[: SAMPLE // len(wanted)].tolist()
        ]
        return Simulated(tallies, [Sampled(trials.sequence(chunk, t), o) for t, o in chosen])

    return in_chunks(run_chunk, marks, size, heavy=last > 32 * size)
