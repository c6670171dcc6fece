"""Dice that are written in a question: what needs a rule of its own, and what has no formula."""

from generator.cards.deck import members
from generator.events.judge import Judge
from generator.events.parts import unlabelled
from generator.events.tree import At, Compare, nodes_in
from generator.printing import counted
from generator.working.budget import Abandoned
from generator.working.problem import Problem
from generator.working.recipe import CERTAIN, Power, Recipe, less, product, ratio
from generator.working.rules.looks import places_in


def by_the_roll(problem: Problem) -> Recipe | None:
    """Return the chance that an exploding die gets so high. Raises Abandoned if a table is best."""
    game, where = problem.game, places_in(problem.event)
    comparisons = (n for n in nodes_in([problem.event], stop_at=(At,)) if isinstance(n, Compare))
    if any(sum(bool(places_in(n) & s.places) for s in game.rolls) > 1 for n in comparisons):
        raise Abandoned
    source = game.source_at(where.bit_length() - 1)
    if where & ~source.places or not (roll := source.deck.roll) or not roll.explodes:
        return None
    holds = Judge(game).of(unlabelled(problem.event))
    verdicts = [holds((kind,)) for kind in members(source.cards)]
    if roll.number > 1 or not roll.is_plain or sum(map(int.__ne__, verdicts, verdicts[1:])) != 1:
        raise Abandoned
    least, top = int(source.deck.ranks[verdicts.index(verdicts[-1])]), roll.faces[-1]
    tops, last = divmod(least - 1, top)
    needs = [f"a {top} on {counted(tops, 'roll')} running" if tops > 1 else f"a {top}"] * (tops > 0)
    needs += [f"{last + 1} or more"] if last or not tops else []
    saying = f"To come to {least:,} or more, the {roll.text} needs {', and then '.join(needs)}."
    reaches = product(Power(ratio(1, top), tops), ratio(top - last, top), saying=saying)
    return reaches if verdicts[-1] else less(CERTAIN, reaches, saying="Take the opposite from 1.")
