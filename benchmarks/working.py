"""Each kind of question with --explain, against the same command without it."""

import json
import sys
from collections.abc import Iterator

from benchmarks.measure import ROOT, Measured, Work, measure
from benchmarks.ours import run

_BURN = ("--deck", str(ROOT / "tests" / "decks" / "burn.txt"), "--hand", "7")
_SIX_SUITS = ("--deck", str(ROOT / "tests" / "decks" / "six-suits.csv"))
_BRIDGE, _SEVEN = ("--hand", "13"), ("--hand", "7")

QUESTIONS = {
    "At least one king": ("has(king)",),
    "A heart or a face": ("has(hearts) or has(face)", "--hand", "1"),
    "An ace and a king": ("has(A) and has(K)",),
    "An ace, a king and a queen": ("has(A, K, Q)", "--hand", "6"),
    "A creature and a land": ('has("Goblin Guide", Mountain)', *_BURN),
    "Two to four lands": ("count(Mountain) in 2..4", *_BURN),
    "A void": ("suits <= 3", *_BRIDGE),
    "The ace and king of a suit": ("suits(has(A, K)) >= 1", *_BRIDGE),
    "Five honours of a suit": ("suits(count(10..A) == 5) >= 1", *_BRIDGE),
    "All four of a rank": ("ranks(size == 4) >= 1", *_BRIDGE),
    "Six of a suit in eight": ("suits(size >= 6) >= 1", "--hand", "8"),
    "A flush draw": ("contains(flush)", *_SEVEN, "--known", "AH KH 7H 2H 9C"),
    "An open-ended draw": ("contains(straight)", *_SEVEN, "--known", "8H 9S 10D JC 2H"),
    "A short-deck straight": ("straight", "--deck", "short"),
    "A flush from six suits": ("flush", *_SIX_SUITS),
    "A straight flush in seven": ("straight_flush", *_SEVEN),
    "Four of a kind in seven": ("four_of_a_kind", *_SEVEN),
    "A flush in seven": ("flush", *_SEVEN),
    "High card in seven": ("high_card", *_SEVEN),
}


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    """Whole commands with `--method derive`, where the working is the largest share of the time."""
    for work, question in QUESTIONS.items():
        plain = measure("working.command", *question)
        explained = measure("working.command", *question, "--explain")
        if plain.answer != explained.answer:
            sys.exit(f"{work}: the working gives {explained.answer}, not {plain.answer}")
        yield f"{work}, `--explain`", "without it", plain, explained


def command(*arguments: str) -> Work:
    def work() -> object:
        answer = json.loads(run("count", *arguments, "--method", "derive", "--json"))
        if "working" not in answer:
            return answer["derived"]
        return answer["working"][0]["expression"] and answer["working"][0]["count"]

    return work
