"""Who wins: the classic hold'em match-ups, and three hands that beat each other in a circle."""

from dataclasses import dataclass, replace
from math import comb

from markupsafe import Markup

from generator.counting.plan import Plan
from generator.document.grids import Grid, whole
from generator.document.showdown import showdown_blocks
from generator.document.showdown.showdowns import equity_by_method
from generator.report.run import Counted
from generator.showdown.question import read_showdown
from generator.showdown.verdict import Verdict, settle
from generator.site.ask.fields import PLAIN, fragment
from generator.site.pages.showdowns import as_asked, equity_chart
from generator.textbook.lesson import check_recipe, render_lesson
from generator.working.recipe import added, one_of

_MOST_TRIALS = 200_000
# The two players, and any board.
_MATCH_UPS = {
    "pairs": ("AcAs", "KhKd", ""),
    "flip": ("AsKs", "QdQc", ""),
    "dominated": ("AhKd", "AcQs", ""),
    "draw": ("AhKh", "QsQc", "Qh8h3d"),
    "twos": ("2c2d", "AsKc", ""),
    "ace_king": ("AsKc", "JhTh", ""),
    "jack_ten": ("JhTh", "2c2d", ""),
    "anything": ("AsKs", "random", ""),
}

# How the draw beats the set: with two good hearts, with one, and with a straight.
_DRAW_WAYS = (comb(8, 2), 8 * (36 - 6 - 3), 3 * 3)


@dataclass(frozen=True)
class Classics(Counted):
    verdicts: dict[str, Verdict]


def _title(verdict: Verdict) -> str:
    return " v ".join(verdict.names)


def _change(verdict: Verdict) -> str:
    return "ask.html" + fragment(as_asked(verdict.showdown), PLAIN, site=PLAIN)


def count_classics(plan: Plan) -> Classics:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS), batched=True)
    verdicts = {
        name: settle(read_showdown(players, board), replace(plan, stream=f"showdown {name}"))
        for name, (*players, board) in _MATCH_UPS.items()
    }
    check_recipe(added(map(one_of, _DRAW_WAYS)), verdicts["draw"].shares[0].wins)
    return Classics({f"showdown {_title(v)}": v.every_figure for v in verdicts.values()}, verdicts)


def page(classics: Classics) -> Markup:
    verdicts = classics.verdicts
    firsts = {_title(verdict): verdict.shares[0] for verdict in verdicts.values()}
    endings = [
        [title, *map(whole, (share.wins.favourable, share.ties.favourable, share.total))]
        for title, share in firsts.items()
    ]
    return render_lesson(
        "showdowns.md",
        tops={name: showdown_blocks.table_top(v, _change(v)) for name, v in verdicts.items()},
        wins={name: showdown_blocks.how_they_win(verdict) for name, verdict in verdicts.items()},
        next_card=showdown_blocks.next_card(verdicts["draw"]),
        heat_map=showdown_blocks.drawn_heat_map(verdicts["anything"], 1),
        trials_by_start=sorted(s.trials or 0 for s in verdicts["anything"].by_start[1].values()),
        shares={name: verdict.shares for name, verdict in verdicts.items()},
        unknown_hands=sum(map(len, verdicts["anything"].showdown.kinds[1])),
        draw_ways=_DRAW_WAYS,
        endings=Grid(["Match-up", "Wins", "Ties", "Deals"], endings),
        methods=equity_by_method(firsts, "Match-up"),
        notes=[f"{_title(v)}. {note}" for v in verdicts.values() for note in v.notes],
        chart=equity_chart(firsts, "Match-up"),
    )
