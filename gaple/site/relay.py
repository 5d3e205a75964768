"""The relay of `gaple serve`: an MQTT broker on 127.0.0.1, behind the site's server."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# A client is pinged this often, and is disconnected if its answer takes as long again.
PING_SECONDS = 20.0


@contextmanager
def running(port: int = 0) -> Iterator[int]:
    """Yields its port at once. A connection waits there until the broker has started."""
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", port), backlog=socket.SOMAXCONN) as listener:
        thread = threading.Thread(target=lambda: asyncio.run(_serve(listener, stop)), daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            stop.set()
            thread.join()


async def _serve(listener: socket.socket, stop: threading.Event) -> None:
    # Imported here, as they take a second that the site need not wait for.
    from websockets import Subprotocol
    from websockets.asyncio.server import serve

    from gaple.site.broker import MAX_PACKET_BYTES, MAX_UNSENT_BYTES, RelayBroker

    # These libraries log an error for every phone that drops off the network.
    for name in ("amqtt", "transitions", "websockets"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    broker = RelayBroker()
    await broker.start()
    async with serve(
        broker.serve_client,
        sock=listener,
        backlog=socket.SOMAXCONN,
        subprotocols=[Subprotocol("mqtt")],
        compression=None,
        max_size=MAX_PACKET_BYTES,
        # Past this limit a ping would wait for a stalled client, and so never time out.
        write_limit=2 * MAX_UNSENT_BYTES,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        close_timeout=0,
    ):
        with suppress(asyncio.CancelledError):
            while not stop.is_set():
                await asyncio.sleep(0.1)
    await broker.shutdown()
