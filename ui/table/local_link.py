"""The link to a host in this process. It also runs that host's computers and keeps score."""

from collections.abc import Sequence
from functools import partial

from game.ai import Thought
from game.seat_state import Command, SeatState
from game.tiles import Move
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.storage.flags import RoundNotes
from ui.storage.hosted_game import HostedGame
from ui.storage.settings import PAUSES
from ui.table.pace import Pace


class LocalLink:
    def __init__(
        self,
        game: HostedGame,
        context: AppContext,
        seats: Sequence[int] = (),
        *,
        counts: bool = True,
    ) -> None:
        """Without `seats`, all people play here. Only a game that `counts` enters the profile."""
        self._game, self._page, self._scorekeeper = game, context.page, context.scorekeeper
        self._counts = counts
        self._states: dict[int, SeatState] = {}  # One scene asks for the same state many times.
        self._pace = Pace(context.page.clock)
        self.id, self.seats = game.id, tuple(seats or game.host.match.people)
        if counts and not game.flags.counted:
            self._scorekeeper.note_change(game)  # A round can be blocked as it is dealt.

    def state(self, seat: int) -> SeatState:
        host = self._game.host
        if seat not in self._states or self._states[seat].version != host.version:
            self._states[seat] = host.state(seat)
        return self._states[seat]

    def submit(self, seat: int, version: int, command: Command) -> None:
        if self._game.submit(seat, version, command) and self._counts:
            if isinstance(command, Move) and seat in self.seats:
                self._scorekeeper.note_move(self._game)
            self._scorekeeper.note_change(self._game)

    def task(self) -> Task | None:
        host = self._game.host
        if (seat := host.computer_on_turn) is None:
            return None
        searches, search_time = host.match.seats[seat].player == "expert", 0.0

        def think() -> Thought[Move]:
            nonlocal search_time
            if searches:
                search_time = yield from self._pace.measure(host.state(seat).table)
            return (yield from host.think(seat))

        def pause() -> float:
            usual = PAUSES[self._page.settings.speed]
            return max(usual, usual / 3 + search_time)

        return Task((self, host.version), think, partial(self.submit, seat, host.version), pause)

    def notes(self) -> RoundNotes:
        game = self._game
        if not self._counts:
            return RoundNotes(is_scripted=True)
        standing = self._scorekeeper.judge(game)
        is_spoilt = standing != "apart" and not (game.all_real and standing == "real")
        notes = RoundNotes(standing, game.flags.practice, match_is_practice=is_spoilt)
        if game.is_over:
            return notes._replace(seed=game.host.match.seed, challenge=game.challenge)
        return notes

    def note_hint(self) -> None:
        self._game.mark_practice()
