"""One count or chance that is wanted, and the rules that may find it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal, NamedTuple

from generator.cards.deck import CardSet
from generator.cards.nouns import Nouns, plural
from generator.events.game.game import Game
from generator.events.parts import unlabelled
from generator.events.tree import ALWAYS, At, Node, all_of
from generator.language.english.describe import Namer
from generator.working.budget import Budget
from generator.working.counted import Counted
from generator.working.recipe import Claim, Recipe, claiming
from generator.working.rules.looks import places_in
from generator.working.rules.quotas import Quota, quota_of
from generator.working.rules.settling import demands_of


@dataclass(frozen=True)
class Problem:
    game: Game
    event: Node
    rulebook: "Rulebook"
    budget: Budget
    namer: Namer
    depth: int = 0  # how many rules are waiting for it
    to_beat: float = inf  # the length of the shortest recipe so far
    named: Node | None = None  # an event that the step which waits for it puts into words
    is_a_repeat: bool = False  # an earlier step has said how chances like its own are found
    counted: Counted | None = None  # what its count is of, unless that is one hand
    quotas: dict[Node, Quota | None] = field(default_factory=dict)  # found so far, for this game

    @property
    def nouns(self) -> Nouns:
        return self.game.nouns

    @property
    def is_count(self) -> bool:
        return self.rulebook.sort == "hands" or self.counted is not None

    @property
    def things(self) -> str:
        """What the outcomes are called: "hands", "deals" or "committees"."""
        if self.is_count:
            return plural(self.counted.unit) if self.counted else self.nouns.hands
        return "deals" if self.rulebook.sort == "deals" and self.nouns.are_cards else "outcomes"

    def claimed(self, event: Node, recipe: Recipe, given: Node = ALWAYS) -> Recipe:
        """Return the recipe, marked as this event's count or chance."""
        game, outcomes = self.game, 1
        if self.is_count:
            outcomes = self.counted.every(game).count if self.counted else game.total
        return claiming(Claim(game, event, given, outcomes), recipe)

    def part(self, event: Node, to_beat: float = inf, deeper: int = 1) -> "Problem":
        """Return a smaller problem, which this one waits for."""
        return replace(self, event=event, depth=self.depth + deeper, to_beat=to_beat, named=None)

    def under(self, game: Game, kinds: Sequence[CardSet] = ()) -> "Problem":
        """Return the problem in another game. With `kinds`, no name may cut one of those."""
        return replace(self, game=game, namer=self.namer.under(game, kinds), quotas={})

    def quota(self, event: Node) -> Quota | None:
        if event not in self.quotas:
            self.quotas[event] = quota_of(event, self.game)
        return self.quotas[event]

    def demands(self, event: Node) -> list[Node]:
        """Return the events that must all hold. Those on one set are one, like a range's ends."""
        alike: dict[object, list[Node]] = {}
        for demand in demands_of(event):
            quota = self.quota(demand)
            alike.setdefault((quota.places, quota.cards) if quota else demand, []).append(demand)
        return [
            At(where, all_of(map(unlabelled, each)))
            if each[1:] and (where := places_in(each[0]))
            else all_of(each)
            for each in alike.values()
        ]

    def phrase(self, event: Node, before_things: str, before_a_clause: str) -> str:
        """Return any words for the event after a link: "with no aces", "that no die shows a 6"."""
        link = before_a_clause if self.rulebook.has_clauses else before_things
        return f"{link} {words}" if (words := self.rulebook.words(event, self)) else ""

    def has_said(self, words: str) -> bool:
        """Return whether the reader has just been given these words."""
        return self.named is not None and words == self.rulebook.words(self.named, self)


class Rule(NamedTuple):
    find: Callable[[Problem], Recipe | None]
    is_final: Callable[[Recipe], bool] = lambda recipe: False  # no later rule need be tried
    to_beat: Callable[[int], float] = float  # by a later rule, given this one's length


def final(find: Callable[[Problem], Recipe | None]) -> Rule:
    """Return a rule whose recipe is kept, whatever later rules might find."""
    return Rule(find, is_final=lambda recipe: True)


class Round(NamedTuple):
    """Rules that are tried in turn. Of two formulas of one length, the earlier is kept."""

    rules: Iterable[Rule]
    steps: int = 20_000  # for each rule, at most
    to_beat: float = inf
    margin: float = 1  # the share of the shortest length so far that they must get under
    enough: float = inf  # no later round is tried once a formula is this short


class Rulebook(NamedTuple):
    """The rules for one sort of outcome. Deals and draws have chances, and the rest counts."""

    sort: Literal["hands", "deals", "draws", "ways"]
    rounds: Callable[[Problem], Iterator[Round]]
    words: Callable[[Node, Problem], str | None]  # for an event, where there are short ones
    simplified: Callable[[Problem], Node] = lambda problem: problem.event
    every: Callable[[Problem], Recipe] | None = None  # a step of its own for all the outcomes
    has_clauses: bool = False  # its words are "no die shows a 6", and not "no sixes"
