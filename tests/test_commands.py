import os
import signal
import subprocess
import sys
import time
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

import generator
from tests.conftest import ROOT

COMMAND = [sys.executable, ROOT / "build.py"]


@pytest.mark.parametrize(
    "line", ["--trials 0", "--seed -1", "--trials many", "--out file/site", "--out file", "cuont"]
)
def test_a_bad_flag_gets_one_line(deckproof, line):
    Path("file").touch()
    ran = deckproof(line)
    assert ran.refused()
    assert len(ran.err.splitlines()) == 1


def test_a_method_that_did_not_run_is_null(deckproof):
    simulated = deckproof("count full_house --method simulate --json").json
    assert simulated["favourable"] is simulated["derived"] is simulated["enumerated"] is None
    assert (simulated["total"], simulated["trials"]) == (2_598_960, 1_000_000)
    derived = deckproof("count full_house --method derive --json").json
    assert (derived["probability"], derived["hits"], derived["trials"]) == ("6/4165", None, None)


def test_too_many_hands_are_not_enumerated_and_the_answer_says_so(deckproof):
    assert "Not enumerated" in deckproof("count 'suits <= 3' --hand 13 --trials 1000 --explain").out


def test_classify_says_what_else_a_hand_contains(deckproof):
    assert deckproof("classify AsKsQsJsTs --json").json == {
        "best": "straight_flush",
        "contains": ["royal_flush", "straight_flush", "flush", "straight", "high_card"],
        "name": "a straight flush, ace high",
        "best_five": ["AS", "KS", "QS", "JS", "10S"],
    }
    assert "five of a kind" in deckproof("classify --jokers 1 AS AH AD AC joker").out


def test_the_rarest_hands_are_dealt_without_rejection(deckproof):
    royals = deckproof("deal royal_flush -n 1000 --seed 1").out.splitlines()
    assert len(royals) == 1000
    assert set(royals) == {f"A{s} K{s} Q{s} J{s} 10{s}" for s in "CDHS"}
    assert len(set(generator.deal("points(A=4, K=3, Q=2, J=1) == 37", 100, hand=13, seed=1))) == 4


def test_the_api_gives_fractions_and_notebook_tables():
    odds, table = generator.count("flush"), generator.table("count(A)", hand=2, given="has(A)")
    assert odds.probability == Fraction(5108, 2598960)
    assert dict(table) == {1: Fraction(32, 33), 2: Fraction(1, 33)}
    assert "<td>5,108</td>" in odds._repr_html_()
    assert "<td>192</td>" in table._repr_html_()


def test_a_derived_count_loads_no_heavy_library():
    script = (
        "import sys; from generator.cli import main; main(['count', 'pair', '--method', 'derive']);"
        "print({'numpy', 'matplotlib', 'pydantic', 'jinja2'} & set(sys.modules))"
    )
    out = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)
    assert out.strip().endswith(b"set()")


def test_a_table_of_poker_hands_loads_nothing_for_draws_or_means():
    script = "import sys, generator; generator.table('best', method='derive'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "generator.counting.solving" in loaded
    for module in ("generator.counting.weighted_space", "generator.counting.tables.linearity"):
        assert find_spec(module) and module not in loaded


@pytest.mark.parametrize("arguments", [["caesar"], ["deal", "-n", "100000"]])
def test_a_closed_pipe_is_no_error(arguments):
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, *arguments], stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses worker processes")
def test_ctrl_c_leaves_no_traceback_and_no_process():
    two_cores = "from generator import cli, cores; cores.core_count = lambda: 2; exit(cli.main())"
    # Tests run as a shell's background job would pass on an ignored Ctrl-C.
    heard = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    command = [sys.executable, "-c", heard + two_cores, "count", "pair", "--trials", "10000000000"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True) as run:
        while len(workers := psutil.Process(run.pid).children()) < 2:
            assert run.poll() is None
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        assert run.communicate(timeout=60)[1] == b"Stopped.\n"
    assert run.returncode == 130
    assert not any(worker.is_running() for worker in workers)
