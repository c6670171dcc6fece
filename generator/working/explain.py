"""The working behind a count, in steps that a student could check by hand."""

from contextlib import suppress
from dataclasses import dataclass

from generator.cards.deck import Grouping
from generator.counting.derived.count import count_hands, derive
from generator.counting.derived.effort import Effort
from generator.counting.figure import Figure
from generator.errors import Disagreement, OutOfReach
from generator.events.game import Game
from generator.events.question import Question, shape_key, shape_name
from generator.events.tree import (
    ALWAYS,
    NEVER,
    And,
    Node,
    Not,
    Or,
    Run,
    all_of,
    any_of,
    count,
    groupings_in,
    negation,
    nodes_in,
    sets_in,
)
from generator.language.describe import describe_cards
from generator.working.book import BookEntry, recipe_for
from generator.working.cases import Case, cases_of
from generator.working.recipe import Choose

MOST_CASES = 250
_STEPS = 3_000_000


@dataclass(frozen=True)
class Working:
    subject: str
    approach: str
    count: int
    worked: BookEntry | None = None
    cases: tuple[Case, ...] = ()
    taken_from: Choose | None = None  # every hand, where the cases are those that fail

    @property
    def failing(self) -> int:
        return self.taken_from.count - self.count if self.taken_from else 0


def explain(question: Question, figure: Figure) -> list[Working]:
    """The working for the top of the fraction and, with a condition, for the bottom."""
    favourable, total = figure.favourable, figure.total
    if favourable is None or total is None:
        return []
    game, both = question.game, all_of([question.event, question.given])
    if question.given == ALWAYS:
        return [_working(game, both, "The hands that count", favourable)]
    return [
        _working(game, both, "The hands that meet both the condition and the event", favourable),
        _working(game, question.given, "The hands that meet the condition", total),
    ]


def _working(game: Game, event: Node, subject: str, hands: int) -> Working:
    if not hands:
        return Working(subject, "There are none: no hand fits.", 0)
    working = (
        _by_recipe(game, event, subject)
        or _by_formula(game, event, subject)
        or _by_rank_shape(game, event, subject)
        or _by_counter(game, event, subject)
        or Working(subject, "No formula was found, and no short split into cases.", hands)
    )
    if working.count != hands:
        raise Disagreement(f"The working comes to {working.count:,}, but the count is {hands:,}.")
    return working


def _by_recipe(game: Game, event: Node, subject: str) -> Working | None:
    if not (worked := recipe_for(game, event)):
        return None
    return Working(subject, "Build one by a series of choices.", worked.recipe.count, worked)


def _by_formula(game: Game, event: Node, subject: str) -> Working | None:
    if not (sides := cases_of(game, event)) or min(map(len, sides)) > MOST_CASES:
        return None
    holds, fails = sides
    if len(fails) < len(holds):
        every = Choose(game.draws, game.stock.bit_count())
        approach = "It is shorter to count the hands that fail, and take them from all hands."
        hands = every.count - sum(case.count for case in fails)
        return Working(subject, approach, hands, cases=tuple(fails), taken_from=every)
    approach = (
        "No hand is in two of these cases, so they add up." if holds[1:] else "One case is enough."
    )
    return Working(subject, approach, sum(case.count for case in holds), cases=tuple(holds))


def _by_rank_shape(game: Game, event: Node, subject: str) -> Working | None:
    """A hand's type rules out straights and flushes even where its pairs already do."""
    simpler = _without_runs_and_suits(event)
    differ = any_of([all_of([event, negation(simpler)]), all_of([negation(event), simpler])])
    with suppress(OutOfReach):
        if simpler != event and not count_hands(game, differ, Effort(_STEPS)):
            return _by_formula(game, simpler, subject)
    return None


def _without_runs_and_suits(event: Node) -> Node:
    match event:
        case And(parts):
            return all_of(map(_without_runs_and_suits, parts))
        case Or(parts):
            return any_of(map(_without_runs_and_suits, parts))
        case Not(inner):
            return negation(_without_runs_and_suits(inner))
    nodes = list(nodes_in([event]))
    return NEVER if "suit" in groupings_in(nodes) or any(type(n) is Run for n in nodes) else event


def _by_counter(game: Game, event: Node, subject: str) -> Working | None:
    """The exact count of each case, under the first split that gives a readable list."""
    nodes = list(nodes_in([event]))
    shapes: list[Grouping] = ["suit", "rank"]
    shapes.sort(key=lambda by: by not in groupings_in(nodes))
    splits = [
        (shape_key(game, by), f"The cards split {{}} by {by}.")
        for by in shapes
        if (game.deck.suits if by == "suit" else game.deck.ranks)
    ]
    named = [
        cards & game.stock for cards in sets_in(nodes) if 0 != cards & game.stock != game.stock
    ]
    splits += [((count(cards),), "") for cards in named[:1]]
    found: list[list[Case]] = []
    for key, sentence in splits:
        with suppress(OutOfReach):
            tally = derive(game, key, event, Effort(_STEPS))
            cases = [
                Case(
                    sentence.format(shape_name(outcome))
                    or f"Exactly {outcome[0]} of the {describe_cards(game, named[0])}.",
                    hands,
                )
                for outcome, hands in sorted(tally.items())
            ]
            found += [cases] * (len(cases) <= MOST_CASES)
            if 1 < len(cases) <= MOST_CASES:
                break
    if not found:
        return None
    approach = "No formula was found. The exact counter gives the number in each case."
    return Working(subject, approach, sum(case.count for case in found[-1]), cases=tuple(found[-1]))
