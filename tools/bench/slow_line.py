"""A host at the end of a slow line, which all requests share. DevTools' throttle misses workers."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from gaple.site import Files
from gaple.site.server import Handler
from tests.support.stage import serving

_ROUND_TRIP = 0.15
_PACKET = 1460


class SlowLine:
    def __init__(self, kbit: int) -> None:
        self._pace = 8 / (1000 * kbit)
        self._lock = threading.Lock()
        self._free = 0.0
        self._packets: list[tuple[float, int]] = []

    def sent_by(self, moment: float) -> int:
        """Bytes of bodies, by a time of `time.time()`."""
        return sum(size for when, size in self._packets if when <= moment)

    def _carry(self, size: int) -> None:
        with self._lock:
            # A little slack makes up for oversleeping.
            due = self._free = max(self._free, time.time() - 0.01) + size * self._pace
        time.sleep(max(0.0, due - time.time()))
        self._packets.append((time.time(), size))

    @contextmanager
    def serving(self, files: Files) -> Iterator[str]:
        """Gives the address. All is gzipped, and each request waits a round trip."""
        line, bodies = self, {name: gzip.compress(data, 6) for name, data in files.items()}

        class Slow(Handler):
            def send_file(self, name: str, data: bytes, headers: dict[str, str]) -> None:
                body = bodies[name]
                time.sleep(_ROUND_TRIP)
                coding = {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
                self.send_head(HTTPStatus.OK, headers | coding)
                for start in range(0, len(body), _PACKET):
                    packet = body[start : start + _PACKET]
                    line._carry(len(packet))
                    self.wfile.write(packet)

        with serving(files, handler=Slow) as server:
            yield server.url
