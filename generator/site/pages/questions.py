"""The body of a question's page, and of a table's."""

from typing import NamedTuple

from markupsafe import Markup

from generator.counting.answer import Answer
from generator.document import grids
from generator.document.columns import only
from generator.document.examples import draw_examples
from generator.document.faces import emblem_key
from generator.document.grids import Grid
from generator.document.writers.templating import render
from generator.document.writers.text import how_found, table_footing
from generator.events.game.game import Game
from generator.events.ladder import Rung
from generator.language.english.game import describe_rung
from generator.printing import decimal, square_root
from generator.report.run import Results
from generator.site import widgets
from generator.site.addresses import Links
from generator.site.ask.links import ask_address
from generator.site.charts import observed, runs
from generator.site.charts.sweeps import show_sweep
from generator.site.pages.decks import with_deck_link

_ROOT = "../"


class RungInWords(NamedTuple):
    rung: Rung
    words: str


def question_page(results: Results, links: Links, place: int) -> Markup:
    asked, solved = results.report.questions[place], results.questions[place]
    question, answer = asked.question, solved.answer
    game, figure, unit = question.game, answer.figure, answer.unit
    names_a_rung = any(rung.words in question.words for rung in game.own_ladder)
    return render(
        "pages/question.html",
        asked=asked,
        solved=solved,
        links=links,
        words=with_deck_link(asked.words, game, results.report, links, _ROOT),
        change=ask_address(results.report, links, question.text, asked.settings),
        ladder=_ladder(game) if names_a_rung else [],
        sweep=solved.swept and show_sweep(solved.swept),
        sweep_notes=[n for n in solved.swept.notes if n not in answer.notes]
        if solved.swept
        else [],
        examples=draw_examples(question, solved.examples),
        found=how_found(answer),
        charts=[runs.observed(figure, unit), runs.convergence(figure, unit)],
        dealer=widgets.dealer(question, figure),
    )


def table_page(results: Results, links: Links, place: int) -> Markup:
    tabled, answer = results.report.tables[place], results.tables[place]
    table, figures = tabled.table, answer.figures
    game, heading = table.game, grids.HEADINGS[table.kind]
    return render(
        "pages/table.html",
        tabled=tabled,
        answer=answer,
        links=links,
        words=with_deck_link(table.words, game, results.report, links, _ROOT),
        change=ask_address(results.report, links, table.text, tabled.settings),
        moments=_moments(answer),
        chart=observed.of_table(answer, heading),
        chances=chances_grid(answer, heading),
        ladder=_ladder(game) if table.kind == "best" else [],
        counts=only(grids.distribution(answer, heading), "Derived", "Enumerated", "1 in N"),
        footing=[*table_footing(answer), *how_found(answer)],
        deviations=observed.deviations({"Observed": figures}, heading),
        builder=widgets.can_build(table) and widgets.builder(game, figures, {}),
        key=emblem_key(game.deck),
    )


def chances_grid(answer: Answer, heading: str) -> Grid:
    """A table's percentages, without the counts that would crowd them off a phone."""
    grid = grids.distribution(answer, heading)
    return only(grid, "Percent", "Simulated", "Running total", "At least")


def _moments(answer: Answer) -> dict[str, str]:
    if (mean := answer.mean) is None or (variance := answer.variance) is None:
        return {}
    about = "" if answer.exact else "about "
    values = {"Mean": mean, "Standard deviation": square_root(variance)}
    return {name: about + decimal(value) for name, value in values.items()}


def _ladder(game: Game) -> list[RungInWords]:
    return [RungInWords(rung, describe_rung(game, rung)) for rung in game.own_ladder]
