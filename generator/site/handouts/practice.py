"""A box that checks a student's answer, and a report's page of them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from generator.document.writers.templating import render
from generator.events.piles import WAYS
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.handouts.keys import Key
from generator.site.handouts.problems import PosedPart, set_problems, solved_in
from generator.working.mistakes import Mistake

_LABELS: dict[str, str] = {
    "count": "count",
    **{str(kind): f"number of {kind}" for kind in WAYS[1:]},
    "either": "count or chance",
    "odds": "odds",
    "chance": "chance",
}


def answer_box(key: Key, wording: str, mistakes: Iterable[Mistake] = ()) -> dict[str, Any]:
    """Return what answer.js needs. JavaScript would round long numbers but as text."""
    asks: str = "number" if key.moment else "count" if key.kind in WAYS else key.kind
    if key.wanted.kinds[1:]:
        asks = "either"
    what = key.moment or _LABELS[key.kind if key.kind in WAYS[1:] else asks]
    return {
        "asks": asks,
        "moment": key.moment,
        "label": f"Your {what}{'' if asks == 'odds' else ' or formula'}",
        "value": _as_text(key.value),
        "count": None if key.count is None else str(Decimal(key.count)),
        "unit": key.unit,
        "units": key.units,
        "solution": key.words,
        "wording": f"{wording} {key.units}",
        "inFavour": key.wanted.in_favour,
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
    def boxes(posed: PosedPart) -> list[dict[str, Any]]:
        section = posed.part.section
        wording = f"{section.name} {section.text or section.words}" if section else ""
        return [answer_box(key, wording) for key in posed.figures.values() if key]

    problem_set = set_problems(results.report, solved_in(results))
    return render("pages/practice.html", problem_set=problem_set, boxes_for=boxes)


def _as_text(number: Fraction) -> list[str]:
    """Decimal writes out numbers that are too long for `str`."""
    return [str(Decimal(part)) for part in number.as_integer_ratio()]
