"""Plays a round offline in Firefox ESR and in WebKitGTK: python -m tests.support.other_browsers"""

import sys
import tempfile
from pathlib import Path

from gaple.site import Files, site_files
from tests.support.drivers import DriverError, Tab, firefox, webkit
from tests.support.harness import Harness
from tests.support.stage import PLAY_A_ROUND, PLAY_FAST, Uncached, serving

_UNTIL_READY = """new Promise((resolve, reject) => {
  setInterval(() => document.querySelector("[data-offline=ready]") && resolve(true), 100);
  setTimeout(() => reject(new Error(`Never ready: ${document.body.innerText}`)), 90000);
})"""


def _visit_once(tab: Tab, files: Files) -> str:
    """Leaves the server stopped."""
    with serving(files, handler=Uncached) as server:
        tab.visit(server.url)
        tab.evaluate(_UNTIL_READY)
        tab.evaluate(PLAY_FAST)
        tab.visit("about:blank")
        return server.url


def _play(tab: Tab, url: str) -> str:
    tab.visit(url)
    totals = tab.evaluate(PLAY_A_ROUND)
    if len(totals) != 4:
        raise DriverError(f"The result has {len(totals)} seats.")
    return f"{tab.version} played a round offline; the totals were {totals}."


def _in_firefox(files: Files) -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with firefox(Path(profile)) as tab:
            url = _visit_once(tab, files)
        with firefox(Path(profile)) as tab:
            return _play(tab, url)


def _in_webkit(files: Files) -> str:
    # Under automation WebKit keeps nothing on disk, so it cannot be restarted in between.
    with webkit() as tab:
        return _play(tab, _visit_once(tab, files))


def main() -> int:
    files, harness = site_files(), Harness("other browsers")
    attempts = {
        "Firefox": lambda: _in_firefox(files),
        "WebKitGTK": lambda: _in_webkit(harness.with_script(files)),
    }
    failed = False
    for name, attempt in attempts.items():
        try:
            with harness.installed():
                print(name, attempt(), flush=True)
        except DriverError as error:
            print(f"{name} failed: {error}", file=sys.stderr)
            failed = True
    for fault in harness.faults:
        print(fault, file=sys.stderr)
    return int(failed or bool(harness.faults))


if __name__ == "__main__":
    sys.exit(main())
