"""The pieces that poker hands are counted with: runs of ranks, and suits that make a flush."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product as every_choice

from generator.events.game.game import Game
from generator.printing import capital, listed
from generator.working.hands.shapes import Sizes, role, roles
from generator.working.recipe import (
    Choose,
    Recipe,
    added,
    introduced,
    less,
    one_of,
    product,
    sentences,
    silent,
)
from generator.working.words.phrases import some_of

Ranks = tuple[int, ...]


@dataclass(frozen=True)
class RegularDeck:
    """A stock with as many copies of each of its ranks in each of its suits, and a hand too small
    for two flushes or for two runs apart."""

    game: Game
    length: int  # of a straight, and of a flush

    @cached_property
    def _ranks_held(self) -> set[int]:
        ranks = enumerate(self.game.deck.groups["rank"])
        return {rank for rank, cards in ranks if cards & self.game.stock}

    @property
    def ranks(self) -> int:
        return len(self._ranks_held)

    @property
    def noun(self) -> str:
        return self.game.nouns.group("rank")

    @cached_property
    def suits(self) -> int:
        return sum(bool(suit & self.game.stock) for suit in self.game.deck.groups["suit"]) or 1

    @cached_property
    def copies(self) -> int:
        return self.game.stock.bit_count() // (self.ranks * self.suits)

    @cached_property
    def every_run(self) -> list[Ranks]:
        return list({frozenset(run): run for run in self.game.runs(self.length)}.values())

    @cached_property
    def runs(self) -> list[str]:
        return list(map(self.named, self.every_run))

    def named(self, run: Ranks) -> str:
        return "-".join(self.game.deck.ranks[rank] for rank in run)

    def whole_runs(self, runs: list[Ranks]) -> Recipe:
        """Return the choice of one of these runs, where no wild card fills a gap."""
        whole = [self.named(run) for run in runs if self._ranks_held.issuperset(run)]
        if len(whole) < 2:
            return one_of(len(whole), f"There is only {whole[0]}." if whole else "")
        which = f" within these {self.ranks} {self.noun}s" if len(whole) < len(runs) else ""
        ends = f"from {whole[0]} up to {whole[-1]}" if whole[2:] else listed(whole)
        return one_of(len(whole), f"There are {len(whole)} runs{which}, {ends}.")

    def ranks_within(self, runs: list[Ranks], number: int) -> Recipe:
        """Return the choices of so many ranks for which the highest run that fits is one of these.

        Ranks that leave out a run's lowest also fit the next run up.
        """
        held, (bottom, *_), top = self._ranks_held, self.every_run, self.every_run[-1]
        lower: dict[int, list[Ranks]] = {}
        for run in runs:
            if run != top and run[0] in held:
                lower.setdefault(len(held.intersection(run[1:])), []).append(run)
        terms: list[Recipe] = []
        if top in runs:
            free = len(held.intersection(top))
            ranks = "ranks" if free == self.length else "natural ranks"
            saying = f"For {self.named(top)}, take {some_of(number, free, ranks)}."
            terms.append(Choose(number, free, saying))
        for free, alike in sorted(lower.items(), reverse=True):
            which = f"each of the {len(alike)} lower runs" if alike[1:] else self.named(alike[0])
            if alike[1:] and len(alike) < len(self.every_run) - 1:
                starts = listed((self.named(run[:1]) for run in alike), "or")
                which = f"each of the {len(alike)} runs that start at {starts}"
            ranks = "other ranks" if free == self.length - 1 else "other natural ranks"
            others = f" and {some_of(number - 1, free, ranks)}" if number > 1 else ""
            saying = f"For {which}, take the lowest rank{others}."
            terms.append(product(one_of(len(alike)), Choose(number - 1, free), saying=saying))
        idea = (
            "Count each choice once, under the highest run that it fits: without a run’s lowest "
            "rank, it fits the next run up."
        )
        total = added((term for term in terms if term.count), idea if lower else "")
        shared = len(held.intersection(bottom[1:], top))  # in a short deck, beside an ace
        is_counted_low = any(bottom in alike for alike in lower.values()) and bottom[0] in top
        if not is_counted_low or shared < number - 1:
            return total
        saying = f"Leave out the choices for {self.named(bottom)} that fit {self.named(top)} too"
        saying += f": the ace and {some_of(number - 1, shared, 'others')}." if number > 1 else "."
        return less(total, Choose(number - 1, shared, saying))

    def any_ranks(self, number: int) -> Recipe:
        return Choose(number, self.ranks, f"Choose {some_of(number, self.ranks, f'{self.noun}s')}.")

    def ranks_with_run(self, number: int) -> Recipe:
        """Each choice is counted under its highest run."""
        runs, spare, free = self.runs, number - self.length, self.ranks - self.length
        if not spare or not runs:
            return one_of(len(runs), self._any_run)
        top = f"With the top run, {runs[-1]}, add {some_of(spare, free, f'other {self.noun}s')}."
        lower = (
            f"With {self._a_lower_run}, leave out the {self.noun} just above it, which "
            f"would make a higher run, and add {some_of(spare, free - 1, 'others')}."
        )
        cases: list[Recipe] = [Choose(spare, free, top)]
        if runs[1:] and spare < free:
            cases.append(product(one_of(len(runs) - 1), Choose(spare, free - 1), saying=lower))
        return added(cases, "Count each choice once, under its highest run.")

    def ranks_for_straight(self, number: int) -> Recipe:
        runs = self.ranks_with_run(number)
        needed = f"The {number} ranks must hold a run." if number > self.length else ""
        return introduced(needed, runs)

    def ranks_without_run(self, number: int) -> Recipe:
        runs = self.ranks_with_run(number)
        if number == self.length:
            runs = one_of(runs.count, f"Take away the runs: {self._the_runs}.")
        else:
            runs = introduced("Take away the choices that hold a run.", runs)
        return less(self.any_ranks(number), runs, saying="The ranks must not make a straight.")

    @property
    def _the_runs(self) -> str:
        runs = self.runs
        if len(runs) < 2:
            return f"there is only {runs[0]}" if runs else "there are none"
        return f"there are {len(runs)}, from {runs[0]} up to {runs[-1]}"

    @property
    def _a_lower_run(self) -> str:
        lower = len(self.runs) - 1
        return f"1 of the {lower} lower runs" if lower > 1 else "the one lower run"

    @property
    def _any_run(self) -> str:
        return f"Choose the run: {self._the_runs}."

    def repeats(self, shape: Sizes) -> Iterator[Recipe]:
        """Which of the chosen ranks come more than once."""
        left = len(shape)
        for size, times in Counter(shape).items():
            if size > 1 and times < left:
                among = f"those {left} {self.noun}s" if left == len(shape) else f"the other {left}"
                yield Choose(times, left, f"Choose {times} of {among} for the {role(size, times)}.")
            left -= times

    def any_suits(self, shape: Sizes) -> Recipe:
        each = self.suits * self.copies
        things = f"the {each} {'suits' if self.copies == 1 else 'cards'}"
        sizes = Counter(shape).items()
        picks = [f"{size} of {things} for {_each(size, times)}" for size, times in sizes]
        if set(shape) == {1}:
            picks = [f"1 of {things} for each of the {len(shape)} ranks"]
        ways = (Choose(size, each, times=times) for size, times in sizes)
        return product(*ways, saying=f"Choose {', and '.join(picks)}.")

    def flush_suits(self, shape: Sizes) -> Recipe:
        suit = f"The flush is in 1 of the {self.suits} suits."
        sizes = Counter(shape)
        if self.copies > 1:
            ways = (Choose(size, self.copies, times=times) for size, times in sizes.items())
            picks = listed(
                f"{some_of(n, self.copies, 'copies')} for {_each(n, sizes[n])}" for n in sizes
            )
            return product(one_of(self.suits), *ways, saying=f"{suit} Choose {picks}.")
        misses = [
            missing
            for missing in every_choice(*(range(times + 1) for times in sizes.values()))
            if len(shape) - sum(missing) >= self.length
        ]
        if len(shape) == self.length:
            only = self._suited(sizes, *misses)
            return product(one_of(self.suits), silent(only), saying=sentences(suit, only.saying))
        cases = [
            introduced(f"Exactly {len(shape) - sum(missing)} cards are of that suit.", case)
            for missing in sorted(misses, key=sum, reverse=True)
            if (case := self._suited(sizes, missing)).count
        ]
        each = f"{suit} Count for one suit, and multiply by {self.suits}."
        return product(one_of(self.suits), added(cases), saying=each)

    def _suited(self, sizes: Counter[int], missing: tuple[int, ...]) -> Recipe:
        """Return the ways in which so many ranks of each size have no card of the flush's suit."""
        others, ways, said = self.suits - 1, [], []
        for (size, times), lacking in zip(sizes.items(), missing, strict=True):
            having = times - lacking
            ways += [
                Choose(lacking, times),
                Choose(size, others, times=lacking),
                Choose(size - 1, others, times=having),
            ]
            if lacking and having:
                things = "cards" if len(sizes) == 1 else roles(size)
                said.append(
                    f"Choose {lacking} of the {times} {things} to miss it, and {size} of the other "
                    f"{others} suits for {'each' if lacking > 1 else 'that one'}."
                )
            elif lacking:
                whose = capital(_each(size, lacking))
                said.append(f"{whose} misses it, and has {size} of the other {others} suits.")
            if having and size > 1:
                whose = capital(_each(size, having)) if not lacking else f"Each other {role(size)}"
                said.append(f"{whose} has that suit and {size - 1} of the other {others}.")
        return product(*ways, saying=" ".join(said))

    def suits_without_flush(self, shape: Sizes) -> Recipe:
        flushes = introduced("Take away the choices that make a flush.", self.flush_suits(shape))
        return less(self.any_suits(shape), flushes, saying="The suits must not make a flush.")

    def flushes(self) -> Recipe:
        """Straight flushes are among them."""
        hand, cards = self.game.hand, self.ranks * self.copies
        others = len(self.game.deck) - cards
        suit = f"Choose 1 of the {self.suits} suits."

        def suited(number: int) -> Recipe:
            rest = f" and {hand - number} of the other {others}" if number < hand else ""
            saying = f"Choose {number} of its {cards} cards{rest}."
            return product(Choose(number, cards), Choose(hand - number, others), saying=saying)

        cases = [case for n in range(self.length, hand + 1) if (case := suited(n)).count]
        if len(cases) == 1:
            return product(one_of(self.suits), silent(cases[0]), saying=f"{suit} {cases[0].saying}")
        return product(one_of(self.suits), added(cases), saying=f"{suit} Then add up the cases.")

    def straight_flushes(self) -> Recipe:
        runs, spare = self.runs, self.game.hand - self.length
        suit, free = f"Choose 1 of the {self.suits} suits", len(self.game.deck) - self.length
        if not spare or not runs:
            copies = f" Choose 1 of the {self.copies} copies of each of its {self.length} cards."
            return product(
                one_of(self.suits),
                one_of(len(runs)),
                one_of(self.copies, times=self.length),
                saying=f"{suit}. {self._any_run}{copies if self.copies > 1 else ''}",
            )
        top = f"{suit} for the top run, {runs[-1]}, and {some_of(spare, free, 'other cards')}."
        lower = (
            f"{suit}, and {self._a_lower_run}. Leave out the card just above "
            f"it in that suit, which would make a higher one, and choose {spare} of the other "
            f"{free - 1}."
        )
        cases = [
            product(one_of(self.suits), Choose(spare, free), saying=top),
            product(
                one_of(self.suits), one_of(len(runs) - 1), Choose(spare, free - 1), saying=lower
            ),
        ]
        idea = "Count each hand once, under its highest straight flush."
        return added((case for case in cases if case.count), idea)


def _each(size: int, times: int) -> str:
    return f"the {role(size)}" if times == 1 else f"each of the {role(size, times)}"
