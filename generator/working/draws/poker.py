"""Poker hands on dice, and from cards that are put back: the same patterns, counted in order."""

from dataclasses import replace
from functools import partial

from generator.events.draws import Part
from generator.events.parts import unlabelled
from generator.events.tree import Run, nodes_in, places, split
from generator.printing import listed
from generator.working.draws.shapes import Alike, out_of_sequences, sequences_of
from generator.working.hands.naturals import Naturals, Pattern
from generator.working.hands.shapes import Sizes, role
from generator.working.hands.wild_cards import PokerCases
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Claim,
    Falling,
    Recipe,
    in_turn,
    introduced,
    one_of,
    product,
)
from generator.working.rules.looks import groupings_of, has_wild_cards, lone_part
from generator.working.words.phrases import some_of


def by_poker_hands(problem: Problem) -> Recipe | None:
    event, game, deck = problem.event, problem.game, problem.game.deck
    part, groupings = lone_part(event, game), groupings_of(event)
    if not (part and part.source.put_back and part.source.cards == game.stock and groupings):
        return None
    has_a_run = any(isinstance(node, Run) for node in nodes_in([event]))
    if not (has_a_run or len(groupings) > 1 or has_wild_cards(event, game)):
        return None  # its shapes alone settle it
    results = split(game.stock & ~game.wild, [*deck.groups["rank"], *deck.groups["suit"]])
    wilds, weights = deck.weight_of(game.stock & game.wild), set(map(deck.weight_of, results))
    if len(weights) > 1 or (wilds and weights != {1}):
        return None  # the sequences are not all as likely
    results += [game.wild] * wilds
    claim = Claim(
        replace(game, hand=part.size), unlabelled(event), outcomes=len(results) ** part.size
    )
    cases = PokerCases.read(claim, _InOrder)
    chance = partial(out_of_sequences, part=part, groups=results, problem=problem)
    return cases.shortest(problem, chance) if cases else None


class _InOrder(Naturals):
    """Any card may come again, so its suit is chosen apart from its rank."""

    @property
    def most_alike(self) -> tuple[int, int]:
        return self.size, self.size

    def wild_ways(self, things: str) -> Recipe:
        hand, there_are = self.game.hand, self.game.deck.weight_of(self.game.wild & self.game.stock)
        saying = f"Choose {some_of(self.wilds, hand, 'places')} for the {things}"
        saying += f", and 1 of the {there_are} for each place." if there_are > 1 else "."
        return product(Choose(self.wilds, hand), one_of(there_are, times=self.wilds), saying=saying)

    def anyhow(self) -> Recipe:
        cards = self.deck.ranks * self.deck.suits
        saying = f"Each such {self.game.nouns.one} has {cards} results that are not wild."
        return one_of(cards, saying, times=self.size)

    def ways(self, pattern: Pattern) -> Recipe:
        (shape, fits, is_suited), deck = pattern, self.deck
        suits = self.suit_steps(is_suited)
        if fits:
            ranks = self.rank_step(len(shape), fits)
            return product(ranks, *deck.repeats(shape), self._orders(shape), *suits)
        groups = [rank for rank in self.game.deck.groups["rank"] if rank & deck.game.stock]
        alike = Alike(Part(places(1, self.size), self.game.sources[0]), "rank", groups)
        return product(sequences_of(shape, alike, self.game), *suits)

    def _orders(self, shape: Sizes) -> Recipe:
        repeats = in_turn([size for size in shape if size > 1], self.size)
        singles, things = shape.count(1), f"{self.deck.noun}s"
        saying = f"Put the {singles} {things} in order."
        if repeats:
            placed = (
                f"{each.take} of {each.of} places for a {role(each.take)}" for each in repeats
            )
            saying = f"Choose {listed(placed, 'and then')}."
            saying += f" Put the other {singles} {things} in order." if singles > 1 else ""
        orders = Falling(singles, singles)
        return product(*repeats, orders, saying=saying) if repeats else introduced(saying, orders)
