"""How the site appears in a chat app's preview of a link, and in a browser's install dialog."""

import json
import re
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from gaple.errors import CommandError
from gaple.site import Files, read_sources
from gaple.site.release import amended

PICTURES = Path(__file__).with_name("pictures")  # `python -m tools.pictures.listing` draws them.
PREVIEW = "preview.jpg"
PREVIEW_SIZE = (1200, 630)
FOLDER = "pictures/"  # Where they are in the site.

_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z\d]([a-z\d.-]*[a-z\d])?(:(?P<port>\d{1,5}))?)"
    r"(?P<path>/[\w./~%+@-]*)?",
    re.IGNORECASE | re.ASCII,
)
_LAST_TAG = b'<meta property="og:type" content="website">\n'


def site_url(address: str) -> str:
    """The checked address of the site's folder, with a slash at its end."""
    found = _URL.fullmatch(address)
    if not found or not 0 < int(found["port"] or 1) <= 65535:
        raise CommandError(
            "--url is the site's public address, such as https://example.org/gaple/, "
            "in ASCII and with no login, query or fragment."
        )
    path = (found["path"] or "").removesuffix("/index.html").rstrip("/")
    return f"{found['scheme'].lower()}://{found['host']}{path}/"


def with_pictures(files: Files) -> Files:
    """They are added after the site is assembled, so the service worker does not store them."""
    return files | {FOLDER + name: data for name, data in read_sources(PICTURES).items()}


def with_url(files: Files, url: str) -> Files:
    """Adds what needs the site's address, which is one from `site_url`."""
    # There is no og:url, as a chat app that followed it would lose an invitation's fragment.
    properties = {
        "og:image": url + FOLDER + PREVIEW,
        "og:image:width": str(PREVIEW_SIZE[0]),
        "og:image:height": str(PREVIEW_SIZE[1]),
        "og:image:alt": "Yellow domino cards with red pips on a teal table",
    }
    tags = "".join(f'<meta property="{k}" content="{escape(v)}">\n' for k, v in properties.items())
    page = files["index.html"].replace(_LAST_TAG, _LAST_TAG + tags.encode(), 1)
    # An id is resolved against the origin, so it must be the site's path. That is also the id
    # that a browser gives to a copy installed without one.
    manifest = {"id": urlsplit(url).path} | json.loads(files["manifest.webmanifest"])
    text = json.dumps(manifest, indent=2) + "\n"
    return amended(files, {"index.html": page, "manifest.webmanifest": text.encode()})
