"""Who sits at the table."""

from typing import NamedTuple

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "expert")
PLAYERS = (HUMAN, *LEVELS)


class Seat(NamedTuple):
    name: str  # May be empty: the page then supplies one.
    player: str

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def default_seats(count: int) -> tuple[Seat, ...]:
    return tuple(Seat("", "medium" if seat else HUMAN) for seat in range(count))
