"""Who wins, from Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.counting.plan import DEFAULT_SEED, DEFAULT_TRIALS, Method, Plan
from generator.document.showdowns import exact_wins_by_type, showdown_parts, showdown_text
from generator.document.writers.notebook import notebook_html
from generator.showdown.question import check_standard_game, read_showdown
from generator.showdown.verdict import Verdict, settle_and_check


@dataclass(frozen=True)
class PlayerEquity:
    """The exact figures are None if only simulation ran, and the last two if it did not run."""

    hand: str
    wins: int | None
    ties: int | None
    equity: Fraction | None
    wins_by_type: dict[str, int] | None
    estimate: float | None
    interval: tuple[float, float] | None


class Equity:
    """The result of one showdown."""

    def __init__(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.total: int | None = verdict.total
        self.trials: int | None = verdict.trials
        self.notes: tuple[str, ...] = verdict.notes
        self.players = [
            PlayerEquity(
                player.text,
                share.wins.favourable,
                share.ties.favourable,
                share.equity,
                exact_wins_by_type(share),
                None if share.estimate is None else float(share.estimate),
                share.interval,
            )
            for player, share in zip(verdict.showdown.players, verdict.shares, strict=True)
        ]

    def __repr__(self) -> str:
        return showdown_text(self._verdict)

    def _repr_html_(self) -> str:
        return notebook_html(showdown_parts(self._verdict))


def equity(
    *players: str | Sequence[str],
    board: str = "",
    dead: str = "",
    method: Method = "all",
    seed: int = DEFAULT_SEED,
    trials: int = DEFAULT_TRIALS,
    **game: object,
) -> Equity:
    """Each player's share of the pot: `equity("AcAs", "KhKd").players[0].equity`.

    The players may also come as one list. Any other setting of the game is refused.
    """
    check_standard_game(game)
    listed = players[0] if len(players) == 1 and isinstance(players[0], list | tuple) else players
    return Equity(settle_and_check(read_showdown(listed, board, dead), Plan(method, seed, trials)))
