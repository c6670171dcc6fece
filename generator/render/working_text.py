"""The working as plain text and as JSON."""

from collections.abc import Sequence
from textwrap import fill

from generator.render.data import Json
from generator.render.text import paragraphs
from generator.working.explain import Working
from generator.working.recipe import choices, formula

_WIDTH = 88


def _wrapped(text: str, margin: str = "") -> str:
    hanging = " " * len(margin)
    return fill(
        text, _WIDTH, initial_indent=margin, subsequent_indent=hanging, break_on_hyphens=False
    )


def working_text(workings: Sequence[Working]) -> str:
    return paragraphs(*map(_working, workings))


def _working(working: Working) -> str:
    lines = [_wrapped(f"{working.subject}. {working.approach}")]
    if working.worked:
        recipe = working.worked.recipe
        lines += [f"  {formula(step):>10}  {step.saying}" for step in choices(recipe)]
        return "\n".join([*lines, f"  {formula(recipe)} = {working.count:,}"])
    for number, case in enumerate(working.cases, start=1):
        product = f"{formula(case.recipe)} = " if case.recipe else ""
        lines += [_wrapped(case.sentence, f"{number:>3}. "), f"     {product}{case.count:,}"]
    if every := working.taken_from:
        lines.append(f"  {formula(every)} − {working.failing:,} = {working.count:,}")
    else:
        lines.append(f"  In all: {working.count:,}")
    return "\n".join(lines)


def working_json(working: Working) -> Json:
    return {
        "count": working.count,
        "formula": formula(working.worked.recipe) if working.worked else None,
        "taken_from": working.taken_from.count if working.taken_from else None,
        "cases": [
            {
                "words": case.sentence,
                "formula": case.recipe and formula(case.recipe),
                "count": case.count,
            }
            for case in working.cases
        ],
    }
