"""How a table reaches its host, whether that is in this process or on another device."""

from typing import Protocol

from game.seat_state import Command, SeatState
from ui.loop.thinker import Task
from ui.storage.flags import RoundNotes


class Link(Protocol):
    @property
    def id(self) -> int:
        """Tells this game from another."""

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that are played on this device."""

    def state(self, seat: int) -> SeatState: ...

    def submit(self, seat: int, version: int, command: Command) -> None:
        """The answer, if there is one, is a state with a higher version."""

    def task(self) -> Task | None:
        """The computer's move that this device must work out."""

    def notes(self) -> RoundNotes: ...

    def note_hint(self) -> None: ...
