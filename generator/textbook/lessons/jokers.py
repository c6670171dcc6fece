"""A derivation for each hand with one joker in the deck, and with two."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.document.writers.templating import render
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.report.run import Results
from generator.site.addresses import Page
from generator.site.ask.fields import PLAIN, fields_of, fragment
from generator.working.explain import explain

_TABLES = {"One joker": 1, "Two jokers": 2}  # of the site's report, with the jokers in each


def pages(results: Results) -> list[Page]:
    return [
        Page(
            f"jokers/{table.name.lower().replace(' ', '-')}.html",
            f"Every hand with {table.name.lower()}",
            f"Each poker hand from a deck with {table.name.lower()}, counted step by step.",
            partial(_hands, _TABLES[table.name], answer.figures),
        )
        for table, answer in zip(results.report.tables, results.tables, strict=True)
        if table.name in _TABLES
    ]


def _hands(jokers: int, figures: Sequence[Figure]) -> Markup:
    game, fields = make_game(jokers=jokers), fields_of({"jokers": jokers}, Path())
    hands = [
        {
            "figure": figure,
            "anchor": key.replace("_", "-"),
            "solution": explain(read_question(key, game), figure),
            "change": fragment(key, fields, PLAIN),
        }
        for figure in figures
        for key in [str(figure.value)]
    ]
    return render("lessons/jokers.html", jokers=jokers, game=game, hands=hands)
