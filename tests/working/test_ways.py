"""A count is worked as a count: of sequences, of orders and of whole deals."""

from random import Random

import pytest

from generator.document.solutions import solution_blocks
from generator.document.writers.text import as_text
from generator.working.counted import Counted
from generator.working.explain import explain_count
from generator.working.notation import written
from tests.random_deals import random_deal
from tests.random_draws import SORTS, random_draws
from tests.random_questions import random_table
from tests.working.claims import check_claims
from tests.working.solutions import WorkedAnswer, false_equations


def as_counts(solved, ordered):
    counted = Counted.of(solved.question, ordered, is_sized=True)
    total = counted.every(solved.question.game).count
    return explain_count(solved.question, solved.solution, counted, total)


PASSWORDS = {"deck": "26 capital, 36 other", "hand": 8, "replace": True}
DIGITS = {"deck": "0..9", "hand": 4, "replace": True}
UNLIKE_NEIGHBOURS = " and ".join(f"cards {n}..{n + 1}: ranks == 2" for n in (1, 2, 3))
PLATES = {"draw": ["letters = 3 from d26", "digits = 4 from d10"]}


@pytest.mark.parametrize(
    ("ask", "settings", "formula", "count"),
    [
        ("has(capital)", PASSWORDS, "62^8 − 36^8", 62**8 - 36**8),
        ("count(capital) == 2", PASSWORDS, "C(8,2) × 26^2 × 36^6", 28 * 26**2 * 36**6),
        ("size == 4", {"deck": "1..4", "hand": 4}, "4 × 3 × 2 × 1", 24),
        ("size == 12", {"deck": "1..12", "hand": 12}, "12!", 479_001_600),
        ("size == 3", {"deck": "1..10", "hand": 3}, "10 × 9 × 8", 720),
        ("letters: size == 3", PLATES, "26^3 × 10^4", 175_760_000),
        (
            "letters: ranks == 3 and digits: ranks == 4",
            PLATES,
            "26 × 25 × 24 × 10 × 9 × 8 × 7",
            78_624_000,
        ),
        ("first 4: count(boys) == 4", {"deck": "4 boys, 3 girls", "hand": 7}, "4! × 3!", 144),
        ("count(boys) == 2", {"deck": "4 boys, 3 girls", "hand": 3}, "C(4,2) × 3 × 3!", 108),
        ("full_house", {}, "13 × C(4,3) × 12 × C(4,2) × 5!", 3744 * 120),
        (UNLIKE_NEIGHBOURS, DIGITS, "10 × 9 × 9 × 9", 7290),
        ("ranks == 4 and card 1: not has(0)", DIGITS, "9 × 9 × 8 × 7", 4536),
        ("ranks == 4 and card 1: not has(0) and card 4: has(odd)", DIGITS, "5 × 8 × 8 × 7", 2240),
        ("sum(rank) == 5", {"deck": "3d6"}, "2 × 3", 6),
    ],
)
def test_a_count_has_no_chance_in_it(ask, settings, formula, count):
    solution = as_counts(WorkedAnswer(ask, **settings), True)
    (working,) = solution.counts
    assert (written(working.equation[0].form), working.count) == (formula, count)
    assert "chance" not in as_text(solution_blocks(solution)).lower()


def test_each_step_of_a_random_count_is_what_slow_counting_finds(tmp_path):
    found, steps = [], 0
    for seed in range(60):
        random = Random(seed)
        if seed % 3:
            source = (random_deal if seed % 3 == 1 else random_table)(random, tmp_path)
        else:
            source = random_draws(random, tmp_path, SORTS[seed // 3 % len(SORTS)], waits=False)
        solved = WorkedAnswer(source.event(1)[0], **source.settings)
        if any(s.deck.paths for s in solved.question.game.sources):
            continue
        solution = as_counts(solved, seed % 2)
        found.append(solution is not None)
        if solution:
            assert not false_equations(solution)
            steps += check_claims(solution)
    assert sum(found) > 0.6 * len(found)
    assert steps > len(found) > 40
