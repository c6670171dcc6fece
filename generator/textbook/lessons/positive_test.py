"""The positive test: how likely an illness is, given a test for it that is sometimes wrong."""

from dataclasses import dataclass, replace
from fractions import Fraction

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.grids import Grid
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.printing import in_full
from generator.report.run import Counted
from generator.site.charts import observed
from generator.solve import solve
from generator.textbook.lesson import Figures, check_formula, render_lesson
from generator.working.explain import explain
from generator.working.pictures import Picture

_MOST_TRIALS, _CROWD = 100_000, 10_000
_ILL, _CAUGHT, _FALSE_ALARM = Fraction("0.01"), Fraction("0.9"), Fraction("0.04")
_OTHER_RATES = tuple(map(Fraction, ("0.001", "0.1", "0.5")))
_ASK = "has(ill) given has(positive)"
_STATES = ("ill", "well")
_PATHS = {
    ("ill", "positive"): _ILL * _CAUGHT,
    ("ill", "negative"): _ILL * (1 - _CAUGHT),
    ("well", "positive"): (1 - _ILL) * _FALSE_ALARM,
    ("well", "negative"): (1 - _ILL) * (1 - _FALSE_ALARM),
}


@dataclass(frozen=True)
class PositiveTest(Counted):
    paths: Figures  # by names such as "ill and positive"
    by_rate: dict[Fraction, Figure]  # of the illness, given a positive test
    twice: Figure  # the same, given two
    tree: Picture


def count_positive_test(plan: Plan) -> PositiveTest:
    # With one stream, all that is asked of one tree is asked of the same simulated people.
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS), stream="positive test")

    def checked(title: str, ask: str, tree: str, chance: Fraction) -> Figure:
        figure = solve(read_question(ask, make_game(deck=tree)), plan, title).answer.figure
        check_formula(chance, figure)
        return replace(figure, value=title)

    paths = {
        f"{state} and {test}": checked(
            f"{state.capitalize()} and {test}", f"has({state} & {test})", _tree(_ILL), chance
        )
        for (state, test), chance in _PATHS.items()
    }
    by_rate = {
        rate: checked(f"Where {in_full(100 * rate)}% are ill", _ASK, _tree(rate), _bayes(rate))
        for rate in sorted([_ILL, *_OTHER_RATES])
    }
    twice = checked(
        "Ill, given two positive tests",
        "has(ill) given has(confirmed)",
        _tree(_ILL, retested=True),
        _bayes(_bayes(_ILL)),
    )
    solution = explain(read_question(_ASK, make_game(deck=_tree(_ILL))), by_rate[_ILL])
    assert solution  # a tree is always derived
    tables = {"the positive test": [*paths.values(), *by_rate.values(), twice]}
    return PositiveTest(tables, paths, by_rate, twice, solution.pictures[0])


def _tree(rate: Fraction, retested: bool = False) -> str:
    def test(chance: Fraction) -> str:
        again = f" ({in_full(chance)} confirmed, rest cleared)" if retested else ""
        return f"({in_full(chance)} positive{again}, rest negative)"

    return f"{in_full(rate)} ill {test(_CAUGHT)}, rest well {test(_FALSE_ALARM)}"


def _bayes(rate: Fraction) -> Fraction:
    return rate * _CAUGHT / (rate * _CAUGHT + (1 - rate) * _FALSE_ALARM)


def page(test: PositiveTest) -> Markup:
    chances = {name: figure.likeliest for name, figure in test.paths.items()}
    crowd = {name: int(_CROWD * chance) for name, chance in chances.items()}
    answer, positive = test.by_rate[_ILL], sum(chances[f"{s} and positive"] for s in _STATES)
    rows = [
        [state.capitalize(), *(f"{n:,}" for n in (alarms, clear, alarms + clear))]
        for state in _STATES
        for alarms, clear in [(crowd[f"{state} and {t}"] for t in ("positive", "negative"))]
    ]
    return render_lesson(
        "positive-test.md",
        ill=_ILL,
        caught=_CAUGHT,
        false_alarm=_FALSE_ALARM,
        people=_CROWD,
        ill_alarms=crowd["ill and positive"],
        false_alarms=crowd["well and positive"],
        crowd=Grid(["People", "Positive", "Negative", "In all"], rows),
        paths=test.paths,
        tree=test.tree,
        answer=answer,
        positive=positive,
        twice=test.twice,
        weighed=int((answer.total or 0) / positive),
        in_full=in_full,
        seen=observed.frequencies(list(test.paths.values()), "People", "person"),
        rates=observed.side_by_side(list(test.by_rate.values()), "Ill, given a positive test"),
    )
