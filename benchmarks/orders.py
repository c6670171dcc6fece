"""Streaks, patterns and matches: exact answers beside Icepool's `map`."""

import sys
from collections.abc import Iterator
from typing import Any

import generator
from benchmarks.measure import Measured, Work, measure

_HTH = "in_a_row(heads, tails, heads)"


def _coin(tosses: int) -> dict[str, Any]:
    return {"deck": "coin", "hand": tosses}


# The row's title, Icepool's form in `order_dice` with its arguments, the question and the game.
QUESTIONS: list[tuple[str, tuple[Any, ...], str, dict[str, Any]]] = [
    ("Three heads running in 10", ("streak", 3, 10), "streak(heads) >= 3", _coin(10)),
    ("Six alike running in 100", ("any streak", 6, 100, 2), "streak >= 6", _coin(100)),
    ("Ten heads running in 1,000", ("streak", 10, 1000), "streak(heads) >= 10", _coin(1000)),
    ("12 heads running in 4,000", ("streak", 12, 4000), "streak(heads) >= 12", _coin(4000)),
    ("Four sixes running in 1,000", ("streak", 4, 1000, 5), "streak(6) >= 4", {"deck": "1000d6"}),
    ("Four alike running in 500d6", ("any streak", 4, 500, 6), "streak >= 4", {"deck": "500d6"}),
    ("HTH twice in 8", ("pattern", "HTH", 2, 8), f"{_HTH} >= 2", _coin(8)),
    ("HTH 10 times in 100", ("pattern", "HTH", 10, 100), f"{_HTH} >= 10", _coin(100)),
    ("HTH 100 times in 1,000", ("pattern", "HTH", 100, 1000), f"{_HTH} >= 100", _coin(1000)),
    ("The longest streak in 100", ("longest", 100), "streak(heads)", _coin(100)),
    ("The longest streak in 300", ("longest", 300), "streak(heads)", _coin(300)),
    (
        "Penney's game",
        ("penney", "THH", "HHH"),
        "until(in_a_row(tails, heads, heads) >= 1) < until(streak(heads) >= 3)",
        {"deck": "coin"},
    ),
    (
        "The mean wait for ten heads",
        ("mean wait", 10),
        "until(streak(heads) >= 10)",
        {"deck": "coin"},
    ),
    ("No match in 52", ("no match", 52), "matches == 0", {"deck": "1..52", "hand": "all"}),
]


def answer(form: str, question: str, settings: dict[str, Any]) -> Work:
    # One tiny question first, so that loading is left out of the time.
    generator.count("until(streak(hit) > 1) is odd", deck="1/2 hit, rest miss", method="derive")
    generator.table("streak(heads)", deck="coin", hand=2, method="derive")

    def work() -> list[str]:
        if form == "longest":
            return list(map(str, generator.table(question, method="derive", **settings).values()))
        if form == "mean wait":
            return [str(generator.table(question, method="derive", **settings).mean)]
        return [str(generator.count(question, method="derive", **settings).probability)]

    return work


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    for title, form, question, settings in QUESTIONS:
        theirs = measure("order_dice.answer", *form)
        ours = measure("orders.answer", form[0], question, settings)
        if theirs.answer != ours.answer:
            sys.exit(f"{title}: Icepool and we give different answers")
        yield title, "Icepool", theirs, ours
