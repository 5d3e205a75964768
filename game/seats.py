"""Who sits at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.regulars import BY_FACE, Regular

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "expert")
PLAYERS = (HUMAN, *LEVELS)
FACES = tuple(range(8))  # Those that anyone can wear. The page has a drawing for each.
NAME_LIMIT = 60  # In characters.


class Seat(NamedTuple):
    name: str  # May be empty: the page then supplies one.
    player: str

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def default_seats(count: int) -> tuple[Seat, ...]:
    return tuple(Seat("", "medium" if seat else HUMAN) for seat in range(count))


def clean_name(text: str) -> str:
    """A name as it is stored, wherever it came from."""
    # JSON can spell half a surrogate pair, which no encoder accepts.
    return text.encode(errors="replace").decode().strip()[:NAME_LIMIT].rstrip()


def regular_at(seat: Seat, face: int) -> Regular | None:
    """The regular who sits at `seat`, given the face that it wears."""
    regular = BY_FACE.get(face)
    return regular if regular and regular.level == seat.player else None


def player_id(seat: Seat, face: int) -> str:
    return regular.id if (regular := regular_at(seat, face)) else seat.player


def assign_faces(wanted: Sequence[object], seats: Sequence[Seat] = ()) -> tuple[int, ...]:
    """Each seat's face, followed by the unused ones. A wish that is invalid or taken is ignored.

    A regular's face is valid only for one of `seats` that has its level.
    """
    chosen: dict[int, int] = {}
    for seat, face in enumerate(wanted):
        if type(face) is not int:
            continue
        is_regular = seat < len(seats) and regular_at(seats[seat], face)
        if is_regular or (face in FACES and face not in chosen.values()):
            chosen[seat] = face
    unused = (face for face in FACES if face not in chosen.values())
    return tuple(chosen[seat] if seat in chosen else next(unused) for seat in FACES)
