"""All that a host tells one seat, and the commands that the seat can send back."""

from typing import Literal, NamedTuple

from game.round import Round
from game.scoring import Result
from game.seats import Seat
from game.sheet import Sheet, SheetLine
from game.tiles import PASS, Move, Tile
from game.view import Table, View

Command = Move | Literal["undo", "redo", "restart", "next-round"]
Cause = Literal["deal", "move", "undo", "redo"]
RevealedRound = Round  # A round that is over, or a position in one: its tiles are no secret.


class History(NamedTuple):
    """A summary of finished rounds."""

    rounds: int
    wins: tuple[int, ...]
    lines: tuple[SheetLine, ...] = ()  # The sheet of a match, as far back as it is known.

    def including(self, played: RevealedRound) -> "History":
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
