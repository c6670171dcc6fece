"""A poker hand's natural cards, which are those that are not wild, sorted as a player sorts them.

A poker event sees only their shape, the highest run that they fit in, and whether they share a
suit. Beside one joker, four of a kind, two pairs, and four different ranks are three such shapes:

>>> from generator.language.make_game import make_game
>>> four = Naturals(make_game(jokers=1), wilds=1, length=5)
>>> [four.ways(Pattern(shape)).count for shape in [(4,), (2, 2)]]
[13, 2808]
>>> open_to_a_straight_flush = Pattern((1, 1, 1, 1), RUNS, is_suited=True)
>>> four.words(open_to_a_straight_flush), four.ways(open_to_a_straight_flush).count
('four different ranks that fit in a straight, all in one suit', 164)
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import comb
from typing import Literal, NamedTuple

from generator.counting.derived.layers import partitions
from generator.events.game.game import Game
from generator.events.tree import (
    And,
    Compare,
    Groups,
    Node,
    Number,
    Operation,
    Points,
    Run,
    Sum,
    at_least,
    count,
)
from generator.working.budget import Abandoned
from generator.working.hands.shapes import Sizes, pile_steps, shape_words
from generator.working.hands.straights import RegularDeck
from generator.working.recipe import (
    Choose,
    Recipe,
    added,
    in_one_step,
    introduced,
    less,
    one_of,
    product,
)
from generator.working.words.phrases import some_of

Fit = Literal["top run", "lower run", "no run"]
RUNS = frozenset[Fit](["top run", "lower run"])


class Holding(NamedTuple):
    """Natural cards that no poker event can tell apart."""

    shape: Sizes
    fit: Fit
    is_suited: bool


class Pattern(NamedTuple):
    """Holdings of one shape that one product counts."""

    shape: Sizes
    fits: frozenset[Fit] = frozenset()  # empty if any ranks will do
    is_suited: bool | None = None  # None if any suits will do


@dataclass(frozen=True)
class Naturals:
    """The rest of a hand that holds so many wild cards."""

    game: Game
    wilds: int
    length: int  # of a straight

    @property
    def size(self) -> int:
        return self.game.hand - self.wilds

    @cached_property
    def deck(self) -> RegularDeck:
        return RegularDeck(replace(self.game, dead=self.game.dead | self.game.wild), self.length)

    @property
    def most_alike(self) -> tuple[int, int]:
        """How many cards can share a rank, and how many a suit as well."""
        return self.deck.suits * self.deck.copies, self.deck.copies

    @cached_property
    def holdings(self) -> list[Holding]:
        found, (of_a_rank, of_a_card) = [], self.most_alike
        for shape in partitions(self.size, self.deck.ranks, of_a_rank):
            in_runs = self._in_runs(len(shape), RUNS).count
            fits: list[Fit] = sorted(RUNS) if in_runs else []
            if in_runs < comb(self.deck.ranks, len(shape)):
                fits.append("no run")
            suited = [True] if max(shape, default=0) <= of_a_card else []
            if self.size > 1 and self.deck.suits > 1:
                suited.append(False)
            found += [Holding(shape, fit, is_suited) for fit in fits for is_suited in suited]
        return found

    def value(self, node: Node, held: Holding) -> int:
        """Return the node's value. Raises Abandoned if the holding does not settle it."""
        natural, size = self._count, self.size
        match node:
            case Number(number):
                return number
            case Operation():  # it leaves unread what only more wild cards would make
                return node.apply(self.value(part, held) for part in node.children)
            case Points() if node == count(self.game.wild):
                return self.wilds
            case Groups("rank", Compare(left, _, Number(number)) as test) if left == natural:
                unheld = (0,) * (len(self.game.deck.ranks) - len(held.shape))
                return sum(test.apply([cards, number]) for cards in held.shape + unheld)
            case Run(self.length, cards, gaps) if cards == ~self.game.wild and gaps <= self.wilds:
                return gaps == self.wilds and held.fit in RUNS
            case Groups("suit", Run() as run) if self.game.hand <= self.length:
                return self.value(run, held) and held.is_suited
            case Groups("suit", Compare(left, ">=", Number(least))) if least >= max(size, 1):
                if left == natural:
                    return held.is_suited and least == size
                if left == Sum(self._royal):
                    return held.is_suited and least == size and held.fit == "top run"
            case Groups("suit", And(self._royal)) if not self.wilds:
                return held.is_suited and held.fit == "top run"
        raise Abandoned

    @cached_property
    def _count(self) -> Node:
        return count(~self.game.wild)

    @cached_property
    def _royal(self) -> tuple[Node, ...]:
        """For each rank of the top run, that the natural cards hold it."""
        game = self.game
        top = game.runs(self.length)[-1:] if game.hand == self.length else []
        ranks = (game.deck.groups["rank"][rank] for run in top for rank in run)
        return tuple(at_least(count(rank & ~game.wild), 1) for rank in ranks)

    def patterns(self, wanted: Container[Holding]) -> Iterator[tuple[Pattern, list[Holding]]]:
        """Yield the fewest patterns that cover the wanted holdings, each with its own."""
        for shape, alike in groupby(self.holdings, lambda held: held.shape):
            every = list(alike)
            by_suits: dict[bool | None, list[Holding]] = {}
            for _, fitting in groupby(every, lambda held: held.fit):
                suits = list(fitting)
                if some := [held for held in suits if held in wanted]:
                    is_suited = None if some == suits else some[0].is_suited
                    by_suits.setdefault(is_suited, []).extend(some)
            for is_suited, some in by_suits.items():
                fits = frozenset(held.fit for held in some)
                is_free = fits == {held.fit for held in every}
                pattern = Pattern(shape, frozenset() if is_free else fits, is_suited)
                if self.ways(pattern).count:
                    yield pattern, some

    def words(self, pattern: Pattern) -> str:
        words = shape_words(pattern.shape, self.game.nouns) if self.size > 1 else "one of the ranks"
        if pattern.fits and self.game.hand > self.length:
            words += f", with {'no' if 'no run' in pattern.fits else 'a'} run of {self.length}"
        elif pattern.fits:
            words += f" that {self._fitting(pattern.fits)}"
        if pattern.is_suited is not None:
            words += ", all in one suit" if pattern.is_suited else ", not all in one suit"
        return words

    def _fitting(self, fits: frozenset[Fit]) -> str:
        verb, top = "fit in" if self.wilds else "make", self.deck.runs[-1]
        straight = "a straight" if self.game.hand == self.length else f"a run of {self.length}"
        phrases: dict[tuple[Fit, ...], str] = {
            ("lower run", "top run"): f"{verb} {straight}",
            ("top run",): f"{verb} {top}",
            ("lower run",): f"{verb} {straight} but not {top}",
            ("no run",): f"do not {verb} {straight}",
            ("lower run", "no run"): f"do not {verb} {top}",
            ("no run", "top run"): f"{verb} {top} or no straight at all",
        }
        return phrases[tuple(sorted(fits))]

    def wild_ways(self, things: str) -> Recipe:
        there_are = (self.game.wild & self.game.stock).bit_count()
        return Choose(self.wilds, there_are, f"Choose {some_of(self.wilds, there_are, things)}.")

    def anyhow(self) -> Recipe:
        cards = self.deck.game.stock.bit_count()
        return Choose(
            self.size, cards, f"Choose {self.size} of the {cards} cards that are not wild."
        )

    def ways(self, pattern: Pattern) -> Recipe:
        (shape, fits, is_suited), deck = pattern, self.deck
        if not fits and is_suited is None:
            each, _ = self.most_alike
            return product(*pile_steps(shape, deck.ranks, each, "rank", f"{deck.noun}s", self.game))
        suits = self.suit_steps(is_suited)
        if deck.copies > 1:
            choices = {
                None: deck.any_suits,
                True: deck.flush_suits,
                False: deck.suits_without_flush,
            }
            suits = [in_one_step(choices[is_suited](shape))]
        return product(self.rank_step(len(shape), fits), *deck.repeats(shape), *suits)

    def suit_steps(self, is_suited: bool | None) -> list[Recipe]:
        """Return the step that gives each card its suit, if there is any choice."""
        suits = self.deck.suits
        if is_suited:
            return [one_of(suits, f"Choose 1 of the {suits} suits.")]
        each = f"each of the {self.size} cards" if self.size > 1 else "the card"
        anyhow = one_of(suits, f"Choose 1 of the {suits} suits for {each}.", times=self.size)
        if is_suited is None:
            return [anyhow] if suits > 1 else []
        flushes = one_of(suits, f"Take away the {suits} choices that are all of one suit.")
        return [in_one_step(less(anyhow, flushes))]

    def rank_step(self, number: int, fits: frozenset[Fit]) -> Recipe:
        if not fits:
            return self.deck.any_ranks(number)
        if "no run" not in fits:
            return in_one_step(
                introduced(f"Choose the {self.deck.noun}s.", self._in_runs(number, fits))
            )
        saying = f"Take away those that {self._fitting(RUNS - fits)}."
        unwanted = introduced(saying, self._in_runs(number, RUNS - fits))
        return in_one_step(less(self.deck.any_ranks(number), unwanted))

    def _in_runs(self, number: int, fits: frozenset[Fit]) -> Recipe:
        """Return the choices of so many ranks whose highest run is of these sorts."""
        deck = self.deck
        if number < max(self.length - self.wilds, 1) or not deck.every_run:
            return added([])
        if number > self.length:
            return deck.ranks_with_run(number)
        *lower, top = deck.every_run
        runs = [*(lower if "lower run" in fits else []), *([top] if "top run" in fits else [])]
        return deck.ranks_within(runs, number) if self.wilds else deck.whole_runs(runs)
