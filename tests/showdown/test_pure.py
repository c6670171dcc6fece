"""The derived method in pure Python, which the browser runs, and showdowns without NumPy."""

import subprocess
import sys
from collections import Counter

import pytest

from generator.counting.plan import Plan
from generator.showdown.methods import Methods
from generator.showdown.question import HAND_TYPES, read_showdown
from generator.showdown.share import added_up
from generator.showdown.verdict import settle
from tests import reference
from tests.conftest import ROOT
from tests.random_showdowns import random_showdown

WITHOUT_NUMPY = """
import sys
sys.modules["numpy"] = None
from generator import BadInput, equity
from generator.cli import main
print(equity("AhKh", "QsQc", board="Qh8h3d"))
try:
    equity("AsAh", *["random"] * 9)
except BadInput as fault:
    print(fault)
sys.exit(main(["equity", "AA", "KK", "--method", "simulate"]))
"""


@pytest.mark.parametrize("seed", range(200, 230))
def test_random_showdowns_are_counted_as_the_reference_does(seed):
    texts, ranges, board, dead = random_showdown(seed, 4 if seed % 3 == 0 else 2)
    total, truths = reference.showdown(ranges, board, dead)
    verdict = settle(read_showdown(texts, "".join(board), "".join(dead)), Plan(), Methods())
    assert verdict.total == total
    for share, truth in zip(verdict.shares, truths, strict=True):
        wins = {rung.key: row[1] for rung, row in zip(HAND_TYPES, share.derived, strict=True)}
        assert (+Counter(wins), share.equity) == (truth["wins"], truth["pots"] / total)


def test_without_numpy_a_showdown_is_derived_and_says_what_did_not_run():
    ran = subprocess.run(
        [sys.executable, "-c", WITHOUT_NUMPY], cwd=ROOT, capture_output=True, text=True
    )
    assert "23/90" in ran.stdout and "AhKh is ahead after: Jh Th" in ran.stdout
    assert "Not enumerated: it needs NumPy" in ran.stdout
    assert "Cannot count this. Not derived: the players have too many hands" in ran.stdout
    assert ran.returncode == 2 and ran.stderr.startswith("error: Cannot simulate this: it needs")


def test_a_simulation_that_finds_no_deal_does_not_deny_those_that_were_counted():
    methods = Methods(simulate=lambda showdown, plan: added_up([{}, {}]))
    verdict = settle(read_showdown(["AA", "AK"], "2c3c4d"), Plan(), methods)
    assert verdict.total == 6 * 8 * 990
    assert "Not simulated: the ranges fit together too seldom." in verdict.notes
