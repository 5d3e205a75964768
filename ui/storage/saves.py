"""A game as stored text: a record of the round in play alone, with what the page adds."""

import json
from collections.abc import Sequence
from typing import cast, get_args

from game.document import Document, RecordError
from game.endings import Call
from game.seat_state import History
from game.seats import assign_faces
from game.sheet import SheetLine
from ui.storage import keys
from ui.storage.flags import Counts, FirstEnding, RoundFlags
from ui.storage.hosted_game import HostedGame

VERSION = 3  # Of the `page` key. Versions 1 and 2 wrote none.


def compact(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def dumps(game: HostedGame, lines: Sequence[SheetLine] = ()) -> str:
    """The sheet's `lines` are for a game that has no other place for them."""
    rounds, wins, _lines = game.host.history
    page = {"version": VERSION, "id": game.id, "rounds": rounds, "wins": wins}
    page |= {"real": game.all_real, **game.flags._asdict(), **({"lines": lines} if lines else {})}
    return compact(game.record() | {"page": page})


def loads(text: str) -> HostedGame:
    document = json.loads(text)
    game = HostedGame.read(document)
    match, seats = game.host.match, len(game.host.match.seats)
    match document.get("page"):
        case None:
            game.id = 0  # Fixed, so that every start shows the same scene.
        case {
            "id": int(number),
            "rounds": int(rounds),
            "wins": list(wins),
            "practice": bool(practice),
            "counted": bool(counted),
            "daily": str() | None as daily,
            **more,
        } if rounds >= 0 and [type(won) for won in wins] == [int] * seats:
            game.id, game.all_real = number, more.get("real") is True
            game.flags = RoundFlags(practice, counted, daily, _first_ending(more.get("first")))
            game.host.history = History(rounds, tuple(wins), _lines(more.get("lines", []), seats))
            if isinstance(faces := more.get("faces"), list):  # Where version 2 had them.
                match.faces = assign_faces(faces[:seats])
        case _:
            raise RecordError("The file is not a Gaple record.")
    return game


def dumps_sheet(game: HostedGame) -> str | None:
    """The earlier lines of a match's sheet. They are stored apart, so that no move writes them."""
    rounds, _wins, lines = game.host.history
    return json.dumps({"id": game.id, "rounds": rounds, "lines": lines}) if lines else None


def loads_sheet(text: str, game: HostedGame) -> tuple[SheetLine, ...]:
    """No lines if they are another game's: the scores themselves are in the record."""
    document = json.loads(text)
    if (document.get("id"), document.get("rounds")) != (game.id, game.host.history.rounds):
        return ()
    return _lines(document["lines"], len(game.host.match.seats))


def rounds_prefix(game: HostedGame) -> str:
    return f"{keys.ROUNDS}{game.id}/"


def _first_ending(entry: object) -> FirstEnding | None:
    match entry:
        case [int(moves), str(counts)] if counts in get_args(Counts):
            return FirstEnding(moves, cast(Counts, counts))
    return None


def _lines(entries: object, seats: int) -> tuple[SheetLine, ...]:
    return tuple(_line(entry, seats) for entry in cast(list[Document], entries))


def _line(entry: object, seats: int) -> SheetLine:
    match entry:
        case [list(gains), int(best), bool(blocked), *more]:
            call = more[0] if more and more[0] in get_args(Call) else None  # Older lines have none.
            if [*map(type, gains)] == [int] * seats and 0 <= best < seats:
                return SheetLine(tuple(gains), best, blocked, cast(Call | None, call))
    raise RecordError("The file is not a Gaple record.")
