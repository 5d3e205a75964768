"""How the table's screens reach a game on several phones. Its rounds count in nobody's record."""

from functools import partial

from game.seat_state import Command, SeatState
from game.tiles import Move
from ui.features.phones.guest import Guest
from ui.features.phones.room import Room
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.storage.flags import RoundNotes
from ui.storage.settings import PAUSES
from ui.table.local_link import LocalLink


class HostLink(LocalLink):
    """The host's own seats. It runs the computers, and those that stand in for guests."""

    def __init__(self, room: Room, context: AppContext, seats: tuple[int, ...]) -> None:
        assert room.game is not None
        super().__init__(room.game.hosted, context, seats, counts=False)
        self._room, self._shared = room, room.game

    def state(self, seat: int) -> SeatState:
        return self._room.finished.with_sheet(self._shared.state(seat))

    def submit(self, seat: int, version: int, command: Command) -> None:
        self._shared.submit(seat, version, command)

    def task(self) -> Task | None:
        game = self._shared
        seat = game.hosted.state.table.turn
        if seat is None or seat not in self._room.seating.lent:
            return super().task()
        think, play = partial(game.stand_in, seat), partial(game.submit, seat, game.version)
        return Task((self, game.version, "lent"), think, play, self._usual_pause)

    def notes(self) -> RoundNotes:
        return RoundNotes()

    def _usual_pause(self) -> float:
        return PAUSES[self._page.settings.speed]


class GuestLink:
    """One seat at a table that is hosted elsewhere."""

    def __init__(self, guest: Guest, first: SeatState) -> None:
        self._guest, self._latest = guest, first
        self.id, self.seats = guest.report.holds[0], (first.seat,)

    def state(self, seat: int) -> SeatState:
        self._latest = self._guest.state or self._latest
        return self._guest.finished.with_sheet(self._latest)

    def submit(self, seat: int, version: int, command: Command) -> None:
        if isinstance(command, Move):
            self._guest.play(version, command)

    def task(self) -> None:
        return None

    def notes(self) -> RoundNotes:
        return RoundNotes()

    def note_hint(self) -> None:
        """There are no hints."""
