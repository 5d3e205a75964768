"""A guest's end of the protocol. It holds only what its seat was sent."""

import json
from typing import Any

from game import wire
from game.document import check_version
from game.seat_state import SeatState
from game.tiles import Move
from game.wire import WireError
from ui.features.phones import packets
from ui.features.phones.channel import PROTOCOL, Channel, Outgoing, clearing
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.invitation import Invitation, Keys
from ui.features.phones.packets import Phrase, Report, Update
from ui.storage.saves import compact

VERSION = 1  # Of the stored text.
# In seconds.
REPORT_EVERY, REPEAT_AFTER, HOST_GONE_AFTER = 8, 1.5, 10


class Guest:
    def __init__(
        self,
        keys: Keys,
        invitation: Invitation,
        report: Report,
        finished: FinishedRounds,
        opening: int = 1,
    ) -> None:
        self.keys, self.invitation, self.finished = keys, invitation, finished
        self.report = report  # What it has to tell the host.
        self.update: Update | None = None
        self._opening = opening
        self._channel = Channel(opening)
        self._body: object = None  # Of `update`, as it came.
        self._is_due = True
        self._reported_at = 0.0
        self._unanswered_since: float | None = None

    @property
    def state(self) -> SeatState | None:
        return self.update.state if self.update and not self.is_dismissed else None

    @property
    def is_dismissed(self) -> bool:
        return self.update is not None and self.update.standing in packets.DISMISSALS

    @property
    def host_protocol(self) -> int:
        return self._channel.protocol

    def silence(self, now: float) -> float:
        """For how many seconds the host has not answered."""
        return 0 if self._unanswered_since is None else now - self._unanswered_since

    def receive(self, text: str, now: float) -> None:
        try:
            content = self._channel.unwrap(text, now, self._read)
        except WireError:
            return
        self._unanswered_since = None
        if content:
            self._take(*content)

    def play(self, version: int, move: Move) -> None:
        """The first move that is confirmed on a version is the one that is made."""
        state = self.state
        if state and state.version == version and move in state.commands and not self.report.move:
            self._tell(move=(version, move))

    def say(self, which: int) -> None:
        self._tell(phrase=Phrase(self._channel.sent + 1, which))

    def leave(self) -> None:
        self._tell(leaves=True)

    def drain(self, now: float, *, again: bool = False) -> list[Outgoing]:
        """What must be sent now. With `again`, a relay has connected that may hold nothing."""
        is_waiting = self.report.move and self.silence(now) < HOST_GONE_AFTER
        wait = REPEAT_AFTER if is_waiting else REPORT_EVERY
        if not (self._is_due or again or now - self._reported_at >= wait):
            return []
        self._is_due, self._reported_at = False, now
        if self._unanswered_since is None:
            self._unanswered_since = now
        text = self._channel.wrap(packets.report_body(self.report), packets.REPORT_BLOCK)
        report = Outgoing(self.keys.public, "up", text, retained=not self.is_dismissed)
        return [report, *clearing(self.keys.public)] if self.is_dismissed else [report]

    def dumps(self) -> str:
        return compact(
            {
                "version": VERSION,
                "opening": self._opening,
                "keys": self.keys,
                "invitation": self.invitation,
                "report": packets.report_body(self.report._replace(phrase=None)),
                "update": self._body,
                "protocol": PROTOCOL,
            }
        )

    @classmethod
    def loads(cls, text: str, finished: FinishedRounds) -> "Guest":
        """The guest at its next opening."""
        document = json.loads(text)
        check_version(document, VERSION)
        keys, invitation = Keys(*document["keys"]), Invitation(*document["invitation"])
        report = packets.read_report(document["report"])
        guest = cls(keys, invitation, report, finished, document["opening"] + 1)
        guest._channel.heard = report.update
        if document["update"] and document["protocol"] == PROTOCOL:
            guest._take(*guest._read(document["update"]))
        return guest

    def _read(self, body: Any) -> tuple[Update, object]:
        update, old = packets.read_update(body), self.state
        if self.is_dismissed:
            raise WireError("this phone has left the table")
        if old and update.standing not in packets.DISMISSALS:
            new = update.state
            if not new or new.version < old.version or new.seat != old.seat:
                raise WireError("not what follows")
            if new.version == old.version and (new.view, new.revealed) != (old.view, old.revealed):
                raise WireError("one version has two positions")
            if update.game == self.report.holds[0] and new.table.rules != old.table.rules:
                raise WireError("the rules have changed within a game")
        return update, body

    def _take(self, update: Update, body: object) -> None:
        self.update, self._body = update, body
        self.report = report = self.report._replace(update=self._channel.heard)
        if self.is_dismissed:
            self._tell(leaves=True, move=None)
        if not (state := update.state):
            return
        if report.move and report.move[0] != state.version:
            self.report = report._replace(move=None)
        if update.game != report.holds[0]:
            self.finished.clear()
        for number, document in update.past:
            self.finished.add(number, wire.read_finished(document)[0], state)
        if state.revealed:
            self.finished.add(state.number, state.revealed, state)
        if (holds := (update.game, len(self.finished))) != report.holds:
            self._tell(holds=holds)

    def _tell(self, **changes: Any) -> None:
        self.report, self._is_due = self.report._replace(**changes), True
