"""A TCP proxy on 127.0.0.1 that imitates a bad network, and can terminate TLS."""

import asyncio
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from gaple.site import Files
from tests.support import stage

_HOST = "127.0.0.1"
_MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
    f"-subj /CN={_HOST} -addext subjectAltName=IP:{_HOST} -keyout key.pem -out certificate.pem"
)


def _tls_contexts() -> tuple[ssl.SSLContext, ssl.SSLContext]:
    """A server's context with a new self-signed certificate, and a client's that trusts it."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(_MAKE_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        certificate = Path(folder, "certificate.pem")
        server = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        server.load_cert_chain(certificate, Path(folder, "key.pem"))
        return server, ssl.create_default_context(cafile=certificate)


class Proxy:
    """Forwards its `port` to the `target` port, inside a `with` block.

    `delay` is the seconds added in each direction, and can be changed at any time. The faults act
    on the forwarded bytes, so the TCP and TLS handshakes with the proxy itself are never slowed.
    """

    def __init__(self, target: int, *, tls: bool = False, delay: float = 0) -> None:
        self.delay = delay
        self._target = target
        self._server_context: ssl.SSLContext | None = None
        self.client_context: ssl.SSLContext | None = None
        if tls:
            self._server_context, self.client_context = _tls_contexts()
        self._listener = socket.create_server((_HOST, 0))
        self.port: int = self._listener.getsockname()[1]
        self._stalled_until = 0.0
        self._generation = 0  # A connection from an earlier generation is half-open.
        self._writers: set[asyncio.StreamWriter] = set()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def url_for(self, url: str) -> str:
        """An http:// or ws:// address of the target, as it is reached through the proxy."""
        parts = urlsplit(url)
        login, at, _ = parts.netloc.rpartition("@")
        scheme = f"{parts.scheme}s" if self._server_context else parts.scheme
        return parts._replace(scheme=scheme, netloc=f"{login}{at}{_HOST}:{self.port}").geturl()

    def stall(self, seconds: float) -> None:
        """Hold all bytes for this long, on new connections too, and then deliver them."""
        self._stalled_until = max(self._stalled_until, time.monotonic() + seconds)

    def half_open(self) -> None:
        """Make the existing connections carry nothing more, not even a close. New ones work."""
        self._generation += 1

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()

    async def _serve(self) -> None:
        server = await asyncio.start_server(
            self._connect, sock=self._listener, ssl=self._server_context, backlog=socket.SOMAXCONN
        )
        await asyncio.to_thread(self._stopping.wait)
        server.close()
        for writer in self._writers:
            writer.transport.abort()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        generation, writers = self._generation, {writer}
        self._writers |= writers
        # Python 3.11 logs a traceback for a handler that ends as cancelled.
        with suppress(OSError, asyncio.CancelledError):
            target_reader, target_writer = await asyncio.open_connection(_HOST, self._target)
            writers.add(target_writer)
            self._writers |= writers
            await asyncio.gather(
                self._forward(reader, target_writer, generation),
                self._forward(target_reader, writer, generation),
            )
        if generation == self._generation:
            self._writers -= writers
            for each in writers:
                each.close()

    async def _forward(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, generation: int
    ) -> None:
        # Reading goes on while earlier bytes wait, so that their delays do not add up.
        chunks: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def receive() -> None:
            with suppress(OSError):
                while data := await reader.read(65536):
                    chunks.put_nowait((time.monotonic() + self.delay, data))
            chunks.put_nowait((time.monotonic() + self.delay, b""))

        async def deliver() -> None:
            while True:
                due, data = await chunks.get()
                while (wait := max(due, self._stalled_until) - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if generation != self._generation:
                    return
                if not data or writer.is_closing():
                    writer.close()
                    return
                writer.write(data)

        await asyncio.gather(receive(), deliver())


@contextmanager
def serving_https(files: Files | None = None) -> Iterator[str]:
    """Serve the site over HTTPS under a sub-path, and yield its address.

    A browser's context needs `ignore_https_errors=True`.
    """
    with stage.serving(files) as server, Proxy(server.server_address[1], tls=True) as proxy:
        yield proxy.url_for(server.url)
