"""A derivation for each hand that is the best five of seven cards."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.document.writers.templating import render
from generator.events.ladder import POKER_WITH_ROYAL
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.printing import one_in
from generator.report.run import Results
from generator.site import widgets
from generator.site.addresses import Page
from generator.site.ask.fields import PLAIN, fields_of, fragment
from generator.textbook.lesson import render_lesson
from generator.textbook.lessons.hands import Standard, hand_address
from generator.working.explain import explain

_TABLE = "Seven cards"  # of the site's report

# In the order of reading: the last four use the two ideas of high card.
EXAMPLES = {
    "royal_flush": "AS KS QS JS 10S 7D 2C",
    "straight_flush": "9H 8H 7H 6H 5H 4H KC",
    "four_of_a_kind": "QS QH QD QC 7D 7S 2H",
    "full_house": "10S 10H 10D 3H 3D KC 6S",
    "flush": "KD JD 8D 6D 3D 2D 9S",
    "high_card": "AH QC 9S 8H 6D 3C 2S",
    "three_of_a_kind": "7S 7H 7C KD JC 4H 2S",
    "one_pair": "JH JC AS 9H 8D 4C 2S",
    "two_pair": "KS KD 5H 5C 9S 9D 2H",
    "straight": "9C 8H 7S 6D 5H 9D 2C",
}


def pages(results: Results, standard: Standard) -> list[Page]:
    tables = zip(results.report.tables, results.tables, strict=True)
    table = next(answer for tabled, answer in tables if tabled.name == _TABLE)
    figures = {figure.value: figure for figure in (standard.royal_in_seven, *table.figures)}
    return [
        Page(
            hand_address(figure, "seven-cards"),
            f"{figure.title} in seven cards",
            f"Why the best five of seven cards are {POKER_WITH_ROYAL[str(figure.value)].words} "
            f"{one_in(figure.likeliest)}, counted step by step.",
            partial(_hand, figure, standard.by_key[str(figure.value)]),
        )
        for figure in (figures[key] for key in EXAMPLES)
    ]


def _hand(figure: Figure, in_five: Figure) -> Markup:
    key = str(figure.value)
    question = read_question(key, make_game(hand=7))
    return render(
        "lessons/seven-card-hand.html",
        figure=figure,
        words=POKER_WITH_ROYAL[key].words,
        example=EXAMPLES[key],
        introduction=render_lesson("seven-card-hands.md", hand=key),
        solution=explain(question, figure),
        change=fragment(key, fields_of({"hand": 7}, Path()), PLAIN),
        in_five=in_five,
        five_card_address=hand_address(in_five),
        dealer=widgets.dealer(question, figure),
    )
