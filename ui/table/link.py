"""How a table reaches its host, whether that is in this process or on another device."""

from collections.abc import Callable
from typing import Protocol

from game import wire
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


class RemoteLink:
    """One seat at a table that is hosted elsewhere. It holds only what that seat was sent."""

    id = 0

    def __init__(self, first_state: str, send: Callable[[str], None]) -> None:
        self._state, self._send = wire.decode_state(first_state), send
        self.seats = (self._state.seat,)

    def receive(self, text: str) -> None:
        state = wire.decode_state(text)
        if state.version > self._state.version:
            self._state = state

    def state(self, seat: int) -> SeatState:
        return self._state

    def submit(self, seat: int, version: int, command: Command) -> None:
        self._send(wire.encode_command(version, command))

    def task(self) -> None:
        return None

    def notes(self) -> RoundNotes:
        return RoundNotes()

    def note_hint(self) -> None:
        """Nothing is counted for a guest."""
