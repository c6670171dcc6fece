"""The array engine's reading of the event tree: a circuit with one input for each card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple, assert_never

from generator.cards.deck import CardSet, members
from generator.counting.arrays.circuit import OFF, ON, Bits, Circuit, Wire
from generator.events.forms import nested, wanted_set
from generator.events.game.game import Game
from generator.events.tree import (
    Among,
    And,
    At,
    Best,
    Compare,
    First,
    Function,
    Groups,
    Node,
    Not,
    Number,
    Odd,
    Or,
    Ordered,
    Points,
    Product,
    Run,
    Sum,
    Times,
    Until,
    addends,
)

Terms = list[tuple[Wire, int]]  # wires, and what each adds when it is on


class Addends(NamedTuple):
    """A quantity as its least value, and positive amounts that wires add to it."""

    least: int
    terms: Terms


class Span(NamedTuple):
    """A quantity that comes from another circuit: its least value, and binary digits over that."""

    least: int
    digits: int


class Wiring:
    """The inputs are the cards of `stock`, and then the digits of each node in `labelled`."""

    def __init__(
        self,
        game: Game,
        stock: Sequence[int],
        sides: Sequence[int],
        labelled: Mapping[Node, Span] = {},
    ) -> None:
        self._game = game
        self.circuit = Circuit([*sides, *[2] * sum(span.digits for span in labelled.values())])
        inputs = iter(self.circuit.inputs)
        self._wire_of = dict.fromkeys(members(game.known), ON)
        self._wire_of.update((card, next(inputs)) for card in stock)
        self._labelled: dict[Node, Terms] = {
            node: [(ON, least), *((next(inputs), 1 << place) for place in range(digits))]
            for node, (least, digits) in labelled.items()
        }
        self._live = game.stock | game.known
        self._held: dict[CardSet, Wire] = {}  # a highest value builds each set on the one inside it
        self._wired: dict[tuple[Node, CardSet], Terms] = {}

    def event(self, node: Node, scope: CardSet | None = None) -> Wire:
        return self._at_least(self._terms(node, self._live if scope is None else scope), 1)

    def number(self, node: Node) -> tuple[int, Bits]:
        """A quantity's least value, and the binary digits of what it has over that."""
        if isinstance(node, First):
            return 0, self._first(node, self._live)
        least, terms = self._addends(self._terms(node, self._live))
        return least, self.circuit.total(terms)

    def _terms(self, node: Node, scope: CardSet) -> Terms:
        if (node, scope) not in self._wired:
            self._wired[node, scope] = self._wire(node, scope)
        return self._wired[node, scope]

    def _wire(self, node: Node, scope: CardSet) -> Terms:
        circuit = self.circuit
        match node:
            case Number(value):
                return [(ON, value)]
            case Points(worths):
                return [(w, worth) for cards, worth in worths for w in self._wires(cards & scope)]
            case Run(length, cards, gaps):
                ranks = self._game.deck.groups["rank"]
                held = [(circuit.some(self._wires(rank & cards & scope)), 1) for rank in ranks]
                runs = ([held[rank] for rank in run] for run in self._game.runs(length))
                return [(circuit.some(self._at_least(run, length - gaps) for run in runs), 1)]
            case Groups(by, event):
                return [(self.event(event, scope & g), 1) for g in self._game.deck.groups[by]]
            case Among(cards, event):
                return self._terms(event, scope & cards)
            case Sum(parts):
                held = [(wanted_set(part) & scope, 1) for _, part in addends(node)]
                for row in nested(step for step in held if step[0]):
                    for (inside, _), (cards, _) in pairwise(reversed(row)):
                        beyond = self._some_of(cards & ~inside)
                        self._held.setdefault(cards, circuit.either(self._some_of(inside), beyond))
                return [term for part in parts for term in self._terms(part, scope)]
            case Compare() if cards := wanted_set(node):
                return [(self._some_of(cards & scope), 1)]
            case Compare(left, sign, right):
                taken = [(wire, -weight) for wire, weight in self._terms(right, scope)]
                test = self._exactly if sign == "==" else self._at_least
                return [(test(self._terms(left, scope) + taken, 0), 1)]
            case And(parts):
                return [(circuit.every(self.event(part, scope) for part in parts), 1)]
            case Or(parts):
                return [(circuit.some(self.event(part, scope) for part in parts), 1)]
            case Not(event):
                return [(circuit.negate(self.event(event, scope)), 1)]
            case First():
                return [(bit, 1 << place) for place, bit in enumerate(self._first(node, scope))]
            case Times(factor, quantity):
                return [(wire, factor * weight) for wire, weight in self._terms(quantity, scope)]
            case Product():
                return self._product(node, scope)
            case Odd(quantity):
                odd = (wire for wire, weight in self._terms(quantity, scope) if weight % 2)
                return [(reduce(circuit.differ, odd, OFF), 1)]
            case At() | Until():
                return self._labelled[node]
            case Function():
                return self._function(node, scope)
            case Ordered() | Best():
                raise ValueError("This is for weighted draws.")
            case _:
                assert_never(node)

    def _some_of(self, cards: CardSet) -> Wire:
        if cards not in self._held:
            self._held[cards] = self.circuit.some(self._wires(cards))
        return self._held[cards]

    def _wires(self, cards: CardSet) -> list[Wire]:
        return [self._wire_of[card] for card in members(cards)]

    def _addends(self, terms: Terms) -> Addends:
        weights: Counter[Wire] = Counter()
        for wire, weight in terms:
            weights[wire] += weight
        least = weights.pop(ON, 0)
        weights.pop(OFF, 0)
        # Taking w away when a wire is on is taking w away always, and adding it when it is off.
        least += sum(weight for weight in weights.values() if weight < 0)
        negate = self.circuit.negate
        return Addends(
            least, [(w if n > 0 else negate(w), abs(n)) for w, n in weights.items() if n]
        )

    def _at_least(self, raw: Terms, bound: int) -> Wire:
        least, terms = self._addends(raw)
        bound, weights = bound - least, [weight for _, weight in terms]
        if not 0 < bound <= sum(weights):
            return ON if bound <= 0 else OFF
        if bound <= min(weights):
            return self.circuit.some(wire for wire, _ in terms)
        if bound > sum(weights) - min(weights):
            return self.circuit.every(wire for wire, _ in terms)
        return self.circuit.reaches(self.circuit.total(terms), bound)

    def _exactly(self, raw: Terms, value: int) -> Wire:
        least, terms = self._addends(raw)
        if not 0 <= value - least <= sum(weight for _, weight in terms):
            return OFF
        if value == least:
            return self.circuit.negate(self.circuit.some(wire for wire, _ in terms))
        return self.circuit.equals(self.circuit.total(terms), value - least)

    def _product(self, node: Product, scope: CardSet) -> Terms:
        """Return its size by long multiplication, with its sign and any zero put on last."""
        circuit, width = self.circuit, node.cap.bit_length()
        both, negate = circuit.both, circuit.negate
        size, too_large, zero, negative = [ON], OFF, OFF, OFF
        for base, part in zip(node.bases, node.parts, strict=True):
            if base == 0:
                zero = self.event(part, scope)
            elif base == -1:
                negative = self.event(Odd(part), scope)
            else:
                factor = base  # squared for each digit of the exponent
                for digit in circuit.total(self._terms(part, scope)):
                    kept = [(both(bit, negate(digit)), 1 << n) for n, bit in enumerate(size)]
                    grown = [(both(bit, digit), factor << n) for n, bit in enumerate(size)]
                    size = circuit.total(kept + grown)
                    size, too_large = size[:width], circuit.some([too_large, *size[width:]])
                    factor = min(factor**2, 1 << width)
        size += [OFF] * (width - len(size))
        too_large = circuit.either(too_large, circuit.reaches(size, node.cap))
        terms = [(both(bit, negate(too_large)), 1 << n) for n, bit in enumerate(size)]
        return [
            (circuit.every([wire, signed, negate(zero)]), sign * weight)
            for wire, weight in [*terms, (too_large, node.cap)]
            for signed, sign in ((negate(negative), 1), (negative, -1))
        ]

    def _function(self, node: Function, scope: CardSet) -> Terms:
        circuit, both = self.circuit, self.circuit.both

        def in_binary(part: Node) -> Terms:
            least, terms = self._addends(self._terms(part, scope))
            return [(ON, least), *((bit, 1 << n) for n, bit in enumerate(circuit.total(terms)))]

        left, right = in_binary(node.left), in_binary(node.right)
        if node.name == "times":
            return [(both(a, b), m * n) for a, m in left for b, n in right]
        if node.name == "quotient":  # by long division
            (_, least), (_, by) = left[0], right[0]
            quotient, rest = [(ON, least // by)], [(ON, least % by), *left[1:]]
            for n in reversed(range(len(left))):
                quotient.append((fits := self._at_least(rest, by << n), 1 << n))
                rest.append((fits, -by << n))
            return quotient
        is_more = self._at_least(left + [(wire, -n) for wire, n in right], 0)
        chosen = (is_more, circuit.negate(is_more))[:: 1 if node.name == "max" else -1]
        sides = zip(chosen, (left, right), strict=True)
        return [(both(wire, taken), n) for taken, side in sides for wire, n in side]

    def _first(self, node: First, scope: CardSet) -> Bits:
        circuit = self.circuit
        none_yet, is_first = ON, []
        for part in node.parts:
            is_first.append(circuit.both(none_yet, self.event(part, scope)))
            none_yet = circuit.differ(none_yet, is_first[-1])
        is_first.append(none_yet)
        return [
            circuit.some(wire for place, wire in enumerate(is_first) if place >> bit & 1)
            for bit in range(len(node.parts).bit_length())
        ]
