"""Orders and streaks: blocks and gaps, the hat check, and the longest streak of a coin."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import e, factorial, perm

from markupsafe import Markup

from generator.counting.answer import Answer
from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.events.question import Question, TableQuestion
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from generator.report.run import Counted
from generator.site.charts import observed
from generator.solve import solve
from generator.textbook.lesson import check_formula, check_mean, render_lesson, three_ways

_MOST_TRIALS = 10_000
_CROWDS, _HATS = (2, 3, 4, 5, 6, 7, 20), 7
_FEW_TOSSES, _TOSSES, _STREAK, _LONGEST_SHOWN = 10, 100, 6, 15


@dataclass(frozen=True)
class Orders(Counted):
    together: Figure
    apart: Figure
    no_match: dict[int, Figure]  # by the number of hats
    matches: Answer
    few: Figure  # a streak in tosses that are few enough to enumerate
    longest: Answer


def count_orders(plan: Plan) -> Orders:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS))

    def checked(title: str, ask: str, deck: str, hand: int, chance: Fraction) -> Figure:
        question = read_question(ask, make_game(deck=deck, hand=hand))
        figure = _answer(question, replace(plan, stream=deck), title).figure
        check_formula(chance, figure)
        return replace(figure, value=title)

    def table(quantity: str, deck: str, hand: int) -> Answer:
        asked = read_table(quantity, make_game(deck=deck, hand=hand))
        return _answer(asked, replace(plan, stream=deck))

    together, apart = (
        checked(title, ask, "4 boys, 3 girls", 7, Fraction(orders, factorial(7)))
        for title, ask, orders in (
            ("Girls together", "streak(girls) == 3", factorial(5) * factorial(3)),
            ("Girls apart", "streak(girls) == 1", factorial(4) * perm(5, 3)),
        )
    )
    no_match = {
        n: checked(f"{n} hats", "matches == 0", f"1..{n}", n, _no_match(n)) for n in _CROWDS
    }
    matches = table("matches", f"1..{_HATS}", _HATS)
    check_mean(Fraction(1), matches)
    chance = 1 - Fraction(_without(_STREAK)[_FEW_TOSSES], 2**_FEW_TOSSES)
    title = f"A streak of {_STREAK} in {_FEW_TOSSES} tosses"
    few = checked(title, f"streak >= {_STREAK}", "coin", _FEW_TOSSES, chance)
    longest = table("streak", "coin", _TOSSES)
    shown = longest.figures[:_LONGEST_SHOWN]
    for length, figure in enumerate(shown, start=1):
        exactly = _without(length + 1)[_TOSSES] - _without(length)[_TOSSES]
        check_formula(Fraction(exactly, 2**_TOSSES), figure)
    tables = {
        "a line of seven": [together, apart],
        "the hat check": [*no_match.values(), *matches.figures],
        "the longest streak": [few, *shown],
    }
    return Orders(tables, together, apart, no_match, matches, few, longest)


def _answer(asked: Question | TableQuestion, plan: Plan, title: str = "") -> Answer:
    """Where there are too many to visit, the lesson's formula stands for a slow second route."""
    if asked.game.draws <= _FEW_TOSSES:
        return solve(asked, plan, title).answer
    exact = solve(asked, replace(plan, method="derive"), title).answer
    seen = solve(asked, replace(plan, method="simulate"), title).answer
    hits = {figure.value: figure.hits for figure in seen.figures}
    figures = (replace(f, hits=hits.get(f.value, 0), trials=plan.trials) for f in exact.figures)
    return replace(exact, figures=tuple(figures))


def _no_match(hats: int) -> Fraction:
    return sum((Fraction((-1) ** j, factorial(j)) for j in range(hats + 1)), Fraction())


def _without(streak: int) -> list[int]:
    """Return how many sequences of 0, 1, … tosses have no streak of this length."""
    ways = [2**n for n in range(streak)]
    while len(ways) <= _TOSSES:
        ways.append(sum(ways[len(ways) - streak + 1 :]))
    return ways


def page(orders: Orders) -> Markup:
    matches, longest = orders.matches, orders.longest
    shown = longest.figures[:_LONGEST_SHOWN]
    caption = f"The longest streak in {_TOSSES} tosses: observed against theoretical."
    return render_lesson(
        "orders.md",
        together=orders.together,
        apart=orders.apart,
        no_match=orders.no_match,
        limit=Fraction(1 / e),
        hat_chart=observed.side_by_side(list(orders.no_match.values()), "No match among"),
        match_methods=three_ways(matches.figures, "Matches"),
        matches_seen=_average_seen(matches),
        a=_without(_STREAK),
        few=orders.few,
        longest=longest,
        at_least=dict(enumerate(longest.at_least, start=1)),
        seen=sum(figure.hits or 0 for figure in longest.figures[_STREAK - 1 :]),
        likeliest=max(shown, key=lambda figure: figure.likeliest),
        streak_seen=_average_seen(longest),
        last=_LONGEST_SHOWN,
        streak_chart=observed.by_number(shown, "Longest streak", "sequence", caption),
        methods=three_ways([orders.together, orders.apart], "Order"),
    )


def _average_seen(table: Answer) -> Fraction:
    return sum((int(f.value) * (f.estimate or Fraction()) for f in table.figures), Fraction())
