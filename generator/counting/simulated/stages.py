"""Simulation of draws in stages: each trial picks its deck, moves real things, and draws."""

from functools import cache

import numpy as np

from generator.cards.deck import members, set_of
from generator.counting.arrays.weighted import Array, DrawSorter, Kinds, sorted_by
from generator.counting.simulated.draws import QUICK, Chunk, put_back
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN, Option
from generator.events.question import Key
from generator.events.tree import ALWAYS, SIZE, At, Node, Places, nodes_in, with_children

_CELLS = 1 << 22  # of the largest array of a chunk


class Plays:
    def __init__(self, game: Game, key: Key, given: Node) -> None:
        self._game, self._roots, self._blank = game, (given, *key), len(game.deck)
        self._sorter = cache(self._sorter_for)
        self.chunk = max(_CELLS // (game.hand + len(game.deck)), 1)
        nodes = sum(1 for _ in nodes_in(self._roots))
        self.in_a_second = QUICK // (game.hand * (60 + 8 * len(game.deck) + 2 * nodes))

    def _sorter_for(self, roots: Key, drawn: Places) -> DrawSorter:
        def cut(node: Node) -> Node:
            if not isinstance(node, At):
                return with_children(node, cut)
            return At(node.places & drawn, node.node)

        key = (*map(cut, roots), At(drawn, SIZE))  # the last gives it a row for each draw
        return DrawSorter(Draws.of(self._game, key), key, ALWAYS)

    def _values(self, roots: Key, kinds: Kinds, ways: Array) -> list[Array]:
        """Return each tree's value in each trial. Trials of one way have the same sizes."""
        values = np.empty((len(roots), len(ways)), np.int64)
        for way in np.unique(ways):
            alike = np.flatnonzero(ways == way)
            rows = np.flatnonzero(kinds[:, alike[0]] != self._blank)
            sorter = self._sorter(roots, set_of(rows.tolist()))
            values[:, alike] = sorter.values(kinds[rows].take(alike, axis=1))[0][1:-1]
        return list(values)

    def run(self, trials: int, random: np.random.Generator) -> Chunk:
        kinds = np.full((self._game.hand, trials), self._blank, np.uint16)
        ways: Array = np.zeros(trials, np.int64)
        for stage in self._game.stages:
            which, sizes = np.zeros(trials, np.int64), np.full(trials, stage.places.bit_count())
            if stage is not self._game.stages[0]:
                which, sizes = self._values((stage.which, stage.size), kinds, ways)
            for number, option in enumerate(stage.options):
                if len(chosen := np.flatnonzero(which == number)):
                    rows = np.arange(sizes[chosen].max())[:, np.newaxis]
                    drawn = self._draw(option, kinds[:, chosen], len(rows), random) + option.first
                    own = np.where(rows < sizes[chosen], drawn, self._blank)
                    kinds[members(stage.places)[0] + rows, chosen] = own
            if stage.size_words:
                ways = np.unique(ways * (sizes.max() + 1) + sizes, return_inverse=True)[1]
        values = self._values(self._roots, kinds, ways)
        return Chunk(sorted_by(values), [(np.arange(trials), kinds)])

    def _draw(self, option: Option, before: Kinds, rows: int, random: np.random.Generator) -> Array:
        own, trials = option.deck.weights, before.shape[1]
        if option.put_back and not option.added and rows:
            return put_back(own, rows * trials, random).reshape(rows, trials).astype(np.int64)
        urns, each = np.zeros((option.kinds, trials), np.int64), np.arange(trials)
        urns[: len(own)] = np.array(own if rows else 0)[..., np.newaxis]
        for where, shift in option.added:
            for moved in before[members(where)].astype(np.int64):
                real = moved != self._blank
                urns[moved[real] + shift - option.first, each[real]] += 1
        edges, kind = urns.cumsum(axis=0), np.arange(option.kinds)[:, np.newaxis]
        drawn = np.empty((rows, trials), np.int64)
        for row in range(rows):  # a trial that has drawn all it should may have an empty urn
            drawn[row] = (edges <= random.integers(np.maximum(edges[-1], 1))).sum(axis=0)
            if not option.put_back:
                edges -= kind >= drawn[row]
        return drawn

    def sequence(self, chunk: Chunk, trial: int) -> tuple[int, ...]:
        drawn = chunk.rounds[0][1][:, trial].tolist()
        return tuple(NOT_DRAWN if kind == self._blank else kind for kind in drawn)
