"""Fresh problems for a worksheet, from easy to hard. They are counted like any other report."""

from collections.abc import Iterator
from random import Random
from typing import Any

from generator.cards.standard import RANK_WORDS, SUITS, plural_rank
from generator.counting.methods import Plan
from generator.language.reading import read_question
from generator.language.setup import make_game
from generator.report.report import Asked, Report


def fresh_problems(plan: Plan) -> Report:
    problems = (
        Asked(f"Problem {number}", read_question(ask, make_game(**game)), note=wording)
        for number, (wording, ask, game) in enumerate(_problems(Random(plan.seed)), start=1)
    )
    return Report(f"Counting hands: worksheet {plan.seed}", "", plan, tuple(problems))


def _problems(random: Random) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each problem's wording, its question, and its game."""
    rank, second, third, fourth = random.sample(list(RANK_WORDS.values()), 4)
    suit, other_suit = random.sample(SUITS, 2)

    def of(hand: int, holds: str, ask: str) -> tuple[str, str, dict[str, Any]]:
        return f"You are dealt {hand} cards. What is the chance of {holds}?", ask, {"hand": hand}

    kind = random.choice(["red", "black", "face"])
    yield of(random.randint(3, 6), f"nothing but {kind} cards", f"count(~{kind}) == 0")
    held = random.randint(2, 4)
    yield of(random.randint(5, 7), f"exactly {held} {suit}", f"count({suit}) == {held}")
    yield of(random.randint(3, 7), f"at least one {rank}", f"has({rank})")
    held = random.randint(2, 3)
    yield of(
        random.randint(5, 7),
        f"exactly {held} {plural_rank(second)} and exactly one {third}",
        f"count({second}) == {held} and count({third}) == 1",
    )
    hand, shape, words = random.choice(
        [
            (4, "2-2", "two pairs"),
            (4, "3-1", "three of one rank and one of another"),
            (6, "2-2-2", "three pairs"),
            (6, "3-3", "three each of two ranks"),
            (6, "4-2", "four of one rank and a pair of another"),
            (6, "3-2-1", "three of one rank, two of another and one of a third"),
            (7, "3-2-2", "three of one rank and two pairs"),
            (7, "2-2-2-1", "three pairs and one card of a fourth rank"),
        ]
    )
    yield of(hand, words, f"shape == {shape}")
    sizes = sorted((random.randint(1, 3) for _ in range(random.randint(3, 4))), reverse=True)
    shape = "-".join(map(str, sizes))
    yield of(sum(sizes), f"a {shape} split among the suits, in any order", f"suit_shape == {shape}")
    hand, held = random.randint(5, 7), random.randint(3, 5)
    yield of(hand, f"{held} or more {other_suit}", f"count({other_suit}) >= {held}")
    hand = random.randint(3, 7)
    yield (
        f"You are dealt {hand} cards, and at least one is {'an' if fourth[0] in 'ae' else 'a'} "
        f"{fourth}. What is the chance that you hold two or more {plural_rank(fourth)}?",
        f"count({fourth}) >= 2 given has({fourth})",
        {"hand": hand},
    )
