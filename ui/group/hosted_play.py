"""A group's game on the host: the stored game, and who plays each of its seats for now."""

from typing import Any

from game.document import Document
from game.seat_state import Command, DeviceState
from ui.group.packets import numbered
from ui.storage.stored_game import StoredGame

_SETS = ("lent", "moved", "was_lent", "unseated")


class HostedPlay:
    def __init__(self, game: StoredGame, players: list[int | None], number: int) -> None:
        self.game = game
        self.players = players  # The member at each seat.
        self.number = number  # Among the group's games. Without a match it rises with each round.
        self.lent: set[int] = set()  # Seats that a computer plays for now.
        self.moved: set[int] = set()  # Guests' seats that are on the host's device for now.
        self.was_lent: set[int] = set()  # Those that have been lent in this round.
        self.unseated: set[int] = set()  # The members whose seats were given away in this round.
        self._states: dict[tuple[int, ...], DeviceState] = {}
        self._states_of: object = None

    def state(self, seats: tuple[int, ...]) -> DeviceState:
        host = self.game.host
        if self._states_of != (now := (host.version, host.match.seats, host.match.faces)):
            self._states, self._states_of = {}, now
        if seats not in self._states:
            state = host.device_state(seats)
            state = state.having(history=host.history._replace(lines=()))
            self._states[seats] = state if self.game.policy.undo else numbered(state)
        return self._states[seats]

    def submit(self, seat: int, version: int, command: Command) -> None:
        game, match = self.game, self.game.host.match
        if version != self.state(()).public.version:
            return
        # The host deals, even if it has no seat.
        seat = match.people[0] if command == "next-round" else seat
        if game.submit(seat, game.host.version, command) and command == "next-round":
            self.number += match.scoreboard is None
            self.was_lent, self.unseated = set(self.lent), set()

    def can_seat(self, member: int) -> bool:
        """Nobody may see two hands in one round."""
        return member not in self.players and (self.game.is_over or member not in self.unseated)

    def lend(self, seat: int) -> None:
        self.lent.add(seat)
        self.was_lent.add(seat)
        self.moved.discard(seat)

    def move(self, seat: int) -> None:
        self.lent.discard(seat)
        self.moved.add(seat)

    def give_back(self, seat: int) -> None:
        self.lent.discard(seat)
        self.moved.discard(seat)

    def note_shown(self, seat: int) -> bool:
        """The host's device can show this seat's tiles. True the first time in a round."""
        marks = self.game.marks
        if self.game.is_over or seat in marks.moved:
            return False
        self.game.marks = marks._replace(moved=tuple(sorted([*marks.moved, seat])))
        return True

    def document(self) -> Document:
        seats = {name: sorted(getattr(self, name)) for name in _SETS}
        return {"players": self.players, "number": self.number, **seats}

    @classmethod
    def read(cls, document: Any, game: StoredGame) -> "HostedPlay":
        play = cls(game, document["players"], document["number"])
        vars(play).update({name: {*document[name]} for name in _SETS})
        return play
