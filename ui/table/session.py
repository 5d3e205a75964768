"""The one owner of hidden tiles. It hands out views, the finished round and the record to store."""

import json
import random
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count

from game import record
from game.deal import random_deal, seeded_deal
from game.document import Document, RecordError
from game.match import Match
from game.notation import parse_move
from game.round import Round
from game.rules import Rules
from game.scoring import Result
from game.seats import Seat
from game.terms import match_document, rules_document
from game.tiles import DRAW, PASS, Move, Tile
from game.view import Drew, Table, View
from ui.table.marks import Challenge, Counts, FirstEnding, Marks, Tally
from ui.table.plan import Goal, Plan
from ui.table.sheet import Line, Sheet
from ui.text.narration import FACES, Names

Finished = Round  # Outside this module there is only ever a round whose tiles are no secret.

_LONGEST_NAME = 24
_stamps = count()


@contextmanager
def stamps_afresh() -> Iterator[None]:
    """Stamps key the tiles and the table, so a trial start must give those of a real one."""
    global _stamps
    before, _stamps = _stamps, count()
    try:
        yield
    finally:
        _stamps = before


def _fresh_number() -> int:
    return random.SystemRandom().getrandbits(31)


def _checksum(value: object) -> int:
    return zlib.crc32(json.dumps(value).encode())


def _line(finished: Finished) -> Line | None:
    gains, result = finished.gains, finished.result
    return Line(gains, result.ranking[0], all(finished.hands)) if gains and result else None


def _archived(finished: Finished) -> Document:
    """With a house rule or a match it names them, which its moves alone could not tell."""
    document, scoreboard = record.round_document(finished), finished.table.scoreboard
    if scoreboard or finished.rules.is_house:
        document["rules"] = rules_document(finished.rules)
    if scoreboard:
        document |= {"match": match_document(scoreboard), "carried": list(scoreboard.scores)}
    return document


