"""What the site weighs on the wire, and the limit on it."""

import gzip

from gaple.errors import CommandError
from gaple.site import Files, node

_LIMIT = 5_600_000
_WORTH_CACHING = 1_000_000


def gzipped_size(data: bytes) -> int:
    """At level 6, as web servers compress."""

    def measure() -> bytes:
        return b"%d" % len(gzip.compress(data, 6))

    return int(
        node.cached("size", {"": data}, measure) if len(data) > _WORTH_CACHING else measure()
    )


def check_size(files: Files) -> None:
    total = sum(map(gzipped_size, files.values()))
    if total > _LIMIT:
        raise CommandError(f"The site is {total:,} bytes gzipped, over its limit of {_LIMIT:,}.")
