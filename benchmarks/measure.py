"""Running one contender in a process of its own, for its time, its answer and its memory."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
REPEATS = 3
_LONG = 8  # seconds; anything slower is run only once
_PATIENCE = 240

# A contender sets itself up, and returns the work to be timed. The work returns its answer.
Work = Callable[[], Any]


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float
    answer: Any


def measure(contender: str, *arguments: object, repeats: int = REPEATS) -> Measured:
    """The best of a few cold runs. Watching memory takes time, so that has a run to itself."""
    command = [sys.executable, "-m", "benchmarks.measure", contender, json.dumps(arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        peak = _peak_memory(process)
        runs = [json.loads(process.communicate()[0])]
    for _ in range(repeats if runs[0]["seconds"] < _LONG else 0):
        runs.append(json.loads(subprocess.check_output(command, cwd=ROOT)))
    return Measured(min(run["seconds"] for run in runs), peak / 1e6, runs[0]["answer"])


def _peak_memory(process: "subprocess.Popen[bytes]") -> int:
    """Of the process and its children together, with the pages that they share counted once."""
    import psutil

    peak, deadline = 0, time.monotonic() + _PATIENCE
    while process.poll() is None:
        if time.monotonic() > deadline:
            process.kill()
            raise TimeoutError(f"stopped after {_PATIENCE} s")
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            sizes = (p.memory_full_info() for p in (parent, *parent.children(recursive=True)))
            peak = max(peak, sum(getattr(size, "pss", size.rss) for size in sizes))
        time.sleep(0.01)
    return peak


if __name__ == "__main__":
    module, name = sys.argv[1].split(".")
    work: Work = getattr(import_module(f"benchmarks.{module}"), name)(*json.loads(sys.argv[2]))
    start = time.perf_counter()
    answer = work()
    print(json.dumps({"seconds": time.perf_counter() - start, "answer": answer}))
