"""Runs each race, checks that the answers agree, and prints the results as Markdown tables."""

import platform
import sys
from collections.abc import Callable, Iterable, Iterator
from compileall import compile_dir
from importlib.metadata import version
from math import comb, sqrt
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from benchmarks import (
    browser,
    corners,
    deals,
    draws,
    handouts,
    means,
    orders,
    phrases,
    pools,
    serving,
    showdowns,
    tuning,
    working,
)
from benchmarks.measure import ROOT, Measured, measure
from generator.cores import core_count
from generator.printing import decimal
from generator.textbook.caesar.cipher import read_words

Race = Callable[[], Iterator[str]]

FIVE_CARD_HANDS = comb(52, 5)
POINTS = "points(A=4, K=3, Q=2, J=1)"
HEADER = (
    "| Work | Against | Theirs | Ours | Ratio | Their memory | Our memory |\n|---|---|" + "--:|" * 5
)


def row(work: str, peer: str, theirs: Measured, ours: Measured, scaled: float = 1) -> str:
    seconds = theirs.seconds * scaled
    cells = [
        work,
        peer,
        f"{decimal(seconds, 3)} s",
        f"{decimal(ours.seconds, 3)} s",
        f"{decimal(seconds / ours.seconds, 3)}×",
        f"{theirs.megabytes:.0f} MB",
        f"{ours.megabytes:.0f} MB",
    ]
    if scaled != 1:
        cells[2] += "\\*"
    return f"| {' | '.join(cells)} |"


def race(work: str, peer: str, theirs: Measured, ours: Measured) -> str:
    if theirs.answer != ours.answer:
        sys.exit(f"{work}: {peer} gives {theirs.answer}, and we give {ours.answer}")
    return row(work, peer, theirs, ours)


def check_shares(name: str, sample: dict[str, int], exact: dict[str, int]) -> None:
    for hand, count in exact.items():
        expected = count * sum(sample.values()) / sum(exact.values())
        if abs(sample.get(hand, 0) - expected) > 6 * sqrt(expected) + 3:
            sys.exit(
                f"{name} saw {sample.get(hand, 0)} of {hand}, and {expected:.0f} were expected"
            )


def hands() -> Iterator[str]:
    peers = {
        "phevaluator, native": "phevaluator_native",
        "eval7": "eval7",
        "phevaluator, `evaluate_cards`": "phevaluator_cards",
        "treys": "treys",
        "plain Python": "plain_python",
    }
    five, seven = (measure("ours.table", "best", size, "enumerate") for size in (5, 7))
    dealt = measure("ours.table", "best", 5, "simulate", FIVE_CARD_HANDS)
    check_shares("Deckproof", dealt.answer, five.answer)
    times = {}
    for peer, name in peers.items():
        times[name, "all"] = theirs = measure(f"evaluators.{name}", 5, "all", FIVE_CARD_HANDS)
        yield race("All 5-card hands", peer, theirs, five)
    for peer, name in (
        peers | {"phevaluator, native, dealt by NumPy": "phevaluator_numpy"}
    ).items():
        parts = 1 if name == "phevaluator_numpy" else 10
        times[name, "random"] = theirs = measure(
            f"evaluators.{name}", 5, "random", FIVE_CARD_HANDS // parts
        )
        check_shares(peer, theirs.answer, five.answer)
        yield row("2,598,960 random hands", peer, theirs, dealt, parts)
    theirs = measure("evaluators.phevaluator_native", 7, "all", comb(52, 7))
    yield race("All 7-card hands", "phevaluator, native", theirs, seven)
    for peer, part in (("eval7", 2_000_000), ("treys", 50_000)):
        check_shares(peer, measure(f"evaluators.{peer}", 7, "random", 20_000).answer, seven.answer)
        theirs = measure(f"evaluators.{peer}", 7, "all", part)
        yield row("All 7-card hands", peer, theirs, seven, comb(52, 7) / part)
    for work, method, kind, parts in (
        ("I", "enumerate", "all", 1),
        ("II", "simulate", "random", 10),
    ):
        ours = measure("ours.phase", method, FIVE_CARD_HANDS)
        flushes, _, full_houses = ours.answer  # the peers cannot leave out the low ace
        others = FIVE_CARD_HANDS - flushes - full_houses
        exact = five.answer["flush"] + five.answer["straight_flush"], five.answer["full_house"]
        check_shares(
            f"Phase {work}",
            {"flush": flushes, "full house": full_houses, "other": others},
            {"flush": exact[0], "full house": exact[1], "other": FIVE_CARD_HANDS - sum(exact)},
        )
        yield row(
            f"Phase {work}",
            "phevaluator, `evaluate_cards`",
            times["phevaluator_cards", kind],
            ours,
            parts,
        )


