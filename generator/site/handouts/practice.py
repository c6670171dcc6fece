"""A box that checks a student's answer, and a report's page of them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from generator.document.writers.templating import render
from generator.report.run import Results
from generator.site.addresses import Links
from generator.site.handouts.keys import Key
from generator.site.handouts.problems import PosedPart, set_problems, solved_in
from generator.working.mistakes import Mistake

_LABELS = {"count": "count", "either": "count or chance", "odds": "odds", "chance": "chance"}


def answer_box(key: Key, wording: str, mistakes: Iterable[Mistake] = ()) -> dict[str, Any]:
    """Return what answer.js needs. JavaScript would round long numbers but as text."""
    kind, beside, in_favour = key.wanted
    asks: str = "number" if key.moment else "count" if kind == "orders" else kind
    if beside and key.count is not None:
        asks = "either"
    return {
        "asks": asks,
        "label": f"Your {key.moment or _LABELS[asks]}{'' if asks == 'odds' else ' or formula'}",
        "value": _as_text(key.value),
        "count": None if key.count is None else str(Decimal(key.count)),
        "unit": key.unit,
        "units": key.units,
        "solution": key.words,
        "wording": f"{wording} {key.units}",
        "inFavour": in_favour,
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
    def box(posed: PosedPart) -> dict[str, Any] | None:
        section = posed.part.section
        wording = f"{section.name} {section.text or section.words}" if section else ""
        return answer_box(posed.key, wording) if posed.key else None

    problem_set = set_problems(results.report, solved_in(results))
    return render("pages/practice.html", problem_set=problem_set, box_for=box)


def _as_text(number: Fraction) -> list[str]:
    """Decimal writes out numbers that are too long for `str`."""
    return [str(Decimal(part)) for part in number.as_integer_ratio()]
