"""What the lessons share: a figure for a question, its check, and a page from a template."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.grids import Grid, whole
from generator.errors import Disagreement
from generator.events.game.settings import Aces
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.printing import Exact
from generator.site.markdown.prose import render_markdown
from generator.solve import solve
from generator.working.book import BOOK
from generator.working.recipe import Recipe

Figures = dict[str, Figure]


def figure_for(
    value: str, title: str, ask: str, plan: Plan, hand: int = 5, aces: Aces = "both"
) -> Figure:
    question = replace(read_question(ask, make_game(hand=hand, aces=aces)), named_hands=())
    return replace(solve(question, plan, title).answer.figure, value=value)


def check_pencil(entry: str, figure: Figure) -> None:
    check_recipe(BOOK[entry].recipe, figure)


def check_recipe(recipe: Recipe, figure: Figure) -> None:
    _check(f"{figure.title}: the recipe", recipe.count, figure.favourable)


def check_formula(chance: Fraction | int, figure: Figure) -> None:
    _check(f"{figure.title}: the lesson's formula", chance, figure.probability)


def check_mean(mean: Fraction, table: Answer) -> None:
    _check(f"{table.words} The lesson's formula for the mean", mean, table.mean)


def _check(what: str, printed: Exact, counted: Exact | None) -> None:
    """What a lesson prints beside a figure must come to that figure."""
    if printed != counted:
        ours, theirs = (f"{n:,}" if isinstance(n, int) else n for n in (printed, counted))
        raise Disagreement(
            f"The methods disagree. {what} comes to {ours}, but the count is {theirs}."
        )


def three_ways(figures: Iterable[Figure], heading: str) -> Grid:
    """Return each method's count beside what it is out of."""
    rows = [
        [f.title, *map(whole, (f.derived, f.enumerated, f.total, f.hits, f.trials))]
        for f in figures
    ]
    return Grid([heading, "Derived", "Enumerated", "Out of", "Simulated", "Out of"], rows)


def render_lesson(template: str, **values: Any) -> Markup:
    return render_markdown(f"lessons/{template}", book=BOOK, **values)
