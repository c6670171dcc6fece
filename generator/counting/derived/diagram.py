"""Decision diagrams: an event's states, layer by layer, with equal futures merged into one."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from generator.counting.derived.effort import Effort
from generator.counting.derived.layers import Layer

Memory = TypeVar("Memory", bound=Hashable)

_LAYER = 16  # steps charged for a layer, however few its states


class State:
    """Either decided, with a value, or with the state that each move of its layer leads to."""

    __slots__ = ("after", "value")

    def __init__(self, after: tuple["State", ...] = (), value: Any = None) -> None:
        self.after = after
        self.value = value


class Diagrams:
    """Builds diagrams over one list of layers, for a hand with `draws` cards to come."""

    def __init__(self, layers: list[Layer], draws: int, effort: Effort) -> None:
        self.layers = layers
        self._draws = draws
        self._effort = effort
        self._decided: dict[Hashable, State] = {}
        self._open: list[dict[tuple[State, ...], State]] = [{} for _ in layers]

    def decided(self, value: Hashable) -> State:
        if value not in self._decided:
            self._decided[value] = State(value=value)
        return self._decided[value]

    def unfold(
        self,
        start: Memory,
        step: Callable[[int, Memory, int], Sequence[Memory | State]],
        finish: Callable[[Memory], Hashable],
    ) -> State:
        """The diagram of a machine. `step(depth, memory, n)` gives what it remembers after
        each of a layer's first n moves, or the state to go on from."""
        # Moves that the hand has no room for are never explored.
        frontier: dict[Memory, int] = {start: self._draws}
        levels: list[dict[Memory, Sequence[Memory | State]]] = []
        states = 0
        for depth, layer in enumerate(self.layers):
            states += len(frontier)
            self._effort.spend(_LAYER + len(frontier) * (len(layer.sizes) + 4), states)
            level, following = {}, dict[Memory, int]()
            for memory, room in frontier.items():
                level[memory] = afters = step(depth, memory, layer.moves_within(room))
                for after, size in zip(afters, layer.sizes, strict=False):
                    if not isinstance(after, State) and following.get(after, -1) < room - size:
                        following[after] = room - size
            levels.append(level)
            frontier = following
        below: dict[Any, State] = {memory: self.decided(finish(memory)) for memory in frontier}
        for depth in reversed(range(len(levels))):
            below = {
                memory: self._merged(depth, tuple([below.get(after, after) for after in afters]))  # type: ignore[arg-type]
                for memory, afters in levels[depth].items()
            }
        return below[start]

    def _merged(self, depth: int, after: tuple[State, ...]) -> State:
        if not after[0].after and after.count(after[0]) == len(after):
            return after[0]
        known = self._open[depth]
        if after not in known:
            known[after] = State(after)
        return known[after]

    def combine(
        self,
        first: State,
        second: State,
        operation: Callable[[Any, Any], Hashable],
        shortcut: Callable[[State, State], State | None] = lambda first, second: None,
    ) -> State:
        """The diagram of `operation`. A shortcut may settle it while one side is still open."""

        def pair(a: State, b: State) -> tuple[State, State] | State:
            if a.after and b.after:
                return a, b
            if a.after or b.after:
                return shortcut(a, b) or (a, b)
            return self.decided(operation(a.value, b.value))

        def step(depth: int, both: tuple[State, State], moves: int) -> list[Any]:
            a, b = both
            return list(map(pair, a.after[:moves] or [a] * moves, b.after or [b] * moves))

        start = pair(first, second)
        return start if isinstance(start, State) else self.unfold(start, step, lambda both: None)
