"""Showdowns with known answers."""

import pytest

from tests.known_showdowns import KNOWN

TOO_MANY_TO_VISIT = {"Aces against any two cards", "Two ranges"}


@pytest.mark.parametrize("name", KNOWN)
def test_each_showdown_is_right_to_the_last_digit(deckproof, name):
    line, total, wins, ties, equity = KNOWN[name]
    answer = deckproof(f"equity {line} --trials 30000 --json").json
    first = answer["players"][0]
    assert answer["total"] == total
    assert (first["wins"], first["ties"], first["equity"]) == (wins, ties, equity)
    assert first["hand"] == line.split()[0]
    enumerated = [] if name in TOO_MANY_TO_VISIT else ["enumerated"]
    assert answer["methods"] == ["derived", *enumerated, "simulated"]
