from collections import Counter
from random import Random

import pytest

from generator.counting.derived.effort import Effort
from generator.counting.derived.one_hand.routes import ROUTES, derivations
from generator.language.make_game import make_game
from generator.language.questions import read_question, read_table
from tests import reference
from tests.random_questions import random_table, table_of

POINTS = "points(A=4, K=3, Q=2, J=1)"


def random_cases(seed, folder):
    """Tables and a question, each with the reference's tally."""
    table = random_table(Random(seed), folder)
    (text, value), (condition, meets) = table.quantity(2), table.event(1)
    truth = Counter((value(hand),) for hand in table.hands if meets(hand))
    yield read_table(text, table.game, condition), truth
    event, holds = table.event()
    yield read_question(event, table.game), Counter((int(holds(hand)),) for hand in table.hands)
    # Two routes fit few random questions: one needs a ladder, and one a whole, regular deck.
    ladder = reference.LADDER[-len(table.game.ladder) :]  # some have no five of a kind
    rungs = (ladder.index(reference.best(hand, table.rules)) for hand in table.hands)
    yield read_table("best", table.game), Counter(zip(rungs))
    ranks, size = "23456"[: 3 + seed % 3], 3 + seed % 4
    deck = [reference.Card(suit + rank, rank, suit) for rank in ranks for suit in ("sun", "moon")]
    whole = table_of(Random(seed), folder, deck, copies=0)
    whole.settings["hand"] = size
    hands = reference.every_hand(whole.rules.deck, size, [], [])
    for by in ("rank", "suit"):
        truth = Counter((len(reference.shape(hand, by)),) for hand in hands)
        yield read_table(f"{by}s", whole.game), truth


def test_every_route_that_fits_agrees_with_the_reference_and_each_fits_often(tmp_path):
    checked = Counter()
    for seed in range(40):
        for case, truth in random_cases(seed, tmp_path):
            for route in ROUTES:
                tally = route.follow(case.game, case.key, case.given, Effort())
                assert tally in (None, truth), (seed, route.name, case.text)
                checked[route.name] += tally is not None and len(truth) > 1
    assert min(checked.values()) >= 20, checked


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
