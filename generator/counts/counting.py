"""Counting with no chance in it: the four kinds of count, each checked.

>>> from generator.language.make_game import make_game
>>> from generator.language.questions import read_count
>>> counting = Counting(read_count(None, make_game(deck="letters of BANANA", hand=3)))
>>> [counting.ways(kind).number for kind in WAYS]
[20, 120, 6, 19]
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import factorial, gcd, prod
from typing import TYPE_CHECKING, NamedTuple

from generator.cards.deck import Deck, members, set_of
from generator.counting.answer import Answer
from generator.counting.checks import listing
from generator.counting.derived import alike
from generator.counting.plan import Plan
from generator.errors import BadInput, Disagreement, OutOfReach, did_you_mean
from generator.events import tree
from generator.events.draws import labelled
from generator.events.game.seats import Source
from generator.events.judge import Cards, Judge
from generator.events.parts import unlabelled
from generator.events.piles import ALIKE, WAYS, Pile, Way, one_of_each, piles_of, uncountable
from generator.events.question import Question
from generator.printing import counted, whole_number
from generator.solve import Result, solve
from generator.working.counted import Counted

if TYPE_CHECKING:
    from generator.working.solution import Solution

_DERIVE = Plan("derive")


class Count(NamedTuple):
    kind: Way
    number: int
    in_order: bool
    listed: int | None  # as writing out every outcome found it, if they were few enough
    share: Answer | None  # the chance that it was found from, which the three methods checked

    @property
    def unit(self) -> str:
        return "way" if self.kind == "count" else self.kind.removesuffix("s")

    @property
    def words(self) -> str:
        return counted(self.number, self.unit)


def whole(number: Fraction | int) -> int:
    if number.denominator != 1:
        raise Disagreement(f"A count comes to {number} outcomes, which is not a whole number.")
    return number.numerator


def _at_most(most: int, kinds: list[int], deck: Deck) -> tree.Node:
    """Many kinds are counted far more quickly as groups than as a set for each."""
    if kinds[3:] and len({deck.faces[kind].name for kind in kinds}) == len(kinds):
        over = tree.Groups("name", tree.at_least(tree.count(set_of(kinds)), most + 1))
        return tree.exactly(over, 0)
    overs = (tree.at_least(tree.count(1 << kind), most + 1) for kind in kinds)
    return tree.all_of(map(tree.negation, overs))


@dataclass(frozen=True)
class Counting:
    """A condition only narrows what is counted, so it is joined to the event."""

    asked: Question
    plan: Plan = _DERIVE

    def side_by_side(self, answer: str | None) -> dict[Way, Count | str]:
        """Return the kind that is asked for, or else each kind or the reason why it has none."""
        kinds = [kind for kind in WAYS if answer in (None, "") or kind == str(answer).lower()]
        if not kinds:
            hint = did_you_mean(str(answer), WAYS, f"Use {', '.join(WAYS)}.")
            raise BadInput(f'answer is "{answer}".{hint}')
        if self.plan.method == "simulate":
            raise BadInput("A simulation gives no exact count. Leave out --method simulate.")
        found: dict[Way, Count | str] = {}
        for kind in kinds:
            try:
                why = uncountable(self.asked, kind)
                found[kind] = f"{why}." if why else self.ways(kind)
            except OutOfReach as refusal:
                found[kind] = f"{refusal.reason.removesuffix('.')}."
        if all(isinstance(each, str) for each in found.values()):
            others = [kind for kind in WAYS if not (kind in kinds or uncountable(self.asked, kind))]
            mend = f" Try {others[-1]}." if others else ""
            what = kinds[0] if kinds[0] != "count" else "ways"
            raise BadInput(f"The {what} cannot be counted: {found[kinds[0]]}{mend}")
        return found

    def ways(self, kind: Way) -> Count:
        """Return the checked count. Raises Disagreement if a check fails."""
        game, space, share = self.asked.game, self.counted(kind), None
        if kind == "selections" and not self.is_plain:
            number = alike.selections(game, self.piles, unlabelled(self.event))
        else:
            is_capped = kind == "arrangements" and self.repeats is None
            share = (self.capped if is_capped else self.result).answer
            if share.figure.probability is None:
                raise OutOfReach("no exact method can count so many")
            every = (
                prod(len(p) ** n for _, n, p in self.stocks)
                if is_capped
                else space.every(game).count
            )
            every //= prod(map(factorial, self.repeats or ())) if kind in ALIKE else 1
            number = whole(every * share.figure.probability)
            if game.circle:
                number = whole(Fraction(number + sum(self.unmoved(kind).values()), game.hand))
        listed = None
        if self.is_few(kind):
            listed = sum(1 for _ in self.outcomes(kind))
            if listed != number:
                raise Disagreement(
                    f"The methods disagree.\n  {kind}: derived {whole_number(number)}, "
                    f"but enumerated {whole_number(listed)}."
                )
        is_trivial = share and self.event == tree.ALWAYS and share.figure.probability == 1
        count = Count(kind, number, space.ordered, listed, None if is_trivial else share)
        if listed is None and not count.share:
            self.solution(count)  # a formula, where there is one, is then its only check
        return count

    def solution(self, count: Count) -> "Solution":
        from generator.counts.explain import explain_ways  # the rules load slowly

        return explain_ways(self, count)

    @cached_property
    def event(self) -> tree.Node:
        return tree.all_of([self.asked.event, self.asked.given])

    def counted(self, kind: Way) -> Counted:
        if kind == "selections":
            return Counted(tree.places(1, self.asked.game.hand), False, "selection")
        in_order = kind != "count" or self.asked.game.circle
        return Counted.of(self.asked, in_order, is_sized=True)

    @cached_property
    def result(self) -> Result:
        """The chance of the event, with every copy told apart."""
        return self._solved(replace(self.asked, event=self.event))

    def _solved(self, question: Question) -> Result:
        plain = replace(question, given=tree.ALWAYS, formula="", named_hands=())
        return solve(plain, _DERIVE if plain.event == tree.ALWAYS else self.plan)

    @cached_property
    def stocks(self) -> list[tuple[Source, int, list[Pile]]]:
        """Each source, how many it gives, and its piles."""
        game, drawn = self.asked.game, self.counted("orders").drawn
        sizes = ((source, (drawn & source.places).bit_count()) for source in game.sources)
        return [(source, size, piles_of(game, source, size)) for source, size in sizes]

    @property
    def piles(self) -> list[Pile]:
        return [pile for *_, piles in self.stocks for pile in piles]

    @property
    def is_plain(self) -> bool:
        """Whether nothing can come twice, so that a selection is just a hand."""
        return all(not s.put_back and len(piles) == s.size for s, _, piles in self.stocks)

    @cached_property
    def repeats(self) -> list[int] | None:
        """The copies of each pile that has some, if every order uses them all. Otherwise None."""
        for source, size, piles in self.stocks:
            if len(piles) < source.size and (source.put_back or size < source.size):
                return None
        return [pile.copies for pile in self.piles if pile.copies > 1]

    @cached_property
    def capped(self) -> Result:
        """The chance of the event, and of no pile running out, where each draw is any one pile."""
        if self.asked.game.known:
            raise OutOfReach("some of the copies are known. Leave those out, and draw fewer")
        game, event = one_of_each(self.asked.game, self.event, self.piles)
        events = list(labelled([event], game) if self.asked.parts else [event])
        for source, (_, size, piles) in zip(game.sources, self.stocks, strict=True):
            kinds = dict(zip(members(source.cards), piles, strict=True))
            for most in sorted({pile.most for pile in piles} - {size}):
                cap = _at_most(most, [n for n in kinds if kinds[n].most == most], game.deck)
                events.append(
                    tree.At(self.counted("orders").drawn, cap) if self.asked.parts else cap
                )
        return self._solved(replace(self.asked, game=game, event=tree.all_of(events), rewrites=()))

    def unmoved(self, kind: Way) -> dict[int, int]:
        """For Burnside's lemma: the rows with the event that each turn of 1 or more leaves alone.

        Such a row is one block over and over.
        """
        game, by_block = self.asked.game, dict[int, int]()
        size, holds = game.hand, Judge(game).of(self.event)
        may_repeat = kind in ALIKE or game.sources[0].put_back
        for block in {gcd(turn, size) for turn in range(1, size) if may_repeat}:
            piles = [pile._replace(most=pile.most * block // size) for pile in self.piles]
            by_block[block] = alike.sequences([pile.most for pile in piles], block)
            if by_block[block] and self.event != tree.ALWAYS:
                if by_block[block] * size > listing.MOST_LISTED or block > listing.LONGEST_LISTED:
                    raise OutOfReach("too many of the rows repeat as they go round the circle")
                blocks = listing.rows([[(pile.card, pile.most) for pile in piles]] * block)
                by_block[block] = sum(holds(row * (size // block)) for row in blocks)
        return {turn: n for turn in range(1, size) if (n := by_block.get(gcd(turn, size)))}

    def is_few(self, kind: Way) -> bool:
        """Return whether all the outcomes can be written out."""
        game, space = self.asked.game, self.counted(kind)
        if (size := space.drawn.bit_count()) > listing.LONGEST_LISTED:
            return False
        if kind == "selections":
            every = alike.choices([pile.most for pile in self.piles], game.draws)[-1]
        elif kind == "arrangements":
            every = prod(alike.sequences([p.most for p in ps], n) for _, n, ps in self.stocks)
        elif space.ordered or not game.seats[1:]:
            every = space.every(game).count
        else:
            return False
        return every * size <= listing.MOST_LISTED

    def outcomes(self, kind: Way) -> Iterator[Cards]:
        """Yield each that has the event, by writing them all out."""
        return listing.outcomes(
            self.asked.game, self.event, *self.counted(kind)[:2], are_alike=kind in ALIKE
        )
