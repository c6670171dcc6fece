"""Dice, coins and shares: exact chances beside Icepool, and simulation beside NumPy."""

import sys
from collections.abc import Iterator
from typing import Any

import generator
from benchmarks.measure import Measured, Work, measure
from benchmarks.ours import run
from generator.counting.plan import Method

ROLLS = 1_000_000

# Icepool's form in `draw_dice`, the row's title, the question and the game.
QUESTIONS: list[tuple[str, str, str, dict[str, Any]]] = [
    ("heads", "A thousand tosses", "count(heads) > 520", {"deck": "coin", "hand": 1000}),
    (
        "crashes",
        "Rare crashes",
        "count(crashed) < 10",
        {"deck": "1/800 crashed, rest fine", "hand": 4000},
    ),
    ("100d6", "A hundred dice", "sum(rank) == 350", {"deck": "100d6"}),
    ("triple", "Three share a birthday", "ranks(size >= 3) >= 1", {"deck": "d365", "hand": 88}),
    ("birthday", "Two share a birthday", "ranks < 23", {"deck": "d365", "hand": 23}),
    ("50d20", "The sum of 50d20", "sum(rank) >= 600", {"deck": "50d20"}),
    ("20d100", "The sum of 20d100", "sum(rank) >= 1200", {"deck": "20d100"}),
    (
        "contest",
        "60d6 against 30d12",
        "a: sum(rank) > b: sum(rank)",
        {"draw": ["a = 60d6", "b = 30d12"]},
    ),
    ("highest", "The highest of 50d100", "max(rank) == 99", {"deck": "50d100"}),
    ("spread", "The spread of 10d20", "max(rank) - min(rank) >= 15", {"deck": "10d20"}),
    ("wide spread", "The spread of 10d100", "max(rank) - min(rank) >= 75", {"deck": "10d100"}),
    ("many", "100d6 less the lowest", "sum(rank) - min(rank) >= 360", {"deck": "100d6"}),
    (
        "big contest",
        "200d6 against 100d12",
        "a: sum(rank) > b: sum(rank)",
        {"draw": ["a = 200d6", "b = 100d12"]},
    ),
    ("drop lowest", "30d6 less the lowest", "sum(rank) - min(rank) >= 110", {"deck": "30d6"}),
    ("ten alike", "Ten alike in 40d10", "ranks(size >= 10) >= 1", {"deck": "40d10"}),
    ("every face", "Every face in 100d20", "ranks == 20", {"deck": "100d20"}),
    ("straight", "A run in 12d20", "run >= 5", {"deck": "12d20"}),
    ("shape", "A shape of 12d10", "shape == 4-3-2-1-1-1", {"deck": "12d10"}),
    ("product", "The product of 12d6", "product(rank) >= 1000000", {"deck": "12d6"}),
    ("wait", "An odd wait for a birthday", "until(ranks < size) is odd", {"deck": "d365"}),
]
LARGE = QUESTIONS[:4]


def _load(method: Method) -> None:
    """Everyone first answers one tiny question, so that loading is left out of the time."""
    generator.count("until(has(hit)) is odd", deck="1/2 hit, rest miss", method=method, trials=1)


def chance(question: str, settings: dict[str, Any]) -> Work:
    _load("derive")

    def work() -> str:
        value = generator.count(question, method="derive", **settings).probability
        assert value is not None
        return f"{value.numerator:x}/{value.denominator:x}"

    return work


def command(question: str, settings: dict[str, Any]) -> Work:
    flags = [f"--{name}={value}" for name, value in settings.items()]
    return lambda: len(run("count", question, *flags))


def rolls(question: str) -> Work:
    _load("simulate")
    return lambda: generator.count(question, deck="5d6", method="simulate", trials=ROLLS).hits


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    for number, (form, title, question, settings) in enumerate(QUESTIONS):
        theirs, ours = (
            measure("draw_dice.chance", form),
            measure("draws.chance", question, settings),
        )
        if theirs.answer != ours.answer:
            sys.exit(f"{title}: Icepool and we give different chances")
        yield title, "Icepool", theirs, ours
        if number < len(LARGE):
            whole = measure("draws.command", question, settings)
            yield f"{title}: the whole command, with every method", "Icepool", theirs, whole
    drawing = measure("draw_dice.numpy_rolls", ROLLS, 5)
    for question in ("sum(rank) >= 20", "shape == 2-2-1", "run >= 4"):
        title = f"A million rolls of five dice, judged for `{question}`"
        yield title, "NumPy, drawing alone", drawing, measure("draws.rolls", question)
