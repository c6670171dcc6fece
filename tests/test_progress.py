"""Long work shows on a terminal that it is going on."""

import sys
import time

import pytest

from generator import cores, solve
from generator.cli import main


@pytest.fixture
def slow_count(monkeypatch, capfd):
    """Counts a flush, and waits inside the count until the stopwatch has had its turn."""

    def run(*, terminal):
        shown, answer = [], solve.answer_question

        def slowly(*arguments):
            for _ in range(500 if terminal else 5):
                time.sleep(0.02)
                shown.append(capfd.readouterr().err)
                if any(shown):
                    break
            return answer(*arguments)

        monkeypatch.setattr(cores, "_QUIET", 0.02)
        monkeypatch.setattr(solve, "answer_question", slowly)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
        assert main(["count", "flush", "--method", "derive"]) == 0
        return "".join(shown), capfd.readouterr().err

    yield run
    cores._progress_shown.set(False)


def test_a_long_count_shows_its_seconds_and_then_clears_them(slow_count):
    during, after = slow_count(terminal=True)
    assert "Counting, " in during and " s so far" in during
    assert after.endswith(" \r")


def test_a_log_gets_no_progress(slow_count):
    assert slow_count(terminal=False) == ("", "")
