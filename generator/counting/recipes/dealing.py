"""Dealing from a recipe, by making each of its choices at random.

A recipe with no subtraction builds each hand in exactly one way, so the hands come out uniform
and none is thrown away.
"""

import numpy as np
from numpy.typing import NDArray

from generator.counting.arrays.simulation import stream
from generator.counting.arrays.sorter import WORD, Sorter, first_hands, packed, words_for
from generator.counting.recipes.book import CARDS, RANKS, SUITS, Worked
from generator.counting.recipes.recipe import Choose, Recipe, spelled_out
from generator.events.tree import Node

Rows = NDArray[np.int64]  # a row for each hand


def deal_by_recipe(recipe: Recipe, hands: int, random: np.random.Generator) -> Rows:
    """Card numbers of the standard deck."""

    def choose(step: Choose) -> Rows:
        return random.permuted(np.tile(np.arange(step.of), (hands, 1)), axis=1)

    unused = {"ranks": np.tile(np.arange(RANKS), (hands, 1))}
    unused["suits"] = np.tile(np.arange(SUITS), (hands, 1))
    cards: list[Rows] = []
    for step in spelled_out(recipe):
        match step:
            case "×":
                pass
            case Choose(picks="ranks" | "suits"):
                shuffled = np.take_along_axis(unused[step.picks], choose(step), axis=1)
                picked, unused[step.picks] = np.hsplit(shuffled, [step.take])
            case Choose(picks="suits of each"):
                cards += [choose(step)[:, : step.take] * RANKS + r[:, None] for r in picked.T]
            case Choose(picks="ranks of each"):
                cards += [s[:, None] * RANKS + choose(step)[:, : step.take] for s in picked.T]
            case Choose(picks="run"):  # counted down from the top, and below the deuce is the ace
                cards.append(picked * RANKS + (-1 - choose(step)[:, :1] - np.arange(5)) % RANKS)
            case _:
                raise ValueError(f"A recipe with {step!r} in it cannot deal.")
    return np.hstack(cards)


def hits_among(worked: Worked, event: Node, hands: int, seed: int) -> tuple[int, Rows]:
    """How many of the recipe's random hands have the event, and the hands."""
    dealt = deal_by_recipe(worked.recipe, hands, stream(seed, f"recipe for {worked.ask}"))
    held = np.zeros((CARDS, words_for(hands) * WORD), np.bool_)
    held[dealt, np.arange(hands)[:, None]] = True
    sorter = Sorter(worked.game, (), event, range(CARDS))
    return sorter.tally(packed(held), first_hands(hands, words_for(hands)))[()], dealt
