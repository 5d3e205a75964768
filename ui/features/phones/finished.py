"""A table's finished rounds. Each phone stores its own, so that no message carries them all."""

import json
from itertools import count
from typing import NamedTuple

from game import wire
from game.document import Document
from game.seat_state import History, RevealedRound, SeatState
from game.sheet import SheetLine
from ui.storage.hosted_game import HostedGame
from ui.storage.saves import compact
from ui.storage.store import Section


class _Entry(NamedTuple):
    record: Document
    lines: tuple[SheetLine, ...]  # Its line of the sheet, in a match.


def _loads(text: str) -> _Entry:
    record, lines = json.loads(text)
    return _Entry(record, tuple(SheetLine(tuple(gains), *rest) for gains, *rest in lines))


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

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, number: int, played: RevealedRound, state: SeatState) -> None:
        """Only the next round is taken. `state` gives the seats."""
        if number != len(self) + 1:
            return
        lines = History(0, state.history.wins).including(played).lines
        entry = _Entry(wire.finished_document(played, state.seats, state.faces), lines)
        self._entries.append(entry)
        self._game = None
        self._store.write(f"{self._prefix}{number}", compact(entry))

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
        """For Export, which must not give the round in play."""
        if self._entries and not self._game:
            *earlier, last = self._entries
            self._game = game = HostedGame.read(last.record)
            game.host.history = game.host.history._replace(rounds=len(earlier))
            game.unstored = {n: each.record["rounds"][0] for n, each in enumerate(earlier, 1)}
        return self._game
