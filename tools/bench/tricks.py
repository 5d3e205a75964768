"""What each trick of the start saves: python -m tools.bench.tricks

The site is built once more for each, from a copy of the checkout with that trick edited out. All
are then started in turns, in new tabs of one browser that holds them for offline use.
"""

import argparse
import gzip
import lzma
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from math import exp, log, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from playwright.sync_api import BrowserContext, sync_playwright

from gaple.site import ROOT, Files, read_tree, site_files
from gaple.site.size import weight
from tests.support.stage import launch_profile, serving
from tools.bench.startup import CACHING_MS, MARKS


class Edit(NamedTuple):
    path: str
    old: str
    new: str


_CUSTOMIZE = "gaple/site/pyodide_customize.py"
_STDLIB, _TRACE = "gaple/site/stdlib.py", "gaple/site/pyodide_trace.py"
# By the names in docs/startup.md. The other tricks are needed for the page to start.
WITHOUT = {
    "trimmed library": [
        Edit(_STDLIB, "for name in needed if", 'for name in whole if name.endswith(".py") and'),
        Edit("gaple/site/size.py", "5_000_000", "50_000_000"),
    ],
    "stubs": [
        Edit(_STDLIB, "def _imports(", "_STUBS, _UNUSED = {}, ()\ndef _imports("),
        Edit(_STDLIB, '"traceback", ', '"html", "traceback", '),
        Edit(_TRACE, '*("selectors", "shutil", "tempfile", "zipfile"),', ""),
    ],
    "bundled modules": [Edit("gaple/site/archive.py", "not name.startswith(loose)", "False")],
    "deferred imports": [Edit(_CUSTOMIZE, "proxy = type(sys)(name)", "return")],
    "code cache": [Edit("ui/web/boot/download.js", 'self.name === "served"', "false")],
}
_SETTLE_MS = 300


def _built(edits: list[Edit]) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "checkout")
        unwanted = shutil.ignore_patterns(".*", "node_modules", "build", "docs", "tests")
        shutil.copytree(ROOT, copy, ignore=unwanted)
        (copy / "node_modules").symlink_to(ROOT / "node_modules")
        for path, old, new in edits:
            source = (copy / path).read_text("utf-8")
            if old not in source:
                raise LookupError(f"{path} no longer has {old}")
            (copy / path).write_text(source.replace(old, new), "utf-8")
        command = [sys.executable, "-m", "gaple", "build", "--out", "site"]
        subprocess.run(command, cwd=copy, check=True, stdout=subprocess.DEVNULL)
        return read_tree(copy / "site")


def _ready(context: BrowserContext, url: str, linger_ms: int = 0) -> float:
    with context.new_page() as page:
        page.wait_for_timeout(_SETTLE_MS)
        page.goto(url, wait_until="commit")
        ready: float = page.evaluate("window.marks")[2]
        page.wait_for_selector("[data-offline=ready]")
        page.wait_for_timeout(linger_ms)
    return ready


def _time(sites: Mapping[str, Files], runs: int) -> dict[str, list[float]]:
    with ExitStack() as stack:
        urls = {name: stack.enter_context(serving(files)).url for name, files in sites.items()}
        profile = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        context = stack.enter_context(launch_profile(playwright, profile))
        context.add_init_script(MARKS)
        times: dict[str, list[float]] = {name: [] for name in sites}
        # The first start downloads, and the next two fill the browser's cache of compiled code.
        for url in [*urls.values()] * 3:
            _ready(context, url, CACHING_MS)
        for run in range(runs):
            for name in random.Random(run).sample(sorted(sites), len(sites)):
                times[name].append(_ready(context, urls[name]))
    return times


def compare(without: Mapping[str, list[Edit]], runs: int) -> None:
    whole = site_files()
    size = weight(whole)
    packed = [data for name, data in whole.items() if name.endswith(".xz")]
    more = sum(len(gzip.compress(lzma.decompress(data), 6)) - len(data) for data in packed)
    print(f"{'xz':18} saves {more / (size + more):5.1%} of the size", flush=True)
    sites = {name: _built(edits) for name, edits in without.items()}
    # Every figure is relative to the unedited site, so that is timed twice in each run.
    times = _time({"": whole, "again": whole, **sites}, runs)
    usual = [sqrt(a * b) for a, b in zip(times[""], times["again"], strict=True)]
    for name, files in sites.items():
        logs = [log(a / b) for a, b in zip(usual, times[name], strict=True)]
        saved, margin = 1 - exp(fmean(logs)), 2 * stdev(logs) / sqrt(runs)
        print(
            f"{name:18} saves {1 - size / weight(files):5.1%} of the size,"
            f" {saved:5.1%} ±{100 * margin:.1f} of the start"
        )
    print(f"with all of them, a start takes {fmean(usual):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30, choices=range(2, 1000), metavar="N")
    parser.add_argument("--only", nargs="+", choices=WITHOUT, default=WITHOUT, metavar="TRICK")
    options = parser.parse_args()
    compare({name: WITHOUT[name] for name in options.only}, options.runs)


if __name__ == "__main__":
    main()
