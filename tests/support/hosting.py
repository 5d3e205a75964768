"""A web host that counts what it sends, and can be told to misbehave."""

import threading
import time
from collections import Counter
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import PurePosixPath

from gaple.site.server import Handler
from tests.support import stage

PATIENCE = 90_000


class Host:
    def __init__(self):
        self.asked = Counter()
        self.sent = Counter()
        self.faults = {}  # by a file's plain name
        self.resume = threading.Event()

    @contextmanager
    def serving(self, files, port=0):
        host = self

        class Watched(Handler):
            def do_GET(self):  # noqa: N802
                host.asked[self.path.removeprefix(stage.SUB_PATH) or "index.html"] += 1
                super().do_GET()

            def send_file(self, name, data, headers):
                plain = PurePosixPath(name).name
                host.sent[plain] += 1
                host.faults.get(plain, Handler.send_file)(self, name, data, headers)

        with stage.serving(dict(files), port=port, handler=Watched) as self.server:
            self.url = self.server.url
            try:
                yield self
            finally:
                self.resume.set()

    def wait_for_request(self, name, count):
        deadline = time.monotonic() + 60
        while self.asked[name] < count:
            assert time.monotonic() < deadline, f"{name} was not asked for"
            time.sleep(0.05)

    def dropped_halfway(self, handler, name, data, headers):
        cut_off(handler, name, data, headers)
        self.resume.wait(PATIENCE / 1000)

    def held_halfway(self, handler, name, data, headers):
        self.dropped_halfway(handler, name, data, headers)
        handler.wfile.write(data[len(data) // 2 :])


def not_found(handler, name, data, headers):
    handler.send_error(HTTPStatus.NOT_FOUND)


def unavailable(handler, name, data, headers):
    handler.send_error(HTTPStatus.SERVICE_UNAVAILABLE)


def refused(status):
    return lambda handler, name, data, headers: handler.send_error(status)


def prefixed_by(script):
    """For a worker, which a page's init script does not reach."""
    return lambda handler, name, data, headers: Handler.send_file(
        handler, name, script.encode() + data, headers
    )


def ranged(handler, name, data, headers):
    start = int(handler.headers["Range"].removeprefix("bytes=").partition("-")[0])
    part = {
        "Content-Range": f"bytes {start}-{len(data) - 1}/{len(data)}",
        "Content-Length": str(len(data) - start),
    }
    handler.send_head(HTTPStatus.PARTIAL_CONTENT, headers | part)
    handler.wfile.write(data[start:])


def cut_off(handler, name, data, headers):
    handler.send_head(HTTPStatus.OK, headers | {"Content-Length": str(len(data))})
    handler.wfile.write(data[: len(data) // 2])


def replaced_by(content):
    return lambda handler, name, data, headers: Handler.send_file(handler, name, content, headers)


def with_headers(extra):
    return lambda handler, name, data, headers: Handler.send_file(
        handler, name, data, headers | extra
    )


def wait_for(page, selector, state="attached"):
    page.locator(selector).first.wait_for(state=state, timeout=PATIENCE)


def wait_for_boot(page):
    wait_for(page, "#splash", "detached")


def visit(context, url):
    """A new tab, once the game is up and held for offline use."""
    page = context.new_page()
    page.goto(url)
    wait_for_boot(page)
    wait_for(page, "[data-offline=ready]")
    return page
