"""Nothing leaves `solve` unchecked: not one of a batch, and not what is worked out afterwards."""

from fractions import Fraction
from pathlib import Path

import pytest

from generator import Disagreement, table
from generator.counting import mulligans
from generator.counting.answer import Answer
from generator.counting.plan import Plan
from generator.language.make_game import make_game
from generator.language.questions import read_question
from generator.solve import solve


@pytest.mark.parametrize("moment", ["mean", "variance"])
def test_a_slip_in_a_moment_stops_every_front_end(moment, deckproof, build_report, monkeypatch):
    command = "table 'count(aces)' --method derive"
    assert deckproof(command).code == 0
    right = getattr(Answer, moment).fget
    monkeypatch.setattr(Answer, moment, property(lambda self: right(self) + Fraction(1, 10**12)))
    ran = deckproof(command)
    assert (ran.code, ran.out) == (1, "")
    assert f"The {moment} came to" in ran.err
    with pytest.raises(Disagreement):
        table("count(aces)", method="simulate", trials=100)
    assert build_report("[[table]]\nname = 'Aces'\nof = 'count(aces)'").code == 1
    assert not Path("site").exists()


def test_one_of_a_batch_is_checked_before_the_batch_is(monkeypatch):
    question = read_question("has(ace)", make_game(keep="has(ace)", tries=3))
    monkeypatch.setattr(mulligans, "weights", lambda total, _, tries: (total ** (tries - 1),) * 2)
    with pytest.raises(Disagreement, match="simulated"):
        solve(question, Plan(trials=2000, batched=True))
