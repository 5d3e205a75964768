"""The site's download size, and its limit."""

import gzip

from gaple.errors import CommandError
from gaple.site import Files, listing

LIMIT = 5_000_000


def weight(files: Files) -> int:
    """What a player downloads, gzipped at level 6, as web servers compress."""
    downloaded = (data for name, data in files.items() if not name.startswith(listing.FOLDER))
    return sum(len(gzip.compress(data, 6)) for data in downloaded)


def check_size(files: Files) -> None:
    if (total := weight(files)) > LIMIT:
        raise CommandError(f"The site is {total:,} bytes gzipped, over its limit of {LIMIT:,}.")
