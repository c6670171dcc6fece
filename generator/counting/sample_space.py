"""The equally likely outcomes that a question is counted over, and each method's way into them.

The engines are imported where they are used, since NumPy loads slowly and may be missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from generator.counting.derived.one_hand.routes import Derivation, derivations
from generator.counting.simulated.sample import Simulated
from generator.errors import Disagreement
from generator.events.game.game import Game
from generator.events.parts import Parts, unlabelled
from generator.events.question import Key, Question, TableQuestion, Tally, roots_of
from generator.events.tree import Node
from generator.printing import counted, listed

if TYPE_CHECKING:
    from generator.counting.weighted_space import WeightedDraws


@dataclass(frozen=True)
class OneHand:
    game: Game

    @property
    def unit(self) -> str:
        return self.game.nouns.whole(self.game.hand)

    @property
    def total(self) -> int:
        return self.game.total

    @property
    def words(self) -> str:
        return _choices([self.game.draws], self.game.stock.bit_count())

    def derive(self, key: Key, given: Node) -> Iterator[Derivation]:
        return derivations(self.game, key, given)

    def enumerate(self, key: Key, given: Node, only_if_quick: bool) -> tuple[Tally, str]:
        from generator.counting.enumerated.hands import enumerate_hands

        return enumerate_hands(self.game, key, given, only_if_quick=only_if_quick), ""

    def simulate(
        self, key: Key, given: Node, marks: Sequence[int], seed: int, stream: str
    ) -> Simulated:
        from generator.counting.simulated.hands import simulate_hands

        return simulate_hands(self.game, key, given, marks, seed, stream)


@dataclass(frozen=True)
class WholeDeal:
    deal: Parts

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

    def derive(self, key: Key, given: Node) -> Iterator[Derivation]:
        from generator.counting.derived.several.routes import deal_derivations

        return deal_derivations(self.deal, key, given)

    def enumerate(self, key: Key, given: Node, only_if_quick: bool) -> tuple[Tally, str]:
        from generator.counting.enumerated.deals import enumerate_deals

        return enumerate_deals(self.deal, key, given, only_if_quick=only_if_quick)

    def simulate(
        self, key: Key, given: Node, marks: Sequence[int], seed: int, stream: str
    ) -> Simulated:
        from generator.counting.simulated.deals import simulate_deals

        return simulate_deals(self.deal, key, given, marks, seed, stream)


@dataclass(frozen=True)
class PartOfADeal:
    """Every label looks at the same cards, so they are counted as one hand."""

    deal: Parts
    hand: OneHand

    @property
    def unit(self) -> str:
        return self.game.nouns.hand

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def total(self) -> int:
        return self.deal.total

    @property
    def words(self) -> str:
        return f"{self.hand.words}, since no other cards matter"

    def derive(self, key: Key, given: Node) -> Iterator[Derivation]:
        return self.hand.derive(*_unlabelled(key, given))

    def enumerate(self, key: Key, given: Node, only_if_quick: bool) -> tuple[Tally, str]:
        return self.hand.enumerate(*_unlabelled(key, given), only_if_quick)

    def simulate(
        self, key: Key, given: Node, marks: Sequence[int], seed: int, stream: str
    ) -> Simulated:
        """The sample is put back into the deal, so the plain judge reads the labels for itself."""
        tallies, sample = self.hand.simulate(*_unlabelled(key, given), marks, seed, stream)

        def in_its_deal(cards: Sequence[int]) -> tuple[int, ...]:
            drawn = [card for card in cards if self.game.stock >> card & 1]
            if len(drawn) != sum(self.deal.sizes):
                raise Disagreement("The simulation did not fill the places that are asked about.")
            return tuple(self.deal.laid_out([drawn] if drawn else []))

        return Simulated(tallies, [s._replace(cards=in_its_deal(s.cards)) for s in sample])


OfCards = OneHand | PartOfADeal | WholeDeal
SampleSpace: TypeAlias = "OfCards | WeightedDraws"


def sample_space(asked: Question | TableQuestion) -> SampleSpace:
    """The cheapest sample space that can answer this question."""
    if asked.game.weighted:
        from generator.counting.weighted_space import OpenWait, WeightedDraws
        from generator.events.draws import Draws

        draws, keep = Draws.of(asked.game, roots_of(asked)), asked.mulligan and asked.mulligan.keep
        return (
            WeightedDraws(draws)
            if draws.length
            else OpenWait(draws, asked.key, asked.given, keep or None)
        )
    if (deal := asked.parts) is None:
        return OneHand(asked.game)
    return PartOfADeal(deal, OneHand(hand)) if (hand := deal.one_hand) else WholeDeal(deal)


def _unlabelled(key: Key, given: Node) -> tuple[Key, Node]:
    return tuple(map(unlabelled, key)), unlabelled(given)


def _choices(sizes: Sequence[int], cards: int) -> str:
    if len(sizes) == 1:
        return f"the ways to choose {counted(sizes[0], 'card')} from {cards:,}"
    if set(sizes) == {1}:
        return f"the ways to deal {len(sizes)} cards in order from {cards:,}"
    if len(set(sizes)) == 1:
        return f"the ways to deal {len(sizes)} groups of {sizes[0]} cards from {cards:,}"
    return f"the ways to deal groups of {listed(map(str, sizes))} from {cards:,} cards"
