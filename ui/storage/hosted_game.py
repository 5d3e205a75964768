"""A game that is hosted on this device, with what the page stores beside its record."""

import json
import random
import zlib
from collections.abc import Sequence
from contextlib import suppress

from game import ai, daily, record
from game.deal import random_deal
from game.document import Document, RecordError
from game.host import Host
from game.match import Match
from game.notation import parse_move
from game.round import Round
from game.seat_state import Command, RevealedRound, SeatState
from game.seats import Seat, clean_name
from game.setup import GameSetup
from game.terms import match_document, rules_document
from game.tiles import Move
from ui.storage.flags import Challenge, Counts, FirstEnding, RoundFlags


class HostedGame:
    """It reaches every hidden tile, so no screen is given one."""

    def __init__(self, host: Host, challenge: Challenge | None = None) -> None:
        self.host = host
        self.challenge = challenge
        self.id = _random_number()  # Tells this game's stored rounds from another's.
        self.flags = RoundFlags()
        self.all_real = True  # Every round before this one counted, so the match can too.
        self.unstored: dict[int, Document] = {}  # Finished rounds, by number, until they are saved.

    @classmethod
    def begin(cls, setup: GameSetup) -> "HostedGame":
        first = Round.start(setup.rules, random_deal(setup.rules), scoreboard=setup.scoreboard)
        return cls.of_round(first, setup.seats, setup.faces, _random_number())

    @classmethod
    def of_round(
        cls,
        position: RevealedRound,
        seats: Sequence[Seat],
        faces: Sequence[int],
        seed: int,
        challenge: Challenge | None = None,
    ) -> "HostedGame":
        return cls(Host(Match(seats, position, seed=seed, faces=faces)), challenge)

    @classmethod
    def read(cls, document: Document) -> "HostedGame":
        return ai.finish(cls.reading(document))

    @classmethod
    def reading(cls, document: Document) -> ai.Thought["HostedGame"]:
        """Read a record, yielding twice for each of its rounds."""
        match = yield from record.reading(document)
        if not match.people:
            raise RecordError("Only computers play in that game. It needs at least one person.")
        challenge = _read_challenge(document.get("challenge"), match)
        # A friend who plays as the challenger did must get the replies that the challenger got.
        game = cls(Host(match, script=challenge.played.moves if challenge else ()), challenge)
        for number, earlier in enumerate(match.earlier, 1):
            game.host.history = game.host.history.including(earlier)
            game.unstored[number], game.all_real = _round_document(earlier), False
            yield
        match.earlier.clear()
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
        """That of the first person."""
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
        """Tells this round's deal from others."""
        deal = self.host.match.round.deal
        return _checksum([deal.hands, deal.starter, deal.leader])

    @property
    def is_first_attempt(self) -> bool:
        """Whether the round has yet to end, or stands exactly as it first ended."""
        first = self.flags.first
        return first is None or first.moves == _checksum(self.host.match.round.moves)

    def submit(self, seat: int, version: int, command: Command) -> bool:
        """As `Host.submit`, with the flags kept in step."""
        first, match = self.flags.first, self.host.match
        was_real = bool(first and first.counts == "real" and self.is_first_attempt)
        if not self.host.submit(seat, version, command):
            return False
        if command in ("undo", "restart"):
            self.mark_practice()
        elif command == "next-round":
            # The match holds one round, so that a move costs the same however long the game.
            self.unstored[self.host.history.rounds] = _round_document(match.earlier.pop())
            self.flags, self.challenge = RoundFlags(), None
            self.all_real &= was_real
        return True

    def mark_practice(self) -> None:
        if not self.flags.first:
            self.flags = self.flags._replace(practice=True)

    def mark_ended(self, counts: Counts) -> None:
        first = FirstEnding(_checksum(self.host.match.round.moves), counts)
        self.flags = self.flags._replace(counted=True, first=first)

    def mark_if_daily(self, today: str) -> None:
        """A daily deal counts as one even when it comes in a link or a file."""
        self.flags = self.flags._replace(daily=daily.day_of(self.host.match, today))


def daily_id(day: str) -> int:
    """That of the day's own game, on every device."""
    return _checksum(day)


def daily_game(day: str, moves: Sequence[Move] = ()) -> HostedGame:
    game = HostedGame(Host(daily.daily_match(day, moves)))
    game.id, game.flags = daily_id(day), RoundFlags(daily=day)
    return game


def _random_number() -> int:
    return random.SystemRandom().getrandbits(31)


def _checksum(value: object) -> int:
    return zlib.crc32(json.dumps(value).encode())


def _round_document(finished: Round) -> Document:
    """It names its rules and scores, so that it can be opened without the rest of its game."""
    document, scoreboard = record.round_document(finished), finished.table.scoreboard
    document["rules"] = rules_document(finished.rules)
    if scoreboard:
        document |= {"match": match_document(scoreboard), "carried": list(scoreboard.scores)}
    return document


def _read_challenge(entry: object, match: Match) -> Challenge | None:
    """Another program may mean something else by the key, so it never fails."""
    match entry:
        case {"name": str(name), "moves": list(moves), "practice": bool(practice)}:
            with suppress(ValueError, TypeError, AttributeError):
                played = Round.start(match.rules, match.round.deal, map(parse_move, moves))
                if played.result and len(match.people) == 1:
                    return Challenge(clean_name(name), played, practice)
    return None
