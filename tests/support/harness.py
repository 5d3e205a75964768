"""What holds in every browser that a test opens: one date, seeded deals, and no unseen fault."""

import itertools
import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

from playwright.sync_api import Browser, BrowserContext, BrowserType

from gaple.site import Files
from gaple.site.archive import integrity
from tests.support import drivers

# It is noon by the machine's own clock, so that no test meets midnight.
START = datetime(2026, 11, 18, 12)
_FAULT = "Gaple fault"
_REPEATABLE = Path(__file__).with_name("repeatable.js").read_text("utf-8").rstrip(";\n")


class Harness:
    def __init__(self, seed: str) -> None:
        self.faults: list[str] = []  # The traceback of each fault in the page's Python.
        self._clock_offset_ms = round(1000 * (START.timestamp() - time.time()))
        self.reseed(seed)

    def reseed(self, seed: str) -> None:
        """The profiles that are opened from now on deal as those of a new run with this seed."""
        self._seed, self._profiles = seed, itertools.count(1)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Reach every browser profile that is opened in the block, whatever opens it."""
        openers: list[tuple[object, str, Callable[[Any], None]]] = [
            (Browser, "new_context", self._prepare_context),
            (Browser, "new_page", lambda page: self._prepare_context(page.context)),
            (BrowserType, "launch_persistent_context", self._prepare_context),
            (drivers, "BidiTab", self._prepare_firefox),
            (drivers, "ClassicTab", lambda tab: tab.on_console(self._note_fault)),
        ]
        with ExitStack() as stack:
            for owner, name, prepare in openers:
                stack.enter_context(patch.object(owner, name, _then(getattr(owner, name), prepare)))
            yield

    def with_script(self, files: Files) -> Files:
        """The site with the harness's script in its page, as WebKit's driver cannot add one."""
        script, plain = (self._next_script() + drivers.KEEP_ERRORS).encode(), files["index.html"]
        page = plain.replace(b"script-src ", f"script-src '{integrity(script)}' ".encode(), 1)
        page = page.replace(b"</head>", b"<script>%s</script></head>" % script, 1)
        # The service worker refuses a page that does not have the hash that it was built with.
        old, new = (integrity(each).encode() for each in (plain, page))
        worker = files["service-worker.js"].replace(old, new)
        return files | {"index.html": page, "service-worker.js": worker}

    def _next_script(self) -> str:
        seed = json.dumps(f"{self._seed}, profile {next(self._profiles)}")
        return f"(\n{_REPEATABLE})({seed}, {self._clock_offset_ms});"

    def _prepare_context(self, context: BrowserContext) -> None:
        context.add_init_script(self._next_script())
        context.on("console", lambda message: self._note_fault(message.text))

    def _prepare_firefox(self, tab: drivers.BidiTab) -> None:
        tab.add_init_script(self._next_script())
        tab.on_console(self._note_fault)

    def _note_fault(self, message: str) -> None:
        if _FAULT in message:
            self.faults.append(message)


def _then(opener: Callable[..., Any], prepare: Callable[[Any], None]) -> Callable[..., Any]:
    def open_and_prepare(*arguments: Any, **options: Any) -> Any:
        opened = opener(*arguments, **options)
        prepare(opened)
        return opened

    return open_and_prepare
