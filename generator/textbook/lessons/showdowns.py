"""Who wins: the classic hold'em match-ups, and three hands that beat each other in a circle."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.counting.figure import Figure
from generator.counting.plan import Plan
from generator.document.showdowns import equity_by_method
from generator.report.showdowns import staged_figures
from generator.showdown.question import read_showdown
from generator.showdown.verdict import Verdict, settle
from generator.site.pages.showdowns import equity_chart, lay_out
from generator.textbook.lesson import render_lesson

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


@dataclass(frozen=True)
class Classics:
    verdicts: dict[str, Verdict]

    @property
    def checked(self) -> list[tuple[str, Figure]]:
        return [
            figure
            for verdict in self.verdicts.values()
            for figure in staged_figures(f"showdown {_title(verdict)}", verdict)
        ]


def _title(verdict: Verdict) -> str:
    return " v ".join(verdict.names)


def count_classics(plan: Plan) -> Classics:
    plan = replace(plan, trials=min(plan.trials, _MOST_TRIALS))
    return Classics(
        {
            name: settle(read_showdown(players, board), replace(plan, stream=f"showdown {name}"))
            for name, (*players, board) in _MATCH_UPS.items()
        }
    )


def page(classics: Classics) -> Markup:
    verdicts = classics.verdicts
    firsts = {_title(verdict): verdict.shares[0] for verdict in verdicts.values()}
    return render_lesson(
        "showdowns.md",
        laid={name: lay_out(verdict) for name, verdict in verdicts.items()},
        shares={name: verdict.shares for name, verdict in verdicts.items()},
        unknown_hands=sum(map(len, verdicts["anything"].showdown.kinds[1])),
        methods=equity_by_method(firsts, "Match-up"),
        notes=[f"{_title(v)}. {note}" for v in verdicts.values() for note in v.notes],
        chart=equity_chart(firsts, "Match-up"),
    )
