"""Names relays in a built site. It needs no Node, so it works on the site that a wheel carries."""

import re
from collections.abc import Sequence

from gaple.errors import CommandError
from gaple.site import Files
from gaple.site.archive import digest, integrity

OWN_RELAY = "/relay"  # That of `gaple serve`, which is on the page's own host and port.
_ADDRESS = re.compile(
    r"(wss?://[a-z\d]([a-z\d.-]*[a-z\d])?(:(\d{1,5}))?)(/[\w./~%-]*)?", re.I | re.A
)
_NO_RELAYS = b'<meta name="relays" content="">'
_OWN_ORIGIN = b"connect-src 'self'"


def origin(address: str) -> str:
    found = _ADDRESS.fullmatch(address)
    if not found or not 0 < int(found[4] or 1) <= 65535:
        raise CommandError(
            f"A relay is an address such as wss://relay.example:8081/mqtt, not “{address}”."
        )
    return found[1]


def with_relays(files: Files, addresses: Sequence[str]) -> Files:
    """The page is told of them, and its content security policy lets it reach those alone."""
    if not addresses:
        return files
    addresses = list(dict.fromkeys(addresses))
    origins = "".join(f" {origin(each)}" for each in addresses if each != OWN_RELAY)
    plain = files["index.html"]
    page = plain.replace(_NO_RELAYS, _NO_RELAYS.replace(b'""', f'"{" ".join(addresses)}"'.encode()))
    page = page.replace(_OWN_ORIGIN, _OWN_ORIGIN + origins.encode(), 1)
    # The service worker checks the page, and names its cache after the release.
    worker = files["service-worker.js"].replace(integrity(plain).encode(), integrity(page).encode())
    release = digest({"": worker}).encode()
    worker = re.sub(rb'(?<=\bversion:")[\da-f]{12}(?=")', release, worker)
    return files | {"index.html": page, "service-worker.js": worker}
