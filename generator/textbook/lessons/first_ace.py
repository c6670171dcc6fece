"""Waiting for the first ace: where it is likeliest, and how long it takes on average."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, prod
from random import Random

from markupsafe import Markup

from generator.cards.standard import STANDARD
from generator.counting.answer import Answer
from generator.counting.plan import Plan
from generator.document.cards.faces import Drawn, draw
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.printing import square_root
from generator.report.run import Counted
from generator.site.charts import observed
from generator.solve import solve
from generator.textbook.lesson import (
    check_formula,
    check_mean,
    render_lesson,
    three_ways,
)

_MOST_TRIALS = 100_000
_CARDS, _ACES = 52, 4
_THIRD_CARD = [(48, 52), (47, 51), (4, 50)]
_LISTED = (1, 2, 3, 5, 10, 20, 30, 40)
_LONGEST_SHOWN = 13


@dataclass(frozen=True)
class FirstAce(Counted):
    wait: Answer
    shuffle: list[int]  # from the top to the first ace


def count_first_ace(plan: Plan) -> FirstAce:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS), stream="first ace")
    wait = solve(read_table("until(has(ace))", make_game()), plan).answer
    for place, figure in enumerate(wait.figures, start=1):
        check_formula(Fraction(comb(_CARDS - place, _ACES - 1), comb(_CARDS, _ACES)), figure)
    check_formula(prod(Fraction(*step) for step in _THIRD_CARD), wait.figures[2])
    check_mean(Fraction(_CARDS - _ACES, _ACES + 1) + 1, wait)
    return FirstAce({"the first ace": wait.figures}, wait, _short_wait(Random(plan.seed)))


def _short_wait(random: Random) -> list[int]:
    """A shuffle whose first ace comes soon enough to draw, and late enough to be a wait."""
    while True:
        cards = random.sample(range(_CARDS), _LONGEST_SHOWN)
        aces = [n for n, card in enumerate(cards) if STANDARD.faces[card].rank == STANDARD.ace]
        if aces and aces[0] > 3:
            return cards[: aces[0] + 1]


def _numbered(cards: list[int]) -> list[Drawn]:
    places = enumerate(cards, start=1)
    return [replace(draw(STANDARD, card), place=n, ticked=n == len(cards)) for n, card in places]


def page(first_ace: FirstAce) -> Markup:
    wait = first_ace.wait
    figures, running = wait.figures, wait.running
    median = next(n for n, so_far in enumerate(running, start=1) if 2 * so_far >= 1)
    seen = sum(place * (f.estimate or Fraction()) for place, f in enumerate(figures, start=1))
    caption = "Where the first ace falls: observed against theoretical."
    return render_lesson(
        "first-ace.md",
        shuffle=_numbered(first_ace.shuffle),
        steps=_THIRD_CARD,
        at=dict(enumerate(figures, start=1)),
        by=dict(enumerate(running, start=1)),
        median=median,
        mean=wait.mean,
        variance=wait.variance,
        deviation=square_root(wait.variance or Fraction()),
        mean_seen=seen,
        chart=observed.by_number(figures, "Place of the first ace", "shuffle", caption),
        methods=three_ways([figures[place - 1] for place in _LISTED], "Place"),
    )
