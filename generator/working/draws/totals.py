"""Totals of fair dice: a list of the ways to make a small one, and a formula for a large one."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from generator.cards.deck import members
from generator.cards.nouns import plural
from generator.events.draws import Part
from generator.events.judge import Judge
from generator.events.parts import unlabelled
from generator.events.tree import Points, Run, nodes_in
from generator.language.meaning.labels import nouns_at
from generator.printing import listed
from generator.working.draws.shapes import out_of_sequences
from generator.working.draws.tidying import is_arithmetic, worth_of
from generator.working.problem import Problem
from generator.working.recipe import (
    Choose,
    Recipe,
    Signed,
    SignedSum,
    added,
    introduced,
    less,
    one_of,
    product,
)
from generator.working.rules.long_sums import MOST_TERMS, cut_short
from generator.working.rules.looks import groupings_of, lone_part
from generator.working.rules.settling import values_that_hold

_MOST_TRIED = 3_000
_MOST_LISTED = 24


def _even_part(problem: Problem) -> Part | None:
    """Return the one part, if its draws are put back and every kind is as likely."""
    part = lone_part(problem.event, problem.game)
    return (
        part if part and part.source.put_back and len(set(part.source.deck.weights)) == 1 else None
    )


def by_listing(problem: Problem) -> Recipe | None:
    game, part = problem.game, _even_part(problem)
    if not part or part.size == 1:
        return None
    kinds, faces = members(part.source.cards), game.deck.faces
    if comb(len(kinds) + part.size - 1, part.size) > _MOST_TRIED:
        return None
    nodes = list(nodes_in([problem.event]))
    has_runs = any(isinstance(node, Run) for node in nodes)
    if not has_runs and (not any(map(is_arithmetic, nodes)) or problem.quota(problem.event)):
        return None  # a rule with an idea will do
    holds = Judge(game).of(unlabelled(problem.event))
    ways: dict[tuple[int, ...], list[str]] = {}
    for hand in combinations_with_replacement(kinds, part.size):
        if holds(hand):
            repeats = tuple(sorted((n for n in Counter(hand).values() if n > 1), reverse=True))
            ways.setdefault(repeats, []).append(_joined([faces[kind].name for kind in hand]))
            if sum(map(len, ways.values())) > _MOST_LISTED:
                return None
    if not ways:
        return added([])
    terms = [_in_any_order(ways[repeats], repeats, part.size) for repeats in sorted(ways)]
    idea = "List the ways without regard to order, then count the orders of each."
    idea = "" if problem.is_a_repeat else idea
    listing = added(terms, idea) if terms[1:] else introduced(idea, terms[0])
    return out_of_sequences(listing, part, [1 << kind for kind in kinds], problem)


def _in_any_order(ways: list[str], repeats: tuple[int, ...], size: int) -> Recipe:
    orders = factorial(size) // prod(map(factorial, repeats))
    below = " × ".join(f"{n}!" for n in repeats)
    formula = f"{size}!" + (f"/({below})" if repeats[1:] else f"/{below}" if repeats else "")
    some = f"{formula} = {orders:,} orders" if orders > 1 else "only one order"
    saying = f"{ways[0]} has {some}."
    if ways[1:]:
        saying = f"{listed(ways)}: these {len(ways)} have {some} each."
    return product(one_of(len(ways)), one_of(orders), saying=saying)


def by_stars_and_bars(problem: Problem) -> Recipe | None:
    """Return the chance that numbers in a row, such as a die's, add up to a total or a range."""
    part, event = _even_part(problem), unlabelled(problem.event)
    quantities = [node for node in nodes_in([event]) if isinstance(node, Points)]
    if not part or len(quantities) != 1 or groupings_of(event):
        return None
    kinds, (total,) = [1 << kind for kind in members(part.source.cards)], quantities
    worths = sorted(worth_of(kind, total) for kind in kinds)
    if len(worths) < 3 or worths != list(range(worths[0], worths[-1] + 1)):
        return None
    least, most = part.size * worths[0], part.size * worths[-1]
    allowed = values_that_hold(event, total, (least, most), problem.budget)
    if not allowed or len(allowed) <= allowed[-1] - allowed[0] or len(allowed) > most - least:
        return None
    low, high = allowed[0] - least, allowed[-1] - least
    draw = nouns_at(problem.game, part.places).draw
    idea = f"Count how far each {draw} is above {worths[0]}"
    if low + high > most - least:
        low, high = most - allowed[-1], most - allowed[0]
        idea = f"Count how far each {draw} is below {worths[-1]}"
    amount = (
        f"{low:,}"
        if low == high
        else f"between {low:,} and {high:,}"
        if low
        else f"at most {high:,}"
    )
    idea += f": from 0 to {len(worths) - 1}. These must add up to {amount}."
    ways = _sharing(high, part.size, plural(draw), len(worths), exactly=low == high)
    if 0 < low < high:
        fewer = _sharing(low - 1, part.size, plural(draw), len(worths), exactly=False)
        ways = less(
            introduced(f"Count the ways for at most {high:,}.", ways),
            introduced(f"Take away those for at most {low - 1:,}.", fewer),
        )
    return out_of_sequences(introduced(idea, ways), part, kinds, problem)


def _sharing(total: int, size: int, draws: str, sides: int, exactly: bool) -> Recipe:
    """Return the ways for the draws, each from 0 to one less than `sides`, to make the total."""
    bars = size - exactly  # to make at most the total, one more pile takes what is over
    piles = f"the {size:,} {draws}" + ("" if exactly else " and a pile for what is over")
    start = (
        f"With no upper limit, share {total:,} among {piles} by stars and bars: "
        f"choose the places of {bars:,} bars among {total + bars:,}."
    )
    if total < sides:
        return Choose(bars, total + bars, f"{start} None of them breaks the limit.")
    terms = [
        Signed(-1 if k % 2 else 1, product(Choose(k, size), Choose(bars, total - k * sides + bars)))
        for k in range(min(size, total // sides) + 1)
    ]
    idea = (
        f"{start} Correct for {draws} that break the limit, by inclusion–exclusion: choose k of "
        f"them, give each {sides} first, and share out the rest."
    )
    if len(terms) > MOST_TERMS:
        return cut_short(terms, f"{idea} Here k runs from 0 to {len(terms) - 1}.")
    said = (
        Signed(sign, introduced(f"For k = {k}, there are {total - k * sides:,} to share.", ways))
        for k, (sign, ways) in enumerate(terms)
    )
    return SignedSum(tuple(said), idea)


def _joined(names: list[str]) -> str:
    return f"({', '.join(names)})" if any("-" in name for name in names) else "-".join(names)
