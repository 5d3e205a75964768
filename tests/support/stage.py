"""Puts the site in front of a browser, for the tests, the benchmarks and the screenshots."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from gaple.site import Files, site_files
from gaple.site.server import Handler, SiteServer

SUB_PATH = "/games/gaple/"
# Expressions for any browser to evaluate.
PLAY_FAST = f"""localStorage.setItem("gaple:{SUB_PATH}:settings", '{{"speed":"fast"}}')"""
NEXT_SCENE, _AUTOPLAY = (
    Path(__file__).with_name(name).read_text("utf-8") for name in ("next-scene.js", "autoplay.js")
)
PLAY_A_ROUND = "(\n" + ",\n".join(part.rstrip(";\n") for part in (NEXT_SCENE, _AUTOPLAY)) + ")"
# `longestStall()` is the longest since its last call. The Long Tasks API under-reports; the gaps
# of a timer do not.
HEARTBEAT = """{
  let [last, longest] = [performance.now(), 0];
  setInterval(() => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  }, 4);
  window.longestStall = () => {
    const stall = longest;
    longest = 0;
    return stall;
  };
}"""
# A test is over before optimising Pyodide's engine could pay for itself.
NO_OPTIMISING = "--js-flags=--liftoff-only"
SETTLE_MS = 1500  # A new browser is busy with its own start for this long.


class Uncached(Handler):
    """Bars the browser's own cache, so that only the service worker can serve a file again."""

    def send_head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        super().send_head(status, headers | {"Cache-Control": "no-store"})


def find_chromium(playwright: Playwright, *first: str) -> str | None:
    """The one named by GAPLE_CHROMIUM, else one on PATH, else Playwright's own."""
    names = [*first, "chromium", "chromium-browser", "google-chrome"]
    names.append(playwright.chromium.executable_path)
    if chosen := os.environ.get("GAPLE_CHROMIUM"):
        names = [chosen]
    return next(filter(None, map(shutil.which, names)), None)


def _options(program: str | None, *flags: str) -> dict[str, Any]:
    if program is None:
        raise RuntimeError("Chromium was not found; python3 tools/check.py installs it.")
    return {"executable_path": program, "args": ["--disable-quic", *flags]}


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The full Chromium, unless GAPLE_CHROMIUM names another."""
    return playwright.chromium.launch(**_options(find_chromium(playwright), *flags))


def launch_lightly(playwright: Playwright) -> Browser:
    """The headless shell builds no window for each test, which is nearly half of the work."""
    program = find_chromium(playwright, "chromium-headless-shell")
    return playwright.chromium.launch(**_options(program, NO_OPTIMISING))


def launch_profile(playwright: Playwright, folder: Path, **options: Any) -> BrowserContext:
    """A browser that keeps its storage and caches in `folder` from one launch to the next."""
    program = _options(find_chromium(playwright))
    return playwright.chromium.launch_persistent_context(folder, **program, **options)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@contextmanager
def serving(
    files: Files | None = None, *, port: int = 0, handler: type[Handler] = Handler
) -> Iterator[SiteServer]:
    """Serve `files`, or a fresh build, under a sub-path; the address is the server's `url`."""
    with SiteServer(files or site_files(), port, SUB_PATH, handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
