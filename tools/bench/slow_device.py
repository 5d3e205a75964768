"""Every wait on a slow device, against another release: python -m tools.bench.slow_device SITE

SITE is a folder that the other release's `gaple build` wrote. Both play the same deals, side by
side, each in a Chromium of its own at a sixth of its speed.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import Manager
from pathlib import Path
from queue import Queue
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Browser

from gaple.arena import markdown_table
from gaple.site import read_tree, site_files
from gaple.site.relays import with_relays
from tests.support import stage
from tests.support.brokers import Mosquitto
from tools.bench.throttle import LANES, slowed
from tools.bench.waits import PARTS, Phone

_MANY_ROUNDS = 20_000
_BUSY_LOOP = """() => {
  const start = performance.now();
  for (let step = 0, sum = 0; step < 3e7; step++) sum = (sum + step) % 1009;
  return performance.now() - start;
}"""


class Job(NamedTuple):
    part: str
    rounds_stored: int
    url: str


def _busy_loop(browser: Browser) -> float:
    with browser.new_page() as page:
        return float(median(page.evaluate(_BUSY_LOOP) for _ in range(3)))


def _run(job: Job, seed: int, repeats: int, lanes: "Queue[int]") -> list[tuple[str, float]]:
    lane = lanes.get()
    try:
        with stage.chromium() as browser, slowed(browser, lane):
            phone = Phone(browser, job.url, job.rounds_stored, seed, repeats)
            return [*PARTS[job.part](phone)]
    finally:
        lanes.put(lane)


def _how_much_slower() -> float:
    with stage.chromium() as browser:
        time.sleep(stage.SETTLE_MS / 1000)
        usual = _busy_loop(browser)
        with slowed(browser, 0):
            return _busy_loop(browser) / usual


def _typical(times: list[float]) -> float:
    """The mean of the middle half. A median would jump by a whole period of the throttle."""
    quarter = (len(times) + 1) // 4
    return mean(sorted(times)[quarter : len(times) - quarter])


def _cells(now: list[float] | None, then: list[float] | None) -> Iterator[str]:
    yield from (f"{_typical(times):,.0f}" if times else "" for times in (now, then))
    yield f"{_typical(now) / _typical(then):.2f}" if now and then else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--stored", nargs="+", type=int, default=(0, _MANY_ROUNDS), help="rounds")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals")
    options = parser.parse_args()
    print(f"a busy loop takes {_how_much_slower():.1f}× as long", flush=True)
    times: dict[str, dict[tuple[int, str], list[float]]] = {}
    with (
        Mosquitto() as broker,
        stage.serving(with_relays(site_files(), [broker.url])) as own,
        stage.serving(read_tree(options.site)) as other,
        Manager() as manager,
        ProcessPoolExecutor(LANES) as pool,
    ):
        lanes = manager.Queue()
        for lane in range(LANES):
            lanes.put(lane)
        jobs = [
            Job(part, stored, url)
            for part in options.only
            for stored in options.stored
            for url in (own.url, other.url)
            if url == own.url or part != "guest"  # The other site has no relay.
        ]
        runs = [pool.submit(_run, job, options.seed, options.repeats, lanes) for job in jobs]
        for job, run in zip(jobs, runs, strict=True):
            if error := run.exception():
                print(f"{job} failed: {error}")
            for name, took in () if error else run.result():
                times.setdefault(name, {}).setdefault(job[1:], []).append(took)
    rows = [["In ms", "Times"]]
    for stored in options.stored:
        rows[0] += [f"{stored:,} rounds stored", "The other", "Ratio"]
    for name, found in times.items():
        rows.append([name, str(len(next(iter(found.values()))))])
        for stored in options.stored:
            rows[-1] += _cells(*(found.get((stored, site.url)) for site in (own, other)))
    print(markdown_table(rows))
    return int(any(run.exception() for run in runs))


if __name__ == "__main__":
    sys.exit(main())
