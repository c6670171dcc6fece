"""The walk itself: a table from state to number of ways, carried over one layer at a time."""

from collections import defaultdict
from collections.abc import Iterator
from math import comb

from generator.counting.derived.diagram import Diagrams, State
from generator.counting.derived.effort import Effort
from generator.counting.derived.lanes import Abreast, Lanes
from generator.counting.derived.layers import Layer, layers_for
from generator.counting.derived.primitives import Primitives
from generator.events.game import Game
from generator.events.question import Key, Tally
from generator.events.tree import Among, Groups, Node, groupings_in, nodes_in, sets_in

Place = tuple[Abreast, int]  # the lanes, and the cards left to draw
Table = dict[Place, dict[State, int]]
Step = tuple[int, Place, int, tuple[int, int, Abreast]]  # move, place after, ways, spread's key


def by_walking(game: Game, key: Key, given: Node, effort: Effort) -> Tally:
    return Walk(game, key, given, effort).tally()


def by_walking_backwards(game: Game, key: Key, given: Node, effort: Effort) -> Tally | None:
    if len(layers_for(game, [*key, given])) < 2:
        return None
    return Walk(game, key, given, effort, backwards=True).tally()


class Walk:
    def __init__(
        self, game: Game, key: Key, given: Node, effort: Effort, backwards: bool = False
    ) -> None:
        self.game, self._effort = game, effort
        roots = [*key, given]
        surface = list(nodes_in(roots, stop_at=(Groups, Among)))
        by_suit = [node for node in surface if isinstance(node, Groups) and node.by == "suit"]
        nested = (n for n in surface if isinstance(n, Groups | Among) and n not in by_suit)
        nodes = [*(node for node in surface if node not in by_suit), *nodes_in(nested)]
        sets = sets_in(nodes)
        for by in sorted(groupings_in(nodes) - {"rank"}):
            sets += game.deck.groups[by]
        cuts = layers_for(game, roots)[:: -1 if backwards else 1]
        self.layers = [Layer.of(game, cards, sets, effort) for cards in cuts]
        self.lanes = Lanes(game, self.layers, [node.event for node in by_suit], effort)

        # After the last cards comes one more layer, whose move is what the suits add up to.
        totals = self.lanes.totals(self.lanes.start)
        self._move_for = {total: move for move, total in enumerate(totals)}
        verdict = Layer(0, [], [0] * len(totals), [[] for _ in totals], {}, 1)
        diagrams = Diagrams([*self.layers, verdict], game.draws, effort)

        def suits_diagram(place: int) -> State:
            def step(depth: int, _: int, moves: int) -> list[int]:
                return [t[place] for t in totals] if depth == len(self.layers) else [0] * moves

            return diagrams.unfold(0, step, lambda total: total)

        supplied: dict[Node, State] = {node: suits_diagram(n) for n, node in enumerate(by_suit)}
        self.start = Primitives(game, diagrams, supplied).outcome(key, given, game.deck.cards)
        self.first_place = self.lanes.start, game.draws
        # The stock in each layer and all after it.
        self.stock_from = [0] * (len(self.layers) + 1)
        for depth in reversed(range(len(self.layers))):
            self.stock_from[depth] = (
                self.stock_from[depth + 1] | self.layers[depth].cards & game.stock
            )

    def steps(self, depth: int, place: Place) -> list[Step]:
        lanes, left = place
        moves, pruned = self.layers[depth].moves, self.lanes.pruned
        least = left - self.stock_from[depth + 1].bit_count()
        return [
            (moves[key[1]], (pruned(key[2], left - key[0]), left - key[0]), ways, key)
            for key, ways in self.lanes.spread(lanes).items()
            if least <= key[0] <= left
        ]

    def verdict(self, lanes: Abreast, state: State) -> State:
        """The decided state of a hand that is in `state` after the last layer."""
        return state.after[self._move_for[self.lanes.totals(lanes)[0]]] if state.after else state

    def tables(self) -> Iterator[Table]:
        """The table before each layer, and after the last. A decided state goes no further."""
        table: Table = {self.first_place: {self.start: 1}}
        for depth in range(len(self.layers)):
            yield table
            following: Table = defaultdict(dict)
            states = 0
            for place, ways_to in table.items():
                if live := [(state.after, ways) for state, ways in ways_to.items() if state.after]:
                    steps = self.steps(depth, place)
                    for move, onward, more, _ in steps:
                        reached = following[onward]
                        states -= len(reached)
                        for after, ways in live:
                            state = after[move]
                            reached[state] = reached.get(state, 0) + ways * more
                        states += len(reached)
                    self._effort.spend(len(steps) * (len(live) + 2), states)
            self.lanes.forget_spreads()
            table = following
        yield table

    def tally(self) -> Tally:
        tally: Tally = defaultdict(int)
        for depth, table in enumerate(self.tables()):
            stock = self.stock_from[depth].bit_count()
            for (lanes, left), ways_to in table.items():
                endings = comb(stock, left)
                for reached, ways in ways_to.items():
                    state = self.verdict(lanes, reached) if depth == len(self.layers) else reached
                    if state.value is not None:
                        tally[state.value] += ways * endings
        return dict(tally)
