"""A group on the device that hosts it: its game, its tally, and what each device may know."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from game import wire
from game.document import Document
from game.seat_state import Command
from ui.group.channel import Outgoing
from ui.group.hosted_play import HostedPlay
from ui.group.membership import Membership
from ui.group.packets import PHRASE_LASTS, Person, Phrase, Play, Snapshot, Status
from ui.group.results import PlayedRound, Results, Score
from ui.group.seating import HOST, Member, Seating
from ui.storage.marks import Policy
from ui.storage.saves import compact
from ui.storage.stored_game import StoredGame, new_game, new_id

# Bytes of finished rounds in one snapshot. The smaller limit is for a guest who is away, as each
# move sends them the same rounds again.
_ROUNDS_AT_ONCE, _ROUNDS_IN_PASSING = 40_000, 3000


class HostedGroup:
    def __init__(self, seating: Seating, results: Results) -> None:
        self.name = ""
        self.seating, self.results = seating, results
        self.membership = Membership(seating, results)
        self.play: HostedPlay | None = None  # None between games.
        self._today = ""
        self._tally: dict[int, Score] = {}
        self._tally_before: dict[int, Score] = {}  # Before the last round, in case it is undone.
        self._phrases: dict[int, tuple[Phrase, float]] = {}  # By member, with when it was said.

    # What the people on this device can do. `JoinedGroup` has the same methods.

    def submit(self, seat: int, version: int, command: Command) -> None:
        if self.play:
            self.play.submit(seat, version, command)

    def say(self, member: int, which: int, now: float) -> None:
        self._phrases[member] = Phrase(new_id(), which, member), now

    def add_person(self) -> int:
        member = Member(new_id(), "", self.seating.free_face())
        self.seating.add(member)
        return member.id

    def edit_person(self, member: int, **changes: Any) -> None:
        self.seating.edit(member, **changes)

    def remove_person(self, member: int) -> None:
        self.membership.dismiss(member, "removed")

    def take_back(self, device: str = HOST) -> None:
        """The seats of a device's people are theirs again."""
        for seat, member in enumerate(self._players()):
            if self.play and member and member.device == device:
                self.play.give_back(seat)

    # The host alone does these.

    def start(self, key: str, policy: Policy) -> None:
        game = new_game(self.seating.setup, key, policy)
        last = self.results.last
        self.play = HostedPlay(game, [*self.seating.plan], last.number + 1 if last else 1)
        self.membership.needs_yes = True

    def give(self, seat: int, member: int) -> None:
        """Seat a member who is watching, in the place of a computer or of another."""
        play, seating = self.play, self.seating
        if play is None or member not in seating.members or not play.can_seat(member):
            return
        if seating.members[member].device == HOST and (owner := self._players()[seat]):
            self._note_shown(seat, owner)
        play.unseated |= {play.players[seat] or 0}
        play.players[seat] = member
        play.give_back(seat)
        # `sync` gives them their own face, unless another seat wears it.
        play.game.host.seat_person(seat, "", play.game.host.match.faces[len(play.players)])
        if seat < len(seating.plan):
            seating.sit(seat, member)

    def close(self) -> None:
        self.membership.is_closed, self.play = True, None

    def sync(self, today: str) -> None:
        """Bring the game in step with the members, and enter its round if that has ended."""
        self._today = today
        if (play := self.play) is None:
            return
        for seat, member in enumerate(self._players()):
            if member:
                self.seating.edit(member.id, last_game=play.number)
                play.game.host.seat_person(seat, self.seating.name_of(member.id), member.face)
                if seat in play.moved:
                    self._note_shown(seat, member)
            else:
                play.moved.discard(seat)
        game, last = play.game, self.results.last
        is_entered = last and (last.game, last.rounds) == (game.id, game.host.history.rounds)
        has_ended = game.take_ending("apart")
        if is_entered and (has_ended or not game.is_over):  # Its ending has been undone.
            self.results.drop_last()
            self._tally = self._tally_before
        if has_ended:
            self._enter(play)

    # The protocol.

    def receive(self, key: str, text: str, now: float) -> None:
        if (device := self.membership.receive(key, text, now)) is None:
            return
        report, play, members = device.report, self.play, self.seating.members
        if report.takes_back > device.last_taken_back:
            device.last_taken_back = report.takes_back
            self.take_back(key)
        if (phrase := report.phrase) and phrase.number > device.last_phrase:
            device.last_phrase = phrase.number
            if phrase.member in members and members[phrase.member].device == key:
                self.say(phrase.member, phrase.which, now)
        if play and report.move and report.move.game == play.game.id:
            seat = play.game.host.match.round.turn
            if seat is not None and seat in self._seats_on(key):
                play.submit(seat, report.move.version, report.move.move)

    def drain(self, now: float, *, again: bool = False) -> list[Outgoing]:
        """What must be sent, once the group as it now is has been stored."""
        shared = self._shared(now)
        devices = self.membership.devices
        return devices.drain(lambda key: self._snapshot_for(key, shared, now), again=again)

    def snapshot(self, now: float) -> Snapshot:
        shared = self._shared(now)
        own: dict[int, Status] = {each.id: "member" for each in shared.people if each.is_with_host}
        return shared._replace(statuses=own, play=self._play_for(HOST))

    def document(self) -> Document:
        return {
            "name": self.name,
            "seating": self.seating.document(),
            "membership": self.membership.document(),
            "play": self.play and self.play.document(),
            "tally": [*self._tally.items()],
            "tally_before": [*self._tally_before.items()],
        }

    @classmethod
    def read(cls, document: Any, results: Results, game: StoredGame | None) -> "HostedGroup":
        group = cls(Seating.read(document["seating"]), results)
        group.name = document["name"]
        group.membership.read(document["membership"])
        if game and document["play"]:
            group.play = HostedPlay.read(document["play"], game)
        group._tally, group._tally_before = (
            {member: Score(*score) for member, score in document[key]}
            for key in ("tally", "tally_before")
        )
        return group

    def _players(self) -> list[Member | None]:
        """By seat. None for a computer, and for someone who has left the group."""
        players = self.play.players if self.play else ()
        return [self.seating.members.get(each or 0) for each in players]

    def _seats_on(self, device: str) -> tuple[int, ...]:
        lent, moved = (self.play.lent, self.play.moved) if self.play else ((), ())
        seated = ((seat, member) for seat, member in enumerate(self._players()) if member)
        places = {seat: HOST if seat in moved else member.device for seat, member in seated}
        return tuple(seat for seat, place in places.items() if place == device and seat not in lent)

    def _note_shown(self, seat: int, owner: Member) -> None:
        if self.play and owner.device != HOST and self.play.note_shown(seat):
            self.membership.devices.by_key[owner.device].times_moved += 1

    def _enter(self, play: HostedPlay) -> None:
        state = play.game.state
        assert state.revealed is not None
        assert state.result is not None
        rounds, wins, _lines = state.history
        record = wire.finished_document(state.revealed, state.seats, state.faces)
        serial = self.results.latest + 1
        seats = [*play.players], sorted(play.was_lent), [*play.game.marks.moved]
        played = PlayedRound(serial, play.number, play.game.id, rounds, [*wins], record, *seats)
        self.results.add(played)
        before = self._tally
        self._tally_before = {id_: before[id_] for id_ in self.seating.members if id_ in before}
        self._tally = dict(self._tally_before)
        winners = state.revealed.match_winners if state.table.scoreboard else state.result.winners
        for seat, member in enumerate(self._players() if winners else ()):
            if member:
                score = self._tally.get(member.id, Score())
                self._tally[member.id] = score.plus(self._today, won=seat in (winners or ()))

    def _shared(self, now: float) -> Snapshot:
        """What is the same for every member."""
        seating, devices = self.seating, self.membership.devices.by_key
        people = tuple(
            Person(
                member.id,
                member.name,
                member.face,
                member.plays,
                is_with_host=member.device == HOST,
                is_away=member.device != HOST and not devices[member.device].is_here(now),
                score=self._tally.get(member.id, Score()),
            )
            for member in seating.members.values()
        )
        return Snapshot(
            self.name,
            next((person.name for person in people if person.is_with_host), ""),
            people=people,
            setup=None if self.play else seating.setup,
            plan=() if self.play else tuple(seating.plan),
            phrases=tuple(each for each, at in self._phrases.values() if now - at < PHRASE_LASTS),
            latest=self.results.latest,
            is_closed=self.membership.is_closed,
            today=self._today,
        )

    def _play_for(self, device: str) -> Play | None:
        if (play := self.play) is None:
            return None
        state, game = play.state(self._seats_on(device)), play.game
        lent, moved = tuple(sorted(play.lent)), tuple(sorted(play.moved))
        return Play(game.id, state, tuple(play.players), lent, moved, game.marks.moved)

    def _snapshot_for(self, key: str, shared: Snapshot, now: float) -> Snapshot:
        device, statuses = self.membership.devices.by_key[key], self.membership.statuses(key)
        if "member" in statuses.values():
            snapshot = shared._replace(play=self._play_for(key))
        else:
            # Someone who asks gets the names, so as to say which member they are.
            is_asking = not {"asking", "full"}.isdisjoint(statuses.values())
            people = tuple(Person(*person[:4]) for person in shared.people if is_asking)
            snapshot = Snapshot(shared.name, shared.host, people=people, latest=device.until)
            snapshot = snapshot._replace(is_closed=shared.is_closed)
        is_in_round = self.play and not self.play.game.is_over
        is_busy = is_in_round and not device.is_here(now)
        lacked = (p for p in self.results.after(device.report.holds) if p.serial <= snapshot.latest)
        rounds = tuple(_within([*lacked], _ROUNDS_IN_PASSING if is_busy else _ROUNDS_AT_ONCE))
        snapshot = snapshot._replace(rounds=rounds, follows=device.report.holds if rounds else 0)
        if is_in_round and device.report.has_tally and not rounds:  # Only a round changes it.
            snapshot = snapshot.with_scores({})
        return snapshot._replace(statuses=statuses, times_moved=device.times_moved)


def _within(rounds: list[PlayedRound], most_bytes: int) -> Iterator[PlayedRound]:
    """The first of them, up to the one that passes `most_bytes`."""
    sizes = accumulate(len(compact(played._asdict())) for played in rounds)
    for played, size in zip(rounds, sizes, strict=True):
        yield played
        if size > most_bytes:
            return
