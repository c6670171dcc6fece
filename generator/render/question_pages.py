"""The body of a question's page, and of a table's."""

from markupsafe import Markup

from generator.render import charts, grids, run_charts, widgets
from generator.render.addresses import Links
from generator.render.faces import draw_hand
from generator.render.templating import render
from generator.render.text import table_footing
from generator.report.run import Results

HEADINGS = {"best": "Hand", "shape": "Shape", "quantity": "Value"}


def question_page(results: Results, links: Links, place: int) -> Markup:
    asked, solved = results.report.questions[place], results.questions[place]
    deck, figure = asked.question.game.deck, solved.answer.figure
    curve = solved.swept.curves[0] if solved.swept else []
    swept, sizes = [figure for _, figure in curve], [point.hand for point, _ in curve]
    caption = "The chance at each size of hand."
    return render(
        "pages/question.html",
        asked=asked,
        solved=solved,
        links=links,
        examples=[draw_hand(deck, hand) for hand in solved.examples],
        charts=[run_charts.observed(figure), run_charts.convergence(figure)],
        curve=swept and charts.by_number(swept, sizes, "Cards in the hand", caption, joined=True),
        swept=swept,
        dealer=widgets.dealer(asked.question, figure),
    )


def table_page(results: Results, links: Links, place: int) -> Markup:
    tabled, answer = results.report.tables[place], results.tables[place]
    table, figures = tabled.table, answer.figures
    heading = HEADINGS[table.kind]
    drawn = [
        charts.frequencies(figures, heading),
        charts.deviations({"Observed": figures}, heading),
    ]
    if answer.numeric and figures:
        values = [int(figure.value) for figure in figures]
        drawn.insert(0, charts.by_number(figures, values, heading, "The whole distribution."))
    buildable = table.kind == "best" and not answer.conditional and table.game.draws
    return render(
        "pages/table.html",
        tabled=tabled,
        answer=answer,
        links=links,
        grid=grids.distribution(answer, heading),
        footing=table_footing(answer),
        charts=drawn,
        builder=buildable and widgets.builder(table.game, figures, {}),
    )