def exact() -> Iterator[str]:
    for hand in (5, 7, 9, 13):
        ours = measure("ours.table", "best", hand, "derive")
        yield race(f"`best`, {hand} cards", "Icepool", measure("dice.best", hand), ours)
    for work, quantity, theirs in (
        ("Bridge points", POINTS, measure("dice.bridge_points")),
        ("Bridge shapes", "suit_shape", measure("dice.shapes", 4, 13)),
        ("`shape`, 13 cards", "shape", measure("dice.shapes", 13, 13)),
    ):
        yield race(work, "Icepool", theirs, measure("ours.table", quantity, 13, "derive"))
    for work, question, hand, theirs in (
        ("Two or more aces", "count(aces) >= 2", 5, measure("dice.two_aces")),
        ("A void at bridge", "suits <= 3", 13, measure("dice.void")),
        ("No set in 14 cards", "ranks(size >= 3) == 0", 14, measure("dice.no_set_of_three")),
    ):
        yield race(work, "Icepool", theirs, measure("ours.count", question, hand))


def dice() -> Iterator[str]:
    yield from rows_of(pools.heats)()
    yield pools.agreement()


def site() -> Iterator[str]:
    ours = measure("ours.site")
    yield race(
        "The default site",
        f"{ours.answer} plain charts",
        measure("plain.charts", ours.answer),
        ours,
    )


def caesar() -> Iterator[str]:
    random = Random(1)
    words = random.sample(sorted(read_words().words), 45_000)
    longer = {word + letter for word in words for letter in random.sample(ascii_lowercase, 10)}
    with TemporaryDirectory() as folder:
        for name, listed in (("450,000", sorted(longer)), ("45,000", sorted(words))):
            path = str(Path(folder, name))
            Path(path).write_text("\n".join(listed))
            theirs, ours = measure("plain.caesar", path), measure("ours.caesar_command", path)
            yield race(f"`caesar`, {name} words", "the plain loop", theirs, ours)
        theirs, ours = (measure("plain.lookups", path, kind, 2000) for kind in ("list", "set"))
        yield race("2,000 look-ups in a set", "a list", theirs, ours)


def growth() -> Iterator[str]:
    def alone(work: str, ours: Measured) -> str:
        return f"| {work} | | | {ours.seconds:#.3g} s | | | {ours.megabytes:.0f} MB |"

    yield alone(
        "`count --method derive`, with start-up", measure("ours.count_command", "full_house")
    )
    for trials in (10**6, 10**7, 10**8, 10**9):
        yield alone(
            f"{trials:,} random hands", measure("ours.table", "best", 5, "simulate", trials)
        )
    for hand in (5, 6, 7, 8, 9):
        yield alone(
            f"All {comb(52, hand):,} hands of {hand}",
            measure("ours.table", "best", hand, "enumerate"),
        )
    with TemporaryDirectory() as folder:
        for number in (20, 200):
            Path(folder, "r.toml").write_text(serving.report_of(number))
            yield alone(f"A report of {number} questions", measure("ours.site", f"{folder}/r.toml"))


def rows_of(heats: Callable[[], Iterable[tuple[str, str, Measured, Measured]]]) -> Race:
    return lambda: (row(*heat) for heat in heats())


RACES: dict[str, Race] = {
    "hands": hands,
    "exact": exact,
    "working": rows_of(working.heats),
    "means": rows_of(means.heats),
    "phrases": rows_of(phrases.heats),
    "deals": rows_of(deals.heats),
    "tuning": rows_of(tuning.heats),
    "draws": rows_of(draws.heats),
    "orders": rows_of(orders.heats),
    "dice": dice,
    "corners": rows_of(corners.heats),
    "showdowns": rows_of(showdowns.heats),
    "browser": browser.lines,
    "site": site,
    "serve": serving.lines,
    "handouts": rows_of(handouts.heats),
    "caesar": caesar,
    "growth": growth,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(RACES):
        sys.exit(f"Unknown race: {', '.join(unknown)}. The races are {', '.join(RACES)}.")
    compile_dir(ROOT / "generator", quiet=1)  # as installing it would
    packages = ("numpy", "matplotlib", "phevaluator", "eval7", "treys", "icepool", "xiapl")
    print(f"{platform.machine()}, {core_count()} cores, Python {platform.python_version()}")
    print(", ".join(f"{name} {version(name)}" for name in packages))
    for name in sys.argv[1:] or RACES:
        print(f"\n{HEADER}")
        for line in RACES[name]():
            print(line, flush=True)
