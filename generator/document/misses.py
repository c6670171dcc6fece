"""How far a simulated count fell from the expected one, and how often chance does that."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil, expm1, floor, log1p

from generator.counting.checks.agreement import tail
from generator.counting.figure import Z_95, Figure
from generator.printing import decimal, rounded

_RARE = 0.01


def chance_of_miss(figure: Figure) -> float:
    """That a fair run lands at least this far out, on either side.

    It is summed from the binomial itself: the bell curve would make a miracle of one royal flush.
    """
    chance, hits, trials = figure.probability, figure.hits, figure.trials
    if chance is None or hits is None or not trials or hits == chance * trials:
        return 1.0
    expected = chance * trials
    gap = abs(hits - expected)
    ends = (floor(expected - gap), ceil(expected + gap))
    return min(1.0, sum(tail(end, trials, chance) for end in ends if 0 <= end <= trials))


def one_in_about(chance: float, what: str = "run") -> str:
    """
    >>> one_in_about(0.00093), one_in_about(0.9)
    ('about 1 run in 1,100', 'most runs')
    """
    if chance > 0.6:
        return f"most {what}s"
    times = 1 / Fraction(max(chance, 1e-300))
    return f"about 1 {what} in {decimal(int(rounded(times, min(0, 2 - len(str(int(times)))))))}"


def size(figure: Figure) -> str:
    deviation = figure.deviation or 0
    return f"{rounded(abs(deviation), 2)} standard errors {'low' if deviation < 0 else 'high'}"


def how_often(figure: Figure) -> str:
    chance = chance_of_miss(figure)
    sentence = f"Chance puts this count so far out in {one_in_about(chance)}."
    if chance < _RARE:
        return f"{sentence} That is rare, but not rare enough to fail the build’s check."
    return sentence


def verdict(figure: Figure) -> str:
    """On a figure's 95% interval."""
    if figure.inside_interval:
        return "It holds the exact value."
    return f"It misses the exact value: the count is {size(figure)}. {how_often(figure)}"


def among(runs: Mapping[str, Sequence[Figure]]) -> str:
    """On the counts of one or more runs, each against its 95% band."""
    every = [(run, figure) for run, figures in runs.items() for figure in figures]
    outside = [(run, figure) for run, figure in every if abs(figure.deviation or 0) > Z_95]
    rule = "About one count in twenty should be outside the band."
    if not outside:
        return f"{rule} Here none is."
    run, figure = min(outside, key=lambda found: chance_of_miss(found[1]))
    name = f"“{figure.title}” in {run.lower()}" if len(runs) > 1 else f"“{figure.title}”"
    chance = chance_of_miss(figure)
    which = "is:" if len(outside) == 1 else "are. The least likely is"
    text = (
        f"{rule} Here {len(outside)} of {len(every)} {which} {name}, {size(figure)}. "
        f"Chance puts that count so far out in {one_in_about(chance)}"
    )
    if chance >= _RARE or len(every) == 1:
        return f"{text}."
    somewhere = -expm1(len(every) * log1p(-chance))
    return f"{text}, and at least one of {len(every)} counts in {one_in_about(somewhere)}."
