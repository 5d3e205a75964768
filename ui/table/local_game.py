"""A game that is hosted on this device, as a table sees it, and the turns of its computers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai import Thought
from game.ai.pace import longest_search, reference_search, warm_up
from game.seat_state import Command, DeviceState
from game.tiles import Move
from game.view import Table
from ui.framework.context import Context
from ui.framework.tasks import Task
from ui.storage.marks import RoundNotes
from ui.storage.settings import PAUSES
from ui.storage.stored_game import StoredGame

_TIMINGS = 3  # One alone can be short or long by luck.
_GOOD_FOR = 45  # Seconds. A phone slows down as it gets warm, or to save its battery.
_QUIET_AFTER = 0.5  # Seconds into a person's turn. A tile's flight would slow a timing down.


class Pace:
    """How long `expert` is made to take, so that its time says nothing about its hand.

    Its search is a fixed amount of work at most, but less for some hands. So each of its turns is
    held for as long as the longest search would take on this device.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._reference = 0.0  # The seconds that the reference search last took.
        self._good_until = 0.0

    @property
    def is_stale(self) -> bool:
        return self._clock() >= self._good_until

    def allowance(self, table: Table) -> float:
        """The seconds that the longest search would take, or 0 before the first measurement."""
        # One more reference's time is for storing and drawing the move before.
        return self._reference * (longest_search(table) + 1)

    def measure(self, table: Table) -> Thought[float]:
        """Returns the seconds that it took."""
        began, timings = self._clock(), []
        yield from warm_up(table.rules)
        for _ in range(_TIMINGS):
            warm = self._clock()
            yield from reference_search()
            timings.append(self._clock() - warm)
        self._reference, self._good_until = sorted(timings)[_TIMINGS // 2], began + _GOOD_FOR
        return self._clock() - began


class LocalGame:
    def __init__(self, game: StoredGame, context: Context) -> None:
        self._game, self._tab, self._scorekeeper = game, context.tab, context.scorekeeper
        self._seats = game.host.match.people if game.marks.here is None else game.marks.here
        self._pace = Pace(context.tab.clock)
        self._timed_at: int | None = None  # The version at which the pace was last measured.
        self._state: DeviceState | None = None
        self.id, self.is_shared = game.id, len(self._seats) > 1

    def state(self) -> DeviceState:
        host = self._game.host
        if self._state is None or self._state.public.version != host.version:
            self._state = host.device_state(self._seats).having(history=host.history)
        return self._state

    def submit(self, seat: int, version: int, command: Command) -> None:
        self._game.submit(seat, version, command)

    def task(self, stand_ins: Sequence[int] = ()) -> Task | None:
        """A computer also plays for the people at the seats of `stand_ins`."""
        host = self._game.host
        seat = host.match.round.turn
        if seat is None:
            return None
        table, usual = host.match.round.table, PAUSES[self._tab.settings.speed]
        if host.computer_on_turn is None and seat not in stand_ins:
            return self._timing(table)
        searches, search_time = host.match.seats[seat].player == "expert", 0.0
        # The last tile's flight is left alone, unless the search needs all of the pause.
        delay = 0 if searches and self._pace.allowance(table) > 2 * usual / 3 else usual / 3

        def think() -> Thought[Move]:
            nonlocal search_time
            # A hidden tab gets less of the processor, by no steady amount.
            if searches and (self._pace.is_stale or self._tab.device.visible is False):
                search_time = yield from self._pace.measure(table)
            search_time += searches * self._pace.allowance(table)
            return (yield from host.think(seat))

        def pause() -> float:
            return max(PAUSES[self._tab.settings.speed], delay + search_time)

        submit = partial(self.submit, seat, host.version)
        return Task((self, host.version), think, submit, pause, delay=delay)

    def _timing(self, table: Table) -> Task | None:
        """The pace is measured on each turn of a person, when nobody waits for it."""
        host = self._game.host
        has_expert = any(seat.player == "expert" for seat in host.match.seats)
        if self._timed_at == host.version or not (has_expert and self._tab.device.visible):
            return None

        def done(_seconds: float) -> None:
            self._timed_at = host.version

        measure = partial(self._pace.measure, table)
        return Task((self._pace, host.version), measure, done, delay=_QUIET_AFTER)

    def notes(self) -> RoundNotes:
        game = self._game
        notes = RoundNotes(game.policy, self._scorekeeper.judge(game), game.marks)
        if game.is_over:
            return notes._replace(seed=game.host.match.seed, challenge=game.challenge)
        return notes

    def note_hint(self) -> None:
        self._game.note_help()
