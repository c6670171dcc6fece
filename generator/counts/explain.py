"""The working of a count: the orders over their repeats, patterns, lists and round tables."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING

from generator.cards.notation import show_in_turn
from generator.counts.stars_and_bars import stars_and_bars
from generator.errors import Disagreement
from generator.events.piles import ALIKE, Way, sees_order
from generator.events.tree import ALWAYS
from generator.printing import counted, listed, whole_number
from generator.working.budget import Abandoned
from generator.working.recipe import (
    Choose,
    Divided,
    Falling,
    NoFormula,
    Product,
    Recipe,
    added,
    introduced,
    one_of,
    product,
)
from generator.working.solution import Concluded, Solution, Working
from generator.working.ways import ways_for

if TYPE_CHECKING:
    from generator.counts.counting import Count, Counting

_APART = "First tell the copies apart."
_MOST_CASES, _MOST_LISTED = 15, 24


def explain_ways(counting: "Counting", count: "Count") -> Solution:
    game = counting.asked.game
    recipe = _round(counting, count) if game.circle else _in_a_line(counting, count, count.number)
    if recipe.count != count.number:
        raise Disagreement(f"The working comes to {recipe.count}, but the count is {count.number}.")
    workings = (Working("", recipe),)
    return Concluded("", workings, workings, (), Fraction(1), (), f"{count.words}.")


def _in_a_line(counting: "Counting", count: "Count", number: int) -> Recipe:
    kind, found = count.kind, None
    has_copies = any(pile.copies > 1 for pile in counting.piles)
    with suppress(Abandoned):
        if kind == "selections" and counting.is_plain:
            found = _told_apart(counting, "count")
        elif kind == "selections":
            found = stars_and_bars(counting.asked.game, counting.piles, counting.event)
        elif kind == "arrangements" and has_copies:
            found = _over_repeats(counting) if counting.repeats else _of_some(counting)
        else:
            found = _told_apart(counting, kind)
    if found and not isinstance(found, NoFormula):
        return found
    game = counting.asked.game
    if kind in ALIKE and count.listed and number <= _MOST_LISTED and not game.circle:
        each = "; ".join(show_in_turn(game.deck, hand) for hand in counting.outcomes(kind))
        return NoFormula(number, f"List them, with none twice: {each}.")
    saying = "No short formula was found, so a computer counted them."
    return found or NoFormula(number, saying if number else "It cannot happen.")


def _told_apart(counting: "Counting", kind: Way) -> Recipe:
    game, space = counting.asked.game, counting.counted(kind)
    if counting.asked.parts or space.ordered or game.weighted or counting.event == ALWAYS:
        return ways_for(game, counting.event, space)
    assert counting.result.solution
    return counting.result.solution.counts[0].recipe


def _over_repeats(counting: "Counting") -> Recipe:
    game = counting.asked.game
    piles = sorted((pile for pile in counting.piles if pile.copies > 1), key=lambda p: -p.copies)
    labels = (game.deck.labels[pile.card] for pile in piles)
    names = ((game.nouns.numbered if n.isdecimal() else game.nouns.kind)(n)[1] for n in labels)
    which = listed(f"the {pile.copies} {name}" for pile, name in zip(piles, names, strict=True))
    which = which if len(piles) <= 6 else f"the copies of each {game.nouns.one}"
    saying = f"Shuffling {which} among themselves changes nothing, so divide by their orders."
    repeats = product(*(Falling(pile.copies, pile.copies) for pile in piles), saying=saying)
    orders = introduced(_APART, _told_apart(counting, "orders"))
    return Divided(orders, repeats)


def _of_some(counting: "Counting") -> Recipe:
    """Return the arrangements where some copies are not drawn, or they are put back."""
    (_, size, piles), *others = counting.stocks
    game, event = counting.asked.game, counting.event
    cases: list[Recipe] = []
    if not (others or game.known or all(pile.most == size for pile in piles)):
        if event == ALWAYS:
            limits = sorted((pile.most for pile in piles), reverse=True)
            shapes = islice(_shapes(size, limits, size), _MOST_CASES + 1)
            cases = [_with_shape(shape, limits, game.nouns.name) for shape in shapes]
        elif not sees_order([event], game) and counting.is_few("selections"):
            for hand in islice(counting.outcomes("selections"), _MOST_CASES + 1):
                saying = f"The orders of {show_in_turn(game.deck, hand)}."
                cases.append(introduced(saying, _orders_of([*Counter(hand).values()])))
    if 0 < len(cases) <= _MOST_CASES:
        return added(cases, "Take cases by what is chosen, and put each choice in order.")
    capped = counting.capped.asked
    space = counting.counted("orders")._replace(unit="arrangement")
    recipe = ways_for(capped.game, capped.event, space)  # type: ignore[union-attr]
    return introduced(f"Copies are alike, so only the {len(counting.piles)} kinds differ.", recipe)


def _shapes(size: int, limits: list[int], largest: int) -> Iterator[tuple[int, ...]]:
    """Yield the ways to split a size into piles, largest first, within limits that fall."""
    if not size:
        yield ()
    elif size <= sum(min(most, largest) for most in limits):
        for first in range(min(size, largest, limits[0]), 0, -1):
            yield from ((first, *rest) for rest in _shapes(size - first, limits[1:], first))


def _with_shape(shape: tuple[int, ...], limits: list[int], noun: str) -> Recipe:
    picks, words = list[Choose](), list[str]()
    for size, piles in Counter(shape).items():
        left = sum(most >= size for most in limits) - sum(pick.take for pick in picks)
        picks.append(Choose(piles, left))
        times = {1: "once", 2: "twice"}.get(size, f"{size} times")
        each = " each" if piles > 1 else ""
        words.append(f"{counted(piles, noun)} {times}{each} ({left} to choose from)")
    return product(*picks, _orders_of(list(shape)), saying=f"Use {listed(words)}.")


def _orders_of(shape: list[int]) -> Recipe:
    every, repeats = Falling(sum(shape), sum(shape)), [Falling(n, n) for n in shape if n > 1]
    return one_of(1) if len(shape) == 1 else Divided(every, product(*repeats)) if repeats else every


def _unturned(recipe: Recipe) -> Recipe | None:
    """Return it without its last step, if that only turns a circle that had one place fixed."""
    match recipe:
        case Product((fixed, Choose(picks="turns"))):
            return fixed
        case Divided(whole, by) if inner := _unturned(whole):
            return Divided(introduced(_APART, inner), by)
    return None


def _round(counting: "Counting", count: "Count") -> Recipe:
    game, unmoved = counting.asked.game, counting.unmoved(count.kind)
    size, nouns = game.hand, game.nouns
    if counting.event == ALWAYS and not unmoved and size > 1:
        seat = "Rotations are one, so fix the place of"
        piles = counting.piles if count.kind in ALIKE else []
        if all(pile.copies == 1 for pile in piles) and not game.sources[0].put_back:
            chosen = Choose(size, game.sources[0].size, f"Choose the {nouns.counted(size)}.")
            rest = Falling(
                size - 1, size - 1, f"{seat} one, and put the other {size - 1} in order."
            )
            return product(chosen, rest) if chosen.count > 1 else rest
    rows = count.number * size - sum(unmoved.values())
    line = _in_a_line(counting, count, rows)
    if not unmoved and (fixed := _unturned(line)):
        return fixed
    line = introduced("First number the places.", line)
    if not unmoved:
        saying = f"Each circle is counted once for each of its {size} rotations, so divide."
        return Divided(line, one_of(size, saying))
    turns: dict[int, list[int]] = {}
    for turn, number in unmoved.items():
        turns.setdefault(number, []).append(turn)
    terms = [
        product(
            one_of(len(by)),
            NoFormula(number) if counting.event != ALWAYS else one_of(number),
            saying=f"A turn by {listed(map(str, by), 'or')} leaves {whole_number(number)} of these "
            "unchanged: they repeat one block all the way round.",
        )
        for number, by in turns.items()
    ]
    idea = "By Burnside’s lemma, take the average number that a rotation leaves unchanged."
    return Divided(added([line, *terms]), one_of(size, f"Divide by the {size} rotations."), idea)
