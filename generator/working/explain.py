"""The solution of a question, in steps that a student could check by hand."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from generator.counting.figure import Figure
from generator.errors import Disagreement
from generator.events.deal import Deal
from generator.events.game import Game
from generator.events.question import Mulligan, Question
from generator.events.tree import ALWAYS, Node, all_of, is_about_a_deal
from generator.printing import counted
from generator.working.book import recipe_for
from generator.working.budget import MOST_CASES, Abandoned
from generator.working.mulligans import over_tries
from generator.working.notation import Form, Over, number_form
from generator.working.places import every_deal, out_of_hands, widened
from generator.working.recipe import (
    Chance,
    Choose,
    Recalled,
    Recipe,
    certain,
    choices,
    introduced,
    less,
    value,
)
from generator.working.search import new_problem, shortest
from generator.working.solution import Solution, Step, Working, equation_of, step_of
from generator.working.tallies import no_formula, tallied
from generator.working.waiting import by_race, with_labels


def explain(question: Question, figure: Figure) -> Solution | None:
    """None if no exact method ran."""
    favourable, total, chance = figure.favourable, figure.total, figure.probability
    if favourable is None or total is None or chance is None:
        return None
    game, given, mulligan = question.game, question.given, question.mulligan
    roots = [question.event, given, *([mulligan.keep] if mulligan else [])]
    outcomes = _Outcomes(game, Deal.of(game, roots) if is_about_a_deal(roots) else None)
    condition = "the condition"
    if mulligan and mulligan.tries is None:  # dealing until one is kept is a condition
        condition = (
            "the rule for keeping" if given == ALWAYS else "the rule for keeping and the condition"
        )
        given = all_of([given, mulligan.keep])
    things = "deals" if outcomes.deal else "hands"
    wanted = [("", all_of([question.event, given]), favourable)]
    if given != ALWAYS:
        wanted = [
            (f"The {things} that meet both {condition} and the event", wanted[0][1], favourable),
            (f"The {things} that meet {condition}", given, total),
        ]
    workings: list[Working] = []
    counts = []
    for subject, event, found in wanted:
        if mulligan and mulligan.tries and mulligan.tries > 1:
            *before, last = outcomes.over_tries(subject, event, mulligan, found)
            workings += [working for working in before if working not in workings]
        else:
            last = outcomes.working(subject, event, found)
        if last.count != found:
            raise Disagreement(f"The working comes to {last.count:,}, but the count is {found:,}.")
        workings.append(last)
        counts.append(last)
    opening = " ".join(filter(None, [_opening(game), _until_kept(mulligan)]))
    division = _division(game, counts, total, chance)
    return Solution(opening, tuple(workings), tuple(counts), tuple(division), chance)


@dataclass(frozen=True)
class _Outcomes:
    """What the figure counts: the hands of a game, or the deals that the question looks at."""

    game: Game
    deal: Deal | None

    @cached_property
    def every(self) -> Recipe:
        if self.deal:
            return every_deal(self.deal)
        return Choose(self.game.draws, self.game.stock.bit_count())

    def working(self, subject: str, event: Node, found: int) -> Working:
        with suppress(Abandoned):
            if self.deal and self.deal.ordered:
                recipe, own = self._waiting(event)
                return Working(subject, recipe, rescale=Chance(self.every, own))
            return Working(subject, self._recipe(event), self.every.count)
        if self.deal:
            return Working(subject, no_formula(found))
        return Working(subject, tallied(new_problem(self.game, event), found))

    def _recipe(self, event: Node) -> Recipe:
        problem = new_problem(self.game, event)
        if self.deal is None:
            worked = recipe_for(self.game, event)
            return worked.recipe if worked else shortest(problem)
        if problem.deal is None:
            if event != ALWAYS:
                raise Abandoned
            return certain(self.every, "Every deal will do.")
        return widened(shortest(problem), problem.deal.parts, self.deal)

    def _waiting(self, event: Node) -> tuple[Recipe, Recipe]:
        """A recipe, and the number of outcomes that it is out of."""
        if race := by_race(new_problem(self.game, event)):
            return race, race.out_of
        problem = new_problem(self.game, with_labels(event, self.game))
        if problem.deal is None:
            raise Abandoned
        return shortest(problem), every_deal(problem.deal)

    def over_tries(
        self, subject: str, event: Node, mulligan: Mulligan, found: int
    ) -> list[Working]:
        """The chances for one deal, and last how the tries add up."""
        tries = mulligan.tries or 1
        which = "the event" if not subject else subject.partition(" meet ")[2]
        if tries > MOST_CASES or (self.deal and self.deal.ordered):
            return [Working(subject, no_formula(found))]
        events = [mulligan.keep, all_of([mulligan.keep, event]), event]
        try:
            chances = {one: self._chance(one) for one in events}
        except Abandoned:
            return [Working(subject, no_formula(found))]
        keep, kept, anyhow = (chances[one] for one in events)
        failing = less(certain(self.every), Recalled(keep))
        subjects = {
            event: f"One deal, kept or not, meets {which}",
            events[1]: f"One deal is kept and meets {which}",
            mulligan.keep: "One deal is kept",
        }
        first, *others = (Working(subjects[one], chances[one]) for one in chances)
        recipe = over_tries(tries, kept, anyhow, failing, self.every)
        whole = f"All {tries} tries" + (f", for {which}" if subject else "")
        return [
            first,
            Working("One deal is shuffled back", failing),
            *others,
            Working(whole, recipe),
        ]

    def _chance(self, event: Node) -> Recipe:
        recipe = self._recipe(event)
        return recipe if self.deal else out_of_hands(recipe, self.game)


def _opening(game: Game) -> str:
    known, dead, left = game.known.bit_count(), game.dead.bit_count(), game.stock.bit_count()
    if not known and not dead:
        return ""
    gone = [f"{counted(known, 'card')} known"] if known else []
    gone += [f"{counted(dead, 'card')} out of the deck"] if dead else []
    sizes = " − ".join(str(n) for n in (len(game.deck), known, dead) if n)
    to_come = f", and the hand draws {game.draws} more" if known and not game.several else ""
    return f"With {' and '.join(gone)}, {sizes} = {left} are left{to_come}."


def _until_kept(mulligan: Mulligan | None) -> str:
    if mulligan is None or mulligan.tries is not None:
        return ""
    return "Dealing goes on until a hand is kept, so every hand that can be kept is as likely as any other."


def _division(game: Game, counts: list[Working], total: int, chance: Fraction) -> list[Step]:
    top, *bottom = (value(working.recipe) for working in counts)
    steps = []
    if bottom:
        if isinstance(top, Fraction) != isinstance(bottom[0], Fraction):  # one has no formula
            top, bottom = counts[0].count, [total]
        saying = (
            "Only those that meet the condition are possible, so divide the first by the second."
        )
    elif isinstance(top, Fraction) or not 0 < chance < 1:
        return []
    else:
        bottom, things = [total], "cards" if game.draws == 1 else "hands"
        every = Choose(game.draws, game.stock.bit_count())
        if every.count != total:
            things = "outcomes that the methods count"
        elif game.draws > 1 and not _has_counted(counts[0].recipe, every):
            drawn = f"any {every.take} of the {every.of} cards"
            steps.append(step_of(introduced(f"Count all the hands: {drawn}.", every)))
        saying = f"All {total:,} {things} are equally likely, so divide."
    ratio: Form = (Over(number_form(top), number_form(bottom[0])),)
    return [*steps, Step(saying, equation_of([ratio, number_form(chance)]))]


def _has_counted(recipe: Recipe, every: Choose) -> bool:
    return any(replace(choice, saying="") == every for choice in choices(recipe))
