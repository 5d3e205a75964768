"""The host's end of the protocol: the guests' devices, and what each is owed."""

from collections.abc import Callable, Container
from typing import Any

from game.document import Document
from game.wire import WireError
from ui.group import packets
from ui.group.channel import PROTOCOL, Channel, Outgoing, clearing
from ui.group.packets import Dismissal, Report, Snapshot

AWAY_AFTER = 20  # Seconds of silence. A guest reports more than twice as often.
_MOST_DEVICES = 24
_STORED = ("until", "times_moved", "last_phrase", "last_taken_back")


class Device:
    def __init__(self, channel: Channel, report: Report, heard_at: float) -> None:
        self.channel, self.report, self.heard_at = channel, report, heard_at
        self.changed_at = channel.heard  # The serial of its last report that said something new.
        self.dismissed: dict[int, Dismissal] = {}  # Those of its people who were sent away.
        self.until = 0  # The serial of the last round that it may have, once it has no member.
        self.times_moved = 0
        self.last_phrase = self.last_taken_back = 0
        self.told: Snapshot | None = None
        self.told_at = 0  # The serial that first carried `told`.
        self.is_owed_answer = False

    def is_here(self, now: float) -> bool:
        return now - self.heard_at < AWAY_AFTER and not self.report.leaves


def _lasting(report: Report) -> Report:
    return report._replace(heard=0, move=None, phrase=None)


class Devices:
    def __init__(self) -> None:
        self.by_key: dict[str, Device] = {}  # In the order that they came.
        self.has_newer = False  # A device has spoken a later protocol.
        self._opening = 0
        self.outbox: list[Outgoing] = []

    def open(self, opening: int, now: float) -> None:
        """Guests count as present until they have had time to say so."""
        self._opening = opening
        for device in self.by_key.values():
            device.channel, device.heard_at = Channel(opening, device.channel.heard), now

    def receive(self, key: str, text: str, now: float, needed: Container[str]) -> Device | None:
        """The sender, if the message was a fresh report. The `needed` devices are never dropped."""
        device = self.by_key.get(key)
        channel = device.channel if device else Channel(self._opening)
        try:
            report = channel.unwrap(text, now, packets.read_report)
        except WireError:
            return None
        if report is None:
            self.has_newer |= channel.protocol > PROTOCOL
            self._answer(key, channel, None)
            return None
        if not device:
            self._make_room(needed)
            device = self.by_key[key] = Device(channel, report, now)
        if _lasting(report) != _lasting(device.report):
            device.changed_at = channel.heard
        device.report, device.heard_at, device.is_owed_answer = report, now, not report.leaves
        if report.leaves:
            device.told = None
            self.outbox += clearing(key)
            self._answer(key, channel, packets.snapshot_body(Snapshot(has_left=True)))
        return device

    def drain(self, snapshot_for: Callable[[str], Snapshot], *, again: bool) -> list[Outgoing]:
        """A snapshot for each device that lacks the latest, or with `again`, for every device."""
        for key, device in self.by_key.items():
            if device.report.leaves:
                continue
            snapshot, told, channel = snapshot_for(key), device.told, device.channel
            # That the guest now has all finished rounds is no news to it.
            is_new = snapshot != (told if snapshot.rounds else told and told.without_rounds)
            if is_new or again or (device.is_owed_answer and device.report.heard < device.told_at):
                text = channel.wrap(packets.snapshot_body(snapshot), packets.SNAPSHOT_BLOCK)
                self.outbox.append(Outgoing(key, "down", text))
            elif device.is_owed_answer:
                self._answer(key, channel, None)
            if is_new:
                device.told, device.told_at = snapshot, channel.sent
            device.is_owed_answer = False
        outbox, self.outbox = self.outbox, []
        return outbox

    def document(self) -> Document:
        """A guest's mere sign of life changes nothing in it."""
        return {
            key: {
                "report": packets.report_body(_lasting(device.report)),
                "heard": device.changed_at,
                "dismissed": [*device.dismissed.items()],
                **{name: getattr(device, name) for name in _STORED},
            }
            for key, device in self.by_key.items()
        }

    def read(self, document: Any) -> None:
        for key, entry in document.items():
            report = packets.read_report(entry["report"])
            device = self.by_key[key] = Device(Channel(0, entry["heard"]), report, 0)
            device.dismissed = dict(entry["dismissed"])
            vars(device).update({name: entry[name] for name in _STORED})

    def _answer(self, key: str, channel: Channel, body: object) -> None:
        """A message with no body says only that the host is there, and in which protocol."""
        self.outbox.append(Outgoing(key, "down", channel.wrap(body, packets.ANSWER_BLOCK), False))

    def _make_room(self, needed: Container[str]) -> None:
        """Whoever holds the invitation can make any number of keys."""
        if len(self.by_key) >= _MOST_DEVICES:
            spare = [key for key in self.by_key if key not in needed]
            oldest = min(spare, key=lambda key: self.by_key[key].heard_at)
            del self.by_key[oldest]
            self.outbox += clearing(oldest)
