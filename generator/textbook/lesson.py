"""What the lessons share: a figure for a question, and a page from a Markdown template."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.grids import Grid, whole
from generator.errors import Disagreement
from generator.events.game.settings import Aces
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.site.markdown.prose import render_markdown
from generator.solve import solve
from generator.working.book import BOOK

Figures = dict[str, Figure]


def figure_for(
    value: str, title: str, ask: str, plan: Plan, hand: int = 5, aces: Aces = "both"
) -> Figure:
    question = replace(read_question(ask, make_game(hand=hand, aces=aces)), named_hands=())
    return replace(solve(question, plan, title).answer.figure, value=value)


def check_pencil(entry: str, figure: Figure) -> None:
    """A page that prints a recipe beside a figure must have them come to one number."""
    if (by_pencil := BOOK[entry].recipe.count) != figure.favourable:
        raise Disagreement(
            f"The methods disagree. {figure.title}: the recipe comes to {by_pencil:,}, "
            f"but the count is {figure.favourable:,}."
        )


def three_ways(figures: Iterable[Figure], heading: str) -> Grid:
    """Return each method's count beside what it is out of."""
    rows = [
        [f.title, *map(whole, (f.derived, f.enumerated, f.total, f.hits, f.trials))]
        for f in figures
    ]
    return Grid([heading, "Derived", "Enumerated", "Out of", "Simulated", "Out of"], rows)


def listed_under(tables: Mapping[str, Iterable[Figure]]) -> list[tuple[str, Figure]]:
    return [(table, figure) for table, figures in tables.items() for figure in figures]


def render_lesson(template: str, **values: Any) -> Markup:
    return render_markdown(f"lessons/{template}", book=BOOK, **values)
