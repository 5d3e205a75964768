"""A table's finished rounds. Each phone stores its own, so that no message carries them all."""

import json
from itertools import count
from typing import NamedTuple

from game import wire
from game.document import Document
from game.seat_state import History, RevealedRound, SeatState
from game.sheet import SheetLine
from ui.storage.flags import RoundFlags
from ui.storage.hosted_game import HostedGame
from ui.storage.saves import compact
from ui.storage.store import Section


class _Entry(NamedTuple):
    record: Document
    lines: tuple[SheetLine, ...]  # Its line of the sheet, in a match.
    wins: tuple[int, ...]  # The rounds that each seat has won, this one included.


def _loads(text: str) -> _Entry:
    record, lines, wins = json.loads(text)
    sheet = tuple(SheetLine(tuple(gains), *rest) for gains, *rest in lines)
    return _Entry(record, sheet, tuple(wins))


class FinishedRounds:
    def __init__(self, store: Section, prefix: str) -> None:
        """Round n is stored as `prefix` followed by n."""
        self._store, self._prefix = store, prefix
        self._entries: list[_Entry] = []
        for number in count(1):
            if (entry := store.read(f"{prefix}{number}", _loads)) is None:
                break
            self._entries.append(entry)
        self._game: HostedGame | None = None
        self._has_new = False

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, number: int, played: RevealedRound, state: SeatState) -> None:
        """Only the next round is taken. `state` gives the seats."""
        if number != len(self) + 1:
            return
        before = self._entries[-1].wins if self._entries else (0,) * len(state.seats)
        _rounds, wins, lines = History(0, before).including(played)
        entry = _Entry(wire.finished_document(played, state.seats, state.faces), lines, wins)
        self._entries.append(entry)
        self._game, self._has_new = None, True
        self._store.write(f"{self._prefix}{number}", compact(entry))

    def take_new(self) -> HostedGame | None:
        """The game, if a round has been added since this was last asked."""
        has_new, self._has_new = self._has_new, False
        return self.as_game() if has_new else None

    def clear(self) -> None:
        for name in self._store.names():
            if name.startswith(self._prefix):
                self._store.write(name, None)
        self._entries, self._game = [], None

    def records(self, after: int, until: int) -> tuple[tuple[int, Document], ...]:
        return tuple(enumerate((each.record for each in self._entries[after:until]), after + 1))

    def with_sheet(self, state: SeatState) -> SeatState:
        """With the sheet's earlier lines, once they are all here."""
        rounds = state.history.rounds
        if len(self) < rounds:
            return state
        lines = tuple(line for entry in self._entries[:rounds] for line in entry.lines)
        return state._replace(history=state.history._replace(lines=lines))

    def as_game(self) -> HostedGame | None:
        """For Export and the last result, which must not give the round in play."""
        if self._entries and not self._game:
            *earlier, last = self._entries
            self._game = game = HostedGame.read(last.record)
            lines = tuple(line for each in earlier for line in each.lines)
            wins = earlier[-1].wins if earlier else game.host.history.wins
            game.host.history = History(len(earlier), wins, lines)
            game.flags = RoundFlags(counted=True)
            game.unstored = {n: each.record["rounds"][0] for n, each in enumerate(earlier, 1)}
        return self._game
