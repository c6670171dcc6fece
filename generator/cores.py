"""Running a list of jobs on every core, in order, with progress on a terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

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
    return sys.platform == "linux" and threading.active_count() == 1


def _with_progress(results: Iterator[Done], total: int, label: str) -> Iterator[Done]:
    if not _progress_shown.get() or _inside_a_job.get():
        return results
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its monitor is a thread, and we fork
    layout = "{desc} {percentage:3.0f}% |{bar:30}| {remaining} left"
    return iter(tqdm(results, label, total, leave=False, delay=0.5, bar_format=layout))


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
