"""Holds a browser's own processes to a sixth of their speed, on Linux.

DevTools' throttle leaves workers alone, so the processes are stopped and continued from outside.
Each browser has its own sixth of every period, so that several can be timed at once.
"""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Event, Process
from multiprocessing.synchronize import Event as Flag
from pathlib import Path

from playwright.sync_api import Browser

SLOWER = 6
LANES = 4
_PERIOD = 0.018  # Seconds.


def process_ids(browser: Browser) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found]


def python_seconds(browser: Browser) -> float:
    """The processor time of the workers, which is where all Python runs."""
    threads = (t for pid in process_ids(browser) for t in Path(f"/proc/{pid}/task").iterdir())
    workers = (t for t in threads if (t / "comm").read_text().startswith("DedicatedWorker"))
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in workers) / 1e9


def _hold(group: int, lane: int, done: Flag) -> None:
    with suppress(PermissionError):  # A busy machine would otherwise wake it late.
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    while not done.is_set():
        os.killpg(group, signal.SIGSTOP)
        time.sleep((lane * _PERIOD / LANES - time.monotonic()) % _PERIOD)
        os.killpg(group, signal.SIGCONT)
        time.sleep(_PERIOD / SLOWER)


@contextmanager
def slowed(browser: Browser, lane: int) -> Iterator[None]:
    """Playwright gives each browser a process group of its own."""
    group, done = os.getpgid(process_ids(browser)[0]), Event()
    assert group != os.getpgrp()
    holder = Process(target=_hold, args=(group, lane, done))
    holder.start()
    try:
        yield
    finally:
        done.set()
        holder.join()
