"""Running a list of jobs on every core, in order, with progress on a terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

_QUIET = 2  # seconds with no sign of progress
_BAR_WIDTH = 64

_progress_shown = ContextVar("progress_shown", default=False)
_inside_a_job = ContextVar("inside_a_job", default=False)
_inherited: Callable[[int], Any]


def core_count() -> int:
    if sys.platform in ("emscripten", "wasi"):  # they have neither threads nor processes
        return 1
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def show_progress() -> None:
    """For the command line: the library itself prints nothing."""
    _progress_shown.set(sys.stderr.isatty())


class _Stopwatch(threading.Thread):
    """Shows the seconds while no bar moves. It takes no lock, so it is safe to fork beside it."""

    running: "_Stopwatch | None" = None

    def __init__(self, label: str) -> None:
        super().__init__(daemon=True)
        self.label, self.done = label, threading.Event()
        self.started = self.bar_moved = monotonic()

    def run(self) -> None:
        line = ""
        while not self.done.wait(_QUIET / 4):
            if monotonic() - self.bar_moved > _QUIET:
                line = f"{self.label}, {monotonic() - self.started:.0f} s so far".ljust(_BAR_WIDTH)
                os.write(2, f"\r{line}".encode())
        os.write(2, f"\r{' ' * len(line)}\r".encode() if line else b"")


@contextmanager
def stopwatch(label: str) -> Iterator[None]:
    """Shows on a terminal that long work is going on, where there is no telling how long."""
    if not _progress_shown.get() or _inside_a_job.get() or _Stopwatch.running:
        yield
        return
    watch = _Stopwatch.running = _Stopwatch(label)
    watch.start()
    try:
        yield
    finally:
        _Stopwatch.running = None
        watch.done.set()
        watch.join()


def on_every_core(
    work: Callable[[Job], Done], jobs: Sequence[Job], label: str, *, heavy: bool = True
) -> Iterator[Done]:
    """`map(work, jobs)`. Starting workers takes time, so work that is not heavy stays here."""
    cores = min(core_count(), len(jobs)) if heavy and not _in_a_worker() else 1
    if cores < 2:
        yield from _with_progress(map(work, jobs), len(jobs), label)
        return
    with _workers(lambda index: work(jobs[index]), len(jobs), cores) as results:
        yield from _with_progress(results, len(jobs), label)


def _in_a_worker() -> bool:
    """Ours, or one of the caller's own pool: either way the other cores are already busy."""
    multiprocessing = sys.modules.get("multiprocessing")  # no worker is without it
    return _inside_a_job.get() or bool(multiprocessing and multiprocessing.current_process().daemon)


def _safe_to_fork() -> bool:
    """A fork copies other threads' locks but not the threads, so nothing would release them."""
    return sys.platform == "linux" and threading.active_count() == 1 + bool(_Stopwatch.running)


def _with_progress(results: Iterator[Done], total: int, label: str) -> Iterator[Done]:
    if not _progress_shown.get() or _inside_a_job.get():
        yield from results
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread, and we fork
    layout = "{desc} {percentage:3.0f}% |{bar:30}| {remaining} left"
    with stopwatch(label):
        for result in tqdm(results, label, total, leave=False, delay=0.5, bar_format=layout):
            if _Stopwatch.running:
                _Stopwatch.running.bar_moved = monotonic()
            yield result


@contextmanager
def _workers(work: Callable[[int], Done], jobs: int, cores: int) -> Iterator[Iterator[Done]]:
    from multiprocessing import get_context
    from multiprocessing.pool import ThreadPool

    if not _safe_to_fork():
        # Threads are slower, but spawning would run the caller's script again.
        with ThreadPool(cores, _inside_a_job.set, (True,)) as threads:
            yield threads.imap(work, range(jobs))
        return
    # Workers inherit a blocked Ctrl-C: only this process hears it, and leaving the pool ends them.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        with get_context("fork").Pool(cores, _inherit, (work,)) as pool:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
            yield pool.imap(_run_inherited, range(jobs), chunksize=1 + jobs // 2000)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _inherit(work: Callable[[int], Any]) -> None:
    global _inherited
    _inherited = work
    _inside_a_job.set(True)


def _run_inherited(index: int) -> Any:
    return _inherited(index)
