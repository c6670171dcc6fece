"""A box that checks a student's answer, and a report's page of them."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.events.question import Question
from generator.events.tree import is_about_a_deal
from generator.printing import counted, fraction, percent
from generator.render.addresses import Links
from generator.render.problems import Problem, problem_set
from generator.render.templating import render
from generator.report.run import Results
from generator.working.mistakes import Mistake

_ASKS_FOR_A_COUNT = re.compile(r"(?i)\bhow many\b|\b(count|find|is) the number of\b|\bcount the\b")


def answer_box(
    figure: Figure, *, asks_count: bool, of_hands: bool = True, mistakes: Iterable[Mistake] = ()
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
        "chance": _as_text(chance),
        "solution": solution,
        "asksCount": asks_count,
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
    posed = problem_set(results, sweeps=False)
    exercises = zip(posed.problems, map(_box, posed.problems), links.questions, strict=True)
    return render("pages/practice.html", posed=posed, exercises=exercises)


def _box(problem: Problem) -> dict[str, Any] | None:
    asks_count = bool(_ASKS_FOR_A_COUNT.search(" ".join(problem.paragraphs)))
    of_hands = _counts_hands(problem.question)
    return answer_box(problem.answer.figure, asks_count=asks_count, of_hands=of_hands)


def _counts_hands(question: Question) -> bool:
    return not (question.mulligan or is_about_a_deal([question.event, question.given]))


def _as_text(chance: Fraction) -> list[str]:
    return [str(chance.numerator), str(chance.denominator)]
