"""Uniform whole deals for any event, with no rejection.

Each route's tables are read backwards, to learn how many good deals follow from each state.
Each choice is then made in proportion to the good deals that it leaves open.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import lcm
from random import Random
from typing import Protocol

from generator.cards.deck import members, set_of
from generator.counting.derived.effort import Effort
from generator.counting.derived.in_order.turning import Progress, Turn, Turning
from generator.counting.derived.in_order.waits import Waits, waits_in
from generator.counting.derived.one_hand.dealer import Dealer, choose
from generator.counting.derived.several.routes import suits_lengths
from generator.counting.derived.several.scores import Digits
from generator.counting.derived.several.shared_places import Allotment, Overlap
from generator.counting.derived.several.sharing import Company, Division, Sharing
from generator.events.game.game import Game
from generator.events.parts import Parts, unlabelled
from generator.events.tree import Node

Placed = dict[int, int]  # the card at each place that matters


class DealSampler:
    def __init__(self, deal: Parts, event: Node) -> None:
        self._game, self._placer = deal.game, _placer(deal.game, event)
        self.deals = int(self._placer.chance * deal.total)

    def deal(self, random: Random) -> list[int]:
        """The live deck from the top."""
        game = self._game
        placed = game.known_at | self._placer.place(random)
        rest = members(game.stock & ~set_of(placed.values()))
        random.shuffle(rest)
        return [placed[n] if n in placed else rest.pop() for n in range(game.depth)]


class _Placer(Protocol):
    """Places the cards that bring an event about. Any others may go anywhere."""

    chance: Fraction

    def place(self, random: Random) -> Placed: ...


def _placer(game: Game, event: Node) -> _Placer:
    if waits_in([event]):
        return (_ByLengths if suits_lengths(game, (), event) else _ByTurning)(game, event)
    deal = Parts.of(game, [event])
    return _AsOneHand(deal, event) if deal.one_hand else _BySharing(game, event)


class _AsOneHand:
    def __init__(self, deal: Parts, event: Node) -> None:
        self._hand = deal.game.at(deal.views[0])
        self._places = members(deal.views[0] & deal.game.open_places)
        self._dealer = Dealer(self._hand, unlabelled(event))
        self.chance = Fraction(self._dealer.hands, self._hand.total)

    def place(self, random: Random) -> Placed:
        drawn = members(set_of(self._dealer.deal(random)) & self._hand.stock)
        random.shuffle(drawn)
        return dict(zip(self._places, drawn, strict=True))


class _ByLengths:
    def __init__(self, game: Game, event: Node) -> None:
        waits = Waits(game, Effort())
        self._spells = list(waits.spells((), event))
        chances = [waits.within(spell).get((), Fraction()) for spell in self._spells]
        scale = lcm(*(chance.denominator for chance in chances))
        self._weights = list(accumulate((int(chance * scale) for chance in chances), initial=0))
        self._placers = cache(lambda spell: _placer(game, spell.event))
        self.chance = sum(chances, Fraction())

    def place(self, random: Random) -> Placed:
        return self._placers(self._spells[choose(self._weights, random)]).place(random)


class _ByTurning:
    def __init__(self, game: Game, event: Node) -> None:
        self._turning = turning = Turning(game, (), event, effort := Effort())
        self._good: dict[tuple[int, Progress], int] = {}
        self._choices = cache(self._weigh)
        tables = list(turning.tables())
        effort.lift()
        for place, reached in reversed(list(enumerate(tables))):
            for progress in reached:
                self._good[place, progress] = (
                    self._weigh(place, progress)[0][-1]
                    if progress.outcome is None
                    else turning.endings(progress.turned)
                )
        good = self._good[0, turning.start] if turning.start else 0
        self.chance = Fraction(good, turning.endings(0))

    def _weigh(self, place: int, progress: Progress) -> tuple[list[int], list[Turn]]:
        turns = list(self._turning.turns(place, progress))
        return list(accumulate((self._good[place + 1, t.after] for t in turns), initial=0)), turns

    def place(self, random: Random) -> Placed:
        piles = [random.sample(pile, len(pile)) for pile in self._turning.piles]
        placed, place, progress = {}, 0, self._turning.start
        while progress and progress.outcome is None:
            weights, turns = self._choices(place, progress)
            pile, progress = turns[choose(weights, random)]
            if pile is not None:
                placed[place] = piles[pile].pop()
            place += 1
        return placed


class _BySharing:
    def __init__(self, game: Game, event: Node) -> None:
        self._game = game
        self._sharing = sharing = Sharing(game, (), event, effort := Effort())
        self._good: dict[tuple[int, Company, Digits], int] = {}
        stages = list(sharing.stages())
        effort.lift()
        for depth, stage in reversed(list(enumerate(stages))):
            for company, ways_to in stage.undecided.items():
                divisions = sharing.whole_divisions(depth, company)
                for least in ways_to:
                    self._good[depth, company, least] = self._weigh(depth, least, divisions)[-1]
            sharing.forget()
        self._divisions = cache(sharing.whole_divisions)
        good = self._good_from(0, self._company(sharing.opening), sharing.least)
        self.chance = Fraction(good, sharing.endings[0])

    def _company(self, overlaps: Sequence[Overlap]) -> Company:
        return tuple(sorted(map(self._sharing.overlaps.number, overlaps)))

    def _good_from(self, depth: int, company: Company, least: Digits) -> int:
        least, watched, outcome = self._sharing.standing(company, least)
        if watched:
            return self._good[depth, self._sharing.narrowed(company, watched), least]
        return 0 if outcome is None else self._sharing.endings[depth]

    def _weigh(self, depth: int, least: Digits, divisions: list[tuple[Division, int]]) -> list[int]:
        weights = (
            ways * self._good_from(depth + 1, after, least + gain)
            for (_, gain, after), ways in divisions
        )
        return list(accumulate(weights, initial=0))

    def place(self, random: Random) -> Placed:
        sharing, overlaps = self._sharing, self._sharing.overlaps
        placed: Placed = {}
        live, least = sharing.opening, sharing.least
        for depth, cards in enumerate(sharing.classes):
            least, watched, _ = sharing.standing(self._company(live), least)
            if not watched:
                break
            live = [kept for overlap in live if (kept := overlaps.kept(overlap, watched)).views]
            live.sort(key=overlaps.number)
            divisions = self._divisions(depth, self._company(live))
            division, _ = divisions[choose(self._weigh(depth, least, divisions), random)]
            allotted = self._allot(depth, live, division, random)
            pool, chosen = self._game.open_places & ~set_of(placed), []
            for overlap, allotment in zip(live, allotted, strict=True):
                for part, taken in zip(
                    overlaps.parts(overlap.views), allotment.taking, strict=True
                ):
                    chosen += random.sample(members(part & pool), taken)
                    pool &= ~part
            chosen += random.sample(members(pool), cards.bit_count() - len(chosen))
            placed.update(zip(chosen, random.sample(members(cards), len(chosen)), strict=True))
            live, least = [a.after for a in allotted], least + sum(a.gain for a in allotted)
        return placed

    def _allot(
        self, depth: int, live: list[Overlap], division: Division, random: Random
    ) -> list[Allotment]:
        """Says who takes what in a division, the last overlap first."""
        overlaps, size = self._sharing.overlaps, self._sharing.classes[depth].bit_count()
        company, found = self._company(live), list[Allotment]()
        for before in reversed(range(len(live))):
            others = self._sharing.divisions(depth, company[:before])
            (taken, gain, afters), weights, choices = division, [0], []
            for allotment in overlaps.allotments(live[before], size):
                rest = list(afters)
                if after := overlaps.number(allotment.after):
                    if after not in rest:
                        continue
                    rest.remove(after)
                left = taken - sum(allotment.taking), gain - allotment.gain, tuple(rest)
                weights.append(weights[-1] + allotment.ways * others.get(left, 0))
                choices.append((allotment, left))
            allotment, division = choices[choose(weights, random)]
            found.insert(0, allotment)
        return found
