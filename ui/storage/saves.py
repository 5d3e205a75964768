"""A game as stored text: a record of the round in play alone, with its header under `page`."""

import json
from typing import cast, get_args

from game.document import RecordError, check_version
from game.endings import Call
from game.seat_state import History
from game.sheet import SheetLine
from ui.storage.marks import Counts, FirstEnding, Marks, Policy
from ui.storage.stored_game import Header, StoredGame, read_game

VERSION = 4  # Of the `page` key.


def compact(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def dumps(game: StoredGame) -> str:
    history, marks = game.host.history, game.marks
    usual = Policy()._asdict().items()
    page = {
        "version": VERSION,
        "id": game.id,
        "policy": dict(item for item in game.policy._asdict().items() if item not in usual),
        "rounds": history.rounds,
        "wins": history.wins,
        "real": marks.all_real,
        "practice": marks.helped,
        "daily": marks.day,
        "first": marks.first,
        "steps": marks.steps,
        **({"moved": marks.moved} if marks.moved else {}),
        **({} if marks.here is None else {"here": marks.here}),
    }
    return compact(game.record() | {"page": page})


def loads(text: str, key: str | None = None, sheet: str = "") -> StoredGame:
    """`sheet` is the text that is stored for the game's id, if any."""
    document = json.loads(text)
    if not isinstance(page := document.get("page"), dict) or page.get("version") != VERSION:
        from ui.storage.old_formats import upgraded_save  # Here, so that few starts wait for it.

        document = upgraded_save(document, key)
    game = read_game(document)
    check_version(document["page"], VERSION)
    match document["page"]:
        case {
            "id": int(number),
            "policy": dict(policy),
            "rounds": int(rounds),
            "wins": list(wins),
            "real": bool(all_real),
            "practice": bool(helped),
            "daily": str() | None as day,
            "first": first,
            "steps": int(steps),
        } if rounds >= 0 and [*map(type, wins)] == [int] * len(game.host.match.seats):
            moved, here = (_seats(document["page"].get(name), game) for name in ("moved", "here"))
            marks = Marks(helped, day, _first_ending(first), all_real, moved or (), here, steps)
            lines = game.host.history.lines or _sheet_lines(sheet, rounds, len(wins))
            history = History(rounds, tuple(wins), lines)
            return game.copy(key, Header(number, Policy(**policy), marks, history))
    raise RecordError("The file is not a Gaple record.")


def dumps_sheet(history: History) -> str | None:
    """The earlier lines of a match's sheet. They are stored apart, so that no move writes them."""
    return compact({"rounds": history.rounds, "lines": history.lines}) if history.lines else None


def _sheet_lines(text: str, rounds: int, seats: int) -> tuple[SheetLine, ...]:
    """The lines up to round `rounds`. A sheet that is lost costs nothing else of its game."""
    try:
        document = json.loads(text)
        later, lines = document["rounds"] - rounds, document["lines"]
        earlier = lines[: len(lines) - later] if later >= 0 else ()
        return tuple(_line(each, seats) for each in earlier)
    except (LookupError, TypeError, ValueError):
        return ()


def _seats(entry: object, game: StoredGame) -> tuple[int, ...] | None:
    people = game.host.match.people
    return tuple(seat for seat in people if seat in entry) if isinstance(entry, list) else None


def _first_ending(entry: object) -> FirstEnding | None:
    match entry:
        case [int() | None as moves, str(counts)] if counts in get_args(Counts):
            return FirstEnding(moves, cast(Counts, counts))
    return None


def _line(entry: object, seats: int) -> SheetLine:
    gains, best, blocked, call = cast(tuple[list[int], int, bool, Call | None], entry)
    if [*map(type, gains)] != [int] * seats or best not in range(seats):
        raise ValueError("not a line of this sheet")
    return SheetLine(tuple(gains), best, blocked, call if call in get_args(Call) else None)
