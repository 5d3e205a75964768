"""Which phone has which seat."""

from collections.abc import Mapping

from game.seats import HUMAN, Seat, assign_faces
from game.setup import GameSetup

HOST = "host"  # In the place of a guest's public key.


class Seating:
    def __init__(self, setup: GameSetup, owners: list[str | None], lent: set[int]) -> None:
        """`setup` is the form's table. `medium` takes a person's seat that no phone has."""
        self.setup = setup
        self.owners = owners
        self.lent = lent  # People's seats that a computer plays for now.

    @classmethod
    def for_table(cls, setup: GameSetup, phones: list[str]) -> "Seating":
        """The first of `phones` get the seats of the table's people, and then the others."""
        order = sorted(range(len(setup.seats)), key=lambda seat: not setup.seats[seat].is_person)
        owners = dict(zip(order, phones, strict=False))
        return cls(setup, [*map(owners.get, sorted(order))], set())

    def seat_of(self, phone: str) -> int | None:
        return self.owners.index(phone) if phone in self.owners else None

    def admit(self, phone: str) -> None:
        """To the first free seat, if there is one."""
        if phone not in self.owners and None in self.owners:
            self.owners[self.owners.index(None)] = phone

    def release(self, phone: str) -> None:
        self.owners = [None if owner == phone else owner for owner in self.owners]

    def swap(self, seat: int, other: int) -> None:
        owners = self.owners
        owners[seat], owners[other] = owners[other], owners[seat]

    def table(self, people: Mapping[str, tuple[str, int | None]]) -> GameSetup:
        """The table as it would start, given each phone's name and face. Earlier phones choose."""
        seats = [Seat("", "medium") if each.is_person else each for each in self.setup.seats]
        wishes: dict[int, int | None] = {}
        for phone, (name, face) in people.items():
            if (seat := self.seat_of(phone)) is not None:
                seats[seat] = Seat(name, HUMAN)
                wishes |= {} if face in wishes.values() else {seat: face}
        for seat, face in enumerate(self.setup.faces[: len(seats)]):
            if not seats[seat].is_person and face not in wishes.values():
                wishes[seat] = face
        faces = assign_faces([wishes.get(seat) for seat in range(len(seats))], seats)
        return self.setup._replace(seats=tuple(seats), faces=faces)
