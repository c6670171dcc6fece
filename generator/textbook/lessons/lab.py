"""The Monte Carlo lab: two short simulations, and how far to trust them."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import ceil, exp, sqrt

from markupsafe import Markup

from generator.counting.checks.agreement import log_chance_of
from generator.counting.figure import Z_95, Figure
from generator.counting.plan import Plan
from generator.document import grids, misses
from generator.document.grids import Grid
from generator.language.make_game import make_game
from generator.language.questions import read_table
from generator.printing import decimal
from generator.report.run import Counted
from generator.site.charts import observed
from generator.solve import solve
from generator.textbook.lesson import figure_for, render_lesson

LAB_HANDS = 20_000
LAB_TYPES = (
    "one_pair", "two_pair", "three_of_a_kind", "full_house", "flush", "four_of_a_kind",
    "straight_flush",
)  # fmt: skip
_Z = round(Fraction(Z_95), 2)  # as printed, so that a reader gets the same numbers
_PRECISION = Fraction(1, 100)


def count_lab(plan: Plan) -> Counted:
    def run(number: int) -> list[Figure]:
        short = replace(plan, trials=LAB_HANDS, stream=f"lab {number}")
        rows = {f.value: f for f in solve(read_table("best", make_game()), short).answer.figures}
        either = figure_for("any_flush", "Flush or straight flush", "contains(flush)", short)
        return [*(rows[key] for key in LAB_TYPES), either]

    return Counted({f"lab run {number}": run(number) for number in (1, 2)})


def _standard_error(figure: Figure) -> float:
    return sqrt(LAB_HANDS * figure.likeliest * (1 - figure.likeliest))


def chance_of_gap(gap: int, hands: int, chance: Fraction) -> float:
    """That two runs differ by this much or more, either way. The gap is at least one."""
    expected = float(hands * chance)
    reach = ceil(10 * sqrt(expected)) + 10 + gap  # counts further out add nothing that shows
    counts = range(max(0, int(expected) - reach), min(hands, int(expected) + reach) + 1)
    chances = [exp(log_chance_of(count, hands, chance)) for count in counts]
    return 2 * sum(
        higher * lower for higher, lower in zip(chances[gap:], accumulate(chances), strict=False)
    )


def _wide_gap(figure: Figure, gap: int) -> str:
    how_often = misses.one_in_about(chance_of_gap(gap, LAB_HANDS, figure.likeliest), "comparison")
    return f"For {figure.title.lower()}, a gap of {gap:,} or more comes in {how_often}."


def _hands_needed(figure: Figure) -> int:
    return ceil(_Z**2 * (1 - figure.likeliest) / (figure.likeliest * _PRECISION**2))


def page(lab: Counted) -> Markup:
    runs = list(map(lab.by_value, lab.tables))
    first, second = ([run[key] for key in LAB_TYPES] for run in runs)
    pairs = list(zip(first, second, strict=True))
    gaps_seen = [abs((a.hits or 0) - (b.hits or 0)) for a, b in pairs]
    allowed = [float(_Z) * sqrt(2) * _standard_error(figure) for figure in first]
    wide_gaps = [
        _wide_gap(figure, gap)
        for figure, gap, most in zip(first, gaps_seen, allowed, strict=True)
        if gap > most
    ]
    flushes = [[run[key] for run in runs] for key in ("flush", "straight_flush", "any_flush")]
    return render_lesson(
        "lab.md",
        hands=LAB_HANDS,
        figures=runs[0],
        error=_standard_error(runs[0]["one_pair"]),
        runs=_two_runs(pairs),
        chart=observed.deviations({"Run 1": first, "Run 2": second}, "Hand"),
        differences=Grid(
            ["Hand", "The runs differ by", "95% of pairs differ by up to"],
            [
                [f.title, f"{gap:,}", decimal(most, 2)]
                for f, gap, most in zip(first, gaps_seen, allowed, strict=True)
            ],
        ),
        within=len(first) - len(wide_gaps),
        wide_gaps=wide_gaps,
        flushes=_two_runs([(a, b) for a, b in flushes]),
        added=runs[0]["straight_flush"].likeliest / runs[0]["flush"].likeliest,
        needed=Grid(["Hand", "Hands to deal"], [[f.title, f"{_hands_needed(f):,}"] for f in first]),
        z=_Z,
    )


def _two_runs(pairs: list[tuple[Figure, Figure]]) -> Grid:
    rows = [
        [a.title, grids.chance_of(a), grids.expected(a), grids.whole(a.hits), grids.whole(b.hits)]
        for a, b in pairs
    ]
    return Grid(["Hand", "Exact", "Expected", "Run 1", "Run 2"], rows)
