"""A group's members, and the table that its next game will have."""

import random
from typing import Any, NamedTuple

from game.document import Document
from game.regulars import REGULARS
from game.rules import ALL_DEALS, Rules
from game.seats import FACES, HUMAN, Seat, assign_faces, player_id
from game.setup import GameSetup, Goal
from ui.storage.last_table import read_setup, setup_document
from ui.text.names import numbered

HOST = "host"  # The host's device, in the place of a guest's public key.
MOST_PEOPLE = 12
MOST_SEATS = max(seats for seats, _size in ALL_DEALS.values())


class Member(NamedTuple):
    id: int
    name: str
    face: int
    plays: bool = True  # False for someone who only watches.
    device: str = HOST
    last_game: int = 0  # The number of the last game that they sat in.


class Computer(NamedTuple):
    player: str = "medium"  # A level, or a regular's id.
    name: str = ""
    face: int | None = None


class Seating:
    def __init__(self, setup: GameSetup) -> None:
        """It has the rules and the computers of `setup`, and no members yet."""
        self.rules, self.goal = setup.rules, setup.goal
        self.members: dict[int, Member] = {}  # By id, in the order that they came.
        self.plan: list[int | None] = [None] * setup.rules.seats  # The member at each seat.
        # Each seat's computer, which sits there whenever no member does.
        self.computers = [Computer()] * MOST_SEATS
        for number, (seat, face) in enumerate(zip(setup.seats, setup.faces, strict=False)):
            if not seat.is_person:
                self.computers[number] = Computer(player_id(seat, face), seat.name, face)

    @property
    def setup(self) -> GameSetup:
        """The game as it would start. People choose their faces before computers do."""
        seats = [self._seat(number) for number in range(len(self.plan))]
        wishes: dict[int, int | None] = {}
        for member in self.members.values():
            if member.id in self.plan and member.face not in wishes.values():
                wishes[self.plan.index(member.id)] = member.face
        for number, (player, _name, face) in enumerate(self.computers[: len(seats)]):
            face = REGULARS[player].face if player in REGULARS else face
            if self.plan[number] is None and face not in wishes.values():
                wishes[number] = face
        faces = assign_faces([*map(wishes.get, range(len(seats)))], seats)
        return GameSetup(self.rules, self.goal, tuple(seats), faces)

    def name_of(self, member: int) -> str:
        """Among several people, one with no name is numbered by when they came."""
        name = self.members[member].name
        return name or (numbered([*self.members].index(member)) if len(self.members) > 1 else "")

    def has_sat(self, member: int) -> bool:
        """Whether they have had a seat in any game."""
        return self.members[member].last_game > 0

    def free_face(self) -> int:
        worn = [member.face for member in self.members.values()]
        return min(FACES, key=worn.count)

    def add(self, member: Member) -> None:
        """A player takes the first seat that a computer has."""
        self.members[member.id] = member
        if member.plays and None in self.plan and member.id not in self.plan:
            self.plan[self.plan.index(None)] = member.id

    def edit(self, member: int, **changes: Any) -> None:
        played = self.members[member].plays
        self.members[member] = new = self.members[member]._replace(**changes)
        if played and not new.plays:
            self._vacate(member)
        elif new.plays and not played:
            self.add(new)

    def remove(self, member: int) -> None:
        del self.members[member]
        self._vacate(member)

    def sit(self, seat: int, member: int | None) -> None:
        """A member who sat elsewhere changes places with whoever was here."""
        plan, computers = self.plan, self.computers
        if member is not None and member in plan:
            other = plan.index(member)
            plan[other] = plan[seat]
            computers[seat], computers[other] = computers[other], computers[seat]
        plan[seat] = member

    def set_computer(self, seat: int, player: str) -> None:
        """A regular who sat elsewhere leaves that seat to its level."""
        for number, other in enumerate(self.computers):
            if other.player == player and player in REGULARS:
                self.computers[number] = Computer(REGULARS[player].level)
        old = self.computers[seat]
        self.computers[seat] = Computer(player, old.name, old.face if old.face in FACES else None)
        self.plan[seat] = None

    def set_look(self, seat: int, computer: Computer) -> None:
        """Give a computer a name or a face. Another computer that wore the face gives it up."""
        self.computers = [
            other._replace(face=None) if other.face == computer.face else other
            for other in self.computers
        ]
        self.computers[seat] = computer

    def set_game(self, rules: Rules, goal: Goal | None) -> None:
        """With another number of seats, people take any that a computer would have."""
        self.rules, self.goal = rules, goal
        if rules.seats != len(self.plan):
            self.plan = (self.plan + [None] * MOST_SEATS)[: rules.seats]
            for member in self._waiting():
                self.add(member)

    def shuffle(self) -> None:
        """Those who have waited longest are seated first."""
        rng, players = random.SystemRandom(), [m for m in self.members.values() if m.plays]
        rng.shuffle(players)
        chosen = [member.id for member in sorted(players, key=lambda member: member.last_game)]
        self.plan = [*chosen, *[None] * MOST_SEATS][: len(self.plan)]
        rng.shuffle(self.plan)

    def document(self) -> Document:
        return {
            "setup": setup_document(self.setup),
            "members": [member._asdict() for member in self.members.values()],
            "plan": self.plan,
            "computers": [computer._asdict() for computer in self.computers],
        }

    @classmethod
    def read(cls, document: Any) -> "Seating":
        seating = cls(read_setup(document["setup"]))
        seating.members = {each["id"]: Member(**each) for each in document["members"]}
        seating.plan = [member and seating.members[member].id for member in document["plan"]]
        seating.computers = [Computer(**each) for each in document["computers"]]
        return seating

    def _seat(self, number: int) -> Seat:
        if (member := self.plan[number]) is not None:
            return Seat(self.name_of(member), HUMAN)
        player, name, _face = self.computers[number]
        return Seat(name, REGULARS[player].level if player in REGULARS else player)

    def _waiting(self) -> list[Member]:
        unseated = (m for m in self.members.values() if m.plays and m.id not in self.plan)
        return sorted(unseated, key=lambda member: member.last_game)

    def _vacate(self, member: int) -> None:
        if member in self.plan:
            self.plan[self.plan.index(member)] = next((m.id for m in self._waiting()), None)
