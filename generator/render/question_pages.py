"""The body of a question's page, and of a table's."""

from typing import NamedTuple

from markupsafe import Markup

from generator.counting.answer import Answer
from generator.events.game import Game
from generator.events.ladder import Rung
from generator.language.setting import describe_rung
from generator.printing import decimal, square_root
from generator.render import charts, grids, run_charts, widgets
from generator.render.addresses import Links
from generator.render.ask_links import ask_address
from generator.render.columns import only
from generator.render.deck_page import with_deck_link
from generator.render.examples import draw_examples
from generator.render.faces import emblem_key
from generator.render.grids import Grid
from generator.render.sweep_charts import show_sweep
from generator.render.templating import render
from generator.render.text import how_found, table_footing
from generator.report.run import Results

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
        charts=[run_charts.observed(figure, unit), run_charts.convergence(figure, unit)],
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
        chart=charts.of_table(answer, heading),
        chances=chances_grid(answer, heading),
        ladder=_ladder(game) if table.kind == "best" else [],
        counts=only(grids.distribution(answer, heading), "Derived", "Enumerated", "1 in N"),
        footing=[*table_footing(answer), *how_found(answer)],
        deviations=charts.deviations({"Observed": figures}, heading),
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
