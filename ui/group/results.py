"""A group's finished rounds, and its tally. A game is a match or, with no match, a round."""

import json
from collections.abc import Container, Iterable, Sequence
from typing import Any, NamedTuple

from game import wire
from game.document import Document
from game.seat_state import History
from game.sheet import SheetLine
from game.wire import WireError, whole
from ui.storage import keys
from ui.storage.marks import FirstEnding, Marks, Policy
from ui.storage.saves import compact
from ui.storage.store import Store
from ui.storage.stored_game import Header, StoredGame, game_at

MOST_GAMES = 20  # Each device keeps the rounds of so many.
ACROSS_DEVICES = Policy(undo=False, hints=False, counts=False, keeps_rounds=False)


class PlayedRound(NamedTuple):
    serial: int  # Counts all rounds of the group.
    number: int  # Counts its games.
    game: int  # The id of the stored game, which without a match spans many numbers.
    rounds: int  # How many that had before this one.
    wins: Sequence[int]  # By seat, in those rounds.
    record: Document
    players: Sequence[int | None]  # The member at each seat.
    lent: Sequence[int] = ()  # The seats of people for whom a computer moved.
    moved: Sequence[int] = ()  # Guests' seats that were on the host's device.

    @classmethod
    def read(cls, entry: Any) -> "PlayedRound":
        """From another device."""
        finished, seats, faces = wire.read_finished(entry["record"])
        record, count = wire.finished_document(finished, seats, faces), len(seats)
        serial, number, game, rounds = (whole(entry[key]) for key in cls._fields[:4])
        wins = [whole(won, rounds + 1) for won in entry["wins"]]
        players = [None if member is None else whole(member) for member in entry["players"]]
        lent, moved = ([whole(seat, count) for seat in entry[key]] for key in ("lent", "moved"))
        if not len(wins) == len(players) == count:
            raise WireError("the seats do not agree")
        return cls(serial, number, game, rounds, wins, record, players, lent, moved)


class _Entry(NamedTuple):
    played: PlayedRound
    line: SheetLine | None  # Its line of the sheet, so that a sheet needs no replay.
    ends_match: bool


class Results:
    def __init__(self, store: Store, group: str) -> None:
        self._store, self._prefix = store, f"{keys.RESULTS}{group}/"
        found = (store.read(key, _loads) for key in store.under(self._prefix))
        entries = sorted(filter(None, found), key=lambda entry: entry.played.serial)
        self._entries = {entry.played.serial: entry for entry in entries}
        self._new: list[PlayedRound] = []
        self.was_cleared = False  # Serials may then come again, for other rounds.

    @property
    def latest(self) -> int:
        return next(reversed(self._entries), 0)

    @property
    def last(self) -> PlayedRound | None:
        return self.get(self.latest)

    def get(self, serial: int) -> PlayedRound | None:
        return entry.played if (entry := self._entries.get(serial)) else None

    def after(self, serial: int) -> list[PlayedRound]:
        return [entry.played for number, entry in self._entries.items() if number > serial]

    def ends_match(self, played: PlayedRound) -> bool:
        return self._entries[played.serial].ends_match

    def add(self, played: PlayedRound) -> None:
        finished = wire.read_finished(played.record)[0]
        lines = History(0, tuple(played.wins)).including(finished).lines
        entry = _Entry(played, lines[0] if lines else None, bool(finished.match_winners))
        self._entries[played.serial] = entry
        self._new.append(played)
        text = compact({"round": played._asdict(), "line": entry.line, "last": entry.ends_match})
        self._store.write(f"{self._prefix}{played.serial}", text)
        self._drop(each for each in self.after(0) if each.number <= played.number - MOST_GAMES)

    def take_new(self) -> list[PlayedRound]:
        new, self._new = self._new, []
        return new

    def drop_last(self) -> None:
        self._drop(self.after(self.latest - 1))

    def clear(self) -> None:
        self._drop(self.after(0))
        self.was_cleared = True

    def lines(self, game: int, rounds: int) -> tuple[SheetLine, ...]:
        """The sheet of a match's first `rounds`. It is empty while the last of those is missing."""
        entries = self._run(game, rounds)
        return tuple(entry.line for entry in entries if entry.line)

    def as_game(
        self, played: PlayedRound, own: Container[int | None] = (), *, is_whole: bool = True
    ) -> StoredGame:
        """A game that stands at the end of `played`, on the device of the `own` members.

        One that `is_whole` can be exported.
        """
        finished, seats, faces = wire.read_finished(played.record)
        history = History(played.rounds, tuple(played.wins), self.lines(played.game, played.rounds))
        here = tuple(seat for seat, member in enumerate(played.players) if member in own)
        marks = Marks(first=FirstEnding(None, "apart"), moved=tuple(played.moved), here=here)
        header = Header(played.game, ACROSS_DEVICES, marks, history)
        game = game_at(finished, seats, faces, header)
        for earlier, _line, _last in self._run(played.game, played.rounds) * is_whole:
            record = earlier.record
            terms = {key: record[key] for key in ("rules", "match") if key in record}
            game.unstored[earlier.rounds + 1] = record["rounds"][0] | terms
        return game

    def _run(self, game: int, rounds: int) -> list[_Entry]:
        entries = [e for e in self._entries.values() if e.played.game == game]
        entries = [entry for entry in entries if entry.played.rounds < rounds]
        return entries if entries and entries[-1].played.rounds == rounds - 1 else []

    def _drop(self, rounds: Iterable[PlayedRound]) -> None:
        for played in rounds:
            del self._entries[played.serial]
            self._store.write(f"{self._prefix}{played.serial}", None)


def _loads(text: str) -> _Entry:
    document = json.loads(text)
    line = document["line"] and SheetLine(tuple(document["line"][0]), *document["line"][1:])
    return _Entry(PlayedRound(**document["round"]), line, document["last"])


class Score(NamedTuple):
    """One member's games."""

    played: int = 0
    won: int = 0
    day: str = ""  # Of their last game.
    played_that_day: int = 0
    won_that_day: int = 0

    def on(self, today: str) -> tuple[int, int]:
        """The games played and won today."""
        return (self.played_that_day, self.won_that_day) if self.day == today else (0, 0)

    def plus(self, today: str, *, won: bool) -> "Score":
        played_today, won_today = self.on(today)
        return Score(self.played + 1, self.won + won, today, played_today + 1, won_today + won)
