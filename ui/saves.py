"""The autosave, export and import.

The autosave is a record of the round in play alone. Each finished round is stored once under a key
of its own and read back only for export, so a long game costs no more than a short one.
"""

import json
from collections.abc import Mapping

from game import record
from game.document import Document, RecordError, read_document
from game.match import Match
from ui.session import Marks, Session, Tally
from ui.shelf import Shelf

GAME = "game"
ARCHIVES = "round/"


def archive_of(session: Session) -> str:
    return f"{ARCHIVES}{session.identity}/"


def _compact(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def save(shelf: Shelf, session: Session) -> None:
    earlier = session.match.earlier
    for number, finished in enumerate(earlier, session.number - len(earlier)):
        shelf.archive(f"{archive_of(session)}{number}", _compact(record.round_document(finished)))
    earlier.clear()
    page = {"id": session.identity, **session.before._asdict(), **session.marks._asdict()}
    shelf.write(GAME, _compact(record.to_document(session.match) | {"page": page}))


def replace(shelf: Shelf, old: Session | None, new: Session) -> None:
    save(shelf, new)
    if old:
        shelf.archive(archive_of(old), None)


def _playable(match: Match) -> Match:
    if not match.people:
        raise RecordError("The record has no person in it, and the page needs at least one.")
    return match


def resume(text: str) -> Session:
    document = read_document(text)
    session = Session(_playable(record.from_document(document)))
    match document.get("page"):
        case None:
            pass
        case {
            "id": int(identity),
            "rounds": int(rounds),
            "wins": list(wins),
            "practice": bool(practice),
            "counted": bool(counted),
            "daily": str() | None as daily,
        } if rounds >= 0 and [type(won) for won in wins] == [int] * len(session.seats):
            session.identity = identity
            session.before = Tally(rounds, tuple(wins))
            session.marks = Marks(practice, counted, daily)
        case _:
            raise RecordError("The file is not a Gaple record.")
    return session


def import_record(data: bytes) -> Session:
    """Somebody else may have played or seen this round, so it stays out of the lifetime figures."""
    return Session(_playable(record.loads(data)), Marks(counted=True))


def export_record(session: Session, archive: Mapping[str, str]) -> tuple[str, int]:
    """The whole game, and how many of its first rounds the browser has lost (normally none)."""
    document = record.to_document(session.match)
    rounds = document["rounds"][::-1]
    for number in range(session.number - len(rounds), 0, -1):
        try:
            rounds.append(read_document(archive.get(f"{archive_of(session)}{number}", "")))
        except RecordError:
            break
    text = json.dumps(document | {"rounds": rounds[::-1]}, ensure_ascii=False)
    return text + "\n", session.number - len(rounds)
