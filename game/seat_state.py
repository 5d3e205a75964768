"""All that a host tells a seat or a device, and the commands that a seat can send back."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from game.round import Round
from game.scoring import Result
from game.seats import Seat
from game.sheet import Sheet, SheetLine
from game.tiles import PASS, Move, Tile
from game.view import Table, View

Command = Move | Literal["undo", "redo", "restart", "next-round"]
Cause = Literal["deal", "move", "undo", "redo"]


class RevealedRound(Round):
    """A round that is over, or a position in one, so that its tiles are no secret."""

    __slots__ = ()


class History(NamedTuple):
    """A summary of finished rounds."""

    rounds: int
    wins: tuple[int, ...]
    lines: tuple[SheetLine, ...] = ()  # The sheet of a match, as far back as it is known.

    def including(self, played: Round) -> "History":
        result, gains = played.result, played.gains
        if result is None:
            raise ValueError("the round is not over")
        wins = tuple(won + (seat in result.winners) for seat, won in enumerate(self.wins))
        is_blocked, call = (
            result.end == "blocked",
            ending.call if (ending := played.ending) else None,
        )
        line = (SheetLine(gains, result.ranking[0], is_blocked, call),) if gains else ()
        return History(self.rounds + 1, wins, self.lines + line)


class SeatState(NamedTuple):
    """It holds no tile that is hidden from the seat, until `revealed` holds them all."""

    version: int  # Rises with every change, undo included.
    dealt_at: int  # The version at which this round was dealt or restarted.
    cause: Cause  # What made this version.
    moves_before: int  # How many moves the round had before that.
    seats: tuple[Seat, ...]
    faces: tuple[int, ...]
    view: View
    drawn: tuple[Tile, ...]  # The tiles of the hand that have just come from the stock.
    commands: tuple[Command, ...]  # Those that the host would accept from this seat.
    history: History  # Of the rounds before. Its lines are left out while a round is in play.
    revealed: RevealedRound | None

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def number(self) -> int:
        return self.history.rounds + 1

    @property
    def result(self) -> Result | None:
        return self.revealed and self.revealed.result

    @property
    def wins(self) -> tuple[int, ...]:
        """The rounds that each seat has won, this one included."""
        return (self.history.including(self.revealed) if self.revealed else self.history).wins

    @property
    def sheet(self) -> Sheet | None:
        """In a match, once the round is over."""
        if not (self.revealed and (scoreboard := self.revealed.scoreboard)):
            return None
        lines = self.history.including(self.revealed).lines
        return Sheet(self.table.rules, scoreboard, self.number, lines)

    @property
    def match_is_over(self) -> bool:
        return bool(self.revealed and self.revealed.match_winners)

    @property
    def round_has_play(self) -> bool:
        """Whether a restart would throw away a move that a person made."""
        return "undo" in self.commands or "redo" in self.commands

    def covered(self) -> "SeatState":
        """Without the seat's own tiles. A forced pass stays, as it is about to be public."""
        commands = tuple(c for c in self.commands if c == PASS or not isinstance(c, Move))
        view = self.view._replace(hand=(), discards=())
        return self._replace(view=view, drawn=(), commands=commands)


class DeviceState(NamedTuple):
    """The public table, and the hands of the people on one device. A watcher's has none."""

    public: SeatState  # Seat 0's, with no tile and no command.
    own: tuple[SeatState, ...] = ()

    @classmethod
    def of(cls, any_state: SeatState, own: Iterable[SeatState] = ()) -> "DeviceState":
        view = View(any_state.table, 0, (), ())
        return cls(any_state._replace(view=view, drawn=(), commands=()), tuple(own))

    def having(self, **changes: Any) -> "DeviceState":
        """With the same fields changed in every seat's state."""
        own = tuple(state._replace(**changes) for state in self.own)
        return DeviceState(self.public._replace(**changes), own)

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(state.seat for state in self.own)

    @property
    def holder(self) -> SeatState:
        """The state of the person here who is on turn or is next to be, else the public one."""
        turn, count = self.public.table.turn or 0, len(self.public.seats)
        return min(self.own, key=lambda state: (state.seat - turn) % count, default=self.public)
