"""Wherever a formula is given, its value and that of each step are what slow counting finds."""

from collections import Counter
from fractions import Fraction
from random import Random

from tests import reference
from tests.random_deals import random_deal, random_mulligan
from tests.random_draws import SORTS, random_draws
from tests.random_questions import random_table, random_typed_table
from tests.working.claims import check_claims
from tests.working.solutions import WorkedAnswer, assert_it_reads_well, value_of


def test_most_random_questions_get_a_formula_and_it_is_right(tmp_path):
    found, steps = [], 0
    for seed in range(50):
        random = Random(seed)
        table = random_table(random, tmp_path) if seed % 5 else random_typed_table(random)
        for _ in range(2):
            text, holds = table.event()
            solved, hands = WorkedAnswer(text, **table.settings), sum(map(holds, table.hands))
            if solved.expression:
                assert value_of(solved.expression) == hands, text
            if 0 < hands < len(table.hands):
                found.append(solved.expression is not None)
            assert_it_reads_well(solved)
            steps += check_claims(solved.solution)
    assert sum(found) >= 0.85 * len(found) > 30
    assert steps > 2 * len(found)


def test_a_formula_for_a_deal_a_condition_or_a_mulligan_is_right(tmp_path):
    checked = Counter(kind for seed in range(45) for kind in formulas_checked(seed, tmp_path))
    assert checked >= Counter(deal=10, condition=5, mulligan=5, step=150), checked


def formulas_checked(seed, tmp_path):
    """Checks two random questions, and yields the kinds of each that has a formula to check."""
    random = Random(seed)
    source = random_deal(random, tmp_path) if seed % 3 else random_table(random, tmp_path)
    outcomes = source.shuffles if seed % 3 else source.hands
    mulligan = random_mulligan(source, outcomes) if seed % 4 == 0 else {}
    (text, holds), (condition, meets) = source.event(1), source.event(0)
    for ask, given in ((text, None), (f"{text} given {condition}", meets)):
        truth = reference.chances(outcomes, holds, given, **mulligan)
        if not truth:  # nothing meets the condition
            continue
        solved = WorkedAnswer(ask, **source.settings)
        if all(entry["expression"] for entry in solved.entries):
            top, *bottom = (value_of(entry["expression"]) for entry in solved.entries)
            assert top / (bottom[0] if bottom else solved.figure.total) == truth.get(True, 0), ask
            if 0 < truth.get(True, 0) < 1:
                kinds = {"deal": seed % 3, "condition": given, "mulligan": mulligan}
                yield from filter(kinds.get, kinds)
        assert_it_reads_well(solved)
        yield from ["step"] * check_claims(solved.solution)


def test_most_random_draws_get_a_formula_and_it_is_right(tmp_path):
    found, steps = [], 0
    for seed in range(70):
        source = random_draws(Random(seed), tmp_path, SORTS[seed % len(SORTS)])
        (text, holds), (condition, meets) = source.event(1), source.event(0)
        for ask, given in ((text, None), (f"{text} given {condition}", meets)):
            truth = source.chances(holds, given)
            if not 0 < truth.get(True, 0) < 1:
                continue
            solved = WorkedAnswer(ask, **source.settings)
            formulas = [entry["chance_expression"] for entry in solved.entries]
            found.append(all(formulas))
            if all(formulas):
                chances = (value_of(formula, of_a_chance=True) for formula in formulas)
                assert Fraction(*chances) == truth[True], ask
            assert_it_reads_well(solved)
            steps += check_claims(solved.solution)
    assert sum(found) >= 0.85 * len(found) > 30
    assert steps > 2 * len(found)
