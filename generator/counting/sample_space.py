"""The equally likely outcomes that a question is counted over, and each method's way into them.

The engines are imported where they are used, since NumPy loads slowly and may be missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.counting.arrays.simulated import Simulated
from generator.counting.derived.routes import Derivation, derivations
from generator.events.deal import Deal, unlabelled
from generator.events.game import Game
from generator.events.question import Key, Tally
from generator.events.tree import Node, is_about_a_deal
from generator.printing import counted, listed


@dataclass(frozen=True)
class OneHand:
    game: Game
    from_a_deal: bool = False

    unit = "hand"

    @property
    def total(self) -> int:
        return self.game.total

    @property
    def words(self) -> str:
        what = _choices([self.game.draws], self.game.stock.bit_count())
        return f"{what}, since no other cards matter" if self.from_a_deal else what

    def seen(self, node: Node) -> Node:
        return unlabelled(node) if self.from_a_deal else node

    def derive(self, key: Key, given: Node) -> Iterator[Derivation]:
        return derivations(self.game, key, given)

    def enumerate(self, key: Key, given: Node, only_if_quick: bool) -> tuple[Tally, str]:
        from generator.counting.arrays.enumeration import enumerate_hands

        return enumerate_hands(self.game, key, given, only_if_quick=only_if_quick), ""

    def simulate(
        self, key: Key, given: Node, marks: Sequence[int], seed: int, stream: str
    ) -> Simulated:
        from generator.counting.arrays.simulation import simulate_hands

        return simulate_hands(self.game, key, given, marks, seed, stream)


@dataclass(frozen=True)
class WholeDeal:
    deal: Deal

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def unit(self) -> str:
        return "order" if self.deal.ordered else "deal"

    @property
    def total(self) -> int:
        return self.deal.total

    @property
    def words(self) -> str:
        cards = self.game.stock.bit_count()
        if not self.deal.ordered:
            return _choices(self.deal.sizes or [0], cards)
        orders = f"the orders of {counted(cards, 'card')}"
        if len(self.deal.classes) == cards:
            return orders
        return f"{orders}, where cards that the question does not tell apart count as the same"

    def seen(self, node: Node) -> Node:
        return node

    def derive(self, key: Key, given: Node) -> Iterator[Derivation]:
        from generator.counting.derived.deals.routes import deal_derivations

        return deal_derivations(self.deal, key, given)

    def enumerate(self, key: Key, given: Node, only_if_quick: bool) -> tuple[Tally, str]:
        from generator.counting.arrays.deal_enumeration import enumerate_deals

        return enumerate_deals(self.deal, key, given, only_if_quick=only_if_quick)

    def simulate(
        self, key: Key, given: Node, marks: Sequence[int], seed: int, stream: str
    ) -> Simulated:
        from generator.counting.arrays.deal_simulation import simulate_deals

        return simulate_deals(self.deal, key, given, marks, seed, stream)


SampleSpace = OneHand | WholeDeal


def sample_space(game: Game, roots: Sequence[Node]) -> SampleSpace:
    """The smallest that will do. Its methods take trees as its `seen` gives them."""
    if not is_about_a_deal(roots):
        return OneHand(game)
    deal = Deal.of(game, roots)
    return OneHand(hand, from_a_deal=True) if (hand := deal.one_hand) else WholeDeal(deal)


def _choices(sizes: Sequence[int], cards: int) -> str:
    if len(sizes) == 1:
        return f"the ways to choose {counted(sizes[0], 'card')} from {cards:,}"
    if set(sizes) == {1}:
        return f"the ways to deal {len(sizes)} cards in order from {cards:,}"
    each = str(sizes[0]) if len(set(sizes)) == 1 else listed(map(str, sizes))
    return f"the ways to deal {len(sizes)} groups of {each} cards from {cards:,}"
