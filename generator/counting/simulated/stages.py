"""Simulation of draws in stages: each trial picks its deck, moves real things, and draws."""

from dataclasses import replace

import numpy as np

from generator.cards.deck import members
from generator.counting.arrays.weighted import Array, DrawSorter, Kinds, sorted_by
from generator.counting.simulated.draws import QUICK, Chunk, put_back
from generator.events.draws import Draws
from generator.events.game.game import Game
from generator.events.game.seats import NOT_DRAWN, Option
from generator.events.question import Key
from generator.events.tree import ALWAYS, SIZE, Among, At, Node, nodes_in, places, with_children

_CELLS = 1 << 20  # of the largest array of a chunk


class Plays:
    def __init__(self, game: Game, key: Key, given: Node) -> None:
        # A place that is not drawn holds one more kind, which no label sees.
        self._game, self._blank, deck = game, len(game.deck), game.deck
        faces, weights = (*deck.faces, deck.faces[0]), (*deck.weights, 1)
        self._with_blank = replace(game, deck=replace(deck, faces=faces, weights=weights))
        self._choosers = [self._sorter((s.which, s.size), ALWAYS) for s in game.stages]
        self._judge = self._sorter(key, given)
        self.chunk = max(_CELLS // (game.hand + len(deck)), 1)
        nodes = sum(1 for _ in nodes_in([*key, given]))
        self.in_a_second = QUICK // (game.hand * (60 + 8 * len(deck) + 2 * nodes))

    def _sorter(self, key: Key, given: Node) -> DrawSorter:
        def unblanked(node: Node) -> Node:
            if isinstance(node, At) and node.places & self._game.varying:
                return At(node.places, Among(self._game.deck.cards, node.node))
            return with_children(node, unblanked)

        *values, given = map(unblanked, (*key, given))
        draws = Draws.of(self._with_blank, [*values, given, At(places(1, self._game.hand), SIZE)])
        return DrawSorter(draws, tuple(values), given)

    def run(self, trials: int, random: np.random.Generator) -> Chunk:
        kinds = np.full((self._game.hand, trials), self._blank, np.uint16)
        for stage, chooser in zip(self._game.stages, self._choosers, strict=True):
            _, which, sizes = chooser.values(kinds)[0]
            for number, option in enumerate(stage.options):
                if len(chosen := np.flatnonzero(which == number)):
                    rows = np.arange(int(sizes[chosen].max()))[:, np.newaxis]
                    drawn = self._draw(option, kinds[:, chosen], len(rows), random) + option.first
                    own = np.where(rows < sizes[chosen], drawn, self._blank)
                    kinds[members(stage.places)[0] + rows, chosen] = own
        return Chunk(sorted_by(self._judge.values(kinds)[0]), [(np.arange(trials), kinds)])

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
