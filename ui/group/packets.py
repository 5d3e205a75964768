"""What a guest and the host tell each other. Each says it all, so only the latest matters.

Both are JSON objects. A reader passes over a key that it does not know, and takes the default for
one that is missing, so that an addition needs no new protocol.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from game import wire
from game.daily import shifted
from game.document import Document
from game.notation import parse_move
from game.seat_state import DeviceState
from game.seats import FACES, clean_name
from game.setup import GameSetup
from game.tiles import Move
from game.wire import WireError, whole
from ui.group.results import PlayedRound, Score
from ui.group.seating import MOST_PEOPLE
from ui.storage.last_table import read_setup, setup_document

Dismissal = Literal["refused", "removed", "replaced"]
Status = Literal["member", "asking", "full"] | Dismissal
DISMISSALS = get_args(Dismissal)
PHRASES = 6  # How many there are.
PHRASE_LASTS = 4  # Seconds.
NUDGE = 2  # The phrase "Your turn!", which also rings the device that is on turn.
REPORT_BLOCK, SNAPSHOT_BLOCK, ANSWER_BLOCK = 256, 512, 32  # Bytes that a message is padded to.
_MOVES_A_ROUND = 1000  # More than any round has.


class Visitor(NamedTuple):
    """A person on a guest's device. With a member's id, they ask for that member's place."""

    id: int
    name: str = ""
    face: int | None = None
    plays: bool = True


class Confirmed(NamedTuple):
    game: int
    version: int
    move: Move


class Phrase(NamedTuple):
    number: int  # Tells it from others. In a report it rises with each phrase.
    which: int
    member: int


class Report(NamedTuple):
    """From a guest."""

    people: tuple[Visitor, ...] = ()
    heard: int = 0  # The serial of the last snapshot that it took.
    holds: int = 0  # The serial of the last finished round that it has.
    move: Confirmed | None = None
    phrase: Phrase | None = None
    takes_back: int = 0  # Rises each time that its people want their seats back.
    leaves: bool = False
    has_tally: bool = False


class Person(NamedTuple):
    """A member, as every device sees them."""

    id: int
    name: str
    face: int
    plays: bool = True
    is_with_host: bool = False  # They use the host's device.
    is_away: bool = False
    score: Score = Score()


class Play(NamedTuple):
    """The game on the table."""

    id: int
    state: DeviceState
    players: tuple[int | None, ...]  # The member at each seat.
    lent: tuple[int, ...] = ()  # Seats that a computer plays for now.
    moved: tuple[int, ...] = ()  # Guests' seats that are on the host's device for now.
    shown: tuple[int, ...] = ()  # Those that have been there in this round.

    @property
    def is_finished(self) -> bool:
        """Whether its match, or with no match its round, is over."""
        state = self.state.public
        return state.match_is_over if state.table.scoreboard else state.revealed is not None


class Snapshot(NamedTuple):
    """From the host: all that one device may know. One with no member learns little but names."""

    name: str = ""
    host: str = ""
    statuses: Mapping[int, Status] = {}  # Of the people on that device.
    people: tuple[Person, ...] = ()
    setup: GameSetup | None = None  # Of the next game. It is sent only between games.
    plan: tuple[int | None, ...] = ()  # The member at each seat of that.
    play: Play | None = None
    phrases: tuple[Phrase, ...] = ()  # Those of the last few seconds.
    latest: int = 0  # The serial of the last finished round that the device may have.
    rounds: tuple[PlayedRound, ...] = ()  # The first of those that it lacks.
    follows: int = 0  # What it said that it holds, which `rounds` go on from.
    times_moved: int = 0  # In how many rounds the host's device had one of its seats.
    is_closed: bool = False
    has_left: bool = False  # The host has heard that the device is leaving.
    today: str = ""  # The host's date, which the tally goes by.

    @property
    def own(self) -> list[Person]:
        return [person for person in self.people if self.statuses.get(person.id) == "member"]

    @property
    def has_tally(self) -> bool:
        return any(person.score.played for person in self.people)

    @property
    def without_rounds(self) -> "Snapshot":
        return self._replace(rounds=(), follows=0)

    def with_scores(self, scores: Mapping[int, Score]) -> "Snapshot":
        people = (each._replace(score=scores.get(each.id, Score())) for each in self.people)
        return self._replace(people=tuple(people))

    def person(self, member: int | None) -> Person | None:
        return next((person for person in self.people if person.id == member), None)


def version_at(rounds: int, moves: int) -> int:
    """With no undo, a version can follow from the position, and so outlast the host's reload."""
    return rounds * _MOVES_A_ROUND + moves


def numbered(state: DeviceState) -> DeviceState:
    version = version_at(state.public.history.rounds, len(state.public.table.events))
    public = wire.without_rewinds(state.public._replace(version=version))
    fields = ("version", "dealt_at", "cause", "moves_before")
    return state.having(**{name: getattr(public, name) for name in fields})


