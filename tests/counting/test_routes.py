from collections import Counter
from random import Random

import pytest

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import ROUTES, derivations
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from tests.random_questions import random_table

POINTS = "points(A=4, K=3, Q=2, J=1)"


@pytest.mark.parametrize("seed", range(40))
def test_every_route_that_fits_agrees_with_the_reference(seed, tmp_path):
    table = random_table(Random(seed), tmp_path)
    (text, value), (condition, meets) = table.quantity(2), table.event(1)
    asked = read_table(text, table.game, condition)
    event, holds = table.event()
    question = read_question(event, table.game)
    for case, truth in (
        (asked, Counter((value(hand),) for hand in table.hands if meets(hand))),
        (question, Counter((int(holds(hand)),) for hand in table.hands)),
    ):
        for route in ROUTES:
            tally = route.follow(case.game, case.key, case.given, Effort())
            assert tally in (None, truth), (route.name, case.text)


@pytest.mark.parametrize(
    ("quantity", "condition"),
    [
        (POINTS, None),
        ("suit_shape", None),
        ("shape", None),
        ("suits", None),
        ("best", None),
        ("run", None),
        (POINTS, "suits(size < 2) == 0 and suits(size == 2) <= 1"),
        ("suits(has(A, K))", "count(hearts) >= 5"),
    ],
)
def test_a_question_about_a_bridge_hand_is_counted_by_two_routes(quantity, condition):
    asked = read_table(quantity, make_game(hand=13), condition)
    first, second = derivations(asked.game, asked.key, asked.given)
    assert first.route != second.route
    assert first.tally == second.tally
