"""Solutions that start from given chances."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from generator.cards.given.facts import Facts
from generator.events.draws import Draws
from generator.events.given import outcomes_of_one_trial, regions_in
from generator.events.question import Question, TableQuestion, roots_of
from generator.events.tree import nodes_in, sets_in
from generator.working.given import LeadUp, Reasoning, Wanted, in_order
from generator.working.means.solution import Stage
from generator.working.notation import value_form, written
from generator.working.pictures import Cell, Mark, Table
from generator.working.recipe import CERTAIN, value
from generator.working.shares import share
from generator.working.solution import Solution, Step, Working, equation_of

_Solution = TypeVar("_Solution", bound=Solution)


def of_one_trial(question: Question, facts: Facts, trial: Wanted, total: int) -> Solution:
    """Return the solution for an event and its condition. `total` is the condition's weight."""
    (event, given), (source,) = trial, question.game.sources
    reasoning = Reasoning(question.game, source, facts, [trial])
    found, both, alone = map(reasoning.find, (event, event & given, given), (given, -1, -1))
    assert found, "solve refuses a chance that is not settled"
    said = equation_of([reasoning.symbol((event & given, given)), value_form(found.recipe)])
    saying = "This always happens." if given == event & given else "This is one of the facts."
    *steps, last = found.steps or [Step(saying, said)]
    recipes = [both.recipe, alone.recipe] if both and alone else [found.recipe, CERTAIN]
    weight = Fraction(total) / value(recipes[1])
    counts = [Working("", r, weight=weight) for r in recipes[: 1 + question.is_conditional]]
    lead_up = LeadUp("", found.recipe, lines=tuple(steps))
    pictures = tuple(_two_ways(question, facts, trial))
    return Solution("", (lead_up,), tuple(counts), (last,), Fraction(value(found.recipe)), pictures)


def _two_ways(question: Question, facts: Facts, trial: Wanted) -> Iterator[Table]:
    """Yield the Venn diagram of two events as a table, if the facts settle all of it."""
    (event, given), venn, game = trial, facts.venn, question.game
    if len(venn.names) != 2 or not facts.is_complete:
        return
    rows, columns = ([venn.side(n, True), venn.side(n, False), venn.whole] for n in (0, 1))

    def heading(side: int) -> str:
        return "Total" if side == venn.whole else venn.name(side)

    def cell(regions: int) -> Cell:
        mark: Mark = "counts" if regions & event else "given" if question.is_conditional else ""
        is_marked = regions.bit_count() == 1 and regions & given
        text = written(value_form(share(regions, game.sources[0], game)))
        return Cell(text, mark if is_marked else "")

    caption = "The facts fill in this table, whose cells are the regions of a Venn diagram. "
    if question.is_conditional:
        caption += "Those in brackets of either kind meet the condition. "
    caption += "Those in [square brackets] count." if event & given else ""
    body = tuple((Cell(heading(row)), *(cell(row & c) for c in columns)) for row in rows)
    yield Table(caption.strip(), ("", *map(heading, columns)), body)


def for_each_trial(asked: Question | TableQuestion) -> tuple[Step, ...] | None:
    """Return the steps to each chance that one of several trials needs, or None if one is open."""
    game, roots, steps = asked.game, roots_of(asked), list[Step]()
    sets, classes = sets_in(nodes_in(roots)), Draws.of(game, roots).classes
    for source in game.sources:
        if facts := source.deck.facts:
            named = [r for s in sets if 0 < (r := regions_in(s, source)) < facts.venn.whole]
            parts = [r for cards in classes if (r := regions_in(cards, source))]
            needed = [*named, *parts] if parts[2:] else named[:1]
            if isinstance(asked, TableQuestion) and (rows := outcomes_of_one_trial(asked)):
                needed += rows.values()
            reasoning = Reasoning(game, source, facts, [(r, facts.venn.whole) for r in needed])
            if None in (found := list(map(reasoning.find, needed))):
                return None
            steps += in_order(filter(None, found))
    return tuple(steps)


def led_up_to(solution: _Solution, steps: tuple[Step, ...]) -> _Solution:
    """Return the solution after these steps, which a key then keeps with any of its stages."""
    lead_up = LeadUp("One trial", CERTAIN, finds="Chance at one trial", lines=steps)
    later = (
        replace(each, needs=(*each.needs, lead_up.finds)) if isinstance(each, Stage) else each
        for each in solution.workings
    )
    return replace(solution, workings=(lead_up, *later)) if steps else solution
