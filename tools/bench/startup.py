"""Start-up against an untuned PyScript page that prints one word: python -m tools.bench.startup

The two pages take turns. Cold is a new browser profile; warm is that profile, launched again;
the third launch resumes a game, and by then the browser has also saved the code that it compiled.
That launch then reloads the page.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from gaple.site import Files, node, read_tree, site_files
from gaple.site.size import LIMIT, weight
from tests.support.stage import HEARTBEAT, SETTLE_MS, launch_profile, serving
from tools.bench.slow_line import SlowLine

# For each kind of start, the target for ready / untuned. A reload has no untuned page beside it.
_TARGETS = {"cold": 0.5, "warm": 0.4, "resumed": 0.36, "reloaded": None}
_SHOWN = 0.1  # The target for shown / untuned.
_STALL_MS = 100
_KBIT, _FIRST_KB, _FIRST_SECONDS = 1600, 100, 2
_UNTUNED = b"""<!doctype html>
<meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<script>addEventListener("py:done", () => performance.mark("gaple:ready"))</script>
<py-config hidden>interpreter = "./pyodide/pyodide.mjs"</py-config>
<script type="py">print("word")</script>
"""
MARKS = """window.marks = new Promise((resolve, reject) => {
  setTimeout(reject, 300000, "The page did not start.");
  const at = (name) => performance.getEntriesByName(`gaple:${name}`)[0]?.startTime ?? 0;
  const report = () => at("ready") && resolve([performance.timeOrigin, at("shown"), at("ready")]);
  new PerformanceObserver(report).observe({ type: "mark" });
});"""
CACHING_MS = 3000


class Start(NamedTuple):
    """In milliseconds: `origin` since 1970, and the marks since then."""

    origin: float
    shown: float
    ready: float
    stall: float


def _untuned() -> Files:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": _UNTUNED} | {
        f"{folder}/{name}": data
        for folder, package in folders.items()
        for name, data in read_tree(node.MODULES / package).items()
    }


@contextmanager
def _launched(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with launch_profile(playwright, profile) as context:
        context.add_init_script(HEARTBEAT + MARKS)
        page = context.pages[0]
        page.wait_for_timeout(SETTLE_MS)
        yield page


def _open(page: Page, url: str) -> Start:
    if page.url == url:
        page.reload(wait_until="commit")
    else:
        page.goto(url, wait_until="commit")
    origin, shown, ready = page.evaluate("window.marks")
    page.wait_for_timeout(CACHING_MS)
    return Start(origin, shown, ready, page.evaluate("longestStall()"))


def start(playwright: Playwright, profile: Path, url: str) -> Start:
    with _launched(playwright, profile) as page:
        return _open(page, url)


def _launch(playwright: Playwright, profile: Path, url: str, kind: str) -> dict[str, Start]:
    with _launched(playwright, profile) as page:
        found = {kind: _open(page, url)}
        is_game = page.locator("[data-screen]").count() > 0
        if is_game and kind == "warm":
            page.click("[data-action=start]")
            page.wait_for_selector("[data-playable], [data-action=confirm]:enabled")
            page.wait_for_timeout(500)
        elif is_game and kind == "resumed":
            found["reloaded"] = _open(page, url)
        return found


def _measure(playwright: Playwright, files: Files, runs: int) -> dict[tuple[str, str], list[Start]]:
    starts: dict[tuple[str, str], list[Start]] = {}
    with serving(files) as gaple, serving(_untuned()) as untuned:
        pages = [("gaple", gaple.url), ("untuned", untuned.url)]
        for _ in range(runs):
            with tempfile.TemporaryDirectory() as folder:
                for launch in ("cold", "warm", "resumed"):
                    for name, url in pages:
                        for kind, found in _launch(
                            playwright, Path(folder) / name, url, launch
                        ).items():
                            starts.setdefault((kind, name), []).append(found)
            pages.reverse()
    return starts


def _held_to(target: float, label: str, figures: list[float], digits: int = 2) -> bool:
    low, middle, high = (f"{pick(figures):.{digits}f}" for pick in (min, median, max))
    met, spread = median(figures) <= target, f" ({low} to {high})" * (len(figures) > 1)
    print(f"  {label}: {middle}{spread}, target {target}{'' if met else ': MISSED'}", flush=True)
    return met


def _first_visit(playwright: Playwright, files: Files, kbit: int) -> Iterator[bool]:
    line = SlowLine(kbit)
    with line.serving(files) as url, tempfile.TemporaryDirectory() as folder:
        found = start(playwright, Path(folder), url)
    print(f"first visit at {kbit} kbit/s: ready in {found.ready / 1000:.1f} s")
    sent = line.sent_by((found.origin + found.shown) / 1000)
    yield _held_to(_FIRST_SECONDS, "seconds to shown", [found.shown / 1000])
    yield _held_to(_FIRST_KB, "KB by then", [sent / 1000], 0)


def _compare(kind: str, ours: list[Start], theirs: list[Start]) -> Iterator[bool]:
    _, shown, ready, _ = map(median, zip(*ours, strict=True))
    print(f"{kind}: shown in {shown:.0f} ms, ready in {ready:.0f} ms")
    if ready_target := _TARGETS[kind]:
        _, _, untuned, stall = map(median, zip(*theirs, strict=True))
        print(f"  untuned: ready in {untuned:.0f} ms, with a stall of {stall:.0f} ms")
        shares = [a.ready / b.ready for a, b in zip(ours, theirs, strict=True)]
        yield _held_to(ready_target, "ready / untuned", shares)
        shares = [a.shown / b.ready for a, b in zip(ours, theirs, strict=True)]
        yield _held_to(_SHOWN, "shown / untuned", shares)
    yield _held_to(_STALL_MS, "longest stall, ms", [each.stall for each in ours], 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, choices=range(1, 100), metavar="N")
    parser.add_argument("--kbit", type=int, default=_KBIT, help="the first visit's line")
    options = parser.parse_args()
    files = site_files()
    print("size")
    met = [_held_to(LIMIT / 1e6, "MB gzipped", [weight(files) / 1e6])]
    with sync_playwright() as playwright:
        met += _first_visit(playwright, files, options.kbit)
        starts = _measure(playwright, files, options.runs)
    for kind in _TARGETS:
        met += _compare(kind, starts[kind, "gaple"], starts.get((kind, "untuned"), []))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
