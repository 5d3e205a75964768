"""The numbered messages between the host and one guest.

Each is `[protocol, serial, body]`, padded with spaces. That much must never change, so that any
two releases can tell which of them is behind.
"""

import json
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from game.wire import WireError, untrusted, whole

PROTOCOL = 2
MOST_BYTES = 64 * 1024
MOST_A_SECOND = 20
_T = TypeVar("_T")


class Outgoing(NamedTuple):
    """A message for the relays to carry. An empty text clears what they retain."""

    guest: str  # Its public key.
    way: Literal["up", "down"]  # Up is to the host.
    text: str
    retained: bool = True


def clearing(guest: str) -> list[Outgoing]:
    return [Outgoing(guest, "up", ""), Outgoing(guest, "down", "")]


def next_opening(last: int) -> int:
    """It follows the clock too, so that it rises even where storage has not taken the last one."""
    return max(last + 1, time.time_ns() // 1_000_000)


class Channel:
    def __init__(self, opening: int, heard: int = 0) -> None:
        """Serials start from `opening`, so they rise across a reload without each being stored."""
        self.sent = opening << 20
        self.heard = heard
        self.protocol = PROTOCOL  # That of the other device.
        self._arrivals: deque[float] = deque(maxlen=MOST_A_SECOND)

    def wrap(self, body: object, block: int) -> str:
        """Padded to a whole number of blocks of bytes."""
        self.sent += 1
        text = json.dumps([PROTOCOL, self.sent, body], ensure_ascii=False, separators=(",", ":"))
        return text + " " * (-len(text.encode()) % block)

    def unwrap(self, text: str, now: float, read: Callable[[Any], _T]) -> _T | None:
        """What `read` makes of the body, or None if there is none or it is in another protocol.

        Raises `WireError`, and changes nothing, if the message must be dropped.
        """
        with untrusted():
            if len(text.encode()) > MOST_BYTES:
                raise WireError("too large")
            protocol, serial, body = json.loads(text)
            if whole(serial) <= self.heard:
                raise WireError("old")
            if len(self._arrivals) == MOST_A_SECOND and now - self._arrivals[0] < 1:
                raise WireError("too many")
            content = read(body) if whole(protocol) == PROTOCOL and body is not None else None
        self.heard, self.protocol = serial, protocol
        self._arrivals.append(now)
        return content