def _unusual(value: Any) -> Document:
    """A named tuple's fields, less those that have their defaults."""
    usual = value._field_defaults
    return {key: each for key, each in value._asdict().items() if each != usual.get(key, value)}


def report_body(report: Report) -> Document:
    body = _unusual(report) | {"people": [*map(_unusual, report.people)]}
    if report.move:
        body["move"] = report.move._asdict() | {"move": str(report.move.move)}
    return body | ({"phrase": report.phrase._asdict()} if report.phrase else {})


def read_report(body: Any) -> Report:
    people, move = tuple(map(_read_visitor, body["people"])), body.get("move")
    if len({person.id for person in people}) < len(people) or len(people) > MOST_PEOPLE:
        raise WireError("not the people of one device")
    if move is not None:
        move = Confirmed(whole(move["game"]), whole(move["version"]), parse_move(move["move"]))
    return Report(
        people,
        whole(body.get("heard", 0)),
        whole(body.get("holds", 0)),
        move,
        _read_phrase(body["phrase"]) if "phrase" in body else None,
        whole(body.get("takes_back", 0)),
        body.get("leaves") is True,
        body.get("has_tally") is True,
    )


def snapshot_body(snapshot: Snapshot) -> Document:
    play, setup = snapshot.play, snapshot.setup
    nested = {
        "statuses": [{"id": id_, "status": status} for id_, status in snapshot.statuses.items()],
        "people": [
            _unusual(person) | ({"score": _unusual(person.score)} if person.score.played else {})
            for person in snapshot.people
        ],
        "setup": setup and setup_document(setup),
        "play": play and _unusual(play) | {"state": wire.state_document(play.state)},
        "phrases": [phrase._asdict() for phrase in snapshot.phrases],
        "rounds": [played._asdict() for played in snapshot.rounds],
    }
    wanted = {"statuses": None} | _unusual(snapshot)  # Without that key it is refused.
    return {key: nested.get(key, value) for key, value in wanted.items()}


def read_snapshot(body: Any) -> Snapshot:
    statuses = {whole(each["id"]): each["status"] for each in body["statuses"]}
    people = tuple(map(_read_person, body.get("people", ())))
    setup = read_setup(body["setup"]) if "setup" in body else None
    plan = _read_players(body.get("plan", ()), len(setup.seats) if setup else 0)
    if not {*statuses.values()} <= {"member", "asking", "full", *DISMISSALS}:
        raise WireError("not a status")
    if len(people) > MOST_PEOPLE or not {*plan} <= {None, *(person.id for person in people)}:
        raise WireError("not the people of one table")
    return Snapshot(
        clean_name(body.get("name", "")),
        clean_name(body.get("host", "")),
        statuses,
        people,
        setup,
        plan,
        _read_play(body["play"]) if "play" in body else None,
        tuple(map(_read_phrase, body.get("phrases", ()))),
        whole(body.get("latest", 0)),
        tuple(map(PlayedRound.read, body.get("rounds", ()))),
        whole(body.get("follows", 0)),
        whole(body.get("times_moved", 0)),
        body.get("is_closed") is True,
        body.get("has_left") is True,
        shifted(body["today"], 0) if "today" in body else "",
    )


def _read_visitor(entry: Any) -> Visitor:
    face = None if entry.get("face") is None else whole(entry["face"], len(FACES))
    if not whole(entry["id"]):
        raise WireError("not an id")
    name, plays = clean_name(entry.get("name", "")), entry.get("plays") is not False
    return Visitor(entry["id"], name, face, plays)


def _read_person(entry: Any) -> Person:
    id_, name, face, plays = _read_visitor(entry)
    score = entry.get("score", {})
    counts = {key: whole(score.get(key, 0)) for key in Score._fields if key != "day"}
    day = shifted(score["day"], 0) if "day" in score else ""
    with_host, away = (entry.get(key) is True for key in ("is_with_host", "is_away"))
    return Person(id_, name, face or 0, plays, with_host, away, Score(day=day, **counts))


def _read_play(entry: Any) -> Play:
    state = numbered(wire.read_state(entry["state"]))
    count = len(state.public.seats)
    lent, moved, shown = (
        tuple(whole(seat, count) for seat in entry.get(key, ()))
        for key in ("lent", "moved", "shown")
    )
    players = _read_players(entry["players"], count)
    return Play(whole(entry["id"]), state, players, lent, moved, shown)


def _read_players(entry: Any, count: int) -> tuple[int | None, ...]:
    if len(entry) != count:
        raise WireError("the seats do not agree")
    return tuple(None if member is None else whole(member) for member in entry)


def _read_phrase(entry: Any) -> Phrase:
    return Phrase(whole(entry["number"]), whole(entry["which"], PHRASES), whole(entry["member"]))
