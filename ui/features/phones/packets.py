"""What a guest and the host tell each other. Each says it all, so only the latest matters."""

import json
from typing import Any, Literal, NamedTuple, get_args

from game import wire
from game.document import Document
from game.notation import parse_move
from game.seat_state import SeatState
from game.seats import FACES, clean_name
from game.setup import GameSetup
from game.tiles import Move
from game.wire import WireError, whole
from ui.storage import last_table

Dismissal = Literal["refused", "removed", "replaced", "ended"]
Standing = Literal["seated", "full", "asking"] | Dismissal
Presence = Literal["", "here", "gone", "left", "lent"]  # A computer's seat has none.
ABSENT = ("gone", "left")
DISMISSALS = get_args(Dismissal)
PHRASES = 6  # How many there are.
MOST_PAST = 10  # Finished rounds in one update.
# In bytes. One block holds a usual message.
REPORT_BLOCK, UPDATE_BLOCK, ANSWER_BLOCK = 128, 768, 32


class Phrase(NamedTuple):
    number: int  # Rises with each that the same phone sends.
    which: int


class Report(NamedTuple):
    """From a guest."""

    name: str
    face: int | None
    update: int = 0  # The serial of the last one that it took.
    holds: tuple[int, int] = (0, 0)  # A game's number, and how many of its first rounds.
    move: tuple[int, Move] | None = None  # With the version that it was made on.
    phrase: Phrase | None = None
    leaves: bool = False


class Update(NamedTuple):
    """From the host. A phone without a seat learns only its standing and the host's name."""

    standing: Standing
    host: str
    seat: int = 0
    host_seat: int = 0
    presence: tuple[Presence, ...] = ()
    phrases: tuple[Phrase | None, ...] = ()
    game: int = 0  # Counts the games at this table.
    is_passing: bool = False  # The host's phone shows each person their hand in turn.
    lobby: GameSetup | None = None
    state: SeatState | None = None
    past: tuple[tuple[int, Document], ...] = ()  # Finished rounds that the guest lacks, by number.


def report_body(report: Report) -> object:
    return [*report[:4], report.move and [report.move[0], str(report.move[1])], *report[5:]]


def read_report(body: Any) -> Report:
    name, face, update, (game, rounds), move, phrase, leaves = body
    return Report(
        clean_name(name),
        None if face is None else whole(face, len(FACES)),
        whole(update),
        (whole(game), whole(rounds)),
        None if move is None else (whole(move[0]), parse_move(move[1])),
        _read_phrase(phrase),
        leaves is True,
    )


def update_body(update: Update) -> object:
    lobby = update.lobby and json.loads(last_table.dumps(update.lobby, ()))
    return [*update[:8], lobby, update.state and wire.state_document(update.state), update.past]


def read_update(body: Any) -> Update:
    standing, host, seat, host_seat, presence, phrases, game, passing, lobby, state, past = body
    if standing in ("full", "asking", *DISMISSALS) and (standing != "ended" or state is None):
        return Update(standing, clean_name(host))
    lobby = None if lobby is None else last_table.loads(json.dumps(lobby))[0]
    state = None if state is None else wire.read_state(state)
    count = len(state.seats if state else lobby.seats if lobby else ())
    if (
        standing not in ("seated", "ended")
        or (state and state.seat != seat)
        or len(past) > MOST_PAST
    ):
        raise WireError("not an update")
    if not len(presence) == len(phrases) == count or not {*presence} <= {*get_args(Presence)}:
        raise WireError("the seats do not agree")
    for _number, document in past:
        if not state or wire.read_finished(document)[0].rules != state.table.rules:
            raise WireError("a round is from another game")
    return Update(
        standing,
        clean_name(host),
        whole(seat, count),
        whole(host_seat, count),
        tuple(presence),
        tuple(map(_read_phrase, phrases)),
        whole(game),
        passing is True,
        lobby,
        state,
        tuple((whole(number), document) for number, document in past),
    )


def _read_phrase(entry: Any) -> Phrase | None:
    return None if entry is None else Phrase(whole(entry[0]), whole(entry[1], PHRASES))
