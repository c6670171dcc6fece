"""The equally likely outcomes that a question is counted over, and each method's way into them.

The engines are imported where they are used, since NumPy loads slowly and may be missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.counting.derived.one_hand.routes import derivations
from generator.counting.derived.routes import Derivation
from generator.counting.plan import Plan
from generator.counting.simulated.sample import Simulated
from generator.counting.space import Dealing, SampleSpace
from generator.errors import Disagreement
from generator.events.parts import Parts, unlabelled
from generator.events.question import Key, Question, TableQuestion, Tally, roots_of
from generator.events.tree import Node, is_about_order
from generator.printing import counted, listed

_BITS_A_SECOND = 20_000_000_000  # one for each card of each trial, in each pass over them


class OneHand(SampleSpace):
    @property
    def unit(self) -> str:
        return self.game.nouns.whole(self.game.hand)

    @property
    def total(self) -> int:
        return self.game.total

    @property
    def words(self) -> str:
        return _choices([self.game.draws], self.game.stock.bit_count())

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        return derivations(self.game, key, given)

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        from generator.counting.enumerated.hands import enumerate_hands

        return enumerate_hands(self.game, key, given, plan.hurry), ""

    def simulate(self, key: Key, given: Node, plan: Plan) -> Simulated:
        from generator.counting.simulated.hands import simulate_hands

        return simulate_hands(self.game, key, given, plan.marks, plan.seed, plan.stream)

    def trials_in_a_second(self, key: Key, given: Node, plan: Plan) -> int:
        cards = self.game.stock.bit_count()
        return _BITS_A_SECOND // (
            (cards + 1) * (min(self.game.draws, cards - self.game.draws) + 12)
        )

    def dealing(self, event: Node) -> Dealing:
        from generator.counting.derived.one_hand.dealer import Dealer

        dealer = Dealer(self.game, event)
        return Dealing(dealer.hands, dealer.deal)


@dataclass(frozen=True)
class WholeDeal(SampleSpace):
    deal: Parts

    @property
    def unit(self) -> str:
        if not self.deal.ordered:
            return "deal"
        return "order" if len(self.deal.classes) == self.game.stock.bit_count() else "outcome"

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

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        from generator.counting.derived.several.routes import deal_derivations

        return deal_derivations(self.deal, key, given)

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        from generator.counting.enumerated.deals import enumerate_deals

        return enumerate_deals(self.deal, key, given, plan.hurry)

    def simulate(self, key: Key, given: Node, plan: Plan) -> Simulated:
        from generator.counting.simulated.deals import simulate_deals

        return simulate_deals(self.deal, key, given, plan.marks, plan.seed, plan.stream)

    def trials_in_a_second(self, key: Key, given: Node, plan: Plan) -> int:
        passes = 60 if self.deal.ordered else 30 + 5 * len(self.deal.parts)
        return _BITS_A_SECOND // (self.game.depth * passes)

    def dealing(self, event: Node) -> Dealing:
        from generator.counting.derived.several.dealer import DealSampler

        dealer = DealSampler(self.deal, event)
        return Dealing(dealer.deals, dealer.deal)


@dataclass(frozen=True)
class PartOfADeal(WholeDeal):
    """Every label looks at the same cards, so they are counted as one hand."""

    hand: OneHand

    @property
    def unit(self) -> str:
        return self.game.nouns.hand

    @property
    def words(self) -> str:
        return f"{self.hand.words}, since no other cards matter"

    def derive(self, key: Key, given: Node) -> Iterator[Derivation[int]]:
        return self.hand.derive(*_unlabelled(key, given))

    def enumerate(self, key: Key, given: Node, plan: Plan) -> tuple[Tally, str]:
        return self.hand.enumerate(*_unlabelled(key, given), plan)

    def simulate(self, key: Key, given: Node, plan: Plan) -> Simulated:
        """The sample is put back into the deal, so the plain judge reads the labels for itself."""
        tallies, sample = self.hand.simulate(*_unlabelled(key, given), plan)

        def in_its_deal(cards: Sequence[int]) -> tuple[int, ...]:
            drawn = [card for card in cards if self.game.stock >> card & 1]
            if len(drawn) != sum(self.deal.sizes):
                raise Disagreement("The simulation did not fill the places that are asked about.")
            return tuple(self.deal.laid_out([drawn] if drawn else []))

        return Simulated(tallies, [s._replace(cards=in_its_deal(s.cards)) for s in sample])


def sample_space(asked: Question | TableQuestion) -> SampleSpace:
    """The cheapest sample space that can answer this question."""
    game = asked.game
    if game.stages:
        from generator.counting.staged_space import InStages

        return InStages(game, tuple(roots_of(asked)))
    if game.weighted or is_about_order(roots_of(asked)):
        from generator.counting.weighted_space import weighted_space

        return weighted_space(asked)
    if (deal := asked.parts) is None:
        return OneHand(game)
    hand = deal.one_hand
    return PartOfADeal(game, deal, OneHand(hand)) if hand else WholeDeal(game, deal)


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
