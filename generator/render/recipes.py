"""A recipe on a page: its formula in pieces, and the cards of its example."""

from dataclasses import dataclass, replace
from functools import cache

from markupsafe import Markup

from generator.render.faces import Drawn, draw_written
from generator.render.formulas import mathml
from generator.working.book import BookEntry
from generator.working.recipe import Choose, Recipe, choices, spelled_out


@cache
def factor(take: int, of: int, times: int) -> Markup:
    base = str(of) if take == 1 else rf"{{\binom{{{of}}}{{{take}}}}}"
    tex = base if times == 1 else f"{base}^{{{times}}}"
    # Set at display size, but in the line, so that a long formula can wrap on a phone.
    block = str(mathml(tex, display=True))
    return Markup(block.replace('display="block"', 'displaystyle="true"'))


@dataclass(frozen=True)
class Term:
    """A piece of a recipe's formula: a sign, or a factor with the number of its step."""

    markup: Markup
    step: int | None = None
    choice: Choose | None = None


def terms(recipe: Recipe) -> list[Term]:
    found: list[Term] = []
    for part in spelled_out(recipe):
        if isinstance(part, str):
            found.append(Term(Markup(part)))
        else:
            step = sum(term.choice is not None for term in found)
            found.append(Term(factor(part.take, part.of, part.times), step, part))
    return found


def draw_example(worked: BookEntry) -> list[Drawn]:
    steps = list(enumerate(choices(worked.recipe)))
    drawn = []
    for place, card in enumerate(draw_written(worked.example), start=1):
        touching = {number: step.picks for number, step in steps if str(place) in step.fixes}
        rank_step, suit_step = (
            next((number for number, picks in touching.items() if picks in kinds), 0)
            for kinds in (("ranks", "ranks of each", "run"), ("suits", "suits of each", "other"))
        )
        whole = next((number for number, picks in touching.items() if picks == "cards"), 0)
        numbers = " ".join(map(str, touching))
        drawn.append(
            replace(card, steps=numbers, rank_step=rank_step + whole, suit_step=suit_step + whole)
        )
    return drawn
