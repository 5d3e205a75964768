"""Runs numbered tasks in worker processes, with a progress bar."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from gaple.errors import CommandError

_MAX_BATCHES = 2000
_T = TypeVar("_T")


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _start_worker() -> None:
    """A worker leaves Ctrl+C to its parent, and ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _run_batch(task: Callable[[int], _T], numbers: range) -> list[_T]:
    return [task(number) for number in numbers]


def map_with_progress(task: Callable[[int], _T], count: int, jobs: int, unit: str) -> list[_T]:
    """`task` of each number below `count`, in order."""
    if sys.platform != "win32":
        # The other methods start a new Python, which prints a traceback or a warning at Ctrl+C.
        multiprocessing.set_start_method("fork", force=True)
    numbers, size = range(count), 1 + count // _MAX_BATCHES
    if jobs == 1:
        return [task(number) for number in tqdm(numbers, unit=unit)]
    pool = ProcessPoolExecutor(min(jobs, count), initializer=_start_worker)
    try:
        batches = [pool.submit(_run_batch, task, numbers[at : at + size]) for at in numbers[::size]]
        results = (result for batch in batches for result in batch.result())
        return list(tqdm(results, total=count, unit=unit))
    except BrokenProcessPool as error:
        raise CommandError(
            "A worker process was killed, perhaps for lack of memory; try fewer --jobs."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
