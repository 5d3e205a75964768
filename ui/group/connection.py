"""One group's line to the relays, by way of ui/web/relay/, which seals and moves the messages."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ui.framework.effects import CloseLine, Listen, MakeKeys, OpenLine, Post, Publish
from ui.framework.mode import Step
from ui.framework.tab import Notice, Tab
from ui.group.channel import MOST_A_SECOND, MOST_BYTES, Outgoing
from ui.group.invitation import Invitation, Keys
from ui.text import _

# In seconds.
_TICK, _KEEPALIVE, _DIAL_PATIENCE, _DOWN_AFTER, _PING_AFTER = 2, 60, 10, 3, 1.2
_REDIALS_IF_REFUSED: list[float] = [5, 10, 20, 30]
# An outage of up to a minute is followed closely, so that play goes on as soon as it ends.
_REDIALS = [0.5, 1, 2, *[3] * 25, *_REDIALS_IF_REFUSED]
# A line that is only slow gets longer each time, or a large message would never arrive.
_PING_PATIENCE = [1.8, 4, 10, 20]


def make_keys(tab: Tab, then: Callable[[Keys], Step]) -> None:
    def answered(pair: list[str] | None) -> Step:
        if pair:
            return then(Keys(*pair))
        words = _("Part of the game could not be downloaded. Check your connection.")
        tab.notice = Notice(words)
        return None

    tab.emit(MakeKeys(tab.ticket(answered)))


class Connection:
    def __init__(
        self,
        tab: Tab,
        keys: Keys,
        invitation: Invitation,
        receive: Callable[[str, str, float], None],
    ) -> None:
        """`receive` is given a guest's key, a text and the time, whatever screen is in front."""
        self._tab, self._keys, self._invitation, self._receive = tab, keys, invitation, receive
        self._is_host = keys.public == invitation.host
        self._id: int | None = None
        self._down_since: float | None = None
        self._has_new_relay = False
        self.cause = ""  # Why the last dial failed, if the browser knows.

    @property
    def is_up(self) -> bool:
        return self._id is not None and self._down_since is None

    @property
    def is_down(self) -> bool:
        """Whether no relay has answered for long enough to say so."""
        return self._down_since is not None and self._tab.clock() - self._down_since > _DOWN_AFTER

    def open(self) -> None:
        if self._id is not None:
            return
        self._id = random.SystemRandom().getrandbits(31)
        if self._down_since is None:
            self._down_since = self._tab.clock()
        guest, way = ("+", "up") if self._is_host else (self._keys.public, "down")
        line = OpenLine(
            line=self._id,
            relays=[*self._tab.device.relays],
            key=self._keys.private,
            secret=self._invitation.secret,
            filter=self._topic(guest, way),
            peer=None if self._is_host else self._invitation.host,
            most_bytes=MOST_BYTES,
            most_new_peers=MOST_A_SECOND,
            keepalive=_KEEPALIVE,
            dial_patience=_DIAL_PATIENCE,
            redials=_REDIALS,
            redials_if_refused=_REDIALS_IF_REFUSED,
            ping_after=_PING_AFTER,
            ping_patience=_PING_PATIENCE,
        )
        self._tab.emit(line)
        self._listen()

    def close(self) -> None:
        if self._id is not None:
            self._tab.emit(CloseLine(self._id))
            self._id = self._down_since = None

    def send(self, drain: Callable[..., Sequence[Outgoing]]) -> None:
        """Send what `drain(now, again=…)` gives. With no relay it is left to wait.

        The host sends only what its storage has taken, or a reload could take a move back.
        """
        if self._id is None or not self.is_up:
            return
        host = None if self._is_host else self._invitation.host
        messages = [
            Post(self._topic(guest, way), host or guest, text, retain)
            for guest, way, text, retain in drain(self._tab.clock(), again=self._has_new_relay)
        ]
        self._has_new_relay = False
        if messages:
            self._tab.emit(Publish(self._id, messages, once_stored=self._is_host))

    def _topic(self, guest: str, way: str) -> str:
        return f"gaple/{self._invitation.room}/{guest}/{way}"

    def _listen(self) -> None:
        assert self._id is not None
        self._tab.emit(Listen(self._tab.ticket(partial(self._heard, self._id)), self._id, _TICK))

    def _heard(self, line: int, news: dict[str, Any] | None) -> None:
        if line != self._id:
            return
        if news is None:  # The script could not be fetched, so the next `open` tries again.
            self._id = None
            return
        self._listen()
        self._has_new_relay |= news["hasNewRelay"]
        # "insecure" is the cause only if it holds for every relay.
        self.cause = next((each for each in news["causes"] if each != "insecure"), "insecure")
        if news["relays"]:
            self._down_since = None
        elif self._down_since is None:
            self._down_since = self._tab.clock()
        for guest, text in news["messages"]:
            self._receive(guest, text, self._tab.clock())
