"""The owner of a match: commands come in, and each seat's state goes out."""

from collections.abc import Sequence

from game import ai
from game.match import Match
from game.seat_state import Cause, Command, DeviceState, History, RevealedRound, SeatState
from game.seats import HUMAN, Seat, assign_faces, player_id
from game.tiles import Move, Tile
from game.view import Drew


class Host:
    def __init__(
        self,
        match: Match,
        history: History | None = None,
        *,
        script: Sequence[Move] = (),
        rewinds: bool = True,
    ) -> None:
        """`history` sums up the rounds before the one in play.

        For as long as that round follows `script`, the computers take their moves from it.
        Without `rewinds` there is no undo, redo or restart.
        """
        self.match = match
        self.history = history or History(0, (0,) * len(match.seats))
        self.version = 0
        self.rewinds = rewinds
        self._script = tuple(script)
        self._dealt_at = self._moves_before = 0
        self._cause: Cause = "deal"

    def state(self, seat: int) -> SeatState:
        match, is_over = self.match, self.match.round.turn is None
        return SeatState(
            version=self.version,
            dealt_at=self._dealt_at,
            cause=self._cause,
            moves_before=self._moves_before,
            seats=match.seats,
            faces=match.faces,
            view=match.round.view(seat),
            drawn=() if is_over else self._drawn(seat),
            commands=self._commands(seat),
            history=self.history if is_over else self.history._replace(lines=()),
            revealed=RevealedRound(*match.round) if is_over else None,
        )

    def device_state(self, seats: Sequence[int]) -> DeviceState:
        """What a device may know whose people have these seats."""
        own = [self.state(seat) for seat in seats]
        return DeviceState.of(own[0] if own else self.state(0), own)

    def seat_person(self, seat: int, name: str, face: int) -> None:
        """Put a person at `seat`, or rename the one there. A face that is taken is not given."""
        match = self.match
        match.seats = (*match.seats[:seat], Seat(name, HUMAN), *match.seats[seat + 1 :])
        faces = list(match.faces[: len(match.seats)])
        if face not in faces:
            faces[seat] = face
        match.faces = assign_faces(faces, match.seats)

    def submit(self, seat: int, version: int, command: Command) -> bool:
        """Carry out `command`, unless it is not allowed or was made on another version."""
        if version != self.version or command not in self._commands(seat):
            return False
        match = self.match
        self.version += 1
        self._moves_before = len(match.round.moves)
        match command:
            case Move():
                match.play(command)
                self._cause = "move"
            case "undo":
                match.undo()
                self._cause = "undo"
            case "redo":
                match.redo()
                self._cause = "redo"
            case "restart":
                match.restart()
                self._cause, self._dealt_at = "deal", self.version
            case "next-round":
                self.history, self._script = self.history.including(match.round), ()
                match.next_round()
                self._cause, self._dealt_at = "deal", self.version
        return True

    @property
    def computer_on_turn(self) -> int | None:
        turn = self.match.round.turn
        return None if turn is None or self.match.seats[turn].is_person else turn

    def think(self, seat: int) -> ai.Thought[Move]:
        """A computer's move for `seat`, from that seat's view. `medium` stands in for a person."""
        position, script = self.match.round, self._script
        played = len(position.moves)
        if played < len(script) and script[:played] == position.moves:
            return script[played]
        view, sitting = position.view(seat), self.match.seats[seat]
        if len(view.legal) == 1 and sitting.player == "expert":
            return view.legal[0]
        player = "medium" if sitting.is_person else player_id(sitting, self.match.faces[seat])
        choice = yield from ai.think(view, player, self.match.seed, chances=False)
        return choice.move

    def _commands(self, seat: int) -> tuple[Command, ...]:
        match, position = self.match, self.match.round
        moves = position.view(seat).legal
        if not match.seats[seat].is_person:
            return tuple(moves)
        allowed: dict[Command, bool] = {
            "undo": self.rewinds and match.can_undo,
            "redo": self.rewinds and match.can_redo,
            "restart": self.rewinds and bool(position.moves or match.can_redo),
            "next-round": position.turn is None and not match.winners,
        }
        return (*moves, *(command for command, applies in allowed.items() if applies))

    def _drawn(self, seat: int) -> tuple[Tile, ...]:
        table, stock = self.match.round.table, self.match.round.deal.stock
        match table.events[-1:]:
            case [Drew(seat=drawer, drawn=count)] if drawer == seat:
                return stock[: len(stock) - table.stock][-count:]
        return ()
