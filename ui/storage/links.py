"""Deals and whole rounds as URL fragments: `deal=1.…` to play, `replay=1.…` to watch.

After the version comes a record of one round, deflated and in URL-safe Base64. That keeps the tiles
from a glance, and zlib's checksum shows any damage.
"""

import base64
import re
import zlib

from game.document import RecordError, read_document
from game.seat_state import SeatState
from game.seats import HUMAN, Seat
from ui.storage.marks import Challenge
from ui.storage.saves import compact
from ui.storage.stored_game import RECORD_VERSION, Header, StoredGame, game_at, read_game

VERSION = RECORD_VERSION  # A link has the version of its record.
_LARGEST = 16384  # Above any record of one round that the game writes.
# Part of the format: text that every record shares, so that a link need not carry it.
_COMMON = (
    b'"easy"},"hard"},"expert"},"4x6""5x5""pass",{"format":"gaple","version":1,"rules":{"deal":'
    b'"4x7","discard":true,"blank25":false,"teams":false},"seats":[{"name":"","player":"human"},'
    b'{"name":"","player":"medium"}],"rounds":[{"hands":[["0-0"],["0-1"]],"starter":null,'
    b'"leader":null,"moves":[]}],"redo":[],"seed":'
)


def _pack(kind: str, game: StoredGame, **more: object) -> str:
    packer, document = zlib.compressobj(9, zdict=_COMMON), game.record() | more
    data = packer.compress(compact(document).encode()) + packer.flush()
    return f"{kind}={document['version']}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def deal_link(finished: SeatState, seed: int, seat: int, *, practice: bool) -> str:
    """The friend takes `seat`, with the sender's play to beat.

    Computers keep their level and seed, and stand in for people.
    """
    played = finished.revealed
    assert played is not None
    seats = [
        Seat("", HUMAN if number == seat else "medium" if other.is_person else other.player)
        for number, other in enumerate(finished.seats)
    ]
    start = played.after(0)
    alone = start._replace(table=start.table._replace(scoreboard=None))  # One deal is no match.
    game = game_at(alone, seats, finished.faces, Header(0), seed)
    game.challenge = Challenge(finished.seats[seat].name, played, practice)
    return _pack("deal", game)


def replay_link(
    finished: SeatState, answers: Challenge | None = None, *, practice: bool = False
) -> str:
    """If it `answers` a challenge, it carries that too."""
    assert finished.revealed is not None
    game = game_at(finished.revealed, finished.seats, finished.faces, Header(0))
    game.challenge = answers
    return _pack("replay", game, **({"practice": practice} if answers else {}))


def _unpack(text: str) -> str:
    """zlib knows where its data ends, so whatever follows does no harm."""
    unpacker = zlib.decompressobj(zdict=_COMMON)
    # A last letter on its own holds no whole byte.
    whole = text[:-1] if len(text) % 4 == 1 else text
    data = unpacker.decompress(base64.urlsafe_b64decode(whole + "=="), _LARGEST)
    if not unpacker.eof and not unpacker.unconsumed_tail:
        raise EOFError
    return data.decode()


def as_sent(fragment: str) -> str:
    """Chat apps escape the "=", slip in invisible characters, and add trackers and punctuation."""
    return re.sub(r"%[89a-fA-F][\da-fA-F]|%20|[^!-~]", "", re.sub("%3[dD]", "=", fragment))


def read(fragment: str) -> StoredGame:
    """The round in a fragment, finished if it is a replay."""
    found = re.match(r"(deal|replay)=(\d{1,6})\.([\w-]*)", as_sent(fragment))
    if found and int(found[2]) > VERSION:
        raise RecordError("This link is from a newer Gaple: update the game to open it.")
    try:
        document = read_document(_unpack(found[3])) if found else {}
        game = found and read_game(document)
    except EOFError:
        raise RecordError(
            "This link is damaged: it is cut short. Ask for it to be sent again."
        ) from None
    except (ValueError, zlib.error):
        game = None
    if not (found and game) or (found[1] == "replay") != game.is_over:
        raise RecordError("This link is damaged or incomplete: ask for it to be sent again.")
    if document.get("practice") is True:
        game.note_help()
    return game
