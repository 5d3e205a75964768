"""Turns a document of an older release into today's. ui/app/migration.py moves old keys.

This is done whenever one is read, as a file or a tab of an older release can bring one at any time.
"""

from game.document import Document
from ui.storage import keys, saves
from ui.storage.stored_game import read_game

# An invitation's length, by protocol. Version 1 was longer by a date of expiry, now ignored.
INVITATION_LETTERS = {1: 71}
_LAST_OLD_SAVE = 3  # Versions 1 and 2 wrote no number.


def upgraded_profile(document: Document) -> Document:
    """Versions 1 and 2 held one device's totals, and no log. Version 1 counted no matches."""
    rows = document.get("rows")
    if isinstance(rows, list):
        none = {"matches": 0, "matches_won": 0}
        rows = [none | row if isinstance(row, dict) else row for row in rows]
    return document | {"totals": [{"rows": rows, "deals": document.get("deals", [])}]}


def upgraded_save(document: Document, key: str | None) -> Document:
    """A bare record counts as a save too. One of a later version is left to be refused."""
    page = document["page"] if "page" in document else _page_of_record(document)
    if page.get("version", 0) > _LAST_OLD_SAVE:
        return document
    if "faces" in page:
        worn = zip(document["seats"], page["faces"], strict=False)
        document["seats"] = [seat | {"face": face} for seat, face in worn]
    first = page.get("first") or ([None, "apart"] if page["counted"] else None)
    new: Document = {"version": saves.VERSION, "policy": _policy(key or ""), "first": first}
    new["steps"] = len(document["rounds"][-1].get("moves", [])) + len(document.get("redo") or [])
    return document | {"page": {"real": False} | page | new}


def _page_of_record(document: Document) -> Document:
    rounds, wins, _lines = read_game(document).host.history
    flags = {"real": not rounds, "practice": False, "counted": False, "daily": None}
    return {"id": 0, "rounds": rounds, "wins": list(wins)} | flags


def _policy(key: str) -> Document:
    """Older releases stored no policy: it followed from the game's key."""
    if key.startswith(keys.LADDER):
        return {"undo": False, "hints": False, "rung": key.removeprefix(keys.LADDER)}
    return {"is_one_deal": True} if key.startswith((keys.DAILY, keys.CHALLENGES)) else {}
