"""The default site's pages about single hands: the odds, a derivation each, and practice."""

from functools import partial

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.events.ladder import POKER_WITH_ROYAL, ROYAL_FLUSH
from generator.language.reading import read_question
from generator.printing import one_in
from generator.render import charts, grids, run_charts, widgets
from generator.render.layout import Page, render, render_lesson
from generator.report.textbook import Textbook
from generator.working.book import BOOK
from generator.working.mistakes import mistakes_about

_RELATED = {"four_of_a_kind": ["four_aces"], "flush": ["any_flush_in_seven"]}


def hand_address(figure: Figure) -> str:
    return f"hands/{str(figure.value).replace('_', '-')}.html"


def overview(textbook: Textbook) -> Markup:
    standard = textbook.standard
    figures = list(standard.by_key.values())
    return render(
        "pages/odds.html",
        standard=standard,
        grid=grids.summary(figures, "Hand", [hand_address(figure) for figure in figures]),
        charts=[
            charts.frequencies(figures, "Hand"),
            charts.deviations({"Observed": figures}, "Hand"),
        ],
    )


def hand_pages(textbook: Textbook) -> list[Page]:
    return [
        Page(
            hand_address(figure),
            figure.title,
            f"Why {POKER_WITH_ROYAL[key].words} comes {one_in(figure.likeliest)}, "
            "counted step by step.",
            "The hands",
            partial(_hand, key, figure),
        )
        for key, figure in textbook.standard.by_key.items()
    ]


def _hand(key: str, figure: Figure) -> Markup:
    worked = BOOK[key]
    return render(
        "pages/hand.html",
        figure=figure,
        worked=worked,
        introduction=render_lesson("hands.md", hand=key),
        mistakes=mistakes_about(key, *_RELATED.get(key, [])),
        charts=[run_charts.observed(figure), run_charts.convergence(figure)],
        dealer=widgets.dealer(read_question(worked.ask, worked.game), figure),
    )


def build_a_hand(textbook: Textbook) -> Markup:
    standard, game = textbook.standard, BOOK["royal_flush"].game
    links = {figure.title: hand_address(figure) for figure in standard.by_key.values()}
    royal = read_question(ROYAL_FLUSH.key, game).event
    builder = widgets.builder(game, standard.table.figures, links, (royal, standard.royal))
    return render_lesson("build-a-hand.md", builder=builder)


def practice(textbook: Textbook) -> Markup:
    figures = textbook.standard.by_key | textbook.exercises
    figures["every_suit"] = textbook.conditional.figures["E"]
    boxes = {entry: widgets.answer_box(entry, figure) for entry, figure in figures.items()}
    mistakes = {entry: mistakes_about(entry) for entry in figures}
    return render_lesson("practice.md", boxes=boxes, mistakes=mistakes)
