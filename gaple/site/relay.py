"""The relay of `gaple serve`: amqtt's MQTT broker, on 127.0.0.1 behind the site's server."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

_MOST_BYTES = 70_000  # A phone drops a message over 64 KB.


@contextmanager
def running(port: int = 0) -> Iterator[int]:
    """Yields its port at once. A connection waits there until the broker has started."""
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", port)) as listener:
        thread = threading.Thread(target=lambda: asyncio.run(_serve(listener, stop)), daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            stop.set()
            thread.join()


async def _serve(listener: socket.socket, stop: threading.Event) -> None:
    # Imported here, as they take a second that the site need not wait for.
    from amqtt.broker import Broker
    from websockets import Subprotocol
    from websockets.asyncio.server import serve

    # A phone that drops off the network is no news.
    for name in ("amqtt", "transitions", "websockets"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    broker = Broker(
        {
            "listeners": {"default": {"type": "external"}},
            "plugins": {
                "amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}
            },
        }
    )
    await broker.start()
    connected = partial(broker.ws_connected, listener_name="default")
    options = {"subprotocols": [Subprotocol("mqtt")], "max_size": _MOST_BYTES, "compression": None}
    async with serve(connected, sock=listener, close_timeout=0, **options):  # type: ignore[arg-type]
        with suppress(asyncio.CancelledError):
            while not stop.is_set():
                await asyncio.sleep(0.1)
    await broker.shutdown()
