"""Checks of what is worked out from the counts, once the methods have agreed on those.

`share.py` finds an equity from whole parts of a pot. Here it is found again from the raw rows, by
what the player does not take, and the players' equities must then make one whole pot.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import factorial

from generator.errors import Disagreement
from generator.showdown.share import Endings, PotShare


def check_players(shares: Sequence[PotShare]) -> None:
    """Raises Disagreement unless each player's figures are right, and every pot is given out."""
    check_shares(shares)
    for equities in ([s.equity for s in shares], [s.estimate for s in shares]):
        if None not in equities and (whole := sum(filter(None, equities))) != 1:
            raise Disagreement(f"The methods disagree: the equities add up to {whole}, not 1.")


def check_shares(shares: Iterable[PotShare]) -> None:
    for share in shares:
        exact = share.derived or share.enumerated
        for what, rows, ours in (
            ("equity", exact, (share.equity, share.wins.favourable, share.ties.favourable)),
            ("estimate", share.simulated, (share.estimate, share.wins.hits, share.ties.hits)),
        ):
            if rows and (again := _from_rows(rows)) and again != ours:
                raise Disagreement(
                    f"The methods disagree. {share.name}: the {what}, wins and ties are "
                    f"{', '.join(map(str, ours))}, but the deals give {', '.join(map(str, again))}."
                )


def _from_rows(rows: Endings) -> tuple[Fraction, int, int] | None:
    """Return the equity, the wins and the ties, or None if there was no deal."""
    lost, won, *split = map(sum, zip(*rows, strict=True))
    if not (deals := lost + won + sum(split)):
        return None
    pot = factorial(len(split) + 1)
    shared = sum(times * (pot - pot // ways) for ways, times in enumerate(split, start=2))
    return Fraction((deals - lost) * pot - shared, deals * pot), won, deals - lost - won
