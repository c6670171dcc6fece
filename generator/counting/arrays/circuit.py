"""Circuits of AND, OR, XOR and NOT over bit planes, where bit i of every plane is hand i."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Plane = NDArray[np.uint64]
Wire = int
Bits = list[Wire]  # a whole number, lowest bit first
Gate = Callable[..., Plane]

OFF, ON, _FIRST_INPUT = 0, 1, 2

NO_HAND: Plane = np.zeros(1, np.uint64)  # these two broadcast to any size
EVERY_HAND: Plane = ~NO_HAND


class Circuit:
    """Wires 0 and 1 are constants, and the inputs follow. Equal gates are made only once.

    Each input is on side 1 or side 2. A gate whose inputs are all on one side is far cheaper
    in enumeration, so sums and chains take each side by itself before they join the two.
    """

    def __init__(self, input_sides: Sequence[int]) -> None:
        self.inputs = range(_FIRST_INPUT, _FIRST_INPUT + len(input_sides))
        self._sides = [0, 0, *input_sides]
        self._gates: dict[tuple[Gate, Wire, Wire], Wire] = {}
        self._opposite = {OFF: ON, ON: OFF}

    def _gate(self, operation: Gate, a: Wire, b: Wire) -> Wire:
        gate = operation, min(a, b), max(a, b)
        if gate not in self._gates:
            self._gates[gate] = len(self._sides)
            self._sides.append(self._sides[a] | self._sides[b])
        return self._gates[gate]

    def negate(self, a: Wire) -> Wire:
        if a not in self._opposite:
            self._opposite[a] = self._gate(np.bitwise_xor, a, ON)
            self._opposite[self._opposite[a]] = a
        return self._opposite[a]

    def both(self, a: Wire, b: Wire) -> Wire:
        a, b = sorted((a, b))
        return OFF if a == OFF else b if a in (ON, b) else self._gate(np.bitwise_and, a, b)

    def either(self, a: Wire, b: Wire) -> Wire:
        a, b = sorted((a, b))
        return ON if ON in (a, b) else b if a in (OFF, b) else self._gate(np.bitwise_or, a, b)

    def differ(self, a: Wire, b: Wire) -> Wire:
        a, b = sorted((a, b))
        if a in (OFF, ON, b):
            return OFF if a == b else b if a == OFF else self.negate(b)
        return self._gate(np.bitwise_xor, a, b)

    def every(self, wires: Iterable[Wire]) -> Wire:
        return reduce(self.both, [reduce(self.both, side) for side in self._by_side(wires)], ON)

    def some(self, wires: Iterable[Wire]) -> Wire:
        return reduce(
            self.either, [reduce(self.either, side) for side in self._by_side(wires)], OFF
        )

    def _by_side(self, wires: Iterable[Wire]) -> list[list[Wire]]:
        sides = defaultdict(list)
        for wire in wires:
            sides[self._sides[wire]].append(wire)
        return [sides[side] for side in sorted(sides)]

    def total(self, terms: Sequence[tuple[Wire, int]]) -> Bits:
        """The sum of the weights, all positive, of the wires that are on."""
        width = sum(weight for _, weight in terms).bit_length()
        columns = [[wire for wire, weight in terms if weight >> bit & 1] for bit in range(width)]
        bits: Bits = []
        carries: list[Wire] = []
        for column in columns:
            sides, carries = self._by_side(column + carries), []
            bits.append(self._add([self._add(side, carries) for side in sides], carries))
        return bits

    def _add(self, column: list[Wire], carries: list[Wire]) -> Wire:
        """One column of a sum: full adders leave a single wire, and pass their carries on."""
        bit = column[0] if column else OFF
        for place in range(1, len(column), 2):
            a, b = [*column[place : place + 2], OFF][:2]
            half = self.differ(a, b)
            carries.append(self.either(self.both(a, b), self.both(half, bit)))
            bit = self.differ(half, bit)
        return bit

    def reaches(self, bits: Bits, bound: int) -> Wire:
        """From the lowest bit up: a 1 in the bound must be matched, and a 0 may be beaten."""
        so_far = ON
        for place, bit in enumerate(bits):
            so_far = (self.both if bound >> place & 1 else self.either)(bit, so_far)
        return so_far

    def equals(self, bits: Bits, value: int) -> Wire:
        return self.every(bit if value >> n & 1 else self.negate(bit) for n, bit in enumerate(bits))

    def program(self, outputs: list[Wire]) -> "Program":
        """Only the gates that the outputs need, each freeing the planes that it reads last."""
        needed, steps = {OFF, ON, *outputs}, []
        for (operation, a, b), wire in reversed(self._gates.items()):
            if wire in needed:
                steps.append((operation, a, b, wire, tuple({a, b} - needed)))
                needed |= {a, b}
        reads = [number for number, wire in enumerate(self.inputs) if wire in needed]
        joining = sum(self._sides[step[3]] == 3 for step in steps)
        return Program(steps[::-1], outputs, reads, joining)


class Program:
    def __init__(
        self,
        steps: list[tuple[Gate, Wire, Wire, Wire, tuple[Wire, ...]]],
        outputs: list[Wire],
        reads: list[int],
        joining: int,
    ) -> None:
        self._steps, self._outputs = steps, outputs
        self.reads = reads  # the inputs that matter, counted from 0
        self.gates, self.joining_gates = len(steps), joining

    def run(self, inputs: Iterable[Plane]) -> list[Plane]:
        return self._run(dict(enumerate(inputs, start=_FIRST_INPUT)))

    def run_on_read(self, inputs: Iterable[Plane]) -> list[Plane]:
        """Takes only the inputs in `reads`."""
        pairs = zip(self.reads, inputs, strict=True)
        return self._run({_FIRST_INPUT + number: plane for number, plane in pairs})

    def _run(self, planes: dict[Wire, Plane]) -> list[Plane]:
        planes |= {OFF: NO_HAND, ON: EVERY_HAND}
        for operation, a, b, wire, finished in self._steps:
            planes[wire] = operation(planes[a], planes[b])
            for spent in finished:
                del planes[spent]
        return [planes[wire] for wire in self._outputs]
