"""The invitation as a URL fragment: `join=1.…`.

After the version come a secret, the host's public key, the last day on which it is good and a
checksum, in URL-safe Base64.
"""

import base64
import hashlib
import re
import zlib
from datetime import date
from typing import NamedTuple

from game.document import RecordError
from ui.features.phones.channel import PROTOCOL
from ui.storage.links import as_sent

SECRET_BYTES = 16
_KEY_BYTES, _DAY_BYTES, _CHECK_BYTES = 32, 3, 2
_LETTERS = 71  # Of those 53 bytes in Base64.
_GOOD_FOR_DAYS = 2


class Keys(NamedTuple):
    """One phone's key pair at one table, in hexadecimal."""

    private: str
    public: str


class Invitation(NamedTuple):
    secret: str
    host: str  # Its public key.

    @property
    def room(self) -> str:
        """The table's name at a relay, which tells nothing about the secret."""
        return hashlib.sha256(f"gaple room {self.secret}".encode()).hexdigest()[:20]

    def fragment(self, today: str) -> str:
        last_day = date.fromisoformat(today).toordinal() + _GOOD_FOR_DAYS
        data = bytes.fromhex(self.secret + self.host) + last_day.to_bytes(_DAY_BYTES)
        return f"join={PROTOCOL}.{base64.urlsafe_b64encode(data + _check(data)).decode()[:-1]}"


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:_CHECK_BYTES]


def read(fragment: str, today: str) -> tuple[Invitation, bool]:
    """The invitation, and whether it has expired."""
    found = re.match(r"join=(\d{1,6})\.([\w-]*)", as_sent(fragment))
    if found and int(found[1]) > PROTOCOL:
        raise RecordError("This invitation is from a newer Gaple: update the game to open it.")
    if found and len(found[2]) < _LETTERS:
        raise RecordError("This invitation is cut short. Ask for it to be sent again.")
    data = base64.urlsafe_b64decode(found[2][:_LETTERS] + "=") if found else b""
    body = data[:-_CHECK_BYTES]
    if data[-_CHECK_BYTES:] != _check(body):
        raise RecordError("This invitation is damaged. Ask for it to be sent again.")
    secret, host = body[:SECRET_BYTES], body[SECRET_BYTES:][:_KEY_BYTES]
    is_expired = int.from_bytes(body[-_DAY_BYTES:]) < date.fromisoformat(today).toordinal()
    return Invitation(secret.hex(), host.hex()), is_expired
