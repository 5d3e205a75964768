"""Who belongs to a hosted group: newcomers, the host's yes, and those who leave or are removed."""

from typing import Any

from game.document import Document
from ui.group.devices import Device, Devices
from ui.group.packets import Dismissal, Status, Visitor
from ui.group.results import Results
from ui.group.seating import HOST, MOST_PEOPLE, Member, Seating


class Membership:
    def __init__(self, seating: Seating, results: Results) -> None:
        self._seating, self._results = seating, results
        self.devices = Devices()
        self.needs_yes = False  # True once a game has begun, or someone has been removed.
        self.is_closed = False

    def receive(self, key: str, text: str, now: float) -> Device | None:
        """Follow what a guest says about its people. Returns its device, if the report is fresh."""
        seating = self._seating
        needed = {member.device for member in seating.members.values()}
        if (device := self.devices.receive(key, text, now, needed)) is None or self.is_closed:
            return None
        people = {} if device.report.leaves else {each.id: each for each in device.report.people}
        for member in [*seating.members.values()]:
            if member.device == key and member.id not in people:
                device.until = self._results.latest
                seating.remove(member.id)
        device.dismissed = {id_: why for id_, why in device.dismissed.items() if id_ in people}
        for id_, name, face, plays in people.values():
            status = self._status(key, id_)
            if status == "member":
                face = seating.members[id_].face if face is None else face
                seating.edit(id_, name=name, face=face, plays=plays)
            elif status == "asking" and not (self.needs_yes or id_ in seating.members):
                self.admit(key, id_)
        return device

    def statuses(self, key: str) -> dict[int, Status]:
        people = self.devices.by_key[key].report.people
        return {person.id: self._status(key, person.id) for person in people}

    def waiting(self, status: Status, now: float) -> list[tuple[str, Visitor]]:
        """The people who are "asking", or who find the table "full", each with their device."""
        return [
            (key, person)
            for key, device in self.devices.by_key.items()
            for person in device.report.people
            if device.is_here(now) and self._status(key, person.id) == status
        ]

    def admit(self, key: str, person: int) -> None:
        """A member who comes on another device keeps their place, and the old device loses it."""
        seating, device = self._seating, self.devices.by_key.get(key)
        if device is None or self.statuses(key).get(person) != "asking":
            return
        if person in seating.members:
            if old := self.devices.by_key.get(seating.members[person].device):
                device.times_moved += old.times_moved
            self._tell(seating.members[person], "replaced")
            seating.edit(person, device=key)
            return
        [(id_, name, face, plays)] = (each for each in device.report.people if each.id == person)
        seating.add(Member(id_, name, seating.free_face() if face is None else face, plays, key))

    def refuse(self, key: str, person: int) -> None:
        if key in self.devices.by_key and self.statuses(key).get(person) in ("asking", "full"):
            self.devices.by_key[key].dismissed[person] = "refused"

    def dismiss(self, member: int, why: Dismissal) -> None:
        if gone := self._seating.members.get(member):
            self.needs_yes |= gone.device != HOST
            self._tell(gone, why)
            self._seating.remove(member)

    @property
    def has_guests(self) -> bool:
        return any(member.device != HOST for member in self._seating.members.values())

    @property
    def owes_news(self) -> bool:
        """Whether a guest has yet to learn of a finished round, or that it is out of the group."""
        for key, device in self.devices.by_key.items():
            is_member = "member" in self.statuses(key).values()
            lacks_round = is_member and device.report.holds < self._results.latest
            if not device.report.leaves and (self.is_closed or device.dismissed or lacks_round):
                return True
        return bool(self.devices.outbox)

    def document(self) -> Document:
        return {
            "needs_yes": self.needs_yes,
            "is_closed": self.is_closed,
            "devices": self.devices.document(),
        }

    def read(self, document: Any) -> None:
        self.needs_yes, self.is_closed = document["needs_yes"], document["is_closed"]
        self.devices.read(document["devices"])

    def lose_guests(self) -> None:
        """The keys are gone, so every member is on this device until they join again."""
        self.devices.by_key.clear()
        for member in self._seating.members:
            self._seating.edit(member, device=HOST)

    def _status(self, key: str, person: int) -> Status:
        members = self._seating.members
        if person in members and members[person].device == key:
            return "member"
        has_room = person in members or len(members) < MOST_PEOPLE
        return self.devices.by_key[key].dismissed.get(person) or ("asking" if has_room else "full")

    def _tell(self, member: Member, why: Dismissal) -> None:
        if device := self.devices.by_key.get(member.device):
            device.dismissed[member.id], device.until = why, self._results.latest
