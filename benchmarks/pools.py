"""Dice as players write them: large pools beside Icepool, and usual ones beside `count flush`."""

import sys
from collections.abc import Iterator
from fractions import Fraction
from hashlib import sha256

import generator
from benchmarks.corners import PLAIN
from benchmarks.measure import Measured, Work, measure

_RANDOM = 1_000
_SUCCESSES = "d{0,0,0,0,0,0,0,1,1,2}"

# Our question, and Icepool's best form of it. An exploding die is cut off as early as leaves
# the chance, or the rows of our table, exact.
POOLS = {
    "100d20kh10 >= 195": "d(20).highest(100, 10).probability('>=', 195)",
    "50d100kh25 >= 1900": "d(100).highest(50, 25).probability('>=', 1900)",
    "20d6! >= 100": "capped_sum(d(6).explode(depth=13), 20, 100).probability(100)",
    "100d20kh10": "d(20).highest(100, 10)",
    "30d20kl15": "d(20).lowest(30, 15)",
    "100d100kh1": "d(100).highest(100, 1)",
    "40d6dl1": "d(6).highest(40, 39)",
    "30d12ro<=2kh10": "d(12).reroll([1, 2], depth=1).highest(30, 10)",
    "100d6ro1": "100 @ d(6).reroll([1], depth=1)",
    "10d10!!k5": "more(d(10).explode(depth=8).highest(10, 5), 92)",
    "20d6!": "more(capped_sum(d(6).explode(depth=20), 20, 140), 140)",
    "10d10kh5 > 12d8kh6": "(d(10).highest(10, 5) > d(8).highest(12, 6)).probability(True)",
    "10d6 * 10d6": "(10 @ d(6)) * (10 @ d(6))",
    "20d10 * 20d10": "(20 @ d(10)) * (20 @ d(10))",
    "20d10 * 20d10 >= 12000": "((20 @ d(10)) * (20 @ d(10))).probability('>=', 12000)",
    "max(20d6, 10d12)": "highest(20 @ d(6), 10 @ d(12))",
    "max(50d10, 25d20)": "highest(50 @ d(10), 25 @ d(20))",
    f"100{_SUCCESSES}": "100 @ Die([0] * 7 + [1, 1, 2])",
}
USUAL = (
    "table 4d6kh3",
    "count '2d20kh1 + 5 >= 15'",
    "table 3d6!",
    "count '8d6 >= 30'",
    "table '8d6 // 2'",
    "count '5d10!!k3 >= 25'",
)


def digest(chances: list[Fraction]) -> str:
    return sha256(
        str([(hex(p.numerator), hex(p.denominator)) for p in chances]).encode()
    ).hexdigest()


def ours(question: str) -> Work:
    # Tiny questions first, so that loading is left out of the time.
    generator.count("2d2kh1 > d2", method="derive")
    generator.table("d2!", method="derive")

    def work() -> str:
        if ">" not in question:
            return digest(list(generator.table(question, method="derive").values()))
        return digest([generator.count(question, method="derive").probability or Fraction()])

    return work


def theirs(form: str) -> Work:
    import icepool

    def capped_sum(die: icepool.Die[int], dice: int, cap: int) -> icepool.Die[int]:
        """Return the sum by doubling, held to the cap all the way."""
        if dice == 1:
            return die.clip(None, cap)
        half = capped_sum(die, dice // 2, cap)
        whole = (half + half).clip(None, cap)
        return (whole + die).clip(None, cap) if dice % 2 else whole

    names = vars(icepool) | {"capped_sum": capped_sum, "more": lambda die, n: die.clip(None, n)}

    def work() -> str:
        found = eval(form, names)
        return digest([found] if isinstance(found, Fraction) else list(found.probabilities()))

    return work


def heats() -> Iterator[tuple[str, str, Measured, Measured]]:
    for question, form in POOLS.items():
        peer = measure("pools.theirs", form, repeats=1)
        own = measure("pools.ours", question, repeats=1)
        if peer.answer != own.answer:
            sys.exit(f"{question}: Icepool and we give different answers")
        yield f"`{question}`", "Icepool", peer, own
    plain = measure("corners.command", PLAIN)
    for line in USUAL:
        yield f"`{line}`", f"`{PLAIN}`, beside dice", plain, measure("corners.command", line)


def agreement() -> str:
    """Return the row that says how many random questions agree. The rest are out of reach."""
    found = measure("random_rolls.verdicts", _RANDOM, repeats=0).answer
    if others := set(found) - {"agrees", "out of reach"}:
        sys.exit(f"Icepool {', '.join(others)}")
    return f"| Random dice questions that agree | Icepool | {_RANDOM:,} | {found['agrees']} | | | |"
