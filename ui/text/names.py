"""What each seat is called on the screen."""

import re
import unicodedata
from collections.abc import Sequence

from game.regulars import REGULARS
from game.seats import FACES, Seat
from ui.text import _

# A computer with no name has that of its face.
CHARACTERS = ("Adi", "Sari", "Budi", "Lito", "Maya", "Agus", "Rina", "Tala")
_BY_FACE = dict(enumerate(CHARACTERS)) | {each.face: each.name for each in REGULARS.values()}
_SHOWN_LETTERS = 24
_DIRECTION_MARKS = r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def shown_name(name: str, letters: int = _SHOWN_LETTERS) -> str:
    """A typed name, made safe to put in a sentence: it cannot turn the words around it."""
    name = " ".join(re.sub(_DIRECTION_MARKS, "", name).split())
    name = name if len(name) <= letters else f"{name[: letters - 1]}…"
    if name.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\u2068{name}\u2069"  # Unicode's isolate, which works in a canvas and a chat too.


def numbered(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


class Names:
    """A lone person who gave no name is "you"."""

    def __init__(self, seats: Sequence[Seat], faces: Sequence[int] = FACES) -> None:
        self.seats, self.faces = seats, faces
        self._alone = sum(seat.is_person for seat in seats) == 1

    def is_you(self, seat: int) -> bool:
        return self._alone and self.seats[seat].is_person and not self.seats[seat].name

    def default(self, seat: int) -> str:
        """The name of a seat that was given none."""
        if self.seats[seat].is_person:
            return _("You") if self._alone else numbered(seat)
        taken, own = {other.name for other in self.seats}, _BY_FACE[self.faces[seat]]
        if own not in taken:
            return own
        # If a person has its name, it takes that of an unused face.
        spare = [_BY_FACE[face] for face in self.faces[len(self.seats) :]]
        clashing = [s for s in range(seat) if _BY_FACE[self.faces[s]] in taken]
        return next((name for name in spare[len(clashing) :] if name not in taken), numbered(seat))

    def for_others(self, unnamed: str | None = None) -> "Names":
        """To whoever is sent a link or a picture, the sender is not "you"."""
        seats = [
            seat._replace(name=seat.name or unnamed or numbered(number)) if seat.is_person else seat
            for number, seat in enumerate(self.seats)
        ]
        return Names(seats, self.faces)

    def __getitem__(self, seat: int) -> str:
        """Namesakes are numbered, in the order of their seats."""
        name = shown_name(self.seats[seat].name)
        namesakes = [
            n for n, other in enumerate(self.seats) if name and shown_name(other.name) == name
        ]
        if len(namesakes) > 1:
            return f"{name} {namesakes.index(seat) + 1}"
        return name or self.default(seat)
