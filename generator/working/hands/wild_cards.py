"""Poker hands by the number of wild cards held, and then by the pattern of the natural cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from generator.cards.deck import members
from generator.cards.nouns import plural
from generator.events.game.game import Game
from generator.events.tree import Run, all_of, count, exactly, negation, nodes_in
from generator.language.meaning.to_tree import Meaning
from generator.printing import capital, counted, listed, spelled
from generator.working.hands.naturals import Holding, Naturals
from generator.working.notation import length
from generator.working.problem import Problem
from generator.working.recipe import (
    Claim,
    Recipe,
    added,
    claiming,
    in_one_step,
    introduced,
    less,
    product,
    sentences,
)
from generator.working.rules.looks import groupings_of, has_wild_cards
from generator.working.search import every_outcome
from generator.working.words.overlaps import all_but

_POKER_HAND = 5


def by_wild_cards(problem: Problem) -> Recipe | None:
    if not (has_wild_cards(problem.event, problem.game) and groupings_of(problem.event)):
        return None
    cases = PokerCases.read(
        Claim(problem.game, problem.event, outcomes=problem.game.total), Naturals
    )
    return cases.shortest(problem) if cases else None


@dataclass(frozen=True)
class PokerCases:
    claim: Claim
    wanted: dict[Naturals, set[Holding]]  # for each number of wild cards

    @property
    def game(self) -> Game:
        return self.claim.game

    @classmethod
    def read(cls, claim: Claim, naturals: type[Naturals]) -> "PokerCases | None":
        """Return None unless the natural cards are a regular deck, and the hand is small enough."""
        game, event = claim.game, claim.event
        lengths = {node.length for node in nodes_in([event]) if isinstance(node, Run)}
        run = min(lengths, default=_POKER_HAND)
        faces = [game.deck.faces[card] for card in members(game.stock & ~game.wild)]
        cells = Counter((face.rank, face.suit) for face in faces)
        ranks, suits = {face.rank for face in faces}, {face.suit for face in faces}
        is_regular = len(cells) == len(ranks) * len(suits) and len(set(cells.values())) == 1
        if game.known or not is_regular or None in ranks or (None in suits and game.deck.suits):
            return None
        if game.hand > (run if game.wild or game.dead else 2 * run - 2):
            return None
        most = game.most_of(game.wild & game.stock)
        each = (naturals(game, wilds, run) for wilds in range(most + 1))
        return cls(claim, {n: {held for held in n.holdings if n.value(event, held)} for n in each})

    def shortest(
        self, problem: Problem, finished: Callable[[Recipe], Recipe] = lambda ways: ways
    ) -> Recipe:
        """Return the sum of the cases or, if that is longer, all but those that fail."""
        direct = finished(self._total(may_subtract=bool(self.game.wild)))
        others = {rest: set(rest.holdings) - some for rest, some in self.wanted.items()}
        if sum(map(len, others.values())) > sum(map(len, self.wanted.values())):
            return direct
        if not any(others.values()):
            return every_outcome(problem)
        fails = finished(
            PokerCases(self.claim._replace(event=negation(self.claim.event)), others)._total(
                may_subtract=False
            )
        )
        return min(direct, all_but(every_outcome(problem), fails, problem), key=length)

    @property
    def _wild_card(self) -> str:
        return "wild card" if self.game.wild & ~self.game.deck.jokers else "joker"

    def _so_many(self, wilds: int) -> str:
        called = self._wild_card if wilds == 1 else plural(self._wild_card)
        return f"{spelled(wilds) if wilds else 'no'} {called}"

    @cached_property
    def _places(self) -> dict[tuple[int, Holding], int]:
        return _ladder_places(*self.wanted)

    @cached_property
    def _wanted_places(self) -> list[int]:
        wanted = {(rest.wilds, held) for rest, some in self.wanted.items() for held in some}
        return [place for key, place in self._places.items() if key in wanted]

    def _why_no_more(self, most: int) -> str:
        """Return why more wild cards will not do, where just one type of hand is wanted."""
        ladder, places = self.game.ladder, self._wanted_places
        beyond = [place for (wilds, _), place in self._places.items() if wilds > most]
        if not beyond or [p for p in self._places.values() if p in places[:1]] != places:
            return ""
        more = f"more than {self._so_many(most)}" if most else f"a {self._wild_card}"
        if max(beyond) < places[0]:
            least = "at least" if max(beyond) else "always"
            return f"With {more}, the hand is {least} {ladder[max(beyond)].words}."
        return f"With {more}, cards that could make {ladder[places[0]].words} make a better hand."

    def _total(self, may_subtract: bool) -> Recipe:
        found = {}
        for rest in self.wanted:
            event = all_of([self.claim.event, exactly(count(self.game.wild), rest.wilds)])
            found[rest.wilds] = claiming(
                self.claim._replace(event=event), self._case(rest, may_subtract)
            )
        cases = {wilds: case for wilds, case in found.items() if case.count}
        if len(found) == 1 or not cases:
            return found[0] if cases else added([])
        game, most, said = self.game, max(cases), []
        if (ranks := next(iter(self.wanted)).deck.ranks) < len(game.deck.ranks):
            said.append(f"The natural cards, which are not wild, have {counted(ranks, 'rank')}.")
        if len(cases) > 1:
            said.append(f"Take cases by the number of {plural(self._wild_card)} held.")
        said.append(self._why_no_more(most))
        if len(cases) == 1:
            said.append(f"Such a {game.nouns.hand} must hold {self._so_many(most)}.")
            return introduced(sentences(*said), cases[most])
        titled = (introduced(f"{capital(self._so_many(n))}.", case) for n, case in cases.items())
        return added(titled, sentences(*said))

    def _case(self, rest: Naturals, may_subtract: bool) -> Recipe:
        wanted, nouns = self.wanted[rest], self.game.nouns
        kinds, unwanted = self._kinds(rest, wanted), set(rest.holdings) - wanted
        cards = f"other {nouns.many}" if rest.wilds else nouns.many
        subject = f"The {cards} have" if rest.size > 1 else f"The other {nouns.one} has"
        if not kinds:
            return added([])
        if not unwanted:
            idea = f"Any {cards if rest.size > 1 else f'other {nouns.one}'} will do."
            idea, ways = (idea, rest.anyhow()) if rest.size else ("", product())
        elif len(kinds) == 1:
            (words, ways), *_ = kinds
            idea = f"{subject} {words}." if self.game.wild else f"Count those with {words}."
        else:
            steps = (in_one_step(introduced(f"{capital(w)}.", kind)) for w, kind in kinds)
            idea, ways = "", added(steps, f"Add up the patterns that the {cards} may have.")
            if may_subtract:
                fail = self._kinds(rest, unwanted)
                steps = (in_one_step(introduced(f"Take away {w}.", kind)) for w, kind in fail)
                saying = f"Count every choice of the {cards}, and take away those that fail."
                ways = min(ways, less(rest.anyhow(), *steps, saying=saying), key=length)
        if (wild := rest.wild_ways(plural(self._wild_card))).count > 1:
            return product(wild, ways, saying=idea)
        return introduced(idea, ways)

    def _kinds(self, rest: Naturals, wanted: set[Holding]) -> list[tuple[str, Recipe]]:
        """Return words and a count for each pattern, with what it makes if that varies."""
        kinds = []
        for pattern, holdings in rest.patterns(wanted):
            words = rest.words(pattern)
            if rest.wilds and len(set(self._wanted_places)) > 1:
                made = {self._places[rest.wilds, held] for held in holdings}
                names = (self.game.ladder[place].words for place in sorted(made, reverse=True))
                words += f" (making {listed(names, 'or')})"
            kinds.append((words, rest.ways(pattern)))
        return kinds


@lru_cache(4)  # a page asks for every hand of one game
def _ladder_places(*each: Naturals) -> dict[tuple[int, Holding], int]:
    """Return where each holding stands on the poker ladder, beside so many wild cards."""
    game = each[0].game
    if game.own_ladder or not game.wild or each[0].length != _POKER_HAND:
        return {}
    place = Meaning(game).place_on_ladder()
    return {(rest.wilds, held): rest.value(place, held) for rest in each for held in rest.holdings}
