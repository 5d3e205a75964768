"""The host's end of the protocol: the phones that have asked to join, and what each is owed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.wire import WireError
from ui.features.phones import packets
from ui.features.phones.channel import PROTOCOL, Channel, Outgoing, clearing
from ui.features.phones.packets import Dismissal, Report, Update

GONE_AFTER = 20  # Seconds of silence. A guest reports more than twice as often.
_MOST_PHONES = 24


@dataclass
class Member:
    channel: Channel
    report: Report  # Its latest.
    heard_at: float
    dismissal: Dismissal | None = None
    told: Update | None = None
    told_at: int = 0  # The serial that first carried `told`.
    is_owed_answer: bool = False

    def is_here(self, now: float) -> bool:
        return now - self.heard_at < GONE_AFTER and not self.report.leaves


class Members:
    def __init__(self, opening: int) -> None:
        self.by_key: dict[str, Member] = {}  # In the order that they came.
        self.has_newer = False  # A phone has spoken a later protocol.
        self._opening = opening
        self._outbox: list[Outgoing] = []

    def receive(
        self, key: str, text: str, now: float, is_seated: Callable[[str], bool]
    ) -> Member | None:
        """The sender, if the message was a fresh report."""
        member = self.by_key.get(key)
        channel = member.channel if member else Channel(self._opening)
        try:
            report = channel.unwrap(text, now, packets.read_report)
        except WireError:
            return None
        if report is None:
            self.has_newer |= channel.protocol > PROTOCOL
            self._answer(key, channel)
            return None
        if member and member.report.leaves:
            return None
        if not member:
            self._make_room(is_seated)
            member = self.by_key[key] = Member(channel, report, now)
        member.report, member.heard_at, member.is_owed_answer = report, now, True
        if report.leaves:
            self._outbox += clearing(key)
        return member

    def drain(self, update_for: Callable[[str], Update], *, again: bool) -> list[Outgoing]:
        """An update for each phone that lacks the latest, or with `again`, for every phone."""
        for key, member in self.by_key.items():
            if member.report.leaves:
                continue
            update, channel = update_for(key), member.channel
            is_new = update != member.told
            if is_new or again or (member.is_owed_answer and member.report.update < member.told_at):
                text = channel.wrap(packets.update_body(update), packets.UPDATE_BLOCK)
                self._outbox.append(Outgoing(key, "down", text))
                self._outbox += [Outgoing(key, "up", "")] * (update.standing in packets.DISMISSALS)
            elif member.is_owed_answer:
                self._answer(key, channel)
            if is_new:
                member.told, member.told_at = update, channel.sent
            member.is_owed_answer = False
        outbox, self._outbox = self._outbox, []
        return outbox

    def _answer(self, key: str, channel: Channel) -> None:
        """A message with no body says only that the host is there, and in which protocol."""
        self._outbox.append(Outgoing(key, "down", channel.wrap(None, packets.ANSWER_BLOCK), False))

    def _make_room(self, is_seated: Callable[[str], bool]) -> None:
        """Whoever holds the invitation can make any number of keys."""
        if len(self.by_key) >= _MOST_PHONES:
            unseated = [key for key in self.by_key if not is_seated(key)]
            oldest = min(unseated, key=lambda key: self.by_key[key].heard_at)
            del self.by_key[oldest]
            self._outbox += clearing(oldest)
