"""Deckproof, through its public API and its command line."""

import json
import subprocess
import sys
from fractions import Fraction
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import generator
from benchmarks.measure import ROOT, Work
from generator.counting.plan import Method
from generator.language.make_game import make_game
from generator.language.questions import ladder_key


def _load(method: Method) -> None:
    """Imports are left out of everyone's time, and so is defining the poker hands, which the
    peers do as they are imported. Nothing is counted here."""
    import_module("generator.frontends.api")
    import_module("generator.counting.tables.linearity")
    ladder_key(make_game())
    if method != "derive":
        import_module("generator.counting.enumerated.hands")
        import_module("generator.counting.simulated.hands")
        import_module("numpy.random")


def table(quantity: str, hand: int, method: Method, trials: int = 1) -> Work:
    _load(method)

    def work() -> dict[str | int | Fraction, int]:
        rows = generator.table(quantity, hand=hand, method=method, trials=trials)
        hands = trials if method == "simulate" else rows.total or 0
        return {value: int(chance * hands) for value, chance in rows.items() if chance}

    return work


def count(question: str, hand: int) -> Work:
    _load("derive")
    return lambda: generator.count(question, hand=hand, method="derive").favourable


def phase(method: Method, trials: int) -> Work:
    _load(method)

    def work() -> list[int | None]:
        asks = ("contains(flush)", "contains(straight)", "full_house")
        odds = [generator.count(ask, aces="high", method=method, trials=trials) for ask in asks]
        return [one.hits if method == "simulate" else one.enumerated for one in odds]

    return work


def run(*arguments: str | Path) -> bytes:
    return subprocess.check_output([sys.executable, ROOT / "build.py", *arguments])


def count_command(question: str) -> Work:
    return lambda: json.loads(run("count", question, "--method", "derive", "--json"))["derived"]


def caesar_command(words: str) -> Work:
    return lambda: sha256(run("caesar", words)).hexdigest()


def site(*report: str) -> Work:
    def work() -> int:
        with TemporaryDirectory() as out:
            run("build", *report, "--out", out)
            pages = Path(out).rglob("*.html")
            return sum(page.read_bytes().count(b'<svg role="img"') for page in pages)

    return work
