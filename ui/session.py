"""The sole holder of a live match. It hands out one view at a time, and covers the rest."""

import json
import random
import zlib
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from game.deal import Deal, random_deal
from game.match import Match
from game.round import Round
from game.rules import Rules
from game.scoring import Result
from game.seats import Seat
from game.tiles import Move
from game.view import Table, View

_stamps = count()


def fresh_number() -> int:
    return random.SystemRandom().getrandbits(31)


class Tally(NamedTuple):
    """The rounds before the one in play."""

    rounds: int
    wins: tuple[int, ...]

    def including(self, result: Result) -> "Tally":
        wins = tuple(won + (seat in result.winners) for seat, won in enumerate(self.wins))
        return Tally(self.rounds + 1, wins)


class Marks(NamedTuple):
    """What is known about the round in play besides its moves."""

    practice: bool = False  # Undo, a hint or a restart was used.
    counted: bool = False  # It is in the lifetime figures, or must stay out of them.
    daily: str | None = None  # The date whose daily deal it is.


class Session:
    def __init__(self, match: Match, marks: Marks | None = None) -> None:
        self.match = match
        self.marks = marks or Marks()
        self.identity = fresh_number()  # Tells this game's stored rounds from another's.
        self.before = Tally(0, (0,) * len(match.seats))
        for earlier in match.earlier:
            if earlier.result:
                self.before = self.before.including(earlier.result)
        self._revealed: int | None = None
        self.moves_before: int | None = None  # Before the last change, unless that was a deal.
        # Both rise and never repeat, unlike the number of moves, which undo brings round again.
        self.stamp = self.deal_stamp = next(_stamps)

    @classmethod
    def begin(
        cls, rules: Rules, seats: Sequence[Seat], deal: Deal | None = None, seed: int | None = None
    ) -> "Session":
        position = Round.start(rules, deal or random_deal(rules))
        return cls(Match(seats, position, seed=fresh_number() if seed is None else seed))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.match.seats

    @property
    def seed(self) -> int:
        return self.match.seed

    @property
    def table(self) -> Table:
        return self.match.round.table

    @property
    def number(self) -> int:
        return self.before.rounds + 1

    @property
    def fingerprint(self) -> int:
        """Tells this round's deal from others, without giving it away."""
        return zlib.crc32(json.dumps(self.match.round.deal).encode())

    @property
    def finished(self) -> Round | None:
        """The round with all its tiles, once they are no secret."""
        return self.match.round if self.table.turn is None else None

    @property
    def tally(self) -> Tally:
        result = self.match.round.result
        return self.before.including(result) if result else self.before

    @property
    def shared(self) -> bool:
        return len(self.match.people) > 1

    @property
    def covered(self) -> bool:
        return self.shared and self._revealed is None and not self.finished

    @property
    def holder(self) -> int:
        """The person who holds the device, or is the next to."""
        people, turn = self.match.people, self.table.turn or 0
        return min(people, key=lambda seat: (seat - turn) % len(self.seats))

    @property
    def view(self) -> View | None:
        """The hand that may be on the screen now."""
        return None if self.covered or self.finished else self.match.round.view(self.holder)

    @property
    def computer_view(self) -> View | None:
        turn = self.table.turn
        return None if turn is None or self.seats[turn].is_person else self.match.round.view(turn)

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo

    @property
    def can_redo(self) -> bool:
        return self.match.can_redo

    @property
    def round_has_play(self) -> bool:
        """Whether a restart would throw away a move that a person made."""
        return self.can_undo or self.can_redo

    @property
    def has_play(self) -> bool:
        return self.round_has_play or self.before.rounds > 0

    def reveal(self) -> None:
        if self.table.turn == self.holder:
            self._revealed = self.holder

    def cover(self) -> None:
        self._revealed = None

    def play(self, move: Move) -> None:
        self._change(lambda: self.match.play(move))

    def undo(self) -> None:
        if self.can_undo:
            self._change(self.match.undo)
            self.mark_practice()

    def redo(self) -> None:
        if self.can_redo:
            self._change(self.match.redo)

    def restart(self) -> None:
        self._deal(self.match.restart)
        self.mark_practice()

    def next_round(self) -> None:
        before = self.tally
        self._deal(self.match.next_round)
        self.before, self.marks = before, Marks()

    def mark_practice(self) -> None:
        self.marks = self.marks._replace(practice=True)

    def _change(self, step: Callable[[], None]) -> None:
        self.moves_before = len(self.table.events)
        step()
        self.stamp = next(_stamps)
        self.cover()

    def _deal(self, step: Callable[[], None]) -> None:
        self._change(step)
        self.deal_stamp, self.moves_before = self.stamp, None