class Session:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.marks = Marks()
        self.identity = _fresh_number()  # Tells this game's stored rounds from another's.
        self.before = Tally(0, (0,) * len(match.seats))
        self.faces = FACES
        self._challenge: tuple[Challenge, Round] | None = None
        self.lines: list[Line] = []  # Of a match's sheet, before the round in play.
        self._earlier: list[Document] = []
        self._retire_rounds()
        self.before = self.before._replace(real=not self._earlier)
        self._revealed = False
        self.moves_before: int | None = None  # Before the last change, unless that was a deal.
        # Both rise and never repeat, unlike the number of moves, which undo brings round again.
        self.stamp = self.deal_stamp = next(_stamps)

    @classmethod
    def begin(cls, plan: Plan) -> "Session":
        first = Round.start(plan.rules, random_deal(plan.rules), scoreboard=plan.scoreboard)
        session = cls(Match(plan.seats, first, seed=_fresh_number()))
        session.faces = plan.faces
        return session

    @classmethod
    def seeded(cls, rules: Rules, seats: Sequence[Seat], shuffle: str, seed: int) -> "Session":
        """The same tiles for the same `shuffle`, and the same replies for the same `seed`."""
        return cls(Match(seats, Round.start(rules, seeded_deal(rules, shuffle)), seed=seed))

    @classmethod
    def of_round(cls, position: Finished, seats: Sequence[Seat], seed: int = 0) -> "Session":
        return cls(Match(seats, position, seed=seed))

    @classmethod
    def read(cls, document: Document) -> "Session":
        match = record.from_document(document)
        if not match.people:
            raise RecordError("The record has no person in it, and the page needs at least one.")
        session = cls(match)
        session._take_challenge(document.get("challenge"))
        return session

    def _take_challenge(self, entry: object) -> None:
        """Another program may mean something else by the key, so it never fails."""
        match entry:
            case {"name": str(name), "moves": list(moves), "practice": bool(practice)}:
                with suppress(ValueError, TypeError, AttributeError):
                    start = self._match.round
                    played = Round.start(start.rules, start.deal, map(parse_move, moves))
                    if played.result and not self.shared:
                        name = name.encode(errors="replace").decode()[:_LONGEST_NAME]
                        self._challenge = Challenge(name, moves, practice), played

    def record(self) -> Document:
        """A record of the round in play alone. It holds every hand, so no screen may ask."""
        challenge = {"challenge": self._challenge[0]._asdict()} if self._challenge else {}
        return record.to_document(self._match) | challenge

    def rounds_after(self, number: int) -> list[tuple[int, Document]]:
        """The rounds between round `number` and the one in play, as far as they ended here."""
        first = self.number - len(self._earlier)
        start = max(number + 1, first)
        return list(enumerate(self._earlier[start - first :], start))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._match.seats

    @property
    def names(self) -> Names:
        return Names(self.seats, self.faces)

    @property
    def plan(self) -> Plan:
        return Plan(self.table.rules, Goal.of(self.table), self.seats, self.faces)

    @property
    def seed(self) -> int:
        return self._match.seed

    @property
    def table(self) -> Table:
        return self._match.round.table

    @property
    def number(self) -> int:
        return self.before.rounds + 1

    @property
    def revision(self) -> object:
        """Changes whenever there is something new to store."""
        return self.stamp, self.marks

    @property
    def fingerprint(self) -> int:
        """Tells this round's deal from others, without giving it away."""
        deal = self._match.round.deal
        return _checksum([deal.hands, deal.starter, deal.leader])

    @property
    def finished(self) -> Finished | None:
        return self._match.round if self.table.turn is None else None

    @property
    def result(self) -> Result | None:
        return self._match.round.result

    @property
    def sheet(self) -> Sheet | None:
        """In a match, once the round is over."""
        played = self._match.round
        line, scoreboard = _line(played), played.scoreboard
        if line is None or scoreboard is None:
            return None
        return Sheet(played.rules, scoreboard, self.number, [*self.lines, line])

    @property
    def challenge(self) -> tuple[Challenge, Finished] | None:
        """Its moves name every tile, so it is told only once the round is over."""
        return self._challenge if self.finished else None

    @property
    def to_beat(self) -> tuple[str, int, int] | None:
        """The challenger's name, place and total."""
        result = self._challenge and self._challenge[1].result
        if not (self._challenge and result):
            return None
        seat = self._match.people[0]
        return self._challenge[0].name, result.place(seat), result.totals[seat]

    @property
    def match_is_over(self) -> bool:
        return self._match.winners is not None

    @property
    def is_first_go(self) -> bool:
        """Whether the round has yet to end, or stands exactly as it first ended."""
        first = self.marks.first
        return first is None or first.moves == _checksum(self._match.round.moves)

    @property
    def tally(self) -> Tally:
        result = self.result
        return self.before.including(result) if result else self.before

    @property
    def shared(self) -> bool:
        return len(self._match.people) > 1

    @property
    def covered(self) -> bool:
        return self.shared and not self._revealed and not self.finished

    @property
    def holder(self) -> int:
        """The person who holds the device, or is the next to."""
        people, turn = self._match.people, self.table.turn or 0
        return min(people, key=lambda seat: (seat - turn) % len(self.seats))

    @property
    def view(self) -> View | None:
        """The hand that may be on the screen now."""
        return None if self.covered or self.finished else self._match.round.view(self.holder)

    @property
    def drawn(self) -> tuple[Tile, ...]:
        """The tiles of that hand that it has just taken from the stock."""
        table, stock = self.table, self._match.round.deal.stock
        match table.events[-1:]:
            case [Drew(seat=seat, drawn=count)] if self.view and seat == self.holder:
                return stock[: len(stock) - table.stock][-count:]
        return ()

    @property
    def must_pass(self) -> bool:
        """Whether the holder has to. That is about to be public, so the cover may offer it."""
        return self.table.turn == self.holder and self._match.round.legal == [PASS]

    @property
    def computer_view(self) -> View | None:
        turn = self.table.turn
        return None if turn is None or self.seats[turn].is_person else self._match.round.view(turn)

    @property
    def can_undo(self) -> bool:
        return self._match.can_undo

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo

    @property
    def round_has_play(self) -> bool:
        """Whether a restart would throw away a move that a person made."""
        return self.can_undo or self.can_redo

    @property
    def has_play(self) -> bool:
        return self.round_has_play or self.before.rounds > 0

    def reveal(self) -> None:
        self._revealed = self.table.turn == self.holder

    def cover(self) -> None:
        self._revealed = False

    def play(self, move: Move) -> None:
        keeps_hand = move == DRAW and self._revealed
        self._change(lambda: self._match.play(move))
        self._revealed = keeps_hand and self.table.turn == self.holder

    def undo(self) -> None:
        if self.can_undo:
            self._change(self._match.undo)
            self.mark_practice()

    def redo(self) -> None:
        if self.can_redo:
            self._change(self._match.redo)

    def restart(self) -> None:
        self._deal(self._match.restart)
        self.mark_practice()

    def next_round(self) -> None:
        first = self.marks.first
        real = self.before.real and self.is_first_go and bool(first and first.counts == "real")
        self._deal(self._match.next_round)
        self._retire_rounds()
        self.before = self.before._replace(real=real)
        self.marks, self._challenge = Marks(), None

    def mark_practice(self) -> None:
        if not self.marks.first:
            self.marks = self.marks._replace(practice=True)

    def mark_ended(self, counts: Counts) -> None:
        first = FirstEnding(_checksum(self._match.round.moves), counts)
        self.marks = self.marks._replace(counted=True, first=first)

    def _retire_rounds(self) -> None:
        """Keep the match to one round, so that a move costs the same however long the game."""
        for earlier in self._match.earlier:
            assert earlier.result is not None
            self.before = self.before.including(earlier.result)
            self._earlier.append(_archived(earlier))
            if line := _line(earlier):
                self.lines.append(line)
        self._match.earlier.clear()

    def _change(self, step: Callable[[], None]) -> None:
        self.moves_before = len(self.table.events)
        step()
        self.stamp = next(_stamps)
        self.cover()

    def _deal(self, step: Callable[[], None]) -> None:
        self._change(step)
        self.deal_stamp, self.moves_before = self.stamp, None
