"""How each starting hand of a range does: as a square of shades, and as a table."""

from fractions import Fraction
from typing import NamedTuple

from generator.document import grids
from generator.document.grids import Grid
from generator.document.showdown.showdowns import best_first, equity_of, interval, opponents
from generator.printing import counted, percent, rounded
from generator.showdown.players.holdings import START_NAMES
from generator.showdown.share import PotShare
from generator.showdown.verdict import Verdict

_SHADES = 6  # as in showdown.css


class Cell(NamedTuple):
    name: str
    equity: str = ""  # empty for a hand that the range does not hold
    shade: int | None = None


class HeatMap(NamedTuple):
    cells: list[Cell]
    lowest: str
    highest: str
    caption: str
    numbers: Grid
    columns_in_words: str
    shades: range = range(_SHADES)


def heat_map(verdict: Verdict, seat: int) -> HeatMap:
    shares = best_first(verdict.by_start[seat])
    equities = {name: share.likeliest or Fraction() for name, share in shares.items()}
    best, worst = next(iter(shares)), next(reversed(shares))
    span = equities[best] - equities[worst]

    def cell(name: str) -> Cell:
        if (equity := equities.get(name)) is None:
            return Cell(name)
        shade = int((equity - equities[worst]) / span * _SHADES) if span else _SHADES
        # Only a certainty is shown as 0 or 100.
        whole = min(max(int(rounded(100 * equity)), 1), 99) if 0 < equity < 1 else 100 * equity
        return Cell(name, str(whole), min(shade, _SHADES - 1))

    caption = (
        f"The equity of each starting hand against {opponents(verdict.showdown, seat)}, in "
        "percent. Suited hands are above the diagonal."
    )
    if not verdict.exact:
        caption += " These are rough estimates, and the table has their intervals."
    elif span:
        caption += (
            f" {best} does best, with {equity_of(shares[best])}, and "
            f"{worst} worst, with {equity_of(shares[worst])}."
        )
    if len(shares) < len(START_NAMES):
        missing = "cannot be dealt" if verdict.exact else "was never dealt"
        caption += f" A hand with no number is outside the range, or {missing}."
    return HeatMap(
        list(map(cell, START_NAMES)),
        percent(equities[worst]),
        percent(equities[best]),
        caption,
        _table(shares, verdict, verdict.shares[seat]),
        _columns_in_words(verdict),
    )


def _table(shares: dict[str, PotShare], verdict: Verdict, whole: PotShare) -> Grid:
    def cells(share: PotShare) -> dict[str, str]:
        trials = {"Simulated deals": grids.whole(share.trials)}
        if not verdict.exact:
            estimate = grids.share(share.estimate)
            return {"Estimated equity": estimate, **trials, "95% interval": interval(share)}
        found = {"Equity": grids.share(share.equity)}
        if verdict.trials:
            found |= {"Simulated equity": grids.share(share.estimate), **trials}
        if verdict.showdown.weighted:
            figures = {"Held": share.among(whole), "Wins": share.wins, "Ties": share.ties}
            return found | {name: grids.share(f.probability) for name, f in figures.items()}
        counts = {
            "Deals": share.total,
            "Wins": share.wins.favourable,
            "Ties": share.ties.favourable,
        }
        return found | {name: grids.whole(count) for name, count in counts.items()}

    rows = {name: cells(share) for name, share in shares.items()}
    return Grid(["Hand", *cells(whole)], [[name, *row.values()] for name, row in rows.items()])


def _columns_in_words(verdict: Verdict) -> str:
    sentences = []
    if verdict.exact and verdict.showdown.weighted:
        sentences.append(
            "“Held” is how often the player has that hand, going by the weights. The wins and "
            "ties are shares of those deals."
        )
    elif verdict.exact:
        sentences.append(
            "“Deals” counts every way to deal that hand, the other players’ cards and the rest of "
            "the board. The wins and ties are among those deals."
        )
    if verdict.trials:
        sentences.append(
            f"The simulation played {counted(verdict.trials, 'deal')} in all, and “Simulated "
            "deals” is how many of them had that hand. A hand’s simulated equity rests on those."
        )
    return " ".join(sentences)
