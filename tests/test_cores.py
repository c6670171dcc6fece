import os
import subprocess
import sys

import pytest

from generator import cores
from tests.conftest import ROOT

PRELUDE = """
import multiprocessing, os, sys, threading
import generator
from generator import cores

forks = []
os.register_at_fork(before=lambda: forks.append(1))

def spread(_=None):
    return list(cores.on_every_core(abs, [-1, -2, -3], ""))
"""
TWO_CORES = "cores.core_count = lambda: 2\n"


def printed(script):
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=120).strip()


def test_seven_cards_are_counted_inside_a_callers_pool():
    script = """
def flushes(hand):
    return generator.count("flush", hand=hand, method="enumerate").favourable

with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(flushes, [7]))
"""
    assert printed(TWO_CORES + script) == "[4047644]"


def test_a_caller_with_threads_is_not_forked():
    script = "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
    assert printed(TWO_CORES + script + "print(spread(), forks)") == "[1, 2, 3] []"


def test_a_caller_without_threads_gets_processes_every_time():
    forks = 4 if sys.platform == "linux" else 0
    assert printed(TWO_CORES + "spread(), spread(); print(len(forks))") == str(forks)


@pytest.mark.parametrize("platform", ["emscripten", "wasi"])
def test_jobs_run_in_turn_where_there_are_no_threads_or_processes(monkeypatch, platform):
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.delattr(cores, "_workers")
    assert list(cores.on_every_core(abs, [-1, -2, -3], "")) == [1, 2, 3]
