"""One table's line to the relays, by way of ui/web/relay/, which seals and moves the messages."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from ui.features.phones.channel import MOST_A_SECOND, MOST_BYTES, Outgoing
from ui.features.phones.invitation import Invitation, Keys
from ui.loop.effects import Relay
from ui.page.mode import Step
from ui.page.page import Notice, Page
from ui.text import _

# In seconds.
_TICK, _REDIAL, _KEEPALIVE, _DOWN_AFTER = 2, 1, 10, 3


def make_keys(page: Page, then: Callable[[Keys], Step]) -> None:
    def answered(pair: list[str] | None) -> Step:
        if pair:
            return then(Keys(*pair))
        words = _("Part of the game could not be downloaded. Check your connection.")
        page.notice = Notice(words)
        return None

    page.emit(Relay("makeKeys", [], page.ticket(answered)))


class Connection:
    def __init__(
        self, page: Page, keys: Keys, invitation: Invitation, receive: Callable[[str, str], None]
    ) -> None:
        """`receive` is given a guest's key and a text, whichever mode or dialog is in front."""
        self._page, self._keys, self._invitation, self._receive = page, keys, invitation, receive
        self._is_host = keys.public == invitation.host
        self._id: int | None = None
        self._down_since: float | None = page.clock()
        self._has_new_relay = False

    @property
    def is_up(self) -> bool:
        return self._down_since is None

    @property
    def is_down(self) -> bool:
        """Whether no relay has answered for long enough to say so."""
        return self._down_since is not None and self._page.clock() - self._down_since > _DOWN_AFTER

    def open(self) -> None:
        if self._id is not None:
            return
        self._id = random.SystemRandom().getrandbits(31)
        guest, way = ("+", "up") if self._is_host else (self._keys.public, "down")
        options = {
            "relays": self._page.device.relays,
            "key": self._keys.private,
            "secret": self._invitation.secret,
            "filter": self._topic(guest, way),
            "peer": None if self._is_host else self._invitation.host,
            "mostBytes": MOST_BYTES,
            "mostNewPeers": MOST_A_SECOND,
            "redial": _REDIAL,
            "keepalive": _KEEPALIVE,
        }
        self._page.emit(Relay("open", [self._id, options]))
        self._listen()

    def close(self) -> None:
        if self._id is not None:
            self._page.emit(Relay("close", [self._id]))
            self._id = None

    def send(self, drain: Callable[..., Sequence[Outgoing]], *, once_stored: bool) -> None:
        """Send what `drain(now, again=…)` gives. With no relay it is left to wait."""
        if self._id is None or not self.is_up:
            return
        messages = [
            [self._topic(guest, way), guest if self._is_host else self._invitation.host, *rest]
            for guest, way, *rest in drain(self._page.clock(), again=self._has_new_relay)
        ]
        self._has_new_relay = False
        if messages:
            self._page.emit(Relay("publish", [self._id, messages], once_stored=once_stored))

    def _topic(self, guest: str, way: str) -> str:
        return f"gaple/{self._invitation.room}/{guest}/{way}"

    def _listen(self) -> None:
        self._page.emit(Relay("listen", [self._id, _TICK], self._page.ticket(self._heard)))

    def _heard(self, news: dict[str, Any] | None) -> None:
        if news is None:  # The script could not be fetched, so the next `open` tries again.
            self._id = None
        if self._id is None or news is None:
            return
        self._listen()
        self._has_new_relay |= news["hasNewRelay"]
        if news["relays"]:
            self._down_since = None
        elif self._down_since is None:
            self._down_since = self._page.clock()
        for guest, text in news["messages"]:
            self._receive(guest, text)
