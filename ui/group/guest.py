"""A group on a guest's device. It holds only what the host has sent it."""

from typing import Any

from game.document import Document
from game.seat_state import Command
from game.tiles import Move
from game.wire import WireError
from ui.group import packets
from ui.group.channel import Channel, Outgoing
from ui.group.packets import DISMISSALS, PHRASE_LASTS, Confirmed, Phrase, Report, Snapshot, Visitor
from ui.group.results import Results
from ui.storage.stored_game import new_id

# In seconds.
REPORT_EVERY, REPEAT_AFTER, HOST_AWAY_AFTER = 8, 1.5, 10


class JoinedGroup:
    def __init__(self, report: Report, results: Results, latest: Snapshot | None = None) -> None:
        self.report, self.results = report, results  # The report is what it has to tell the host.
        self.has_said_goodbye = False
        self._latest = latest
        self._key, self._channel = "", Channel(0, report.heard)
        self._is_due = True
        self._reported_at = self._said_at = 0.0
        self._heard_at: float | None = None
        self._unanswered_since: float | None = None

    @property
    def is_dismissed(self) -> bool:
        """Whether the table is closed, or all of this device's people have been sent away."""
        latest = self._latest
        return latest is not None and (
            latest.is_closed
            or all(latest.statuses.get(each.id) in DISMISSALS for each in self.report.people)
        )

    @property
    def host_protocol(self) -> int:
        return self._channel.protocol

    def silence(self, now: float) -> float:
        """For how many seconds the host has not answered."""
        return 0 if self._unanswered_since is None else now - self._unanswered_since

    # What the people on this device can do. `HostedGroup` has the same methods.

    def submit(self, seat: int, version: int, command: Command) -> None:
        """The first move that is confirmed on a version is the one that is made."""
        play = self._latest and self._latest.play
        if play and isinstance(command, Move) and not self.report.move:
            state = play.state.holder
            if (state.seat, state.version) == (seat, version) and command in state.commands:
                self._tell(move=Confirmed(play.id, version, command))

    def say(self, member: int, which: int, now: float) -> None:
        self._said_at = now
        self._tell(phrase=Phrase(self._channel.sent + 1, which, member))

    def add_person(self) -> int:
        self._tell(people=(*self.report.people, person := Visitor(new_id())))
        return person.id

    def edit_person(self, member: int, **changes: Any) -> None:
        people = self.report.people
        self._tell(people=tuple(p._replace(**changes) if p.id == member else p for p in people))

    def remove_person(self, member: int) -> None:
        """With the last of them, the device leaves."""
        if others := tuple(person for person in self.report.people if person.id != member):
            self._tell(people=others)
        else:
            self.leave()

    def take_back(self) -> None:
        self._tell(takes_back=self._channel.sent + 1)

    # A guest alone does these.

    def leave(self) -> None:
        self._tell(leaves=True, move=None)

    def ask_as(self, person: Visitor) -> None:
        """Come back after leaving, or ask for the place of the member with this person's id.

        Someone whose leaving the host has not heard of comes back as the member that they were.
        """
        people: tuple[Visitor, ...] = (person,)
        if self.is_dismissed or self.has_said_goodbye:
            self._latest, self.has_said_goodbye = None, False
        elif self.report.leaves:
            first, *others = self.report.people
            people = (person._replace(id=first.id), *others)
        self._tell(people=people, leaves=False, has_tally=False)

    # The protocol.

    def open(self, key: str, opening: int) -> None:
        self._key, self._channel = key, Channel(opening, self.report.heard)

    def receive(self, _key: str, text: str, now: float) -> None:
        try:
            snapshot = self._channel.unwrap(text, now, self._read)
        except WireError:
            return
        self._unanswered_since = None
        if snapshot and snapshot.has_left:
            self.has_said_goodbye = self.report.leaves
        elif snapshot and not self.report.leaves:
            # The first to come may have lain at the relay, and what was said in it is old.
            self._take(snapshot._replace(phrases=()) if self._heard_at is None else snapshot)
            self._heard_at = now

    def drain(self, now: float, *, again: bool = False) -> list[Outgoing]:
        """What must be sent now. With `again`, a relay has connected that may hold nothing."""
        is_waiting = self.report.move and self.silence(now) < HOST_AWAY_AFTER
        wait = REPEAT_AFTER if is_waiting else REPORT_EVERY
        if not (self._is_due or again or now - self._reported_at >= wait):
            return []
        self._is_due, self._reported_at = False, now
        if self._unanswered_since is None:
            self._unanswered_since = now
        if now - self._said_at > PHRASE_LASTS:
            self.report = self.report._replace(phrase=None)
        text = self._channel.wrap(packets.report_body(self.report), packets.REPORT_BLOCK)
        if self.report.leaves and self.is_dismissed:  # The host knows, so no answer is needed.
            self.has_said_goodbye = True
            return [Outgoing(self._key, "down", ""), Outgoing(self._key, "up", text)]
        return [Outgoing(self._key, "up", text)]

    def snapshot(self, now: float) -> Snapshot:
        """Until the host has answered, it is empty."""
        latest = self._latest or Snapshot()
        if self.report.leaves or self.is_dismissed:
            latest = latest._replace(play=None, setup=None, plan=())
        is_fresh = self._heard_at is not None and now - self._heard_at < PHRASE_LASTS
        return latest if is_fresh else latest._replace(phrases=())

    def document(self) -> Document:
        latest = self._latest and self._latest._replace(phrases=())
        return {
            "report": packets.report_body(self.report._replace(phrase=None)),
            "snapshot": latest and packets.snapshot_body(latest),
            "has_said_goodbye": self.has_said_goodbye,
        }

    @classmethod
    def read(cls, document: Any, results: Results) -> "JoinedGroup":
        latest = document["snapshot"] and packets.read_snapshot(document["snapshot"])
        group = cls(packets.read_report(document["report"]), results, latest)
        group.has_said_goodbye = document["has_said_goodbye"]
        return group

    def _read(self, body: Any) -> Snapshot:
        snapshot = packets.read_snapshot(body)
        old, new = self._latest and self._latest.play, snapshot.play
        if old and new and old.id == new.id:
            before, after = old.state.public, new.state.public
            if after.version < before.version or after.table.rules != before.table.rules:
                raise WireError("not what follows")
            if after.version == before.version and after.table != before.table:
                raise WireError("one version has two positions")
        return snapshot

    def _take(self, snapshot: Snapshot) -> None:
        # A move comes without the tally, so the last one stands.
        known = (*(self._latest.people if self._latest else ()), *snapshot.people)
        snapshot = snapshot.with_scores(
            {each.id: each.score for each in known if each.score.played}
        )
        self._latest, play, report = snapshot.without_rounds, snapshot.play, self.report
        # A guest of 1.2 who missed a rematch has the game before under the serials of that one.
        first = (snapshot.own or snapshot.rounds) and not report.holds and self.results.get(1)
        if first and first.game not in (played.game for played in snapshot.rounds):
            self.results.clear()
        # A reload can lose a round that the host was told of, and later ones would leave a gap.
        for played in snapshot.rounds if snapshot.follows <= self.results.latest else ():
            if played.serial > self.results.latest:
                self.results.add(played)
        turn = play and play.state.holder.view.legal and (play.id, play.state.public.version)
        pending = report.move if report.move and report.move[:2] == turn else None
        self.report = report._replace(heard=self._channel.heard, move=pending)
        staying = tuple(p for p in report.people if snapshot.statuses.get(p.id) not in DISMISSALS)
        if len(staying) == 1 and staying[0].plays and not snapshot.person(staying[0].id):
            # A newcomer with a member's name asks for that place, or a quick yes would make two.
            named = (p for p in snapshot.people if p.name.casefold() == staying[0].name.casefold())
            staying = tuple(Visitor(*each[:4]) for each in named if each.name)[:1] or staying
        if staying and staying != report.people:
            self._tell(people=staying)
        if (report.holds, report.has_tally) != (self.results.latest, snapshot.has_tally):
            self._tell(holds=self.results.latest, has_tally=snapshot.has_tally)
        if self.is_dismissed and self.results.latest >= snapshot.latest:
            self.leave()

    def _tell(self, **changes: Any) -> None:
        self.report, self._is_due = self.report._replace(**changes), True
