"""The check: derived and enumerated are equal, and simulated passes an exact binomial test."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import exp, inf, lgamma, log, sqrt
from statistics import NormalDist

from generator.counting.figure import Figure
from generator.errors import Disagreement
from generator.printing import decimal, whole_number

# The most that a correct run may fail by bad luck, over all of its tests together.
FALSE_ALARMS = 1e-6
LARGEST_BATCH = 1_000_000  # tests that may share it


def log_chance_of(hits: int, trials: int, chance: Fraction) -> float:
    """The logarithm of the binomial probability. The chance is neither 0 nor 1."""
    log_hit, log_miss = (log(p.numerator) - log(p.denominator) for p in (chance, 1 - chance))
    orders = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    return orders + hits * log_hit + (trials - hits) * log_miss


def tail(hits: int, trials: int, chance: Fraction, enough: float = inf) -> float:
    """The chance of a result this far from the expected one or further, on its side.

    The sum stops once it has reached `enough`, since further terms only add to it.
    """
    if chance in (0, 1):
        return float(hits == chance * trials)
    if hits < chance * trials:
        hits, chance = trials - hits, 1 - chance
    term, total = exp(log_chance_of(hits, trials, chance)), 0.0
    odds = float(chance / (1 - chance)) if 1 - chance > 1e-300 else 0.0
    while term > total * 1e-12 and total < enough:
        total += term
        if hits == trials:
            break
        term *= (trials - hits) / (hits + 1) * odds
        hits += 1
    return total


def verify(figures: Iterable[tuple[str, Figure]], among: int = 0) -> None:
    """Checks figures, each with where it comes from, as if `among` more were tested beside them."""
    checked = list(figures)
    tests = among + sum(bool(figure.trials) for _, figure in checked)
    # Each test gets an equal share of the false alarms, half of it on either side.
    faults = [
        f"{source}, {figure.title}: {fault}"
        for source, figure in checked
        if (fault := _fault(figure, FALSE_ALARMS / (2 * max(tests, 1))))
    ]
    if faults:
        raise Disagreement("\n  ".join(["The methods disagree.", *faults]))


def unseen_error(chance: Fraction, trials: int, tests: int) -> float:
    """About how large an error, as a share of the chance, passes the test half the time."""
    reach = -NormalDist().inv_cdf(FALSE_ALARMS / (2 * max(tests, 1)))
    return reach * sqrt((1 - chance) / (chance * trials))


def check_rows(rows: Sequence[Figure], condition: Figure, conditional: bool) -> None:
    """No hand may be lost or counted twice: each method's rows add up to all that it had."""
    for method, field, whole in (
        ("derived", "derived", condition.total),
        ("enumerated", "enumerated", condition.total),
        ("simulated", "hits", condition.trials),
    ):
        if (met := getattr(condition, field)) is not None:
            added, wanted = sum(getattr(row, field) for row in rows), met if conditional else whole
            if added != wanted:
                raise Disagreement(
                    f"The {method} rows add up to {whole_number(added)}, "
                    f"not {whole_number(wanted or 0)}."
                )


def _fault(figure: Figure, least_tail: float) -> str:
    derived, enumerated, chance = figure.derived, figure.enumerated, figure.probability
    if derived is not None and enumerated is not None and derived != enumerated:
        return f"derived {whole_number(derived)}, but enumerated {whole_number(enumerated)}."
    if chance is not None and not 0 <= chance <= 1:
        counts = (whole_number(n or 0) for n in (figure.favourable, figure.total))
        return f"counted {' of only '.join(counts)} hands."
    if chance is None or figure.hits is None or not figure.trials:
        return ""
    if tail(figure.hits, figure.trials, chance, least_tail) < least_tail:
        expected = decimal(chance * figure.trials)
        return f"simulated {figure.hits:,} in {figure.trials:,}, but expected about {expected}."
    return ""
