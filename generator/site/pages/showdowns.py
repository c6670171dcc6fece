"""A showdown on a page: the cards, the figures, their charts, and a heat map for each range."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from generator.cards.standard import STANDARD
from generator.document import grids, showdowns
from generator.document.faces import Drawn, draw
from generator.document.grids import Grid
from generator.document.writers.templating import render
from generator.printing import percent
from generator.report.showdowns import ShowdownSection
from generator.showdown.holdings import START_NAMES, Start
from generator.showdown.share import PotShare
from generator.showdown.verdict import Verdict
from generator.site.charts import observed
from generator.site.charts.plotting import EXACT, OBSERVED, RULE, Chart, inline_svg, scale

_SHADES = 6  # as in showdown.css


@dataclass(frozen=True)
class Entrant:
    name: str
    cards: list[Drawn]  # none for a range
    text: str
    equity: str
    about: str


@dataclass(frozen=True)
class Cell:
    name: str
    equity: str = ""  # empty for a hand that the range does not hold
    shade: int | None = None


@dataclass(frozen=True)
class HeatMap:
    name: str
    cells: list[Cell]
    lowest: str
    highest: str
    caption: str
    numbers: Grid
    shades: range = range(_SHADES)


@dataclass(frozen=True)
class Laid:
    """All that the templates set of one showdown."""

    words: str
    seats: list[Entrant]
    board: list[Drawn]
    results: Grid
    footing: str
    methods: Grid | None
    dealt: str
    counts: Grid | None
    wins_by_type: Grid
    lead: str
    changes: dict[str, list[Drawn]]
    heat_maps: list[HeatMap]
    notes: tuple[str, ...]


def lay_out(verdict: Verdict) -> Laid:
    showdown = verdict.showdown
    seats = [
        Entrant(
            share.name,
            _drawn(player.cards),
            player.text,
            equity_of(share),
            made.name if made else showdowns.range_size(showdown, player),
        )
        for player, share, made in zip(showdown.players, verdict.shares, verdict.made, strict=True)
    ]
    counts = [figure for share in verdict.shares for figure in (share.wins, share.ties)]
    return Laid(
        showdowns.setting(showdown),
        seats,
        _drawn(showdown.board),
        showdowns.results(verdict),
        showdowns.footing(verdict),
        showdowns.methods(verdict) if verdict.exact else None,
        showdowns.dealt(verdict),
        grids.three_ways(counts, "Deals") if verdict.exact else None,
        showdowns.wins_by_type(verdict),
        showdowns.lead_now(verdict),
        {what: _drawn(cards) for what, cards in showdowns.lead_changes(verdict).items()},
        [_heat_map(verdict, seat, shares) for seat, shares in verdict.by_start.items()],
        verdict.notes,
    )


def showdown_page(staged: ShowdownSection, verdict: Verdict) -> Markup:
    wins = [share.wins for share in verdict.shares]
    drawn = [
        equity_chart({share.name: share for share in verdict.shares}, "Player"),
        observed.deviations({"Observed": wins}, "Deals"),
    ]
    return render("showdown/page.html", note=staged.note, laid=lay_out(verdict), charts=drawn)


def equity_of(share: PotShare) -> str:
    """The exact percentage, or else the estimate, marked as one."""
    about = "about " if share.equity is None else ""
    return about + grids.share(share.likeliest)


def _drawn(cards: Iterable[int]) -> list[Drawn]:
    return [draw(STANDARD, card) for card in cards]


def equity_chart(shares: Mapping[str, PotShare], heading: str) -> Chart:
    rows = list(enumerate(shares.values()))
    exact = {row: 100 * float(s.equity) for row, s in rows if s.equity is not None}
    seen = {row: 100 * float(s.estimate) for row, s in rows if s.estimate is not None}
    axes, ticks = observed.row_axes(list(shares), "Share of the pot"), range(0, 101, 25)
    scale(axes.xaxis, -2, 102, ticks, [f"{tick}%" for tick in ticks])
    axes.vlines(ticks, -0.5, len(shares), color=RULE, linewidth=0.6)
    axes.hlines(list(exact), 0, list(exact.values()), color=EXACT, linewidth=9)
    axes.plot(list(seen.values()), list(seen), "o", color=OBSERVED, markersize=5.5)
    caption = "Observed against exact equity." if exact else "Observed equity: none is exact."
    alt = " ".join([caption, *(f"{name}: {equity_of(share)}." for name, share in shares.items())])
    key = {"exact": "Exact", "dot": "Observed"} if exact else {"dot": "Observed"}
    numbers = [[name, *map(grids.share, (s.equity, s.estimate))] for name, s in shares.items()]
    return Chart(inline_svg(axes, alt), caption, key, Grid([heading, "Exact", "Observed"], numbers))


def _heat_map(verdict: Verdict, seat: int, shares: dict[Start, PotShare]) -> HeatMap:
    equities = {start: share.likeliest or Fraction() for start, share in shares.items()}
    ranked = sorted(equities, key=lambda start: -equities[start])
    best, worst = ranked[0], ranked[-1]
    span = equities[best] - equities[worst]

    def cell(start: Start) -> Cell:
        if (equity := equities.get(start)) is None:
            return Cell(START_NAMES[start])
        shade = int((equity - equities[worst]) / span * _SHADES) if span else _SHADES
        # Only a certainty is shown as 0 or 100.
        whole = min(max(round(100 * equity), 1), 99) if 0 < equity < 1 else 100 * equity
        return Cell(START_NAMES[start], str(whole), min(shade, _SHADES - 1))

    caption = "The equity of each starting hand, in percent. Suited hands are above the diagonal."
    if not verdict.exact:
        caption += " These are rough estimates, and the table has their intervals."
    elif span:
        caption += (
            f" {START_NAMES[best]} does best, with {equity_of(shares[best])}, and "
            f"{START_NAMES[worst]} worst, with {equity_of(shares[worst])}."
        )
    if len(shares) < len(START_NAMES):
        missing = "cannot be dealt" if verdict.exact else "was never dealt"
        caption += f" A hand with no number is outside the range, or {missing}."
    return HeatMap(
        verdict.names[seat],
        list(map(cell, range(len(START_NAMES)))),
        percent(equities[worst]),
        percent(equities[best]),
        caption,
        _by_start({START_NAMES[start]: shares[start] for start in ranked}, verdict.exact),
    )


def _by_start(shares: dict[str, PotShare], exact: bool) -> Grid:
    if not exact:
        rows = [
            [name, grids.whole(s.trials), grids.share(s.estimate), showdowns.interval(s)]
            for name, s in shares.items()
        ]
        return Grid(["Hand", "Simulated deals", "Estimated equity", "95% interval"], rows)
    rows = [
        [
            name,
            *map(grids.whole, (s.total, s.wins.favourable, s.ties.favourable)),
            *map(grids.share, (s.equity, s.estimate)),
        ]
        for name, s in shares.items()
    ]
    return Grid(["Hand", "Deals", "Wins", "Ties", "Equity", "Simulated"], rows)
