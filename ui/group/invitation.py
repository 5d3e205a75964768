"""A group's invitation as a URL fragment: `join=2.…`.

After the protocol's number come a secret, the host's public key and a checksum, in URL-safe Base64.
The table's name may follow after a dot, so that a newcomer sees it before any socket opens.
"""

import base64
import hashlib
import re
import zlib
from contextlib import suppress
from typing import NamedTuple

from game.document import RecordError
from game.seats import clean_name
from ui.group.channel import PROTOCOL
from ui.storage.links import as_sent
from ui.storage.old_formats import INVITATION_LETTERS

SECRET_BYTES = 16
_KEY_BYTES, _CHECK_BYTES = 32, 2
_LETTERS = 67  # Of those 50 bytes in Base64.


class Keys(NamedTuple):
    """One device's key pair at one table, in hexadecimal."""

    private: str
    public: str


class Invitation(NamedTuple):
    secret: str
    host: str  # Its public key.

    @property
    def room(self) -> str:
        """The table's name at a relay, which tells nothing about the secret."""
        return hashlib.sha256(f"gaple room {self.secret}".encode()).hexdigest()[:20]

    def fragment(self, name: str = "") -> str:
        data = bytes.fromhex(self.secret + self.host)
        parts = str(PROTOCOL), _letters(data + _check(data)), _letters(name.encode())
        return "join=" + ".".join(filter(None, parts))


def _letters(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def name_in(fragment: str) -> str:
    """The table's name, as it was when the link was made. A damaged one is left out."""
    found = re.match(r"join=\d+\.[\w-]*\.([\w-]{,400})", as_sent(fragment))
    with suppress(ValueError):
        return clean_name(base64.urlsafe_b64decode(f"{found[1]}==").decode()) if found else ""
    return ""


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:_CHECK_BYTES]


def read(fragment: str) -> Invitation:
    found = re.match(r"join=(\d{1,6})\.([\w-]*)", as_sent(fragment))
    version, text = (int(found[1]), found[2]) if found else (PROTOCOL, "")
    letters = INVITATION_LETTERS.get(version, _LETTERS)
    if version > PROTOCOL:
        raise RecordError("This invitation is from a newer Gaple: update the game to open it.")
    if found and len(text) < letters:
        raise RecordError("This invitation is cut short. Ask for it to be sent again.")
    data = base64.urlsafe_b64decode(text[:letters] + "=")
    if data[-_CHECK_BYTES:] != _check(data[:-_CHECK_BYTES]):
        raise RecordError("This invitation is damaged. Ask for it to be sent again.")
    return Invitation(data[:SECRET_BYTES].hex(), data[SECRET_BYTES:][:_KEY_BYTES].hex())
