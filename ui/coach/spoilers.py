"""Deals that this device has had a look at without finishing. Played later, they are practice."""

from ui.session import Session
from ui.shelf import Shelf

SPOILED = "spoiled"
_REMEMBERED = 50


def _spoiled(shelf: Shelf) -> list[str]:
    return shelf.read(SPOILED, str.split) or []


def is_spoiled(shelf: Shelf, session: Session) -> bool:
    return str(session.fingerprint) in _spoiled(shelf)


def spoil(shelf: Shelf, session: Session) -> None:
    if not is_spoiled(shelf, session):
        shelf.write(SPOILED, " ".join([*_spoiled(shelf), str(session.fingerprint)][-_REMEMBERED:]))
