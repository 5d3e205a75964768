"""The game on the host's phone. Its versions go on rising after a reload or a rematch."""

from game import ai, wire
from game.seat_state import Command, SeatState
from game.seats import HUMAN, Seat, assign_faces
from game.tiles import Move
from ui.features.phones.finished import FinishedRounds
from ui.storage.hosted_game import HostedGame

_STAND_IN = "medium"  # The level that plays a lent seat.


class SharedGame:
    def __init__(
        self, game: HostedGame, number: int, version: int, finished: FinishedRounds
    ) -> None:
        game.host.rewinds = False
        game.host.version = version
        self.hosted, self.number, self._finished = game, number, finished
        self._states: dict[int, SeatState] = {}  # One scene asks for the same state many times.
        self._note_ending()  # A round can be blocked as it is dealt.

    @property
    def version(self) -> int:
        return self.hosted.host.version

    def state(self, seat: int) -> SeatState:
        if seat not in self._states:
            self._states[seat] = wire.without_rewinds(self.hosted.host.state(seat))
        return self._states[seat]

    def submit(self, seat: int, version: int, command: Command) -> None:
        if self.hosted.submit(seat, version, command):
            self.hosted.unstored.clear()
            self._states.clear()
            self._note_ending()

    def stand_in(self, seat: int) -> ai.Thought[Move]:
        """A computer's move for the person at `seat`."""
        view, seed = self.state(seat).view, self.hosted.host.match.seed
        return (yield from ai.think(view, _STAND_IN, seed, chances=False)).move

    def seat_person(self, seat: int, name: str) -> None:
        """With no `name`, a person's seat keeps the one that it has."""
        match = self.hosted.host.match
        seats = list(match.seats)
        before = seats[seat].name if seats[seat].is_person else ""
        seats[seat] = Seat(name or before, HUMAN)
        match.seats, match.faces = tuple(seats), assign_faces(match.faces[: len(seats)], seats)
        self._states.clear()

    def _note_ending(self) -> None:
        if self.hosted.is_over and (state := self.hosted.state).revealed:
            self._finished.add(state.number, state.revealed, state)
