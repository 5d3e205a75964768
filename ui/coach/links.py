"""Deals and whole rounds as URL fragments: `deal=1.…` to play, `replay=1.…` to watch.

After the version comes a record of one round, deflated and in URL-safe Base64. That keeps the tiles
from a glance, and zlib's checksum shows any damage.
"""

import base64
import json
import re
import zlib

from game import record
from game.document import RecordError, read_document
from game.match import Match
from game.seats import HUMAN, Seat
from ui.session import Session

VERSION = 1
REPLAY = "replay"  # The stored key that holds a replay link while it is open.
_LARGEST = 8192
_NAME = 24
# Part of version 1: text that every record shares, so that a link need not carry it.
_COMMON = (
    b'"easy"},"hard"},"expert"},"4x6""5x5""pass",{"format":"gaple","version":1,"rules":{"deal":'
    b'"4x7","discard":true,"blank25":false,"teams":false},"seats":[{"name":"","player":"human"},'
    b'{"name":"","player":"medium"}],"rounds":[{"hands":[["0-0"],["0-1"]],"starter":null,'
    b'"leader":null,"moves":[]}],"redo":[],"seed":'
)


def _pack(kind: str, match: Match) -> str:
    packer = zlib.compressobj(9, zdict=_COMMON)
    text = json.dumps(record.to_document(match), separators=(",", ":"))
    data = packer.compress(text.encode()) + packer.flush()
    return f"{kind}={VERSION}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def deal_link(session: Session, seat: int) -> str:
    """The friend takes `seat`. Computers keep their level and seed, and stand in for people."""
    seats = [
        Seat("", HUMAN if number == seat else "medium" if other.is_person else other.player)
        for number, other in enumerate(session.seats)
    ]
    return _pack("deal", Match(seats, session.match.round.after(0), seed=session.match.seed))


def replay_link(session: Session) -> str:
    seats = [seat._replace(name=seat.name[:_NAME]) for seat in session.seats]
    return _pack("replay", Match(seats, session.match.round))


def read(fragment: str) -> Session | None:
    """The round in a fragment, finished if it is a replay. None for an empty fragment."""
    if not fragment:
        return None
    damaged = RecordError("This link is damaged or incomplete: ask for it to be sent again.")
    # Chat apps are apt to escape the "=", or to take a full stop or bracket into the link.
    found = re.fullmatch(r"(deal|replay)(?:=|%3[dD])(\d{1,6})\.([\w-]*)[.,)!]*", fragment, re.ASCII)
    if not found:
        raise damaged
    if int(found[2]) > VERSION:
        raise RecordError("This link is from a newer Gaple: update the game to open it.")
    try:
        unpacker = zlib.decompressobj(zdict=_COMMON)
        data = unpacker.decompress(base64.urlsafe_b64decode(found[3] + "=="), _LARGEST)
        match = record.from_document(read_document(data))
    except (ValueError, zlib.error):
        raise damaged from None
    replay = found[1] == "replay"
    if not unpacker.eof or not match.people or replay != (match.round.turn is None):
        raise damaged
    return Session(match)
