"""A box that checks a student's answer, and a report's page of them."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.document.writers.templating import render
from generator.printing import counted, fraction, percent
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.handouts.problems import set_problems
from generator.working.mistakes import Mistake


def answer_box(
    figure: Figure, asks: str, wording: str, of_hands: bool = True, mistakes: Iterable[Mistake] = ()
) -> dict[str, Any] | None:
    """For answer.js, if there is an exact answer. JavaScript would round long numbers but as text.

    Unless the figure is `of_hands`, what it counts is our own choice, and only its chance is asked.
    """
    if (chance := figure.probability) is None or figure.favourable is None:
        return None
    solution = f"a chance of {fraction(chance)}, or {percent(chance)}"
    if of_hands:
        solution = f"{counted(figure.favourable, 'hand')} out of {figure.total:,}, {solution}"
    return {
        "count": str(figure.favourable) if of_hands else None,
        "value": _as_text(chance),
        "solution": solution,
        "asks": asks,
        "unit": "hand",
        "wording": wording,
        "inFavour": False,
        "mistakes": [
            {
                "count": str(mistake.recipe.count),
                "chance": _as_text(mistake.chance),
                "title": mistake.title,
                "why": mistake.why,
            }
            for mistake in mistakes
        ],
    }


def practice_page(results: Results, links: Links) -> Markup:
    problem_set = set_problems(results, sweeps=False)
    boxes = (
        answer_box(
            posed.answer.figure,
            "count" if posed.asks_count else "chance",
            " ".join([posed.heading, *posed.paragraphs]),
            posed.of_hands,
        )
        for posed in problem_set.problems
    )
    exercises = zip(problem_set.problems, boxes, links.questions, strict=True)
    return render(
        "pages/practice.html", problem_set=problem_set, exercises=exercises, report=results.report
    )


def _as_text(chance: Fraction) -> list[str]:
    return [str(chance.numerator), str(chance.denominator)]
