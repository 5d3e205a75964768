"""amqtt's broker, with its faults mended. pyproject.toml pins the version that this overrides."""

import asyncio
from contextlib import suppress
from typing import Any

from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.broker import Broker
from amqtt.session import Session
from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast

MAX_PACKET_BYTES = 70_000  # A phone drops a message over 64 KB.
MAX_UNSENT_BYTES = 1_000_000  # A client that is further behind than this is disconnected.
_CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class _Reader(ReaderAdapter):  # type: ignore[misc]
    """amqtt's own reader loops for ever if the socket closes in the middle of a read."""

    def __init__(self, websocket: ServerConnection) -> None:
        self.published: asyncio.Queue[object] = asyncio.Queue()  # Read, but not yet passed on.
        self._websocket = websocket
        self._buffer = bytearray()
        self._has_ended = False

    async def read(self, n: int) -> bytes:
        # At a disconnect, amqtt drops the messages that it has not passed on, even acknowledged
        # ones. So the last packet's task gets to run, and its message is passed on, before a read.
        await asyncio.sleep(0)
        if n > MAX_PACKET_BYTES:  # A packet can span several WebSocket messages.
            self.feed_eof()
        if self._has_ended:
            return b""
        await self.published.join()
        with suppress(ConnectionClosed):
            while len(self._buffer) < n:
                self._buffer += await self._websocket.recv(decode=False)
        data = bytes(self._buffer[:n])
        del self._buffer[:n]
        return data

    def feed_eof(self) -> None:
        self._has_ended = True


class _Writer(WebSocketsWriter):  # type: ignore[misc]
    """amqtt's own writer waits for ever for a stalled client, and raises for a closed one."""

    def __init__(self, websocket: ServerConnection) -> None:
        super().__init__(websocket)
        self._websocket = websocket

    def write(self, data: bytes) -> None:
        transport = self._websocket.transport
        if transport.is_closing():
            return
        broadcast([self._websocket], data)  # Unlike `send`, this neither waits nor raises.
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()


class RelayBroker(Broker):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(_CONFIG)

    async def serve_client(self, websocket: ServerConnection) -> None:
        await self.external_connected(_Reader(websocket), _Writer(websocket), "default")

    async def add_subscription(self, subscription: tuple[str, int], session: Session) -> Any:
        """Grants QoS 0. No session outlives its connection, so nothing could be sent again."""
        return await super().add_subscription((subscription[0], 0), session)

    async def retain_message(self, _source: Session, *message: object) -> None:
        """Leaves out the sender, whose session the message would keep in memory."""
        await super().retain_message(None, *message)

    async def _handle_client_session(
        self, reader: _Reader, writer: _Writer, session: Session, handler: Any, *listener: object
    ) -> None:
        """Frees the session however it ends. amqtt does that only after an orderly end."""
        session.delivered_message_queue = reader.published
        try:
            await super()._handle_client_session(reader, writer, session, handler, *listener)
        finally:
            reader.feed_eof()
            if self._get_handler(session) is handler:  # A new connection may have taken the id.
                await self._delete_session(session.client_id)
            await handler.stop()

    async def _handle_message_delivery(self, session: Session, handler: Any, message: Any) -> Any:
        try:
            return await super()._handle_message_delivery(session, handler, message)
        finally:
            handler.reader.published.task_done()

    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Session
    ) -> None:
        """amqtt calls this for each new client with every other client's subscriptions too."""
        topic_filter = subscription[0]
        if any(subscriber is session for subscriber, _ in self.subscriptions.get(topic_filter, [])):
            await super()._publish_retained_messages_for_subscription((topic_filter, 0), session)
