"""The solution of a question, in steps that a student could check by hand."""

from generator.counting.figure import Figure
from generator.errors import Disagreement
from generator.events.question import Question
from generator.events.tree import ALWAYS, all_of
from generator.working.book import recipe_for
from generator.working.notation import Over, number_form
from generator.working.recipe import Choose, Tallied
from generator.working.solution import Solution, Step, Working, equation_of, step_of


def explain(question: Question, figure: Figure) -> Solution | None:
    """None if no exact method ran."""
    favourable, total, chance = figure.favourable, figure.total, figure.probability
    if favourable is None or total is None or chance is None:
        return None
    game, both = question.game, all_of([question.event, question.given])
    counts = []
    for event, hands in [(both, favourable), (question.given, total)]:
        if counts and event == ALWAYS:
            break
        worked = recipe_for(game, event)
        recipe = worked.recipe if worked else Tallied(hands, "No formula was found.")
        if recipe.count != hands:
            raise Disagreement(f"The working comes to {recipe.count:,}, not {hands:,}.")
        counts.append(Working("", recipe))
    every = step_of(Choose(game.draws, game.stock.bit_count(), "Count every hand."))
    ratio = (Over(number_form(favourable), number_form(total)),)
    division = Step("Divide.", equation_of([ratio, number_form(chance)]))
    return Solution("", tuple(counts), tuple(counts), (every, division), chance)
