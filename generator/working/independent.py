"""The last step of a working with a condition: whether the two events are independent."""

from dataclasses import replace
from fractions import Fraction

from generator.errors import Disagreement
from generator.events.given import one_trial
from generator.events.question import Question
from generator.working.budget import hurried
from generator.working.explain import letters_for
from generator.working.notation import (
    Form,
    Symbol,
    decimal_form,
    form_of,
    in_decimals,
    length,
    number_form,
)
from generator.working.outcomes import are_apart, chance_of
from generator.working.recipe import hushed, value
from generator.working.solution import Solution, Step, equation_of

_STEPS = 3_000  # a side remark may not hold up the answer
_SHORT = 12  # numbers


def with_independence(solution: Solution, question: Question, alone: Fraction) -> Solution:
    """`alone` is the event's chance with no condition."""
    game, (a, b) = question.game, letters_for(question.game)
    plain, conditional, forms = f"P({a})", f"P({a} | {b})", list[Form]()
    recipe, before, among = None, list[Step](), ""

    def shown(chance: Fraction) -> Form:
        short = decimal_form(chance)
        is_decimal = in_decimals(solution.counts[0].recipe) and not short[0].rounded
        return short if is_decimal else number_form(chance)

    if (facts := game.deck.facts) and (trial := one_trial(question)):
        from generator.working.given import Reasoning

        venn, (event, given) = facts.venn, trial
        if {event, given} & {0, venn.whole}:
            return solution
        a, b = (venn.quoted(venn.name(regions)) for regions in trial)
        plain, conditional = venn.symbol(event, venn.whole), venn.symbol(event, given)
        said = {step.equation[0] for step in (*solution.workings[0].steps, *solution.division)}
        if found := Reasoning(game, game.sources[0], facts, [trial]).find(event):
            recipe, before = found.recipe, [s for s in found.steps if s.equation[0] not in said]
    elif question.mulligan:
        among = f" among the {game.nouns.hands} that are kept"
    elif not are_apart(game, question.event, question.given):
        with hurried(_STEPS):
            recipe = chance_of(game, question.event)
        if recipe and length(recipe) <= _SHORT:
            forms.append(form_of(hushed(recipe)))
    if recipe and value(recipe) != alone:
        raise Disagreement(f"The working comes to {value(recipe)}, but the chance is {alone}.")
    verdict, relation = (
        ("", "equals") if alone == solution.probability else (" not", "differs from")
    )
    saying = f"{a} and {b} are{verdict} independent{among}, since {conditional} {relation} {plain}."
    if before:  # the verdict comes on the last of them
        forms = [side.form for side in before.pop().equation[1:-1]]
    forms = [(Symbol(plain),), *forms, shown(alone), *([] if verdict else [(Symbol(conditional),)])]
    last = Step(saying, equation_of(forms))
    return replace(solution, division=(*solution.division, *before, last))
