"""A game that is hosted on this device. Every way to play is one, with a key and a policy."""

import json
import random
import zlib
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game import ai, daily, record
from game.deal import random_deal
from game.document import Document, RecordError
from game.host import Host
from game.match import Match
from game.notation import parse_move
from game.round import Round
from game.seat_state import Command, History, RevealedRound, SeatState
from game.seats import Seat, clean_name
from game.setup import GameSetup
from game.terms import match_document, rules_document
from game.tiles import Move
from ui.storage import keys
from ui.storage.marks import Challenge, Counts, FinishedRound, FirstEnding, Marks, Policy

RECORD_VERSION = record.NEWEST_VERSION
ONE_DEAL = Policy(is_one_deal=True)


class Header(NamedTuple):
    """All that a stored game holds besides its record."""

    id: int  # Names its finished rounds and its sheet, which are stored apart.
    policy: Policy = Policy()
    marks: Marks = Marks()
    history: History | None = None


class StoredGame:
    """It reaches every hidden tile, so no screen is given one."""

    def __init__(
        self,
        match: Match,
        header: Header,
        key: str | None = None,
        challenge: Challenge | None = None,
        script: Sequence[Move] = (),
    ) -> None:
        """With no `key` it is not stored. The computers follow `script` while the round does."""
        self.id, self.policy, self.marks, history = header
        self.key, self.challenge = key, challenge
        # A friend who plays as the challenger did must get the replies that the challenger got.
        script = challenge.played.moves if challenge else script
        self.host = Host(match, history, script=script, rewinds=self.policy.undo)
        self.unstored: dict[int, Document] = {}  # Finished rounds, by number, until they are saved.
        self.is_touched = False  # A person has played in it since it was loaded.
        self._ended_at = 0 if self.marks.first else None  # The last version that was emitted.

    @property
    def header(self) -> Header:
        return Header(self.id, self.policy, self.marks, self.host.history)

    def copy(
        self, key: str | None, header: Header | None = None, at: "StoredGame | None" = None
    ) -> "StoredGame":
        """This game under another key, with another header, or `at` another attempt's position."""
        own, other = self.host.match, (at or self).host.match
        match = Match(own.seats, other.round, undone=other.undone, seed=own.seed, faces=own.faces)
        game = StoredGame(match, header or (at or self).header, key, self.challenge)
        game.unstored = dict(self.unstored)
        return game

    def record(self) -> Document:
        """A record of the round in play alone."""
        document = record.to_document(self.host.match)
        if self.challenge:
            name, played, practice = self.challenge
            moves = [str(move) for move in played.moves]
            document["challenge"] = {"name": name, "moves": moves, "practice": practice}
        return document

    @property
    def state(self) -> SeatState:
        """What the first person's seat is told."""
        return self.host.state(self.host.match.people[0])

    @property
    def is_over(self) -> bool:
        """Whether the round in play has ended."""
        return self.host.match.round.turn is None

    @property
    def has_play(self) -> bool:
        """Whether replacing the game would throw away a move that a person made."""
        return self.host.match.has_play or self.host.history.rounds > 0

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.host.match.round)

    @property
    def is_first_attempt(self) -> bool:
        """Whether the round has yet to end, or stands exactly as it first ended."""
        first = self.marks.first
        return first is None or first.moves == _checksum(self.host.match.round.moves)

    def submit(self, seat: int, version: int, command: Command) -> bool:
        """As `Host.submit`, with the marks kept in step."""
        match, marks = self.host.match, self.marks
        was_real = bool(marks.first and marks.first.counts == "real" and self.is_first_attempt)
        if not self.host.submit(seat, version, command):
            return False
        self.marks = marks._replace(steps=marks.steps + 1)
        self.is_touched |= match.seats[seat].is_person
        if command in ("undo", "restart"):
            self.note_help()
        elif command == "next-round":
            # The match holds one round, so that a move costs the same however long the game.
            self.unstored[self.host.history.rounds] = _round_document(match.earlier.pop())
            self.marks, self.challenge = Marks(all_real=marks.all_real and was_real), None
        return True

    def note_help(self) -> None:
        self.marks = self.marks._replace(helped=True)

    def take_ending(self, counts: Counts) -> FinishedRound | None:
        """The round, once for each time that it ends. After the first, it counts as "again"."""
        if not self.is_over or self._ended_at == self.host.version:
            return None
        self._ended_at, state = self.host.version, self.state
        assert state.revealed is not None
        if self.marks.first is None:
            first = FirstEnding(_checksum(state.revealed.moves), counts)
            self.marks = self.marks._replace(first=first)
        elif counts != "apart":
            counts = "again"
        rung, played = self.policy.rung, state.revealed
        return FinishedRound(self.id, played, state.seats, state.seat, counts, self.marks, rung)


def new_id() -> int:
    return random.SystemRandom().getrandbits(31)


def fingerprint(played: Round) -> int:
    """Tells this round's deal from others."""
    return _checksum((played.deal.hands, played.deal.starter, played.deal.leader))


def new_game(setup: GameSetup, key: str | None = None, policy: Policy | None = None) -> StoredGame:
    first = Round.start(setup.rules, random_deal(setup.rules), scoreboard=setup.scoreboard)
    match = Match(setup.seats, first, seed=new_id(), faces=setup.faces)
    return StoredGame(match, Header(new_id(), policy or Policy()), key)


def game_at(
    played: RevealedRound,
    seats: Sequence[Seat],
    faces: Sequence[int],
    header: Header,
    seed: int = 0,
) -> StoredGame:
    return StoredGame(Match(seats, played, seed=seed, faces=faces), header)


def daily_game(day: str, moves: Sequence[Move] = ()) -> StoredGame:
    """Its id is the same on every device."""
    header = Header(_checksum(day), ONE_DEAL, Marks(day=day))
    return StoredGame(daily.daily_match(day, moves), header, keys.DAILY + day)


def read_game(document: Document) -> StoredGame:
    return ai.finish(reading(document))


def reading(document: Document) -> ai.Thought[StoredGame]:
    """Read a record as a game with no id or key yet, yielding twice for each of its rounds."""
    match = yield from record.reading(document)
    if not match.people:
        raise RecordError("Only computers play in that game. It needs at least one person.")
    history, unstored = History(0, (0,) * len(match.seats)), {}
    for number, earlier in enumerate(match.earlier, 1):
        history, unstored[number] = history.including(earlier), _round_document(earlier)
        yield
    header = Header(0, marks=Marks(all_real=not match.earlier), history=history)
    match.earlier.clear()
    game = StoredGame(match, header, None, _challenge(document.get("challenge"), match))
    game.unstored = unstored
    return game


def _round_document(finished: Round) -> Document:
    """It names its rules and scores, so that it can be opened without the rest of its game."""
    document, scoreboard = record.round_document(finished), finished.table.scoreboard
    document["rules"] = rules_document(finished.rules)
    if scoreboard:
        document |= {"match": match_document(scoreboard), "carried": list(scoreboard.scores)}
    return document


@lru_cache(maxsize=8)  # Each scene asks for that of its deal several times.
def _checksum(value: Hashable) -> int:
    return zlib.crc32(json.dumps(value).encode())


def _challenge(entry: object, match: Match) -> Challenge | None:
    """Another program may mean something else by the key, so it never fails."""
    match entry:
        case {"name": str(name), "moves": list(moves), "practice": bool(practice)}:
            with suppress(ValueError, TypeError, AttributeError):
                played = RevealedRound.start(match.rules, match.round.deal, map(parse_move, moves))
                if played.result and len(match.people) == 1:
                    return Challenge(clean_name(name), played, practice)
    return None
