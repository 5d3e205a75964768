"""Names relays in a built site. It needs no Node, so it works on the site that a wheel carries."""

import re
from collections.abc import Sequence
from html import escape
from urllib.parse import unquote

from gaple.errors import CommandError
from gaple.site import Files
from gaple.site.release import amended

OWN_RELAY = "/relay"  # That of `gaple serve`, which is on the page's own host and port.
_CHARACTER = r"(?:[\w.~!$&'()*+,;=-]|%[\da-f]{2})"
_ADDRESS = re.compile(
    rf"""(?P<scheme>wss?)://
    (?:(?P<user>{_CHARACTER}+)(?::(?P<password>(?:{_CHARACTER}|:)*))?@)?
    (?P<host>[a-z\d](?:[a-z\d.-]*[a-z\d])?(?::(?P<port>\d{{1,5}}))?)
    (?:/[\w./~%-]*)?
    (?:\?(?:{_CHARACTER}|[:/])+)?""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_NO_RELAYS = b'<meta name="relays" content="">'
_OWN_ORIGIN = b"connect-src 'self'"


def _origin(address: str) -> str | None:
    """The scheme, host and port, or None for an address that the page could not use."""
    found = _ADDRESS.fullmatch(address)
    if not found or not 0 < int(found["port"] or 1) <= 65535:
        return None
    user, password = (unquote(found[part] or "") for part in ("user", "password"))
    # MQTT.js decodes the login as UTF-8, and then splits it at the first colon.
    if ":" in user or "\N{REPLACEMENT CHARACTER}" in user + password:
        return None
    return f"{found['scheme'].lower()}://{found['host']}"


def origins(addresses: Sequence[str], *, https: bool = False) -> list[str]:
    """Checks each address. No error repeats one, as it may hold a password."""
    found = []
    for number, address in enumerate(addresses, 1):
        if not (origin := _origin(address)):
            which = f"relay {number}" if len(addresses) > 1 else "this one"
            raise CommandError(
                "A relay is an address such as wss://relay.example:8081/mqtt or "
                "wss://user:password@relay.example/mqtt, with any punctuation in the login "
                f"percent-encoded, and {which} is not."
            )
        if https and origin.startswith("ws:"):
            raise CommandError(f"A site on HTTPS cannot reach {origin}; use a wss:// relay.")
        found.append(origin)
    return list(dict.fromkeys(found))


def with_relays(files: Files, addresses: Sequence[str]) -> Files:
    """The page is told of them, and its content security policy lets it reach those alone."""
    if not addresses:
        return files
    allowed = "".join(f" {each}" for each in origins([a for a in addresses if a != OWN_RELAY]))
    content = escape(" ".join(dict.fromkeys(addresses)))
    page = files["index.html"].replace(_OWN_ORIGIN, _OWN_ORIGIN + allowed.encode(), 1)
    page = page.replace(_NO_RELAYS, _NO_RELAYS.replace(b'""', f'"{content}"'.encode()))
    return amended(files, {"index.html": page})
