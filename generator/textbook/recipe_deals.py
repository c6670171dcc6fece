"""Dealing from a recipe, by making each of its choices at random.

A recipe with no subtraction builds each hand in exactly one way, so the hands come out uniform
and none is thrown away.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from generator.counting.arrays.sorter import WORD, Sorter, first_hands, packed, words_for
from generator.counting.simulated.hands import stream
from generator.events.tree import Node
from generator.working.book import CARDS, RANKS, SUITS, BookEntry
from generator.working.recipe import Choose, Product, Recipe, walk

Rows = NDArray[np.int8]  # a row for each hand


def deal_by_recipe(recipe: Recipe, hands: int, random: np.random.Generator) -> Rows:
    """Card numbers of the standard deck."""

    def choose(step: Choose) -> Rows:
        """For each hand, the things chosen and then the things left."""
        things = range(step.of)
        ways = [[*way, *sorted({*things} - {*way})] for way in combinations(things, step.take)]
        return np.array(ways, np.int8)[random.integers(len(ways), size=hands)]

    sizes = {"ranks": RANKS, "suits": SUITS}
    unused = {kind: np.tile(np.arange(n, dtype=np.int8), (hands, 1)) for kind, n in sizes.items()}
    cards: list[Rows] = []
    for step in walk(recipe):
        match step:
            case Product():
                pass
            case Choose(picks="ranks" | "suits"):
                arranged = np.take_along_axis(unused[step.picks], choose(step), axis=1)
                picked, unused[step.picks] = np.hsplit(arranged, [step.take])
            case Choose(picks="suits of each"):
                cards += [choose(step)[:, : step.take] * RANKS + r[:, None] for r in picked.T]
            case Choose(picks="ranks of each"):
                cards += [s[:, None] * RANKS + choose(step)[:, : step.take] for s in picked.T]
            case Choose(picks="run"):  # counted down from the top, and below the deuce is the ace
                cards.append(picked * RANKS + (-1 - choose(step)[:, :1] - np.arange(5)) % RANKS)
            case _:
                raise ValueError(f"A recipe with {step!r} in it cannot deal.")
    return np.hstack(cards)


def hits_among(worked: BookEntry, event: Node, hands: int, seed: int) -> tuple[int, Rows]:
    """How many of the recipe's random hands have the event, and the hands."""
    dealt = deal_by_recipe(worked.recipe, hands, stream(seed, f"recipe for {worked.ask}"))
    held = np.zeros((CARDS, words_for(hands) * WORD), np.bool_)
    held[dealt, np.arange(hands)[:, None]] = True
    sorter = Sorter(worked.game, (), event, range(CARDS))
    return sorter.tally(packed(held), first_hands(hands, words_for(hands)))[()], dealt
